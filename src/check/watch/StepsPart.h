#pragma once

#include "check/assignment/AssignmentCheck.h"
#include "check/run/Recording.h"
#include "check/watch/WatchedRun.h"

namespace clew {

/// Judges each step of the frontier that an assignment's [watch] names.
class StepsPart {
public:
    /// The watcher and the check must outlive this.
    StepsPart(Watcher& watcher, const AssignmentCheck& check, Sources sources);

    /// The result has no points yet, and its runs have no recorded lines.
    JudgedPart judge();

    // Call these only after judge().

    /// The frontier's title, or nothing if it was not found.
    std::string followed() const { return m_followed ? m_followed->title() : ""; }
    /// Nothing for a search by priority, which is judged by its route.
    std::optional<SearchKind> kind() const { return m_kind; }
    bool wantsShortest() const { return m_rules.search == "dijkstra" || m_rules.search == "astar"; }
    /// Judges the steps of one more run in the same way.
    bool areRight(const Maze& maze) const;

private:
    struct Seen {
        std::vector<WatchedSearch> searches; ///< Only those that the assignment names.
        bool isCutShort = false;
    };

    Seen watch(const Maze& maze) const;
    std::optional<StudentRun> judged(const Seen& seen, const Maze& maze) const;
    void chooseReading(std::span<const Seen> all);
    Failure shrunk(StudentRun run) const;

    Watcher& m_watcher;
    Sources m_sources;
    const WatchRules& m_rules;
    const AssignmentCheck& m_check;
    std::optional<WatchedSearch> m_followed;
    std::optional<SearchKind> m_kind;
};

} // namespace clew
