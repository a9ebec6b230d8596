#include "formats/blocks/GridMaze.h"

#include "formats/GuessedEnds.h"
#include "formats/NumberSymbols.h"
#include "formats/blocks/GridLines.h"
#include "maze/Statistics.h"

#include <algorithm>

namespace clew {
namespace {

Maze mazeOfGrid(const SymbolGrid& grid, const GridKey& key, const Source& source)
{
    const Size size = source.claimedSize(grid.rows(), grid.cols());
    Maze maze = blocksWhere(size, [&](Cell cell) { return key.isWall(grid.at(cell)); });
    for (const Cell cell : everyCell(key.costs || !key.legend.costs.empty() ? size : Size())) {
        if (const int cost = key.costOf(grid.at(cell)); cost != plainCost) {
            maze.setCost(cell, cost);
        }
    }
    return maze;
}

bool isPacMan(const SymbolGrid& grid, const GridKey& key, const Source& source)
{
    const auto goalsBesides = [&](TextView ghosts) {
        return std::ranges::any_of(grid.ranking(), [&](char32_t symbol) {
            return roleOfMark(symbol) == Role::Goal && !isOneOf(symbol, ghosts);
        });
    };
    if (grid.count(U'P') == 0) {
        return false;
    }
    const bool dots = grid.count(U'.') > 0;
    const bool food = dots && key.floor == U' ';
    return extensionOf(source.name()) == ".lay" ||
           (key.isWall(U'%') && (food || (dots && grid.count(U' ') > 0)) && !goalsBesides(U"G")) ||
           (food && grid.count(U'.') == 1 && !goalsBesides(U""));
}

/// Adds the wall and floor symbols to the reading, and all other symbols to `marks`.
void collectSymbols(Reading& reading, EndpointMarks& marks, const SymbolGrid& grid,
                    const GridKey& key, bool full)
{
    Text ground;
    std::int64_t spaces = grid.size().cells();
    for (const char32_t symbol : grid.ranking() + U' ') {
        const std::int64_t count = symbol == U' ' ? spaces : grid.count(symbol);
        const Role named = key.legend.roleOf(symbol);
        const bool floor =
            named == Role::Floor ||
            (named == Role::None &&
             ((!full && symbol == key.floor) || symbol == U' ' || (key.costs && isDigit(symbol))));
        if ((floor || key.isWall(symbol)) && count > 0) {
            ground += symbol;
            reading.symbols.push_back({spellingOf({&symbol, 1}), count,
                                       key.isWall(symbol) ? Role::Wall : Role::Floor,
                                       key.costOf(symbol)});
        }
        spaces -= count;
    }
    for (Cell cell; cell.row < grid.rows(); ++cell.row) {
        for (cell.col = 0; cell.col < grid.cols(); ++cell.col) {
            if (const char32_t symbol = grid.at(cell);
                symbol != ground[0] && !isOneOf(symbol, ground)) {
                marks.add(symbol, cell);
            }
        }
    }
}

/// Lists the guessed roles. --wall alone confirms them all, because it makes everything else floor.
void listAssumedRoles(Reading& reading, const GridKey& key)
{
    const ReadOptions stated{.legend = {spellingOf(key.walls)}};
    if (key.basis != GridKey::Basis::Plain) {
        reading.assumed.push_back({quotedSymbols(key.walls) + " is the wall", stated});
    }
    for (const FoundSymbol& symbol : reading.symbols) {
        const bool lone = symbol.count == 1 && (reading.starts.empty() || reading.goals.empty());
        if (symbol.role == Role::None && !lone &&
            std::ranges::count(reading.starts, symbol.first) +
                    std::ranges::count(reading.goals, symbol.first) ==
                0) {
            reading.assumed.push_back({quotation(decoded(symbol.name)) + " is floor", stated});
        }
    }
}

bool hasGaps(const Maze& maze)
{
    const auto start = unmarkedBlockEndpoints(maze).start;
    return !start || start->row == 0 || start->col == 0 || start->col == maze.cols() - 1 ||
           start->row == maze.rows() - 1;
}

/// Doubts the guess that the border's symbol is the wall. An open field with scattered obstacles
/// has an unbroken border too, but of floor.
void doubtTheBorder(Reading& reading, const GridKey& key)
{
    const Maze& maze = reading.maze;
    const bool usual = key.walls != U"0";
    // A larger field is unlikely to have an unbroken border.
    constexpr std::int64_t mostCellsByChance = 1'000'000;
    constexpr int mostCellsForEachFloor = 3;
    constexpr int smallestLargeSide = 7; // Three cells and their walls.
    if (maze.size().cells() > mostCellsByChance || (usual && hasPostPattern(maze))) {
        return;
    }
    const bool large = std::min(maze.rows(), maze.cols()) >= smallestLargeSide;
    Guess guess = whichIsWall(key.walls[0], key.floor);
    const Statistics statistics = statisticsOf(maze);
    // If the obstacles were read as floor, they form many small regions.
    const int smallestUsualRegion = statistics.regions > 2 ? 6 : 3;
    if (smallestUsualRegion * statistics.regions > statistics.floorCells) {
        reading.doubt = guess.cause;
    } else if (usual && (large || (!reading.starts.empty() && !reading.goals.empty()))) {
        return;
    } else if (!usual && reading.starts.empty() && !hasGaps(maze) &&
               (!large || mostCellsForEachFloor * statistics.floorCells < maze.size().cells())) {
        // An unbroken border of 0 may just as well be floor around some obstacles.
        guess.kind = Guess::Kind::Open;
    }
    reading.guesses.push_back(std::move(guess));
}

/// Doubts the guess that unknown symbols (not wall, floor or mark) are floor.
void doubtUnknownSymbols(Reading& reading, const SymbolGrid& grid, const GridKey& key)
{
    const bool marked = !reading.starts.empty() && !reading.goals.empty();
    Text walls;
    Text digits;
    for (const char32_t symbol : grid.ranking()) {
        const bool unknown =
            !key.explains(symbol) && (grid.count(symbol) <= mostOfAMark || !isTrail(grid, symbol));
        // A rare symbol is more likely to be an endpoint, if an endpoint is missing.
        if (unknown && (grid.count(symbol) > mostOfAMark || (marked && looksLikeWall(symbol)))) {
            walls += symbol;
        }
        if (unknown && symbol > U'1' && symbol <= U'9') {
            digits.append(std::min<std::int64_t>(grid.count(symbol), 3), symbol);
        }
    }
    constexpr int floorForEachDecoration = 10; // A more common symbol is not just decoration.
    const bool common = std::ranges::any_of(walls, [&](char32_t symbol) {
        return grid.count(symbol) > mostOfAMark &&
               (looksLikeWall(symbol) ||
                floorForEachDecoration * grid.count(symbol) >= reading.maze.floorCells());
    });
    const bool costly = digits.size() > 2 || (digits.size() == 2 && isOneSymbol(digits) &&
                                              !hasPostPattern(reading.maze));
    if (walls.empty() && !costly) {
        return;
    }
    const std::string name = quotedSymbols(walls.empty() ? digits.substr(0, 1) : walls);
    Guess guess{.kind = walls.empty() ? Guess::Kind::Likely : Guess::Kind::Open,
                .cause = costly ? "cannot tell whether its digits are costs"
                                : "cannot tell whether " + name + " is a wall too",
                .choices = {{name + " is floor", {.legend = {spellingOf(key.walls)}}}}};
    if (costly) {
        guess.choices.push_back(digitsAreCosts());
    }
    if (!walls.empty()) {
        guess.choices.push_back({name + " is a wall", {.legend = {spellingOf(key.walls + walls)}}});
    }
    if (common) {
        reading.doubt = guess.cause;
    }
    reading.guesses.push_back(std::move(guess));
}

} // namespace

bool hasPostPattern(const Maze& maze)
{
    return std::ranges::all_of(everyCell(maze.size()), [&](Cell cell) {
        return cell.row % 2 != cell.col % 2 || maze.isSolid(cell) == (cell.row % 2 == 0);
    });
}

Reading readingOfGrid(const SymbolGrid& grid, GridKey key, EndpointMarks marks,
                      const ReadOptions& options, const Source& source)
{
    Reading reading{.maze = mazeOfGrid(grid, key, source),
                    .format = key.costs ? "costs" : "blocks",
                    .blocks = true};
    const bool full = options.legend.isFull();
    const bool pacMan = !full && key.legend.starts.empty() && key.legend.goals.empty() &&
                        isPacMan(grid, key, source);
    if (pacMan) {
        key.legend = {.floors = U"G", .starts = U"P", .goals = U"."};
    }
    collectSymbols(reading, marks, grid, key, full);
    marks.giveTo(reading, key.legend);
    if (key.costs && options.format == nullptr) {
        reading.assumed.push_back(digitsAreCosts());
    } else if (key.basis != GridKey::Basis::Stated && !key.walls.empty()) {
        listAssumedRoles(reading, key);
    }
    if (key.basis != GridKey::Basis::Stated && !key.costs && !pacMan) {
        doubtUnknownSymbols(reading, grid, key);
    }
    if (key.basis == GridKey::Basis::Border) {
        doubtTheBorder(reading, key);
    }
    return reading;
}

} // namespace clew
