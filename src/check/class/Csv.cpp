#include "check/class/Csv.h"

#include "text/PlainText.h"

#include <algorithm>

namespace clew {
namespace {

std::string csvField(std::string_view text)
{
    // A spreadsheet that splits at ; or | ignores quotes that opened after a comma, so a
    // cell may also begin after each of those. Tabs and line breaks have become spaces.
    std::string field;
    std::size_t cellStart = 0;
    for (const char letter : plainLine(text, std::string::npos)) {
        if (std::string_view("=+-@").find(letter) != std::string_view::npos &&
            field.find_first_not_of(" \"", cellStart) == std::string::npos) {
            field.insert(cellStart, 1, '\'');
        }
        field.append(letter == '"' ? 2 : 1, letter);
        if (letter == ';' || letter == '|') {
            cellStart = field.size();
        }
    }
    return field.find_first_of(",;\"") == std::string::npos ? field : '"' + field + '"';
}

} // namespace

std::string csvLine(std::span<const std::string> fields)
{
    std::string line;
    for (const std::string& field : fields) {
        line += (&field == fields.data() ? "" : ",") + csvField(field);
    }
    return line + '\n';
}

std::string csvForSaving(const std::string& csv)
{
    const bool isAscii = std::ranges::all_of(csv, [](unsigned char byte) { return byte < 0x80; });
    return isAscii ? csv : "\xEF\xBB\xBF" + csv;
}

} // namespace clew
