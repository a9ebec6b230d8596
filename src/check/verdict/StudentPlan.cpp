#include "check/verdict/StudentNarration.h"

#include "maze/Words.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <utility>

namespace clew {
namespace {

using Work = StudentRun::Work;

std::size_t rightStepsOf(const StudentRun& run)
{
    return run.steps.size() - (run.endsInWrongStep() ? 1 : 0);
}

class StudentPlayback : public Activity {
public:
    StudentPlayback(std::shared_ptr<const Maze> maze, std::shared_ptr<const StudentRun> run,
                    Recorder* recorder)
        : m_maze(std::move(maze)), m_run(std::move(run)), m_recorder(recorder),
          m_rightSteps(rightStepsOf(*m_run)), m_explored(m_maze->start()), m_cells(*m_maze)
    {
    }

    Status advance(Step steps) override
    {
        for (; steps > 0; --steps) {
            if (m_taken == m_rightSteps) {
                conclude();
                return Status::Finished;
            }
            const auto [action, cell] = m_run->steps[m_taken++];
            action == Action::Push ? push(cell) : pop(cell);
        }
        return Status::Running;
    }

    double share() const override
    {
        return static_cast<double>(m_taken) / static_cast<double>(m_rightSteps + 1);
    }

    Summary summary() const override
    {
        if (const auto& failure = m_run->failure) {
            const std::string when =
                m_run->work == Work::Showing ? ""
                : m_run->steps.empty()
                    ? " before its first step"
                    : fmt::format(" {} step {}", m_run->endsInWrongStep() ? "at" : "after",
                                  grouped(std::ssize(m_run->steps)));
            return {"Failed" + when, std::string(shortTextOf(failure->fault))};
        }
        const std::string cells = counted(m_maze->floorCells(), "cell");
        if (m_run->others.result == Others::Result::Wrong) {
            return {"Right on this maze", "wrong on another"};
        }
        const std::string right =
            m_run->others.result == Others::Result::Right ? "Correct" : "Right on this maze";
        if (m_run->work != Work::Searching) {
            return {right, m_run->work == Work::Carving ? "carved " + cells : ""};
        }
        return {right + ": " +
                    (m_run->hasRoute ? "solved in " + counted(m_moves, "move") : "no route"),
                fmt::format("visited {} of {}", grouped(m_visits), cells)};
    }

private:
    struct CellState {
        std::uint32_t copies = 0; ///< How many times the cell is in the stack or queue.
        bool pushed = false;
        bool visited = false;
        bool isDeadEnd = false;
        std::optional<Direction> link; ///< Towards the cell that first pushed it.
    };

    bool isStack() const { return m_run->kind == SearchKind::DepthFirst; }
    bool carves() const { return m_run->work == Work::Carving; }
    Index indexOf(Cell cell) const { return m_maze->grid().indexOf(cell); }

    void paint(Cell cell, Mark mark)
    {
        if (m_recorder) {
            m_recorder->paint(indexOf(cell), lookOf(mark, m_cells[cell].link));
        }
    }

    void endStep(StudentLine line)
    {
        if (m_recorder) {
            m_recorder->endStep(lineId(line));
        }
    }

    void visit(Cell cell)
    {
        if (!std::exchange(m_cells[cell].visited, true)) {
            ++m_visits;
            if (m_recorder) {
                m_recorder->countVisit(indexOf(cell));
            }
        }
    }

    void countDeadEnd(Cell cell)
    {
        if (!std::exchange(m_cells[cell].isDeadEnd, true) && m_recorder) {
            m_recorder->countDeadEnd(indexOf(cell));
        }
    }

    void openWall(Cell cell, Direction side)
    {
        const Cell beyond = neighbour(cell, side);
        if (m_opened.insert(std::minmax(cell, beyond)).second && m_recorder) {
            m_recorder->toggleWall(indexOf(cell), side);
        }
    }

