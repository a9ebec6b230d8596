// A PNG or an SVG carries its maze, for as long as nobody edits it.

#include "algorithms/Catalogue.h"
#include "algorithms/Solve.h"
#include "export/Folder.h"
#include "export/Picture.h"
#include "formats/Read.h"
#include "maze/Random.h"
#include "support/ErrorOf.h"

#include <QImage>
#include <QPainter>

namespace clew {
namespace {

using ReadBack = InFolder;
using testing::ElementsAre;
using testing::HasSubstr;

Cell someFloor(Random& random, const Maze& maze)
{
    for (;;) {
        const Cell cell{static_cast<int>(random.below(maze.rows())),
                        static_cast<int>(random.below(maze.cols()))};
        if (!maze.isSolid(cell)) {
            return cell;
        }
    }
}

Maze mazeToPicture(Random& random, int round)
{
    const bool shaped = round % 3 == 0;
    const auto side = [&] { return static_cast<int>(random.below(9)) + (shaped ? 11 : 1); };
    Recipe recipe{.size = {side(), side()},
                  .seed = random.below(1000),
                  .braid = 0.3 * random.below(2),
                  .mud = 0.2 * random.below(2)};
    if (shaped) {
        recipe.shape = Shape::named(shapeNames()[round / 3 % shapeNames().size()]);
    }
    Maze maze = generate(recipe);
    if (random.below(3) > 0) {
        maze.moveStart(someFloor(random, maze));
        maze.moveGoals({someFloor(random, maze), someFloor(random, maze)});
        maze.setCost(someFloor(random, maze), 1 + static_cast<int>(random.below(9)));
    }
    return maze;
}

TEST_F(ReadBack, EveryPngAndSvgIsTheSameMaze)
{
    Random random(13);
    for (int round = 0; round < 150; ++round) {
        const auto maze = std::make_shared<const Maze>(mazeToPicture(random, round));
        const Subject searched{maze->size(), solvingPlan(maze, solverNamed("dijkstra")),
                               random.below(2) == 0 ? std::optional<Step>(9) : std::nullopt};
        const std::array sizes = {0.5, 1.0, 2.0, 3.0, 7.0, 12.0, 25.0};
        savePicture(path("a"), random.below(2) == 0 ? bareMaze(maze) : searched,
                    {.format = round % 2 == 0 ? PictureFormat::Png : PictureFormat::Svg,
                     .cellSize = sizes[random.below(sizes.size())],
                     .wallShare = round % 5 == 0 ? std::optional(0.5) : std::nullopt,
                     .colouring = static_cast<Colouring>(random.below(2)),
                     .title = round % 7 == 0 ? "<clew:seal> é" : ""});
        const MazeFile file = readMazeFile(path("a"));
        ASSERT_EQ(file.maze, *maze) << round;
        ASSERT_EQ(file.startRule, EndpointRule::Stated);
    }
}

TEST_F(ReadBack, SoIsOneInManyPartsOrWiderThanAnyOtherPictureMayBe)
{
    const auto maze = sharedMaze({.size = {3, 25'000}, .mud = 0.1});
    for (const PictureFormat format : {PictureFormat::Png, PictureFormat::Svg}) {
        savePicture(path("a"), bareMaze(maze), {.format = format, .cellSize = 3});
        EXPECT_EQ(readMazeFile(path("a")).maze, *maze);
    }
}

TEST_F(ReadBack, AnEditedPngIsReadAsItNowLooks)
{
    Maze maze = generate({.size = {5, 5}, .seed = 1});
    savePicture(path("old.png"), bareMaze(std::make_shared<const Maze>(maze)), {});
    maze.toggleWall(maze.grid().indexOf({2, 2}), Direction::East);
    savePicture(path("new.png"), bareMaze(std::make_shared<const Maze>(maze)), {});
    // An editor that keeps every chunk but the pixels.
    const QByteArray before = bytesOf("old.png");
    const QByteArray after = bytesOf("new.png");
    const qsizetype pixels = after.indexOf("IDAT") - 4;
    put("a.png", before.left(before.indexOf("IDAT") - 4) +
                     after.mid(pixels, after.lastIndexOf("clSl") - 4 - pixels) +
                     before.mid(before.lastIndexOf("clSl") - 4));
    const MazeFile file = readMazeFile(path("a.png"));
    EXPECT_EQ(file.maze, maze);
    EXPECT_THAT(file.notes, ElementsAre(HasSubstr("edited after Clew saved it")));
}

TEST_F(ReadBack, AnSvgMayChangeItsLineEndsButNotItsLines)
{
    Maze maze = generate({.size = {5, 5}, .generator = "binary-tree", .seed = 1});
    maze.open({0, 2}, Direction::East);
    maze.setCost({3, 3}, 7);
    savePicture(path("a.svg"), bareMaze(std::make_shared<const Maze>(maze)),
                {.format = PictureFormat::Svg, .cellSize = 20});
    const QByteArray svg = bytesOf("a.svg");
    put("a.svg", "\xEF\xBB\xBF" + QByteArray(svg).replace("\n", "\r\n  "));
    EXPECT_EQ(readMazeFile(path("a.svg")).maze, maze);

    const QByteArray wall = "<path stroke='#22272e' stroke-width='2' d='M71 11V31'/>";
    for (const qsizetype place : {svg.lastIndexOf("<metadata"), svg.lastIndexOf("</svg>")}) {
        put("a.svg", QByteArray(svg).insert(place, wall));
        const MazeFile file = readMazeFile(path("a.svg"));
        EXPECT_FALSE(file.maze.isOpen({0, 2}, Direction::East));
        EXPECT_THAT(file.notes, ElementsAre(HasSubstr("edited after Clew saved it")));
    }
}

TEST_F(ReadBack, AShapeThatLostWhatItCarriedIsRefused)
{
    for (const char* name : {"ring", "diamond", "heart"}) {
        const auto maze = sharedMaze({.size = {15, 15}, .seed = 1, .shape = Shape::named(name)});
        ASSERT_TRUE(pictureImage(bareMaze(maze), {}, {400, 400}).save(qtPath("a.png")));
        EXPECT_THAT(errorOf([&] { readMazeFile(path("a.png")); }), HasSubstr("shows no maze"))
            << name;
    }
}

} // namespace
} // namespace clew
