#pragma once

#include "maze/Progress.h"
#include "trace/Evidence.h"
#include "trace/Narration.h"
#include "trace/Recorder.h"

namespace clew {

enum class Status { Running, Finished };

/// The result of a run. It has two parts, so that a narrow pane can show it on two lines.
struct Summary {
    std::string outcome; ///< "Solved in 74 moves"
    std::string detail;  ///< "visited 163 of 400 cells"; may be empty.

    std::string joined(const char* separator = "; ") const
    {
        return detail.empty() ? outcome : outcome + separator + detail;
    }
};

/// A run in progress: a carving, a search, or the replay of a student's solver.
class Activity {
public:
    virtual ~Activity() = default;

    /// Takes up to `steps` more steps, at least one, telling its Recorder about each.
    virtual Status advance(Step steps) = 0;
    /// Roughly how much is done, from 0 to 1.
    virtual double share() const = 0;
    /// Valid after the run has finished.
    virtual Summary summary() const = 0;
};

struct RunPlan;

/// The extra data of a run made by a student's own program.
struct Authored {
    std::shared_ptr<const Maze> maze; ///< The maze that it was given, or that it carved.
    std::shared_ptr<const Evidence> evidence;
    /// The program's own steps. A verdict may add one more.
    Step steps = 0;
    std::function<std::string(Step)> moveAt; ///< "push (0, 1)"
    std::string verdict;                     ///< In whole sentences.
    std::optional<SourceLine> blamed;        ///< For the fault.
    /// If this run is correct: a run of the same program that fails on another maze.
    std::shared_ptr<const RunPlan> counterexample;
};

/// How to perform a run, as often as needed and on any thread. The window, the exports and the
/// tests know a run only by this.
struct RunPlan {
    Narration narration;
    std::function<Scene()> opening;
    /// The recorder outlives the activity. Without one, the run goes at full speed.
    std::function<std::unique_ptr<Activity>(Recorder*)> begin;
    std::optional<Step> fault; ///< The step that shows what went wrong, where playing pauses.
    std::optional<Authored> authored;
};

/// A run of no steps, which just shows the maze.
RunPlan stillPlan(const std::shared_ptr<const Maze>& maze);

/// Takes all the remaining steps. `progress` is called regularly, and may cancel.
void finish(Activity& activity, const Progress& progress = ignoreProgress);

/// Plays a run forward only, keeping no history, so that any size fits in memory.
class Replay {
public:
    explicit Replay(const RunPlan& plan);

    /// Goes to `target`, or to the end if that comes first. `progress` is told how much is done.
    void advanceTo(Step target, const Progress& progress = ignoreProgress);
    void advanceToEnd(const Progress& progress = ignoreProgress);

    const Timeline& timeline() const { return m_timeline; }
    const Scene& scene() const { return m_timeline.scene(); }
    Step step() const { return m_timeline.step(); }
    /// Once advanceToEnd() has returned.
    Summary summary() const { return m_summary; }

private:
    Replay(const RunPlan& plan, Scene opening);

    decltype(RunPlan::begin) m_begin;
    std::unique_ptr<Recorder> m_recorder;
    Timeline m_timeline;
    std::unique_ptr<Activity> m_activity; ///< Exists only between the first step and the last.
    Summary m_summary;
    Status m_status = Status::Running;
};

/// Performs a run and hands over its chunks, one at a time. Returns the number of steps.
Step forEachChunk(const RunPlan& plan, const std::function<void(const ChunkPtr&)>& take,
                  const Progress& progress = ignoreProgress);

Step countSteps(const RunPlan& plan, const Progress& progress = ignoreProgress);

/// A whole run, with its cursor at step 0.
Timeline recordAll(const RunPlan& plan);

} // namespace clew
