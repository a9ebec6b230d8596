#include "check/printout/JudgedPrintout.h"

#include "check/Sketch.h"
#include "formats/drawing/LastDrawing.h"
#include "text/PlainText.h"

#include <fmt/core.h>

#include <algorithm>

namespace clew {
namespace {

Finding noMaze(const FoundDrawings& found, std::string_view text)
{
    std::string message = "There is no drawing of a maze in what your program printed.";
    if (const auto& problem = found.lastProblem) {
        message = fmt::format("The last drawing cannot be read: {}{}.",
                              problem->line > 0 ? fmt::format("at line {}, ", problem->line) : "",
                              plainLine(problem->cause));
    } else if (text.empty()) {
        message = "Your program printed nothing on standard output.";
    }
    return {{Fault::NoMaze, message}, ""};
}

Finding drawnFinding(const Printout& printout, const Failure& failure)
{
    CellMap<char> symbols(printout.maze, ' ');
    std::string key = "* your stars";
    if (failure.fault == Fault::Stars) {
        for (const Cell cell : cellsOf(printout.maze)) {
            symbols[cell] = printout.starred[cell] ? '*' : ' ';
        }
    } else {
        key = failure.fault == Fault::Unreachable     ? "x cut off"
              : failure.fault == Fault::Loop          ? "o the loop"
              : failure.fault == Fault::NotDepthFirst ? "o the two branches"
                                                      : "Your walls";
        for (const Cell cell : failure.involved) {
            symbols[cell] = key.front();
        }
    }
    return {failure, sketch(printout.maze, failure, [&](Cell cell) { return symbols[cell]; }) +
                         key + keyToMarks(failure)};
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
            seen.findings.push_back(drawnFinding(printout, failure));
        }
    }
    if (!printout.hasStars && !rules.wallsOnly) {
        seen.findings.push_back(
            {{Fault::Stars, "The last drawing has no stars. After its search, the lab prints the "
                            "maze again with a * in every visited cell. To check only the walls, "
                            "pass --walls-only."},
             ""});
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
                                     [](const JudgedPrintout& one) { return one.findings.size(); });
}

} // namespace clew
