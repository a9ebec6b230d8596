#include "ui/model/JobSlot.h"

#include "ui/Text.h"

#include <atomic>
#include <condition_variable>
#include <mutex>

namespace clew::ui {

struct JobSlot::Shared {
    std::atomic<bool> cancelled = false;
    std::atomic<double> share = 0;
    std::mutex mutex;
    std::condition_variable ended;
    Outcome outcome; ///< Guarded by the mutex.
};

JobSlot::JobSlot()
{
    constexpr int pollMilliseconds = 20;
    m_timer.setInterval(pollMilliseconds);
    connect(&m_timer, &QTimer::timeout, this, &JobSlot::poll);
}

JobSlot::~JobSlot()
{
    blockSignals(true);
    cancel();
    if (m_thread.joinable()) {
        m_thread.join();
    }
}

void JobSlot::cancel()
{
    if (const auto shared = std::exchange(m_shared, nullptr)) {
        shared->cancelled = true;
        m_timer.stop();
        emit changed();
    }
}

double JobSlot::share() const
{
    return m_shared ? m_shared->share.load() : 0;
}

void JobSlot::launch(const QString& title, std::function<Outcome(const Progress&)> work)
{
    cancel();
    m_title = title;
    const auto shared = m_shared = std::make_shared<Shared>();
    m_thread = std::thread(
        [this, shared, work = std::move(work), replaced = std::move(m_thread)]() mutable {
            if (replaced.joinable()) {
                replaced.join(); // Two large mazes at once might not fit in memory.
            }
            const Progress progress = [&](double share) {
                shared->share = share;
                if (shared->cancelled) {
                    throw Cancelled();
                }
            };
            Outcome outcome;
            try {
                progress(0);
                outcome = work(progress);
            } catch (const std::exception& error) {
                outcome = [this, message = messageOf(error)] { emit failed(message); };
            }
            const std::scoped_lock lock(shared->mutex);
            shared->outcome = std::move(outcome);
            shared->ended.notify_one();
        });
    {
        constexpr std::chrono::milliseconds unnoticed(25);
        std::unique_lock lock(shared->mutex);
        shared->ended.wait_for(lock, unnoticed, [&] { return shared->outcome != nullptr; });
    }
    m_timer.start();
    poll();
}

void JobSlot::poll()
{
    Outcome outcome;
    {
        const std::scoped_lock lock(m_shared->mutex);
        outcome = std::exchange(m_shared->outcome, nullptr);
    }
    if (outcome) {
        m_shared.reset();
        m_timer.stop();
        outcome();
    }
    emit changed();
}

} // namespace clew::ui
