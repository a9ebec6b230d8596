#include "cli/arguments/MazeRequest.h"

#include "algorithms/Generate.h"
#include "cli/arguments/Values.h"
#include "cli/output/Terminal.h"
#include "maze/Error.h"
#include "maze/Words.h"

#include <fmt/core.h>

namespace clew::cli {
namespace {

template <typename Algorithm>
std::string choicesOf(std::span<const Algorithm> table)
{
    std::vector<std::string> names;
    for (const Algorithm& algorithm : table) {
        names.push_back(algorithm.name + (names.empty() ? " (the default)" : ""));
    }
    return listed(names, "or");
}

int sideValue(const std::string& text)
{
    return static_cast<int>(wholeNumber(text, 1, maxSide));
}

} // namespace

std::vector<Option> MazeRequest::fileOptions()
{
    using Text = const std::string&;
    return {
        {"FILE", "", "A maze file in any format, or - for standard input",
         [this](Text text) { path = text; }, Option::Times::Required},
        {"--start", "R,C", "Move the start to this row and column, counted from 0",
         [this](Text text) { reading.start = cellValue(text); }},
        {"--goal", "R,C", "Move the goal; repeat it for several",
         [this](Text text) { reading.goals.push_back(cellValue(text)); },
         Option::Times::Repeatable},
        {"--wall", "CHARS", "The symbols that are walls in the file",
         [this](Text text) { reading.wallSymbols = text; }},
        {"--from", "NAME", "The file's format, if it is not to be detected",
         [this](Text text) { reading.format = &formatNamed(text); }},
    };
}

std::vector<Option> MazeRequest::options()
{
    using Text = const std::string&;
    std::vector<Option> all = fileOptions();
    all[0].help += "; without one, a maze is generated";
    all[0].times = Option::Times::Optional;
    all.insert(all.begin() + 1,
               {
                   {"--rows", "N", "Rows, from 1 to 65,535 (20)",
                    [this](Text text) { rows = sideValue(text); }},
                   {"--cols", "N", "Columns, from 1 to 65,535 (20)",
                    [this](Text text) { cols = sideValue(text); }},
                   {"--generator", "NAME", choicesOf(generators()),
                    [this](Text text) { generator = generatorNamed(text).name; }},
                   {"--seed", "N", "The same seed gives the same maze (random)",
                    [this](Text text) { seed = seedValue(text); }},
                   {"--braid", "P", "The share of dead ends to open into loops, from 0 to 1 (0)",
                    [this](Text text) { braid = decimalNumber(text, 0, 1); }},
                   {"--mud", "P", "The share of cells that cost 5 to enter, from 0 to 1 (0)",
                    [this](Text text) { mud = decimalNumber(text, 0, 1); }},
               });
    return all;
}

Recipe MazeRequest::recipeOver(Recipe base) const
{
    base.size = checkedSize(rows.value_or(base.size.rows), cols.value_or(base.size.cols));
    base.generator = generator.value_or(base.generator);
    base.seed = seed.value_or(base.seed);
    base.braid = braid.value_or(base.braid);
    base.mud = mud.value_or(base.mud);
    if (reading.start) {
        requireInside(base.size, *reading.start, "start");
    }
    for (const Cell goal : reading.goals) {
        requireInside(base.size, goal, "goal");
    }
    return base;
}

void MazeRequest::checkCombination() const
{
    if (path && (rows || cols || generator || seed || braid || mud)) {
        throw Error(fmt::format("--rows, --cols, --generator, --seed, --braid and --mud describe a "
                                "new maze, so they cannot go with the file '{}'",
                                *path));
    }
    if (!path && (reading.format != nullptr || !reading.wallSymbols.empty())) {
        throw Error("--wall and --from say how to read a file; name one, or - for standard input");
    }
}

MazeFile generatedFile(const Recipe& recipe, const ReadOptions& wanted, const Progress& progress)
{
    MazeFile file{.maze = generate(recipe, progress),
                  .startRule = wanted.start ? EndpointRule::Flags : EndpointRule::Corners,
                  .goalRule = wanted.goals.empty() ? EndpointRule::Corners : EndpointRule::Flags,
                  .recipe = recipe};
    file.maze.moveEndpoints(wanted.start, wanted.goals);
    return file;
}

MazeFile loadMaze(const MazeRequest& request, EndpointNeed endpoints)
{
    request.checkCombination();
    if (!request.path) {
        const Recipe recipe = request.recipeOver({.seed = freshSeed()});
        if (!request.seed) {
            tell(fmt::format("seed {}", recipe.seed));
        }
        return generatedFile(recipe, request.reading, progressLine("Carving"));
    }
    ReadOptions reading = request.reading;
    reading.progress = progressLine("Reading");
    MazeFile file = readMazeFile(*request.path, reading);
    const std::string name = *request.path == "-" ? "standard input" : *request.path;
    if (endpoints == EndpointNeed::Required && !file.maze.hasEndpoints()) {
        const bool start = !file.maze.hasStart();
        const bool both = start && file.maze.goals().empty();
        const std::string why = file.notes.empty() ? "" : " (" + listed(file.notes) + ")";
        throw Error(fmt::format("{}: cannot tell where the {} in this {} maze{}; pass {}", name,
                                both    ? "start and the goal are"
                                : start ? "start is"
                                        : "goal is",
                                toString(file.maze.size()), why,
                                both    ? "--start R,C and --goal R,C"
                                : start ? "--start R,C"
                                        : "--goal R,C"));
    }
    for (const std::string& note : file.notes) {
        tell(fmt::format("{}: {}", name, note));
    }
    return file;
}

Option SearchRequest::orderOption()
{
    return {"--order", "NSEW", "The order in which neighbours are tried (NSEW)",
            [this](const std::string& text) {
                order = parseOrder(text);
                if (!order) {
                    throw Error(
                        fmt::format("'{}' is not an order; give each of N, S, E and W once", text));
                }
            }};
}

std::vector<Option> SearchRequest::options()
{
    return {{"--solver", "NAME", choicesOf(solvers()),
             [this](const std::string& text) { solver = &solverNamed(text); }},
            orderOption()};
}

} // namespace clew::cli
