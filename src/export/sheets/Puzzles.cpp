#include "export/sheets/Puzzles.h"

#include "algorithms/Request.h"
#include "algorithms/Solve.h"
#include "maze/Error.h"
#include "maze/Statistics.h"
#include "maze/Words.h"

#include <QHashFunctions>
#include <fmt/core.h>

#include <cmath>
#include <map>
#include <unordered_set>

namespace clew {
namespace {

/// After this many seeds in a row that only repeat a maze, the recipe is taken to have no more.
constexpr int mostRepeats = 2000;
/// The same for mazes that meet too few dead ends, counted in cells, so that giving up takes about
/// as long at any size.
constexpr std::int64_t mostCellsPassedOver = 1'000'000;
/// Making a maze costs at least as much as this many cells do.
constexpr std::int64_t leastCellsPerTry = 100;
/// With fewer, a queue's order hardly matters.
constexpr int shortestTellingQueue = 3;

std::size_t fingerprintOf(const Maze& maze)
{
    std::size_t hash = qHashBits(maze.tiles().data(), maze.tiles().size());
    for (std::size_t place = 0; maze.hasCosts() && place < maze.tiles().size(); ++place) {
        hash = qHashMulti(0, hash, maze.cost(static_cast<Index>(place)));
    }
    return hash;
}

/// What a maze must have in order to be set.
class Standard {
public:
    explicit Standard(const Worksheet& sheet)
        : m_sheet(sheet),
          m_deadEnds(sheet.deadEnds.value_or(sheet.maze ? 0 : usualDeadEnds(sheet.exercise))),
          m_testsQueue(sheet.exercise == Exercise::Tracing && !sheet.maze &&
                       sheet.search().narration.structure != Structure::Stack)
    {
    }

    bool isMetBy(const Maze& maze) const
    {
        if (m_deadEnds == 0) {
            return true;
        }
        std::int64_t met = 0;
        const Solution solution =
            solveWatching(maze, m_sheet.search(), m_sheet.order, [&](const ChunkPtr& chunk) {
                met += std::ranges::count_if(
                    chunk->events, [](const Event& event) { return event.has(Event::DeadEnd); });
            });
        return met >= m_deadEnds &&
               (!m_testsQueue || solution.peakFrontier >= shortestTellingQueue);
    }

    /// "bfs meets at least 1 dead end and queues 3 cells at once"
    std::string words() const
    {
        return fmt::format(
            "{} meets at least {}{}", m_sheet.search().name, counted(m_deadEnds, "dead end"),
            m_testsQueue ? fmt::format(" and queues {} cells at once", shortestTellingQueue) : "");
    }

private:
    const Worksheet& m_sheet;
    int m_deadEnds;
    bool m_testsQueue;
};

/// Hands out the recipe's seeds in turn, but for those whose mazes will not do.
class SeedSupply {
public:
    explicit SeedSupply(const Worksheet& sheet)
        : m_sheet(sheet), m_standard(sheet), m_seed(sheet.recipe.seed)
    {
    }

    /// `found` is how many of this size there are already. `stillGoing` may cancel.
    Puzzle next(Size size, int found, const std::function<void()>& stillGoing)
    {
        std::int64_t cellsPassedOver = 0;
        for (int repeats = 0; repeats < mostRepeats && cellsPassedOver < mostCellsPassedOver;) {
            stillGoing();
            const Puzzle puzzle{.seed = m_seed++, .size = size};
            const auto maze = mazeOf(m_sheet, puzzle);
            if (!m_standard.isMetBy(*maze)) {
                m_anyFellShort = true;
                cellsPassedOver += std::max(size.cells(), leastCellsPerTry);
            } else if (m_seen.insert(fingerprintOf(*maze)).second) {
                return puzzle;
            } else {
                ++repeats;
            }
        }
        throw Error(shortage(size, found));
    }

private:
    std::string shortage(Size size, int found) const
    {
        const std::string& generator = m_sheet.recipe.generator;
        if (!m_anyFellShort) {
            return fmt::format("{} makes only {} of {}; ask for fewer, or for larger ones",
                               generator, counted(found, "different maze"), toString(size));
        }
        return fmt::format("{} gave {} of {} in which {}; ask for {}, another generator, or fewer "
                           "dead ends (0 keeps every maze)",
                           generator,
                           found == 0 ? "no maze" : "only " + counted(found, "different maze"),
                           toString(size), m_standard.words(),
                           found > 0                  ? "fewer or larger mazes"
                           : m_sheet.recipe.braid > 0 ? "fewer loops"
                                                      : "larger mazes");
    }

