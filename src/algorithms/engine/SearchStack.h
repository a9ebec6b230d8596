#pragma once

#include "algorithms/engine/Search.h"
#include "algorithms/engine/Stack.h"

namespace clew {

/// A search's stack. A cell that is pushed counts as visited, and one that is popped as a dead end.
template <typename Search>
class SearchStack : private Stack<Search> {
    using Base = Stack<Search>;

public:
    explicit SearchStack(Search& search)
        : Base(search, {.held = Mark::Path, .released = Mark::DeadEnd}), m_search(search)
    {
    }

    using Base::empty, Base::top;

    /// The start, or a Move from the top.
    void push(auto entry)
    {
        Base::push(entry);
        m_search.countPlainVisit(top());
        m_search.countHeld(Base::size());
    }

    void pop()
    {
        m_search.record([this](Recorder& recorder) { recorder.countDeadEnd(top()); });
        Base::pop();
    }

private:
    Search& m_search;
};

} // namespace clew
