#include "ui/MazeWorker.h"

#include "ui/Strings.h"

#include <QTimer>

namespace clew::ui {

MazeWorker::MazeWorker() : m_timer(new QTimer(this))
{
    connect(m_timer, &QTimer::timeout, this, &MazeWorker::tick);
    connect(this, &MazeWorker::wanted, this, &MazeWorker::tick, Qt::QueuedConnection);
}

void MazeWorker::record(RunPlan plan, std::shared_ptr<RunChannel> channel)
{
    {
        const std::scoped_lock lock(m_mutex);
        m_arrivals.push_back({std::move(plan), std::move(channel)});
    }
    emit wanted();
}

void MazeWorker::tick()
{
    {
        const std::scoped_lock lock(m_mutex);
        m_runs.splice(m_runs.end(), m_arrivals);
    }
    bool worked = false;
    for (auto run = m_runs.begin(); run != m_runs.end();) {
        Turn turn = Turn::Ended;
        try {
            turn = takeTurn(*run);
        } catch (const std::exception& error) {
            run->activity.reset(); // Frees memory, which the window may need.
            run->recorder.reset();
            run->channel->post([&](Delivery& delivery) { delivery.error = sentenceOf(error); });
        }
        worked = worked || turn == Turn::Worked;
        run = turn == Turn::Ended ? m_runs.erase(run) : std::next(run);
    }
    constexpr int restMilliseconds = 10;
    if (m_runs.empty()) {
        m_timer->stop();
    } else {
        m_timer->start(worked ? 0 : restMilliseconds);
    }
}

MazeWorker::Turn MazeWorker::takeTurn(Recording& run)
{
    const RunChannel::Demand demand = run.channel->demand(run.bytes);
    if (demand != RunChannel::Demand::Record) {
        return demand == RunChannel::Demand::Wait ? Turn::Waited : Turn::Ended;
    }
    if (!run.activity) {
        Scene opening = run.plan.opening();
        opening.overview(); // The first call reads every cell: too slow for the window's thread.
        run.recorder = std::make_unique<Recorder>(opening);
        run.channel->post([&](Delivery& delivery) { delivery.opening = std::move(opening); });
        run.activity = run.plan.begin(run.recorder.get());
    }
    const Status status = run.activity->advance(stepsPerChunk);
    const ChunkPtr chunk = run.recorder->take();
    run.bytes += chunk->bytes();
    run.channel->post([&](Delivery& delivery) {
        delivery.chunks.push_back(chunk);
        delivery.profile = run.recorder->profile();
        if (status == Status::Finished) {
            delivery.summary = run.activity->summary();
        }
    });
    return status == Status::Finished ? Turn::Ended : Turn::Worked;
}

} // namespace clew::ui
