// The terminal lab: a backtracker, a drawing in text, and a breadth-first solver.

#include "check/judge/Frontier.h"
#include "check/judge/JudgedCarving.h"
#include "check/judge/Printout.h"
#include "check/labs/terminal/JudgedDrawing.h"
#include "check/labs/terminal/MazeMaker.h"
#include "maze/Statistics.h"
#include "maze/Words.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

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

/// Adds the marks that a breadth-first search could leave.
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

/// A drawing has a star in each marked cell. If the search keeps its marks somewhere else, the
/// stars are compared with its steps.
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

/// Each part is judged by itself: where the generator's maze is not perfect the solver gets one
/// that is, and where the solver fails the printout gets a right search's marks.
class TerminalLab : public CourseLab {
public:
    TerminalLab(Jvm& jvm, const JavaProgram& program)
        : m_jvm(jvm), m_program(program), m_maker(jvm, program)
    {
    }

    std::vector<JudgedPart> judge() override
    {
        const JudgedPart generator = judgePart("generator");
        m_generatorFailed = generator.result != Result::Passed;
        m_generatorHangs =
            m_generatorFailed &&
            (m_jvm.hasBeenEnded() ||
             std::ranges::count(generator.failures, Fault::Timeout, &Failure::fault) > 0);
        const JudgedPart solver = judgePart("solver");
        m_solverFailed = solver.result != Result::Passed;
        return {generator, judgePart("printout"), solver, structures()};
    }

    std::optional<Trials> trialsOf(std::string_view part) override
    {
        if (part == "structures") {
            return std::nullopt;
        }
        const std::string name(part);
        const Ends ends = m_mixesEnds.contains(name) ? Ends::Any : Ends::Own;
        const auto& names = m_maker.names();
        const std::string& method = part == "generator" ? names.make
                                    : part == "solver"  ? names.solve
                                                        : names.print;
        const Size own = m_maker.ownSizes().front();
        Trials trials{.part = name,
                      .ownSizes = m_maker.ownSizes(),
                      .attempt =
                          [this, name, ends](Size size, std::uint32_t number) {
                              return attempt(name, size, number, ends);
                          },
                      .isWritten = std::ranges::any_of(
                          m_program.methods,
                          [&](const auto& one) { return one.name == method && one.repeats; }),
                      .cells = part == "printout" ? 1500 : 6000};
        if (m_maker.hasFixedEnds()) {
            trials.extras.push_back({"a maze with another entrance and exit than your main's",
                                     [this, name] { return firstFailure(name, Ends::Any); }});
        }
        const auto extra = [this, own](const Walls& walls) {
            return [this, own, walls] { return search(prepare(own, 0, Ends::Own, walls)); };
        };
        if (part == "solver") {
            trials.extras.push_back(
                {"a maze with loops", extra([](Size size, Cell /*start*/, Cell /*goal*/) {
                     return mazeWithLoops(size);
                 })});
            trials.extras.push_back({"a maze with no route", extra(mazeWithNoRoute)});
        }
        return trials;
    }

    std::map<std::string, std::vector<std::string>> methodsOfParts() const override
    {
        const MazeMaker::Names& names = m_maker.names();
        // The solver leaves the marks that the drawing shows, and calls it.
        return {{"generator", {names.make}},
                {"solver", {names.solve}},
                {"printout", {names.print, names.solve}}};
    }

    std::optional<StudentRun> run(std::string_view part, const Maze& maze,
                                  std::uint32_t seed) override
    {
        return trialsOf(part == "structures" ? "solver" : part)->attempt(maze.size(), seed);
    }

private:
    using Ends = MazeMaker::Ends;
    using Stars = MazeMaker::Stars;
    using Printing = MazeMaker::Printing;
    using Walls = std::function<Maze(Size size, Cell start, Cell goal)>;

    /// A maze that the lab holds, ready to be solved or printed.
    struct Ready {
        Maze maze;
        CellStates cells;
        std::optional<Failure> whyNoCells; ///< Why the lab has no cells, if it has none.
    };

