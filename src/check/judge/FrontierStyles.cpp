// The styles that push all of a cell's neighbours in one turn, on a stack or into a queue.

#include "check/judge/SearchStyle.h"

#include <utility>

namespace clew {
namespace {

class FrontierStyle : public SearchStyle {
public:
    explicit FrontierStyle(const SearchState& state)
        : SearchStyle(state), m_explored(state.task().maze)
    {
    }

protected:
    /// The cell being explored.
    std::optional<Cell> current() const { return m_current; }

    bool seesGoal() const override { return m_current && state().touchesGoal(*m_current); }

    std::optional<Failure> endTurn()
    {
        const auto last = std::exchange(m_current, std::nullopt);
        return last ? leave(*last) : std::nullopt;
    }

    std::optional<Failure> beginTurn(Cell cell)
    {
        auto failure = endTurn();
        m_current = cell;
        m_isRepeat = m_explored[cell];
        m_explored[cell] = true;
        m_pushedSides = {};
        m_isPushedBack = false;
        return failure;
    }

    std::optional<Failure> pushNeighbour(Cell cell)
    {
        const Cell from = *m_current;
        // A lab may put the cell back under its neighbours, to colour it when they are done.
        if (cell == from && state().task().isWatched && state().isStack() &&
            m_pushedSides.empty() && !std::exchange(m_isPushedBack, true)) {
            return std::nullopt;
        }
        if (auto failure = move(from, cell)) {
            return failure;
        }
        // A solver that tests before it pushes may explore a cell again, since it adds only
        // unexplored cells. A solver that does not test must skip the repeated cell.
        if (m_isRepeat && (m_explored[cell] || pushesVisitedCells())) {
            return exploredAgain(from, cell);
        }
        const Direction side = *sideBetween(from, cell);
        if (m_pushedSides.has(side)) {
            return pushedTwice(from, cell);
        }
        m_pushedSides = m_pushedSides.with(side);
        if (m_explored[cell]) {
            notePushOfVisitedCell();
        }
        return std::nullopt;
    }

private:
    CellMap<bool> m_explored;
    std::optional<Cell> m_current;
    bool m_isRepeat = false; ///< The current cell has had a turn before.
    Sides m_pushedSides;
    bool m_isPushedBack = false;
};

class PopAndPushAll : public FrontierStyle {
public:
    using FrontierStyle::FrontierStyle;

    std::optional<Failure> push(Cell cell) override
    {
        return current() ? pushNeighbour(cell) : pushedBeforePopping(cell);
    }

    std::optional<Failure> pop(Cell cell) override { return beginTurn(cell); }
};

class PushAllAndPop : public PopAndPushAll {
public:
    explicit PushAllAndPop(const SearchState& state) : PopAndPushAll(state)
    {
        beginTurn(state.task().maze.start());
    }
};

class PeekAndPushAll : public FrontierStyle {
public:
    using FrontierStyle::FrontierStyle;

    std::optional<Failure> push(Cell cell) override
    {
        if (state().waiting().empty()) {
            return pushedOnEmpty(cell);
        }
        // On a stack, the new top gets its turn without a pop. Two neighbours never have a common
        // neighbour, so the pushed cell shows which cell is being explored.
        if (!current() || (state().isStack() && !sideBetween(*current(), cell))) {
            if (auto failure = beginTurn(state().next())) {
                return failure;
            }
        }
        return pushNeighbour(cell);
    }

    std::optional<Failure> pop(Cell cell) override
    {
        auto failure = beginTurn(cell);
        return failure ? failure : endTurn();
    }

private:
    bool seesGoal() const override
    {
        return FrontierStyle::seesGoal() ||
               (!state().waiting().empty() && state().touchesGoal(state().next()));
    }
};

} // namespace

std::unique_ptr<SearchStyle> popAndPushAll(const SearchState& state)
{
    return std::make_unique<PopAndPushAll>(state);
}

std::unique_ptr<SearchStyle> pushAllAndPop(const SearchState& state)
{
    return std::make_unique<PushAllAndPop>(state);
}

std::unique_ptr<SearchStyle> peekAndPushAll(const SearchState& state)
{
    return std::make_unique<PeekAndPushAll>(state);
}

} // namespace clew
