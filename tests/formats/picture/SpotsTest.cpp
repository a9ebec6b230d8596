#include "formats/Question.h"
#include "formats/picture/Painted.h"

#include <sstream>

namespace clew {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

void paintDot(QPainter& painter, QPointF centre, double radius, const QColor& colour)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawEllipse(centre, radius, radius);
}

QPointF middleOf(Cell cell)
{
    return {cell.col + 0.5, cell.row + 0.5};
}

/// A tile for each symbol: # is dark, S green and G red.
QImage tilesOf(const std::vector<std::string>& rows, const QPen& ruling, bool darkWalls = true)
{
    constexpr int side = 20;
    QImage image(side * static_cast<int>(rows[0].size()), side * static_cast<int>(rows.size()),
                 QImage::Format_RGB32);
    QPainter painter(&image);
    painter.setPen(ruling);
    for (int row = 0; row < std::ssize(rows); ++row) {
        for (int col = 0; col < std::ssize(rows[0]); ++col) {
            const char symbol = rows[row][col];
            painter.setBrush(symbol == 'S'                  ? QColor(0, 171, 28)
                             : symbol == 'G'                ? QColor(Qt::red)
                             : (symbol == '#') == darkWalls ? QColor(40, 40, 40)
                                                            : QColor(237, 240, 252));
            painter.drawRect(col * side, row * side, side, side);
        }
    }
    return image;
}

Maze blocksOf(const std::vector<std::string>& rows)
{
    std::string text;
    for (const std::string& row : rows) {
        text += row + '\n';
    }
    return readMaze(text, "blocks").maze;
}

TEST(Spots, AGreenOneIsTheStartAndARedOneTheGoal)
{
    Random random(6);
    for (int round = 0; round < 24; ++round) {
        Maze maze = perfectMaze(random, {6, 8});
        const Cell start = someCell(random, {3, 8});
        const Cell goal{3 + round % 3, round % 8};
        maze.moveEndpoints(start, {goal});
        const std::array greens = {QColor(Qt::green), QColor(0, 128, 0), QColor(76, 175, 80)};
        const std::array reds = {QColor(Qt::red), QColor(220, 20, 60), QColor(255, 99, 71)};
        const auto spots = [&](QPainter& painter) {
            const double radius = round % 2 == 0 ? 0.35 : 0.12;
            paintDot(painter, middleOf(start) + QPointF(0.1, -0.1), radius, greens[round % 3]);
            paintDot(painter, middleOf(goal), radius, reds[round / 3 % 3]);
        };
        const QImage image = painted(maze, {.pitch = 22.0 + round, .margin = 7, .decorate = spots});
        const MazeFile file = readMaze(saved(image, round % 4 < 2 ? "PNG" : "JPEG"), "picture");
        EXPECT_EQ(file.maze, maze) << round;
        EXPECT_EQ(file.startRule, EndpointRule::Marks);
    }
}

TEST(Spots, BesideTheGapsSayWhichIsTheWayIn)
{
    const auto arrows = [](QPainter& painter) {
        paintDot(painter, {-0.7, 0.5}, 0.3, Qt::red);
        paintDot(painter, {11.7, 6.5}, 0.3, Qt::darkGreen);
    };
    const Maze maze =
        readMaze(saved(painted(picturedMaze(), {.margin = 30, .decorate = arrows})), "picture")
            .maze;
    EXPECT_EQ(maze.start(), Cell(6, 10));
    EXPECT_THAT(maze.goals(), ElementsAre(Cell(0, 0)));
}

TEST(Spots, ARouteThatEndsElsewhereStopsTheCornerRule)
{
    Maze maze = picturedMaze();
    maze.moveEndpoints(Cell{3, 0}, {{3, 9}});
    for (int col = 0; col < 9; ++col) {
        maze.open({3, col}, Direction::East);
    }
    const auto route = [](QPainter& painter) {
        painter.setPen(QPen(Qt::blue, 0.2));
        painter.drawLine(middleOf({3, 0}), middleOf({3, 9}));
    };
    const MazeFile file = readMaze(saved(painted(maze, {.decorate = route})), "picture");
    EXPECT_FALSE(file.maze.hasStart());
    EXPECT_THAT(file.notes, ElementsAre(HasSubstr("a drawn route ends at (3, 0)")));
}

