#pragma once

#include "check/judge/Fault.h"

namespace clew {

struct RunLimits {
    /// Processor time, including child processes. So a busy computer does not cause a timeout.
    double seconds = 10;
    std::int64_t outputBytes = std::int64_t{32} << 20;
    std::int64_t memoryBytes = std::int64_t{2} << 30;

    /// How long the program may also sleep or wait.
    double idleSeconds() const { return 3 * seconds; }
};

/// How someone's program ended.
struct Termination {
    enum class Way {
        Exited,
        Crashed,
        TimedOut,
        Stalled, ///< It slept or waited for too long.
        OutOfMemory,
        WroteTooMuch,
        WroteTooManyErrors,
        EndedByClew, ///< Clew needed no more output.
    };

    Way way = Way::Exited;
    int status = 0;    ///< If it exited.
    std::string cause; ///< If it crashed: "a segmentation fault".
    RunLimits limits;
    /// Its standard error as plain text, without the middle if it was long.
    std::string errors;
};

/// The timeout, crash or output-limit fault, if that is how it ended.
std::optional<Failure> failureOf(const Termination& termination);

/// The line of a compiler's or a runtime's report that says what went wrong, or nothing.
std::string errorHeadline(std::string_view errors);

} // namespace clew
