#pragma once

#include "maze/Progress.h"

namespace clew::cli {

/// While this object exists, Ctrl+C, a closed terminal and SIGTERM only set a flag, so that the
/// work can stop cleanly. The destructor then ends the program with that signal.
class Interruption {
public:
    Interruption();
    ~Interruption();
    Interruption(const Interruption&) = delete;
    Interruption& operator=(const Interruption&) = delete;
};

bool isInterrupted();

/// Wraps `progress`, to throw Cancelled after such a signal.
Progress interruptible(Progress progress);

} // namespace clew::cli
