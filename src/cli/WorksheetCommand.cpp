#include "cli/Commands.h"
#include "cli/Headless.h"
#include "cli/arguments/MazeOptions.h"
#include "cli/arguments/Values.h"
#include "cli/arguments/WallWidth.h"
#include "cli/output/Terminal.h"
#include "export/sheets/Puzzles.h"
#include "export/sheets/Worksheet.h"
#include "formats/ReadShape.h"
#include "maze/Error.h"
#include "maze/Limits.h"
#include "maze/Words.h"

#include <fmt/core.h>

namespace clew::cli {
namespace {

struct WorksheetRequest {
    MazeRequest maze;
    SearchRequest search;
    std::string path;
    Worksheet sheet;
};

Size lastSizeValue(const std::string& text)
{
    Cell sides;
    try {
        sides = cellValue(text);
    } catch (const Error&) {
        throw Error(
            fmt::format("'{}' is not a size; give its rows and columns, such as 30,40", text));
    }
    return checkedSize(sides.row, sides.col);
}

/// The maze options, changed so that --shape, --mask and --grid can be repeated to mix several.
std::vector<Option> mixingOptions(WorksheetRequest& request)
{
    const auto addOnce = [](auto& list, const auto& item) {
        if (std::ranges::count(list, item) == 0) {
            list.push_back(item);
        }
    };
    std::vector<Option> options = mazeOptions(request.maze);
    for (Option& option : options) {
        if (option.names == "--grid") {
            option.take = [&request, addOnce](const std::string& text) {
                request.maze.grid = gridNamed(text).name;
                addOnce(request.sheet.grids, *request.maze.grid);
            };
        } else if (option.names == "--shape" || option.names == "--mask") {
            option.take = [&request, addOnce,
                           named = option.names == "--shape"](const std::string& text) {
                request.maze.shape = named ? Shape::named(text) : readShapeFile(text);
                addOnce(request.sheet.shapes, *request.maze.shape);
            };
        } else {
            continue;
        }
        option.times = Option::Times::Repeatable;
        option.help += "; repeat it to mix several";
    }
    return options;
}

/// The recipe that the mazes have in common. The worksheet checks its shapes and grids itself.
Recipe commonRecipe(MazeRequest maze, const Worksheet& sheet, Size usualSize)
{
    if (sheet.grids.size() > 1) {
        maze.grid.reset();
    }
    if (sheet.shapes.size() > 1 || (maze.shape && !maze.shape->ownSize())) {
        maze.shape.reset();
    }
    return maze.recipeOver({.size = usualSize, .seed = freshSeed()});
}

ExitStatus runWorksheet(const WorksheetRequest& request)
{
    for (const std::string& path :
         {request.path, request.sheet.answersPath.value_or(request.path)}) {
        if (extensionOf(path) != ".pdf") {
            throw Error(fmt::format("{}: a worksheet is a PDF; end the name with .pdf", path));
        }
    }
    const MazeRequest& maze = request.maze;
    checkCombination(maze);
    Worksheet sheet = request.sheet;
    sheet.solver = request.search.solver;
    sheet.order = request.search.orderOrDefault();
    if (maze.path) {
        sheet.maze = std::make_shared<const Maze>(loadMaze(maze, EndpointNeed::Required).maze);
    } else {
        const Size usual = sheet.exercise == Exercise::Tracing ? usualTracingSize : Recipe().size;
        sheet.recipe = commonRecipe(maze, sheet, usual);
        sheet.endpoints = maze.reading;
        const bool sized = maze.rows || maze.cols || sheet.growTo || sheet.recipe.shape.ownSize();
        if (sheet.exercise == Exercise::Tracing && !sized && sheet.deadEnds.value_or(1) == 1) {
            checkWorksheet(sheet);
            sheet.recipe.size = sizeWithEnough(sheet);
            if (sheet.size() != usual) {
                tell(fmt::format("too few {} mazes test this search, so these are {}",
                                 toString(usual), toString(sheet.size())));
            }
        }
    }
    const Headless headless;
    for (const std::string& note : saveWorksheet(request.path, sheet, progressLine("Drawing"))) {
        tell(note);
    }
    if (!maze.path && !maze.seed) {
        tell(fmt::format("seed {}", sheet.recipe.seed));
    }
    if (sheet.purpose == Purpose::Exam && !sheet.answersPath) {
        tell("an exam has no answers in it; for those, give the same maze or seed again, with "
             "--answers FILE.pdf");
    }
    return ExitStatus::Done;
}

} // namespace

Command worksheetCommand()
{
    using Text = const std::string&;
    const auto request = std::make_shared<WorksheetRequest>();
    Command command{.name = "worksheet",
                    .summary = "Save printable mazes or tracing exercises, with their answers",
                    .example =
                        "clew worksheet --rows 15 --cols 15 --count 12 --per-page 4 -o mazes.pdf",
                    .options = mixingOptions(*request),
                    .run = [request](const ProgramWords&) { return runWorksheet(*request); }};
    std::vector<Option> search = searchOptions(request->search);
    search[0].help = "For tracing: dfs (the default), bfs, dijkstra or astar. For mazes: the "
                     "solver whose route is the answer (the cheapest route)";
    command.add(search);
    command.add({
        {"-o,--output", "FILE", "The .pdf file to write",
         [request](Text text) { request->path = text; }, Option::Times::Required},
        {"--count", "N", "How many different mazes, from 1 to 1,000 (1)",
         [request](Text text) {
             request->sheet.count = static_cast<int>(wholeNumber(text, 1, mostWorksheetMazes));
         }},
        choiceOption({"--kind", "KIND",
                      "mazes (the default), or tracing: a 4 x 4 maze and a table to fill in"},
                     "kind", {"mazes", "tracing"},
                     [request](std::size_t place) {
                         request->sheet.exercise = static_cast<Exercise>(place);
                     }),
        {"--grow-to", "R,C", "Grow to this size, with a longer route and a level for each maze",
         [request](Text text) { request->sheet.growTo = lastSizeValue(text); }},
        {"--dead-ends", "N",
         "Keep only mazes in which the search meets at least this many dead ends (1 for tracing, "
         "otherwise 0)",
         [request](Text text) {
             request->sheet.deadEnds = static_cast<int>(wholeNumber(text, 0, mostDeadEnds));
         }},
        {"--answers", "FILE", "Put the answers in this .pdf file, and not at the back",
         [request](Text text) { request->sheet.answersPath = text; }},
        {"--exam", "",
         "Make the mazes equally hard, and print no seed, recipe or answer in the main file",
         [request](Text) { request->sheet.purpose = Purpose::Exam; }},
        {"--no-name", "", "Leave out the line for a name and a date",
         [request](Text) { request->sheet.nameLine = OnPaper::No; }},
        {"--no-seed", "", "Leave out the seeds and the recipe, but keep the answers",
         [request](Text) { request->sheet.seeds = OnPaper::No; }},
        {"--per-page",
         "N",
         "1, 2, 4 or 6 mazes per page (1)",
         [request](Text text) {
             const auto found = std::ranges::find(
                 mazesPerPage, text, [](int number) { return std::to_string(number); });
             if (found == mazesPerPage.end()) {
                 throw Error(fmt::format("a page holds 1, 2, 4 or 6 mazes, not '{}'", text));
             }
             request->sheet.perPage = *found;
         },
         Option::Times::Optional,
         {"1", "2", "4", "6"}},
        {"--answers-per-page", "N", "From 1 to 30 answers per page (the same as --per-page)",
         [request](Text text) {
             request->sheet.answersPerPage =
                 static_cast<int>(wholeNumber(text, 1, mostAnswersPerPage));
         }},
        wallWidthOption(request->sheet.wallShare),
        {"--paper", "SIZE",
         listed(paperNames(), "or") + ", or any size, such as 6x9in or 148x210mm (a4)",
         [request](Text text) { request->sheet.paper = paperFrom(text); }, Option::Times::Optional,
         paperNames()},
        {"--gutter", "LENGTH", "More margin on the side of the binding, such as 0.4in or 10mm (0)",
         [request](Text text) { request->sheet.gutter = lengthFrom(text); }},
        {"--title-page", "", "Begin with a title page",
         [request](Text) { request->sheet.titlePage = OnPaper::Yes; }},
        {"--author", "TEXT", "Begin with a title page, with this under the title",
         [request](Text text) {
             request->sheet.author = text;
             request->sheet.titlePage = OnPaper::Yes;
         }},
        {"--title", "TEXT", "The heading of every page",
         [request](Text text) { request->sheet.title = text; }},
        {"--bw,--black-and-white", "", "Use only black, white and grey",
         [request](Text) { request->sheet.colouring = Colouring::BlackAndWhite; }},
    });
    return command;
}

} // namespace clew::cli
