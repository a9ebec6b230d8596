#include "render/Render.h"

#include "algorithms/Generate.h"
#include "algorithms/Solve.h"
#include "support/Drawn.h"

#include <QImage>
#include <QPainter>

#include <gtest/gtest.h>

namespace clew {
namespace {

constexpr QRgb untouched = 0xFF123456;

std::shared_ptr<const Maze> shared(Maze maze)
{
    return std::make_shared<const Maze>(std::move(maze));
}

Replay played(const RunPlan& plan, Step step = std::numeric_limits<Step>::max())
{
    Replay replay(plan);
    replay.advanceTo(step);
    return replay;
}

/// In tiles of this size, each on the same image.
QImage painted(const Scene& scene, const Viewport& view, const PaintOptions& options = {},
               QSize tile = {10'000, 10'000})
{
    QImage image(view.bounds(scene.maze().size()).size(), QImage::Format_RGB32);
    image.fill(untouched);
    QPainter painter(&image);
    for (int y = 0; y < image.height(); y += tile.height()) {
        for (int x = 0; x < image.width(); x += tile.width()) {
            paintScene(painter, scene, view, {{x, y}, tile}, options);
        }
    }
    return image;
}

/// Near a corner of the floor, where no symbol lies.
QColor fillAt(const QImage& image, const Viewport& view, Cell cell)
{
    return image.pixelColor(view.floorOf(cell).topRight().toPoint() - QPoint(1, 0));
}

/// Inside the rim that mud keeps.
QColor middleFillAt(const QImage& image, const Viewport& view, Cell cell)
{
    const QRectF floor = view.floorOf(cell);
    return image.pixelColor((floor.center() + QPointF(0.25, 0.2) * floor.width()).toPoint());
}

std::string hueOf(const QColor& colour)
{
    if (colour.hsvSaturation() < 20) {
        return colour.value() == 255 ? "white" : colour.value() > 150 ? "grey" : "dark";
    }
    const int hue = colour.hsvHue();
    return hue < 15 || hue > 345    ? "red"
           : hue > 100 && hue < 150 ? "green"
           : hue > 200 && hue < 230 ? "blue"
                                    : "other";
}

Maze forked()
{
    return drawn(R"(
        |---|---|---|
                    |
        |   |   |   |
        |   |   |
        |---|---|---|)");
}

TEST(Render, DepthFirstHasTheLabsColoursAtEverySize)
{
    const Replay replay = played(solvingPlan(shared(forked()), solverNamed("dfs")), 4);
    for (const double size : {2, 3, 7, 8, 20, 80}) {
        SCOPED_TRACE(size);
        const Viewport view(size);
        const QImage image =
            painted(replay.scene(), view,
                    {.medium = size < smallestShape ? Medium::Pixels : Medium::Screen});
        EXPECT_EQ(hueOf(fillAt(image, view, {0, 0})), "green");
        EXPECT_EQ(hueOf(fillAt(image, view, {0, 1})), "green");
        EXPECT_EQ(hueOf(fillAt(image, view, {1, 0})), "grey");
        EXPECT_EQ(hueOf(fillAt(image, view, {1, 1})), "white");
        EXPECT_EQ(hueOf(fillAt(image, view, {1, 2})), "red");
    }
}

TEST(Render, QueuedCellsAreBlueEvenInMudAndTheExitStaysRed)
{
    Maze maze = forked();
    maze.setCost({0, 1}, mudCost);
    const RunPlan plan = solvingPlan(shared(maze), solverNamed("bfs"));
    const Viewport view(30);
    const QImage queued = painted(played(plan, 4).scene(), view);
    EXPECT_EQ(hueOf(fillAt(queued, view, {0, 0})), "grey");
    EXPECT_EQ(hueOf(fillAt(queued, view, {1, 0})), "blue");
    EXPECT_EQ(middleFillAt(queued, view, {0, 1}), fillAt(queued, view, {1, 0}));
    EXPECT_EQ(fillAt(queued, view, {0, 1}).rgb(), Colours::of().mudFill());
    EXPECT_EQ(hueOf(fillAt(painted(played(plan).scene(), view), view, {1, 2})), "red");
}

TEST(Render, MudAndTheFrontierShowThroughAnOverlay)
{
    Maze maze = forked();
    maze.setCost({0, 2}, mudCost);
    const CellNumbers costs = costsFrom(maze, maze.start());
    const Viewport view(60);
    const QImage image = painted(played(solvingPlan(shared(maze), solverNamed("bfs")), 4).scene(),
                                 view, {.overlay = {Overlay::Kind::Heat, costs, 7}});
    EXPECT_EQ(hueOf(fillAt(image, view, {1, 0})), "blue");
    EXPECT_EQ(fillAt(image, view, {0, 2}).rgb(), Colours::of().mudFill());
    EXPECT_NE(middleFillAt(image, view, {0, 2}).rgb(), Colours::of().mudFill());
    const QImage bare =
        painted(Scene(shared(maze)), view, {.overlay = {Overlay::Kind::Heat, costs, 7}});
    EXPECT_EQ(fillAt(image, view, {0, 0}), fillAt(bare, view, {0, 0}));
    EXPECT_GT(fillAt(image, view, {1, 1}).lightness(), fillAt(bare, view, {1, 1}).lightness());
}

TEST(Render, TheOutsideOfAShapeIsPaperAtEverySize)
{
    const Recipe recipe{.size = {64, 64}, .seed = 1, .shape = Shape::named("ring")};
    for (const RunPlan& plan :
         {carvingPlan(recipe), solvingPlan(shared(generate(recipe)), solverNamed("bfs"))}) {
        const Replay replay = played(plan, 900);
        for (const double size : {0.5, 1.0, 2.0, 5.0, 12.0}) {
            const QImage image = painted(replay.scene(), Viewport(size));
            const int reach = static_cast<int>(6 * size);
            for (const QPoint corner : {QPoint(0, 0), image.rect().center(),
                                        image.rect().bottomRight() - QPoint(reach, reach)}) {
                for (int place = 0; place < reach * reach; ++place) {
                    ASSERT_EQ(image.pixel(corner + QPoint(place % reach, place / reach)),
                              Colours::of().paper())
                        << size;
                }
            }
        }
    }
}

TEST(Render, AShapeIsWalledButForItsEntranceAndExit)
{
    Mask mask({4, 4});
    mask.add({1, 1, 3});
    mask.add({2, 1, 3});
    const Scene scene(shared(generate({.size = {4, 4}, .shape = Shape::ofCells(mask)})));
    for (const double size : {5.0, 20.0}) {
        const Viewport view(size);
        const QImage image = painted(scene, view);
        const auto hasWestWall = [&](Cell cell) {
            const QRectF floor = view.floorOf(cell);
            return image.pixel(QPointF(floor.left() - 1, floor.center().y()).toPoint()) ==
                   Colours::of().wall;
        };
        EXPECT_FALSE(hasWestWall({1, 1}));
        EXPECT_TRUE(hasWestWall({2, 1}));
        EXPECT_TRUE(hasWestWall({1, 3}));
        EXPECT_FALSE(hasWestWall({2, 3}));
    }
}

TEST(Render, EveryWallIsThereAndEquallyThick)
{
    const auto maze = shared(generate({.size = {7, 9}, .seed = 3, .braid = 0.4}));
    for (const double size : {2.0, 3.75, 7.0, 8.0, 12.5, 25.0, 37.5, 80.0}) {
        const Viewport view(size);
        const QImage image = painted(Scene(maze), view);
        // The dark pixels from a quarter of a cell before the wall to a quarter after it.
        const auto thickness = [&](Cell cell, QPoint across) {
            const QPoint along(across.y(), across.x());
            const int reach = static_cast<int>(view.cellSize() / 8);
            const QPoint first = view.floorOf(cell).topLeft().toPoint() +
                                 along * static_cast<int>(view.floorOf(cell).width() / 2);
            int dark = 0;
            for (int offset = -view.wall() - reach; offset < reach; ++offset) {
                const QPoint pixel = first + across * offset;
                dark += image.valid(pixel) && image.pixel(pixel) == Colours::of().wall ? 1 : 0;
            }
            return dark;
        };
        for (int row = 0; row < maze->rows(); ++row) {
            for (int col = 0; col < maze->cols(); ++col) {
                for (const Direction side : compass) {
                    const Cell cell{row, col};
                    const bool own = side == Direction::North || side == Direction::West;
                    const bool level = side == Direction::North || side == Direction::South;
                    ASSERT_EQ(thickness(own ? cell : neighbour(cell, side),
                                        level ? QPoint(0, 1) : QPoint(1, 0)),
                              maze->isOpen(cell, side) ? 0 : view.wall())
                        << size << " px, " << nameOf(side) << " of " << toString(cell);
                }
            }
        }
    }
}

TEST(Render, InAFileAnExitThatIsNotYetReachedStandsClearOfItsWalls)
{
    for (const double size : {8, 12, 40}) {
        const Viewport view(size);
        const QImage image = painted(Scene(shared(forked())), view);
        EXPECT_EQ(hueOf(fillAt(image, view, {1, 2})), "white");
        EXPECT_EQ(hueOf(image.pixelColor(view.floorOf({1, 2}).center().toPoint())), "red");
    }
}

TEST(Render, AFillReachesThroughAGapInTheOuterWall)
{
    const Viewport view(80);
    const QImage image =
        painted(played(solvingPlan(shared(forked()), solverNamed("dfs"))).scene(), view);
    EXPECT_EQ(hueOf(image.pixelColor(0, 40)), "green");
    EXPECT_EQ(hueOf(image.pixelColor(image.width() - 1, 120)), "red");
}

TEST(Render, ADoorwayInASolidBorderIsOpen)
{
    Maze maze({3, 3}, Fill::Open);
    maze.setGround({0, 0}, Ground::Solid);
    maze.setGround({2, 0}, Ground::Solid);
    for (const int size : {4, 20}) {
        const QImage image = painted(Scene(shared(maze)), Viewport(size));
        EXPECT_EQ(hueOf(image.pixelColor(0, size * 3 / 2)), "white");
        EXPECT_EQ(image.pixel(image.width() - 1, size * 3 / 2), Colours::of().wall);
    }
}

TEST(Render, ThePathNeverVanishesBelowAPixel)
{
    const auto maze =
        shared(generate({.size = {301, 517}, .generator = "prim", .seed = 5, .mud = 0.2}));
    const Replay replay = played(solvingPlan(maze, solverNamed("bfs")));
    const auto route = solve(*maze, solverNamed("bfs")).route;
    const CellNumbers distances = distancesFrom(*maze, maze->start());
    for (const Overlay overlay : {Overlay{}, Overlay{Overlay::Kind::Heat, distances, 2000}}) {
        for (const double size : {0.02, 0.11, 0.25, 0.49, 0.9, 1.0, 1.7}) {
            const QImage image = painted(replay.scene(), Viewport(size), {.overlay = overlay});
            Cell cell = maze->start();
            for (const Direction side : route) {
                // A patch is up to two pixels wide, so its pixel may be the cell's neighbour.
                const QPoint pixel(static_cast<int>(cell.col * size),
                                   static_cast<int>(cell.row * size));
                bool found = false;
                for (int place = 0; place < 9; ++place) {
                    const QPoint beside = pixel + QPoint(place % 3 - 1, place / 3 - 1);
                    found = found ||
                            (image.valid(beside) && hueOf(image.pixelColor(beside)) == "green");
                }
                ASSERT_TRUE(found) << toString(cell) << " at " << size;
                cell = neighbour(cell, side);
            }
        }
    }
}

TEST(Render, MudShowsFromAfar)
{
    const Viewport view(0.2);
    EXPECT_NE(painted(Scene(shared(generate({.size = {60, 60}, .seed = 1, .mud = 0.5}))), view),
              painted(Scene(shared(generate({.size = {60, 60}, .seed = 1}))), view));
}

TEST(Render, APictureInStripsEqualsOnePaintedWhole)
{
    Maze maze = generate({.size = {13, 17}, .seed = 2, .braid = 0.5, .mud = 0.2});
    maze.setGround({4, 4}, Ground::Solid);
    maze.setGoals({{12, 16}, {9, 2}});
    maze.setCost({6, 6}, 3);
    const CellNumbers distances = distancesFrom(maze, maze.start());
    for (const RunPlan& plan : {solvingPlan(shared(maze), solverNamed("dfs")),
                                solvingPlan(shared(maze), solverNamed("bidirectional")),
                                carvingPlan({.size = maze.size(), .generator = "wilson"})}) {
        const Replay replay = played(plan, countSteps(plan) * 2 / 3);
        for (const double size : {0.3, 1.0, 1.6, 2.0, 5.0, 8.0, 17.0, 39.0}) {
            for (const PaintOptions& options :
                 {PaintOptions{.current = Cell{5, 7}},
                  PaintOptions{.medium = Medium::Screen,
                               .overlay = {Overlay::Kind::Heat, distances, 30}}}) {
                const QImage whole = painted(replay.scene(), Viewport(size), options);
                const int step = 1 + static_cast<int>(size * 1.3);
                EXPECT_EQ(painted(replay.scene(), Viewport(size), options, {10'000, step}), whole)
                    << plan.narration.title << size;
                EXPECT_EQ(painted(replay.scene(), Viewport(size), options, {2 * step, 3 * step}),
                          whole)
                    << plan.narration.title << size;
            }
        }
    }
}

TEST(Render, LeavesAloneWhatLiesOutsideTheArea)
{
    const Replay replay =
        played(solvingPlan(shared(generate({.size = {9, 9}})), solverNamed("dfs")));
    for (const double size : {4, 20}) {
        QImage image(60, 60, QImage::Format_RGB32);
        image.fill(untouched);
        QPainter painter(&image);
        const QRect area(3, 5, 24, 21);
        paintScene(painter, replay.scene(), Viewport(size), area);
        for (int place = 0; place < 60 * 60; ++place) {
            const QPoint pixel(place % 60, place / 60);
            ASSERT_EQ(image.pixel(pixel) != untouched, area.contains(pixel));
        }
    }
}

TEST(Render, BlackAndWhiteHasNoColourAndStillTellsTheMarksApart)
{
    const Replay replay = played(solvingPlan(shared(forked()), solverNamed("dfs")), 4);
    for (const double size : {4, 10, 40}) {
        const Viewport view(size);
        const QImage image = painted(replay.scene(), view, {.colouring = Colouring::BlackAndWhite});
        const auto floor = [&](Cell cell) { return image.copy(view.floorOf(cell).toRect()); };
        EXPECT_TRUE(image.allGray());
        EXPECT_NE(floor({0, 1}), floor({1, 0}));
        EXPECT_NE(floor({0, 1}), floor({1, 1}));
        EXPECT_NE(floor({1, 0}), floor({1, 1}));
    }
}

TEST(Render, InBlackAndWhiteTheRouteIsARowOfDots)
{
    Maze corridor({1, 5}, Fill::Open);
    corridor.placeLabEndpoints();
    const Replay replay = played(solvingPlan(shared(corridor), solverNamed("dfs")), 9);
    const Viewport view(40);
    const QImage image = painted(replay.scene(), view, {.colouring = Colouring::BlackAndWhite});
    const QPoint middle = view.floorOf({0, 1}).center().toPoint();
    for (const int along : {0, 20, 40}) {
        EXPECT_LT(qGray(image.pixel(middle + QPoint(along, 0))), 40);
        EXPECT_GT(qGray(image.pixel(middle + QPoint(along + 10, 0))), 200);
    }
}

TEST(Render, AVastViewShowsItsFarCornerAsASmallOneDoes)
{
    Maze vast({2, 60'000}, Fill::Open);
    vast.placeLabEndpoints();
    Maze small({2, 9}, Fill::Open);
    small.placeLabEndpoints();
    const auto corner = [](Maze maze) {
        QImage image(200, 163, QImage::Format_RGB32);
        image.fill(untouched);
        QPainter painter(&image);
        const Viewport view(80, {190 - maze.cols() * 80, 0});
        paintScene(painter, Scene(shared(std::move(maze))), view, image.rect());
        return image;
    };
    EXPECT_EQ(corner(vast), corner(small));
}

} // namespace
} // namespace clew
