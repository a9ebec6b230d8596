// The styles that push all of a cell's neighbours in one turn, on a stack or into a queue.

#include "check/judge/SearchStyle.h"

#include <utility>

namespace clew {
namespace {

class FrontierStyle : public SearchStyle {
public:
    explicit FrontierStyle(const Ledger& steps) : SearchStyle(steps), m_explored(steps.task().maze)
    {
    }

protected:
    /// The cell whose turn it is.
    std::optional<Cell> current() const { return m_current; }

    bool seesGoal() const override { return m_current && ledger().touchesGoal(*m_current); }

    Objection endTurn()
    {
        const auto last = std::exchange(m_current, std::nullopt);
        return last ? leave(*last) : std::nullopt;
    }

    Objection beginTurn(Cell cell)
    {
        auto objection = endTurn();
        m_current = cell;
        m_isRepeat = m_explored[cell];
        m_explored[cell] = true;
        m_pushedSides = {};
        return objection;
    }

    Objection pushNeighbour(Cell cell)
    {
        const Cell from = *m_current;
        if (auto objection = move(from, cell)) {
            return objection;
        }
        // A solver that tests before pushing may explore a second copy of a cell, for it adds only
        // unexplored cells. One that does not test must skip the copy.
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
};

class PopAndPushAll : public FrontierStyle {
public:
    using FrontierStyle::FrontierStyle;

    Objection push(Cell cell) override
    {
        return current() ? pushNeighbour(cell) : pushedBeforePopping(cell);
    }

    Objection pop(Cell cell) override { return beginTurn(cell); }
};

class PeekAndPushAll : public FrontierStyle {
public:
    using FrontierStyle::FrontierStyle;

    Objection push(Cell cell) override
    {
        if (ledger().waiting().empty()) {
            return pushedOnEmpty(cell);
        }
        // On a stack the turn passes to the new top without a pop. No cell touches both a cell and
        // that cell's neighbour, so a push shows whose turn it is.
        if (!current() || (ledger().isStack() && !sideBetween(*current(), cell))) {
            if (auto objection = beginTurn(ledger().next())) {
                return objection;
            }
        }
        return pushNeighbour(cell);
    }

    Objection pop(Cell cell) override
    {
        auto objection = beginTurn(cell);
        return objection ? objection : endTurn();
    }

private:
    bool seesGoal() const override
    {
        return FrontierStyle::seesGoal() ||
               (!ledger().waiting().empty() && ledger().touchesGoal(ledger().next()));
    }
};

} // namespace

std::unique_ptr<SearchStyle> popAndPushAll(const Ledger& ledger)
{
    return std::make_unique<PopAndPushAll>(ledger);
}

std::unique_ptr<SearchStyle> peekAndPushAll(const Ledger& ledger)
{
    return std::make_unique<PeekAndPushAll>(ledger);
}

} // namespace clew
