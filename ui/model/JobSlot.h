#pragma once

#include "maze/Progress.h"

#include <QObject>
#include <QTimer>

#include <memory>
#include <thread>

namespace clew::ui {

/// A place for one piece of background work at a time: a new request replaces the old one.
class JobSlot : public QObject {
    Q_OBJECT

public:
    JobSlot();
    ~JobSlot() override;

    /// Calls `work(progress)` in another thread, then `use(result)` in this one. Quick work is
    /// waited for, so that small mazes never flicker.
    template <typename Work, typename Use>
    void start(const QString& title, Work work, Use use)
    {
        launch(title, [work = std::move(work), use = std::move(use)](const Progress& progress) {
            auto result = std::make_shared<decltype(work(progress))>(work(progress));
            return Outcome([result, use] { use(std::move(*result)); });
        });
    }
    void cancel();

    bool isBusy() const { return m_shared != nullptr; }
    /// "Generating"
    const QString& title() const { return m_title; }
    double share() const;

signals:
    void changed();
    void failed(const QString& message);

private:
    using Outcome = std::function<void()>;
    struct Shared;

    void launch(const QString& title, std::function<Outcome(const Progress&)> work);
    void poll();

    std::shared_ptr<Shared> m_shared;
    std::thread m_thread;
    QTimer m_timer;
    QString m_title;
};

} // namespace clew::ui
