#pragma once

#include "maze/Statistics.h"
#include "trace/Timeline.h"

namespace clew {

/// Numbers the cells from 1 in the order in which a run visits them.
class VisitOrder {
public:
    /// Reads the timeline at least as far as its current step. Numbers above the scene's count of
    /// visited cells belong to later steps. A cell has no number if its step was dropped before
    /// being read.
    const CellNumbers& numbersFor(const Timeline& timeline);

private:
    CellNumbers m_numbers;
    Step m_stepsRead = 0;
};

} // namespace clew
