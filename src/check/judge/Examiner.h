#pragma once

#include "check/judge/StudentRun.h"
#include "check/run/Termination.h"

namespace clew {

/// A step, and the statement that made it, if that is known.
struct PlacedStep {
    SolverStep step;
    Statement statement;
    int event = 0; ///< The number of its event in a Recording.
};

/// Judges one run of a solver: both its steps and how the program ended. The steps may be printed
/// by the program, or recorded from inside it.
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
    void resolveWallTests();
    Failure cutShort(Failure failure) const;

    const Task& m_task;
    std::optional<Judge> m_judge;
    StudentRun m_run;
    std::vector<SourceFile> m_sources; ///< Only their names.
    Statement m_next;
    std::size_t m_logBytes = 0;

    // A recursive search may call itself on a cell behind a wall, test the wall inside the call,
    // and return at once. Such a push and pop is a "test", and not a step.
    std::optional<PlacedStep> m_mayBeTest;
    int m_tests = 0;
    PlacedStep m_firstTest;
    std::size_t m_stepsBeforeTests = 0;
};

} // namespace clew
