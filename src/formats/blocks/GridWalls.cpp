#include "formats/blocks/GridWalls.h"

#include "formats/Cells.h"
#include "formats/NumberSymbols.h"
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
        if (side.size() < smallestGridSide) {
            return std::nullopt;
        }
        border += side;
    }
    for (const char32_t symbol : grid.ranking()) {
        const auto others = std::ssize(border) - std::ranges::count(border, symbol);
        if (others <= std::max<std::ptrdiff_t>(usualGaps, std::ssize(border) / wallsForEachGap)) {
            return symbol;
        }
    }
    return std::nullopt;
}

/// "#@" is two symbols, but "255" is one in a grid that has such numbers.
Text symbolsNamed(const std::string& spelling, TextView present)
{
    Source typed("", spelling); // Clean the flag's text in the same way as the file's.
    const Text text = typed.line() != nullptr ? *typed.line() : Text();
    Text symbols = isOneOf(U',', text) && isOneOf(U',', present) ? U"," : U"";
    for (const TextView item : wordsOf(text, U",")) {
        const char32_t whole = trimmed(item).size() > 1 ? symbolOfName(trimmed(item)) : 0;
        const bool isLong = isLongNumber(whole) || isWordSymbol(whole);
        const bool sideBySide = countOf(item, present) == std::ssize(item);
        const bool isOne = isOneOf(whole, present)
                               ? isLong || !sideBySide
                               : isLongNumber(whole) && std::ranges::any_of(present, isLongNumber);
        symbols += isOne ? Text(1, whole) : Text(item);
    }
    return symbols;
}

class KeyFinder {
public:
    KeyFinder(const SymbolGrid& grid, bool spacesAreFloor, const NamedSymbols& legend,
              const Source& source)
        : m_grid(grid), m_legend(legend), m_source(source), m_ranking(grid.ranking()),
          m_spaces(spacesAreFloor),
          m_usualFloor(spacesAreFloor || std::ranges::any_of(m_ranking, isUsualFloor))
    {
        std::erase_if(m_ranking, [&](char32_t symbol) {
            return isOneOf(symbol, legend.starts + legend.goals);
        });
    }

    GridKey find(const ReadOptions& options) const
    {
        const std::string_view format = options.format != nullptr ? options.format->name : "";
        const Text given = m_legend.walls.empty() && (format == "array" || format == "csv")
                               ? U"1"
                               : m_legend.walls;
        const auto numbers = std::ranges::count_if(m_ranking, isLongNumber);
        if (options.legend.wall.empty() && format != "costs" &&
            (numbers > static_cast<int>(mostHints) ||
             (numbers > 0 && m_ranking.size() > mostHints + 2 && !borderSymbolOf(m_grid)))) {
            askForLegend(tableOfNumbers);
        }
        if (!options.legend.wall.empty() && !options.legend.isFull() && !isOpenRoom() &&
            countOf(m_ranking + U' ', given) == 0) {
            askForLegend("--wall names " + quotedSymbols(given) + ", which is not in the grid");
        }
        GridKey key = format == "costs" || (format != "blocks" && given.empty() && showsCosts())
                          ? keyOfCosts(given)
                      : given.empty() ? guessed(!options.legend.floor.empty())
                                      : GridKey{given, GridKey::Basis::Stated};
        key.floor = m_spaces ? U' ' : floorBeside(key.walls);
        key.legend = m_legend;
        return key;
    }

private:
    /// Throws a Question. It suggests the rarer of the two commonest symbols as the wall.
    [[noreturn]] void askForLegend(std::string_view cause, std::vector<Choice> choices = {}) const
    {
        std::vector<FoundSymbol> symbols;
        for (const char32_t symbol : m_grid.ranking() + (m_spaces ? U" " : U"")) {
            symbols.push_back({spellingOf({&symbol, 1}), m_grid.count(symbol),
                               symbols.size() == (m_spaces ? 0 : 1) ? Role::Wall : Role::Floor});
        }
        m_source.ask(0, cause, std::move(choices), std::move(symbols));
    }

    /// How many cells hold a digit other than the grid's two commonest symbols.
    std::int64_t rarerDigits() const
    {
        std::int64_t cells = 0;
        for (std::size_t i = 2; i < m_ranking.size(); ++i) {
            cells += isDigit(m_ranking[i]) ? m_grid.count(m_ranking[i]) : 0;
        }
        return cells;
    }

    /// Whether the digits are costs. Marks and game tiles are rarer, and are inside a wall.
    bool showsCosts() const
    {
        const bool digits = std::ranges::all_of(
            m_ranking, [&](char32_t symbol) { return isDigit(symbol) || isRareMark(symbol); });
        constexpr int fewestCosts = 5; // More than a wall, a floor and two marks.
        return digits && !m_spaces && countOf(m_ranking, U"123456789") >= fewestCosts &&
               rarerDigits() > static_cast<int>(mostHints) &&
               fewestCosts * rarerDigits() >= m_grid.size().cells() &&
               borderSymbolOf(m_grid).value_or(U'0') == U'0';
    }