    void push(Cell cell)
    {
        CellState& state = m_cells[cell];
        const bool leaves = m_run->form == SearchForm::PushOnLeaving && !state.pushed;
        if ((m_run->peeks() || leaves) && !m_waiting.empty()) {
            const Cell next = isStack() ? m_waiting.back() : m_waiting.front();
            m_explored = sideBetween(cell, next) ? next : m_explored;
        }
        const auto from = sideBetween(cell, m_explored);
        state.link = state.pushed ? state.link : from;
        state.pushed = true;
        ++state.copies;
        m_waiting.pushBack(cell);
        m_found = m_found || (cell == m_run->goal && m_run->peeks());

        // If the stack is not the path, a pushed cell counts as visited only when it is explored.
        const bool waits = heldMark(*m_run) == Mark::Queued;
        if (waits && isStack() && m_taken > 1) {
            visit(m_explored);
        }
        if (carves() && from && m_maze->passages(cell).has(*from)) {
            openWall(cell, *from);
        }
        if (m_recorder) {
            m_recorder->push(indexOf(cell), from);
        }
        paint(cell, heldMark(*m_run));
        if (!waits) {
            visit(cell);
        }
        endStep(m_taken == 1 ? StudentLine::PushStart : StudentLine::Push);
    }

    /// Removes any entry, since steps that are not judged, as in a priority queue, may take any.
    void takeOut(Cell cell)
    {
        const bool isFront = !isStack() && m_waiting.front() == cell;
        for (std::size_t place = 0;
             !isFront && m_waiting.back() != cell && place < m_waiting.size(); ++place) {
            if (m_waiting[place] == cell) {
                std::swap(m_waiting[place], m_waiting[m_waiting.size() - 1]);
                if (m_recorder) {
                    m_recorder->swapWithLast(place);
                }
            }
        }
        isFront ? m_waiting.popFront() : m_waiting.popBack();
        if (m_recorder) {
            isFront ? m_recorder->popFront(indexOf(cell)) : m_recorder->popBack(indexOf(cell));
        }
    }

    void pop(Cell cell)
    {
        if (m_detoursTaken < m_run->detours.size() &&
            m_run->detours[m_detoursTaken].step == static_cast<Step>(m_taken)) {
            const Cell deadEnd = m_run->detours[m_detoursTaken++].cell;
            paint(deadEnd, Mark::DeadEnd);
            visit(deadEnd);
            countDeadEnd(deadEnd);
        }
        takeOut(cell);
        m_explored = cell;
        const bool comesBack = m_taken < m_run->steps.size() &&
                               m_run->steps[m_taken] == SolverStep{Action::Push, cell};
        if ((--m_cells[cell].copies == 0 || !isStack()) && !(comesBack && isStack())) {
            paint(cell, releasedMark(*m_run));
            if (!carves() && endsInDeadEnd(cell)) {
                countDeadEnd(cell);
            }
        }
        visit(cell);
        endStep(StudentLine::Pop);
    }

    /// Counts dead ends as the built-in solvers do. If the stack is the path, each popped cell is
    /// one, until the goal is found or is a neighbour. Otherwise, each cell with only one passage
    /// is one.
    bool endsInDeadEnd(Cell cell)
    {
        if (!m_run->followsOnePath()) {
            return m_maze->passages(cell).count() == 1 && cell != m_maze->start() &&
                   cell != m_run->goal;
        }
        m_found = m_found || cell == m_run->goal || areJoined(*m_maze, cell, m_run->goal);
        return !m_found;
    }

    void conclude()
    {
        if (carves() && !m_run->endsInWrongStep()) {
            showCarvedMaze();
        }
        const bool showsAnswer = m_run->steps.empty() || m_run->failure;
        for (const Cell cell : showsAnswer ? m_run->answer : std::vector<Cell>()) {
            if (!m_maze->isSolid(cell)) {
                paint(cell, Mark::Path);
            }
        }
        if (m_run->failure) {
            showFault(*m_run->failure);
        } else if (m_run->work == Work::Searching && m_run->hasRoute) {
            showRoute();
        }
        endStep(m_run->failure ? StudentLine::Failed : StudentLine::Passed);
    }

    /// A generator may open walls that are not in its steps.
    void showCarvedMaze()
    {
        for (const Cell cell : cellsOf(*m_maze)) {
            for (const Direction side : m_maze->passages(cell)) {
                openWall(cell, side);
                paint(cell, m_cells[cell].copies > 0 ? Mark::Carving : Mark::None);
            }
        }
    }

    void showFault(const Failure& failure)
    {
        for (const Cell cell : failure.involved) {
            paint(cell, Mark::Queued);
        }
        if (failure.cell || m_run->work != Work::Showing) {
            const Cell cell = failure.cell.value_or(m_explored);
            paint(m_maze->contains(cell) && !m_maze->isSolid(cell) ? cell : m_explored,
                  Mark::Fault);
        }
    }

