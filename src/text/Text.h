#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace clew {

/// Decoded text has one element for each character, so that an index is a column.
using Text = std::u32string;
using TextView = std::u32string_view;

/// Replaces bytes that are not valid in the file's encoding.
inline constexpr char32_t undecodable = U'\uFFFD';

Text decoded(std::string_view utf8);
std::string encoded(TextView text);

/// Takes out the codes that colour a terminal's text or move its cursor, such as ESC [ 1 ; 31 m.
void removeColourCodes(Text& text);
/// Whether the character controls a terminal, or changes the direction of the text after it.
bool isUnsafeToShow(char32_t symbol);

/// A piece of a file for a message: in quotes, shortened, and with control characters escaped.
std::string quotation(TextView text);
std::string quotation(char32_t symbol);

constexpr bool isBlank(char32_t symbol)
{
    return symbol == U' ' || symbol == U'\t';
}

constexpr bool isDigit(char32_t symbol)
{
    return symbol >= U'0' && symbol <= U'9';
}

constexpr char32_t upper(char32_t symbol)
{
    return symbol >= U'a' && symbol <= U'z' ? symbol - U'a' + U'A' : symbol;
}

constexpr bool isLetter(char32_t symbol)
{
    return upper(symbol) >= U'A' && upper(symbol) <= U'Z';
}

constexpr bool isOneOf(char32_t symbol, TextView symbols)
{
    return symbols.find(symbol) != TextView::npos;
}

/// Only ASCII letters change.
std::string lowered(std::string text);
TextView trimmed(TextView text);
std::vector<TextView> wordsOf(TextView text, TextView separators = U" \t");

/// Parses a whole number, which may be negative. A larger one than 10^18 becomes 10^18.
std::optional<std::int64_t> numberIn(TextView word);

} // namespace clew
