#pragma once

#include "check/assignment/WorkingCopy.h"
#include "check/watch/Tape.h"

namespace clew {

/// The tests for an edit of a program. They run the watcher, with the edit switched on.
struct EditTrial {
    /// The mazes of the failed part. The maze on which it failed comes first.
    std::vector<const Maze*> mazes;
    std::function<bool(const Maze&)> passes;
    /// Whether the other parts' right answers are still right. Always saying "no route" would pass
    /// one part, but is not a fix.
    std::function<bool()> keepsTheRest;
    /// Whether an output is right for the part. If `steps` is set, the steps must be right too.
    std::function<bool(const Maze&, const Printed&)> answers;
    std::optional<SearchKind> steps;
};

/// Runs an assignment's program from inside, in one language. Make, use and destroy it on one
/// thread. Anything here may throw NeedsReview if the language's tools fail, or Cancelled.
class Watcher {
public:
    struct Watched {
        Printed printed;
        Tape tape;
    };

    virtual ~Watcher() = default;

    virtual Printed run(const Maze& maze) = 0;
    /// Files are numbered as in WorkingCopy::sources(). If `only` is given, containers with other
    /// names may be ignored.
    virtual Watched watch(const Maze& maze, LineWindow window, const std::string& only) = 0;
    /// Tries small edits in memory. `clue` is the failed run with its lines. The hint says only
    /// what the edit itself suggests.
    virtual std::optional<Cause> causeByEdits(const StudentRun& clue, const EditTrial& trial) = 0;
};

/// Each gives null if the copy's command does not run a program in that language. The copy must
/// outlive the watcher.
std::unique_ptr<Watcher> pythonWatcher(const WorkingCopy& copy, const Progress& progress);
std::unique_ptr<Watcher> javaWatcher(const WorkingCopy& copy, const Progress& progress);

} // namespace clew
