#include "check/printout/Printout.h"
#include "check/solver/Solvers.h"
#include "check/solver/StudentRun.h"
#include "support/Drawn.h"

#include <gmock/gmock.h>

namespace clew {
namespace {

RunPlan planFor(const Maze& maze, const StudentRun& run)
{
    return studentPlan(std::make_shared<const Maze>(maze), std::make_shared<const StudentRun>(run));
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
