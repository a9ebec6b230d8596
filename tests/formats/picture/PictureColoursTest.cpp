#include "formats/picture/Painted.h"

namespace clew {
namespace {

using testing::HasSubstr;

/// A square for each symbol, in the colour that `colours` gives it.
QImage squaresOf(const std::vector<std::string>& rows, const std::map<char, QColor>& colours,
                 int side, int margin = 0)
{
    QImage image(static_cast<int>(rows[0].size()) * side + 2 * margin,
                 static_cast<int>(rows.size()) * side + 2 * margin, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    for (int row = 0; row < std::ssize(rows); ++row) {
        for (int col = 0; col < std::ssize(rows[row]); ++col) {
            painter.fillRect(margin + col * side, margin + row * side, side, side,
                             colours.at(rows[row][col]));
        }
    }
    return image;
}

const std::vector<std::string> squareRows = {"S.#....", ".##.##.", "....#G.", ".#.###.", "......."};

TEST(PictureColours, LightWallsInADarkMarginAreAskedAbout)
{
    const std::vector<std::string> rows = {"#########", "#...#...#", "###.#.#.#", "#...#.#.#",
                                           "#.###.#.#", "#.....#.#", "#########"};
    for (const int side : {1, 8}) {
        for (const int margin : {1, 3}) {
            QImage image =
                squaresOf(rows, {{'#', Qt::black}, {'.', Qt::white}}, side, margin * side);
            image.invertPixels();
            EXPECT_THAT(refusalOf(saved(image)), HasSubstr("--wall light"))
                << side << ' ' << margin;
            EXPECT_EQ(answerTo(saved(image), {.legend = {"light"}}),
                      "7 x 9 from (1, 1) to (5, 7) in 22");
        }
    }
}

TEST(PictureColours, AFullLegendOpensSquaresOfAnyColourAndSize)
{
    const std::vector<std::array<const char*, 4>> looks = {
        {"blue", "yellow", "red", "green"},
        {"white", "black", "lime", "magenta"},
        {"#c8c8c8", "white", "#3050ff", "orange"},
        {"#8b4513", "#7cfc00", "white", "black"}};
    for (const auto& [wall, floor, start, goal] : looks) {
        for (const int side : {1, 2, 3, 8, 25}) {
            const QImage image =
                squaresOf(squareRows, {{'#', wall}, {'.', floor}, {'S', start}, {'G', goal}}, side);
            for (const char* kind : {"PNG", side > 20 ? "JPEG" : "BMP"}) {
                EXPECT_EQ(answerTo(saved(image, kind), {.legend = {wall, floor, start, goal}}),
                          "5 x 7 from (0, 0) to (2, 5) in 13")
                    << wall << ' ' << side << ' ' << kind;
            }
        }
    }
}

TEST(PictureColours, LinesBetweenSquaresAreNoWalls)
{
    QImage image =
        squaresOf(squareRows, {{'#', "black"}, {'.', "white"}, {'S', "red"}, {'G', "green"}}, 20);
    QPainter painter(&image);
    painter.setPen(QPen(Qt::black, 4));
    for (int at = 0; at <= image.width(); at += 20) {
        painter.drawLine(at, 0, at, image.height());
        painter.drawLine(0, at, image.width(), at);
    }
    EXPECT_EQ(answerTo(saved(image), {.legend = {"black", "white", "red", "green"}}),
              "5 x 7 from (0, 0) to (2, 5) in 13");
}

TEST(PictureColours, AColourNeedNotBeExact)
{
    const QImage image = squaresOf(
        squareRows, {{'#', "#282828"}, {'.', "#edf0fc"}, {'S', "#ff0000"}, {'G', "#00ab1c"}}, 20);
    EXPECT_EQ(answerTo(saved(image), {.legend = {.start = "red", .goal = "green"}}),
              "5 x 7 from (0, 0) to (2, 5) in 13");
    EXPECT_THAT(assumptionsOf(readMaze(saved(image), "picture")),
                testing::Contains("green marks the start"));
    EXPECT_THAT(refusalOf(saved(image), {.legend = {.start = "blue"}}),
                HasSubstr("'blue' marks no cell"));
    EXPECT_THAT(refusalOf(saved(image), {.legend = {"bleu"}}), HasSubstr("'bleu' is not a colour"));
}

TEST(PictureColours, SquaresWithoutDarkOnesAreAskedAbout)
{
    const QImage image =
        squaresOf({"#..#", "....", "..#.", "#..."}, {{'#', "#ff9900"}, {'.', "#ccffff"}}, 20);
    EXPECT_THAT(refusalOf(saved(image)), testing::EndsWith("--wall '#ff9900' --floor '#ccffff'"));
}

TEST(Redrawing, ACorridorAllRoundIsPartOfTheMaze)
{
    Random random(5);
    const Maze inner = perfectMaze(random, {8, 8});
    Maze maze({10, 10}, Fill::Open);
    for (Cell cell; cell.row < 8; ++cell.row) {
        for (cell.col = 0; cell.col < 8; ++cell.col) {
            for (const Direction side : Sides::all().without(inner.openSides(cell))) {
                maze.close({cell.row + 1, cell.col + 1}, side);
            }
        }
    }
    maze.placeLabEndpoints();
    EXPECT_EQ(readMaze(saved(painted(maze, {.thickness = 2.6, .margin = 9})), "picture").maze,
              maze);
}

} // namespace
} // namespace clew
