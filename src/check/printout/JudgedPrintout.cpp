#include "check/printout/JudgedPrintout.h"

#include "check/judge/Sketch.h"
#include "formats/drawing/LastDrawing.h"
#include "text/PlainText.h"

#include <fmt/core.h>

#include <algorithm>

namespace clew {
namespace {

Failure noMaze(const FoundDrawings& found, std::string_view text)
{
    std::string message = "There is no drawing of a maze in what your program printed.";
    if (const auto& problem = found.lastProblem) {
        message = fmt::format("The last drawing cannot be read: {}{}.",
                              problem->line > 0 ? fmt::format("at line {}, ", problem->line) : "",
                              plainLine(problem->cause));
    } else if (text.empty()) {
        message = "Your program printed nothing on standard output.";
    }
    return {Fault::NoMaze, message};
}

Failure withSketch(const Printout& printout, Failure failure)
{
    CellMap<char> stars(printout.maze, ' ');
    for (const Cell cell : cellsOf(printout.maze)) {
        stars[cell] = printout.starred[cell] ? '*' : ' ';
    }
    failure.drawing = failure.fault == Fault::Stars
                          ? sketchOf(printout.maze, failure, stars, "* your stars")
                          : sketchOf(printout.maze, failure);
    return failure;
}

/// The ways to read a drawing's gaps as an entrance and an exit, the likeliest first.
std::vector<LabEndpoints> endsShownBy(const Maze& maze)
{
    const std::vector<Gap> gaps = maze.gaps();
    const auto cellOn = [&](Direction side) {
        const auto gap = std::ranges::find(gaps, side, &Gap::side);
        return gap == gaps.end() ? std::nullopt : std::optional(gap->cell);
    };
    const LabEndpoints leftToRight = {cellOn(Direction::West), cellOn(Direction::East)};
    if (gaps.size() != 2 || (leftToRight.start && leftToRight.goal)) {
        return {leftToRight};
    }
    return {{gaps[0].cell, gaps[1].cell}, {gaps[1].cell, gaps[0].cell}};
}

JudgedPrintout judgeDrawing(const Drawing& drawing, const LabEndpoints& ends,
                            const PrintoutRules& rules)
{
    const Printout printout(drawing.maze, rules.wallsOnly ? std::vector<Cell>() : drawing.stars,
                            ends);
    JudgedPrintout seen{{}, printout.maze};
    const bool gapsWillDo = rules.anyEnds && printout.maze.gaps().size() == 2;
    for (const Failure& failure : faultsOf(printout)) {
        if (failure.fault != Fault::Opening || !gapsWillDo) {
            seen.failures.push_back(withSketch(printout, failure));
        }
    }
    if (!printout.hasStars && !rules.wallsOnly) {
        seen.failures.push_back(
            {Fault::Stars, "The last drawing has no stars. After its search, the lab prints the "
                           "maze again with a * in every visited cell. To check only the walls, "
                           "pass --walls-only."});
    }
    return seen;
}

} // namespace

JudgedPrintout judgePrintout(std::string_view text, const PrintoutRules& rules)
{
    const FoundDrawings found = findLastDrawing(text);
    if (found.lastProblem || found.drawings.empty()) {
        return {{noMaze(found, text)}};
    }
    const Drawing& last = found.drawings.back();
    std::vector<JudgedPrintout> readings;
    for (const LabEndpoints& ends :
         rules.anyEnds ? endsShownBy(last.maze) : std::vector{rules.endpoints}) {
        readings.push_back(judgeDrawing(last, ends, rules));
    }
    return *std::ranges::min_element(readings, {},
                                     [](const JudgedPrintout& one) { return one.failures.size(); });
}

} // namespace clew
