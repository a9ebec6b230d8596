#include "algorithms/Runs.h"
#include "maze/Statistics.h"

#include <gmock/gmock.h>

namespace clew {
namespace {

std::vector<Recipe> lawRecipes(const std::string& generator)
{
    std::vector<Recipe> recipes;
    for (const Size size : {Size{1, 1}, {1, 2}, {2, 1}, {1, 7}, {6, 1}, {2, 2}, {5, 8}, {7, 4}}) {
        recipes.push_back({size, generator, recipes.size()});
        recipes.push_back({size, generator, recipes.size(), 0.6, 0.3});
    }
    recipes.push_back({{4, 4}, generator, 1, 1, 1});
    for (Seed seed = 0; seed < 12 && generatorNamed(generator).carvesAnyGraph(); ++seed) {
        const Mask mask = wildMask(seed);
        const double share = seed % 2 == 0 ? 0 : 0.5;
        recipes.push_back({mask.size(), generator, seed, share, share, Shape::ofCells(mask)});
    }
    for (const GridKind* kind : gridKinds().subspan(1)) {
        if (!generatorNamed(generator).carvesAnyGraph()) {
            break;
        }
        const std::string grid(kind->name);
        for (const Size size : {Size{1, 1}, {1, 5}, {2, 1}, {3, 2}, {4, 7}}) {
            const double share = recipes.size() % 2 == 0 ? 0 : 0.5;
            recipes.push_back({size, generator, recipes.size(), share, share, {}, grid});
        }
        if (kind->takesShapes()) {
            recipes.push_back({{7, 11}, generator, 1, 0.5, 0.5, Shape::named("heart"), grid});
        }
    }
    return recipes;
}

std::vector<Maze> lawMazes()
{
    std::vector<Maze> mazes;
    for (const Recipe& recipe : lawRecipes("prim")) {
        mazes.push_back(generate(recipe));
    }
    for (Seed seed = 0; seed < 60; ++seed) {
        mazes.push_back(wildMaze(seed));
        mazes.push_back(wildMesh(seed));
    }
    mazes.push_back(drawn(R"(
        |---|---|
        | S | G |
        |---|---|)"));
    return mazes;
}

std::vector<std::string> everyAlgorithm()
{
    auto names = namesIn(generators());
    std::ranges::copy(namesIn(solvers()), std::back_inserter(names));
    return names;
}

/// Runs of one algorithm, on every kind of maze that it can meet.
class EveryRun : public testing::TestWithParam<std::string> {
protected:
    static std::vector<RunPlan> plans()
    {
        std::vector<RunPlan> all;
        if (std::ranges::count(generators(), GetParam(), &Generator::name) > 0) {
            std::ranges::transform(lawRecipes(GetParam()), std::back_inserter(all), carvingPlan);
            return all;
        }
        Order order = compass;
        for (const Maze& maze : lawMazes()) {
            all.push_back(planOf(GetParam(), maze, order));
            std::ranges::next_permutation(order);
        }
        return all;
    }
};

Timeline recordInSlices(const RunPlan& plan, Step slice)
{
    Timeline timeline(plan.opening());
    Recorder recorder(timeline.scene());
    const auto activity = plan.begin(&recorder);
    for (Status status = Status::Running; status == Status::Running;) {
        status = activity->advance(slice);
        const ChunkPtr chunk = recorder.take();
        EXPECT_LE(chunk->steps, slice);
        timeline.append(chunk);
    }
    return timeline;
}

TEST_P(EveryRun, SeekingEqualsStepping)
{
    Random random(1);
    for (const RunPlan& plan : plans()) {
        Timeline stepping = recordAll(plan);
        Timeline seeking = recordInSlices(plan, 7);
        ASSERT_EQ(seeking.lastStep(), stepping.lastStep());
        for (Step step = 1; step <= stepping.lastStep(); ++step) {
            stepping.seek(step);
            seeking.seek(random.below(stepping.lastStep() + 1));
            seeking.seek(step);
            ASSERT_TRUE(seeking.scene() == stepping.scene()) << "step " << step;
            ASSERT_EQ(sentenceAt(seeking, plan.narration), sentenceAt(stepping, plan.narration));
        }
    }
}

TEST_P(EveryRun, UndoingEverythingRestoresTheStart)
{
    for (const RunPlan& plan : plans()) {
        Timeline timeline = recordInSlices(plan, 1);
        timeline.seek(timeline.lastStep());
        EXPECT_FALSE(timeline.scene() == plan.opening());
        timeline.seek(0);
        EXPECT_TRUE(timeline.scene() == plan.opening());
    }
}

TEST_P(EveryRun, ReachesEveryLineOfItsPseudocodeAndNoOther)
{
    std::set<LineId> written;
    std::set<LineId> reached;
    for (const RunPlan& plan : plans()) {
        for (const PseudocodeLine& line : plan.narration.pseudocode) {
            written.insert(line.id);
        }
        Timeline timeline = recordAll(plan);
        for (Step step = 0; step <= timeline.lastStep(); ++step) {
            timeline.seek(step);
            reached.insert(currentLine(timeline));
        }
    }
    EXPECT_EQ(reached, written);
}

TEST_P(EveryRun, HasASentenceAndACellForEveryStep)
{
    for (const RunPlan& plan : plans()) {
        Timeline timeline = recordAll(plan);
        EXPECT_EQ(sentenceAt(timeline, plan.narration), plan.narration.description);
        for (Step step = 1; step <= timeline.lastStep(); ++step) {
            timeline.seek(step);
            const std::string sentence = sentenceAt(timeline, plan.narration);
            ASSERT_TRUE(sentence.ends_with('.') && std::islower(sentence[0]) == 0) << sentence;
            ASSERT_TRUE(timeline.scene().maze().contains(*currentCell(timeline, plan.narration)));
        }
    }
}

TEST_P(EveryRun, KeepsItsCountsInStepWithItsStructure)
{
    for (const RunPlan& plan : plans()) {
        const Structure structure = plan.narration.structure;
        Timeline timeline = recordAll(plan);
        for (Step step = 1; step <= timeline.lastStep(); ++step) {
            timeline.seek(step);
            const Scene& scene = timeline.scene();
            std::int64_t entries = 0;
            for (const auto* lane : scene.lanes().inOrder()) {
                entries += static_cast<std::int64_t>(lane->items.size());
            }
            if (structure == Structure::Sets) {
                entries = statisticsOf(scene.maze()).regions;
            }
            if (structure != Structure::RowSets) {
                ASSERT_EQ(scene.counts().size,
                          entries / (structure == Structure::Chambers ? 2 : 1));
            }
            ASSERT_GE(scene.counts().peak, scene.counts().size);
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Laws, EveryRun, testing::ValuesIn(everyAlgorithm()), afterAlgorithm);

using EveryCarving = testing::TestWithParam<std::string>;

TEST_P(EveryCarving, SteppedEqualsUnstepped)
{
    for (const Recipe& recipe : lawRecipes(GetParam())) {
        Timeline timeline = recordInSlices(carvingPlan(recipe), 1);
        timeline.seek(timeline.lastStep());
        const Scene& scene = timeline.scene();
        const Maze maze = generate(recipe);
        ASSERT_EQ(scene.maze(), maze);
        EXPECT_EQ(scene.counts().visited, maze.floorCells());
        EXPECT_EQ(scene.counts().deadEnds, statisticsOf(maze).deadEnds);
        EXPECT_THAT(marksOf(scene), testing::Each(testing::Each('.')));
    }
}

INSTANTIATE_TEST_SUITE_P(Laws, EveryCarving, testing::ValuesIn(namesIn(generators())),
                         afterAlgorithm);

using EverySearch = testing::TestWithParam<std::string>;

TEST_P(EverySearch, SteppedEqualsUnstepped)
{
    for (const Maze& maze : lawMazes()) {
        SCOPED_TRACE(testing::PrintToString(maze));
        const Solution solution = solved(GetParam(), maze);
        EXPECT_EQ(solveWatching(maze, solverNamed(GetParam()), compass, [](const ChunkPtr&) {}),
                  solution);

        Replay replay(planOf(GetParam(), maze));
        replay.advanceToEnd();
        EXPECT_EQ(replay.summary().joined(), summaryOf(solution, maze).joined());
        EXPECT_EQ(replay.scene().counts().visited, solution.visited);
        EXPECT_EQ(replay.scene().counts().peak, solution.peakFrontier);
    }
}

TEST_P(EverySearch, EndsWithJustTheRouteMarkedAsThePath)
{
    for (const Maze& maze : lawMazes()) {
        SCOPED_TRACE(testing::PrintToString(maze));
        const Solution solution = solved(GetParam(), maze);
        Replay replay(planOf(GetParam(), maze));
        replay.advanceToEnd();
        const Scene& scene = replay.scene();
        const auto route =
            solution.solved() ? cellsAlong(maze, solution.route) : std::vector<Cell>();
        EXPECT_EQ(std::ranges::count(scene.looks(), Mark::Path, markOf), std::ssize(route));
        for (std::size_t place = 0; place < route.size(); ++place) {
            const auto link =
                place == 0 ? std::nullopt : maze.sideTo(route[place], route[place - 1]);
            ASSERT_EQ(scene.look(route[place]), lookOf(Mark::Path, link));
        }
    }
}

TEST_P(EverySearch, CountsNoCellAsVisitedTwice)
{
    for (const Maze& maze : lawMazes()) {
        std::set<Index> visited;
        forEachChunk(planOf(GetParam(), maze), [&](const ChunkPtr& chunk) {
            for (const Event& event : chunk->events) {
                EXPECT_TRUE(!event.has(Event::Visit) || visited.insert(event.cell()).second);
            }
        });
    }
}

INSTANTIATE_TEST_SUITE_P(Laws, EverySearch, testing::ValuesIn(namesIn(solvers())), afterAlgorithm);

} // namespace
} // namespace clew
