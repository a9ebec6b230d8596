#pragma once

#include "algorithms/Solve.h"
#include "check/judge/Task.h"
#include "trace/Waiting.h"

namespace clew {

/// A search in which the user chooses each push and pop. It plays the real solver's run, and moves
/// on only if the user chooses that run's next step. So no search's rules are written twice.
class Practice {
public:
    /// The answer to a move, or to a request for a hint.
    struct Reply {
        enum class Kind { Right, Wrong, Hint };

        Kind kind = Kind::Right;
        std::string message;      ///< Whole sentences, in plain text.
        std::optional<Cell> cell; ///< A cell to highlight.
    };

    /// Only the first try at each move counts, even after an undo. A hint loses the point.
    struct Score {
        int right = 0;
        int moves = 0;

        bool operator==(const Score&) const = default;
    };

    /// Begins with the start already pushed. Throws Error if the solver cannot be followed by hand,
    /// or the maze lacks an endpoint.
    Practice(std::shared_ptr<const Maze> maze, const Solver& solver, const Order& order);

    // A wrong move changes nothing but the score. After the end, every move only repeats the
    // result.

    /// Pushes the neighbour on that side of current().
    Reply add(Direction side);
    /// Pops or dequeues.
    Reply takeNext();
    /// Takes out the entry at this index, where 0 is the entry that leaves next.
    Reply takeEntry(std::size_t place);
    /// Takes the cell out if it is in the container, and otherwise pushes it.
    Reply choose(Cell cell);
    Reply hint();

    bool canUndo() const { return movesMade() > 0; }
    void undo();

    /// The cell being explored. A queue has none until its start has been taken out.
    std::optional<Cell> current() const;
    bool isFinished() const { return m_finished; }
    Score score() const;
    /// What the last move did; at the end, the result of the search.
    std::string sentence() const;
    const Terms& terms() const;

    /// The run being played; step() is the position in it. It changes only when ties() does.
    const RunPlan& plan() const { return m_plan; }
    const TieChoices& ties() const { return m_ties; }
    Step step() const { return m_timeline->step(); }
    const Scene& scene() const { return m_timeline->scene(); }

private:
    Structure structure() const { return m_plan.narration.structure; }
    std::size_t movesMade() const { return m_stepsBeforeMoves.size(); }
    /// The push or pop of a step, if it has one. The run is recorded as far as that.
    std::optional<Event> moveAt(Step step);
    Cell cellOf(const Event& event) const { return m_maze->grid().cellAt(event.cell()); }
    /// The cells that are to be pushed before the next pop, in order.
    std::vector<Cell> duePushes();
    void replay(Step step);
    void finishIfOver();

    Reply push(Cell cell);
    std::string whyNotPush(Cell cell, const std::vector<Cell>& due) const;
    Reply accept();
    Reply refuse(const std::string& reason, std::optional<Cell> cell = {});
    void noteTry(bool right);

    std::shared_ptr<const Maze> m_maze;
    const Solver& m_solver;
    Order m_order;
    TieChoices m_ties;
    RunPlan m_plan;
    std::optional<Timeline> m_timeline; ///< It has a chunk for each step.
    std::unique_ptr<Recorder> m_recorder;
    std::unique_ptr<Activity> m_activity;
    Status m_status = Status::Running;
    bool m_finished = false;
    std::vector<Step> m_stepsBeforeMoves;
    std::vector<Cell> m_taken;
    std::vector<bool> m_firstTries;
};

} // namespace clew
