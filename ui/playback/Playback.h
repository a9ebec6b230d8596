#pragma once

#include "ui/playback/Speed.h"
#include "ui/playback/Track.h"

#include <QElapsedTimer>
#include <QObject>
#include <QThread>
#include <QTimer>

#include <map>

namespace clew::ui {

class MazeWorker;

/// A cursor over the recorded steps of the runs on screen. It moves in short slices of time, so the
/// window responds even during a long move. A new request replaces the previous one.
class Playback : public QObject {
    Q_OBJECT

public:
    enum class Motion {
        Paused,
        Playing,
        FastForward, ///< Playing at full speed, as far as the next breakpoint.
        Seeking,
    };
    enum class Opening { Play, Pause, AtEnd };
    static constexpr Step end = std::numeric_limits<Step>::max();

    /// Shows the maze `first` until a run is started.
    explicit Playback(const std::shared_ptr<const Maze>& first);
    ~Playback() override;

    /// The runs on screen stay there until the new ones are ready, which for a small maze is
    /// before this returns.
    void start(std::vector<RunPlan> runs, Opening opening);
    void setHistoryBudget(std::size_t bytes) { m_budget = bytes; }

    /// There is always at least one.
    int trackCount() const { return static_cast<int>(m_tracks.size()); }
    const Track& track(int index) const { return *m_tracks[std::min(index, trackCount() - 1)]; }
    /// The run that a student's program made, if there is one.
    const Track& authoredTrack() const { return track(track(0).plan().authored ? 0 : 1); }

    Step step() const { return m_step; }
    /// The earliest step that is still in the history, and the latest that can be shown so far.
    Step firstStep() const;
    Step lastStep() const;
    /// Like lastStep(), but without the extra step that only shows a student's verdict.
    Step countedSteps() const;
    bool isComplete() const;
    Motion motion() const { return m_motion; }
    bool isPlaying() const
    {
        return m_motion == Motion::Playing || m_motion == Motion::FastForward;
    }
    bool isPreparing() const { return !m_next.empty(); }
    /// Whether the cursor is at the end of the run, or is seeking the end.
    bool isAtEnd() const;
    /// Whether nothing will change until the user acts.
    bool isSettled() const { return !m_timer.isActive(); }

    /// At the end of the run, these two start again from step 0.
    void play() { resume(Motion::Playing); }
    void runToBreakpoint() { resume(Motion::FastForward); }
    void pause();
    void seek(Step step);
    void stepBy(Step steps);

    const Speed& speed() const { return m_speed; }
    void setSpeed(const Speed& speed);

    /// Cell breakpoints last until the maze's size changes. Line ones belong to one algorithm.
    Breakpoints breakpointsFor(const Narration& narration) const;
    void toggleBreakpoint(Cell cell);
    void toggleBreakpoint(const Narration& narration, LineId line);
    const std::set<SourceLine>& sourceBreakpoints() const { return m_breakSource; }
    void toggleBreakpoint(const SourceLine& line);
    /// Returns the first step after `after`, up to `limit`, that has a source breakpoint.
    using SourceStops = std::function<std::optional<Step>(Step after, Step limit)>;
    void setSourceStops(SourceStops stops) { m_sourceStops = std::move(stops); }
    /// Replaces all breakpoints. Their maze does not have to be on screen yet.
    void setBreakpoints(Size maze, std::set<Cell> cells,
                        std::map<std::string, std::set<LineId>> lines);
    void clearBreakpoints() { setBreakpoints(m_breakSize, {}, {}); }
    bool isAtBreakpoint() const { return m_breakStep == m_step; }

signals:
    /// The tracks are new. moved() follows.
    void runChanged();
    /// The step, the recorded length, the motion or the speed has changed.
    void moved();
    void breakpointsChanged();
    /// The runs have been dropped, and something else must be started.
    void failed(const QString& message);

private:
    void showAtOnce(const std::shared_ptr<const Maze>& maze);
    void resume(Motion motion);
    void proceed(Motion motion);
    void tick();
    void work();
    bool adoptNext();
    Step nextTarget();
    void travel(Step target);
    std::optional<Step> firstStop(Step limit);

    QThread m_thread;
    MazeWorker* m_worker;
    QTimer m_timer;
    QElapsedTimer m_clock;
    std::size_t m_budget = std::size_t{512} << 20;

    std::vector<std::unique_ptr<Track>> m_tracks;
    std::vector<std::unique_ptr<Track>> m_next; ///< Started, but not yet ready to be shown.
    Step m_step = 0;
    Motion m_motion = Motion::Paused;
    Step m_target = 0;                   ///< While seeking.
    double m_stepsOwed = 0;              ///< While playing.
    bool m_rewinding = false;            ///< Going back to the start, to play from there.
    std::pair<Motion, bool> m_announced; ///< The motion and isPreparing() at the last moved().
    Speed m_speed;

    std::set<Cell> m_breakCells;
    Size m_breakSize;                                     ///< Of the maze that those cells are in.
    std::map<std::string, std::set<LineId>> m_breakLines; ///< By the narration's id.
    std::set<SourceLine> m_breakSource;
    SourceStops m_sourceStops;
    std::optional<Step> m_breakStep;
};

} // namespace clew::ui
