#include "check/assignment/CheckAssignment.h"
#include "check/watch/CheckedWork.h"

#include "../Programs.h"
#include "check/cause/Why.h"

#include <gmock/gmock.h>

#include <algorithm>

namespace clew {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string watchedText(const std::string& name)
{
    QFile file(QString::fromStdString(CLEW_TEST_PROGRAMS "/../../watch/programs/" + name));
    return file.open(QFile::ReadOnly) ? file.readAll().toStdString() : "";
}

/// Small mazes keep the tests quick.
Assignment watchedLab(const std::string& command, const std::string& answer,
                      const std::string& watch = "")
{
    return parseAssignment(
        "clew = 1\nrun = '" + command +
            "'\n[maze]\nwall = '#'\nfloor = ' '\nstart = 'S'\n"
            "goal = 'G'\nborder = false\nsizes = [3, 7]\n[answer]\nno_route = 'No solution'\n" +
            answer + (watch.empty() ? "" : "\n[watch]\n" + watch),
        "");
}

Assignment watchedPython(const std::string& watch = "")
{
    return watchedLab("python3 -S lab.py {maze}", "form = 'drawing'\nroute = '*'\nshortest = true",
                      watch);
}

StudentRun watchedExample(CheckedWork& work)
{
    return work.withLines(*work.verdict().parts.front().example, ignoreProgress);
}

class WatchTest : public ProgramTest {
protected:
    /// Writes one of the programs with a change, and gives the line of the change.
    int plant(const std::string& name, const std::string& old = "", const std::string& fresh = "")
    {
        std::string text = watchedText(name);
        const std::size_t place = text.find(old);
        write(name, text.replace(place, old.size(), fresh));
        return static_cast<int>(std::ranges::count(text.substr(0, place), '\n')) + 1;
    }

    CheckedWork work(const Assignment& assignment) const
    {
        return {folder(), assignment, {}, ignoreProgress};
    }

