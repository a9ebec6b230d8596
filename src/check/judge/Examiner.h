#pragma once

#include "check/judge/StudentRun.h"
#include "check/run/Termination.h"

namespace clew {

/// Follows one run of a solver, wherever its steps come from, and gives the verdict on the steps
/// and the way in which the program ended, taken together.
class Examiner {
public:
    /// The task must outlive the examiner.
    explicit Examiner(const Task& task);

    /// Says where in the source the next step is made.
    void at(const SourceLine& line);
    void take(SolverStep step);
    void log(std::string_view line);
    const Judge& judge() const { return m_judge; }

    /// Call once, when the program has ended.
    StudentRun finish(const Termination& termination);

private:
    std::optional<Failure> firstFault(const Termination& termination) const;
    Failure cutShort(Failure failure) const;

    Judge m_judge;
    StudentRun m_run;
    std::vector<SourceFile> m_sources; ///< Only their names.
    Statement m_next;
    std::size_t m_logBytes = 0;
};

} // namespace clew
