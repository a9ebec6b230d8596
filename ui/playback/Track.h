#pragma once

#include "trace/RunPlan.h"
#include "trace/VisitOrder.h"
#include "ui/playback/RunChannel.h"
#include "ui/playback/Sets.h"
#include "ui/playback/Speed.h"

namespace clew::ui {

/// One run on screen. A race has two.
class Track {
public:
    /// `budget` is the limit of its history, in bytes.
    Track(RunPlan plan, std::size_t budget);
    ~Track() { m_channel->abandon(); }
    Track(const Track&) = delete;
    Track& operator=(const Track&) = delete;

    const std::shared_ptr<RunChannel>& channel() const { return m_channel; }
    /// Takes what the worker has recorded, and makes room for more. Throws Error if it failed.
    void collect();
    /// Stops recording, and keeps the steps recorded so far.
    void abandon();

    /// Whether the opening scene has arrived. Until it has, there is no timeline.
    bool isReady() const { return m_timeline.has_value(); }
    bool isComplete() const { return m_summary.has_value(); }
    bool isAtEnd() const { return isComplete() && timeline().step() == timeline().lastStep(); }

    /// The number of steps up to `step`, without the one that shows a student's verdict.
    Step counted(Step step) const
    {
        return m_plan.authored ? std::min(step, m_plan.authored->steps) : step;
    }

    void seek(Step step) { m_timeline->seek(step); }
    const Timeline& timeline() const { return *m_timeline; }
    const Scene& scene() const { return m_timeline->scene(); }
    const RunPlan& plan() const { return m_plan; }
    const Narration& narration() const { return m_plan.narration; }
    Pace pace() const { return scene().isCarving() ? Pace::Carving : Pace::Search; }
    const SizeProfile& profile() const { return m_profile; }
    /// Empty until the run is complete.
    Summary summary() const { return m_summary.value_or(Summary()); }

    /// Null unless the algorithm keeps sets, and the maze is small enough to show them.
    const Sets* sets() const;
    /// The colour of each cell at this step. Null unless a student's program chose them.
    const CellNumbers* paints() const;
    const CellNumbers& visitOrder() const { return m_visitOrder.numbersFor(timeline()); }

private:
    RunPlan m_plan;
    std::size_t m_budget;
    std::shared_ptr<RunChannel> m_channel = std::make_shared<RunChannel>();
    std::optional<Timeline> m_timeline;
    std::size_t m_bytesReceived = 0;
    SizeProfile m_profile;
    std::optional<Summary> m_summary;

    mutable VisitOrder m_visitOrder;
    mutable Sets m_sets;
    mutable std::optional<Step> m_stepOfSets;
    mutable CellNumbers m_paints;
    mutable std::size_t m_paintsApplied = 0;
};

} // namespace clew::ui
