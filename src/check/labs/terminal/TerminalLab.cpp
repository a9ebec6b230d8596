#include "check/labs/terminal/TerminalLab.h"

#include "check/judge/JudgedCarving.h"
#include "check/judge/JudgedDrawing.h"
#include "check/judge/JudgedSearch.h"
#include "check/judge/Printout.h"
#include "check/judge/Structures.h"
#include "maze/Statistics.h"
#include "maze/Words.h"

#include <fmt/core.h>

#include <algorithm>

namespace clew {
namespace {

Maze withDoors(Maze maze)
{
    maze.open(maze.start(), Direction::West);
    maze.open(maze.goals().front(), Direction::East);
    return maze;
}

std::vector<Cell> markedIn(const CellStates& cells, const Maze& maze)
{
    std::vector<Cell> marked = cells.size() == maze.size() ? cellsOf(maze) : std::vector<Cell>();
    std::erase_if(marked, [&](Cell cell) { return !cells.isMarked(cell); });
    return marked;
}

/// With the marks that a breadth-first search could leave.
CellStates withSearchMarks(CellStates cells, const Maze& maze)
{
    const CellNumbers distances = distancesFrom(maze, maze.start());
    const auto distanceOf = [&](Cell cell) { return distances[slot(maze.grid().indexOf(cell))]; };
    for (const Cell cell : cellsOf(maze)) {
        cells.setMark(cell,
                      maze.isGoal(cell) || distanceOf(cell) < distanceOf(maze.goals().front()));
    }
    return cells;
}

/// A drawing stars the marked cells. A search that keeps marks of its own is held to its steps.
DrawingDemands demandsAfter(const StudentRun& search, const CellStates& drawn, const Maze& maze)
{
    const std::vector<Cell> marked = markedIn(drawn, maze);
    DrawingDemands demands{cellsVisitedIn(search)};
    std::erase(demands.starred, maze.start());
    if (marked.size() > 1) {
        demands.starred.insert(demands.starred.end(), marked.begin(), marked.end());
        return demands;
    }
    demands.mayStar = {search.goal};
    for (const SolverStep step : search.steps) {
        demands.mayStar.push_back(step.cell);
    }
    return demands;
}

} // namespace

TerminalLab::TerminalLab(const Submission& submission, Observer& observer)
    : m_observer(observer), m_maker(submission, observer)
{
}

Trials TerminalLab::trialsOf(std::string_view part, const std::string& method)
{
    Trials trials{.part = std::string(part),
                  .ownSizes = m_maker.ownSizes(),
                  .attempt =
                      [this, part](Size size, std::uint32_t number) {
                          return attempt(part, size, number, Ends::Own);
                      },
                  .isWritten = std::ranges::any_of(
                      m_observer.methods(),
                      [&](const LabMethod& one) { return one.name == method && one.repeats; }),
                  .cells = part == "printout" ? 1500 : 6000};
    const auto otherEnds = [this, part] {
        std::optional<StudentRun> made;
        for (std::uint32_t number = 0; number < 4 && !(made && made->failure); ++number) {
            made = attempt(part, m_maker.ownSizes().front(), number, Ends::Any);
        }
        return made;
    };
    if (m_maker.hasFixedEnds()) {
        trials.extras.push_back(
            {"a maze with another entrance and exit than your main's", otherEnds});
    }
    return trials;
}

JudgedPart TerminalLab::generator()
{
    JudgedPart tried = tryPart(trialsOf("generator", "makeMaze"));
    m_generatorFailed = tried.result != Result::Passed;
    m_generatorHangs = m_generatorFailed && m_observer.hasBeenEnded();
    return tried;
}

JudgedPart TerminalLab::solver()
{
    Trials trials = trialsOf("solver", "solveMaze");
    const auto extra = [this](const Walls& walls) {
        return [this, walls] {
            return search(prepare(m_maker.ownSizes().front(), 0, Ends::Own, walls));
        };
    };
    trials.extras.push_back(
        {"a maze with loops",
         extra([](Size size, Cell /*start*/, Cell /*goal*/) { return mazeWithLoops(size); })});
    trials.extras.push_back({"a maze with no route", extra(mazeWithNoRoute)});
    JudgedPart tried = tryPart(trials);
    m_solverFailed = tried.result != Result::Passed;
    return tried;
}

JudgedPart TerminalLab::printout()
{
    return tryPart(trialsOf("printout", "printMaze"));
}

JudgedPart TerminalLab::structures()
{
    JudgedPart verdict{.name = "structures"};
    if (!m_stack.wasRun && !m_queue.wasRun) {
        return verdict;
    }
    for (const Usage* usage : {&m_stack, &m_queue}) {
        const bool isStack = usage == &m_stack;
        const char* const name = isStack ? "makeMaze" : "solveMaze";
        const char* const container = isStack ? "stack" : "queue";
        const bool isRight = isStack ? !m_generatorFailed : !m_solverFailed;
        if (usage->fits) {
            continue;
        }
        if (isRight && !usage->fault) {
            verdict.notes.push_back(
                fmt::format("Clew cannot see a {} in {}(), but its steps are a {}'s.", container,
                            name, container));
            continue;
        }
        const LabMethod* method = m_observer.method(name);
        const Failure unused = m_observer.blaming(
            method != nullptr ? method->statement : Statement(),
            {Fault::WrongOrder, fmt::format("{}() uses no {}.", name, container)});
        verdict.failures.push_back(usage->fault.value_or(unused));
    }
    verdict.result = verdict.failures.empty() ? Result::Passed : Result::Failed;
    return verdict;
}

StudentRun TerminalLab::run(std::string_view part, Size size, std::uint32_t seed)
{
    auto made = attempt(part == "structures" ? "solver" : part, size, seed, Ends::Own);
    if (!made) {
        throw Error(fmt::format("this lab does not make a maze of {}", toString(size)));
    }
    return std::move(*made);
}

std::optional<StudentRun> TerminalLab::attempt(std::string_view part, Size size,
                                               std::uint32_t number, Ends ends)
{
    return part == "generator" ? carve(size, number, ends)
           : part == "solver"  ? search(prepare(size, number, ends))
                               : print(size, number, ends);
}

StudentRun TerminalLab::failedWithoutSteps(const Maze& maze, const Failure& failure,
                                           bool idle) const
{
    StudentRun made = attemptWith(maze, {Observation::End::Returned}, m_observer, {});
    made.work = StudentRun::Work::Showing;
    made.failure = failure;
    made.idle = idle;
    made.costly = m_observer.hasBeenEnded();
    return made;
}

void TerminalLab::learnUsage(Usage& usage, SearchKind kind, const Observation& seen,
                             const StudentRun& made)
{
    usage.wasRun = usage.wasRun || !made.idle;
    if (usage.fault || (usage.fits && made.maze->size().cells() > 200)) {
        return;
    }
    const StructureUse use = structureUseIn(seen, kind, m_observer);
    usage.fault = use.fault;
    usage.fits = !use.fault && (usage.fits || use.fits);
}

std::optional<StudentRun> TerminalLab::carve(Size size, std::uint32_t number, Ends ends)
{
    const auto made = m_maker.make(size, number, ends);
    if (!made) {
        return std::nullopt;
    }
    const Observation& seen = made->seen;
    const LabMethod* method = m_observer.method("makeMaze");
    const auto inMethod = [&](Fault fault, const std::string& message) {
        return m_observer.blaming(method != nullptr ? method->statement : Statement(),
                                  {fault, message});
    };
    if (seen.cells.empty()) {
        const auto mishap = mishapIn(seen, m_observer);
        return failedWithoutSteps(
            CellStates(size).maze(made->start, made->goal),
            mishap.value_or(inMethod(
                Fault::NoMaze, "makeMaze() does not return a maze that is filled with cells.")),
            !mishap);
    }
    StudentRun carved = judgeCarving(seen, made->start, made->goal, m_observer);
    carved.maze = std::make_shared<const Maze>(withDoors(*carved.maze));
    learnUsage(m_stack, SearchKind::DepthFirst, seen, carved);
    auto& failure = carved.failure;
    if (m_maker.layoutFault() && !(failure && isMishap(failure->fault))) {
        return failedWithoutSteps(*carved.maze, *m_maker.layoutFault(), carved.idle);
    }
    if (failure) {
        return carved;
    }
    constexpr std::int64_t fewestCells = 9;
    if (const Size got = carved.maze->size();
        got != size && (got.rows < 2 || got.cols < 2 || got.cells() < fewestCells)) {
        failure = inMethod(Fault::WrongSize,
                           fmt::format("A maze of {} is too small to judge.", toString(got)));
    } else if (made->strayRow) {
        failure =
            inMethod(Fault::Opening,
                     fmt::format("The entrance or the exit is in row {}, but the maze has {}.",
                                 *made->strayRow, counted(got.rows, "row")));
    } else {
        judgeMarksLeft(carved, *made);
    }
    if (failure) {
        failure->step = std::ssize(carved.steps);
    }
    return carved;
}

void TerminalLab::judgeMarksLeft(StudentRun& carved, const MazeMaker::Made& made)
{
    const Maze& maze = *carved.maze;
    std::vector<Cell> marked = markedIn(made.seen.cells, maze);
    if (std::erase(marked, maze.start()) > 0 && marked.empty()) {
        carved.notes.push_back({"makeMaze() leaves the start marked."});
    }
    if (marked.empty()) {
        return;
    }
    const Observation solved = m_maker.call("solveMaze", {}, {"printMaze"});
    const auto lastMarkOf = [&](const Observation& seen, bool on) {
        return std::find_if(seen.deeds.rbegin(), seen.deeds.rend(), [&](const Deed& deed) {
            return deed.kind == Deed::Kind::Mark && deed.on == on && deed.cell == marked.front();
        });
    };
    if (lastMarkOf(solved, false) != solved.deeds.rend()) {
        return;
    }
    if (const auto search = judgeSearch(maze, SearchKind::BreadthFirst, solved, m_observer);
        !search.failure && marked.size() + 1 >= static_cast<std::size_t>(maze.size().cells())) {
        carved.notes.push_back({"makeMaze() leaves its cells marked, though your solver copes."});
        return;
    }
    const auto mark = lastMarkOf(made.seen, true);
    carved.failure = m_observer.blaming(
        mark != made.seen.deeds.rend() ? mark->statement : made.seen.last,
        {Fault::Stars,
         fmt::format("The maze is right, but makeMaze() leaves {} marked. This line marked {}, and "
                     "the solver would take it as visited. Clear every mark before you return.",
                     counted(std::ssize(marked), "cell"), toString(marked.front())),
         marked.front()});
}

std::optional<TerminalLab::Ready> TerminalLab::prepare(Size size, std::uint32_t number, Ends ends,
                                                       const Walls& walls)
{
    auto made =
        m_generatorHangs ? m_maker.construct(size, number) : m_maker.make(size, number, ends);
    if (m_generatorFailed && (!made || made->seen.cells.empty() || made->strayRow)) {
        made = m_maker.construct(size, number);
    }
    if (!made) {
        return std::nullopt;
    }
    const Observation& seen = made->seen;
    if (seen.cells.empty()) {
        const LabMethod* constructor = m_observer.method("<init>");
        return Ready{
            CellStates(size).maze(made->start, made->goal),
            {},
            mishapIn(seen, m_observer)
                .value_or(m_observer.blaming(
                    constructor != nullptr ? constructor->statement : Statement(),
                    {Fault::NoMaze, "The constructor does not fill the maze with cells, so "
                                    "there is nothing to try this part on."}))};
    }
    Ready ready{withDoors(seen.cells.maze(made->start, made->goal)), seen.cells};
    if (walls || m_generatorFailed || !statisticsOf(ready.maze).perfect()) {
        const Size got = seen.cells.size();
        ready.cells =
            CellStates(walls ? walls(got, made->start, made->goal) : trialMaze(got, number));
        // A printout may rely on the generator to have opened the exit.
        const bool exitIsWalled = seen.cells.hasWall(made->goal, Direction::East) &&
                                  seen.end == Observation::End::Returned && !seen.deeds.empty();
        ready.cells.setWall(made->goal, Direction::East, exitIsWalled);
        ready.maze = withDoors(ready.cells.maze(made->start, made->goal));
    }
    return ready;
}

std::optional<StudentRun> TerminalLab::search(const std::optional<Ready>& ready)
{
    if (!ready || ready->lack) {
        return ready ? std::optional(failedWithoutSteps(ready->maze, *ready->lack, true))
                     : std::nullopt;
    }
    const Observation seen = m_maker.call("solveMaze", {}, {"printMaze"}, ready->cells);
    StudentRun searched = judgeSearch(ready->maze, SearchKind::BreadthFirst, seen, m_observer);
    learnUsage(m_queue, SearchKind::BreadthFirst, seen, searched);
    return searched;
}

std::optional<StudentRun> TerminalLab::print(Size size, std::uint32_t number, Ends ends)
{
    const auto ready = prepare(size, number, ends);
    if (!ready || ready->lack) {
        return ready ? std::optional(failedWithoutSteps(ready->maze, *ready->lack, true))
                     : std::nullopt;
    }
    const Maze& maze = ready->maze;
    const Observation bare = m_maker.call("printMaze", {0}, {"solveMaze"}, ready->cells);
    DrawingDemands demands{.mayStar = markedIn(ready->cells, maze), .needsExitGap = false};
    demands.mayStar.insert(demands.mayStar.end(), {maze.start(), maze.goals().front()});
    if (StudentRun drawn = judgeDrawing(maze, demands, bare, m_observer); drawn.failure) {
        return drawn;
    }
    StudentRun drawn = printSolved(*ready);
    if (drawn.failure || number > 0) {
        return drawn;
    }
    demands.needsExitGap = true;
    if (judgeDrawing(maze, demands, bare, m_observer).failure) {
        drawn.notes.push_back({"The exit's gap is drawn only once the search has reached it."});
    }
    demands.needsExitGap = false;
    if (m_observer.method("printMaze")->parameters > 0 &&
        judgeDrawing(maze, demands, m_maker.call("printMaze", {0}, {"solveMaze"}), m_observer)
            .failure) {
        drawn.notes.push_back({"printMaze(false) still draws the stars."});
    }
    return drawn;
}

StudentRun TerminalLab::printSolved(const Ready& ready)
{
    const Maze& maze = ready.maze;
    const Observation solved =
        m_solverFailed ? Observation() : m_maker.call("solveMaze", {}, {}, ready.cells);
    const StudentRun searched = judgeSearch(maze, SearchKind::BreadthFirst, solved, m_observer);
    if (m_observer.hasBeenEnded()) {
        return judgeDrawing(maze, {}, solved, m_observer);
    }
    if (searched.failure) {
        const CellStates cells = withSearchMarks(ready.cells, maze);
        return judgeDrawing(maze, {markedIn(cells, maze)},
                            m_maker.call("printMaze", {1}, {"solveMaze"}, cells), m_observer);
    }
    const auto judged = [&](const Observation& seen) {
        return judgeDrawing(maze, demandsAfter(searched, seen.drawn.value_or(solved.cells), maze),
                            seen, m_observer);
    };
    StudentRun own = judged(solved);
    if (!own.failure) {
        return own;
    }
    StudentRun later = judged(m_maker.call("printMaze", {1}, {"solveMaze"}));
    if (later.failure) {
        return solved.drawn ? own : later;
    }
    later.notes.push_back({"solveMaze() leaves it to main to print the starred maze."});
    return later;
}

} // namespace clew
