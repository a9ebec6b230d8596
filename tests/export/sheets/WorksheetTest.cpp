#include "algorithms/Solve.h"
#include "export/Folder.h"
#include "export/sheets/Contents.h"
#include "export/sheets/Puzzles.h"
#include "export/sheets/Tracing.h"
#include "maze/Error.h"
#include "support/Drawn.h"
#include "support/ErrorOf.h"

#include <QImage>

#include <utility>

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
    for (const auto& [name, box] : {std::pair("A4", "595.000000 842.000000"),
                                    {"letter", "612.000000 792.000000"},
                                    {"6x9in", "432.000000 648.000000"},
                                    {"11 in × 8,5 in", "792.000000 612.000000"},
                                    {"127X203.2mm", "360.000000 576.000000"}}) {
        saveWorksheet(path("a.pdf"), {.recipe = {.size = {3, 3}}, .paper = paperFrom(name)});
        EXPECT_EQ(bytesOf("a.pdf").count(QByteArray("/MediaBox [0 0 ") + box), 2) << name;
    }
    EXPECT_THAT(errorOf([] { paperFrom("6x9"); }), testing::HasSubstr("a unit, such as 6x9in"));
    EXPECT_THAT(errorOf([] { paperFrom("6x9mm"); }), testing::HasSubstr("from 2 to 200 inches"));
    EXPECT_THAT(errorOf([] { lengthFrom("-1in"); }), testing::HasSubstr("is not a length"));
    EXPECT_EQ(lengthFrom(".5in"), 36);
}

