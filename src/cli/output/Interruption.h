#pragma once

#include "maze/Progress.h"

namespace clew::cli {

/// While this lives, Ctrl+C, a closed terminal and a request to terminate are only noted, so that
/// work can be finished first. Destroying it then ends the program as that signal would have.
class Interruption {
public:
    Interruption();
    ~Interruption();
    Interruption(const Interruption&) = delete;
    Interruption& operator=(const Interruption&) = delete;
};

/// Whether an Interruption has noted a signal.
bool isInterrupted();

/// `progress`, but it throws Cancelled once that is so.
Progress interruptible(Progress progress);

} // namespace clew::cli
