#pragma once

#include "check/watch/StepsPart.h"

namespace clew {

/// A program that has been checked under an assignment, and is kept ready for more runs. Make, use
/// and destroy it on one thread.
class CheckedWork {
public:
    /// The assignment must not be one of the two built-in labs. Throws the same as WorkingCopy.
    CheckedWork(const std::string& folder, const Assignment& assignment,
                std::optional<double> seconds, const Progress& progress);

    /// The verdict has its points, but no causes yet.
    const Verdict& verdict() const { return m_verdict; }
    /// One more run, on any maze. Throws Error if the program cannot be run.
    StudentRun runOn(const Maze& maze, const Progress& progress) const;

    // These look inside a Python or Java program. Nothing is started until they are called.

    /// Adds a cause and recorded lines to the first failure that it can explain. No result changes.
    void findCauses(Verdict& verdict, const Progress& progress);
    /// Repeats a run, and records every line and the steps of the frontier that fits best. If the
    /// program cannot be watched, the run is returned unchanged.
    StudentRun withLines(const StudentRun& run, const Progress& progress);

private:
    /// Adds the part "steps" after the others, if the assignment asks for it.
    void addSteps(Verdict& verdict, const Progress& progress);
    /// Throws NeedsReview if the program cannot be watched.
    Watcher& watcher(const Progress& progress);
    std::shared_ptr<WatchedRun> watch(const StudentRun& run);
    EditTrial trialOf(const std::string& part, const Maze& failedOn);

    WorkingCopy m_copy;
    Verdict m_verdict;
    std::optional<AssignmentCheck> m_check;
    Progress m_progress;
    std::unique_ptr<Watcher> m_watcher;
    std::optional<StepsPart> m_steps;
};

} // namespace clew
