// Grids whose files say where the grid is, or what its symbols mean.

#include "formats/blocks/GridLayout.h"

#include <fmt/core.h>

#include <ranges>

namespace clew {
namespace {

/// The first and the last column of a line such as "+-----+".
std::optional<std::pair<std::size_t, std::size_t>> frameEdgeOf(TextView line)
{
    const TextView edge = trimmed(line);
    if (edge.size() < 4 || glyphsIn(edge.substr(1, edge.size() - 2)) != glyph::dash ||
        (glyphsIn(edge) & (glyph::bar | glyph::other)) != 0) {
        return std::nullopt;
    }
    const auto left = static_cast<std::size_t>(edge.data() - line.data());
    return std::pair(left, left + edge.size() - 1);
}

std::optional<GridLayout> gridFramedAt(Source& source, int top)
{
    const auto edge = frameEdgeOf(*source.line(top));
    if (!edge) {
        return std::nullopt;
    }
    const auto [left, right] = *edge;
    GridLayout layout{.framed = true};
    std::vector<TextView> insides;
    std::ptrdiff_t walls = 0;
    for (int ahead = top + 1; const Text* line = source.line(ahead); ++ahead) {
        if (frameEdgeOf(*line) == edge) {
            layout.syntax.symbols = syntaxOf(insides, {}).symbols;
            if (walls < 2 || layout.syntax.symbols.empty()) {
                break;
            }
            layout.syntax.findSpacing(layout.rows);
            return layout;
        }
        if (line->size() <= right || glyphOf((*line)[left]) != glyph::bar ||
            glyphOf((*line)[right]) != glyph::bar) {
            break;
        }
        const TextView inside = TextView(*line).substr(left + 1, right - left - 1);
        Text others(inside);
        std::erase_if(others, isUsualWall);
        if ((glyphsIn(inside) & ~(glyph::blank | glyph::other)) != 0 || holdsWord(others)) {
            break;
        }
        walls +=
            std::ssize(inside) - std::ssize(others) - countOf(inside, U"*") + countOf(inside, U"1");
        insides.push_back(inside);
        layout.rows.push_back({Text(inside), source.lineNumber() + ahead});
    }
    return std::nullopt;
}

/// The role that a word of a legend names. One or two letters name none, as they may be a symbol.
Role roleOfLegendWord(TextView word)
{
    return word.size() > 2 ? roleOfWord(word) : Role::None;
}

void readLegendLine(NamedSymbols& legend, TextView line, const SymbolGrid& grid)
{
    std::vector<TextView> words = wordsOf(line, U" \t,;=:()'\"`|→");
    std::erase_if(words, [](TextView word) {
        return word == U"is" || word == U"are" || word == U"the" || word == U"->" ||
               word == U"=>" || word == U"for" || word == U"means";
    });
    if (grid.count(U'-') == 0) {
        std::erase(words, U"-");
    } else if (words.size() == 3 && words[1] == U"-") {
        words.erase(words.begin() + 1);
    }
    const auto symbolAt = [&](std::ptrdiff_t place) -> char32_t {
        const bool lone = place >= 0 && place < std::ssize(words) && words[place].size() == 1;
        return lone && grid.count(words[place][0]) > 0 ? words[place][0] : 0;
    };
    const auto isNumberAt = [&](std::ptrdiff_t place) {
        return place >= 0 && place < std::ssize(words) && numberIn(words[place]);
    };
    // A line puts either every symbol before its word, or every symbol after it. Choose the order
    // that gives more words a symbol.
    int lead = 0;
    for (std::ptrdiff_t place = 0; place < std::ssize(words); ++place) {
        if (roleOfLegendWord(words[place]) != Role::None) {
            lead += (symbolAt(place + 1) != 0 ? 1 : 0) - (symbolAt(place - 1) != 0 ? 1 : 0);
        }
    }
    // A "#" at the start may begin a comment, and only by chance be the wall's symbol too.
    const int step = lead > 0 || (lead == 0 && line.starts_with(U'#')) ? 1 : -1;
    for (std::ptrdiff_t place = 0; place < std::ssize(words); ++place) {
        const char32_t symbol = symbolAt(place + step);
        const bool inPair = isNumberAt(place + step) && isNumberAt(place + step + step);
        const Role term = symbol == 0 || inPair ? Role::None : roleOfLegendWord(words[place]);
        if (term == Role::Wall && !isOneOf(symbol, legend.walls) &&
            grid.count(symbol) > mostOfAMark) {
            legend.walls += symbol;
        } else if (term == Role::Floor) {
            legend.floors = symbol;
        } else if (term == Role::Start && grid.count(symbol) == 1) {
            legend.starts = symbol;
        } else if (term == Role::Goal && grid.count(symbol) <= mostOfAMark) {
            legend.goals = symbol;
        }
    }
}

} // namespace

std::optional<GridLayout> gridUnderKey(Source& source)
{
    constexpr std::size_t keyLength = 5;
    constexpr std::size_t shortestSize = 3; // "1x1"
    constexpr std::size_t longestSize = 12;
    const TextView head = source.line() != nullptr ? TextView(*source.line()) : TextView();
    if (head.size() < keyLength + shortestSize || head.size() > keyLength + longestSize) {
        return std::nullopt;
    }
    const TextView key = head.substr(head.size() - keyLength);
    const auto size = wordsOf(head.substr(0, head.size() - keyLength), U"x");
    if (size.size() != 2 || numberIn(size[0]) <= 0 || numberIn(size[1]) <= 0 || isDigit(key[0]) ||
        source.line(1) == nullptr || countOf(*source.line(1), key) < std::ssize(*source.line(1)) ||
        countOf(key, key) != std::ssize(key)) {
        return std::nullopt;
    }
    GridLayout layout{.syntax = {.symbols = Text(key)},
                      .framed = true,
                      .legend = {{key[0]}, {key[1]}, {key[3]}, {key[4]}}};
    const Size claimed = source.claimedSize(*numberIn(size[0]), *numberIn(size[1]), 1);
    for (const TextView line : source.lines() | std::views::drop(1)) {
        if (line.empty() || countOf(line, key) != std::ssize(line)) {
            break;
        }
        layout.rows.push_back(
            {Text(line), source.lineNumber() + 1 + static_cast<int>(layout.rows.size())});
    }
    const Size found{static_cast<int>(layout.rows.size()),
                     static_cast<int>(source.line(1)->size())};
    if (found != claimed && found != Size{claimed.cols, claimed.rows}) {
        layout.problem = {source.lineNumber(), fmt::format("this line gives the size {}, but the "
                                                           "grid is {}",
                                                           toString(claimed), toString(found))};
    }
    return layout;
}

std::optional<GridLayout> gridInFrame(Source& source)
{
    for (int top = 0; top < mostTitleLines && source.line(top) != nullptr; ++top) {
        if (auto layout = gridFramedAt(source, top)) {
            return layout;
        }
    }
    return std::nullopt;
}

NamedSymbols legendOf(const GridLayout& layout, const SymbolGrid& grid)
{
    NamedSymbols legend = layout.legend;
    for (const auto* lines : {&layout.above, &layout.below}) {
        for (const GridRow& line : *lines) {
            readLegendLine(legend, TextView(line.cells).substr(0, longestHeading), grid);
        }
    }
    return legend;
}

} // namespace clew
