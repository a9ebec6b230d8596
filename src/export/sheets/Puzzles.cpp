#include "export/sheets/Puzzles.h"

#include "algorithms/Request.h"
#include "algorithms/Solve.h"
#include "export/sheets/Contents.h"
#include "export/sheets/Fairness.h"
#include "export/sheets/Tracing.h"
#include "maze/Error.h"
#include "maze/Words.h"

#include <QHashFunctions>
#include <fmt/core.h>

#include <algorithm>
#include <unordered_set>

namespace clew {
namespace {

/// After this many seeds in a row that repeat an earlier maze, the recipe counts as used up.
constexpr int mostRepeats = 2000;
/// The same limit for mazes with too few dead ends. It is counted in cells, so that giving up takes
/// about the same time at any size.
constexpr std::int64_t mostCellsRejected = 1'000'000;
/// Even a tiny maze takes as long to make as this many cells.
constexpr std::int64_t leastCellsPerTry = 100;
/// With fewer cells in the queue, its order hardly matters.
constexpr int shortestUsefulQueue = 3;

/// An exam, or a book from easy to hard, chooses among mazes of about this many cells in total.
constexpr std::int64_t cellsToChooseFrom = 10'000'000;

std::size_t fingerprintOf(const Maze& maze)
{
    std::size_t hash = qHashMulti(0, maze.rows(), maze.cols(), &maze.layout().kind());
    for (std::size_t place = 0; place < maze.grid().length(); ++place) {
        const auto cell = static_cast<Index>(place);
        hash = qHashMulti(hash, maze.passages(cell).bits(), maze.cost(cell));
    }
    return hash;
}

bool comparesSteps(const Worksheet& sheet)
{
    return sheet.growTo || (sheet.purpose == Purpose::Exam && sheet.count > 1);
}

/// The conditions that a maze must meet to be used as an exercise.
class Requirements {
public:
    explicit Requirements(const Worksheet& sheet)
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
        return met >= m_deadEnds && (!m_testsQueue || solution.peakFrontier >= shortestUsefulQueue);
    }

    /// Such as "bfs meets at least 1 dead end and queues 3 cells at once".
    std::string words() const
    {
        return fmt::format(
            "{} meets at least {}{}", m_sheet.search().name, counted(m_deadEnds, "dead end"),
            m_testsQueue ? fmt::format(" and queues {} cells at once", shortestUsefulQueue) : "");
    }

private:
    const Worksheet& m_sheet;
    int m_deadEnds;
    bool m_testsQueue;
};

/// Tries the seeds in order, and skips those whose mazes are unsuitable or repeated.
class SeedSupply {
public:
    SeedSupply(const Worksheet& sheet, const Progress& progress)
        : m_sheet(sheet), m_progress(progress), m_requirements(sheet), m_seed(sheet.recipe.seed)
    {
    }

    /// Adds one candidate for each recipe that is not used up. Returns false if all are used up.
    /// Throws Error if a recipe has no candidate at all. `share` is passed to the progress.
    bool addRound(std::span<const Recipe> recipes, Candidates& candidates, double share)
    {
        candidates.resize(recipes.size());
        bool added = false;
        for (std::size_t place = 0; place < recipes.size(); ++place) {
            if (auto puzzle = next(recipes[place], share)) {
                candidates[place].push_back(std::move(*puzzle));
                added = true;
            } else if (candidates[place].empty()) {
                throw Error(shortage(recipes[place],
                                     std::ranges::count(recipes.first(place), recipes[place])));
            }
        }
        return added;
    }

private:
    std::optional<Puzzle> next(const Recipe& wanted, double share)
    {
        if (std::ranges::count(m_usedUp, wanted) > 0) {
            return std::nullopt;
        }
        Recipe recipe = wanted;
        std::int64_t cellsRejected = 0;
        for (int repeats = 0; repeats < mostRepeats && cellsRejected < mostCellsRejected;) {
            m_progress(share);
            recipe.seed = m_seed++;
            const MazeFile file = generatedFile(recipe, m_sheet.endpoints, ignoreProgress);
            if (!m_requirements.isMetBy(file.maze)) {
                m_anyFellShort = true;
                cellsRejected += std::max(file.maze.size().cells(), leastCellsPerTry);
            } else if (m_seen.insert(fingerprintOf(file.maze)).second) {
                return Puzzle{.recipe = recipe, .steps = stepsOf(file.maze), .notes = file.notes};
            } else {
                ++repeats;
            }
        }
        m_usedUp.push_back(wanted);
        return std::nullopt;
    }

    std::int64_t stepsOf(const Maze& maze) const
    {
        if (!comparesSteps(m_sheet)) {
            return 0;
        }
        return m_sheet.exercise == Exercise::Mazes
                   ? cheapestRoute(maze, m_sheet.order).moves()
                   : std::ssize(tracingOf(maze, m_sheet.search(), m_sheet.order).rows);
    }

