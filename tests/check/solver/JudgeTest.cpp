#include "check/solver/Solvers.h"
#include "support/LabMaze.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

namespace clew {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr SearchKind dfs = SearchKind::DepthFirst;
constexpr SearchKind bfs = SearchKind::BreadthFirst;

Maze loopAndNoRoute()
{
    return drawn(R"(
        |---|---|---|
        |       |   |
        |   |   |   |
        |       |   |
        |---|---|---|)");
}

/// Writes "+00 +10 -10" as "push 0 0", "push 1 0" and "pop 1 0".
std::string spelledOut(std::string_view steps)
{
    std::string output;
    for (std::size_t at = 0; at < steps.size(); at += 4) {
        output += fmt::format("{} {} {}\n", steps[at] == '+' ? "push" : "pop", steps[at + 1],
                              steps[at + 2]);
    }
    return output;
}

std::string printed(std::span<const SolverStep> steps)
{
    std::string output;
    for (const auto [action, cell] : steps) {
        output +=
            fmt::format("{} {} {}\n", action == Action::Push ? "push" : "pop", cell.row, cell.col);
    }
    return output;
}

std::string verdictOf(const StudentRun& run)
{
    return run.failure ? fmt::format("{} {}", nameOf(run.failure->fault), run.failure->step)
                       : "passed";
}

TEST(Judge, PassesEveryCorrectSolverOnEveryMaze)
{
    Random random(1);
    for (int round = 0; round < 150; ++round) {
        const Maze maze = anyMaze(random);
        for (const Habits& habits : allHabits()) {
            const Task task(maze, habits.kind);
            Judge judge(task);
            const auto steps = simulate(maze, habits, random);
            for (const SolverStep step : steps) {
                judge.take(step);
            }
            ASSERT_FALSE(judge.verdict()) << judge.verdict()->message << '\n'
                                          << toString(habits) << '\n'
                                          << solverInput(task) << printed(steps);
        }
    }
}

TEST(Judge, CatchesAJumpAtTheStepWhereItIsMade)
{
    Random random(2);
    int caught = 0;
    for (int round = 0; round < 20; ++round) {
        const Maze maze = anyMaze(random);
        for (const Habits& habits : allHabits()) {
            auto steps = simulate(maze, habits, random);
            if (steps.empty() || habits.form >= Form::PeekAll) {
                continue;
            }
            const std::uint32_t place = random.below(static_cast<std::uint32_t>(steps.size()));
            steps[place].cell.col = maze.cols();
            ASSERT_EQ(verdictOf(judged(maze, habits.kind, printed(steps))),
                      fmt::format("outside {}", place + 1));
            ++caught;
        }
    }
    EXPECT_GT(caught, 1000);
}

struct WrongRun {
    Maze (*maze)();
    SearchKind kind;
    const char* steps;
    const char* verdict;
    const char* words;
};

TEST(Judge, NamesTheFirstStepThatNoCorrectSolverCouldTake)
{
    const std::vector<WrongRun> runs = {
        {labMaze, dfs, "+00 +01 +02 +03", "outside 4", "(0, 0) to (2, 2)"},
        {labMaze, dfs, "+00 +01 +11", "wall 3", "(0, 1), has a wall on its south side"},
        {labMaze, dfs, "+00 +10 +01", "wall 3", "not next to (1, 0)"},
        {labMaze, dfs, "+00 +10 +11 +21 +20 +01", "wall 6", "go on from (0, 0), first pop"},
        {labMaze, dfs, "+10", "wall 1", "\"push 0 0\""},
        {labMaze, bfs, "-00", "order 1", "\"enqueue 0 0\""},
        {labMaze, bfs, "+00 -00 +10 +11", "wall 4", "not next to (0, 0)"},
        {labMaze, bfs, "+00 +10 +11", "wall 2", "how depth-first search behaves"},
        {labMaze, bfs, "+00 -00 +10 +01 -01", "order 5",
         "Step 5: you took (0, 1) from the queue, but (1, 0) has waited longer. That is how a "
         "stack behaves."},
        {labMaze, dfs, "+00 -00 +10 +01 -10", "order 5", "how a queue behaves"},
        {labMaze, dfs, "+00 +10 -22", "order 3", "it is not in there"},
        {labMaze, dfs, "+00 -00 -00", "order 3", "it was empty"},
        {labMaze, dfs, "+00 +10 +11 -11", "missed-neighbour 4", "(2, 1), its open neighbour"},
        {labMaze, bfs, "+00 -00 +10 -10", "missed-neighbour 4", "(0, 1), its open neighbour"},
        {labMaze, dfs, "+00 -00 +00 +10 -10 -00", "missed-neighbour 6", "moved on from (1, 0)"},
        {labMaze, dfs, "+00 +01 +02 +12 -12 -02 -01 +10", "missed-neighbour 8", "is the goal"},
        {labMaze, dfs, "+00 +10 +00 +10", "revisit 4", "came back to (0, 0)"},
        {labMaze, dfs, "+00 +10 +11 +21 +20 -20 +20", "revisit 7", "a second time"},
        {labMaze, dfs, "+00 -00 +10 +01 -01 +02 +00 -00 +10", "revisit 9", "came back"},
        {labMaze, dfs, "+00 -00 +00 +10 -10 +10 +00 -00 +00", "revisit 9", "came back"},
        {labMaze, dfs, "+00 -00 +00 -00 +00 -00 +00 -00 +00 -00 +00", "revisit 11", "stay popped"},
        {labMaze, bfs, "+00 -00 +10 +01 -10 +00 +11 -01 +00 +02 -00 +10", "revisit 12", "(0, 0)"},
        {loopAndNoRoute, dfs, "+00 +01 +11 +10 +00 +01", "revisit 6", "came back to (0, 0)"},
        {loopAndNoRoute, bfs, "+00 -00 +01 +10 -01 +11 -10 +11 -11 -11 +01", "revisit 11",
         "(1, 1)"},
        {labMaze, dfs, "+00 +10 +11 +21 +20", "stopped-early 5", "still held 5 cells"},
        {labMaze, dfs, "+00 +01 +02", "stopped-early 3", "never tried (1, 2)"},
        {loopAndNoRoute, bfs, "+00 -00 +01 +10", "stopped-early 4", "has no route"},
        {labMaze, bfs, "", "stopped-early 0", "printed no steps"},
        // A solver that peeks at the queue gets that style's messages, once its steps show the
        // style.
        {labMaze, bfs, "+00 +10 +01 -00 -10", "missed-neighbour 5", "moved on from (1, 0)"},
    };
    for (const WrongRun& wrong : runs) {
        SCOPED_TRACE(wrong.steps);
        const StudentRun run = judged(wrong.maze(), wrong.kind, spelledOut(wrong.steps));
        ASSERT_EQ(verdictOf(run), wrong.verdict);
        EXPECT_THAT(run.failure->message, HasSubstr(wrong.words));
        EXPECT_THAT(run.failure->message, Not(HasSubstr("rows and columns")));
        EXPECT_EQ(std::ssize(run.steps), run.failure->step);
    }
}

TEST(Judge, LetsASolverSkipCellsAfterTheGoalOnlyToUnwind)
{
    Maze maze = labMaze();
    maze.setGoals({{0, 2}});
    const auto verdict = [&](SearchKind kind, std::string_view steps) {
        return verdictOf(judged(maze, kind, spelledOut(steps)));
    };
    EXPECT_EQ(verdict(bfs, "+00 -00 +01 +10 -01 +02 -10 -02"), "passed");
    EXPECT_EQ(verdict(bfs, "+00 -00 +01 +10 -01 +02 -10 +11 -02 -11 +21"), "passed");
    EXPECT_EQ(verdict(bfs, "+00 -00 +01 +10 -01 +02 -10 -02 +12"), "missed-neighbour 9");
    // Recursion in which each call pushes its cell before it looks at a "found" flag.
    maze.setStart(Cell{0, 1});
    EXPECT_EQ(verdict(dfs, "+01 +02 -02 +00 -00 -01"), "passed");
}

TEST(Judge, FollowsASearchThatKeepsTheCurrentCellOffTheStack)
{
    const StudentRun run =
        judged(labMaze(), dfs, spelledOut("+00 +10 +11 +21 -21 -11 -10 -00 +00 +01 +02 +12"));
    EXPECT_EQ(verdictOf(run), "passed");
    EXPECT_EQ(run.form, SearchForm::PushOnLeaving);
    ASSERT_EQ(run.detours.size(), 1U);
    EXPECT_EQ(run.detours[0].cell, (Cell{2, 0}));
    EXPECT_EQ(verdictOf(judged(labMaze(), dfs,
                               spelledOut("+00 +10 +11 +21 -21 -11 -10 -00 +00 +01 +11"))),
              "wall 11");
    // A solver that pushes each cell as it enters it must still fail if it misses a dead end.
    EXPECT_EQ(verdictOf(judged(labMaze(), dfs, spelledOut("+00 +10 +11 +21 -21 -11 -10 +01"))),
              "missed-neighbour 5");
}

TEST(Judge, RemarksOnJustTheSearchesThatGoOnPastTheGoal)
{
    Random random(6);
    int wentOn = 0;
    for (int round = 0; round < 40; ++round) {
        const Maze maze = anyMaze(random);
        for (const Habits& habits : allHabits()) {
            const StudentRun run =
                judged(maze, habits.kind, printed(simulate(maze, habits, random)));
            const bool noted =
                std::ranges::count(run.notes, Note::Topic::PastTheGoal, &Note::topic) > 0;
            ASSERT_TRUE(!noted || habits.stopping >= Stopping::Never) << toString(habits);
            wentOn += noted ? 1 : 0;
        }
    }
    EXPECT_GT(wentOn, 500);
}

TEST(Judge, FailsASearchThatGoesOnPastTheGoalWhereTheTaskForbidsIt)
{
    const Maze maze = labMaze();
    const std::string steps = spelledOut("+00 +01 +02 +12 +22 -22 -12 -02 -01 +10 +11");
    EXPECT_THAT(judged(maze, dfs, steps).notes.at(0).text,
                HasSubstr("reached it at step 5, and went on for 6 more"));
    Task task(maze, dfs);
    task.isWatched = true;
    Transcript transcript(task);
    transcript.add(steps);
    EXPECT_EQ(verdictOf(transcript.finish({})), "missed-goal 6");
}

TEST(Transcript, SeesStepsInColour)
{
    EXPECT_EQ(verdictOf(judged(labMaze(), dfs,
                               "\x1b[32mpush 0 0\x1b[0m\n\x1b[1;32mpush\x1b[0m \x1b[33m0 1\n"
                               "\x1b[0mpush 0 2\npush 1 2\x1b[m\r\n")),
              "passed");
}

TEST(Transcript, BlamesTheLineThatMadeTheWrongStep)
{
    const StudentRun run = judged(labMaze(), dfs,
                                  "at a.py:3\npush 0 0\nat 3:4\npush 0 1\n"
                                  "AT C:\\my lab\\b.py:41\r\npush 1 1\n");
    EXPECT_EQ(placeOf(run.failure.value()), "C:\\my lab\\b.py:41: ");
    EXPECT_EQ(run.lineAt(1), (SourceLine{"a.py", 3}));
    EXPECT_EQ(run.lineAt(2), std::nullopt);
    ASSERT_EQ(run.log.size(), 1U);
    EXPECT_EQ(run.log[0].text, "at 3:4");
}

TEST(Judge, AcceptsRecursionThatCallsFirstAndTestsTheWallInside)
{
    Random random(3);
    for (int round = 0; round < 40; ++round) {
        const Maze maze = anyMaze(random);
        std::vector<SolverStep> steps;
        CellMap<bool> seen(maze);
        const std::function<bool(Cell, Cell)> call = [&](Cell from, Cell cell) {
            steps.push_back({Action::Push, cell});
            if (maze.contains(cell) && (cell == from || areJoined(maze, from, cell)) &&
                !seen[cell]) {
                seen[cell] = true;
                if (cell == Task(maze, dfs).goal ||
                    std::ranges::any_of(compass, [&](Direction side) {
                        return call(cell, neighbour(cell, side));
                    })) {
                    return true;
                }
            }
            steps.push_back({Action::Pop, cell});
            return false;
        };
        call(maze.start(), maze.start());
        const StudentRun run = judged(maze, dfs, printed(steps));
        EXPECT_FALSE(run.failure) << run.failure->message;
    }
}

TEST(Judge, StillBlamesAWallThatHidesADeadEnd)
{
    const StudentRun run = judged(labMaze(), dfs, spelledOut("+00 +01 +11 -11"));
    EXPECT_EQ(run.failure.value().fault, Fault::Wall);
    EXPECT_EQ(run.failure->step, 3);
}

TEST(Judge, AcceptsAQueueThatNeverHoldsTheStart)
{
    const Maze maze = labMaze();
    Random random(1);
    const std::vector<SolverStep> steps = simulate(maze, {bfs, Form::PopAll}, random);
    EXPECT_FALSE(judged(maze, bfs, printed(std::span(steps).subspan(2))).failure);
}

TEST(Judge, SaysWhenCellsAreNumberedWrongly)
{
    const auto message = [](std::string_view steps) {
        return judged(labMaze(), dfs, spelledOut(steps)).failure.value().message;
    };
    EXPECT_THAT(message("+00 +10 +20 +21 +22"), HasSubstr("look swapped:"));
    EXPECT_THAT(message("+11 +12 +13 +23 +33"), HasSubstr("columns seem to count from 1"));
    EXPECT_THAT(message("+11 +21 +31 +32 +33"), HasSubstr("swapped, and seem to count from 1"));
}

TEST(Judge, NotesTheCostOfMarkingLate)
{
    const auto note = [](SearchKind kind, std::string_view steps) {
        const StudentRun run = judged(loopAndNoRoute(), kind, spelledOut(steps));
        EXPECT_EQ(verdictOf(run), "passed");
        return run.notes.empty() ? "" : run.notes.front().text;
    };
    EXPECT_THAT(note(bfs, "+00 -00 +01 +10 -01 +11 -10 +11 -11 -11"),
                HasSubstr("5 enqueue lines for 4 cells"));
    EXPECT_THAT(note(dfs, "+00 +01 +00 -00 +11 +10"), HasSubstr("Testing before you push"));
    EXPECT_EQ(note(bfs, "+00 -00 +01 +10 -01 +11 -10 -11"), "");
    EXPECT_EQ(note(dfs, "+00 -00 +00 +01 -01 +01 +11 -11 +11 +10"), "");
}

TEST(Protocol, SendsOpenSidesWithoutGapsAndTheNearestGoal)
{
    Maze maze = labMaze();
    EXPECT_EQ(solverInput({maze, dfs}), "3 3\n0 0\n2 2\nSE EW SW\nNE SW NS\nE NW N\n");
    maze.setGoals({{1, 2}, {2, 0}, {1, 1}});
    EXPECT_EQ(Task(maze, dfs).goal, (Cell{1, 1}));

    Maze single({1, 1});
    single.placeLabEndpoints();
    EXPECT_EQ(solverInput({single, dfs}), "1 1\n0 0\n0 0\n-\n");
}

TEST(Protocol, ReadsStepsHoweverTheyAreSpacedOrCapitalised)
{
    EXPECT_EQ(parseStep(" \tPUSH   3\t4 \r"), (SolverStep{Action::Push, {3, 4}}));
    EXPECT_EQ(parseStep("\xEF\xBB\xBF"
                        "Enqueue 0 12"),
              (SolverStep{Action::Push, {0, 12}}));
    EXPECT_EQ(parseStep("deQueue -1 007"), (SolverStep{Action::Pop, {-1, 7}}));
    EXPECT_EQ(parseStep("pop 99999999999999999999 0"), (SolverStep{Action::Pop, {2147483647, 0}}));
    for (const auto* log :
         {"", "push", "push 1", "push 1 2 3", "pushing 1 2", "pop 1 x", "# pop 1 2"}) {
        EXPECT_FALSE(parseStep(log)) << log;
    }
}

TEST(Transcript, KeepsEachLogLineBesideItsStepHoweverTheOutputIsCutUp)
{
    const Maze maze = labMaze();
    const Task task(maze, dfs);
    Transcript transcript(task);
    for (const char& byte : std::string_view(
             "hello\r\npush 0 0\r\npush 0 1\na\n\x1b[31mb\x1b]0;\npush 0 2\npush 1 2")) {
        transcript.add({&byte, 1});
    }
    const StudentRun run = transcript.finish({});
    EXPECT_EQ(verdictOf(run), "passed");
    EXPECT_EQ(run.logAfter(0).front().text, "hello");
    EXPECT_TRUE(run.logAfter(1).empty());
    ASSERT_EQ(run.logAfter(2).size(), 2U);
    EXPECT_EQ(run.logAfter(2).back().text, "b?]0;");
}

TEST(Transcript, SaysWhyItSawNoSteps)
{
    EXPECT_THAT(judged(labMaze(), dfs, "push (0, 0)\n").failure->message,
                HasSubstr("\"push (0, 0)\" was read as a line of your log"));
    EXPECT_THAT(judged(labMaze(), dfs, "", {.errors = "push 0 0\n"}).failure->message,
                HasSubstr("on standard error"));
}

TEST(Transcript, SaysWhenOnlyThePopsAreMisspelt)
{
    const auto message = [](std::string_view output) {
        return judged(labMaze(), bfs, output).failure.value().message;
    };
    EXPECT_THAT(message("enqueue 0 0\ndequeued 0 0\nenqueue 1 0\nenqueue 1 1\n"),
                HasSubstr("\"dequeued 0 0\" was read as a line of your log"));
    EXPECT_THAT(message("enqueue 0 0\nwill dequeue 0 0\ndequeue 0 0\nenqueue 1 1\n"),
                Not(HasSubstr("your log")));
}

TEST(Transcript, PutsAWrongStepBeforeACrashAndIgnoresALineThatWasCutOff)
{
    EXPECT_EQ(verdictOf(judged(labMaze(), dfs, spelledOut("+00 +11"), {.status = 1})), "wall 2");

    const StudentRun run =
        judged(labMaze(), dfs, "push 0 0\npush 0 1\npush 2 2", {.way = Termination::Way::TimedOut});
    EXPECT_EQ(verdictOf(run), "timeout 2");
    EXPECT_THAT(run.failure->message, HasSubstr("right so far"));
}

TEST(Transcript, AcceptsStatusOneOnlyAsAnHonestNoRoute)
{
    const std::string everything = spelledOut("+00 +01 +11 +10 -10 -11 -01 -00");
    EXPECT_EQ(verdictOf(judged(loopAndNoRoute(), dfs, everything, {.status = 1})), "passed");

    const Termination thrown = {.status = 1,
                                .errors =
                                    "Traceback (most recent call last):\n  File \"Error.py\"\n"
                                    "IndexError: pop from empty list\n"};
    const StudentRun run = judged(loopAndNoRoute(), dfs, everything, thrown);
    EXPECT_EQ(verdictOf(run), "crash 8");
    EXPECT_THAT(run.failure->message, HasSubstr("\"IndexError: pop from empty list\""));
    EXPECT_EQ(verdictOf(judged(labMaze(), dfs, spelledOut("+00 +01 +02 +12"), {.status = 1})),
              "crash 4");
}

} // namespace
} // namespace clew
