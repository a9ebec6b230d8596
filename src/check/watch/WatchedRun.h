#pragma once

#include "check/watch/WatchedSearch.h"
#include "check/watch/Watcher.h"

namespace clew {

/// The steps of a search, judged as one of that kind. A search that was cut short, by a limit or a
/// crash, is judged only as far as it came.
StudentRun examined(const WatchedSearch& search, const Maze& maze, SearchKind kind,
                    bool isCutShort);

/// One watched run, which can be played with any of the frontiers that fit its maze.
class WatchedRun : public std::enable_shared_from_this<WatchedRun> {
public:
    /// `shown` is the run as it was seen from outside, with its maze, its output and any failure.
    /// `named` is the frontier that the assignment names, which then comes first.
    WatchedRun(Watcher& watcher, StudentRun shown, const std::string& named);

    /// With its lines, and the steps of that frontier if there is one. It keeps the failure that
    /// was seen from outside, since a proposed frontier fails nobody.
    StudentRun playing(std::size_t frontier = 0) const;
    /// The same, but with the first fault that the steps show, if they show one. It is only a clue.
    StudentRun forCause(bool wantsShortest) const;

private:
    StudentRun withLines(StudentRun run, std::size_t frontier) const;

    StudentRun m_shown;
    Tape m_tape;
    std::vector<WatchedSearch> m_searches;
};

} // namespace clew
