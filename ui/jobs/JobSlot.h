#pragma once

#include "ui/jobs/Job.h"

#include <QObject>
#include <QTimer>

#include <memory>

namespace clew::ui {

/// Runs one background job at a time: a new request replaces the old one.
class JobSlot : public QObject {
    Q_OBJECT

public:
    JobSlot();

    /// Calls `work(progress)` in another thread, then `use(result)` in this one. It waits briefly
    /// for the result, so that small mazes never flicker.
    template <typename Task, typename Use>
    void start(const QString& title, Task work, Use use)
    {
        const auto result =
            std::make_shared<std::optional<std::invoke_result_t<Task, const Progress&>>>();
        launch(
            title,
            [result, work = std::move(work)](const Progress& progress) {
                *result = work(progress);
            },
            [result, use = std::move(use)] { use(std::move(**result)); });
    }
    void cancel();

    bool isBusy() const { return m_use != nullptr; }
    /// Such as "Generating".
    const QString& title() const { return m_title; }
    double share() const { return isBusy() ? m_job->share() : 0; }

signals:
    void changed();
    void failed(const QString& message);

private:
    void launch(const QString& title, Work work, std::function<void()> use);
    void poll();

    std::shared_ptr<Job> m_job; ///< A cancelled job stays here until it has stopped.
    std::function<void()> m_use;
    QTimer m_timer;
    QString m_title;
};

} // namespace clew::ui
