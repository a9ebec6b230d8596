#pragma once

#include "check/judge/Fault.h"
#include "check/judge/SearchState.h"

#include <memory>

namespace clew {

/// The correct ways to write a search.
enum class SearchForm {
    PeekAndPushOne, ///< Looks at the top cell and pushes one neighbour. Recursion prints the same.
    PopAndPushBack, ///< Pops a cell, pushes it back and pushes one neighbour.
    PopAndPushAll,  ///< Takes a cell out of a stack or a queue, and pushes all its neighbours.
    PeekAndPushAll, ///< Pushes all the neighbours of the next cell, and only then takes it out.
    PushOnLeaving,  ///< Keeps the current cell off the stack, and pushes it when it moves on.
};

/// A dead end that a search entered and left without a push, just before this step.
struct Detour {
    std::int64_t step = 0;
    Cell cell;
};

/// The rules of one correct way to write a search. A style gets each step after the push of the
/// start, before the SearchState records it. It may assume that the cell is inside the maze, and
/// that a pop takes the right cell. The judge puts "Step 17: " before a failure's message.
///
/// A style does not say when cells must be marked. It requires only that all new neighbours are
/// pushed, and that the search does not explore finished cells again.
class SearchStyle {
public:
    explicit SearchStyle(const SearchState& state) : m_state(state) {}
    virtual ~SearchStyle() = default;

    virtual std::optional<Failure> push(Cell cell) = 0;
    virtual std::optional<Failure> pop(Cell cell) = 0;

    /// Whether the solver could know by now that it has found the goal.
    bool mayStop() const;

    /// Whether the solver has pushed an explored cell, which it must skip after popping it.
    bool pushesVisitedCells() const { return m_pushesVisitedCells; }
    /// Whether pushing a cell several times is part of the style, and not waste.
    virtual bool pushesCellsBack() const { return false; }
    /// Whether this step is a sign that the solver uses this style, if no common style still fits.
    virtual bool isTypical(SolverStep step) const { return step.action == Action::Pop; }
    virtual std::vector<Detour> detours() const { return {}; }

protected:
    const SearchState& state() const { return m_state; }

    /// Whether the goal is a neighbour of a cell that the solver may be exploring now.
    virtual bool seesGoal() const = 0;

    /// Whether the solver may go on pushing while it unwinds, as recursion does if each call tests
    /// a "found" flag only after its push.
    virtual bool mayPushWhileUnwinding() const { return false; }

    /// Checks a move from one cell to another.
    std::optional<Failure> move(Cell from, Cell to) const;
    /// Checks that the solver may finish with a cell.
    std::optional<Failure> leave(Cell cell);

    void notePushOfVisitedCell() { m_pushesVisitedCells = true; }

    Failure missedNeighbour(Cell cell, Cell missed) const;
    Failure pushedBeforePopping(Cell cell) const;
    Failure pushedOnEmpty(Cell cell) const;
    Failure pushedTwice(Cell from, Cell to) const;
    Failure exploredAgain(Cell from, Cell to) const;

private:
    struct Skipped {
        Cell from;
        Cell neighbour;
    };

    const SearchState& m_state;
    /// A neighbour that was not tried because the goal was found or was next to the cell. That is
    /// right as long as the solver makes no more moves.
    std::optional<Skipped> m_skipped;
    bool m_pushesVisitedCells = false;
};

std::unique_ptr<SearchStyle> peekAndPushOne(const SearchState& state);
std::unique_ptr<SearchStyle> popAndPushBack(const SearchState& state);
std::unique_ptr<SearchStyle> popAndPushAll(const SearchState& state);
/// Like popAndPushAll(), but it explores the start before it pops it.
std::unique_ptr<SearchStyle> pushAllAndPop(const SearchState& state);
std::unique_ptr<SearchStyle> peekAndPushAll(const SearchState& state);
std::unique_ptr<SearchStyle> pushOnLeaving(const SearchState& state);

} // namespace clew
