#include "Labs.h"

#include "check/cause/Decision.h"
#include "check/cause/Why.h"

#include <gmock/gmock.h>

#include <algorithm>

namespace clew {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

class LinesLabTest : public LabTest {
protected:
    /// Its first failure, or else a right run of the solver.
    static StudentRun recorded(const LabText& lab, const std::string& part = "solver")
    {
        const Verdict verdict = checked(lab);
        const JudgedPart& judged = partOf(verdict, part);
        return checker().withLines(part, judged.failures.empty() ? *judged.example
                                                                 : *judged.failures.front().run);
    }

    static std::string textAt(const StudentRun& run, LineIndex line)
    {
        const SourceLine place = run.lineOf(run.lines->lines.at(line).statement).value();
        return run.quote(place.file, place.line);
    }

    static Variable variableAt(const StudentRun& run, LineIndex line, const std::string& name)
    {
        const std::vector<Variable> variables = run.lines->variablesAt(line);
        const auto found = std::ranges::find(variables, name, &Variable::name);
        return found == variables.end() ? Variable() : *found;
    }

    /// Expects the likely cause on the blamed line, and gives its hint.
    static std::string hintFor(const LabText& lab, const std::string& part = "solver")
    {
        const StudentRun run = recorded(lab, part);
        const Cause cause = likelyCause(run).value_or(Cause());
        EXPECT_EQ(cause.line, lab.blamedLine()) << cause.source << '\n' << cause.hint;
        EXPECT_FALSE(cause.proven);
        EXPECT_EQ(whatHappenedAt(run, {cause.file, cause.line}), cause.hint);
        return cause.hint;
    }
};

TEST_F(LinesLabTest, TiesEachStepToItsLineAndItsVariables)
{
    const StudentRun run = recorded(swingLab());
    ASSERT_TRUE(run.lines);
    const auto explored = exploredCells(run);
    for (Step step = 2; step <= std::ssize(run.steps); ++step) {
        const auto place = static_cast<std::size_t>(step - 1);
        const LineIndex line = run.lines->lineOfStep(step).value();
        EXPECT_EQ(run.lines->lines[line].statement, run.statements[place]);
        EXPECT_EQ(variableAt(run, line, "here").cell, explored[place]);
    }
    const LineIndex afterFirstPush = run.lines->firstAfter(1);
    EXPECT_THAT(textAt(run, afterFirstPush), HasSubstr("while (!stack.isEmpty()"));
    EXPECT_EQ(variableAt(run, afterFirstPush, "stack"),
              (Variable{"stack", "[Cell(0, 0)]", {}, true}));
    EXPECT_EQ(variableAt(run, afterFirstPush, "rows"), (Variable{"rows", "10"}));

    const auto inHelper = std::ranges::find(run.lines->lines, "visited", &RanLine::function);
    const auto stack =
        run.lines->stackAt(static_cast<LineIndex>(inHelper - run.lines->lines.begin()));
    ASSERT_GE(stack.size(), 2U);
    EXPECT_EQ(run.lines->lines[stack[1]].function, "solveMaze");
    EXPECT_TRUE(sideBetween({0, 0}, variableAt(run, stack[0], "row").cell.value()));
}

TEST_F(LinesLabTest, SaysWhyACellWasPushedAndWhyItWasNot)
{
    checked(swingLab());
    Maze maze({2, 2});
    maze.placeLabEndpoints();
    maze.open({0, 0}, Direction::East);
    maze.open({0, 1}, Direction::South);
    maze.open({1, 1}, Direction::West);
    const StudentRun run = checker().run("solver", maze);

    const Because pushed = whyPushed(run, {0, 1}, 3);
    EXPECT_EQ(pushed.text, "(0, 1) was pushed in step 2. This test was true at (0, 0), because "
                           "`here.eastWall` was false and `visited(here.row, here.col + 1)` was "
                           "false (`here.row` was 0, `here.col + 1` was 1).");
    const Because kept = whyNotPushed(run, {1, 0}, 3);
    EXPECT_EQ(kept.text, "This test was false at (0, 0), because `here.southWall` was true.");
    const auto& parts = run.lines->lines[kept.line.value()].condition->parts;
    EXPECT_EQ(parts.at(0).outcome, false);
    EXPECT_EQ(parts.at(1).outcome, std::nullopt);
}

TEST_F(LinesLabTest, BlamesTheTestThatDecided)
{
    EXPECT_THAT(hintFor(swingLab()
                            .change("!here.northWall &&", "!here.northWall && here.row > 9 &&")
                            .blame("here.row > 9")),
                ContainsRegex("was false at .*`here.row > 9` was false .`here.row` was"));
    EXPECT_THAT(hintFor(swingLab()
                            .change("!here.southWall &&", "here.row < rows - 1 &&")
                            .blame("here.row < rows - 1")),
                HasSubstr("This test was true at"));
    EXPECT_THAT(
        hintFor(
            terminalLab().change(" && !isWall(here, row, col)", "").blame("if (isFree(row, col))")),
        HasSubstr("`isFree(row, col)` was true"));
    EXPECT_THAT(
        hintFor(
            terminalLab().change("getRight() && !isExit", "getRight()").blame("getRight() ? \"|"),
            "printout"),
        HasSubstr("`at(row, col).getRight()` was"));
}

TEST_F(LinesLabTest, KeepsTheLinesThatLeadUpToAFailure)
{
    const StudentRun run =
        recorded(swingLab()
                     .change("stack.push(start);",
                             "stack.push(start); for (int n = 0; n < 30000; n++) visited(0, 0);")
                     .change("!here.southWall &&", "here.row < rows - 1 &&"));
    const LineTrace& trace = *run.lines;
    EXPECT_GT(trace.dropped, 50'000);
    EXPECT_NEAR(trace.lines.size(), LineTrace::limit, 3);
    EXPECT_EQ(trace.lines.back().statement, run.statements.back());
}

TEST_F(LinesLabTest, RecordsEveryKindOfStatement)
{
    const StudentRun run = recorded(
        swingLab().change("stack.push(start);", "odd(1); stack.push(start);").section("members", R"(
        static final boolean DEBUG = false;
        class Inner { Inner() { this(1); } Inner(int a) { super(); } }
        int odd(int n) {
            int unset, a = 1, b = 2; final int late; int both;
            if (n > 0) { both = 1; late = 1; } else { both = 2; late = 2; }
            switch (n) { case 0: int inCase = 1; case 1: inCase = 2; break; default: }
            outer: for (;;) for (int i : new int[] {1}) if (i > 0) break outer; else continue outer;
            do a++; while (a < 3 && (unset = a) > 0);
            for (long spin = 0; spin < 99999999999L; spin++);
            Runnable task = () -> { int own = late; if (DEBUG || own > 1) new Inner(); };
            try { task.run(); } catch (RuntimeException error) { throw error; } finally { b++; }
            byte small = 1; Integer boxed = 5;
            while (true) if (small < boxed && "a".charAt(0) == 'a') return both + b;
        })"));
    ASSERT_TRUE(run.lines);
    const auto last =
        std::ranges::find_if(run.lines->lines.rbegin(), run.lines->lines.rend(),
                             [](const RanLine& line) { return line.function == "odd"; });
    const auto line = static_cast<LineIndex>(run.lines->lines.rend() - last - 1);
    EXPECT_EQ(variableAt(run, line, "both").value, "1");
    EXPECT_EQ(variableAt(run, line, "b").value, "3");
    EXPECT_EQ(variableAt(run, line, "unset").name, "");
}

} // namespace
} // namespace clew
