#pragma once

#include "check/judge/StudentRun.h"
#include "check/run/Termination.h"

namespace clew {

/// A step, and where the program made it, as far as that is known.
struct PlacedStep {
    SolverStep step;
    Statement statement;
    int event = 0; ///< Its number in a Recording.
};

/// Follows one run of a solver, whether it prints its steps or is watched, and gives the verdict on
/// the steps and the way in which the program ended, taken together.
class Examiner {
public:
    /// The task must outlive the examiner.
    explicit Examiner(const Task& task);

    /// Says where in the source the next step is made.
    void at(const SourceLine& line);
    void take(SolverStep step);
    void take(const PlacedStep& placed);
    void log(std::string_view line);

    const Judge& judge() const { return *m_judge; }

    // Call one of these, once, when the program has ended.

    StudentRun finish(const Termination& termination);
    /// `runError` is the crash or the limit that cut the run short, if one did.
    StudentRun finishAfter(std::optional<Failure> runError,
                           std::shared_ptr<const std::vector<SourceFile>> sources);

private:
    void record(const PlacedStep& placed);
    void settleTests();
    Failure cutShort(Failure failure) const;

    const Task& m_task;
    std::optional<Judge> m_judge;
    StudentRun m_run;
    std::vector<SourceFile> m_sources; ///< Only their names.
    Statement m_next;
    std::size_t m_logBytes = 0;

    // Recursion may call itself on a cell behind a wall, test the wall inside, and return at once.
    std::optional<PlacedStep> m_mayBeTest;
    int m_tests = 0;
    PlacedStep m_firstTest;
    std::size_t m_stepsBeforeTests = 0;
};

} // namespace clew
