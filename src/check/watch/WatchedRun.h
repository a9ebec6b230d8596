#pragma once

#include "check/watch/WatchedSearch.h"
#include "check/watch/Watcher.h"

namespace clew {

/// Judges the steps of a search as depth-first or breadth-first. If a limit or a crash cut the
/// search short, stopping early is not a fault.
StudentRun examined(const WatchedSearch& search, const Maze& maze, SearchKind kind,
                    bool isCutShort);

/// One watched run, which can be played with any of the frontiers that fit its maze.
class WatchedRun : public std::enable_shared_from_this<WatchedRun> {
public:
    /// `shown` is the run as it was seen from outside, with its maze, its output and any failure.
    /// `named` is the frontier that the assignment names, which then comes first.
    WatchedRun(Watcher& watcher, StudentRun shown, const std::string& named);

    /// The run with its lines, and with the steps of that frontier if there is one. It keeps the
    /// failure seen from outside, since a frontier that Clew only guessed must not fail a student.
    StudentRun playing(std::size_t frontier = 0) const;
    /// Like playing(), but with the first fault in the steps, if any. Use it only to find a cause.
    StudentRun forCause(bool wantsShortest) const;

private:
    StudentRun withLines(StudentRun run, std::size_t frontier) const;

    StudentRun m_shown;
    Tape m_tape;
    std::vector<WatchedSearch> m_searches;
};

} // namespace clew