    /// What a part did with its stack or queue.
    struct Usage {
        bool wasRun = false;
        bool fits = false;
        std::optional<Failure> fault;
    };

    std::optional<StudentRun> attempt(const std::string& part, Size size, std::uint32_t number,
                                      Ends ends)
    {
        return part == "generator" ? carve(size, number, ends)
               : part == "solver"  ? search(prepare(size, number, ends))
                                   : print(prepare(size, number, ends), number);
    }

    /// On a few mazes of the program's own size.
    std::optional<StudentRun> firstFailure(const std::string& part, Ends ends)
    {
        for (std::uint32_t number = 0; number < 6; ++number) {
            if (auto made = attempt(part, m_maker.ownSizes().front(), number, ends);
                made && made->failure) {
                return made;
            }
        }
        return std::nullopt;
    }

    /// A part may work only for the ends that main asks for. But if it works exactly when both
    /// ends are in one row, it has confused the entrance with the exit.
    JudgedPart judgePart(const std::string& name)
    {
        JudgedPart part = tryPart(*trialsOf(name));
        if (part.result == Result::Passed && !part.notes.empty() && m_maker.hasFixedEnds() &&
            firstFailure(name, Ends::Any) && !firstFailure(name, Ends::Level)) {
            m_mixesEnds.insert(name);
            part = tryPart(*trialsOf(name));
        }
        return part;
    }

    JudgedPart structures() const
    {
        JudgedPart part{"structures"};
        if (!m_stack.wasRun && !m_queue.wasRun) {
            return part;
        }
        for (const Usage* usage : {&m_stack, &m_queue}) {
            const bool isStack = usage == &m_stack;
            const std::string& name = isStack ? m_maker.names().make : m_maker.names().solve;
            const char* const container = isStack ? "stack" : "queue";
            const bool isRight = isStack ? !m_generatorFailed : !m_solverFailed;
            if (usage->fault || (!usage->fits && !isRight)) {
                part.failures.push_back(usage->fault.value_or(m_program.blaming(
                    name, {Fault::WrongOrder, fmt::format("{}() uses no {}.", name, container)})));
            } else if (!usage->fits) {
                part.notes.push_back(fmt::format(
                    "Clew cannot see a {0} in {1}(), but its steps are a {0}'s.", container, name));
            }
        }
        part.result = part.failures.empty() ? Result::Passed : Result::Failed;
        return part;
    }

    static void learnUsage(Usage& usage, SearchKind kind, const Recording& seen,
                           const StudentRun& run)
    {
        usage.wasRun = usage.wasRun || !run.idle;
        const auto frontier = usage.fault || (usage.fits && run.maze->size().cells() > 200)
                                  ? std::nullopt
                                  : frontierOf(seen, *run.maze);
        if (!frontier) {
            return;
        }
        usage.fits = true;
        usage.fault = wrongEndOf(*frontier, seen, kind);
        if (const auto& facts = seen.containers[frontier->container];
            facts.isCalls && facts.feedsBack) {
            const auto call = std::ranges::find_if(
                seen.events, [&](const auto& event) { return frontier->holds(event); });
            usage.fault = seen.blaming(
                call->statement,
                {Fault::WrongOrder,
                 fmt::format("This calls a method that calls itself, but the lab asks for a {}.",
                             termsOf(kind).container)});
        }
    }

    /// `seen` is the run that showed it, if there was one.
    StudentRun failedWithoutSteps(const Maze& maze, const Failure& failure,
                                  const Recording& seen) const
    {
        StudentRun run;
        run.work = StudentRun::Work::Showing;
        addEvidence(run, maze,
                    {.sources = m_program.sources, .extra = seen.extra, .inMaze = seen.inMaze});
        run.failure = failure;
        run.idle = seen.cells.empty() && seen.end == Recording::End::Returned;
        run.costly = m_jvm.hasBeenEnded();
        return run;
    }

