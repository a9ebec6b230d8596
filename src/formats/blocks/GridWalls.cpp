#include "formats/blocks/GridWalls.h"

#include "formats/Glyphs.h"
#include "formats/blocks/GridLines.h"

#include <fmt/core.h>

#include <algorithm>

namespace clew {
namespace {

/// The symbol of a closed or nearly closed border.
std::optional<char32_t> borderSymbolOf(const SymbolGrid& grid)
{
    Text border;
    for (const Direction edge : compass) {
        const Text side = edgeOf(grid, edge);
        if (side.size() < 3) {
            return std::nullopt;
        }
        border += side;
    }
    for (const char32_t symbol : grid.ranking()) {
        const auto others = std::ssize(border) - std::ranges::count(border, symbol);
        if (others <= std::max<std::ptrdiff_t>(2, std::ssize(border) / 8)) {
            return symbol;
        }
    }
    return std::nullopt;
}

/// Whether the symbol forms one line without branches, as a route does.
bool isTrail(const SymbolGrid& grid, char32_t symbol)
{
    int ends = 0;
    for (int row = 0; row < grid.rows(); ++row) {
        for (int col = 0; col < grid.cols(); ++col) {
            if (grid.at({row, col}) != symbol) {
                continue;
            }
            int joined = 0;
            bool anchored = row == 0 || col == 0 || row == grid.rows() - 1 ||
                            col == grid.cols() - 1 || (row == 1 && col == 1) ||
                            (row == grid.rows() - 2 && col == grid.cols() - 2);
            for (const Direction side : compass) {
                const char32_t beside = grid.at(neighbour({row, col}, side));
                joined += beside == symbol ? 1 : 0;
                anchored = anchored || isMark(beside);
            }
            ends += joined < 2 ? 1 : 0;
            if (joined > 2 || ends > 2 || (joined < 2 && !anchored)) {
                return false;
            }
        }
    }
    return ends == 2;
}

class KeyFinder {
public:
    KeyFinder(const SymbolGrid& grid, bool spacesAreFloor, const Source& source)
        : m_grid(grid), m_source(source), m_ranking(grid.ranking()), m_spaces(spacesAreFloor),
          m_usualFloor(spacesAreFloor || std::ranges::any_of(m_ranking, isUsualFloor))
    {
    }

    GridKey find(TextView given) const
    {
        GridKey key = given.empty() ? guessed() : GridKey{Text(given)};
        if (!given.empty() && countOf(m_ranking + U' ', given) == 0) {
            m_source.fail(fmt::format("--wall names {}, but the grid is made of {}",
                                      quotation(given), quotation(m_ranking)));
        }
        key.floor = m_spaces ? U' ' : floorBeside(key.walls);
        if (given.empty()) {
            requireNoSecondWall(key);
        }
        return key;
    }

private:
    bool isRareMark(char32_t symbol) const { return isLoneMark(symbol, m_grid.count(symbol)); }

    /// The commonest symbol that is not a wall, a mark or a solver's trail.
    char32_t floorBeside(TextView walls) const
    {
        Text others = m_ranking;
        std::erase_if(others, [&](char32_t symbol) {
            const bool known = isMark(symbol) || isUsualWall(symbol);
            return isOneOf(symbol, walls) || (m_usualFloor ? known : isRareMark(symbol));
        });
        if (others.size() > 1 && isUsualTrail(others[0]) &&
            (others[0] == U'*' || isTrail(m_grid, others[0]))) {
            return others[1];
        }
        return others.empty() ? U' ' : others[0];
    }

