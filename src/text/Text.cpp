#include "text/Text.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>

namespace clew {
namespace {

char32_t fromConsoleCodePage(unsigned char byte)
{
    constexpr unsigned firstGraphic = 0xB0;
    constexpr TextView graphics = U"░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀";
    const std::size_t place = byte - firstGraphic;
    return place < graphics.size() ? graphics[place] : byte;
}

/// Takes one character that is not ASCII from the front of `bytes`.
char32_t takeWideCharacter(std::string_view& bytes)
{
    const auto lead = static_cast<unsigned char>(bytes.front());
    const auto length = static_cast<std::size_t>(std::countl_one(lead));
    bool valid = length >= 2 && length <= 4 && length <= bytes.size();
    char32_t symbol = lead & (0x7FU >> length);
    for (std::size_t i = 1; valid && i < length; ++i) {
        const auto byte = static_cast<unsigned char>(bytes[i]);
        valid = (byte & 0xC0U) == 0x80U;
        symbol = symbol << 6U | (byte & 0x3FU);
    }
    valid = valid && symbol >= 0x80 && symbol <= 0x10FFFF;
    bytes.remove_prefix(valid ? length : 1);
    return valid ? symbol : fromConsoleCodePage(lead);
}

bool upsetsTerminals(char32_t symbol)
{
    const auto within = [=](char32_t first, char32_t last) {
        return symbol >= first && symbol <= last;
    };
    // Control characters, marks that change the direction of text, and halves of characters.
    return symbol < U' ' || within(0x7F, 0x9F) || within(0x200B, 0x200F) ||
           within(0x2028, 0x202E) || within(0x2066, 0x2069) || within(0xD800, 0xDFFF);
}

} // namespace

void appendDecoded(Text& text, std::string_view bytes)
{
    std::size_t length = text.size();
    text.resize(length + bytes.size());
    char32_t* symbols = text.data();
    while (!bytes.empty()) {
        if (const auto byte = static_cast<unsigned char>(bytes.front()); byte < 0x80) {
            symbols[length++] = byte;
            bytes.remove_prefix(1);
        } else {
            symbols[length++] = takeWideCharacter(bytes);
        }
    }
    text.resize(length);
}

Text decoded(std::string_view bytes)
{
    Text text;
    appendDecoded(text, bytes);
    return text;
}

void appendEncoded(std::string& bytes, char32_t symbol)
{
    if (symbol < 0x80) {
        bytes += static_cast<char>(symbol);
        return;
    }
    unsigned more = symbol < 0x800 ? 1 : symbol < 0x10000 ? 2 : 3;
    bytes += static_cast<char>(0xFF80U >> more | symbol >> (6 * more));
    while (more-- > 0) {
        bytes += static_cast<char>(0x80U | (symbol >> (6 * more) & 0x3FU));
    }
}

std::string encoded(TextView text)
{
    std::string bytes;
    for (const char32_t symbol : text) {
        appendEncoded(bytes, symbol);
    }
    return bytes;
}

std::string quotation(TextView text)
{
    constexpr std::size_t longest = 32;
    std::string bytes = "'";
    for (const char32_t symbol : text.substr(0, longest)) {
        const auto code = static_cast<std::uint32_t>(symbol);
        if (!upsetsTerminals(symbol)) {
            appendEncoded(bytes, symbol);
        } else {
            bytes += code < 0x100 ? fmt::format("\\x{:02x}", code) : fmt::format("\\u{:04x}", code);
        }
    }
    return bytes + (text.size() > longest ? "...'" : "'");
}

std::string quotation(char32_t symbol)
{
    return quotation(TextView(&symbol, 1));
}

std::string lowered(std::string text)
{
    for (char& letter : text) {
        if (letter >= 'A' && letter <= 'Z') {
            letter = static_cast<char>(letter - 'A' + 'a');
        }
    }
    return text;
}

TextView trimmed(TextView text)
{
    while (!text.empty() && isBlank(text.front())) {
        text.remove_prefix(1);
    }
    while (!text.empty() && isBlank(text.back())) {
        text.remove_suffix(1);
    }
    return text;
}

std::vector<TextView> wordsOf(TextView text, TextView separators)
{
    std::vector<TextView> words;
    for (std::size_t from = text.find_first_not_of(separators); from != TextView::npos;) {
        const std::size_t to = text.find_first_of(separators, from);
        words.push_back(text.substr(from, to - from));
        from = text.find_first_not_of(separators, to);
    }
    return words;
}

std::optional<std::int64_t> numberIn(TextView word)
{
    const bool negative = word.starts_with(U'-');
    word.remove_prefix(negative ? 1 : 0);
    if (word.empty() || !std::ranges::all_of(word, isDigit)) {
        return std::nullopt;
    }
    constexpr std::int64_t largest = 1'000'000'000'000'000'000;
    std::int64_t number = 0;
    for (const char32_t digit : word) {
        number = number >= largest / 10 ? largest : number * 10 + (digit - U'0');
    }
    return negative ? -number : number;
}

} // namespace clew
