#include "check/assignment/AnswerReadings.h"

#include "check/assignment/BlockMazes.h"
#include "check/assignment/PrintedDrawings.h"
#include "check/assignment/PrintedLists.h"
#include "maze/Words.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <utility>

namespace clew {
namespace {

Failure routeFault(Fault fault, std::string message, Cell cell)
{
    return {.fault = fault, .message = std::move(message), .cell = cell};
}

/// Follows cells that begin at the start.
AnswerReading walked(const Maze& maze, std::vector<Cell> cells)
{
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    AnswerReading reading{.moves = static_cast<int>(cells.size()) - 1};
    CellMap<bool> seen(maze);
    Cell last = maze.start();
    for (const Cell cell : cells) {
        const std::string step = fmt::format("from {} to {}", toString(last), toString(cell));
        if (reading.failure) {
            // After the first fault, the cells are only kept for the drawing.
        } else if (!maze.contains(cell)) {
            reading.failure = routeFault(
                Fault::Outside, "Your route goes " + step + ", which is outside the maze.", last);
        } else if (cell != last && !sideBetween(last, cell)) {
            reading.failure = routeFault(
                Fault::Gap, "Your route jumps " + step + ", but those cells do not touch.", last);
        } else if (maze.isSolid(cell)) {
            reading.failure =
                routeFault(Fault::Wall, "Your route goes " + step + ", which is a wall.", cell);
        }
        if (maze.contains(cell)) {
            reading.hasDeadEnds = reading.hasDeadEnds || seen[cell];
            seen[cell] = true;
            reading.cells.push_back(cell);
        }
        last = cell;
    }
    if (!reading.failure && !maze.isGoal(last)) {
        reading.failure = routeFault(Fault::Gap,
                                     fmt::format("Your route ends at {}, but the goal is {}.",
                                                 toString(last), toString(maze.goals().front())),
                                     last);
    }
    return reading;
}

/// A list may run from the goal back to the start, and may leave either of them out.
AnswerReading readCellList(const Maze& maze, std::vector<Cell> cells)
{
    const Cell goal = maze.goals().front();
    const auto nearness = [](Cell cell, Cell end) {
        return cell == end ? 3 : sideBetween(cell, end) ? 1 : 0;
    };
    const int forwards = nearness(cells.front(), maze.start()) + nearness(cells.back(), goal);
    const int backwards = nearness(cells.back(), maze.start()) + nearness(cells.front(), goal);
    if (backwards > forwards) {
        std::ranges::reverse(cells);
    }
    // A grid of ones and zeros gives the same few pairs again and again.
    const bool isList =
        cells.size() >= 3 && 2 * std::set(cells.begin(), cells.end()).size() > cells.size();
    // "From (1, 1) to (5, 7)" has both ends too, but it is no route.
    const int score = std::max(forwards, backwards) + (isList ? 10 : 0);
    cells.insert(cells.begin(), maze.start());
    if (sideBetween(cells.back(), goal) && std::ranges::count(cells, goal) == 0) {
        cells.push_back(goal);
    }
    AnswerReading reading = walked(maze, std::move(cells));
    reading.score = score;
    reading.isReadable = isList && std::max(forwards, backwards) > 1;
    return reading;
}

void readCells(const AnswerRules& rules, const Maze& maze, const std::string& text,
               AnswerReadings& readings)
{
    for (const std::vector<Cell>& list : cellListsIn(text)) {
        // Some count from 1, and some have y run upwards. The ends of the list show which.
        for (const bool upwards : {true, false}) {
            for (const int first : {1, 0}) {
                std::vector<Cell> cells;
                for (const auto [one, two] : list) {
                    const Cell cell = rules.columnFirst ? Cell{two - first, one - first}
                                                        : Cell{one - first, two - first};
                    cells.push_back({upwards ? maze.rows() - 1 - cell.row : cell.row, cell.col});
                }
                if (rules.columnFirst || !upwards) {
                    readings.push_back(readCellList(maze, std::move(cells)));
                }
            }
        }
    }
}

void readMoves(const AnswerRules& rules, const Maze& maze, const std::string& text,
               AnswerReadings& readings)
{
    for (const std::vector<Direction>& moves : moveListsIn(text, rules.letters)) {
        std::vector<Cell> cells = {maze.start()};
        for (const Direction side : moves) {
            cells.push_back(neighbour(cells.back(), side));
        }
        AnswerReading& reading = readings.emplace_back(walked(maze, std::move(cells)));
        reading.score = static_cast<int>(moves.size());
        // Up to four letters may be a menu, and not a route.
        reading.isReadable = moves.size() > compass.size() || !rules.pattern.empty();
    }
}

AnswerReading readDrawing(const Maze& maze, const PrintedDrawing& drawing)
{
    const Cell goal = maze.goals().front();
    const auto isMarked = [&](Cell cell) { return drawing.at(cell) == routeSymbol; };
    AnswerReading reading{.cells = cellsWhere(maze.size(), [&](Cell cell) {
                              return isMarked(cell) && cell != maze.start() && cell != goal;
                          })};
    reading.moves = static_cast<int>(reading.cells.size()) + 1;
    reading.isEmpty = reading.cells.empty();
    reading.isReadable = !reading.isEmpty;

    std::vector<Cell> reached = {maze.start()};
    CellMap<bool> isReached(maze);
    isReached[maze.start()] = true;
    for (std::size_t next = 0; next < reached.size(); ++next) {
        int onward = 0;
        for (const Direction side : maze.passages(reached[next])) {
            const Cell cell = neighbour(reached[next], side);
            if (!isReached[cell] && (isMarked(cell) || cell == goal)) {
                isReached[cell] = true;
                reached.push_back(cell);
                ++onward;
            }
        }
        reading.hasDeadEnds = reading.hasDeadEnds || (onward == 0) != (reached[next] == goal);
    }
    const auto wall =
        std::ranges::find_if(reading.cells, [&](Cell cell) { return maze.isSolid(cell); });
    const auto unjoined =
        std::ranges::find_if(reading.cells, [&](Cell cell) { return !isReached[cell]; });
    if (wall != reading.cells.end()) {
        reading.failure = routeFault(
            Fault::Wall, fmt::format("Your route goes through the wall at {}.", toString(*wall)),
            *wall);
    } else if (!isReached[goal]) {
        const Cell last = reached.back();
        std::string hint;
        for (const Cell cell : reached) {
            for (const Direction side : compass) {
                const Cell beyond = neighbour(cell, side);
                const Cell wrapped{(beyond.row + maze.rows()) % maze.rows(),
                                   (beyond.col + maze.cols()) % maze.cols()};
                if (wrapped != beyond && !isReached[wrapped] &&
                    (isMarked(wrapped) || wrapped == goal)) {
                    hint = " It may go off the edge and come back on the other side. Check the "
                           "test for the edge of the maze.";
                }
            }
        }
        reading.failure = routeFault(
            Fault::Gap,
            fmt::format("Your route stops at {}, before the goal.{}", toString(last), hint), last);
    } else if (unjoined != reading.cells.end()) {
        reading.failure = routeFault(
            Fault::Gap,
            fmt::format("You marked {}, which is not joined to your route.", toString(*unjoined)),
            *unjoined);
    }
    return reading;
}

/// The last drawing with a route counts. An earlier one also counts if it shows exactly a right
/// route, because a program may go on to show every cell that it visited.
void readDrawings(const AnswerRules& rules, const Maze& maze, const std::string& text,
                  AnswerReadings& readings)
{
    bool isLast = true;
    for (const PrintedDrawing& drawing : drawingsIn(text, maze, decoded(rules.route))) {
        AnswerReading reading = readDrawing(maze, drawing);
        reading.score = -static_cast<int>(drawing.penalty);
        if (reading.isEmpty ? !reading.failure
                            : std::exchange(isLast, false) || drawing.mayBeChance ||
                                  (!reading.failure && !reading.hasDeadEnds)) {
            readings.insert(readings.begin(), std::move(reading));
        }
    }
}

AnswerReading readLength(const AnswerRules& rules, const Maze& maze, int length, int shortest)
{
    using Counted = AnswerRules::Counts;
    const int extra = static_cast<int>(rules.counts.value_or(Counted::Moves)) - 1;
    AnswerReading reading{.moves = length - extra, .isReadable = length > 0};
    // As on a chessboard, each move changes colour, so all lengths differ by an even number.
    const bool isPossible = reading.moves == shortest ||
                            (reading.moves > shortest && (reading.moves - shortest) % 2 == 0 &&
                             reading.moves < maze.floorCells() && hasLoop(maze));
    if (shortest < 0 || !isPossible) {
        reading.failure = {
            Fault::WrongAnswer,
            fmt::format("You gave the length {}, but no route is that long. The shortest has {}.",
                        length,
                        extra == 0  ? counted(shortest, "move")
                        : extra > 0 ? counted(shortest + extra, "cell")
                                    : counted(shortest + extra, "cell") + " between its ends")};
    }
    return reading;
}

} // namespace

AnswerReadings readingsOf(const AnswerRules& rules, const Maze& maze,
                          std::span<const std::string> pieces, int shortest)
{
    AnswerReadings readings;
    for (const std::string& piece : pieces) {
        if (rules.form == AnswerRules::Form::Drawing) {
            readDrawings(rules, maze, piece, readings);
        } else if (rules.form == AnswerRules::Form::Cells) {
            readCells(rules, maze, piece, readings);
        } else if (rules.form == AnswerRules::Form::Moves) {
            readMoves(rules, maze, piece, readings);
        } else if (rules.form == AnswerRules::Form::YesOrNo) {
            if (piece.find_first_not_of(" \n") != std::string::npos) {
                readings.push_back({.moves = shortest, .isEmpty = rules.pattern.empty()});
            }
        } else if (const auto numbers = numbersIn(piece); !numbers.empty() && readings.empty()) {
            readings.push_back(readLength(
                rules, maze, rules.pattern.empty() ? numbers.back() : numbers.front(), shortest));
            // Without a pattern, the last of several numbers may not be the answer at all.
            readings.back().isReadable =
                readings.back().isReadable && (numbers.size() == 1 || !rules.pattern.empty());
        }
    }
    if (rules.form == AnswerRules::Form::Cells && shortest == 1 &&
        std::ranges::none_of(readings, &AnswerReading::isReadable)) {
        readings.push_back({.moves = 1, .isReadable = false, .isEmpty = true});
    }
    return readings;
}

} // namespace clew
