#include "check/judge/StudentRun.h"

#include <algorithm>

namespace clew {

bool StudentRun::endsInWrongStep() const
{
    return failure && !steps.empty() && isWrongStep(failure->fault) &&
           (!watched || watched->isJudged);
}

bool StudentRun::peeks() const
{
    return form == SearchForm::PeekAndPushOne || form == SearchForm::PeekAndPushAll;
}

bool StudentRun::followsOnePath() const
{
    return form != SearchForm::PopAndPushAll && form != SearchForm::PeekAndPushAll;
}

Step StudentRun::stepsUpTo(int event) const
{
    return std::ranges::upper_bound(events, event) - events.begin();
}

void StudentRun::endAtFault()
{
    const Step last = failure->step;
    steps.resize(static_cast<std::size_t>(last));
    statements.resize(steps.size());
    events.resize(std::min(events.size(), steps.size()));
    std::erase_if(log, [last](const LogLine& line) { return line.afterStep > last; });
    std::erase_if(paints, [last](const Paint& paint) { return paint.afterStep > last; });
    std::erase_if(detours, [last](const Detour& detour) { return detour.step > last; });
}

} // namespace clew
