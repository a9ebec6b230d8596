#include "cli/arguments/MazeOptions.h"

#include "algorithms/Lesson.h"
#include "cli/arguments/Values.h"
#include "cli/output/Terminal.h"
#include "formats/ReadShape.h"
#include "formats/Source.h"
#include "maze/Error.h"
#include "maze/Words.h"

#include <fmt/core.h>

#include <utility>

namespace clew::cli {
namespace {

std::string withDefaultFirst(std::vector<std::string> names)
{
    names[0] += " (the default)";
    return listed(names, "or");
}

int sideValue(const std::string& text)
{
    return static_cast<int>(wholeNumber(text, 1, maxSide));
}

Size sizeValue(const std::string& text)
{
    const std::size_t comma = text.find(',');
    if (comma == std::string::npos) {
        throw Error(fmt::format("'{}' is not a number of rows and of columns, such as 3,4", text));
    }
    return {sideValue(text.substr(0, comma)), sideValue(text.substr(comma + 1))};
}

std::pair<int, int> indentValue(const std::string& text)
{
    const std::size_t comma = text.find(',');
    if (comma == std::string::npos) {
        throw Error(fmt::format("'{}' is not a line and a number of spaces, such as 2,4", text));
    }
    return {static_cast<int>(wholeNumber(text.substr(0, comma), 1, maxLines)),
            static_cast<int>(wholeNumber(text.substr(comma + 1), 0, maxLineLength))};
}

std::pair<std::string, int> costValue(const std::string& text)
{
    const std::size_t sign = text.rfind('=');
    if (sign == std::string::npos || sign == 0) {
        throw Error(fmt::format("'{}' is not a symbol and its cost, such as ~=5", text));
    }
    return {text.substr(0, sign),
            static_cast<int>(wholeNumber(text.substr(sign + 1), plainCost, maxCost))};
}

/// A lone comma is a symbol. Longer text with a comma is a cell.
bool isMeantAsCell(const std::string& text)
{
    return text.empty() || (text.size() > 1 && text.find(',') != std::string::npos);
}

std::string fileNameOf(const MazeRequest& request)
{
    return *request.path == "-" ? "standard input" : *request.path;
}

void takeShape(MazeRequest& request, const Shape& shape)
{
    if (std::exchange(request.shape, shape)) {
        throw Error("a maze has one shape; give either --shape or --mask");
    }
}

} // namespace

void takeStart(ReadOptions& reading, const std::string& text)
{
    if (isMeantAsCell(text)) {
        reading.start = cellValue(text);
    } else {
        reading.legend.start = text;
    }
}

void takeGoal(ReadOptions& reading, const std::string& text)
{
    if (isMeantAsCell(text)) {
        reading.goals.push_back(cellValue(text));
    } else {
        reading.legend.goal += (reading.legend.goal.empty() ? "" : ",") + text;
    }
}

std::vector<Option> fileOptions(MazeRequest& request)
{
    using Text = const std::string&;
    return {
        {"FILE", "", "A maze file in any format, or - for standard input",
         [&request](Text text) { request.path = text; }, Option::Times::Required},
        {"--start", "R,C|SYMBOL",
         "The start: a row and a column, counted from 0, or its symbol in the file",
         [&request](Text text) { takeStart(request.reading, text); }},
        {"--goal", "R,C|SYMBOL", "The goal, given like --start; repeat it for several goals",
         [&request](Text text) { takeGoal(request.reading, text); }, Option::Times::Repeatable},
        {"--swap-ends", "", "Run from the goal to the start",
         [&request](Text) { request.reading.swapEnds = true; }},
        {"--ends", "farthest", "Put the start and the goal as far apart as they can be",
         [&request](Text text) {
             if (text != "farthest") {
                 throw Error(fmt::format(
                     "'{}' is not a rule for the ends; the only one is farthest", text));
             }
             request.reading.farthest = true;
         }},
        {"--open-ends", "", "Open the outer wall beside each endpoint that touches it",
         [&request](Text) { request.reading.openEnds = true; }},
        {"--wall", "SYMBOLS", "The symbols in the file, or colours in a picture, that are walls",
         [&request](Text text) { request.reading.legend.wall = text; }},
        {"--floor", "SYMBOLS",
         "The symbols that are floor; with both --wall and --floor, nothing is guessed",
         [&request](Text text) { request.reading.legend.floor = text; }},
        {"--cost", "SYMBOL=N", "A symbol or colour for floor that costs N, from 1 to 9",
         [&request](Text text) { request.reading.legend.costs.insert(costValue(text)); },
         Option::Times::Repeatable},
        {"--from", "NAME", "The file's format (detected)",
         [&request](Text text) { request.reading.format = &formatNamed(text); },
         Option::Times::Optional, namesOf(formats())},
        {"--tabs", "N", "How far apart the file's tab stops are (4 or 8, whichever fits)",
         [&request](Text text) {
             request.reading.tabStop = static_cast<int>(wholeNumber(text, 1, 16));
         }},
        {"--indent", "LINE,N", "Add N spaces at the start of a line that has lost them",
         [&request](Text text) { request.reading.indents.insert(indentValue(text)); },
         Option::Times::Repeatable},
        {"--line", "N", "Read the drawing or grid whose top wall is on this line",
         [&request](Text text) {
             request.reading.topLine = static_cast<int>(wholeNumber(text, 1, maxLines));
         }},
        {"--drawing-size", "R,C", "The rows and columns of a drawing that fits several sizes",
         [&request](Text text) { request.reading.drawingSize = sizeValue(text); }},
    };
}

std::vector<Option> mazeOptions(MazeRequest& request)
{
    using Text = const std::string&;
    std::vector<Option> all = fileOptions(request);
    all[0].help += "; without one, a maze is generated";
    all[0].times = Option::Times::Optional;
    all.insert(
        all.begin() + 1,
        {
            {"--rows", "N", "Rows, from 1 to 65,535 (20)",
             [&request](Text text) { request.rows = sideValue(text); }},
            {"--cols", "N", "Columns, from 1 to 65,535 (20)",
             [&request](Text text) { request.cols = sideValue(text); }},
            {"--grid", "NAME", withDefaultFirst(gridNames()) + "; a round maze has --rows rings",
             [&request](Text text) { request.grid = gridNamed(text).name; },
             Option::Times::Optional, gridNames()},
            {"--generator", "NAME", withDefaultFirst(namesOf(generators())),
             [&request](Text text) { request.generator = generatorNamed(text).name; },
             Option::Times::Optional, namesOf(generators())},
            {"--seed", "N", "The same seed gives the same maze (random)",
             [&request](Text text) { request.seed = seedValue(text); }},
            {"--braid", "P", "The fraction of dead ends to open into loops, from 0 to 1 (0)",
             [&request](Text text) { request.braid = decimalNumber(text, 0, 1); }},
            {"--mud", "P", "The fraction of cells that cost 5 to enter, from 0 to 1 (0)",
             [&request](Text text) { request.mud = decimalNumber(text, 0, 1); }},
            {"--shape", "NAME", "Carve inside a " + listed(shapeNames(), "or"),
             [&request](Text text) { takeShape(request, Shape::named(text)); }},
            {"--mask", "FILE",
             "Carve inside the shape in a picture, or inside the dots in a grid of . and X",
             [&request](Text text) { takeShape(request, readShapeFile(text)); }},
        });
    return all;
}

void checkCombination(const MazeRequest& request)
{
    if (request.path && (request.rows || request.cols || request.generator || request.seed ||
                         request.braid || request.mud || request.shape || request.grid)) {
        throw Error(fmt::format("--rows, --cols, --grid, --generator, --seed, --braid, --mud, "
                                "--shape and --mask describe a "
                                "new maze, so they cannot be used with the file '{}'",
                                *request.path));
    }
    const ReadOptions& reading = request.reading;
    const std::string marks = reading.legend.start + reading.legend.goal;
    if (reading.farthest && (reading.start || !reading.goals.empty() || !marks.empty())) {
        throw Error(
            "--ends farthest places both endpoints, so it cannot be used with --start or --goal");
    }
    if (!request.path && !marks.empty()) { // Without a file, only a cell can be meant.
        cellValue(reading.legend.start.empty() ? reading.legend.goal : reading.legend.start);
    }
    if (!request.path &&
        (reading.format != nullptr || reading.legend != Legend() || reading.tabStop != 0 ||
         !reading.indents.empty() || reading.topLine != 0)) {
        throw Error(
            "--wall, --floor, --cost, --from, --tabs, --indent and --line say how to read a "
            "file; name one, or - for standard input");
    }
}

void requireAnswerable(const MazeFile& file, const MazeRequest& request)
{
    if (const auto question =
            request.path ? questionAbout(file, fileNameOf(request)) : std::nullopt) {
        throw Question(*question);
    }
}

MazeFile loadMaze(const MazeRequest& request, EndpointNeed endpoints)
{
    checkCombination(request);
    if (!request.path) {
        const Recipe recipe = request.recipeOver({.seed = freshSeed()});
        if (!request.seed) {
            tell(fmt::format("seed {}", recipe.seed));
        }
        MazeFile file = generatedFile(recipe, request.reading, progressLine("Carving"));
        for (const std::string& note : file.notes) {
            tell(note);
        }
        return file;
    }
    ReadOptions reading = request.reading;
    reading.progress = progressLine("Reading");
    MazeFile file = readMazeFile(*request.path, reading);
    const std::string name = fileNameOf(request);
    if (endpoints == EndpointNeed::Required ||
        (endpoints == EndpointNeed::Placed && !file.maze.hasEndpoints())) {
        requireAnswerable(file, request);
    }
    if (!file.assumed.empty() && endpoints != EndpointNeed::Placed) {
        tell(fmt::format("{}: assumed that {}", name, listed(assumptionsOf(file))));
    }
    for (const std::string& note : file.notes) {
        tell(fmt::format("{}: {}", name, note));
    }
    for (const std::string& problem : lessonIn(file.lesson, file.maze.size()).problems) {
        tell(fmt::format("{}: {}", name, problem));
    }
    return file;
}

Option orderOption(SearchRequest& request)
{
    return {"--order", "NSEW", "The order in which neighbours are tried (NSEW)",
            [&request](const std::string& text) {
                request.order = parseOrder(text);
                if (!request.order) {
                    throw Error(
                        fmt::format("'{}' is not an order; give each of N, S, E and W once", text));
                }
            }};
}

std::vector<Option> searchOptions(SearchRequest& request)
{
    return {{"--solver", "NAME", withDefaultFirst(namesOf(solvers())),
             [&request](const std::string& text) { request.solver = &solverNamed(text); },
             Option::Times::Optional, namesOf(solvers())},
            orderOption(request)};
}

} // namespace clew::cli
