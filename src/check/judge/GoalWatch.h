#pragma once

#include "check/judge/SearchStyle.h"

namespace clew {

/// Detects a search that continues after it has reached the goal. It may still finish the current
/// turn, empty its stack, or push a neighbour and pop it at once, as recursion with a "found" flag
/// does.
class GoalWatch {
public:
    /// The first step after the goal was reached.
    struct Overrun {
        std::int64_t step = 0;
        SolverStep taken;
    };

    /// Call before the SearchState records the step.
    void see(SolverStep step, const SearchState& state)
    {
        const bool pushes = step.action == Action::Push;
        const bool isNew = pushes && !state.wasPushed(step.cell);
        m_byPush.see(step, state, pushes, isNew && m_byPush.isPastGoal);
        m_byPush.isPastGoal = m_byPush.first && isNew;
        m_byPop.see(step, state, !pushes, isNew && m_byPop.isPastGoal);
        m_byPop.isPastGoal = m_byPop.isPastGoal || (m_byPop.first && !pushes);
    }

    std::optional<Overrun> overrun(SearchForm form) const
    {
        const bool onPush = form == SearchForm::PeekAndPushOne || form == SearchForm::PushOnLeaving;
        const Arrival& arrival = onPush ? m_byPush : m_byPop;
        return arrival.wentOn ? arrival.first : std::nullopt;
    }

private:
    /// Some forms reach a cell when they push it, and others when they pop it.
    struct Arrival {
        bool reached = false;
        std::optional<Overrun> first;
        bool isPastGoal = false; ///< The search is at a cell that it entered after the goal.
        bool wentOn = false;

        void see(SolverStep step, const SearchState& state, bool arrives, bool goesOn)
        {
            if (reached && !first) {
                first = {state.steps() + 1, step};
            }
            reached = reached || (arrives && step.cell == state.task().goal);
            wentOn = wentOn || goesOn;
        }
    };

    Arrival m_byPush;
    Arrival m_byPop;
};

} // namespace clew