TEST(Spots, ManySymbolsStopItToo)
{
    Maze maze = picturedMaze();
    maze.moveEndpoints(Cell{3, 0}, {{3, 9}});
    const auto dots = [](QPainter& painter) {
        for (int place = 0; place < 20; ++place) {
            paintDot(painter, middleOf({1 + place / 5, 2 * (place % 5)}), 0.2, Qt::black);
        }
    };
    const MazeFile file =
        readMaze(saved(painted(maze, {.pitch = 20.5, .decorate = dots})), "picture");
    EXPECT_FALSE(file.maze.hasStart());
    EXPECT_THAT(file.notes, ElementsAre(HasSubstr("something is drawn in 20 cells")));
}

TEST(Spots, ARingInACellIsNotTakenForItsWalls)
{
    const Maze maze = picturedMaze();
    Cell corridor{3, 1};
    while (maze.passages(corridor).count() < 2) {
        ++corridor.col;
    }
    const auto ring = [&](QPainter& painter) {
        painter.setPen(QPen(Qt::black, 0.12));
        painter.drawRect(QRectF(corridor.col + 0.03, corridor.row + 0.03, 0.94, 0.94));
    };
    EXPECT_THAT(refusalOf(saved(painted(maze, {.pitch = 20.5, .decorate = ring}))),
                HasSubstr(toString(corridor) + " is walled in or only marked"));
}

TEST(Tiles, AreCellsWithOrWithoutRulingsAndAnOuterWall)
{
    const std::vector<std::string> open = {"S.#....", "#.#.#..", "..#.#.#", ".##.#..", "....#.G"};
    const std::vector<std::string> walled = {"#######", "#S..#G#", "###.#.#", "#.....#", "#######"};
    for (const auto& rows : {open, walled}) {
        for (const QPen& ruling : {QPen(Qt::NoPen), QPen(Qt::black, 2), QPen(Qt::gray, 1)}) {
            EXPECT_EQ(readMaze(saved(tilesOf(rows, ruling)), "picture").maze, blocksOf(rows))
                << rows[0] << ruling.width();
        }
    }
}

TEST(Tiles, GreenAndRedMarkNothingIfTheLegendCallsThemFloor)
{
    const std::string picture =
        saved(tilesOf({"#######", "..S.#G#", "###.#.#", "#......", "#######"}, Qt::NoPen));
    EXPECT_EQ(answerTo(picture), "5 x 7 from (1, 2) to (1, 5) in 7");
    EXPECT_EQ(answerTo(picture, {.legend = {"black", "white,green,red"}}),
              "5 x 7 from (1, 0) to (3, 6) in 8");
}

TEST(Tiles, WithNeitherAnOuterWallNorSpotsNeedTheirEndpointsGiven)
{
    const std::string crossword =
        saved(tilesOf({"...#...", ".#...#.", "...#...", "#.....#", "..#.#.."}, QPen(Qt::black)));
    EXPECT_THAT(refusalOf(crossword), HasSubstr("5 x 7 grid of tiles with no outer wall"));
    EXPECT_EQ(readMaze(crossword, "picture", {.start = Cell{0, 0}, .goals = {{4, 6}}}).maze,
              blocksOf({"S..#...", ".#...#.", "...#...", "#.....#", "..#.#.G"}));
}

TEST(Tiles, LightWallsAreNotTakenForAMargin)
{
    Random random(8);
    for (int round = 0; round < 6; ++round) {
        Maze maze = perfectMaze(random, {6, 7});
        maze.moveEndpoints(Cell{1, round}, {{4, 6 - round}});
        std::vector<std::string> rows;
        std::istringstream lines(written(maze, "blocks"));
        for (std::string line; std::getline(lines, line);) {
            rows.push_back(line);
        }
        const std::string picture = saved(tilesOf(rows, Qt::NoPen, false));
        EXPECT_EQ(readMaze(picture, "picture", {.legend = {"light"}}).maze, blocksOf(rows));
        try {
            EXPECT_EQ(readMaze(picture, "picture").maze, blocksOf(rows)) << round;
        } catch (const Question& question) {
            EXPECT_THAT(question.what(), HasSubstr("--wall light"));
        }
    }
}

} // namespace
} // namespace clew
