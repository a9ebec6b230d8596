#include "trace/RunPlan.h"

#include <limits>

namespace clew {
namespace {

class NoSteps : public Activity {
public:
    Status advance(Step /*steps*/) override { return Status::Finished; }
    double share() const override { return 1; }
    Summary summary() const override { return {}; }
};

} // namespace

RunPlan stillPlan(const std::shared_ptr<const Maze>& maze)
{
    return {.opening = [maze] { return Scene(maze); },
            .begin = [](Recorder*) { return std::make_unique<NoSteps>(); }};
}

void finish(Activity& activity, const Progress& progress)
{
    constexpr Step slice = 1 << 18;
    while (activity.advance(slice) == Status::Running) {
        progress(activity.share());
    }
}

Replay::Replay(const RunPlan& plan) : Replay(plan, plan.opening()) {}

Replay::Replay(const RunPlan& plan, Scene opening)
    : m_begin(plan.begin),
      m_recorder(std::make_unique<Recorder>(opening.maze().grid(), opening.lendLooks())),
      m_timeline(std::move(opening))
{
}

void Replay::advanceTo(Step target, const Progress& progress)
{
    m_timeline.seek(target);
    while (step() < target && m_status == Status::Running) {
        if (!m_activity) { // Created only now, because starting it may already paint cells.
            m_activity = m_begin(m_recorder.get());
        }
        m_status = m_activity->advance(stepsPerChunk);
        m_timeline.append(m_recorder->take());
        m_timeline.seek(target);
        m_timeline.forgetBeyond(0);
        progress(m_activity->share());
    }
    if (m_activity && m_status == Status::Finished) {
        m_summary = m_activity->summary();
        m_activity.reset();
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
