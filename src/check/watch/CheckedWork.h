#pragma once

#include "check/watch/StepsPart.h"

namespace clew {

/// A program that has been checked under an assignment, and is kept ready for more questions. Make,
/// use and destroy it on one thread.
class CheckedWork {
public:
    /// The assignment is not one of the two labs. Throws what a WorkingCopy does.
    CheckedWork(const std::string& folder, const Assignment& assignment,
                std::optional<double> seconds, const Progress& progress);

    /// With its points, and no causes.
    const Verdict& verdict() const { return m_verdict; }
    /// One more run, on any maze. Throws Error if the program cannot be run.
    StudentRun runOn(const Maze& maze, const Progress& progress) const;

    // These look inside a Python or Java program. Nothing is started until they are called.

    /// Gives the first failure that it can explain its cause and its lines. No result changes.
    void findCauses(Verdict& verdict, const Progress& progress);
    /// One of the runs again, with every line, and with the steps of the frontier that fits best.
    /// If the program cannot be watched, the run is given back as it is.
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