    Cause causeUnder(const Assignment& assignment) const
    {
        const Verdict verdict = checkAssignment(folder(), assignment, {.seconds = 0.5});
        return verdict.firstFailure() ? verdict.firstFailure()->cause.value_or(Cause()) : Cause();
    }
};

TEST_F(WatchTest, RecordsEveryLineOfPythonWithItsCellsAndConditions)
{
    plant("lab.py");
    CheckedWork seen = work(watchedPython());
    const StudentRun run = watchedExample(seen);
    ASSERT_TRUE(run.lines && run.watched);
    EXPECT_THAT(run.watched->frontiers, ElementsAre("`frontier` in search()"));
    EXPECT_EQ(run.kind, SearchKind::BreadthFirst);
    EXPECT_FALSE(run.watched->isJudged);
    EXPECT_EQ(run.steps.back(), (SolverStep{Action::Pop, run.goal}));

    const Cell second = run.steps.at(2).cell;
    const LineIndex push = run.lines->lineOfStep(3, run.statements[2]).value();
    EXPECT_EQ(run.quote("lab.py", run.lines->lines[push].statement.line),
              "frontier.add(Node(state, node, move))");
    const std::vector<Variable> variables = run.lines->variablesAt(push);
    EXPECT_EQ(std::ranges::find(variables, "state", &Variable::name)->cell, second);
    EXPECT_EQ(std::ranges::find(variables, "node", &Variable::name)->cell, run.maze->start());
    EXPECT_TRUE(std::ranges::find(variables, "seen", &Variable::name)->changed);
    EXPECT_FALSE(std::ranges::find(variables, "node", &Variable::name)->changed);
    EXPECT_EQ(run.lines->stackAt(push).size(), 3U);
    EXPECT_THAT(whyPushed(run, second, 3).text, HasSubstr("`state not in seen` was true"));
    for (const Direction side : compass) {
        if (const Cell wall = neighbour(run.maze->start(), side);
            run.maze->contains(wall) && run.maze->isSolid(wall)) {
            EXPECT_THAT(whyNotPushed(run, wall, 3).text, HasSubstr("`self.walls[r][c]` was true"));
        }
    }
}

TEST_F(WatchTest, PassesRightSearchesOfEveryStyle)
{
    plant("styles.py");
    for (const auto& [style, search, frontier] : {std::tuple("recursion", "dfs", "recursion"),
                                                  {"paths", "bfs", "queue"},
                                                  {"startless", "bfs", "queue"},
                                                  {"careless", "dfs", "stack"},
                                                  {"linked", "dfs", "pile"},
                                                  {"greedy", "greedy", "heap"}}) {
        CheckedWork seen = work(
            watchedLab(std::string("python3 -S styles.py {maze} ") + style, "form = 'verdict'",
                       std::string("search = '") + search + "'\nfrontier = '" + frontier + "'"));
        const JudgedPart& steps = seen.verdict().parts.back();
        EXPECT_EQ(steps.result, Result::Passed)
            << style << steps.review << (steps.failures.empty() ? "" : steps.failures[0].message);
        const StudentRun run = watchedExample(seen);
        EXPECT_THAT(run.watched->frontiers.at(0), HasSubstr(frontier)) << style;
        EXPECT_GT(run.steps.size(), 4U) << style;
    }
}

TEST_F(WatchTest, MayFindNoSearch)
{
    plant("styles.py");
    CheckedWork seen = work(
        watchedLab("python3 -S styles.py {maze} flood", "form = 'verdict'", "frontier = 'queue'"));
    EXPECT_EQ(seen.verdict().parts.front().result, Result::Passed);
    EXPECT_THAT(seen.verdict().parts.back().review, HasSubstr("called `queue`"));
    const StudentRun run = watchedExample(seen);
    EXPECT_THAT(run.watched->frontiers, testing::IsEmpty());
    EXPECT_GT(run.lines->lines.size(), 10U);
}

TEST_F(WatchTest, JudgesStepsOnlyOfAFrontierThatIsNamed)
{
    const int line = plant("lab.py", "pop(0)", "pop()");
    const auto lab = [](const std::string& watch) {
        return watchedLab("python3 -S lab.py {maze}", "form = 'drawing'\nroute = '*'", watch);
    };
    EXPECT_TRUE(checkAssignment(folder(), lab("")).passed());
    const Verdict verdict =
        checkAssignment(folder(), lab("search = 'bfs'\nfrontier = 'frontier'\ncell = '.state'"));
    EXPECT_EQ(verdict.part("route")->result, Result::Passed);
    const Failure& failure = verdict.part("steps")->failures.at(0);
    EXPECT_EQ(failure.fault, Fault::WrongOrder);
    EXPECT_EQ(failure.source, "node = frontier.remove()");
    EXPECT_EQ(failure.cause.value().line, line);
    EXPECT_TRUE(failure.cause->proven);
}

TEST_F(WatchTest, ProvesCausesInPythonWithEditsThatReallyPass)
{
    for (const auto& [old, fresh] : {std::pair("0 <= col < self.width", "0 < col < self.width"),
                                     {"row, col - 1", "row, col + 1"},
                                     {"(\"up\", row - 1, col),", ""},
                                     {"state not in seen", "state in seen"},
                                     {"seen.add(state)", "pass"}}) {
        const int line = plant("lab.py", old, fresh);
        const Assignment lab = watchedPython();
        const Cause cause = causeUnder(lab);
        ASSERT_TRUE(cause.proven) << fresh;
        EXPECT_NEAR(cause.line, line, std::string(fresh) == "pass" || *fresh == 0 ? 1 : 0)
            << cause.edit;
        EXPECT_THAT(cause.hint, testing::Not(HasSubstr(old)));

        QStringList lines =
            QString::fromStdString(watchedText("lab.py")).replace(old, fresh).split('\n');
        lines[cause.line - 1] = QString::fromStdString(cause.edit);
        write("lab.py", lines.join('\n').toStdString());
        EXPECT_TRUE(checkAssignment(folder(), lab, {.findsCause = false}).passed()) << cause.edit;
    }
}

TEST_F(WatchTest, PlaysASearchThatLeavesTheMazeAndDoesNotBlameThePrinting)
{
    write("wraps.py", R"(import sys
grid = open(sys.argv[1]).read().splitlines()
cells = [(r, c) for r in range(len(grid)) for c in range(len(grid[0]))]
start, goal = ([(r, c) for r, c in cells if grid[r][c] == mark][0] for mark in "SG")
queue, route_to = [start], {start: []}
while queue:
    row, col = queue.pop(0)
    for r, c in (row - 1, col), (row, col - 1), (row + 1, col), (row, col + 1):
        try:
            if grid[r][c] != "#" and (r, c) not in route_to:
                route_to[r, c] = route_to[row, col] + [(row, col)]
                queue.append((r, c))
        except IndexError:
            pass
if goal not in route_to:
    sys.exit("No solution")
for r, c in cells:
    print("#" if grid[r][c] == "#" else "*" if (r, c) in route_to[goal] else ".", end="")
    if c + 1 == len(grid[0]):
        print()
)");
    const Verdict verdict = checkAssignment(
        folder(), watchedLab("python3 -S wraps.py {maze}", "form = 'drawing'\nroute = '*'"));
    const Failure& failure = *verdict.firstFailure();
    EXPECT_THAT(failure.run->watched->frontiers, testing::Contains("`queue`"));
    EXPECT_EQ(failure.cause.value().line, 10) << failure.cause->edit;
    EXPECT_TRUE(failure.cause->proven);
}

TEST_F(WatchTest, WatchesJavaAndProvesItsCause)
{
    if (!isInstalled("javac")) {
        GTEST_SKIP() << "no JDK is installed";
    }
    const int line = plant("Lab.java", "col < 0", "col < 1");
    const Verdict verdict =
        checkAssignment(folder(), watchedLab("java Lab.java {maze}", "form = 'cells'",
                                             "search = 'bfs'\nfrontier = 'queue'"));
    EXPECT_EQ(verdict.part("steps")->result, Result::Failed);
    const Failure& failure = *verdict.firstFailure();
    EXPECT_EQ(failure.cause.value().line, line);
    EXPECT_TRUE(failure.cause->proven);
    EXPECT_THAT(failure.cause->hint, HasSubstr("`col < 1` was true (`col` was 0)"));
    EXPECT_THAT(failure.run->watched->frontiers, ElementsAre("`queue` in search()"));
}

} // namespace
} // namespace clew
