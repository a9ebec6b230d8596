#pragma once

#include "algorithms/engine/Search.h"
#include "algorithms/engine/Stack.h"

namespace clew {

/// A search's stack. A cell that is pushed counts as visited, and one that is popped as a dead end.
class SearchStack : private Stack {
public:
    explicit SearchStack(Search& search)
        : Stack(search, {.held = Mark::Path, .released = Mark::DeadEnd}), m_search(search)
    {
    }

    using Stack::empty, Stack::top;

    /// The start, or a Move from the top.
    void push(auto entry)
    {
        Stack::push(entry);
        m_search.countPlainVisit(top());
        m_search.countHeld(size());
    }

    void pop()
    {
        m_search.record([this](Recorder& recorder) { recorder.countDeadEnd(top()); });
        Stack::pop();
    }

private:
    Search& m_search;
};

} // namespace clew
