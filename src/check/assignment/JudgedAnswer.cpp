#include "check/assignment/JudgedAnswer.h"

#include "check/assignment/BlockMazes.h"
#include "check/assignment/PrintedDrawings.h"
#include "check/assignment/PrintedLists.h"
#include "maze/Words.h"
#include "text/PlainText.h"

#include <QRegularExpression>
#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <utility>

namespace clew {
namespace {

using PrintedForm = AnswerRules::Form;

/// One way to read the output as an answer.
struct AnswerReading {
    std::optional<Failure> failure;
    std::vector<Cell> cells;
    int moves = 0;
    /// How much it looks like a route. Of the wrong readings, the highest score is reported.
    int score = 0;
    bool isReadable = true;
    bool hasDeadEnds = false;
    bool isEmpty = false;
};

using AnswerReadings = std::vector<AnswerReading>;

/// The pieces of the output that the assignment's pattern selects.
struct MatchedText {
    std::vector<std::string> pieces; ///< The last match first. Empty if it does not match.
    std::string lines;               ///< The whole lines of the last match.
};

MatchedText matchedTextOf(const AnswerRules& rules, const std::string& output)
{
    if (rules.pattern.empty()) {
        return {{output}, output};
    }
    const QString text = QString::fromStdString(output);
    const QRegularExpression pattern(QString::fromStdString(rules.pattern),
                                     QRegularExpression::MultilineOption);
    QStringList all;
    QRegularExpressionMatch last;
    for (const auto& match : pattern.globalMatch(text)) {
        last = match;
        all << match.capturedTexts().mid(match.lastCapturedIndex() > 0 ? 1 : 0).join(',');
    }
    if (all.isEmpty()) {
        return {};
    }
    const qsizetype from = text.left(last.capturedStart()).lastIndexOf('\n') + 1;
    const qsizetype to = text.indexOf('\n', std::max(from, last.capturedEnd() - 1));
    MatchedText matched{{all.back().toStdString()},
                        text.mid(from, to < 0 ? -1 : to - from).toStdString()};
    if (rules.form != PrintedForm::Length) { // It may match each item of a list,
        matched.pieces.push_back(all.join('\n').toStdString());
    }
    if (pattern.captureCount() == 0) { // or only the words before the answer.
        matched.pieces.push_back(text.mid(last.capturedEnd()).toStdString());
    }
    return matched;
}

bool holdsWords(std::string_view text, const std::string& words)
{
    const QString wanted = QString::fromStdString(words).simplified();
    const auto boundary = [](QChar letter) { return letter.isLetterOrNumber() ? "\\b" : ""; };
    // "No solutions" is accepted for "no solution".
    return !wanted.isEmpty() &&
           QRegularExpression(boundary(wanted.front()) + QRegularExpression::escape(wanted) + "s?" +
                                  boundary(wanted.back()),
                              QRegularExpression::CaseInsensitiveOption |
                                  QRegularExpression::UseUnicodePropertiesOption)
               .match(QString::fromUtf8(QByteArrayView(text)).simplified())
               .hasMatch();
}

/// Many programs say "no route" with an exception. The indented lines of a stack trace are ignored,
/// because they only quote the source.
bool errorsSay(const std::string& errors, const std::string& words)
{
    static const QRegularExpression quoted("^ .*$", QRegularExpression::MultilineOption);
    return holdsWords(QString::fromStdString(errors).remove(quoted).toStdString(), words);
}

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

AnswerReadings readingsOf(const AnswerRules& rules, const Maze& maze, const MatchedText& matched,
                          int shortest)
{
    AnswerReadings readings;
    for (const std::string& piece : matched.pieces) {
        if (rules.form == PrintedForm::Drawing) {
            readDrawings(rules, maze, piece, readings);
        } else if (rules.form == PrintedForm::Cells) {
            readCells(rules, maze, piece, readings);
        } else if (rules.form == PrintedForm::Moves) {
            readMoves(rules, maze, piece, readings);
        } else if (rules.form == PrintedForm::YesOrNo) {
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
    if (rules.form == PrintedForm::Cells && shortest == 1 &&
        std::ranges::none_of(readings, &AnswerReading::isReadable)) {
        readings.push_back({.moves = 1, .isReadable = false, .isEmpty = true});
    }
    return readings;
}

/// The shortest right reading, or else the wrong one that is most like a route.
const AnswerReading* bestOf(const AnswerReadings& readings)
{
    const auto rank = [](const AnswerReading& one) {
        return one.failure ? std::tuple(one.isReadable ? 2 : 0, one.score)
                           : std::tuple(one.isEmpty ? 1 : 3, -one.moves);
    };
    const AnswerReading* best = nullptr;
    for (const AnswerReading& reading : readings) {
        best = best == nullptr || rank(reading) >= rank(*best) ? &reading : best;
    }
    return best;
}

} // namespace

JudgedAnswer judgeAnswer(const AnswerRules& rules, const Maze& maze, const Printed& printed)
{
    const int shortest = static_cast<int>(shortestRouteIn(maze).size()) - 1;
    const std::optional<Failure> runError = failureOf(printed.ending);
    JudgedAnswer judged{.failure = runError};
    if (runError && printed.ending.way > Termination::Way::Crashed) {
        return judged;
    }
    const MatchedText matched = matchedTextOf(rules, printed.output);
    const AnswerReadings readings = readingsOf(rules, maze, matched, shortest);
    const AnswerReading* best = bestOf(readings);
    const bool isYesOrNo = rules.form == PrintedForm::YesOrNo;
    judged.saysNoRoute =
        holdsWords(isYesOrNo && best != nullptr ? matched.lines : printed.output, rules.noRoute) ||
        errorsSay(printed.ending.errors, rules.noRoute);
    const bool isRight = shortest > 0 && best != nullptr && !best->failure &&
                         !(judged.saysNoRoute && (best->isEmpty || isYesOrNo));
    const bool isReadable = best != nullptr && best->isReadable && !(runError && best->isEmpty);
    judged.isReadable =
        judged.saysNoRoute || isReadable || (isRight && best->moves > 2 && !best->isEmpty);

    if (best != nullptr && (isRight || !judged.saysNoRoute)) {
        judged.route = best->cells;
    }
    if (isRight) {
        judged.isEmpty = best->isEmpty;
        judged.hasDeadEnds = best->hasDeadEnds;
        judged.marksAll = rules.form == PrintedForm::Drawing && best->hasDeadEnds &&
                          best->moves + 1 == maze.floorCells();
        judged.isRight = true;
        if (best->moves > shortest) {
            judged.detour = {
                .fault = Fault::NotShortest,
                .message = fmt::format("Your route takes {}{}, but the shortest takes {}.",
                                       counted(best->moves, "move"),
                                       best->hasDeadEnds ? " with its dead ends" : "", shortest)};
        }
        return judged;
    }
    if (judged.saysNoRoute) {
        judged.failure.reset();
        if (shortest > 0) {
            judged.failure = {Fault::WrongAnswer,
                              fmt::format("Your program said \"{}\", but there is a route.",
                                          plainLine(rules.noRoute))};
        }
    } else if (runError && !(isReadable && isWrongStep(best->failure.value_or(*runError).fault))) {
        // The error is the failure: the program may have stopped in the middle of its answer.
    } else if (shortest < 0) {
        const bool claimsOne = isReadable || (best != nullptr && best->moves > 1);
        judged.failure = {claimsOne ? Fault::WrongAnswer : Fault::NoAnswer,
                          fmt::format("This maze has no route, but your program {}. It should "
                                      "say \"{}\".",
                                      claimsOne ? "claims one" : "did not say so",
                                      plainLine(rules.noRoute))};
    } else if (best != nullptr) {
        judged.failure = best->failure;
    } else {
        judged.failure = {Fault::NoAnswer, fmt::format("Clew found no answer in what your program "
                                                       "printed. It looked for {}.",
                                                       expectedInWords(rules))};
    }
    return judged;
}

std::string expectedInWords(const AnswerRules& rules)
{
    const std::array forms = {
        fmt::format("the maze, with \"{}\" on the route", rules.route),
        fmt::format("the cells of the route, each as ({})",
                    rules.columnFirst ? "x, y" : "row, col"),
        fmt::format("moves, with the letters {} for north, south, east and west", rules.letters),
        std::string("the length of the route"),
        fmt::format("a yes, or else \"{}\"", rules.noRoute)};
    return plainLine(forms.at(static_cast<std::size_t>(rules.form)) +
                     (rules.pattern.empty() ? "" : ", at the pattern '" + rules.pattern + "'") +
                     (rules.file.empty() ? "" : ", in the file " + rules.file));
}

} // namespace clew