    GridKey keyOfCosts(TextView given) const
    {
        GridKey key{.walls = Text(given), .basis = GridKey::Basis::Stated, .costs = true};
        for (const char32_t symbol : m_ranking) {
            if (given.empty() && (symbol == U'0' || (isUsualWall(symbol) && symbol != U'*'))) {
                key.walls += symbol;
            } else if (!isDigit(symbol) && !key.explains(symbol)) {
                m_source.fail(quotedSymbols({&symbol, 1}) + " is not a cost; a cost is 1 to 9");
            }
        }
        return key;
    }

    bool isRareMark(char32_t symbol) const { return isLoneMark(symbol, m_grid.count(symbol)); }

    /// The commonest symbol that is not a wall, a mark or a solver's trail.
    char32_t floorBeside(TextView walls) const
    {
        Text others = m_ranking;
        std::erase_if(others, [&](char32_t symbol) {
            const bool known = isMark(symbol) || isUsualWall(symbol);
            return isOneOf(symbol, walls) || (m_usualFloor ? known : isRareMark(symbol));
        });
        if (walls == U"1" && isOneOf(U'0', others) && isDigit(others[0])) {
            return U'0';
        }
        if (others.size() > 1 && isUsualTrail(others[0]) &&
            (others[0] == U'*' || isTrail(m_grid, others[0]))) {
            return others[1];
        }
        return others.empty() ? U' ' : others[0];
    }

    /// Whether the grid has only one kind of floor, and marks.
    bool isOpenRoom() const
    {
        Text ground = m_ranking + (m_grid.count(U' ') > 0 ? U" " : U"");
        std::erase_if(ground, [&](char32_t symbol) { return isRareMark(symbol); });
        return ground.empty() ||
               (ground.size() == 1 && (isUsualFloor(ground[0]) || ground == U"0"));
    }

    GridKey guessed(bool floorIsStated) const
    {
        Text unnamed = m_ranking + (m_grid.count(U' ') > 0 ? U" " : U"");
        std::erase_if(unnamed, [&](char32_t symbol) {
            return m_legend.roleOf(symbol) != Role::None || isRareMark(symbol);
        });
        if (floorIsStated && unnamed.size() <= 1) {
            return {unnamed};
        }
        if (isOpenRoom() && m_grid.ranking().size() > 1 && m_grid.count(U'0') == 0) {
            return {};
        }
        // The candidates for the wall. Stars are left out: they are walls only if nothing else is.
        Text others = m_ranking;
        std::erase_if(others, [&](char32_t symbol) {
            return isUsualFloor(symbol) || symbol == U'*' || isRareMark(symbol) ||
                   (floorIsStated && isOneOf(symbol, m_legend.floors));
        });
        const std::int64_t stars = m_grid.count(U'*');
        const auto border = borderSymbolOf(m_grid);
        if (border && !isUsualFloor(*border) &&
            !(floorIsStated && isOneOf(*border, m_legend.floors)) && !isWordSymbol(*border) &&
            (border != U'*' || !isOneOf(U'#', others))) {
            return {{*border},
                    !isUsualWall(*border) || !m_usualFloor ? GridKey::Basis::Border
                    : isOneOf(*border, U"#█")              ? GridKey::Basis::Plain
                                                           : GridKey::Basis::Common};
        }
        if (others.size() >= 2 && countOf(others.substr(0, 2), m_legend.floors) == 1) {
            return {{others[isOneOf(others[0], m_legend.floors) ? 1 : 0]}};
        }
        for (std::size_t i = 0; i < others.size() && i < 2; ++i) {
            const bool rare = m_grid.count(others[i]) <= mostOfAMark && others[i] != U'#';
            if (isUsualWall(others[i]) && (!rare || (i == 0 && stars <= mostOfAMark))) {
                return {{others[i]}};
            }
        }
        if (stars > 0 && m_usualFloor &&
            (others.empty() || m_grid.count(others[0]) <= mostOfAMark)) {
            return {U"*"};
        }
        if (border && m_spaces && m_grid.count(U' ') > 0) {
            return {{*border}, GridKey::Basis::Border};
        }
        const bool marked = std::ranges::any_of(
            m_ranking, [](char32_t symbol) { return roleOfMark(symbol) == Role::Start; });
        if (marked && m_usualFloor && !border && others.size() <= 1) {
            return {others};
        }
        // Ask about the two commonest symbols. One that occurs only once or twice is a mark.
        Text two = others + m_ranking;
        std::ranges::stable_partition(
            two, [&](char32_t symbol) { return m_grid.count(symbol) > mostOfAMark; });
        two += U' ';
        two.erase(1, two.find_first_not_of(two[0]) - 1);
        if (countOf(two.substr(0, 2), U",;\"") > 0) {
            askForLegend("it seems to be a table or a program, whose fields are not cells");
        }
        Guess guess = whichIsWall(std::min(two[0], two[1]), std::max(two[0], two[1]));
        if (countOf(m_ranking, highDigits) > 0 &&
            (rarerDigits() > mostOfAMark || countOf(two.substr(0, 2), highDigits) > 0)) {
            guess.cause = "cannot tell whether its digits are costs, or which is the wall";
            guess.choices.insert(guess.choices.begin(), digitsAreCosts());
        }
        askForLegend(guess.cause, guess.choices);
    }