    void showRoute()
    {
        if (isStack() && m_cells[m_run->goal].pushed) {
            visit(m_run->goal);
        }
        linkGoalSeenNextDoor();
        Cell cell = m_run->goal;
        std::set<Cell> route = {cell};
        for (; m_cells[cell].link; route.insert(cell)) {
            paint(cell, Mark::Path);
            cell = neighbour(cell, *m_cells[cell].link);
            ++m_moves;
        }
        paint(cell, Mark::Path);
        // Only the route stays green. Other cells in the stack are shown as waiting.
        for (; isStack() && !m_waiting.empty(); m_waiting.popBack()) {
            if (!route.contains(m_waiting.back())) {
                paint(m_waiting.back(), Mark::Queued);
            }
        }
        paint(m_run->goal, Mark::Path); // The step is about the last cell that it paints.
    }

    void linkGoalSeenNextDoor()
    {
        const Cell goal = m_run->goal;
        const auto beside = std::ranges::find_if(
            m_run->steps, [&](SolverStep step) { return areJoined(*m_maze, step.cell, goal); });
        if (!m_cells[goal].pushed && beside != m_run->steps.end()) {
            m_cells[goal].link = sideBetween(goal, beside->cell);
        }
    }

    std::shared_ptr<const Maze> m_maze;
    std::shared_ptr<const StudentRun> m_run;
    Recorder* m_recorder;
    std::size_t m_rightSteps;
    std::size_t m_taken = 0;
    std::size_t m_detoursTaken = 0;
    Cell m_explored; ///< The cell whose neighbours are being pushed.
    Ring<Cell> m_waiting;
    CellMap<CellState> m_cells;
    std::set<std::pair<Cell, Cell>> m_opened;
    bool m_found = false;
    std::int64_t m_visits = 0;
    std::int64_t m_moves = 0;
};

/// Many programs colour a cell just before they push or pop it. Move that colour to the step of the
/// push or pop, unless that step colours the cell itself.
void alignPaints(StudentRun& run)
{
    auto& paints = run.paints;
    for (std::size_t place = paints.size(); place-- > 0;) {
        Paint& paint = paints[place];
        const Step next = paint.afterStep + 1;
        const auto later = std::span(paints).subspan(place + 1);
        if (next > std::ssize(run.steps) ||
            run.steps[static_cast<std::size_t>(next - 1)].cell != paint.cell ||
            (!later.empty() && later.front().afterStep < next)) {
            continue;
        }
        const auto ofNext = std::ranges::equal_range(later, next, {}, &Paint::afterStep);
        if (std::ranges::find(ofNext, paint.cell, &Paint::cell) == ofNext.end()) {
            paint.afterStep = next;
        }
    }
}

Scene openingOf(const std::shared_ptr<const Maze>& maze, Work work)
{
    if (work != Work::Carving) {
        return Scene(maze);
    }
    Maze blank(maze->size());
    blank.setStart(maze->start());
    blank.setGoals(maze->goals());
    for (const auto [cell, side] : maze->gaps()) {
        blank.open(cell, side);
    }
    return Scene::ofCarving(std::move(blank));
}

} // namespace

RunPlan studentPlan(const std::shared_ptr<const Maze>& maze, StudentRun judged)
{
    alignPaints(judged);
    if (judged.endsInWrongStep()) { // That step is not taken, so it colours nothing.
        std::erase_if(judged.paints, [&](const Paint& paint) {
            return paint.afterStep >= std::ssize(judged.steps);
        });
    }
    const auto run = std::make_shared<const StudentRun>(std::move(judged));
    Authored authored{
        .maze = maze,
        .evidence = run,
        .steps = std::ssize(run->steps),
        .moveAt =
            [run](Step step) {
                const auto [action, cell] = run->steps[static_cast<std::size_t>(step - 1)];
                const Terms& terms = termsOf(run->kind);
                return fmt::format("{} {}", action == Action::Push ? terms.push : terms.pop,
                                   toString(cell));
            },
        .verdict = verdictInWords(*run),
        .counterexample = run->others.failedRun};
    RunPlan plan{.narration = studentNarration(run),
                 .opening = [maze, run] { return openingOf(maze, run->work); },
                 .begin =
                     [maze, run](Recorder* recorder) {
                         return std::make_unique<StudentPlayback>(maze, run, recorder);
                     }};
    if (run->failure) {
        plan.fault = static_cast<Step>(rightStepsOf(*run)) + 1;
        if (run->failure->line > 0) {
            authored.blamed = {run->failure->file, run->failure->line};
        }
    }
    plan.authored = std::move(authored);
    return plan;
}

} // namespace clew