    GridKey guessed() const
    {
        // The candidates, without the stars, which are walls only where nothing else is.
        Text others = m_ranking;
        std::erase_if(others, [&](char32_t symbol) {
            return isUsualFloor(symbol) || symbol == U'*' || isRareMark(symbol);
        });
        const std::int64_t stars = m_grid.count(U'*');
        const auto border = borderSymbolOf(m_grid);
        if (border && !isUsualFloor(*border) && (border != U'*' || !isOneOf(U'#', others))) {
            return {.walls = {*border}, .byBorder = !isUsualWall(*border) || !m_usualFloor};
        }
        for (std::size_t i = 0; i < others.size() && i < 2; ++i) {
            const bool rare = m_grid.count(others[i]) <= 2 && others[i] != U'#';
            if (isUsualWall(others[i]) && (!rare || (i == 0 && stars <= 2))) {
                return {{others[i]}};
            }
        }
        if (stars > 0 && m_usualFloor && (others.empty() || m_grid.count(others[0]) <= 2)) {
            return {U"*"};
        }
        if (border && m_spaces && m_grid.count(U' ') > 0) {
            return {.walls = {*border}, .byBorder = true};
        }
        const bool marked = std::ranges::any_of(
            m_ranking, [](char32_t symbol) { return roleOfMark(symbol) == Role::Start; });
        if (marked && m_usualFloor && !border && others.size() <= 1) {
            return {others};
        }
        Text two = others + m_ranking + U' ';
        two.erase(1, two.find_first_not_of(two[0]) - 1);
        askWhichIsWall(two[0], two[1], m_source);
    }

    void requireNoSecondWall(const GridKey& key) const
    {
        const std::int64_t open =
            m_grid.size().cells() - (key.walls.empty() ? 0 : m_grid.count(key.walls[0]));
        for (const char32_t symbol : m_ranking) {
            const std::int64_t count = m_grid.count(symbol);
            if (isOneOf(symbol, key.walls) || symbol == key.floor || count <= 2 ||
                isUsualFloor(symbol) || isUsualTrail(symbol) || isMark(symbol)) {
                continue;
            }
            const bool wallLike = isUsualWall(symbol) || glyphOf(symbol) != glyph::other;
            if ((wallLike || 10 * count >= open) && !isTrail(m_grid, symbol)) {
                const std::string name = quotation(symbol);
                m_source.ask(0, "cannot tell whether " + name + " is a wall too",
                             {{name + " is floor", {.wallSymbols = encoded(key.walls)}},
                              {name + " is a wall", {.wallSymbols = encoded(key.walls + symbol)}}});
            }
        }
    }

    const SymbolGrid& m_grid;
    const Source& m_source;
    Text m_ranking;
    bool m_spaces;
    bool m_usualFloor;
};

} // namespace

Text edgeOf(const SymbolGrid& grid, Direction edge)
{
    std::vector<int> rows;
    int right = 0;
    for (int row = 0; row < grid.rows(); ++row) {
        if (!grid.extentOf(row).blank()) {
            rows.push_back(row);
            right = std::max(right, grid.extentOf(row).end);
        }
    }
    const int left = grid.indent();
    Text symbols;
    if (edge == Direction::North || edge == Direction::South) {
        for (int col = left; col < right; ++col) {
            symbols += grid.at({edge == Direction::North ? rows.front() : rows.back(), col});
        }
    } else {
        for (const int row : rows) {
            symbols += grid.at({row, edge == Direction::West ? left : right - 1});
        }
    }
    return symbols;
}

std::ptrdiff_t GridKey::openingsIn(TextView edge) const
{
    return std::ranges::count_if(edge, [this](char32_t symbol) { return !isWall(symbol); });
}

bool GridKey::isWalled(TextView edge) const
{
    return openingsIn(edge) <= std::max<std::ptrdiff_t>(2, std::ssize(edge) / 4);
}

GridKey keyOf(const SymbolGrid& grid, bool spacesAreFloor, TextView given, const Source& source)
{
    return KeyFinder(grid, spacesAreFloor, source).find(given);
}

void askWhichIsWall(char32_t one, char32_t other, const Source& source)
{
    const auto named = [](char32_t symbol) {
        return isDigit(symbol) ? encoded({&symbol, 1}) : quotation(symbol);
    };
    const char32_t first = std::min(one, other);
    const char32_t second = std::max(one, other);
    source.ask(0,
               fmt::format("cannot tell whether {} or {} is the wall", named(first), named(second)),
               {{named(first) + " is the wall", {.wallSymbols = encoded({&first, 1})}},
                {named(second) + " is the wall", {.wallSymbols = encoded({&second, 1})}}});
}

} // namespace clew