    std::optional<StudentRun> carve(Size size, std::uint32_t number, Ends ends)
    {
        const auto made = m_maker.make(size, number, ends);
        if (!made) {
            return std::nullopt;
        }
        const Recording& seen = made->seen;
        const std::string& method = m_maker.names().make;
        if (seen.cells.empty()) {
            return failedWithoutSteps(
                CellStates(size).maze(made->start, made->goal),
                seen.runError().value_or(m_program.blaming(
                    method, {Fault::NoMaze,
                             method + "() does not return a maze that is filled with cells."})),
                seen);
        }
        StudentRun carved = judgeCarving(seen, made->start, made->goal);
        const Maze walls = *carved.maze;
        carved.maze = std::make_shared<const Maze>(withDoors(walls));
        learnUsage(m_stack, SearchKind::DepthFirst, seen, carved);
        auto& failure = carved.failure;
        if (made->layoutFault && !carved.idle && !(failure && isRunError(failure->fault))) {
            return failedWithoutSteps(*carved.maze, *made->layoutFault, seen);
        }
        if (failure) {
            return carved;
        }
        constexpr std::int64_t fewestCells = 9;
        if (const Size got = walls.size();
            got != size && (got.rows < 2 || got.cols < 2 || got.cells() < fewestCells)) {
            failure = m_program.blaming(
                method, {Fault::WrongSize,
                         fmt::format("A maze of {} is too small to judge.", toString(got))});
        } else if (made->rowOutside) {
            failure = m_program.blaming(
                method, {Fault::Opening,
                         fmt::format("The entrance or the exit is in row {}, but the maze has {}.",
                                     *made->rowOutside, counted(got.rows, "row"))});
        } else {
            judgeMarksLeft(carved, seen);
        }
        const auto carveAgain = [&](std::uint32_t seed) {
            const auto again = m_maker.make(size, number, ends, seed);
            return again && !again->seen.cells.empty()
                       ? std::optional(again->seen.cells.maze(again->start, again->goal))
                       : std::nullopt;
        };
        if (const auto same =
                !failure && number == 0 ? sameMazeEveryTime(walls, carveAgain) : std::nullopt) {
            failure = m_program.blaming(method, *same);
        }
        if (failure) {
            failure->step = std::ssize(carved.steps);
        }
        return carved;
    }

    void judgeMarksLeft(StudentRun& carved, const Recording& made)
    {
        const Maze& maze = *carved.maze;
        const std::string& method = m_maker.names().make;
        std::vector<Cell> marked = markedIn(made.cells, maze);
        if (std::erase(marked, maze.start()) > 0 && marked.empty()) {
            carved.notes.push_back({method + "() leaves the start marked."});
        }
        if (marked.empty()) {
            return;
        }
        const Recording solved = m_maker.solve(Printing::Skipped);
        const auto lastMarkOf = [&](const Recording& seen, bool on) {
            return std::find_if(seen.events.rbegin(), seen.events.rend(),
                                [&](const Recording::Event& event) {
                                    return event.kind == Recording::Event::Kind::Mark &&
                                           event.on == on && event.cell == marked.front();
                                });
        };
        if (lastMarkOf(solved, false) != solved.events.rend()) {
            return;
        }
        if (!judgeSearch(maze, SearchKind::BreadthFirst, solved).failure &&
            std::ssize(marked) + 1 >= maze.size().cells()) {
            carved.notes.push_back(
                {method + "() leaves its cells marked, but your solver still works."});
            return;
        }
        const auto mark = lastMarkOf(made, true);
        carved.failure = made.blaming(
            mark != made.events.rend() ? mark->statement : made.last,
            {Fault::Stars,
             fmt::format("The maze is right, but {}() leaves {} marked. This line marked {}, and "
                         "the solver would take it as visited. Clear every mark before you return.",
                         method, counted(std::ssize(marked), "cell"), toString(marked.front())),
             marked.front()});
    }

