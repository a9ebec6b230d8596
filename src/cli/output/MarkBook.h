#pragma once

#include "check/class/Grade.h"

namespace clew::cli {

/// Where a class's marks go, and in what form. It sees that no finished row is lost, and that an
/// earlier file is replaced only by a complete one.
class MarkBook {
public:
    /// Throws Error now, and not after the whole class has run, if the marks could not be saved.
    MarkBook(const std::optional<std::string>& output, bool wantsJson, bool wantsCsv);

    /// Takes the file of the marks, and that of the partial marks, out of a class.
    void leaveOutOwnFiles(Roster& roster) const;
    /// Whether the marks can be opened again later.
    bool isSavedAsJson() const { return m_output && m_form == Form::AsJson; }
    /// The rows that the file has now, if the lecturer has worked on any. Throws Error if it may
    /// hold such work and cannot be read, or if the new marks have no place for that work.
    std::vector<Grade> earlierWork(bool isLab) const;

    /// Marks the students, and now and then saves the rows so far, against a power cut. If the user
    /// interrupts, this says where the finished rows are, and throws Cancelled.
    std::vector<Grade> mark(const Roster& roster, const Exam& exam, int jobs) const;
    void write(std::span<const Grade> grades) const;

    /// Tells the outcome, and where the marks are.
    void sumUp(const std::string& outcome) const;

private:
    enum class Form { AsTable, AsCsv, AsJson };

    std::string textOf(std::span<const Grade> grades) const;
    bool savePartial(std::span<const Grade> grades) const;

    Form m_form = Form::AsTable;
    std::optional<std::string> m_output;
    std::optional<std::string> m_partial; ///< marks.partial.csv, unless the output is a device.
};

} // namespace clew::cli
