// The depth-first styles that push one neighbour at a time, so that the stack is the path.

#include "check/judge/SearchStyle.h"

#include <fmt/core.h>

#include <utility>

namespace clew {
namespace {

class PathStyle : public SearchStyle {
public:
    explicit PathStyle(const SearchState& state) : SearchStyle(state), m_tried(state.task().maze) {}

protected:
    /// Whether the top cell was visited before, and so must be popped without being explored.
    bool topIsRepeat() const { return m_topIsRepeat; }
    /// Call for each pop. Returns whether the popped cell was such a repeat.
    bool popRepeat() { return std::exchange(m_topIsRepeat, false); }

    bool mayPushWhileUnwinding() const override { return true; }

    std::optional<Failure> extendPath(Cell from, Cell to)
    {
        if (auto failure = move(from, to)) {
            return failure;
        }
        const Direction side = *sideBetween(from, to);
        if (m_tried[from].has(side)) {
            return pushedTwice(from, to);
        }
        m_tried[from] = m_tried[from].with(side);
        m_topIsRepeat = state().wasPushed(to);
        if (m_topIsRepeat) {
            notePushOfVisitedCell();
        }
        return std::nullopt;
    }

private:
    CellMap<Sides> m_tried;
    bool m_topIsRepeat = false;
};

class PeekAndPushOne : public PathStyle {
public:
    using PathStyle::PathStyle;

    std::optional<Failure> push(Cell cell) override
    {
        if (state().waiting().empty()) {
            return pushedOnEmpty(cell);
        }
        const Cell top = state().next();
        // A lab may push its current cell again on each turn, so up to once for each side.
        if (cell == top && state().task().isWatched && copiesOnTop() <= compass.size()) {
            return std::nullopt;
        }
        if (topIsRepeat() && areJoined(state().task().maze, top, cell)) {
            return exploredAgain(top, cell);
        }
        auto failure = extendPath(top, cell);
        if (failure && failure->fault == Fault::Wall && !sideBetween(top, cell)) {
            failure->message += adviceOnBackingUp(cell);
        }
        return failure;
    }

    std::optional<Failure> pop(Cell cell) override
    {
        return copiesOnTop() > 1 || popRepeat() ? std::nullopt : leave(cell);
    }

private:
    bool seesGoal() const override
    {
        return !state().waiting().empty() && state().touchesGoal(state().next());
    }

    std::size_t copiesOnTop() const
    {
        const Ring<Cell>& stack = state().waiting();
        std::size_t copies = 1;
        while (copies < stack.size() && stack[stack.size() - 1 - copies] == stack.back()) {
            ++copies;
        }
        return copies;
    }

    std::string adviceOnBackingUp(Cell cell) const
    {
        const Ring<Cell>& stack = state().waiting();
        for (std::size_t place = stack.size(); place-- > 0 && cell != stack.back();) {
            if (areJoined(state().task().maze, stack[place], cell)) {
                return fmt::format(" To go on from {}, first pop the cells above it{}.",
                                   toString(stack[place]),
                                   state().task().ifPrinted(", and print each pop"));
            }
        }
        return "";
    }
};

class PopAndPushBack : public PathStyle {
public:
    explicit PopAndPushBack(const SearchState& state)
        : PathStyle(state), m_timesPushedBack(state.task().maze)
    {
    }

    std::optional<Failure> push(Cell cell) override
    {
        if (!m_turn) {
            return pushedBeforePopping(cell);
        }
        if (m_turn->isRepeat) {
            return exploredAgain(m_turn->cell, cell);
        }
        if (m_turn->pushedNeighbour) {
            return Failure{Fault::Wall,
                           fmt::format("you pushed {} on top of {}, which you have not explored "
                                       "yet. After pushing a cell back, push one neighbour and "
                                       "then pop again.",
                                       toString(cell), toString(state().next())),
                           cell, state().next()};
        }
        if (cell == m_turn->cell && !m_turn->pushedBack) {
            return pushBack(cell);
        }
        m_turn->pushedNeighbour = true;
        return extendPath(m_turn->cell, cell);
    }

    std::optional<Failure> pop(Cell cell) override
    {
        const auto last = std::exchange(m_turn, Turn{cell, popRepeat()});
        return last && !last->pushedBack && !last->isRepeat ? leave(last->cell) : std::nullopt;
    }

    bool pushesCellsBack() const override { return true; }

private:
    /// What has happened since the last pop.
    struct Turn {
        Cell cell;
        bool isRepeat = false;
        bool pushedBack = false;
        bool pushedNeighbour = false;
    };

    bool seesGoal() const override { return m_turn && state().touchesGoal(m_turn->cell); }

    std::optional<Failure> pushBack(Cell cell)
    {
        m_turn->pushedBack = true;
        // A solver may spend one turn on each side of a cell, even a closed one.
        if (++m_timesPushedBack[cell] <= compass.size()) {
            return std::nullopt;
        }
        return Failure{Fault::Revisit,
                       fmt::format("you pushed {} back once more, after trying every side of it. "
                                   "A cell with no unvisited neighbour must stay popped.",
                                   toString(cell)),
                       cell};
    }

    std::optional<Turn> m_turn;
    CellMap<std::uint8_t> m_timesPushedBack;
};

} // namespace

std::unique_ptr<SearchStyle> peekAndPushOne(const SearchState& state)
{
    return std::make_unique<PeekAndPushOne>(state);
}

std::unique_ptr<SearchStyle> popAndPushBack(const SearchState& state)
{
    return std::make_unique<PopAndPushBack>(state);
}

} // namespace clew
