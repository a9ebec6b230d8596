#pragma once

#include "trace/RunPlan.h"
#include "ui/playback/RunChannel.h"

#include <QObject>

#include <list>

class QTimer;

namespace clew::ui {

/// Steps generators and solvers on a timer, in its own thread. It records ahead of the animation,
/// as far as each run's channel allows.
class MazeWorker : public QObject {
    Q_OBJECT

public:
    MazeWorker();

    /// May be called from any thread.
    void record(RunPlan plan, std::shared_ptr<RunChannel> channel);

signals:
    void wanted();

private:
    struct Recording {
        RunPlan plan;
        std::shared_ptr<RunChannel> channel;
        std::unique_ptr<Recorder> recorder;
        std::unique_ptr<Activity> activity;
        std::size_t bytes = 0;
    };
    enum class Turn { Worked, Waited, Ended };

    void tick();
    static Turn takeTurn(Recording& run);

    QTimer* m_timer;
    std::list<Recording> m_runs;
    std::mutex m_mutex; ///< Guards m_arrivals.
    std::list<Recording> m_arrivals;
};

} // namespace clew::ui
