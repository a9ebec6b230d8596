#pragma once

#include "maze/Progress.h"

#include <QString>

#include <atomic>
#include <future>

class QWidget;

namespace clew::ui {

using Work = std::function<void(const Progress&)>;

/// Work on a thread of its own. Destroying the job cancels the work, and waits for it to notice.
class Job {
public:
    struct Ending {
        enum class Kind { Done, Cancelled, Failed };

        Kind kind = Kind::Done;
        QString message; ///< Why it failed, as a sentence.
    };

    explicit Job(Work work);
    ~Job() { cancel(); }

    void cancel() { m_cancelled = true; }
    double share() const { return m_share; }
    bool hasEnded() const;
    /// Call it once, when the job has ended.
    Ending takeEnding();

private:
    std::atomic<bool> m_cancelled = false;
    std::atomic<double> m_share = 0;
    std::future<void> m_result; ///< Last, because its destructor is what waits.
};

/// Does the work behind a progress dialog with a Cancel button, and shows a message headed
/// `failure` if it fails. Returns whether it was done.
bool runJob(QWidget* parent, const QString& doing, const QString& failure, Work work);

/// An Error's message as a sentence.
QString sentenceOf(const std::exception& error);

} // namespace clew::ui
