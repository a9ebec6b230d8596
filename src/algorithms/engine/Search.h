#pragma once

#include "algorithms/engine/Estimate.h"
#include "algorithms/engine/Place.h"
#include "algorithms/engine/Solution.h"
#include "algorithms/engine/TieChoices.h"

namespace clew {

/// A maze that is being solved, with the solver's notes on each cell and its result. A cell is
/// "marked" once the search has decided how to get there, and "new" until then.
class Search : public Board {
public:
    const Maze& maze() const { return m_maze; }
    const Order& order() const { return m_order; }
    Place start() const { return at(m_start); }
    /// A Place for a cell that was not reached by a move, such as the start.
    Place at(Index cell) const
    {
        return {cell, static_cast<Tile>(bits(cell) | markedBit), Place::Change::None};
    }

    bool isGoal(Index cell) const { return (bits(cell) & flagBit) != 0; }
    bool isGoal(Place place) const { return place.isOnGoalSide(); }

    Key cost(Index cell) const { return static_cast<Key>(m_maze.cost(cell)); }

    /// Only a recorded search uses the tie choices.
    void chooseTies(TieChoices ties) { m_ties = std::move(ties); }
    const TieChoices& ties() const { return m_ties; }

    bool isMarked(Index cell) const { return (bits(cell) & markedBit) != 0; }
    void mark(Index cell) { addBits(cell, markedBit); }
    /// Marks a new cell, and links it back to the one that it was reached from.
    void mark(Place place)
    {
        prefetchNear(place);
        setBits(place, bitsOf(place.tile()));
    }

    /// For the goals and, in a search from both ends, each cell that is reached from one.
    void markGoalSide(Index cell) { addBits(cell, flagBit); }
    /// Joins a search from both ends at two cells that touch. It reverses the links from `fromGoal`
    /// to its goal, so that they lead to the start through `fromStart`. Returns that goal.
    Index joinHalves(Index fromStart, Index fromGoal);

    /// A range of the cells that the links lead through, from a goal back to the start.
    struct WayBack {
        const Search& search;
        std::optional<Index> cell;

        WayBack begin() const { return *this; }
        std::default_sentinel_t end() const { return {}; }
        bool operator!=(std::default_sentinel_t /*end*/) const { return cell.has_value(); }
        Index operator*() const { return cell.value(); }
        void operator++();
    };

    /// The search has reached this goal, and its links give the solution's route.
    void finishAt(Index goal);
    /// Like finishAt(), and returns the route's cells to show: none without a recorder.
    WayBack traceBack(Index goal);
    void showOnRoute(Index cell) const;
    void giveUp() { m_solution.outcome = Outcome::GaveUp; }

    // The containers call the functions below, so that the algorithms need not count.

    /// Once for each cell. It counts as a dead end too, if the maze has one there.
    void countVisit(Index cell)
    {
        ++m_solution.visited;
        record([=, this](Recorder& recorder) { showVisit(recorder, cell); });
    }
    /// Like countVisit(), for a container that counts dead ends itself.
    void countPlainVisit(Index cell)
    {
        ++m_solution.visited;
        record([=](Recorder& recorder) { recorder.countVisit(cell); });
    }
    void countHeld(std::size_t entries)
    {
        m_solution.peakFrontier =
            std::max(m_solution.peakFrontier, static_cast<std::int64_t>(entries));
    }

    double share() const;
    const Solution& solution() const { return m_solution; }
    Solution takeSolution() { return std::move(m_solution); }

protected:
    /// The maze must have endpoints, and must outlive the search.
    Search(const Maze& maze, const Order& order, Recorder* recorder);

    const Estimate& estimator() const { return m_estimate; }

private:
    static_assert(Place::markedBit == markedBit && Place::goalBit == flagBit);

    /// The way back from a marked cell to the one that it was reached from.
    Side link(Index cell) const { return linkIn(bits(cell)); }
    Side linkIn(unsigned tile) const
    {
        return static_cast<Side>((tile & m_linkBits) >> m_linkShift);
    }
    /// Follows the links from a goal to the start. `stepBack(cell, tile)` gives each move.
    template <typename StepBack>
    void listRoute(Index goal, StepBack stepBack);
    void showVisit(Recorder& recorder, Index cell) const;

    const Maze& m_maze;
    Order m_order;
    Index m_start;
    unsigned m_linkShift; ///< Where a tile holds its link.
    unsigned m_linkBits;
    Estimate m_estimate;
    Solution m_solution;
    TieChoices m_ties;
};

} // namespace clew