    std::string shortage(const Recipe& recipe, std::int64_t found) const
    {
        const std::string size = toString(recipe.layout());
        if (!m_anyFellShort) {
            return fmt::format("{} makes only {} of {}; ask for fewer, or for larger ones",
                               recipe.generator, counted(found, "different maze"), size);
        }
        return fmt::format("{} gave {} of {} in which {}; ask for {}, another generator, or fewer "
                           "dead ends (0 keeps every maze)",
                           recipe.generator,
                           found == 0 ? "no maze" : "only " + counted(found, "different maze"),
                           size, m_requirements.words(),
                           found > 0          ? "fewer or larger mazes"
                           : recipe.braid > 0 ? "fewer loops"
                                              : "larger mazes");
    }

    const Worksheet& m_sheet;
    const Progress& m_progress;
    Requirements m_requirements;
    Seed m_seed;
    std::unordered_set<std::size_t> m_seen;
    std::vector<Recipe> m_usedUp;
    bool m_anyFellShort = false;
};

/// How many mazes there is time to make for each recipe.
int roundsFor(std::span<const Recipe> recipes, std::int64_t fewest, std::int64_t most)
{
    std::int64_t cells = 1;
    for (const Recipe& recipe : recipes) {
        cells += std::max(recipe.layout().cells(), leastCellsPerTry);
    }
    return static_cast<int>(std::clamp(cellsToChooseFrom / cells, fewest, most));
}

std::vector<Puzzle> growingPuzzles(std::span<const Recipe> recipes, SeedSupply& seeds)
{
    Candidates candidates;
    const int rounds = roundsFor(recipes, 2, 40);
    for (int round = 0; round < rounds; ++round) {
        seeds.addRound(recipes, candidates, round / static_cast<double>(rounds));
    }
    return fromEasyToHard(std::move(candidates));
}

std::vector<Puzzle> examPuzzles(std::span<const Recipe> recipes, SeedSupply& seeds)
{
    Candidates candidates;
    const int rounds = roundsFor(recipes, 40, 1000);
    for (int round = 0;
         round < rounds && seeds.addRound(recipes, candidates, round / static_cast<double>(rounds));
         ++round) {
        if (auto puzzles = equallyHard(recipes, candidates)) {
            return std::move(*puzzles);
        }
    }
    throw Error(fmt::format("an exam's mazes must need the same number of steps, within a tenth, "
                            "and {} such mazes were not found; ask for fewer or larger mazes, of "
                            "one shape and grid",
                            recipes.size()));
}

} // namespace

std::vector<Puzzle> choosePuzzles(const Worksheet& sheet, const Progress& progress, int most)
{
    if (sheet.maze) {
        if (const Requirements requirements(sheet); !requirements.isMetBy(*sheet.maze)) {
            throw Error(fmt::format("this is not a maze in which {}; ask for fewer dead ends",
                                    requirements.words()));
        }
        return {Puzzle()};
    }
    const int wanted = std::min(most, sheet.count);
    const std::vector<Recipe> recipes = contentsOf(sheet).recipes;
    SeedSupply seeds(sheet, progress);
    std::vector<Puzzle> puzzles;
    if (comparesSteps(sheet)) {
        puzzles = sheet.growTo ? growingPuzzles(recipes, seeds) : examPuzzles(recipes, seeds);
    } else {
        Candidates candidates;
        seeds.addRound(std::span(recipes).first(wanted), candidates, 0);
        for (std::vector<Puzzle>& only : candidates) {
            puzzles.push_back(std::move(only[0]));
        }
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
            continue; // The error is reported when the sheet is made.
        }
    }
    return asked;
}

std::shared_ptr<const Maze> mazeOf(const Worksheet& sheet, const Puzzle& puzzle)
{
    if (!puzzle.recipe) {
        return sheet.maze;
    }
    return std::make_shared<const Maze>(
        generatedFile(*puzzle.recipe, sheet.endpoints, ignoreProgress).maze);
}

Solution cheapestRoute(const Maze& maze, const Order& order)
{
    return solve(maze, solverNamed(maze.hasCosts() ? "dijkstra" : "bfs"), order);
}

Scene routeScene(const std::shared_ptr<const Maze>& maze, std::span<const Side> route)
{
    enum class Line { DrawRoute };
    Scene scene(maze);
    Recorder recorder(scene);
    Index cell = maze->grid().indexOf(maze->start());
    recorder.paint(cell, Mark::Path);
    for (const Side side : route) {
        const Side back = maze->backOf(cell, side);
        cell = maze->across(cell, side);
        recorder.paint(cell, lookOf(Mark::Path, back));
    }
    recorder.endStep(lineId(Line::DrawRoute));
    Step steps = 1;
    scene.apply(recorder.take()->events, steps);
    return scene;
}

} // namespace clew
