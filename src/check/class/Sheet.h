#pragma once

#include <QStringConverter>

#include <string>
#include <vector>

namespace clew {

/// A table as a course site or a spreadsheet saves it, with commas, semicolons or tabs. Only the
/// cells that are set change; every other byte is kept.
class Sheet {
public:
    /// Throws Error, whose message names no file.
    explicit Sheet(std::string_view bytes);

    /// The first line is the heading. Empty lines do not count.
    std::size_t lines() const { return m_lines.size(); }
    std::size_t columns() const { return m_lines.front().size(); }
    /// A cell's text, without quotes and outer spaces. It is empty past the end of the line.
    QString cell(std::size_t line, std::size_t column) const;
    /// Writes the number with a decimal comma, if the sheet's own numbers have one.
    void setNumber(std::size_t line, std::size_t column, std::string number);
    std::string bytes() const;

private:
    struct RawCell {
        std::string before; ///< The separator or the line breaks.
        std::string text;   ///< With any quotes.
    };

    std::optional<QStringConverter::Encoding> m_wide; ///< Set for UTF-16 and UTF-32.
    char m_separator = ',';
    bool m_hasDecimalComma = false;
    std::vector<std::vector<RawCell>> m_lines;
    std::string m_ending;
};

} // namespace clew
