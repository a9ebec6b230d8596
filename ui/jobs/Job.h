#pragma once

#include "maze/Progress.h"

#include <QString>

#include <atomic>
#include <future>

namespace clew::ui {

using Work = std::function<void(const Progress&)>;

/// Work on its own thread. The destructor cancels the work, and waits until it stops.
class Job {
public:
    struct Result {
        enum class Kind { Done, Cancelled, Failed };

        Kind kind = Kind::Done;
        QString message; ///< Why it failed, as a sentence.
    };

    explicit Job(Work work);
    ~Job() { cancel(); }

    void cancel() { m_cancelled = true; }
    double share() const { return m_share; }
    /// Waits up to `timeout` for the job to end.
    bool hasEnded(std::chrono::milliseconds timeout = {}) const;
    /// Call it once, when the job has ended.
    Result takeResult();

private:
    std::atomic<bool> m_cancelled = false;
    std::atomic<double> m_share = 0;
    std::future<void> m_result; ///< Last, because its destructor waits for the thread.
};

} // namespace clew::ui
