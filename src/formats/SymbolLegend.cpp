#include "formats/SymbolLegend.h"

#include "formats/Cells.h"
#include "formats/Read.h"
#include "formats/write/Writers.h"

#include <algorithm>

namespace clew {
namespace {

std::vector<Text> symbolsOfRole(const std::string& spelling, const Legend& legend)
{
    const Text text = decoded(spelling);
    std::vector<Text> symbols;
    if (legend.separator.empty() || text == U",") {
        for (const char32_t symbol : text) {
            symbols.emplace_back(1, symbol);
        }
    } else {
        for (const TextView word : wordsOf(text, U",")) {
            symbols.emplace_back(word);
        }
    }
    return symbols;
}

} // namespace

std::vector<TextView> Legend::symbolsIn(TextView line) const
{
    const Text between = decoded(separator);
    const TextView mark = trimmed(between).empty() ? TextView(between) : trimmed(between);
    const bool spaced = mark.starts_with(U' ');
    std::vector<TextView> symbols;
    if (spaced && roleOf(U" ") == Role::None) {
        return wordsOf(line);
    }
    // If a space is both a symbol and the separator, its column says which one it is.
    if (mark.empty() || spaced) {
        for (std::size_t at = 0; at < line.size(); at += 1 + mark.size()) {
            symbols.push_back(line.substr(at, 1));
        }
        return symbols;
    }
    for (std::size_t from = 0; from < line.size();) {
        const std::size_t to = std::min(line.find(mark, from), line.size());
        const TextView field = trimmed(line.substr(from, to - from));
        symbols.push_back(field.empty() ? U" " : field);
        from = to + (line.substr(to) == between ? between.size() : mark.size());
    }
    return symbols;
}

Legend::Role Legend::roleOf(TextView symbol) const
{
    const auto names = [&](const std::string& spelling) {
        return std::ranges::count(symbolsOfRole(spelling, *this), symbol) > 0;
    };
    return names(start)                                      ? Role::Start
           : names(goal)                                     ? Role::Goal
           : names(wall)                                     ? Role::Wall
           : names(floor) || costs.contains(encoded(symbol)) ? Role::Floor
                                                             : Role::None;
}

Maze Legend::read(std::string_view text) const
{
    return readMaze(text, "", {.format = &formatNamed("blocks"), .legend = *this}).maze;
}

std::string Legend::write(const Maze& maze) const
{
    if (hasThinWalls(maze)) {
        return write(asBlocks(maze));
    }
    const auto firstOf = [&](const std::string& spelling) {
        const std::vector<Text> symbols = symbolsOfRole(spelling.empty() ? floor : spelling, *this);
        return symbols.empty() ? " " : encoded(symbols[0]);
    };
    const std::string ofWall = firstOf(wall);
    const std::string ofStart = firstOf(start);
    const std::string ofGoal = firstOf(goal);
    std::vector<std::string> ofCost(maxCost + 1, firstOf(floor));
    for (const auto& [symbol, cost] : costs) {
        ofCost.at(cost) = symbol;
    }
    std::string text;
    for (const Cell cell : everyCell(maze.size())) {
        text += maze.isSolid(cell)                        ? ofWall
                : maze.hasStart() && maze.start() == cell ? ofStart
                : maze.isGoal(cell)                       ? ofGoal
                                                          : ofCost[maze.cost(cell)];
        text += cell.col + 1 < maze.cols() ? separator : "\n";
    }
    return text;
}

Legend legendOf(std::span<const FoundSymbol> symbols)
{
    const bool needsCommas = std::ranges::any_of(
        symbols, [](const FoundSymbol& symbol) { return decoded(symbol.name).size() > 1; });
    Legend legend;
    for (const FoundSymbol& symbol : symbols) {
        std::string& spelling = symbol.role == Legend::Role::Wall    ? legend.wall
                                : symbol.role == Legend::Role::Start ? legend.start
                                : symbol.role == Legend::Role::Goal  ? legend.goal
                                                                     : legend.floor;
        if (&spelling == &legend.floor && symbol.cost != plainCost) {
            legend.costs[symbol.name] = symbol.cost;
        } else {
            spelling += (needsCommas && !spelling.empty() ? "," : "") + symbol.name;
        }
    }
    return legend;
}

Maze asBlocks(const Maze& maze)
{
    const auto middleOf = [](Cell cell) { return Cell{2 * cell.row + 1, 2 * cell.col + 1}; };
    Maze blocks =
        blocksWhere(checkedSize(2 * maze.rows() + 1, 2 * maze.cols() + 1), [&](Cell block) {
            const Cell cell{std::min(block.row / 2, maze.rows() - 1),
                            std::min(block.col / 2, maze.cols() - 1)};
            const auto side = sideBetween(middleOf(cell), block);
            return side ? !maze.openSides(cell).has(*side)
                        : block != middleOf(cell) || maze.isSolid(cell);
        });
    copyEndsAndCosts(maze, blocks, middleOf);
    return blocks;
}

} // namespace clew
