#include "ui/playback/Track.h"

#include "maze/Error.h"

namespace clew::ui {

Track::Track(RunPlan plan, std::size_t budget) : m_plan(std::move(plan)), m_budget(budget)
{
    // More is allowed only when the run is on screen and the previous run's history has been freed.
    constexpr std::size_t headStart = std::size_t{8} << 20;
    m_channel->allow(std::min(budget, headStart));
}

void Track::collect()
{
    if (isComplete()) {
        return;
    }
    Delivery delivery = m_channel->take();
    if (delivery.error) {
        throw Error(delivery.error->toStdString());
    }
    if (isReady()) {
        // Only steps behind the cursor are dropped. Until there are some, the worker waits.
        if (m_timeline->bytes() >= m_budget) {
            m_timeline->forgetBeyond(m_budget - m_budget / 8);
        }
        const bool needsMore = m_timeline->step() == m_timeline->lastStep();
        m_channel->allow(std::max(m_bytesReceived - m_timeline->bytes() + m_budget,
                                  needsMore ? m_bytesReceived + 1 : 0));
    } else if (delivery.opening) {
        m_timeline.emplace(std::move(*delivery.opening));
        // The largest mazes get less history, because a run may also need ten bytes for each cell.
        constexpr std::int64_t manyCells = std::int64_t{1} << 26;
        m_budget -= scene().maze().size().cells() > manyCells ? m_budget / 4 : 0;
    }
    for (ChunkPtr& chunk : delivery.chunks) {
        m_bytesReceived += chunk->bytes();
        m_timeline->append(std::move(chunk));
    }
    if (delivery.profile) {
        m_profile = std::move(*delivery.profile);
    }
    m_summary = std::move(delivery.summary);
}

void Track::abandon()
{
    m_channel->abandon();
    m_summary = summary();
}

const CellNumbers* Track::paints() const
{
    if (!m_plan.authored || m_plan.authored->evidence->paints.empty()) {
        return nullptr;
    }
    const std::vector<Paint>& paints = m_plan.authored->evidence->paints;
    const Maze& maze = scene().maze();
    const Step step = timeline().step();
    if (m_paintsApplied == 0 || paints[m_paintsApplied - 1].afterStep > step) {
        constexpr std::uint32_t white = 0xFFFFFF;
        m_paints.assign(maze.grid().length(), white);
        m_paintsApplied = 0;
    }
    for (; m_paintsApplied < paints.size() && paints[m_paintsApplied].afterStep <= step;
         ++m_paintsApplied) {
        if (const Paint& paint = paints[m_paintsApplied]; maze.contains(paint.cell)) {
            m_paints[slot(maze.grid().indexOf(paint.cell))] = paint.rgb;
        }
    }
    return &m_paints;
}

const Sets* Track::sets() const
{
    const Structure structure = narration().structure;
    if ((structure != Structure::Sets && structure != Structure::RowSets) ||
        scene().maze().size().cells() > Sets::mostCells) {
        return nullptr;
    }
    if (m_stepOfSets != timeline().step()) {
        const Cell current = currentCell(timeline(), narration()).value_or(Cell());
        m_sets = setsOf(scene().maze(),
                        structure == Structure::Sets ? std::nullopt : std::optional(current.row));
        m_stepOfSets = timeline().step();
    }
    return &m_sets;
}

} // namespace clew::ui
