// Clew reads its own pictures from their pixels alone, as after a screenshot or a paste.

#include "algorithms/Catalogue.h"
#include "algorithms/Solve.h"
#include "export/Picture.h"
#include "formats/Samples.h"

#include <QBuffer>
#include <QImage>

namespace clew {
namespace {

enum class Shown { Bare, Solved };

MazeFile readBack(const Maze& maze, Shown shown, const PictureOptions& options)
{
    const auto shared = std::make_shared<const Maze>(maze);
    const Subject subject = shown == Shown::Bare
                                ? bareMaze(shared)
                                : Subject{maze.size(), solvingPlan(shared, solverNamed("bfs"))};
    QBuffer buffer;
    pictureImage(subject, options, {10'000, 10'000}).save(&buffer, "BMP");
    return readMaze(buffer.data().toStdString(), "picture");
}

void expectEveryPictureToShow(const Maze& maze, const Maze& expected,
                              std::initializer_list<double> cellSizes)
{
    for (const double cellSize : cellSizes) {
        for (const Shown shown : {Shown::Bare, Shown::Solved}) {
            for (const Colouring colouring : {Colouring::Colour, Colouring::BlackAndWhite}) {
                EXPECT_EQ(
                    readBack(maze, shown, {.cellSize = cellSize, .colouring = colouring}).maze,
                    expected)
                    << cellSize << " pixels a cell";
            }
        }
    }
}

TEST(OwnPicture, OfAnyShapeIsTheSameMaze)
{
    Random random(2);
    for (const Size size :
         {Size{1, 1}, {1, 2}, {2, 1}, {1, 9}, {7, 1}, {2, 2}, {2, 3}, {4, 4}, {6, 9}}) {
        const Maze maze = perfectMaze(random, size);
        expectEveryPictureToShow(maze, maze, {3, 4, 7, 8, 11, 20, 40});
    }
}

TEST(OwnPicture, OfALargeSearchIsTheSameMaze)
{
    Random random(2);
    const Maze maze = perfectMaze(random, {100, 150});
    EXPECT_EQ(readBack(maze, Shown::Solved, {.cellSize = 8}).maze, maze);
}

TEST(OwnPicture, OfBlocksOrAtTwoPixelsACellIsABlockGrid)
{
    Random random(2);
    const Maze maze = perfectMaze(random, {5, 3});
    const Maze blocks = readMaze(written(maze, "blocks"), "blocks").maze;
    Maze spotted = blocks;
    spotted.moveEndpoints(Cell{1, 1}, {{9, 5}});
    for (const Shown shown : {Shown::Bare, Shown::Solved}) {
        EXPECT_EQ(readBack(maze, shown, {.cellSize = 2}).maze, spotted);
        EXPECT_EQ(
            readBack(maze, shown, {.cellSize = 2, .colouring = Colouring::BlackAndWhite}).maze,
            blocks);
    }
    expectEveryPictureToShow(blocks, blocks, {3, 6, 8, 21, 40});
}

TEST(OwnPicture, MayHaveSolidCellsAmongThinWalls)
{
    Random random(2);
    Maze maze = perfectMaze(random, {6, 6});
    maze.setGround({2, 3}, Ground::Solid);
    maze.setGround({5, 0}, Ground::Solid);
    expectEveryPictureToShow(maze, maze, {4, 8, 40});
}

TEST(OwnPicture, ShowsItsMovedEndpointsAndItsMud)
{
    Random random(2);
    Maze maze = perfectMaze(random, {9, 9});
    maze.moveStart({2, 3});
    maze.moveGoals({{7, 1}});
    for (int col = 0; col < 9; ++col) {
        maze.setCost({5, col}, mudCost);
    }
    for (const Shown shown : {Shown::Bare, Shown::Solved}) {
        EXPECT_EQ(readBack(maze, shown, {}).maze, maze);
    }
}

TEST(OwnPicture, RescaledWithAPaleOuterWallIsNotReadInPart)
{
    Random random(3);
    for (int round = 0; round < 30; ++round) {
        const Size size{3 + round % 2, 3 + round % 3};
        const Maze maze = perfectMaze(random, size);
        // In these, an inner wall or the route is bolder than the outer wall.
        if (round != 18 && round != 23 && round != 29) {
            continue;
        }
        const Subject subject{size,
                              solvingPlan(std::make_shared<const Maze>(maze), solverNamed("dfs")),
                              std::optional<Step>(3 + round % 7)};
        const QImage image = pictureImage(subject, {.cellSize = 14}, {10'000, 10'000});
        QBuffer buffer;
        image.scaledToWidth(image.width() * 137 / 100, Qt::SmoothTransformation)
            .save(&buffer, "BMP");
        EXPECT_THAT(answerTo(buffer.data().toStdString()),
                    testing::AnyOf(testing::Eq(answerTo(written(maze, "clew"))),
                                   testing::Not(testing::HasSubstr(" from ("))))
            << round;
    }
}

} // namespace
} // namespace clew
