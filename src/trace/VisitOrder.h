#pragma once

#include "maze/Statistics.h"
#include "trace/Timeline.h"

namespace clew {

/// Numbers the cells from 1 in the order in which a run visits them.
class VisitOrder {
public:
    /// Reads the timeline as far as its current step, at least. Numbers above the scene's count of
    /// visited cells belong to later steps. Cells whose steps were dropped before they were read
    /// have none.
    const CellNumbers& numbersFor(const Timeline& timeline);

private:
    CellNumbers m_numbers;
    Step m_stepsRead = 0;
};

} // namespace clew