TEST_F(Worksheets, NeverRepeatAMazeAndNameTheSeedThatMakesIt)
{
    Worksheet sheet{.recipe = {.size = {2, 2}, .generator = "wilson", .seed = ~Seed{0}},
                    .count = 4};
    std::vector<Maze> mazes;
    for (const Puzzle& puzzle : choosePuzzles(sheet, ignoreProgress)) {
        const Maze maze =
            generate({.size = {2, 2}, .generator = "wilson", .seed = puzzle.recipe->seed});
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
        EXPECT_EQ(puzzle.recipe->seed, 39 + puzzle.number);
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
    for (const Recipe& recipe :
         contentsOf({.recipe = {.size = first}, .count = count, .growTo = last}).recipes) {
        sizes.push_back(recipe.size);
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

TEST_F(Worksheets, EachMazeOfAGrowingBookHasALongerRouteAndALevel)
{
    Worksheet mixed{
        .recipe = {.size = {6, 6}, .generator = "prim"}, .count = 10, .growTo = Size{14, 14}};
    mixed.grids = gridNames();
    for (const Worksheet& sheet :
         {Worksheet{.recipe = {.size = {6, 6}}, .count = 10, .growTo = Size{12, 12}},
          Worksheet{.recipe = {.size = {9, 9}}, .count = 10, .growTo = Size{9, 9}}, mixed}) {
        const std::vector<Puzzle> puzzles = choosePuzzles(sheet, ignoreProgress);
        std::int64_t before = 0;
        std::vector<int> levels;
        for (const Puzzle& puzzle : puzzles) {
            const std::int64_t moves = solve(*mazeOf(sheet, puzzle), solverNamed("bfs")).moves();
            EXPECT_GT(moves, std::exchange(before, moves)) << puzzle.number;
            levels.push_back(puzzle.level.value());
        }
        EXPECT_THAT(levels, ElementsAre(1, 1, 2, 2, 3, 3, 4, 4, 5, 5));
        // A preview asks for just the first.
        EXPECT_EQ(choosePuzzles(sheet, ignoreProgress, 1).at(0).recipe, puzzles[0].recipe);
    }
}

TEST_F(Worksheets, ABookThatCannotGetHarderSaysSo)
{
    // Every such maze has a route of 6 moves.
    EXPECT_THAT(
        saveWorksheet(path("a.pdf"), {.recipe = {.size = {4, 4}, .generator = "binary-tree"},
                                      .count = 3,
                                      .growTo = Size{4, 4}}),
        ElementsAre(testing::StartsWith("2 of the mazes are only as hard as the one before")));
}

TEST_F(Worksheets, ShapesAndGridsTakeTurnsAtAboutOneSize)
{
    std::vector<std::string> turns;
    for (const Recipe& recipe : contentsOf({.recipe = {.size = {30, 30}},
                                            .shapes = {Shape::named("heart"), Shape::named("star")},
                                            .grids = {"triangle", "hex", "round"},
                                            .count = 6})
                                    .recipes) {
        turns.push_back(recipe.grid + ' ' + recipe.shape.name());
        EXPECT_NEAR(static_cast<double>(recipe.layout().mask().cells()), 900, 90) << recipe.grid;
        EXPECT_NEAR(recipe.layout().extent().x / recipe.layout().extent().y, 1, 0.1) << recipe.grid;
    }
    EXPECT_THAT(turns, ElementsAre("triangle heart", "hex star", "round rectangle", "triangle star",
                                   "hex heart", "round rectangle"));
    EXPECT_EQ(errorOf([] { checkWorksheet({.shapes = {Shape(), Shape::named("star")}}); }),
              "with 1 maze, there is none left for the star; ask for more");
}

TEST_F(Worksheets, AShapeTooSmallToRecogniseIsMadeLarger)
{
    Worksheet sheet{.recipe = {.size = {5, 5}, .shape = Shape::named("star")}};
    const Contents contents = contentsOf(sheet);
    EXPECT_GE(contents.recipes.at(0).size.rows, 14);
    EXPECT_THAT(contents.notes,
                ElementsAre("a star of 5 x 5 is too small to recognise, so the smallest is " +
                            toString(contents.recipes[0].size)));
    sheet.recipe.size = {25, 25};
    EXPECT_THAT(contentsOf(sheet).recipes, ElementsAre(sheet.recipe));
}

TEST_F(Worksheets, AnExamsVersionsNeedTheSameStepsWithinATenth)
{
    int exams = 0;
    for (const char* solver : {"dfs", "bfs", "dijkstra", "astar", ""}) {
        const bool tracing = *solver != '\0';
        const Worksheet sheet{.exercise = tracing ? Exercise::Tracing : Exercise::Mazes,
                              .recipe = {.size = {5, 6}, .seed = 1},
                              .count = 4,
                              .purpose = Purpose::Exam,
                              .solver = tracing ? &solverNamed(solver) : nullptr};
        std::vector<std::int64_t> steps;
        for (const Puzzle& puzzle : choosePuzzles(sheet, ignoreProgress)) {
            const auto maze = mazeOf(sheet, puzzle);
            steps.push_back(tracing ? std::ssize(tracingOf(*maze, sheet.search(), compass).rows)
                                    : solve(*maze, solverNamed("bfs")).moves());
        }
        EXPECT_LE(10 * std::ranges::max(steps), 11 * std::ranges::min(steps)) << solver;
        exams += steps.size() == 4 ? 1 : 0;
    }
    EXPECT_EQ(exams, 5);
}

/// The first and the last column of the picture that are not blank.
std::pair<int, int> inkedColumnsOf(const QImage& page)
{
    std::pair ends(page.width(), 0);
    for (int y = 0; y < page.height(); ++y) {
        for (int x = 0; x < page.width(); ++x) {
            if (qGray(page.pixel(x, y)) < 160) {
                ends = {std::min(ends.first, x), std::max(ends.second, x)};
            }
        }
    }
    return ends;
}

TEST_F(Worksheets, TheGutterIsOnTheLeftOfOddPagesAndTheRightOfEvenOnes)
{
    Worksheet sheet{.paper = paperFrom("6x9in"), .gutter = lengthFrom("1in")};
    // A point is a pixel here, and the margin is 32 of them.
    const auto [left, right] = inkedColumnsOf(worksheetPreview(sheet, {432, 648}));
    EXPECT_NEAR(left, 32 + 72, 3);
    EXPECT_NEAR(right, 432 - 32, 3);
    sheet.titlePage = OnPaper::Yes;
    const auto second = inkedColumnsOf(worksheetPreview(sheet, {864, 648}).copy(440, 0, 424, 648));
    EXPECT_NEAR(second.first + 8, 32, 3);
    EXPECT_NEAR(second.second + 8, 432 - 32 - 72, 3);
    saveWorksheet(path("a.pdf"), sheet);
    EXPECT_EQ(pagesOf("a.pdf"), 3);
}

TEST_F(Worksheets, WithoutSeedsAPageDoesNotShowWhereItsMazeCameFrom)
{
    Worksheet sheet{.recipe = {.size = {5, 5}, .seed = 77}, .seeds = OnPaper::No};
    const QImage generated = worksheetPreview(sheet, {300, 300});
    sheet.maze = sharedMaze(std::exchange(sheet.recipe, {}));
    EXPECT_EQ(worksheetPreview(sheet, {300, 300}), generated);
    saveWorksheet(path("a.pdf"), sheet);
    EXPECT_EQ(pagesOf("a.pdf"), 2);
}

TEST_F(Worksheets, ABlankRowHasRoomToWriteItsStackByHand)
{
    // Nine cells fit one line of handwriting, and a page has room for 26 such lines.
    const auto pagesFor = [&](Size size) {
        Maze maze(size, Fill::Open);
        maze.placeLabEndpoints();
        saveWorksheet(path("a.pdf"), {.exercise = Exercise::Tracing,
                                      .maze = std::make_shared<const Maze>(maze),
                                      .answersPath = path("key.pdf")});
        return std::pair(pagesOf("a.pdf"), pagesOf("key.pdf"));
    };
    // The stack grows to 15 cells, in 9 + 6 * 2 lines, and to 21, in 9 + 9 * 2 + 3 * 3.
    EXPECT_THAT(pagesFor({3, 5}), testing::Pair(1, 1));
    EXPECT_THAT(pagesFor({3, 7}), testing::Pair(2, 1));
}

TEST_F(Worksheets, ALongTracingGoesOn)
{
    Maze open({8, 8}, Fill::Open);
    open.placeLabEndpoints();
    saveWorksheet(path("a.pdf"), {.exercise = Exercise::Tracing,
                                  .maze = std::make_shared<const Maze>(open),
                                  .answersPath = path("key.pdf"),
                                  .solver = &solverNamed("bfs")});
    EXPECT_EQ(pagesOf("a.pdf"), 4); // 65 rows
    EXPECT_EQ(pagesOf("key.pdf"), 3);
}

} // namespace
} // namespace clew
