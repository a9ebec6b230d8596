#pragma once

#include "check/class/Grade.h"

namespace clew::cli {

/// Where a class's marks are written, and in which format. No finished row is lost, and an earlier
/// file is replaced only by a complete one.
class MarkBook {
public:
    /// Throws Error now, and not after the whole class has run, if the marks could not be saved.
    MarkBook(const std::optional<std::string>& output, bool wantsJson, bool wantsCsv);

    /// Removes the marks file and the partial marks file from the roster, so they are not marked.
    void leaveOutOwnFiles(Roster& roster) const;
    /// Whether the marks can be opened again later.
    bool isSavedAsJson() const { return m_output && m_form == Form::AsJson; }
    /// The rows now in the output file, if the lecturer has changed any. Throws Error if the file
    /// may hold changes but cannot be read, or if the new marks cannot keep the changes.
    std::vector<Grade> earlierWork(bool isLab) const;

    /// Marks the students, and regularly saves the finished rows in case of a power cut. If the
    /// user interrupts, this says where those rows are, and throws Cancelled.
    std::vector<Grade> mark(const Roster& roster, const Exam& exam, int jobs) const;
    void write(std::span<const Grade> grades) const;

    /// Prints the outcome, and where the marks are.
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
