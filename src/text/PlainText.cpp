#include "text/PlainText.h"

#include "text/Text.h"

#include <algorithm>

namespace clew {

std::string plainLine(std::string_view bytes, std::size_t longest)
{
    Text line = decoded(bytes.substr(0, bytes.find_last_not_of("\r\n") + 1));
    removeColourCodes(line);
    if (line.size() > longest) {
        line.replace(longest, Text::npos, U"...");
    }
    for (char32_t& symbol : line) {
        if (isUnsafeToShow(symbol) || symbol == undecodable) {
            symbol = isOneOf(symbol, U"\t\n\r") ? U' ' : U'?';
        }
    }
    return encoded(line);
}

std::string plainText(std::string_view bytes)
{
    std::string text;
    while (!bytes.empty()) {
        const std::size_t length = std::min(bytes.find('\n'), bytes.size() - 1) + 1;
        text += plainLine(bytes.substr(0, length)) + '\n';
        bytes.remove_prefix(length);
    }
    return text;
}

} // namespace clew
