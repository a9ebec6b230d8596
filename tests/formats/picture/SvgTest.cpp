#include "formats/picture/Painted.h"

#include <QDir>
#include <QTemporaryDir>
#include <fmt/core.h>

namespace clew {
namespace {

using testing::HasSubstr;

/// Each wall in this pattern, which is given x and y, then the other end's.
std::string svgWalls(const Maze& maze, const char* pattern, double pitch = 10)
{
    std::string text;
    for (int row = 0; row < maze.rows(); ++row) {
        for (int col = 0; col < maze.cols(); ++col) {
            for (const Direction side : Sides::all().without(maze.openSides({row, col}))) {
                const auto at = [&](int place, bool after) {
                    return (place + (after ? 1 : 0)) * pitch;
                };
                text +=
                    fmt::format(fmt::runtime(pattern), at(col, side == Direction::East),
                                at(row, side == Direction::South), at(col, side != Direction::West),
                                at(row, side != Direction::North));
            }
        }
    }
    return text;
}

std::string svgOf(const std::string& body, const std::string& attributes = "")
{
    return "<svg xmlns='http://www.w3.org/2000/svg' " + attributes + ">" + body + "</svg>\n";
}

std::string svgPathOf(const Maze& maze)
{
    return "<path stroke='black' d='" + svgWalls(maze, "M{} {}L{} {}") + "'/>";
}

std::string timesOver(const std::string& text, int times)
{
    std::string all;
    for (int count = 0; count < times; ++count) {
        all += text;
    }
    return all;
}

TEST(Svg, WallsMayBeLinesOrPathsOfAnyScaleAndStyle)
{
    const Maze maze = picturedMaze();
    const char* line = "<line x1='{}' y1='{}' x2='{}' y2='{}'/>\r\n";
    for (const std::string& svg :
         {svgOf(svgPathOf(maze)),
          "\xEF\xBB\xBF<?xml version='1.0'?>\n<!-- A maze -->\n" + svgOf(svgPathOf(maze)) + "junk",
          svgOf("<g stroke='navy' stroke-width='0.1'>" + svgWalls(maze, line, 1) + "</g>",
                "viewBox='-1 -1 13 9' width='210mm' height='297mm'"),
          svgOf("<style>line { stroke: #000; stroke-width: 40 }</style>" +
                svgWalls(maze, line, 1000)),
          svgOf("<rect width='100%' height='100%'/><g stroke='white' transform='translate(5 5)'>" +
                    svgWalls(maze, "<polyline points='{},{} {},{}'/>") + "</g>",
                "width='120' height='80'"),
          svgOf("<symbol id='m'>" + svgPathOf(maze) + "</symbol><use href='#m' x='7'/>"),
          svgOf("<path stroke='black' stroke-dasharray='1' d='M0 10H110M10 0V70'/>" +
                svgPathOf(maze) + "<text y='-20'>A maze</text>")}) {
        const MazeFile file = readMaze(svg, "maze.svg");
        EXPECT_EQ(file.maze, maze) << svg.substr(0, 120);
        EXPECT_EQ(file.format->name, "svg");
    }
}

TEST(Svg, LettersAndSpotsAreItsEndpoints)
{
    Maze maze = picturedMaze();
    maze.moveEndpoints(Cell{4, 2}, {{1, 8}});
    for (const char* marks :
         {"<text x='23' y='48'>S</text><g transform='translate(80 10)'><text x='1' "
          "y='7'><tspan>End</tspan></text></g>",
          "<circle cx='25' cy='45' r='3' fill='green'/><rect x='82' y='12' width='6' height='6' "
          "fill='red'/>"}) {
        EXPECT_EQ(readMaze(svgOf(svgPathOf(maze) + marks), "maze.svg").maze, maze) << marks;
    }
}

TEST(Svg, AWallMayHaveAnyColourOfCss)
{
    Maze maze = picturedMaze();
    const Direction side = *maze.passages(Cell{0, 0}).begin();
    const std::string walls =
        svgPathOf(maze) + "<path d='" + (side == Direction::East ? "M10 0V10" : "M0 10H10") + "' ";
    maze.close({0, 0}, side);
    for (const std::string paint :
         {"stroke='hsl(0,0%,0%)'", "stroke='hsla(200deg 10% 5% / 1)'",
          "style='stroke: rgba(0, 0, 0, 0.9)'", "stroke='#000f'",
          "class='w'/><style>.w { stroke: rgb(0 0 0) }</style><g",
          "stroke='black' stroke-dasharray='0'", "stroke='black' stroke-dasharray='4 0'",
          "stroke='black' stroke-dasharray='1000'"}) {
        EXPECT_EQ(readMaze(svgOf(walls + paint + "/>"), "maze.svg").maze, maze) << paint;
    }
    EXPECT_THAT(refusalOf(svgOf(walls + "stroke='var(--wall)'/>")),
                HasSubstr("cannot paint the colour 'var(--wall)'"));
}

TEST(Svg, UnknownSignsAtTheEndsAreAskedAbout)
{
    const std::string svg = svgOf(svgPathOf(picturedMaze()) +
                                  "<text x='3' y='8'>🏁</text><text x='103' y='68'>🚶</text>");
    EXPECT_EQ(answerTo(svg), "asks --start 0,0 --goal 6,10 or --start 6,10 --goal 0,0");
    EXPECT_THAT(answerTo(svg, {.legend = {.start = "🚶", .goal = "🏁"}}),
                HasSubstr("from (6, 10) to (0, 0)"));
}

TEST(Svg, LoadsNoOtherFile)
{
    const QTemporaryDir folder;
    const std::string picture = folder.filePath("maze.png").toStdString();
    const std::string sheet = folder.filePath("hide.css").toStdString();
    ASSERT_TRUE(painted(picturedMaze(), {}).save(QString::fromStdString(picture)));
    QFile file(QString::fromStdString(sheet));
    ASSERT_TRUE(file.open(QIODevice::WriteOnly));
    file.write("path { display: none }");
    file.close();

    EXPECT_THAT(refusalOf(svgOf("<image width='99' height='99' xlink:href='" + picture + "'/>")),
                HasSubstr("refers to one, which Clew does not load"));
    const std::string walls = svgPathOf(picturedMaze());
    for (const std::string& svg :
         {"<?xml-stylesheet type=\"text/css\" href=\"" + sheet + "\"?>" + svgOf(walls),
          svgOf(fmt::format("<style>@import url({});</style>{}", sheet, walls)),
          "<!DOCTYPE svg [<!ENTITY sheet SYSTEM '" + sheet + "'>]>" +
              svgOf("<style>&sheet;</style>" + walls)}) {
        EXPECT_EQ(readMaze(svg, "maze.svg").maze, picturedMaze()) << svg.substr(0, 60);
    }
}

TEST(Svg, WhatIsPastALimitIsRefusedBeforeItIsDrawn)
{
    const std::string thousand = "<g id='a'>" + timesOver("<path d='M0 0h1v1z'/>", 1000) + "</g>";
    const std::pair<std::string, const char*> cases[] = {
        {timesOver("<g>", 100) + timesOver("</g>", 100), "nested 64 deep"},
        {thousand + timesOver("<use href='#a'/>", 600), "up to 500,000 elements"},
        {"<g id='a'><use href='#a'/></g>", "itself repeats others"},
        {"<style>" + timesOver("a,", 30'000) + "b{}</style>" + thousand, "too many style rules"},
        {timesOver("<rect width='900' height='900'/>", 10'000), "far more to draw"},
        {"<!--" + std::string(33 << 20, ' ') + "-->", "up to 32 MB"},
    };
    for (const auto& [body, cause] : cases) {
        EXPECT_THAT(refusalOf(svgOf(body)), HasSubstr(cause));
    }
}

TEST(Svg, DamageIsNamed)
{
    const std::string svg = svgOf(svgPathOf(picturedMaze()));
    EXPECT_THAT(refusalOf(svg.substr(0, svg.size() / 2)), HasSubstr("cut short"));
    EXPECT_THAT(refusalOf(svgOf("\n<g></path>")),
                HasSubstr("maze.txt:2: the SVG drawing is not well"));
    EXPECT_THAT(refusalOf("<html>" + svg + "</html>"), HasSubstr("save the drawing by itself"));
    EXPECT_THAT(refusalOf(svgOf("<title>Maze</title>")), HasSubstr("no lines or shapes"));
    EXPECT_THAT(refusalOf("###\n# #\n###\n", {.format = &formatNamed("svg")}),
                HasSubstr("not an SVG drawing"));
}

} // namespace
} // namespace clew
