#pragma once

#include "check/watch/InsideView.h"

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
    /// Null if the program cannot be run.
    InsideView* inside() { return m_inside ? &*m_inside : nullptr; }
    /// One more run, on any maze. Throws Error if the program cannot be run.
    StudentRun runOn(const Maze& maze, const Progress& progress) const;

private:
    WorkingCopy m_copy;
    Verdict m_verdict;
    std::optional<AssignmentCheck> m_check;
    std::optional<InsideView> m_inside;
};

} // namespace clew
