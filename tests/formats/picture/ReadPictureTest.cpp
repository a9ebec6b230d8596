#include "formats/picture/Bitmap.h"
#include "formats/picture/Painted.h"

#include <QPainterPath>

namespace clew {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

void paintRoute(QPainter& painter, const QColor& colour, double width)
{
    // Any passages will do: a line joins the middles of the cells in the top rows.
    const Maze maze = picturedMaze();
    painter.setPen(QPen(colour, width));
    for (int row = 0; row < 2; ++row) {
        for (int col = 0; col < maze.cols(); ++col) {
            for (const Direction side : maze.passages(Cell{row, col})) {
                const Cell next = neighbour({row, col}, side);
                painter.drawLine(QLineF(col + 0.5, row + 0.5, next.col + 0.5, next.row + 0.5));
            }
        }
    }
}

class MazePictured : public testing::TestWithParam<Styling> {};

TEST_P(MazePictured, ReadsAsTheSameMaze)
{
    const MazeFile file =
        readMaze(saved(painted(picturedMaze(), GetParam()), GetParam().file), "picture");
    EXPECT_EQ(file.format->name, "picture");
    EXPECT_EQ(file.maze, picturedMaze());
}

const Styling looks[] = {
    {.name = "Plain"},
    {.name = "Small", .pitch = 4, .thickness = 1},
    {.name = "Thick", .pitch = 20, .thickness = 8, .margin = 3},
    {.name = "Smoothed", .pitch = 13.37, .thickness = 1.2, .margin = 11},
    {.name = "Jpeg", .pitch = 17.5, .margin = 5, .file = "JPEG"},
    {.name = "Bitmap", .wall = Qt::darkBlue, .floor = Qt::yellow, .file = "BMP"},
    {.name = "LightOnDark", .thickness = 1, .margin = 30, .wall = Qt::white, .floor = Qt::black},
    {.name = "GreenOnBlack", .margin = 1, .wall = Qt::green, .floor = Qt::black},
    {.name = "LineAtThePagesEdge",
     .margin = 16,
     .decorate =
         [](QPainter& painter) {
             painter.setPen(QPen(Qt::black, 0.125));
             painter.drawLine(QLineF(12, -2, 12, 9));
             painter.drawLine(QLineF(-2, 8, 13, 8));
         }},
    {.name = "DottedRoute",
     .pitch = 40.5,
     .decorate =
         [](QPainter& painter) {
             const Maze maze = picturedMaze();
             painter.setPen(QPen(Qt::black, 0.28, Qt::SolidLine, Qt::RoundCap));
             for (int col = 0; col < maze.cols(); ++col) {
                 for (const Direction side : maze.passages(Cell{1, col})) {
                     const Cell step = neighbour({}, side);
                     painter.drawPoint(QPointF(col + 0.5 + step.col / 2.0, 1.5 + step.row / 2.0));
                 }
             }
         }},
    {.name = "OnTransparent", .floor = Qt::transparent},
    {.name = "LightOnTransparent", .wall = Qt::white, .floor = Qt::transparent},
    {.name = "RedRoute", .decorate = [](QPainter& painter) { paintRoute(painter, Qt::red, 0.5); }},
    {.name = "BlackRoute",
     .decorate = [](QPainter& painter) { paintRoute(painter, Qt::black, 0.125); }},
    {.name = "LightSymbolOnADarkCell",
     .pitch = 40,
     .decorate =
         [](QPainter& painter) {
             painter.fillRect(10, 6, 1, 1, Qt::red);
             painter.fillRect(QRectF(10.25, 6.2, 0.5, 0.6), Qt::white);
         }},
    {.name = "ShadedFloor",
     .decorate =
         [](QPainter& painter) {
             for (int col = 0; col < 11; ++col) {
                 painter.fillRect(col, 0, 1, 7,
                                  QColor(250 - 25 * col, 250 - 25 * col, 250 - 10 * col));
             }
         }},
    {.name = "PageBorderTitleAndArrow",
     .margin = 50,
     .decorate =
         [](QPainter& painter) {
             painter.setPen(QPen(Qt::black, 0.125));
             painter.drawRect(-3, -3, 17, 13);
             painter.drawEllipse(QRectF(2, -2, 3, 1));
             painter.drawLine(QLineF(-2, 0.5, -0.2, 0.5));
         }},
};

INSTANTIATE_TEST_SUITE_P(Looks, MazePictured, testing::ValuesIn(looks),
                         [](const auto& test) { return test.param.name; });

TEST(Picture, SmallCellsAreNotMistakenForLargerOnesThatFitByChance)
{
    Random random(4);
    for (int round = 0; round < 30; ++round) {
        const Maze maze = perfectMaze(random, {3 + round, 40 - round});
        const std::string bytes = saved(painted(maze, {.pitch = 4.0 + round % 4, .thickness = 1}));
        ASSERT_EQ(readMaze(bytes, "picture").maze, maze) << round;
    }
}

TEST(Picture, ACorridorFromGapToGapDoesNotSplitTheMaze)
{
    Maze maze = picturedMaze();
    maze.moveStart({0, 9});
    maze.moveGoals({{6, 9}});
    for (int row = 0; row < maze.rows(); ++row) {
        maze.open({row, 9}, Direction::North);
    }
    maze.open({6, 9}, Direction::South);
    EXPECT_EQ(readMaze(saved(painted(maze, {.margin = 4})), "picture").maze, maze);
}

TEST(Picture, ASpotOfColourStopsTheCornerRule)
{
    Maze maze = picturedMaze();
    maze.moveStart({2, 3});
    const Styling spotted{.decorate = [](QPainter& painter) {
        painter.fillRect(QRectF(3.3, 2.3, 0.4, 0.4), Qt::green);
    }};
    const MazeFile file = readMaze(saved(painted(maze, spotted)), "picture");
    EXPECT_FALSE(file.maze.hasStart());
    EXPECT_THAT(file.notes, ElementsAre(HasSubstr("(2, 3)")));
}

TEST(Picture, APixelOrABlockOfPixelsIsACell)
{
    const Maze blocks = readMaze(written(picturedMaze(), "blocks"), "blocks").maze;
    QImage image = painted(picturedMaze(), {.pitch = 2, .thickness = 1});
    for (const auto format : {QImage::Format_Mono, QImage::Format_Grayscale16, image.format()}) {
        EXPECT_EQ(readMaze(saved(image.convertToFormat(format)), "picture").maze, blocks);
    }
    image.setPixelColor(1, 1, Qt::red);
    image.setPixelColor(0, 1, Qt::blue);
    EXPECT_EQ(readMaze(saved(image), "picture").maze, blocks);
    const Styling framed{.pitch = 2, .thickness = 1, .margin = 3};
    EXPECT_EQ(readMaze(saved(painted(picturedMaze(), framed)), "picture").maze, blocks);

    const std::string enlarged = saved(image.scaled(image.size() * 7));
    EXPECT_EQ(readMaze(enlarged, "picture").maze, blocks);
    const std::string even = saved(painted(picturedMaze(), {.pitch = 14, .thickness = 7}));
    EXPECT_EQ(readMaze(even, "picture", {.format = &formatNamed("picture")}).maze, picturedMaze());
}

TEST(Picture, ANarrowMazeWithoutAMarginIsRead)
{
    Random random(7);
    for (int round = 0; round < 10; ++round) {
        const Maze maze = perfectMaze(random, {3, 4 + round});
        const std::string bytes = saved(painted(maze, {.pitch = 17.5}), "JPEG");
        EXPECT_EQ(answerTo(bytes), answerTo(written(maze, "clew"))) << round;
    }
}

TEST(Picture, APlaceBeyondAnEdgeGivesThePixelAtThatEdge)
{
    Source source("", std::string_view("P1 2 2 1 0 0 1\n"));
    const Bitmap picture = decodePicture(source);
    EXPECT_EQ(picture.at(-3, -1), picture.at(0, 0));
    EXPECT_EQ(picture.at(0, 2), picture.at(0, 1));
    EXPECT_NE(picture.at(0, 0), picture.at(0, 1));
}

/// A corridor of pixels that runs down from a green one, and then right to a red one.
QImage bentCorridor(QSize size)
{
    QImage image(size, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.fillRect(3, 0, 3, 20, Qt::black);
    painter.fillRect(3, 17, 10, 3, Qt::black);
    painter.fillRect(4, 0, 1, 19, Qt::white);
    painter.fillRect(4, 18, 9, 1, Qt::white);
    painter.fillRect(4, 0, 1, 1, Qt::green);
    painter.fillRect(12, 18, 1, 1, Qt::red);
    return image;
}

TEST(Picture, TheFootOfAMazeIsNotTakenForTheWhole)
{
    EXPECT_THAT(answerTo(saved(bentCorridor({20, 20}))),
                testing::AnyOf("20 x 20 from (0, 4) to (18, 12) in 26", "asks --from pixels"));
}

TEST(Picture, AFullLegendOpensPixelsThatLookLikeNoMaze)
{
    EXPECT_EQ(
        answerTo(saved(bentCorridor({150, 21})), {.legend = {"black", "white", "green", "red"}}),
        "21 x 150 from (0, 4) to (18, 12) in 26");
}

TEST(Picture, WhatShowsNoMazeIsRefused)
{
    Random random(3);
    QImage noise(90, 70, QImage::Format_RGB32);
    for (int y = 0; y < noise.height(); ++y) {
        for (int x = 0; x < noise.width(); ++x) {
            noise.setPixel(x, y, 0xFF000000U | random.below(1U << 24U));
        }
    }
    const QImage blurred = noise.copy(0, 0, 9, 7).scaled(200, 150, {}, Qt::SmoothTransformation);
    const QImage maze = painted(picturedMaze(), {});
    const Styling slanted{.margin = 30, .decorate = [](QPainter& painter) { painter.rotate(4); }};
    for (const QImage& image : {noise, blurred, blurred.convertToFormat(QImage::Format_Mono),
                                maze.copy(4, 4, 8, 8), maze.copy(0, 0, maze.width(), 75),
                                painted(Maze({6, 6}), {}), painted(picturedMaze(), slanted)}) {
        EXPECT_THAT(refusalOf(saved(image)), HasSubstr("shows no maze"))
            << image.width() << " x " << image.height();
    }
}

TEST(Picture, OblongCellsAreNotCutIntoSquareOnes)
{
    Maze maze = picturedMaze();
    maze.moveStart({3, 3});
    maze.moveGoals({{4, 4}});
    const Styling tall{.pitch = 20, .margin = 4};
    const QImage square = painted(maze, tall);
    // Half of each corridor's columns are left out.
    QImage narrow(square.width() - 10 * maze.cols(), square.height(), square.format());
    for (int y = 0; y < narrow.height(); ++y) {
        for (int x = 0; x < narrow.width(); ++x) {
            const int cellsBefore = std::clamp((x + 2) / 10, 0, maze.cols());
            narrow.setPixel(x, y, square.pixel(x + 10 * cellsBefore, y));
        }
    }
    EXPECT_TRUE(std::ranges::equal(readMaze(saved(narrow), "picture").maze.tiles(), maze.tiles()));
}

TEST(Picture, ATinyFileGetsLittleWork)
{
    QImage stripes(65'000, 40, QImage::Format_Mono);
    stripes.setColorTable({0xFF000000, 0xFFFFFFFF});
    for (int y = 0; y < stripes.height(); ++y) {
        std::fill_n(stripes.scanLine(y), stripes.bytesPerLine(), y % 4 == 0 ? 0 : 0x77);
    }
    EXPECT_THAT(refusalOf(saved(stripes)), HasSubstr("quickly enough"));

    std::string scans = saved(painted(picturedMaze(), {.pitch = 100}), "JPEG");
    for (int scan = 0; scan < 2000; ++scan) {
        scans.insert(scans.size() - 2, "\xFF\xDA\0\2", 4);
    }
    EXPECT_THAT(refusalOf(scans), HasSubstr("far more scans"));
}

TEST(Picture, DamageAndHugeClaimsAreRefused)
{
    const QImage image = painted(picturedMaze(), {});
    for (const char* format : {"PNG", "JPEG", "BMP", "PGM"}) {
        const std::string bytes = saved(image, format);
        EXPECT_THAT(refusalOf(bytes.substr(0, bytes.size() / 2)), HasSubstr("cut short")) << format;
    }
    std::string bitmap = saved(image, "BMP");
    bitmap[23] = 0x70; // Far more rows than it holds.
    EXPECT_THAT(refusalOf(bitmap), HasSubstr("cut short"));
    EXPECT_THAT(refusalOf("GIF89a\x09\x01\x09\x01"), HasSubstr("cut short"));
    std::string bytes = saved(image);
    bytes[25] = 99;
    EXPECT_THAT(refusalOf(bytes), HasSubstr("damaged"));
    bytes[17] = bytes[21] = 1;
    EXPECT_THAT(refusalOf(bytes), HasSubstr("claims 65714 x 65650 pixels"));
    EXPECT_THAT(refusalOf("P5 16000 16000 255\n"), HasSubstr("claims 16000 x 16000 pixels"));
}

TEST(Picture, AnythingMayFollowTheEndOfAJpegOrAGif)
{
    using namespace std::string_literals;
    const std::string jpeg = saved(painted(picturedMaze(), {.pitch = 24}), "JPEG");
    const std::string after = "\xFF\xDA and more"s + std::string(200, 'x');
    EXPECT_EQ(readMaze(jpeg + after, "picture").maze, picturedMaze());
    EXPECT_EQ(readMaze(jpeg + jpeg.substr(0, 900), "picture").maze, picturedMaze());

    const std::string whitePixel =
        "GIF89a\1\0\1\0\x80\0\0\xFF\xFF\xFF\0\0\0!\xFE\2hi\0,\0\0\0\0\1\0\1\0\0\2\2D\1\0;"s;
    const ReadOptions pixels{.format = &formatNamed("pixels")};
    EXPECT_EQ(readMaze(whitePixel + after, "picture", pixels).maze.floorCells(), 1);
    EXPECT_THAT(refusalOf(whitePixel.substr(0, whitePixel.size() - 3)), HasSubstr("cut short"));
}

TEST(Picture, AMazeMayHaveAnOpenRoomWithColouredWritingInIt)
{
    Maze maze = picturedMaze();
    for (int row = 1; row < 6; ++row) {
        for (int col = 2; col < 8; ++col) {
            maze.open({row, col}, Direction::East);
            maze.open({std::min(row, 4), col + 1}, Direction::South);
        }
    }
    const auto write = [](QPainter& painter) {
        painter.setPen(QPen(Qt::red, 0.15));
        for (const double left : {3.4, 4.5, 5.6, 6.7}) {
            painter.drawEllipse(QRectF(left, 2.6, 0.8, 1.2));
        }
    };
    Styling smooth{.pitch = 21.3, .margin = 9};
    EXPECT_EQ(readMaze(saved(painted(maze, smooth)), "picture").maze, maze);
    smooth.decorate = write;
    EXPECT_EQ(readMaze(saved(painted(maze, smooth)), "picture").maze, maze);
}

TEST(Picture, APageMayHaveARuleAsWideAsItsMazeButNoSecondMaze)
{
    Random random(5);
    const auto pageOf = [](const std::vector<Maze>& mazes) {
        QImage page(300, 460, QImage::Format_RGB32);
        page.fill(Qt::white);
        QPainter painter(&page);
        painter.fillRect(40, 30, 200, 1, Qt::black);
        for (int top = 70; const Maze& maze : mazes) {
            painter.drawImage(30, top, painted(maze, {.pitch = 20.4}));
            top += 190;
        }
        return saved(page);
    };
    const Maze maze = picturedMaze();
    EXPECT_EQ(readMaze(pageOf({maze}), "page").maze, maze);
    EXPECT_EQ(readMaze(pageOf({maze, maze}), "page").maze, maze);
    EXPECT_THAT(refusalOf(pageOf({maze, perfectMaze(random, {7, 11})})),
                HasSubstr("more than one maze"));
}

TEST(Picture, WhatIsNoMazeOnASquareGridIsNamed)
{
    const auto refusalFor = [](const std::function<void(QPainter&, Random&)>& draw) {
        Random random(1);
        QImage image(400, 400, QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(Qt::black, 2));
        draw(painter, random);
        return refusalOf(saved(image));
    };
    const std::string round = refusalFor([](QPainter& painter, Random& random) {
        for (int radius = 30; radius < 200; radius += 20) {
            painter.drawArc(200 - radius, 200 - radius, 2 * radius, 2 * radius,
                            static_cast<int>(random.below(5760)), 5400);
        }
    });
    EXPECT_THAT(round, HasSubstr("looks like a round maze"));
    EXPECT_THAT(round, testing::Not(HasSubstr("--from")));
    EXPECT_THAT(refusalFor([](QPainter& painter, Random& random) {
                    for (int place = 0; place < 144; ++place) {
                        const int row = place / 12;
                        QLineF line = QLineF::fromPolar(28, 60.0 * random.below(3));
                        painter.drawLine(
                            line.translated(30 + place % 12 * 28 + row % 2 * 14, 50 + row * 24.25));
                    }
                }),
                HasSubstr("hexagons or triangles"));
    EXPECT_THAT(refusalFor([](QPainter& painter, Random& random) {
                    const auto point = [&] {
                        return QPointF(random.below(400), random.below(400));
                    };
                    QPainterPath scribble(point());
                    for (int curve = 0; curve < 12; ++curve) {
                        const std::array points = {point(), point(), point()};
                        scribble.cubicTo(points[0], points[1], points[2]);
                    }
                    painter.drawPath(scribble);
                }),
                HasSubstr("freehand"));
    EXPECT_THAT(refusalFor([](QPainter& painter, Random& random) {
                    QImage blots(8, 8, QImage::Format_RGB32);
                    for (int place = 0; place < 64; ++place) {
                        blots.setPixel(place % 8, place / 8, 0xFF000000U | random.below(1U << 24U));
                    }
                    painter.drawImage(0, 0, blots.scaled(400, 400, {}, Qt::SmoothTransformation));
                }),
                HasSubstr("a photograph"));
    const Styling tilted{.margin = 30, .decorate = [](QPainter& painter) { painter.rotate(4); }};
    EXPECT_THAT(refusalOf(saved(painted(picturedMaze(), tilted))), HasSubstr("tilted"));
}

TEST(Picture, RefusesASizeThatTheFileIsTooSmallToHold)
{
    using namespace std::string_literals;
    QImage blank(8, 200, QImage::Format_Grayscale8);
    blank.fill(Qt::white);
    std::string jpeg = saved(blank, "JPEG");
    jpeg[jpeg.find("\xFF\xC0") + 7] = '\x7F'; // The width's upper byte.
    EXPECT_THAT(refusalOf(jpeg), HasSubstr("claims 32520 x 200 pixels, but has only"));

    const std::string onePixelOnAVastScreen =
        "GIF89a\0\x10\0\x10\x80\0\0\0\0\0\xFF\xFF\xFF,\0\0\0\0\1\0\1\0\0\2\2D\1\0;"s;
    EXPECT_THAT(refusalOf(onePixelOnAVastScreen),
                HasSubstr("claims 4096 x 4096 pixels, but has only 35 bytes"));

    // The smallest valid file for a picture of this size.
    blank = QImage(2000, 2000, QImage::Format_Grayscale8);
    blank.fill(Qt::white);
    EXPECT_THAT(refusalOf(saved(blank, "JPEG")), testing::Not(HasSubstr("claims")));
}

TEST(Picture, ColouredBlocksInAJpegAreBlocks)
{
    const Maze maze = picturedMaze();
    const Maze blocks = readMaze(written(maze, "blocks"), "blocks").maze;
    for (const int side : {6, 7, 9, 12}) {
        const QImage image = painted(maze, {.pitch = 2.0 * side,
                                            .thickness = 1.0 * side,
                                            .wall = QColor(68, 1, 84),
                                            .floor = QColor(253, 231, 37)});
        EXPECT_EQ(readMaze(saved(image, "JPEG"), "picture").maze, blocks) << side;
    }
}

TEST(Picture, ARouteInTheWallsColourIsNoFinerMaze)
{
    const Maze maze = readMaze("+--+--+--+\n|        |\n+--+--+  +\n|        |\n+  +--+--+\n"
                               "|        |\n+--+--+--+\n",
                               "maze.txt")
                          .maze;
    const auto route = [](QPainter& painter) {
        painter.setPen(QPen(Qt::black, 0.15));
        painter.drawPolyline(
            QPolygonF({{0.5, 0.5}, {2.5, 0.5}, {2.5, 1.5}, {0.5, 1.5}, {0.5, 2.5}}));
    };
    const QImage image = painted(maze, {.pitch = 12.3, .margin = 9, .decorate = route});
    EXPECT_THAT(answerTo(saved(image)), testing::Not(testing::StartsWith("6 x 6")));
}

} // namespace
} // namespace clew
