#include "trace/RunPlan.h"

#include <limits>

namespace clew {
namespace {

class Stillness : public Activity {
public:
    Status advance(Step /*steps*/) override { return Status::Finished; }
    double share() const override { return 1; }
    Summary summary() const override { return {}; }
};

} // namespace

RunPlan stillPlan(const std::shared_ptr<const Maze>& maze)
{
    return {.opening = [maze] { return Scene(maze); },
            .begin = [](Recorder*) { return std::make_unique<Stillness>(); }};
}

void finish(Activity& activity, const Progress& progress)
{
    constexpr Step slice = 1 << 18;
    while (activity.advance(slice) == Status::Running) {
        progress(activity.share());
    }
}

Replay::Replay(const RunPlan& plan)
    : m_timeline(plan.opening()), m_recorder(std::make_unique<Recorder>(m_timeline.scene())),
      m_activity(plan.begin(m_recorder.get()))
{
}

void Replay::advanceTo(Step target, const Progress& progress)
{
    m_timeline.seek(target);
    while (step() < target && m_status == Status::Running) {
        m_status = m_activity->advance(stepsPerChunk);
        m_timeline.append(m_recorder->take());
        m_timeline.seek(target);
        m_timeline.forgetBeyond(0);
        progress(m_activity->share());
    }
}

void Replay::advanceToEnd(const Progress& progress)
{
    advanceTo(std::numeric_limits<Step>::max(), progress);
}

Step forEachChunk(const RunPlan& plan, const std::function<void(const ChunkPtr&)>& take,
                  const Progress& progress)
{
    Recorder recorder(plan.opening());
    const auto activity = plan.begin(&recorder);
    for (;;) {
        const Status status = activity->advance(stepsPerChunk);
        const ChunkPtr chunk = recorder.take();
        take(chunk);
        if (status == Status::Finished) {
            return chunk->lastStep();
        }
        progress(activity->share());
    }
}

Step countSteps(const RunPlan& plan, const Progress& progress)
{
    return forEachChunk(plan, [](const ChunkPtr&) {}, progress);
}

Timeline recordAll(const RunPlan& plan)
{
    Timeline timeline(plan.opening());
    forEachChunk(plan, [&](const ChunkPtr& chunk) { timeline.append(chunk); });
    return timeline;
}

} // namespace clew
