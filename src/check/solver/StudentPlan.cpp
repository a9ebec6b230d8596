#include "check/solver/StudentRun.h"

#include "maze/Words.h"

#include <fmt/core.h>

#include <algorithm>

namespace clew {
namespace {

enum class Line { PushStart, Push, Pop, Passed, Failed };

/// Whether the solver explores the cell that is next in line, and not the one it last took out.
bool peeks(const StudentRun& run)
{
    return run.form == SearchForm::PeekAndPushOne || run.form == SearchForm::PeekAndPushAll;
}

class StudentPlayback : public Activity {
public:
    StudentPlayback(std::shared_ptr<const Maze> maze, std::shared_ptr<const StudentRun> run,
                    Recorder* recorder)
        : m_maze(std::move(maze)), m_run(std::move(run)), m_recorder(recorder),
          m_rightSteps(m_run->steps.size() - (m_run->endsInWrongStep() ? 1 : 0)),
          m_explored(m_maze->start()), m_cells(*m_maze)
    {
    }

    Status advance(Step steps) override
    {
        for (; steps > 0; --steps) {
            if (m_taken == m_rightSteps) {
                m_run->failure ? showFault(*m_run->failure) : showRoute();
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
                failure->step == 0
                    ? "before its first step"
                    : fmt::format("{} step {}", m_run->endsInWrongStep() ? "at" : "after",
                                  grouped(failure->step));
            return {"Failed " + when, std::string(gistOf(failure->fault))};
        }
        return {m_run->hasRoute ? "Correct: solved in " + counted(m_moves, "move")
                                : "Correct: no route",
                fmt::format("visited {} of {}", grouped(m_visits),
                            counted(m_maze->floorCells(), "cell"))};
    }

private:
    struct CellState {
        std::uint32_t copies = 0; ///< In the stack or the queue.
        bool pushed = false;
        bool visited = false;
        std::optional<Direction> link; ///< Towards the cell that first pushed it.
    };

    bool isStack() const { return m_run->kind == SearchKind::DepthFirst; }
    Index indexOf(Cell cell) const { return m_maze->grid().indexOf(cell); }

    void paint(Cell cell, Mark mark)
    {
        if (m_recorder) {
            m_recorder->paint(indexOf(cell), lookOf(mark, m_cells[cell].link));
        }
    }

    void endStep(Line line)
    {
        if (m_recorder) {
            m_recorder->endStep(lineId(line));
        }
    }

    void visit(Cell cell)
    {
        if (!m_cells[cell].visited) {
            m_cells[cell].visited = true;
            ++m_visits;
            if (m_recorder) {
                m_recorder->countVisit(indexOf(cell));
            }
        }
    }

    void push(Cell cell)
    {
        if (peeks(*m_run) && !m_waiting.empty()) {
            const Cell next = isStack() ? m_waiting.back() : m_waiting.front();
            m_explored = sideBetween(cell, next) ? next : m_explored;
        }
        const auto from = sideBetween(cell, m_explored);
        CellState& state = m_cells[cell];
        state.link = state.pushed ? state.link : from;
        state.pushed = true;
        ++state.copies;
        m_waiting.pushBack(cell);

        if (m_recorder) {
            m_recorder->push(indexOf(cell), from);
        }
        paint(cell, isStack() ? Mark::Path : Mark::Queued);
        if (isStack()) {
            visit(cell);
        }
        endStep(m_taken == 1 ? Line::PushStart : Line::Push);
    }

    void pop(Cell cell)
    {
        isStack() ? m_waiting.popBack() : m_waiting.popFront();
        m_explored = cell;
        if (m_recorder) {
            isStack() ? m_recorder->popBack(indexOf(cell)) : m_recorder->popFront(indexOf(cell));
        }
        if (--m_cells[cell].copies == 0 || !isStack()) {
            paint(cell, isStack() && peeks(*m_run) ? Mark::DeadEnd : Mark::Visited);
        }
        visit(cell);
        endStep(Line::Pop);
    }

    void showFault(const Failure& failure)
    {
        const Cell cell = failure.cell.value_or(m_maze->start());
        paint(m_maze->isSolid(cell) ? m_explored : cell, Mark::Fault);
        endStep(Line::Failed);
    }

    void showRoute()
    {
        if (m_run->hasRoute) {
            // Only the route stays green.
            for (; isStack() && !m_waiting.empty(); m_waiting.popBack()) {
                paint(m_waiting.back(), Mark::Visited);
            }
            linkGoalSeenNextDoor();
            Cell cell = m_run->goal;
            for (; cell != m_maze->start(); cell = neighbour(cell, *m_cells[cell].link)) {
                paint(cell, Mark::Path);
                ++m_moves;
            }
            paint(cell, Mark::Path);
            paint(m_run->goal, Mark::Path); // The last cell painted is the step's subject.
        }
        endStep(Line::Passed);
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
    Cell m_explored; ///< The cell whose neighbours are being pushed.
    Ring<Cell> m_waiting;
    CellMap<CellState> m_cells;
    std::int64_t m_visits = 0;
    std::int64_t m_moves = 0;
};

std::string explainStudentStep(const StudentRun& run, const Moment& moment)
{
    const Terms& terms = termsOf(run.kind);
    switch (moment.line<Line>()) {
    case Line::PushStart:
        return fmt::format("You {} the start, {}.", terms.push, moment.here());
    case Line::Push:
        if (moment.count(Event::Linked) == 0) {
            return fmt::format("You push {} back, to return to it later.", moment.here());
        }
        return fmt::format("You {} {}, which is {} of {}.", terms.push, moment.here(),
                           nameOf(moment.crossing().side), toString(moment.crossing().from));
    case Line::Pop:
        if (run.kind == SearchKind::BreadthFirst) {
            return fmt::format("You dequeue {}, which has waited longest.", moment.here());
        }
        if (peeks(run) && !moment.scene.lane().empty()) {
            return fmt::format("You pop {} and go back to {}.", moment.here(),
                               toString(moment.top()));
        }
        return fmt::format("You pop {} from the top of the stack.", moment.here());
    case Line::Passed:
        return fmt::format("Every step was right, and {}.{}",
                           run.hasRoute ? "you found the goal" : "there is no route",
                           run.note ? " " + run.note->text : "");
    case Line::Failed:
        return run.failure->message;
    }
    return {};
}

Narration studentNarration(const std::shared_ptr<const StudentRun>& run)
{
    const Terms& terms = termsOf(run->kind);
    const bool stack = run->kind == SearchKind::DepthFirst;
    const Mark finished = stack && peeks(*run) ? Mark::DeadEnd : Mark::Visited;
    Narration narration = {
        .title = "My solver",
        .description = fmt::format("Your own {} search, with each step checked.",
                                   stack ? "depth-first" : "breadth-first"),
        .structure = stack ? Structure::Stack : Structure::Queue,
        .structureTitle = capitalised(std::string(terms.container)),
        .pseudocode = {{fmt::format("you {} the start", terms.push), Line::PushStart},
                       "until your program ends:",
                       {fmt::format("  you {} a cell", terms.push), Line::Push},
                       {fmt::format("  or you {} one", terms.pop), Line::Pop},
                       {"  at a fault, Clew stops you", Line::Failed},
                       {"every step was right", Line::Passed}},
        .legend = {{stack ? Mark::Path : Mark::Queued, fmt::format("in your {}", terms.container)},
                   {finished, std::string(terms.popped)}},
        .explain = [run](const Moment& moment) { return explainStudentStep(*run, moment); }};
    if (run->failure) {
        narration.legend.push_back({Mark::Fault, "fault"});
    } else if (!stack) {
        narration.legend.push_back({Mark::Path, "route"});
    }
    return narration;
}

} // namespace

RunPlan studentPlan(const std::shared_ptr<const Maze>& maze,
                    const std::shared_ptr<const StudentRun>& run)
{
    return {.narration = studentNarration(run),
            .opening = [maze] { return Scene(maze); },
            .begin =
                [maze, run](Recorder* recorder) {
                    return std::make_unique<StudentPlayback>(maze, run, recorder);
                }};
}

} // namespace clew