    std::optional<Ready> prepare(Size size, std::uint32_t number, Ends ends,
                                 const Walls& walls = {})
    {
        auto made =
            m_generatorHangs ? m_maker.construct(size, number) : m_maker.make(size, number, ends);
        if (m_generatorFailed && (!made || made->seen.cells.empty() || made->rowOutside)) {
            made = m_maker.construct(size, number);
        }
        if (!made) {
            return std::nullopt;
        }
        const Recording& seen = made->seen;
        if (seen.cells.empty()) {
            return Ready{
                CellStates(size).maze(made->start, made->goal),
                {},
                seen.runError().value_or(m_program.blaming(
                    "<init>", {Fault::NoMaze, "The constructor does not fill the maze with cells, "
                                              "so there is nothing to try this part on."}))};
        }
        Ready ready{withDoors(seen.cells.maze(made->start, made->goal)), seen.cells};
        if (walls || m_generatorFailed || !statisticsOf(ready.maze).perfect()) {
            const Size got = seen.cells.size();
            ready.cells =
                CellStates(walls ? walls(got, made->start, made->goal) : trialMaze(got, number));
            // A printout may rely on the generator to have opened the exit.
            const bool exitIsWalled = seen.cells.hasWall(made->goal, Direction::East) &&
                                      seen.end == Recording::End::Returned && !seen.events.empty();
            ready.cells.setWall(made->goal, Direction::East, exitIsWalled);
            ready.maze = withDoors(ready.cells.maze(made->start, made->goal));
        }
        return ready;
    }

    std::optional<StudentRun> search(const std::optional<Ready>& ready)
    {
        if (!ready || ready->whyNoCells) {
            return ready ? std::optional(failedWithoutSteps(ready->maze, *ready->whyNoCells, {}))
                         : std::nullopt;
        }
        const Recording seen = m_maker.solve(Printing::Skipped, ready->cells);
        StudentRun searched = judgeSearch(ready->maze, SearchKind::BreadthFirst, seen);
        learnUsage(m_queue, SearchKind::BreadthFirst, seen, searched);
        return searched;
    }

    StudentRun judgePrinted(const Maze& maze, const DrawingDemands& demands,
                            const Recording& seen) const
    {
        const JavaProgram::Method* printer = m_program.method(m_maker.names().print);
        return judgeDrawing(maze, demands, seen,
                            printer != nullptr ? printer->statement : Statement());
    }

    std::optional<StudentRun> print(const std::optional<Ready>& ready, std::uint32_t number)
    {
        if (!ready || ready->whyNoCells) {
            return ready ? std::optional(failedWithoutSteps(ready->maze, *ready->whyNoCells, {}))
                         : std::nullopt;
        }
        const Maze& maze = ready->maze;
        const Recording bare = m_maker.print(Stars::Without, ready->cells);
        DrawingDemands demands{.mayStar = markedIn(ready->cells, maze), .needsExitGap = false};
        demands.mayStar.insert(demands.mayStar.end(), {maze.start(), maze.goals().front()});
        if (StudentRun drawn = judgePrinted(maze, demands, bare);
            drawn.failure || !drawn.review.empty()) {
            drawn.failure = drawn.failure ? drawn.failure : wallsNotShown(*ready, textOf(bare));
            return drawn;
        }
        StudentRun drawn = printSolved(*ready);
        if (drawn.failure || number > 0) {
            return drawn;
        }
        demands.needsExitGap = true;
        if (judgePrinted(maze, demands, bare).failure) {
            drawn.notes.push_back({"The exit's gap is drawn only once the search has reached it."});
        }
        demands.needsExitGap = false;
        if (!m_program.method(m_maker.names().print)->parameters.empty() &&
            judgePrinted(maze, demands, m_maker.print(Stars::Without)).failure) {
            drawn.notes.push_back({"printMaze(false) still draws the stars."});
        }
        return drawn;
    }