    const Worksheet& m_sheet;
    Standard m_standard;
    Seed m_seed;
    std::unordered_set<std::size_t> m_seen;
    bool m_anyFellShort = false;
};

/// The size of the maze at a place, counted from 0.
Size sizeAt(const Worksheet& sheet, int place)
{
    const Size first = sheet.size();
    const Size last = sheet.lastSize();
    const int rises = std::max(last.rows - first.rows, last.cols - first.cols);
    if (rises == 0) {
        return first;
    }
    // With a maze for every size, each size has an equal share. Otherwise some are stepped over.
    const int level = place * (rises + 1) / sheet.count;
    const double share =
        sheet.count > rises ? level / static_cast<double>(rises) : place / (sheet.count - 1.0);
    const auto between = [share](int from, int to) {
        return from + static_cast<int>(std::lround(share * (to - from)));
    };
    return {between(first.rows, last.rows), between(first.cols, last.cols)};
}

void sortEasyToHard(const Worksheet& sheet, std::vector<Puzzle>& puzzles,
                    const std::function<void()>& stillGoing)
{
    std::map<Seed, std::int64_t> decisions;
    for (const Puzzle& puzzle : puzzles) {
        stillGoing();
        decisions[*puzzle.seed] = decisionsOf(*mazeOf(sheet, puzzle)).value_or(0);
    }
    std::ranges::stable_sort(puzzles, {},
                             [&](const Puzzle& puzzle) { return decisions[*puzzle.seed]; });
}

} // namespace

std::vector<Puzzle> choosePuzzles(const Worksheet& sheet, const Progress& progress, int most)
{
    if (sheet.maze) {
        if (const Standard standard(sheet); !standard.isMetBy(*sheet.maze)) {
            throw Error(fmt::format("this is not a maze in which {}; ask for fewer dead ends",
                                    standard.words()));
        }
        return {Puzzle{.size = sheet.size()}};
    }
    const int wanted = std::min(most, sheet.count);
    SeedSupply seeds(sheet);
    std::vector<Puzzle> puzzles;
    for (int place = 0; place < wanted;) {
        const auto stillGoing = [&] { progress(static_cast<double>(place) / sheet.count); };
        const Size size = sizeAt(sheet, place);
        // The easiest of a size is known only once they have all been made.
        const int end = sheet.growTo ? sheet.count : wanted;
        std::vector<Puzzle> ofSize;
        for (; place < end && sizeAt(sheet, place) == size; ++place) {
            ofSize.push_back(seeds.next(size, static_cast<int>(ofSize.size()), stillGoing));
        }
        if (sheet.growTo) {
            sortEasyToHard(sheet, ofSize, stillGoing);
        }
        puzzles.insert(puzzles.end(), ofSize.begin(), ofSize.end());
    }
    puzzles.resize(wanted);
    for (int place = 0; place < wanted; ++place) {
        puzzles[place].number = place + 1;
    }
    return puzzles;
}

Size sizeWithEnough(Worksheet sheet)
{
    const Size asked = sheet.size();
    for (int more = 0; more <= 2; ++more) {
        sheet.recipe.size = {asked.rows + more, asked.cols + more};
        try {
            choosePuzzles(sheet, ignoreProgress);
            return sheet.size();
        } catch (const Error&) {
            continue; // Making the sheet will say why.
        }
    }
    return asked;
}

std::shared_ptr<const Maze> mazeOf(const Worksheet& sheet, const Puzzle& puzzle)
{
    if (!puzzle.seed) {
        return sheet.maze;
    }
    Recipe recipe = sheet.recipe;
    recipe.size = puzzle.size;
    recipe.seed = *puzzle.seed;
    return std::make_shared<const Maze>(
        generatedFile(recipe, sheet.endpoints, ignoreProgress).maze);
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
