#include "export/Puzzles.h"

#include "algorithms/Generate.h"
#include "maze/Error.h"
#include "maze/Words.h"

#include <QHashFunctions>
#include <fmt/core.h>

#include <unordered_set>

namespace clew {
namespace {

/// After this many seeds in a row that only repeat a maze, the recipe is taken to have no more.
constexpr int mostRepeats = 2000;

std::size_t fingerprintOf(const Maze& maze)
{
    std::size_t hash = qHashBits(maze.tiles().data(), maze.tiles().size());
    for (std::size_t place = 0; maze.hasCosts() && place < maze.tiles().size(); ++place) {
        hash = qHashMulti(0, hash, maze.cost(static_cast<Index>(place)));
    }
    return hash;
}

} // namespace

std::vector<Puzzle> choosePuzzles(const Worksheet& sheet, const Progress& progress)
{
    if (sheet.maze) {
        return {Puzzle{}};
    }
    std::vector<Puzzle> puzzles;
    std::unordered_set<std::size_t> seen;
    int repeats = 0;
    for (Seed seed = sheet.recipe.seed; std::ssize(puzzles) < sheet.count; ++seed) {
        progress(static_cast<double>(puzzles.size()) / sheet.count);
        const Puzzle puzzle{static_cast<int>(puzzles.size()) + 1, seed};
        if (seen.insert(fingerprintOf(*mazeOf(sheet, puzzle))).second) {
            puzzles.push_back(puzzle);
            repeats = 0;
        } else if (++repeats == mostRepeats) {
            throw Error(fmt::format(
                "{} makes only {} of {}; ask for fewer, or for larger ones", sheet.recipe.generator,
                counted(std::ssize(puzzles), "different maze"), toString(sheet.size())));
        }
    }
    return puzzles;
}

std::shared_ptr<const Maze> mazeOf(const Worksheet& sheet, const Puzzle& puzzle)
{
    if (!puzzle.seed) {
        return sheet.maze;
    }
    Recipe recipe = sheet.recipe;
    recipe.seed = *puzzle.seed;
    auto maze = std::make_shared<Maze>(generate(recipe));
    maze->moveEndpoints(sheet.start, sheet.goals);
    return maze;
}

Scene routeScene(const std::shared_ptr<const Maze>& maze, std::span<const Direction> route)
{
    enum class Line { DrawRoute };
    Scene scene(maze);
    Recorder recorder(scene);
    Index cell = maze->grid().indexOf(maze->start());
    recorder.paint(cell, Mark::Path);
    for (const Direction side : route) {
        cell = maze->grid().neighbour(cell, side);
        recorder.paint(cell, lookOf(Mark::Path, opposite(side)));
    }
    recorder.endStep(lineId(Line::DrawRoute));
    Step steps = 1;
    scene.apply(recorder.take()->events, steps);
    return scene;
}

} // namespace clew