    const SymbolGrid& m_grid;
    const NamedSymbols& m_legend;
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
    if (isNorthOrSouth(edge)) {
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
    return isWallWithGaps(openingsIn(edge), std::ssize(edge));
}

int GridKey::costOf(char32_t symbol) const
{
    if (const auto named = legend.costs.find(symbol); named != legend.costs.end()) {
        return named->second;
    }
    const bool digit = costs && symbol > U'1' && symbol <= U'9' && !isWall(symbol);
    return digit && legend.roleOf(symbol) == Role::None ? static_cast<int>(symbol - U'0')
                                                        : plainCost;
}

bool GridKey::explains(char32_t symbol) const
{
    return isWall(symbol) || symbol == floor || legend.roleOf(symbol) != Role::None ||
           isUsualFloor(symbol) || isUsualTrail(symbol) || isMark(symbol);
}

NamedSymbols namedBy(const Legend& legend, TextView present)
{
    NamedSymbols named{symbolsNamed(legend.wall, present), symbolsNamed(legend.floor, present),
                       symbolsNamed(legend.start, present), symbolsNamed(legend.goal, present)};
    for (const auto& [spelling, cost] : legend.costs) {
        for (const char32_t symbol : symbolsNamed(spelling, present)) {
            named.costs[symbol] = cost;
        }
    }
    return named;
}

GridKey keyOf(const SymbolGrid& grid, bool spacesAreFloor, const NamedSymbols& legend,
              const ReadOptions& options, const Source& source)
{
    NamedSymbols named = namedBy(options.legend, grid.ranking() + U' ');
    const NamedSymbols flags = named;
    for (const auto role : {&NamedSymbols::walls, &NamedSymbols::floors, &NamedSymbols::starts,
                            &NamedSymbols::goals}) {
        for (const char32_t symbol : (flags.*role).empty() ? legend.*role : Text()) {
            named.*role += flags.roleOf(symbol) == Role::None ? Text(1, symbol) : Text();
        }
    }
    std::erase_if(named.walls, [&](char32_t symbol) { return named.roleOf(symbol) != Role::Wall; });
    return KeyFinder(grid, spacesAreFloor, named, source).find(options);
}

bool isTrail(const SymbolGrid& grid, char32_t symbol)
{
    const Cell last = grid.size().lastCell();
    int ends = 0;
    for (const Cell cell : everyCell(grid.size())) {
        if (grid.at(cell) != symbol) {
            continue;
        }
        int joined = 0;
        bool anchored = cell.row == 0 || cell.col == 0 || cell.row == last.row ||
                        cell.col == last.col || cell == Cell{1, 1} ||
                        cell == Cell{last.row - 1, last.col - 1};
        for (const Direction side : compass) {
            const char32_t beside = grid.at(neighbour(cell, side));
            joined += beside == symbol ? 1 : 0;
            anchored = anchored || isMark(beside);
        }
        ends += joined < 2 ? 1 : 0;
        if (joined > 2 || ends > 2 || (joined < 2 && !anchored)) {
            return false;
        }
    }
    return ends == 2;
}

bool looksLikeWall(char32_t symbol)
{
    return isUsualWall(symbol) || glyphOf(symbol) != glyph::other;
}

Guess whichIsWall(char32_t guessed, char32_t other)
{
    const auto named = [](char32_t symbol) {
        return isNumberSymbol(symbol) ? spellingOf({&symbol, 1}) : quotedSymbols({&symbol, 1});
    };
    Guess guess{.cause =
                    fmt::format("cannot tell whether {} or {} is the wall",
                                named(std::min(guessed, other)), named(std::max(guessed, other)))};
    for (const char32_t wall : {guessed, other}) {
        guess.choices.push_back(
            {named(wall) + " is the wall", {.legend = {spellingOf({&wall, 1})}}});
    }
    return guess;
}

Choice digitsAreCosts()
{
    return {"the digits are costs", {.format = &formatNamed("costs")}};
}

} // namespace clew
