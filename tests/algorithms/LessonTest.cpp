#include "algorithms/Lesson.h"

#include "formats/Read.h"
#include "formats/write/Write.h"

#include <gmock/gmock.h>

namespace clew {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

std::string clewFileWith(const std::string& lines)
{
    return "clew 1\nsize 2 2\nstart 0 0\ngoal 1 1\n" + lines + "sides\n6A\n59\nend\n";
}

Lesson lessonWith(const std::string& lines)
{
    const MazeFile file = readMaze(clewFileWith(lines), "lesson.clew");
    return lessonIn(file.lesson, file.maze.size());
}

TEST(Lesson, ReadsEveryLineAndWritesItBack)
{
    const std::string lines = "title Queues\nsolver bfs\norder ESWN\nrace dfs\nstep 12\n"
                              "overlay distance\nbreak 0 1\nbreak 1 0\nbreak-line bfs 3\n"
                              "caption Why is <svg> (1, 0) not next?\ncaption end\n";
    const Lesson lesson = lessonWith(lines);
    EXPECT_THAT(lesson.problems, IsEmpty());
    EXPECT_EQ(lesson.solver->name, "bfs");
    EXPECT_EQ(lesson.rival->name, "dfs");
    EXPECT_EQ(toString(lesson.order), "ESWN");
    EXPECT_EQ(lesson.step, 12);
    EXPECT_EQ(lesson.shading, Shading::Distance);
    EXPECT_THAT(lesson.breakCells, ElementsAre(Cell{0, 1}, Cell{1, 0}));
    EXPECT_THAT(lesson.breakLines.at("bfs"),
                ElementsAre(solverNamed("bfs").narration.pseudocode[2].id));
    EXPECT_EQ(lesson.caption, "Why is <svg> (1, 0) not next?\nend");

    StringOutput output;
    writeMaze(readMaze(clewFileWith(""), "maze").maze, formatNamed("clew"), output,
              {.lesson = linesOf(lesson)});
    EXPECT_EQ(output.text(), clewFileWith(lines));
}

TEST(Lesson, TakesLinesAsPeopleTypeThem)
{
    const Lesson lesson = lessonWith("  Solver\tBFS \r\norder eswn\r\nbreak (1, 0)\r\n");
    EXPECT_THAT(lesson.problems, IsEmpty());
    EXPECT_EQ(lesson.solver->name, "bfs");
    EXPECT_EQ(toString(lesson.order), "ESWN");
    EXPECT_THAT(lesson.breakCells, ElementsAre(Cell{1, 0}));
}

TEST(Lesson, NamesABadLineAndKeepsTheOthers)
{
    const std::vector<std::pair<std::string, std::string>> cases = {
        {"solver bsf", "unknown solver 'bsf'; did you mean 'bfs'?"},
        {"order NNEW", "expected each of N, S, E and W once, but found 'NNEW'"},
        {"step -1", "expected a step from 0 up, as in 'step 12', but found '-1'"},
        {"overlay distanse", "unknown overlay 'distanse'; did you mean 'distance'?"},
        {"break 1", "expected a row and a column, as in 'break 3 4', but found '1'"},
        {"break 2 0", "the breakpoint (2, 0) is outside the maze"},
        {"break-line bfs 99", "bfs takes no step at line 99 of its pseudocode"},
        {"caption " + std::string(501, 'x'), "a caption has at most 500 characters"},
    };
    for (const auto& [line, cause] : cases) {
        const Lesson lesson = lessonWith(line + "\nrace astar\n");
        EXPECT_THAT(lesson.problems, ElementsAre("line 5: " + cause));
        EXPECT_EQ(lesson.rival->name, "astar");
    }
}

} // namespace
} // namespace clew
