#include "check/assignment/BlockMazes.h"
#include "check/assignment/CourseMazes.h"
#include "check/assignment/MazeFile.h"
#include "check/assignment/Shrinking.h"

#include "support/ErrorOf.h"

#include <gmock/gmock.h>

#include <set>
#include <sstream>

namespace clew {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string assignmentWith(const std::string& maze, const std::string& rest = "")
{
    return "clew = 1\nrun = 'a {maze}'\n[maze]\nwall = '#'\nfloor = '.'\n" + maze +
           "\n[answer]\nform = 'cells'\n" + rest;
}

std::string refusalOfAssignment(const std::string& text)
{
    return errorOf([&] { parseAssignment(text, "lab.toml"); });
}

std::vector<std::string> worthsIn(const std::string& text)
{
    std::vector<std::string> worths;
    for (const Worth& worth : parseAssignment(text, "lab.toml").rubric) {
        std::ostringstream line;
        line << worth.part << ' ' << worth.points << ' ' << worth.partialShare
             << (worth.isExtraCredit ? " extra" : "");
        worths.push_back(line.str());
    }
    return worths;
}

TEST(Assignment, HasThePartsThatItAsksFor)
{
    EXPECT_THAT(worthsIn(assignmentWith("")), ElementsAre("route 100 0"));
    EXPECT_THAT(worthsIn(assignmentWith("", "shortest = true\nno_route = 'No'")),
                ElementsAre("route 60 0", "shortest 30 0", "no-route 10 0"));
    EXPECT_THAT(worthsIn(assignmentWith("", "no_route = 'No'\n[watch]\nfrontier = 'queue'\n"
                                            "[points]\nroute = 7.5\nsteps = 2\n"
                                            "[partial]\nroute = 0.25")),
                ElementsAre("route 7.5 0.25", "no-route 0 0", "steps 2 0"));
}

TEST(Assignment, ChangesThePointsOfABuiltInLab)
{
    const std::string text = "clew = 1\nextends = 'swing'\n[points]\nsolver = 80\n"
                             "by_hand = { style = 20 }\n";
    EXPECT_THAT(worthsIn(text), ElementsAre("solver 80 0.5", "generator 5 0 extra"));
    EXPECT_THAT(worthsIn(text + "extra = []\n[partial]\nsolver = 0.7"),
                ElementsAre("solver 80 0.7", "generator 5 0"));
    const Assignment assignment = parseAssignment(text, "");
    EXPECT_EQ(assignment.lab, Lab::Swing);
    ASSERT_EQ(assignment.byHand.size(), 1U);
    EXPECT_EQ(assignment.byHand[0].name, "style");
    EXPECT_EQ(assignment.byHand[0].points, 20);
}

TEST(Assignment, KeepsWhatItDoesNotChangeInTheOneThatItExtends)
{
    const Assignment assignment = parseAssignment(
        "clew = 1\r\nextends = 'cs50'\r\nrun = 'a'\r\n[answer]\r\nshortest = true\r\n", "");
    EXPECT_EQ(assignment.run, "a");
    EXPECT_EQ(assignment.maze.legend.start, "A");
    EXPECT_FALSE(assignment.maze.border);
    EXPECT_EQ(assignment.rubric.size(), 3U);
}

TEST(Assignment, NamesTheLineAndTheCauseOfAMistake)
{
    for (const auto& [text, said] : std::vector<std::pair<std::string, std::string>>{
             {assignmentWith("boder = true"), "lab.toml:6: unknown key 'boder'; did you mean"},
             {assignmentWith("border = 'no'"), "lab.toml:6: border must be true or false"},
             {assignmentWith("sizes = [9, 5]"), "lab.toml:6: sizes gives the smaller one first"},
             {assignmentWith("sizes = [3, 9000]"), "lab.toml:6: sizes must be two numbers"},
             {assignmentWith("file = 'a/../../x'"), "lab.toml:6: file must name a file inside"},
             {assignmentWith("start = '#'"), "lab.toml:6: start needs a symbol of its own"},
             {assignmentWith("header = '{row}'"), "lab.toml:6: unknown field 'row'"},
             {assignmentWith("", "pattern = '('"), "lab.toml:9: pattern is not a regular"},
             {assignmentWith("", "[points]\nshortest = 5"),
              "lab.toml:10: the part 'shortest' needs"},
             {assignmentWith("", "[points]\nroute = nan"), "lab.toml:10: route must be a number"},
             {"clew = 1\nrun = 'a < maze.txt'", "lab.toml:2: commands are not run by a shell"},
             {"clew = 1\nextends = 'swing'\nrun = 'a'", "lab.toml:3: Clew runs this lab itself"},
             {"clew = 2\nnew = 1", "lab.toml:1: this Clew reads only assignments with clew = 1"},
             {"clew = 1\n[\n", "lab.toml:2: this is not TOML"},
             {std::string(maxAssignmentBytes + 1, '#'), "at most 16 KB"}}) {
        EXPECT_THAT(refusalOfAssignment(text), HasSubstr(said));
    }
}

TEST(Assignment, LoadsEveryBuiltInOne)
{
    for (const BuiltInAssignment& one : builtInAssignments()) {
        EXPECT_EQ(loadAssignment(std::string(one.name)).name, one.name);
    }
    EXPECT_THAT(errorOf([] { loadAssignment("pacmen"); }), HasSubstr("did you mean 'pacman'"));
}

void expectToKeepTo(const MazeRules& rules, const Maze& maze)
{
    SCOPED_TRACE(mazeFileText(rules, maze));
    const Cell goal = maze.goals().front();
    EXPECT_GE(std::min(maze.rows(), maze.cols()), rules.fewest.rows);
    EXPECT_LE(std::max(maze.rows(), maze.cols()), rules.most.rows);
    EXPECT_NE(maze.start(), goal);
    EXPECT_TRUE(rules.loops || !hasLoop(maze));
    const auto openings = cellsWhere(
        maze.size(), [&](Cell cell) { return isOnEdge(maze.size(), cell) && !maze.isSolid(cell); });
    if (rules.ends == MazeRules::Ends::Gaps) {
        EXPECT_THAT(openings, testing::IsSupersetOf({maze.start(), goal}));
    }
    if (rules.border) {
        EXPECT_EQ(openings.size(), rules.ends == MazeRules::Ends::Gaps ? 2U : 0U);
    }
    if (const int inset = rules.border ? 1 : 0; rules.ends == MazeRules::Ends::Corners) {
        EXPECT_EQ(maze.start(), (Cell{inset, inset}));
        EXPECT_EQ(goal, (Cell{maze.rows() - 1 - inset, maze.cols() - 1 - inset}));
    }
}

TEST(CourseMazes, KeepToTheAssignmentEvenWhenShrunk)
{
    int checked = 0;
    for (const std::string ends : {"anywhere", "corners", "gaps"}) {
        for (const std::string more : {"", "border = false\n", "loops = false\n"}) {
            for (const std::string sizes : {"[3, 9]", "[10, 10]", "[4, 4]"}) {
                std::ostringstream keys;
                keys << more << "start = 'S'\ngoal = 'G'\nends = '" << ends
                     << "'\nsizes = " << sizes;
                const Assignment assignment = parseAssignment(assignmentWith(keys.str()), "");
                const std::vector<Maze> mazes = mazesFor(assignment);
                std::vector<Maze> all = smallerMazes(assignment, mazes.back());
                all.insert(all.end(), mazes.begin(), mazes.end());
                for (const Maze& maze : all) {
                    expectToKeepTo(assignment.maze, maze);
                    EXPECT_FALSE(shortestRouteIn(maze).empty());
                    ++checked;
                }
            }
        }
    }
    EXPECT_GT(checked, 500);
}

TEST(CourseMazes, HoldWhatOneFileHides)
{
    const std::vector<Maze> mazes = mazesFor(loadAssignment("cs50"));
    EXPECT_EQ(mazes, mazesFor(loadAssignment("cs50")));
    std::set<std::string> seen;
    for (const Maze& maze : mazes) {
        const std::vector<Cell> route = shortestRouteIn(maze);
        seen.insert(route.empty() ? "no route" : route.size() == 2 ? "side by side" : "route");
        seen.insert(maze.rows() > maze.cols()   ? "tall"
                    : maze.rows() < maze.cols() ? "wide"
                                                : "route");
        seen.insert(hasLoop(maze) ? "loops" : "route");
        for (std::size_t at = 1; at < route.size(); ++at) {
            seen.emplace(nameOf(*sideBetween(route[at - 1], route[at])));
        }
    }
    EXPECT_THAT(seen, ElementsAre("east", "loops", "no route", "north", "route", "side by side",
                                  "south", "tall", "west", "wide"));
}

TEST(CourseMazes, AreWrittenInTheCoursesFormat)
{
    Assignment assignment = parseAssignment(
        assignmentWith("header = \"{cols} {rows}\\n{goal_row},{goal_col}\"\nseparator = ' '\n"
                       "start = 'S'\nlast_newline = false"),
        "");
    const Maze maze = Legend{"#", ".", "S", "G"}.read("S.#\n#.G\n");
    EXPECT_EQ(mazeFileText(assignment.maze, maze), "3 2\n1,2\nS . #\n# . .");
    EXPECT_TRUE(parseAssignment(assignmentWith("header = '{rows}'"), "").maze.square);
}

} // namespace
} // namespace clew
