#include "check/judge/Printout.h"
#include "check/judge/StudentRun.h"
#include "check/solver/Solvers.h"
#include "support/LabMaze.h"

#include <gmock/gmock.h>

namespace clew {
namespace {

RunPlan planFor(const Maze& maze, const StudentRun& run)
{
    return studentPlan(std::make_shared<const Maze>(maze), run);
}

/// The green cells must be one line from the start to the goal, and no more.
void expectOnlyTheRouteGreen(const Scene& scene, Cell goal)
{
    const Maze& maze = scene.maze();
    std::ptrdiff_t length = 1;
    for (Cell cell = goal; cell != maze.start(); ++length) {
        ASSERT_EQ(scene.mark(cell), Mark::Path);
        const Direction link = linkOf(scene.look(cell)).value();
        ASSERT_TRUE(maze.passages(cell).has(link));
        cell = neighbour(cell, link);
    }
    EXPECT_EQ(
        std::ranges::count(cellsOf(maze), Mark::Path, [&](Cell cell) { return scene.mark(cell); }),
        length);
}

TEST(StudentPlayback, PlaysEveryStyleStepForStepAndEndsOnTheRoute)
{
    Random random(3);
    for (const Habits& habits : allHabits()) {
        SCOPED_TRACE(toString(habits));
        const Maze maze = anyMaze(random);
        const Task task(maze, habits.kind);
        Examiner examiner(task);
        for (const SolverStep step : simulate(maze, habits, random)) {
            examiner.take(step);
        }
        const StudentRun run = examiner.finish({});
        const RunPlan plan = planFor(maze, run);
        Timeline timeline = recordAll(plan);
        ASSERT_EQ(timeline.lastStep(), std::ssize(run.steps) + 1);

        std::int64_t held = 0;
        for (const SolverStep step : run.steps) {
            timeline.seek(timeline.step() + 1);
            held += step.action == Action::Push ? 1 : -1;
            ASSERT_EQ(timeline.scene().counts().size, held);
            ASSERT_THAT(sentenceAt(timeline, plan.narration),
                        testing::HasSubstr(toString(step.cell)));
        }
        timeline.seek(timeline.lastStep());
        EXPECT_THAT(sentenceAt(timeline, plan.narration),
                    testing::StartsWith("Every step was right"));
        if (task.hasRoute) {
            expectOnlyTheRouteGreen(timeline.scene(), task.goal);
        }
        timeline.seek(0);
        EXPECT_TRUE(timeline.scene() == plan.opening());
    }
}

TEST(StudentPlayback, CountsDeadEndsAsTheBuiltInSolversDo)
{
    const auto deadEnds = [](SearchKind kind, std::string_view steps) {
        std::string output;
        for (std::size_t at = 0; at < steps.size(); at += 4) {
            output += std::string(steps[at] == '+' ? "push " : "pop ") + steps[at + 1] + ' ' +
                      steps[at + 2] + '\n';
        }
        const StudentRun run = judged(labMaze(), kind, output);
        EXPECT_FALSE(run.failure) << steps;
        Replay replay(planFor(labMaze(), run));
        replay.advanceToEnd();
        return replay.scene().counts().deadEnds;
    };
    using enum SearchKind;
    EXPECT_EQ(deadEnds(DepthFirst, "+00 +10 +11 +21 +20 -20 -21 -11 -10 +01 +02 +12 +22 -22 -12"),
              4);
    EXPECT_EQ(deadEnds(DepthFirst, "+00 +10 +11 +21 -21 -11 -10 -00 +00 +01 +02 +12"), 4);
    EXPECT_EQ(deadEnds(DepthFirst, "+00 -00 +00 +01 -01 +01 +02 -02 +02 +12 -12"), 0);
    EXPECT_EQ(deadEnds(BreadthFirst, "+00 -00 +10 +01 -10 +11 -01 +02 -11 +21 -02 +12 -21 +20 "
                                     "-12 +22 -20 -22"),
              1);
}

TEST(StudentPlayback, WhatIsLeftInTheStackIsNeitherDrawnNorCountedAsPopped)
{
    const StudentRun run = judged(labMaze(), SearchKind::DepthFirst,
                                  "push 0 0\npop 0 0\npush 1 0\npush 0 1\npop 0 1\npush 0 2\n"
                                  "pop 0 2\npush 1 2\npop 1 2\npush 2 2\npop 2 2\n");
    Replay replay(planFor(labMaze(), run));
    replay.advanceToEnd();
    EXPECT_EQ(replay.scene().mark({1, 0}), Mark::Queued);
    EXPECT_EQ(replay.summary().detail, "visited 5 of 9 cells");
}

TEST(StudentPlayback, CarvesAGeneratorsMazeAndShowsEachColourWithItsStep)
{
    Maze maze({1, 2}, Fill::Open);
    maze.placeLabEndpoints();
    StudentRun run;
    run.work = StudentRun::Work::Carving;
    run.steps = {{Action::Push, {0, 0}}, {Action::Push, {0, 1}}, {Action::Pop, {0, 1}}};
    run.paints = {{0, {0, 0}, 0x0000FF}, {1, {0, 1}, 0x0000FF}, {2, {0, 1}, 0x808080}};
    const RunPlan plan = planFor(maze, run);
    Replay replay(plan);
    replay.advanceTo(1);
    EXPECT_FALSE(replay.scene().maze().isOpen({0, 0}, Direction::East));
    replay.advanceTo(2);
    EXPECT_EQ(replay.scene().maze(), maze);
    EXPECT_EQ(sentenceAt(replay.timeline(), plan.narration),
              "You open the wall east of (0, 0), and push (0, 1).");
    for (Step step = 1; const Paint& paint : plan.authored->evidence->paints) {
        EXPECT_EQ(paint.afterStep, step++);
    }
}

TEST(StudentPlayback, AFailedCarvingShowsItsStackApartFromWhatIsCutOff)
{
    const Maze maze = drawn(R"(
        |---|---|
                |
        |---|   |
        |   |
        |---|---|)");
    StudentRun run;
    run.work = StudentRun::Work::Carving;
    run.steps = {{Action::Push, {0, 0}}, {Action::Push, {0, 1}}, {Action::Push, {1, 1}}};
    run.failure = {.fault = Fault::Unreachable, .cell = Cell{1, 1}, .involved = {{1, 0}}};
    const RunPlan plan = planFor(maze, run);
    Replay replay(plan);
    replay.advanceToEnd();
    EXPECT_EQ(replay.scene().mark({0, 1}), Mark::Carving);
    EXPECT_EQ(replay.scene().mark({1, 0}), Mark::Queued);
    EXPECT_EQ(replay.scene().mark({1, 1}), Mark::Fault);
}

TEST(StudentPlayback, EndsAtTheWrongStepWithItsCellMarked)
{
    const Maze maze = drawn(R"(
        |---|---|---|
                    |
        |   |---|   |
        |       |    
        |---|---|---|)");
    const StudentRun run = judged(maze, SearchKind::BreadthFirst,
                                  "push 0 0\npop 0 0\npush 1 0\npush 0 1\npop 0 1\npush 0 2\n");
    const RunPlan plan = planFor(maze, run);
    Replay replay(plan);
    replay.advanceToEnd();
    EXPECT_EQ(replay.step(), 5);
    EXPECT_EQ(replay.scene().mark({0, 0}), Mark::Visited);
    EXPECT_EQ(replay.scene().mark({1, 0}), Mark::Queued);
    EXPECT_EQ(replay.scene().mark({0, 1}), Mark::Fault);
    EXPECT_EQ(sentenceAt(replay.timeline(), plan.narration), run.failure->message);
    EXPECT_EQ(replay.summary().joined(), "Failed at step 5; the wrong cell taken out");

    const RunPlan silent = planFor(maze, judged(maze, SearchKind::DepthFirst, ""));
    EXPECT_EQ(countSteps(silent), 1);
    const auto unrecorded = silent.begin(nullptr);
    finish(*unrecorded);
    EXPECT_EQ(unrecorded->summary().joined(), "Failed before its first step; it stopped too early");
}

} // namespace
} // namespace clew
