#include "ui/jobs/JobSlot.h"

namespace clew::ui {

JobSlot::JobSlot()
{
    constexpr int pollMilliseconds = 20;
    m_timer.setInterval(pollMilliseconds);
    connect(&m_timer, &QTimer::timeout, this, &JobSlot::poll);
}

void JobSlot::cancel()
{
    if (std::exchange(m_use, nullptr)) {
        m_job->cancel();
        emit changed();
    }
}

void JobSlot::launch(const QString& title, Work work, std::function<void()> use)
{
    cancel();
    m_title = title;
    m_use = std::move(use);
    m_job = std::make_shared<Job>(
        [work = std::move(work), replaced = std::move(m_job)](const Progress& progress) mutable {
            replaced.reset(); // Waits for the old job: two large mazes may not fit in memory.
            progress(0);
            work(progress);
        });
    constexpr std::chrono::milliseconds shortWait(25);
    m_job->hasEnded(shortWait);
    m_timer.start();
    poll();
}

void JobSlot::poll()
{
    if (m_job->hasEnded()) {
        m_timer.stop();
        const Job::Result result = std::exchange(m_job, nullptr)->takeResult();
        if (const auto use = std::exchange(m_use, nullptr)) {
            result.kind == Job::Result::Kind::Done ? use() : emit failed(result.message);
        }
    }
    emit changed();
}

} // namespace clew::ui
