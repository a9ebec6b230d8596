#include "check/printout/JudgedPrintout.h"

#include "check/Sketch.h"
#include "formats/drawing/LastDrawing.h"
#include "text/PlainText.h"

#include <fmt/core.h>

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

} // namespace

JudgedPrintout judgePrintout(std::string_view text, const LabEndpoints& endpoints)
{
    FoundDrawings found = findLastDrawing(text);
    if (found.lastProblem || found.drawings.empty()) {
        return {{noMaze(found, text)}};
    }
    Drawing& last = found.drawings.back();
    const Printout printout(std::move(last.maze), last.stars, endpoints);
    JudgedPrintout seen{{}, printout.maze, printout.hasStars};
    for (const Failure& failure : faultsOf(printout)) {
        seen.findings.push_back(drawnFinding(printout, failure));
    }
    return seen;
}

} // namespace clew
