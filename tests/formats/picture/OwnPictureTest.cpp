// Clew reads its own pictures from their pixels alone, as after a screenshot or a paste.

#include "algorithms/Catalogue.h"
#include "algorithms/Generate.h"
#include "algorithms/Solve.h"
#include "export/Picture.h"
#include "formats/Samples.h"

#include <QBuffer>
#include <QImage>

#include <numeric>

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

/// Changes a picture as chat programs, slides and web pages do.
std::string degraded(QImage image, Random& random)
{
    const int width = image.width() * (50 + static_cast<int>(random.below(130))) / 100;
    image = image.scaledToWidth(width, random.below(3) == 0 ? Qt::FastTransformation
                                                            : Qt::SmoothTransformation);
    if (random.below(3) == 0) { // Scaling down and up again blurs it.
        image = image
                    .scaledToWidth(width * (50 + static_cast<int>(random.below(40))) / 100,
                                   Qt::SmoothTransformation)
                    .scaledToWidth(width, Qt::SmoothTransformation);
    }
    QBuffer buffer;
    image.save(&buffer, random.below(2) == 0 ? "BMP" : "JPEG",
               30 + static_cast<int>(random.below(65)));
    return buffer.data().toStdString();
}

TEST(OwnPicture, RescaledBlurredOrRecompressedIsNeverMisread)
{
    constexpr int rounds = 200;
    int read = 0;
    std::vector<int> seeds(rounds);
    std::iota(seeds.begin(), seeds.end(), 0);
    seeds.insert(seeds.end(), {735, 885}); // Blur hides a lost wall; the floor looks like walls.
    for (const int round : seeds) {
        Random random(round);
        const auto side = [&] {
            return 1 + static_cast<int>(random.below(round % 10 == 0 ? 40 : 14));
        };
        const auto maze = std::make_shared<const Maze>(generate(
            {.size = {side(), side()},
             .generator = std::string(generators()[random.below(generators().size())].name),
             .seed = random.below(1000),
             .braid = round % 4 == 0 ? 0.5 : 0}));
        const Subject solved{maze->size(),
                             solvingPlan(maze, solverNamed(random.below(2) == 0 ? "dfs" : "bfs"))};
        const std::string picture =
            degraded(pictureImage(random.below(2) == 0 ? bareMaze(maze) : solved,
                                  {.cellSize = 6 + random.below(25),
                                   .colouring = random.below(4) == 0 ? Colouring::BlackAndWhite
                                                                     : Colouring::Colour},
                                  {10'000, 10'000}),
                     random);
        const std::string answer = answerTo(picture);
        if (!answer.starts_with("asks") && !answer.starts_with("maze.txt:")) {
            const Maze found = readMaze(picture, "picture").maze;
            EXPECT_EQ(answer, answerTo(written(*maze, "clew"))) << round;
            EXPECT_EQ(written(found, "num"), written(*maze, "num")) << round;
            ++read;
        }
    }
    EXPECT_GE(read, 95); // About half are read. Many of the rest have really lost walls.
}

} // namespace
} // namespace clew
