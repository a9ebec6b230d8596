#include "algorithms/Solve.h"
#include "export/Folder.h"
#include "export/sheets/Puzzles.h"
#include "export/sheets/Tracing.h"
#include "maze/Error.h"
#include "maze/Statistics.h"
#include "support/Drawn.h"
#include "support/ErrorOf.h"

#include <QImage>

namespace clew {
namespace {

using Worksheets = InFolder;
using Row = Tracing::Row;
using testing::ElementsAre;

Maze withDeadEnd()
{
    return drawn(R"(
        |---|---|
                |
        |   |   |
        |   |
        |---|---|)");
}

TEST_F(Worksheets, HaveTheirPagesOfMazesAndAsManyOfAnswers)
{
    for (const auto& [perPage, pages] : {std::pair(1, 14), {2, 8}, {4, 4}, {6, 4}}) {
        saveWorksheet(path("a.pdf"), {.recipe = {.size = {6, 9}}, .count = 7, .perPage = perPage});
        EXPECT_EQ(pagesOf("a.pdf"), pages);
    }
}

TEST_F(Worksheets, AreOnThePaperAskedFor)
{
    saveWorksheet(path("a4.pdf"), {.paper = Paper::A4});
    saveWorksheet(path("letter.pdf"), {.paper = Paper::Letter});
    EXPECT_THAT(bytesOf("a4.pdf").toStdString(), testing::HasSubstr("[0 0 595.000000 842.000000]"));
    EXPECT_THAT(bytesOf("letter.pdf").toStdString(),
                testing::HasSubstr("[0 0 612.000000 792.000000]"));
}

TEST_F(Worksheets, NeverRepeatAMazeAndNameTheSeedThatMakesIt)
{
    Worksheet sheet{.recipe = {.size = {2, 2}, .generator = "wilson", .seed = ~Seed{0}},
                    .count = 4};
    std::vector<Maze> mazes;
    for (const Puzzle& puzzle : choosePuzzles(sheet, ignoreProgress)) {
        const Maze maze = generate({.size = {2, 2}, .generator = "wilson", .seed = *puzzle.seed});
        EXPECT_EQ(*mazeOf(sheet, puzzle), maze);
        EXPECT_THAT(mazes, testing::Not(testing::Contains(maze)));
        mazes.push_back(maze);
    }
    EXPECT_EQ(mazes.size(), 4);

    sheet.count = 5;
    EXPECT_THAT(
        [&] { saveWorksheet(path("a.pdf"), sheet); },
        testing::ThrowsMessage<Error>(testing::HasSubstr("only 4 different mazes of 2 x 2")));
    EXPECT_TRUE(files().empty());
}

TEST_F(Worksheets, AnAnswerShowsTheRouteAndNoDeadEnd)
{
    const auto maze = std::make_shared<const Maze>(withDeadEnd());
    const Scene scene = routeScene(maze, solve(*maze, solverNamed("dfs")).route);
    EXPECT_EQ(scene.look({0, 0}), lookOf(Mark::Path));
    EXPECT_EQ(scene.look({0, 1}), lookOf(Mark::Path, Direction::West));
    EXPECT_EQ(scene.look({1, 1}), lookOf(Mark::Path, Direction::North));
    EXPECT_EQ(scene.mark({1, 0}), Mark::None);
}

TEST_F(Worksheets, AStacksTableHasARowForEachPushAndPop)
{
    EXPECT_THAT(
        tracingOf(withDeadEnd(), solverNamed("dfs"), compass).rows,
        ElementsAre(Row{"1", "push", "(0,0)", "(0,0)"}, Row{"2", "push", "(1,0)", "(0,0) (1,0)"},
                    Row{"3", "pop", "(1,0)", "(0,0)"}, Row{"4", "push", "(0,1)", "(0,0) (0,1)"},
                    Row{"5", "push", "(1,1)", "(0,0) (0,1) (1,1)"}));
}

TEST_F(Worksheets, AQueuesTableHasARowForEachDequeueInTheOrderGiven)
{
    const Tracing tracing = tracingOf(withDeadEnd(), solverNamed("bfs"), *parseOrder("ESWN"));
    EXPECT_THAT(tracing.rules, testing::HasSubstr("east, south, west and then north"));
    EXPECT_THAT(tracing.rows,
                ElementsAre(Row{"1", "–", "(0,0)", "(0,0)"},
                            Row{"2", "(0,0)", "(0,1) (1,0)", "(0,1) (1,0)"},
                            Row{"3", "(0,1)", "(1,1)", "(1,0) (1,1)"},
                            Row{"4", "(1,0)", "–", "(1,1)"}, Row{"5", "(1,1)", "–", "empty"}));
}

/// The way east is muddy, and both ways lead to the exit.
Maze withMuddyLoop()
{
    Maze maze({2, 2}, Fill::Open);
    maze.placeLabEndpoints();
    maze.setCost({0, 1}, mudCost);
    return maze;
}

TEST_F(Worksheets, DijkstrasTableHasKeysAndItsRuleForTies)
{
    const Tracing tracing = tracingOf(withMuddyLoop(), solverNamed("dijkstra"), compass);
    EXPECT_THAT(tracing.rules,
                testing::HasSubstr("A move costs 1, or 5 into a cell with ripples."));
    EXPECT_THAT(tracing.rules, testing::EndsWith("added first is taken first."));
    EXPECT_THAT(tracing.rows, ElementsAre(Row{"1", "–", "(0,0):0", "(0,0):0"},
                                          Row{"2", "(0,0):0", "(1,0):1 (0,1):5", "(1,0):1 (0,1):5"},
                                          Row{"3", "(1,0):1", "(1,1):2", "(1,1):2 (0,1):5"},
                                          Row{"4", "(1,1):2", "–", "(0,1):5"}));
}

TEST_F(Worksheets, AStarsTableShowsItsSumsAndTakesTheNewestOfATie)
{
    const Tracing tracing = tracingOf(withDeadEnd(), solverNamed("astar"), compass);
    EXPECT_THAT(tracing.rules, testing::EndsWith("added last is taken first."));
    EXPECT_THAT(tracing.rows,
                ElementsAre(Row{"1", "–", "(0,0):0+2=2", "(0,0):2"},
                            Row{"2", "(0,0):2", "(1,0):1+1=2 (0,1):1+1=2", "(0,1):2 (1,0):2"},
                            Row{"3", "(0,1):2", "(1,1):2+0=2", "(1,1):2 (1,0):2"},
                            Row{"4", "(1,1):2", "–", "(1,0):2"}));
}

TEST_F(Worksheets, AStarSkipsTheSecondEntryOfACell)
{
    Maze maze({2, 3}, Fill::Open);
    maze.placeLabEndpoints();
    maze.close({1, 2}, Direction::West);
    maze.close({1, 2}, Direction::North);
    maze.setCost({1, 1}, mudCost);
    EXPECT_EQ(tracingOf(maze, solverNamed("astar"), compass).rows.back(),
              (Row{"7", "(1,1):7", "skip", "empty"}));
}

Counts countsOf(const Worksheet& sheet, const Puzzle& puzzle)
{
    Replay replay(solvingPlan(mazeOf(sheet, puzzle), sheet.search()));
    replay.advanceToEnd();
    return replay.scene().counts();
}

TEST_F(Worksheets, ATracingMeetsADeadEndAndItsQueueHoldsThree)
{
    for (const Solver& solver : solvers()) {
        if (!solver.byHand) {
            continue;
        }
        Worksheet sheet{.exercise = Exercise::Tracing,
                        .recipe = {.size = usualTracingSize},
                        .count = 10,
                        .solver = &solver};
        sheet.recipe.size = sizeWithEnough(sheet);
        EXPECT_EQ(sheet.size().rows, solver.name == "dfs" ? 4 : 5);
        for (const Puzzle& puzzle : choosePuzzles(sheet, ignoreProgress)) {
            EXPECT_GE(countsOf(sheet, puzzle).deadEnds, 1) << solver.name;
            EXPECT_GE(countsOf(sheet, puzzle).peak, 3) << solver.name;
        }
    }
}

TEST_F(Worksheets, NoDeadEndsKeepsEverySeedAndMoreAreMet)
{
    Worksheet sheet{.exercise = Exercise::Tracing,
                    .recipe = {.size = {6, 6}, .seed = 40},
                    .count = 20,
                    .deadEnds = 0,
                    .solver = &solverNamed("bfs")};
    for (const Puzzle& puzzle : choosePuzzles(sheet, ignoreProgress)) {
        EXPECT_EQ(puzzle.seed, 39 + puzzle.number);
    }
    sheet.deadEnds = 4;
    for (const Puzzle& puzzle : choosePuzzles(sheet, ignoreProgress)) {
        EXPECT_GE(countsOf(sheet, puzzle).deadEnds, 4);
    }
}

TEST_F(Worksheets, ARecipeThatNeverBacktracksIsRefusedButAReadyMadeMazeIsNot)
{
    Worksheet sheet{.exercise = Exercise::Tracing, .recipe = {.size = {1, 6}}};
    EXPECT_THAT(errorOf([&] { choosePuzzles(sheet, ignoreProgress); }),
                testing::StartsWith(
                    "backtracker gave no maze of 1 x 6 in which dfs meets at least 1 dead end;"));
    sheet.maze = sharedMaze(sheet.recipe);
    EXPECT_EQ(choosePuzzles(sheet, ignoreProgress).size(), 1);
    sheet.deadEnds = 1;
    EXPECT_THAT(errorOf([&] { choosePuzzles(sheet, ignoreProgress); }),
                testing::StartsWith("this is not a maze in which dfs meets at least 1 dead end"));
}

TEST_F(Worksheets, AnswersMayHaveAFileOfTheirOwnAndAnExamHasNone)
{
    Worksheet sheet{.count = 5, .answersPerPage = 3, .answersPath = path("key.pdf")};
    saveWorksheet(path("a.pdf"), sheet);
    EXPECT_EQ(pagesOf("a.pdf"), 5);
    EXPECT_EQ(pagesOf("key.pdf"), 2);
    saveWorksheet(path("exam.pdf"), {.count = 3, .purpose = Purpose::Exam});
    EXPECT_EQ(pagesOf("exam.pdf"), 3);
}

TEST_F(Worksheets, NeitherFileChangesUnlessBothCanBeSaved)
{
    put("a.pdf", "old");
    EXPECT_THAT(
        errorOf([&] { saveWorksheet(path("a.pdf"), {.answersPath = path("none/key.pdf")}); }),
        testing::HasSubstr("there is no folder"));
    EXPECT_EQ(bytesOf("a.pdf"), "old");
    EXPECT_THAT(errorOf([&] { saveWorksheet(path("b.pdf"), {.answersPath = path("./b.pdf")}); }),
                testing::EndsWith("give the answers another name"));
    EXPECT_EQ(files(), QStringList{"a.pdf"});
}

TEST_F(Worksheets, AnExamLooksTheSameWhereverItsMazeCameFrom)
{
    const auto looksAlike = [](Exercise exercise, Purpose purpose) {
        Worksheet sheet{.exercise = exercise,
                        .recipe = {.size = {5, 5}, .generator = "prim", .seed = 77, .braid = 0.5},
                        .deadEnds = 0,
                        .purpose = purpose};
        const QImage generated = worksheetPreview(sheet, {300, 300});
        sheet.maze = sharedMaze(std::exchange(sheet.recipe, {}));
        return worksheetPreview(sheet, {300, 300}) == generated;
    };
    for (const Exercise exercise : {Exercise::Mazes, Exercise::Tracing}) {
        EXPECT_TRUE(looksAlike(exercise, Purpose::Exam));
        EXPECT_FALSE(looksAlike(exercise, Purpose::Study));
    }
}

std::vector<Size> sizesOf(Size first, Size last, int count)
{
    std::vector<Size> sizes;
    for (const Puzzle& puzzle : choosePuzzles(
             {.recipe = {.size = first}, .count = count, .growTo = last}, ignoreProgress)) {
        sizes.push_back(puzzle.size);
    }
    return sizes;
}

TEST_F(Worksheets, ABooksSizesGrowEvenly)
{
    EXPECT_THAT(sizesOf({8, 8}, {40, 20}, 3), ElementsAre(Size{8, 8}, Size{24, 14}, Size{40, 20}));
    EXPECT_THAT(sizesOf({5, 5}, {7, 5}, 6), ElementsAre(Size{5, 5}, Size{5, 5}, Size{6, 5},
                                                        Size{6, 5}, Size{7, 5}, Size{7, 5}));
    EXPECT_THAT(errorOf([] { checkWorksheet({.count = 2, .growTo = Size{30, 10}}); }),
                testing::StartsWith("mazes of 20 x 20 cannot grow to 30 x 10"));
}

TEST_F(Worksheets, ABooksMazesOfOneSizeGoFromEasyToHard)
{
    const Worksheet sheet{.recipe = {.size = {9, 9}}, .count = 24, .growTo = Size{10, 10}};
    const std::vector<Puzzle> puzzles = choosePuzzles(sheet, ignoreProgress);
    std::vector<std::pair<int, std::int64_t>> ranks;
    for (const Puzzle& puzzle : puzzles) {
        ranks.emplace_back(puzzle.size.rows, decisionsOf(*mazeOf(sheet, puzzle)).value());
        EXPECT_EQ(puzzle.number, std::ssize(ranks));
    }
    EXPECT_TRUE(std::ranges::is_sorted(ranks));
    EXPECT_LT(ranks[0].second, ranks[11].second);
    // A preview asks for just the first.
    EXPECT_EQ(choosePuzzles(sheet, ignoreProgress, 1).at(0).seed, puzzles[0].seed);
}

TEST_F(Worksheets, AUsualTracingFitsAPageAndALongOneGoesOn)
{
    Worksheet sheet{
        .exercise = Exercise::Tracing, .recipe = {.size = usualTracingSize}, .count = 12};
    saveWorksheet(path("a.pdf"), sheet);
    EXPECT_EQ(pagesOf("a.pdf"), 24);

    Maze corridor({8, 8}, Fill::Open);
    corridor.placeLabEndpoints();
    saveWorksheet(path("a.pdf"), {.exercise = Exercise::Tracing,
                                  .maze = std::make_shared<const Maze>(corridor),
                                  .solver = &solverNamed("bfs")});
    EXPECT_EQ(pagesOf("a.pdf"), 6); // 65 rows, empty and then filled.
}

} // namespace
} // namespace clew
