#pragma once

#include "maze/Direction.h"
#include "text/Text.h"

#include <algorithm>
#include <array>

namespace clew {

/// The kinds of character in a line drawing. Each kind is a bit, so one number can say which kinds
/// a piece of text contains.
namespace glyph {
inline constexpr unsigned blank = 1;
inline constexpr unsigned dash = 2;     ///< - _ = ─
inline constexpr unsigned bar = 4;      ///< | │
inline constexpr unsigned junction = 8; ///< + ┼ ┌ ╴
inline constexpr unsigned other = 16;
inline constexpr unsigned upright = bar | junction;

inline constexpr auto ascii = [] {
    std::array<std::uint8_t, 128> kinds{};
    kinds.fill(other);
    kinds[' '] = blank;
    kinds['-'] = kinds['_'] = kinds['='] = dash;
    kinds['|'] = bar;
    kinds['+'] = junction;
    return kinds;
}();
} // namespace glyph

constexpr bool isBoxDrawing(char32_t symbol)
{
    return symbol >= U'─' && symbol <= U'╿';
}

/// The sides that a box-drawing character has a line to, its "arms". None for other characters.
Sides armsOf(char32_t symbol);

inline bool reachesSouth(char32_t symbol)
{
    return armsOf(symbol).has(Direction::South);
}

unsigned wideGlyphOf(char32_t symbol);

inline unsigned glyphOf(char32_t symbol)
{
    return symbol < glyph::ascii.size() ? glyph::ascii[symbol] : wideGlyphOf(symbol);
}

inline unsigned glyphsIn(TextView text)
{
    unsigned glyphs = 0;
    for (const char32_t symbol : text) {
        glyphs |= glyphOf(symbol);
    }
    return glyphs;
}

/// The line with its tabs replaced by spaces. The result may point into `storage`.
TextView withTabsExpanded(TextView line, Text& storage, int tabStop = 8);

/// Whether the text seems to contain a word: three letters in a row, each different from the one
/// before it, or text in an unknown encoding.
bool holdsWord(TextView text);

inline bool isAmong(std::string_view word, std::initializer_list<std::string_view> words)
{
    return std::ranges::find(words, word) != words.end();
}

/// How many characters of the text are among the symbols.
std::ptrdiff_t countOf(TextView text, TextView symbols);

/// Parses a row or a column number. The result is at most maxSide + 1, and is -1 for anything that
/// is not a whole number from 0 up.
int coordinateIn(TextView word);

/// Whether `part` is at least three quarters, which allows for a title, marks or small damage.
constexpr bool isMostOf(std::int64_t part, std::int64_t whole)
{
    return 4 * part >= 3 * whole;
}

} // namespace clew
