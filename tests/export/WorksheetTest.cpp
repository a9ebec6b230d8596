#include "algorithms/Solve.h"
#include "export/Folder.h"
#include "export/Puzzles.h"
#include "export/Tracing.h"
#include "maze/Error.h"
#include "support/Drawn.h"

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
