#pragma once

#include "check/class/Csv.h"
#include "check/class/SideBySide.h"

#include <map>
#include <optional>

namespace clew::cli {

/// Where a class's marks go, and in what form. It sees that no finished row is lost, and that an
/// earlier file is replaced only by a complete one.
class MarkBook {
public:
    /// Throws Error now, and not after the whole class has run, if the marks could not be saved.
    MarkBook(const std::optional<std::string>& output, bool wantsJson, bool wantsCsv);

    /// Whether this is the file of the marks, or of the partial marks.
    bool isOwnFile(const std::string& path) const;

    /// Has `mark` make the rows of `count` students, and writes them. If the user interrupts, this
    /// says where the finished rows are, and throws Cancelled.
    template <typename Row>
    std::vector<Row> fill(std::size_t count, int jobs,
                          const std::function<std::vector<Row>(const Grading<Row>&)>& mark)
    {
        std::map<std::size_t, Row> finished;
        const auto partialText = [&] {
            std::vector<Row> rows;
            rows.reserve(finished.size());
            for (const auto& [place, row] : finished) {
                rows.push_back(row);
            }
            return textOf<Row>(rows);
        };
        const auto finish = [&](std::size_t place, const Row& row) { finished[place] = row; };
        try {
            std::vector<Row> rows =
                mark({jobs, finish, keeping([&] { return finished.size(); }, partialText)});
            writeWhole(textOf<Row>(rows));
            return rows;
        } catch (const Cancelled&) {
            writePartial(partialText(), finished.size(), count);
            throw;
        }
    }

    /// Tells the outcome, and where the marks are.
    void sumUp(const std::string& outcome) const;

private:
    enum class Form { AsTable, AsCsv, AsJson };

    template <typename Row>
    std::string textOf(std::span<const Row> rows) const
    {
        if (m_form == Form::AsCsv) {
            return m_output ? csvForSaving(gradesAsCsv(rows)) : gradesAsCsv(rows);
        }
        return m_form == Form::AsJson ? gradesAsJson(rows) : gradesAsTable(rows);
    }

    /// Shows progress, heeds Ctrl+C, and now and then saves the rows so far, against a power cut.
    Progress keeping(const std::function<std::size_t()>& rows,
                     const std::function<std::string()>& text);
    bool savePartial(const std::string& text);
    void writePartial(const std::string& text, std::size_t rows, std::size_t count);
    void writeWhole(const std::string& text) const;

    Form m_form = Form::AsTable;
    std::optional<std::string> m_output;
    std::optional<std::string> m_partial; ///< marks.partial.csv, unless the output is a device.
};

} // namespace clew::cli
