#pragma once

#include "algorithms/Solve.h"
#include "check/judge/Ledger.h"
#include "trace/Waiting.h"

namespace clew {

/// A search whose pushes and pops the user must name. It plays the solver's own run, and goes on
/// only when the user's move is that run's next step, so the rules of no search are written twice.
class Practice {
public:
    /// What came of a move, or of asking for one.
    struct Reply {
        enum class Kind { Right, Wrong, Hint };

        Kind kind = Kind::Right;
        std::string message;      ///< Whole sentences, in plain text.
        std::optional<Cell> cell; ///< One to look at.
    };

    /// Only the first try at each move counts, whatever is undone afterwards. A hint is no try, and
    /// loses the point.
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
    /// Takes the entry that waits at this place, where 0 is the one that leaves next.
    Reply takeEntry(std::size_t place);
    /// Takes a cell that is waiting, and otherwise pushes it.
    Reply choose(Cell cell);
    Reply hint();

    bool canUndo() const { return movesMade() > 0; }
    void undo();

    /// The cell being explored. A queue has none until its start has been taken out.
    std::optional<Cell> current() const;
    bool isFinished() const { return m_finished; }
    Score score() const;
    /// What the last move did; at the end, how the search came out.
    std::string sentence() const;
    const Terms& terms() const;

    /// The run of which step() is the present state. It changes only with ties().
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
