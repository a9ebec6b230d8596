#pragma once

#include "check/watch/StepsPart.h"

namespace clew {

/// What can be seen from inside a Python or Java program that has been judged from outside. It
/// starts nothing until it is asked. Make, use and destroy it on one thread.
class InsideView {
public:
    /// Both must outlive this.
    InsideView(const WorkingCopy& copy, const AssignmentCheck& check);

    /// Adds the part "steps" after the others, if the assignment asks for it.
    void addSteps(Verdict& verdict, const Progress& progress);
    /// Gives the first failure that it can explain its cause and its lines. No result changes.
    void findCauses(Verdict& verdict, const Progress& progress);
    /// One of the check's runs again, with every line, and with the steps of the frontier that fits
    /// best. If the program cannot be watched, the run is given back as it is.
    StudentRun withLines(const StudentRun& run, const Progress& progress);

private:
    /// Throws NeedsReview if the program cannot be watched.
    Watcher& watcher(const Progress& progress);
    std::shared_ptr<WatchedRun> watch(const StudentRun& run);
    EditTrial trialOf(const std::string& part, const Maze& failedOn);

    const WorkingCopy& m_copy;
    const AssignmentCheck& m_check;
    Progress m_progress;
    std::unique_ptr<Watcher> m_watcher;
    std::optional<StepsPart> m_steps;
};

} // namespace clew
