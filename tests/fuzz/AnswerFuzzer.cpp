// Whatever a program prints, judging it must be safe, and must give an answer or a failure in plain
// text. A maze without a route passes only if the program says so. The first bytes choose the maze
// and the form.

#include "check/assignment/BlockMazes.h"
#include "check/assignment/CourseMazes.h"
#include "check/assignment/JudgedAnswer.h"
#include "text/PlainText.h"

#include <algorithm>
#include <cstdlib>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace clew;
    static const std::vector<Maze> mazes = mazesFor(loadAssignment("cs50"));
    if (size < 2) {
        return 0;
    }
    const Maze& maze = mazes[data[0] % mazes.size()];
    const AnswerRules rules{.form = static_cast<AnswerRules::Form>(data[1] % 5),
                            .route = "*",
                            .columnFirst = (data[1] & 64U) != 0,
                            .letters = "UDRL",
                            .pattern = (data[1] & 128U) != 0 ? ": ?(.*)" : "",
                            .noRoute = "no"};
    const JudgedAnswer judged =
        judgeAnswer(rules, maze, {std::string(reinterpret_cast<const char*>(data) + 2, size - 2)});
    const bool isSound = judged.failure
                             ? plainLine(judged.failure->message) == judged.failure->message
                         : shortestRouteIn(maze).empty() ? judged.saysNoRoute
                                                         : judged.isRight;
    if (!isSound ||
        !std::ranges::all_of(judged.route, [&](Cell cell) { return maze.contains(cell); })) {
        std::abort();
    }
    return 0;
}
