#include "text/PlainText.h"

#include <algorithm>
#include <array>
#include <bit>
#include <optional>

namespace clew {
namespace {

struct Character {
    char32_t code = 0;
    std::size_t length = 0;
};

std::optional<Character> firstCharacter(std::string_view bytes)
{
    const auto lead = static_cast<unsigned char>(bytes.front());
    const auto length = static_cast<std::size_t>(std::countl_one(lead));
    if (length == 0) {
        return Character{lead, 1};
    }
    if (length == 1 || length > 4 || length > bytes.size()) {
        return std::nullopt;
    }
    char32_t code = lead & (0x7FU >> length);
    for (const char byte : bytes.substr(1, length - 1)) {
        const auto next = static_cast<unsigned char>(byte);
        if (std::countl_one(next) != 1) {
            return std::nullopt;
        }
        code = code << 6U | (next & 0x3FU);
    }
    constexpr std::array<char32_t, 5> smallest = {0, 0, 0x80, 0x800, 0x10000};
    if (code < smallest[length] || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF)) {
        return std::nullopt;
    }
    return Character{code, length};
}

/// The last two ranges break lines and reverse the direction of the text that follows.
bool isControl(char32_t code)
{
    return code < 0x20 || (code >= 0x7F && code <= 0x9F) || (code >= 0x2028 && code <= 0x202E) ||
           (code >= 0x2066 && code <= 0x2069);
}

/// The length of a colour code such as ESC [ 1 ; 31 m at the start, or 0.
std::size_t colourCodeLength(std::string_view bytes)
{
    if (!bytes.starts_with("\x1b[")) {
        return 0;
    }
    const std::size_t end = bytes.find_first_not_of("0123456789;", 2);
    return end != std::string_view::npos && (bytes[end] == 'm' || bytes[end] == 'K') ? end + 1 : 0;
}

} // namespace

std::string plainLine(std::string_view bytes, std::size_t longest)
{
    bytes = bytes.substr(0, bytes.find_last_not_of("\r\n") + 1);
    std::string line;
    for (std::size_t shown = 0; !bytes.empty();) {
        if (const std::size_t length = colourCodeLength(bytes)) {
            bytes.remove_prefix(length);
            continue;
        }
        if (shown++ == longest) {
            return line + "...";
        }
        const auto character = firstCharacter(bytes);
        if (character && !isControl(character->code)) {
            line += bytes.substr(0, character->length);
        } else {
            line += bytes[0] == '\t' || bytes[0] == '\n' || bytes[0] == '\r' ? ' ' : '?';
        }
        bytes.remove_prefix(character ? character->length : 1);
    }
    return line;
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

std::string jsonString(std::string_view text)
{
    std::string quoted = "\"";
    for (const char letter : plainLine(text, std::string::npos)) {
        if (letter == '"' || letter == '\\') {
            quoted += '\\';
        }
        quoted += letter;
    }
    return quoted + '"';
}

} // namespace clew
