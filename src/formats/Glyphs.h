#pragma once

#include "maze/Direction.h"
#include "text/Text.h"

#include <algorithm>
#include <array>

namespace clew {

/// The part that a character can play in a line drawing. Each is a bit, so that one number says
/// what a stretch of text holds.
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

/// The sides to which a box-drawing character reaches out; none for any other.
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

/// The line as a terminal shows it. The result may lie in `storage`.
TextView withTabsExpanded(TextView line, Text& storage, int tabStop = 8);

/// Whether there are three letters in a row, each unlike the one before, or text in an encoding
/// that is not known.
bool holdsWord(TextView text);

inline bool isAmong(std::string_view word, std::initializer_list<std::string_view> words)
{
    return std::ranges::find(words, word) != words.end();
}

/// How many characters of the text are among the symbols.
std::ptrdiff_t countOf(TextView text, TextView symbols);

/// A row or a column, cut to just past the largest maze; -1 for what is no such number.
int coordinateIn(TextView word);

/// Three in four or more, which leaves room for a title, a few marks or a little damage.
constexpr bool isMostOf(std::int64_t part, std::int64_t whole)
{
    return 4 * part >= 3 * whole;
}

} // namespace clew
