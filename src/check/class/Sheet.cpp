#include "check/class/Sheet.h"

#include "maze/Error.h"

#include <QRegularExpression>
#include <fmt/core.h>

#include <algorithm>

namespace clew {

Sheet::Sheet(std::string_view bytes)
{
    std::string text(bytes);
    const auto encoding = QStringConverter::encodingForData(bytes);
    if (encoding && encoding != QStringConverter::Utf8) {
        m_wide = encoding;
        text = QString(QStringDecoder(*m_wide)(bytes)).toStdString();
    }
    if (text.starts_with("PK\3\4") || text.find('\0') != std::string::npos) {
        throw Error("is not a CSV file; export or save the gradebook as CSV");
    }
    std::size_t at = text.starts_with("\xEF\xBB\xBF") ? 3 : 0;
    if (text.compare(at, 4, "sep=") == 0) { // Excel's way to name the separator.
        at = text.find_first_of("\r\n");
    }
    at = std::min(text.find_first_not_of("\r\n", at), text.size());
    // Find the separator after the first title, such as "Student". Later titles may contain commas.
    const std::size_t titleEnd = text[at] == '"' ? text.find('"', at + 1) : at;
    const std::size_t separator = text.find_first_of(",;\t\r\n", titleEnd);
    if (separator == std::string::npos || text[separator] == '\r' || text[separator] == '\n') {
        throw Error(
            "its first line must have the titles of the columns, as the site exported them");
    }
    m_separator = text[separator];

    const std::string ends = {m_separator, '\r', '\n'};
    std::size_t done = 0;
    for (bool isNewLine = true; !isNewLine || at < text.size();) {
        if (isNewLine) {
            m_lines.emplace_back();
        }
        std::size_t end = at;
        while (text[end] == '"') { // A doubled quote closes and opens again.
            end = text.find('"', end + 1);
            if (end == std::string::npos) {
                throw Error(fmt::format("row {} has a quote that is never closed; export it again",
                                        m_lines.size()));
            }
            ++end;
        }
        end = std::min(text.find_first_of(ends, end), text.size());
        m_lines.back().push_back({text.substr(done, at - done), text.substr(at, end - at)});
        done = end;
        isNewLine = text[end] != m_separator;
        at = isNewLine ? text.find_first_not_of("\r\n", end) : end + 1;
        // In 1,000 the comma may separate thousands.
        static const QRegularExpression decimalComma(R"(^\d+,(?!\d{3}$)\d+$)");
        m_hasDecimalComma =
            m_hasDecimalComma ||
            decimalComma.match(cell(lines() - 1, m_lines.back().size() - 1)).hasMatch();
    }
    m_ending = text.substr(done);
}

QString Sheet::cell(std::size_t line, std::size_t column) const
{
    if (column >= m_lines[line].size()) {
        return {};
    }
    const QString text = QString::fromStdString(m_lines[line][column].text).trimmed();
    const bool isQuoted = text.size() > 1 && text.startsWith('"') && text.endsWith('"');
    return isQuoted ? text.mid(1).chopped(1).replace("\"\"", "\"").trimmed() : text;
}

void Sheet::setNumber(std::size_t line, std::size_t column, std::string number)
{
    std::vector<RawCell>& cells = m_lines[line];
    cells.resize(std::max(cells.size(), column + 1), {{m_separator}, ""});
    if (m_hasDecimalComma) {
        std::ranges::replace(number, '.', ',');
    }
    std::string& text = cells[column].text;
    const bool isQuoted = text.starts_with('"') || number.find(m_separator) != std::string::npos;
    text = isQuoted ? '"' + number + '"' : number;
}

std::string Sheet::bytes() const
{
    std::string text;
    for (const auto& line : m_lines) {
        for (const RawCell& one : line) {
            text.append(one.before).append(one.text);
        }
    }
    text += m_ending;
    if (!m_wide) {
        return text;
    }
    QStringEncoder encoder(*m_wide, QStringConverter::Flag::WriteBom);
    return QByteArray(encoder(QString::fromStdString(text))).toStdString();
}

} // namespace clew