    /// Whatever its style, a drawing is wrong if it stays the same when a wall changes.
    std::optional<Failure> wallsNotShown(const Ready& ready, const std::string& text)
    {
        const Size size = ready.maze.size();
        for (const Cell cell :
             {Cell{0, 0}, Cell{size.rows / 2, size.cols / 2}, Cell{size.rows - 2, size.cols - 1},
              Cell{size.rows - 1, size.cols - 2}}) {
            for (const Direction side : {Direction::East, Direction::South}) {
                if (!size.contains(cell) || !size.contains(neighbour(cell, side))) {
                    continue;
                }
                CellStates changed = ready.cells;
                changed.setWall(cell, side, !changed.hasWall(cell, side));
                if (textOf(m_maker.print(Stars::Without, changed)) == text) {
                    return m_program.blaming(m_maker.names().print,
                                             {Fault::Wall,
                                              fmt::format("The drawing is the same with and "
                                                          "without the wall on the {} side of {}.",
                                                          nameOf(side), toString(cell)),
                                              cell});
                }
            }
        }
        return std::nullopt;
    }

    StudentRun printSolved(const Ready& ready)
    {
        const Maze& maze = ready.maze;
        Recording solved =
            m_solverFailed ? Recording() : m_maker.solve(Printing::Allowed, ready.cells);
        const StudentRun searched = judgeSearch(maze, SearchKind::BreadthFirst, solved);
        if (m_jvm.hasBeenEnded()) {
            return judgePrinted(maze, {}, solved);
        }
        if (searched.failure) {
            const CellStates cells = withSearchMarks(ready.cells, maze);
            return judgePrinted(maze, {markedIn(cells, maze)}, m_maker.print(Stars::With, cells));
        }
        const auto judged = [&](const Recording& seen) {
            return judgePrinted(
                maze, demandsAfter(searched, seen.drawn.value_or(solved.cells), maze), seen);
        };
        const bool hasDrawn = !solved.output.empty();
        if (!hasDrawn) { // It may print the drawing itself.
            std::ranges::copy_if(solved.events, std::back_inserter(solved.output),
                                 [](const Recording::Event& event) {
                                     return event.kind == Recording::Event::Kind::Print;
                                 });
        }
        StudentRun own = judged(solved);
        if (!own.failure && own.review.empty()) {
            return own;
        }
        StudentRun later = judged(m_maker.print(Stars::With));
        const auto& names = m_maker.names();
        if (hasDrawn && (later.failure || !m_maker.mainPrints())) {
            return own;
        }
        if (!later.failure && !m_maker.mainPrints()) {
            return failedWithoutSteps(
                maze,
                m_program.blaming(
                    names.solve,
                    {Fault::NoMaze, fmt::format("The solved maze is never printed: neither {}() "
                                                "nor main calls {}() after the search.",
                                                names.solve, names.print)}),
                solved);
        }
        if (later.review.empty()) {
            later.notes.push_back(
                {names.solve + "() leaves it to main to print the starred maze."});
        }
        return later;
    }

    Jvm& m_jvm;
    const JavaProgram& m_program;
    MazeMaker m_maker;
    bool m_generatorFailed = false;
    bool m_generatorHangs = false;
    bool m_solverFailed = false;
    std::set<std::string> m_mixesEnds; ///< The parts that confuse the entrance with the exit.
    Usage m_stack;
    Usage m_queue;
};

} // namespace

const Course& terminalCourse()
{
    static const Course course = {
        .lab = Lab::Terminal,
        .name = "terminal",
        .className = "MyMaze",
        .methods = {"solveMaze", "makeMaze", "printMaze"},
        .cellWord = "getBottom",
        .rubric = {{"generator", 30}, {"printout", 25}, {"solver", 25}, {"structures", 5}},
        .open = [](Jvm& jvm, const JavaProgram& program) -> std::unique_ptr<CourseLab> {
            return std::make_unique<TerminalLab>(jvm, program);
        }};
    return course;
}

} // namespace clew
