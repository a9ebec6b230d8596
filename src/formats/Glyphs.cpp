#include "formats/Glyphs.h"

#include "maze/Limits.h"

#include <algorithm>

namespace clew {
namespace {

constexpr auto boxArms = [] {
    // The light, heavy, double, dashed and rounded characters, grouped by their arms.
    constexpr std::array<std::pair<std::string_view, TextView>, 15> shapes = {{
        {"EW", U"─━┄┅┈┉╌╍═╼╾"},
        {"NS", U"│┃┆┇┊┋╎╏║╽╿"},
        {"SE", U"┌┍┎┏╒╓╔╭"},
        {"SW", U"┐┑┒┓╕╖╗╮"},
        {"NE", U"└┕┖┗╘╙╚╰"},
        {"NW", U"┘┙┚┛╛╜╝╯"},
        {"NSE", U"├┝┞┟┠┡┢┣╞╟╠"},
        {"NSW", U"┤┥┦┧┨┩┪┫╡╢╣"},
        {"SEW", U"┬┭┮┯┰┱┲┳╤╥╦"},
        {"NEW", U"┴┵┶┷┸┹┺┻╧╨╩"},
        {"NSEW", U"┼┽┾┿╀╁╂╃╄╅╆╇╈╉╊╋╪╫╬"},
        {"N", U"╵╹"},
        {"S", U"╷╻"},
        {"E", U"╶╺"},
        {"W", U"╴╸"},
    }};
    std::array<Sides, 128> arms{};
    for (const auto& [letters, symbols] : shapes) {
        for (const char32_t symbol : symbols) {
            for (const Direction side : compass) {
                if (letters.find(letterOf(side)) != std::string_view::npos) {
                    arms[symbol - U'─'] = arms[symbol - U'─'].with(side);
                }
            }
        }
    }
    return arms;
}();

} // namespace

Sides armsOf(char32_t symbol)
{
    return isBoxDrawing(symbol) ? boxArms[symbol - U'─'] : Sides();
}

unsigned wideGlyphOf(char32_t symbol)
{
    const Sides arms = armsOf(symbol);
    if (arms.empty()) {
        return isOneOf(symbol, U"—–―−‾¯") ? glyph::dash
               : symbol == U'¦'           ? glyph::bar
                                          : glyph::other;
    }
    return arms == Sides(Direction::East).with(Direction::West)     ? glyph::dash
           : arms == Sides(Direction::North).with(Direction::South) ? glyph::bar
                                                                    : glyph::junction;
}

TextView withTabsExpanded(TextView line, Text& storage, int tabStop)
{
    if (line.find(U'\t') == TextView::npos) {
        return line;
    }
    storage.clear();
    for (const char32_t symbol : line) {
        if (symbol == U'\t') {
            storage.append(tabStop - storage.size() % tabStop, U' ');
        } else {
            storage += symbol;
        }
    }
    return storage;
}

bool holdsWord(TextView text)
{
    for (std::size_t i = 2; i < text.size(); ++i) {
        if (isLetter(text[i]) && isLetter(text[i - 1]) && isLetter(text[i - 2]) &&
            text[i] != text[i - 1] && text[i - 1] != text[i - 2]) {
            return true;
        }
    }
    return isOneOf(undecodable, text);
}

std::ptrdiff_t countOf(TextView text, TextView symbols)
{
    std::ptrdiff_t count = 0;
    for (const char32_t symbol : symbols) {
        count += std::ranges::count(text, symbol);
    }
    return count;
}

int coordinateIn(TextView word)
{
    return static_cast<int>(std::clamp<std::int64_t>(numberIn(word).value_or(-1), -1, maxSide + 1));
}

} // namespace clew
