#pragma once

#include "check/judge/Examiner.h"
#include "check/protocol/Protocol.h"

#include <deque>
#include <map>
#include <set>

namespace clew {

/// Reads a solver's standard output as it arrives, for an Examiner. It also looks for the usual
/// ways of printing steps wrongly, which would make a right search look wrong.
class Transcript {
public:
    /// The task must outlive the transcript.
    explicit Transcript(const Task& task);
    Transcript(const Transcript&) = delete;
    Transcript& operator=(const Transcript&) = delete;

    void add(std::string_view bytes) { m_lines.add(bytes); }
    /// Whether more output could not change the verdict.
    bool isSettled() const;
    /// Whether the steps so far are a whole, right search.
    bool isComplete() const { return !m_examiner.judge().verdict(); }
    /// From 0 to 1.
    double shareExplored() const;

    /// Call once, when the program has ended.
    StudentRun finish(const Termination& termination);

private:
    void readLine(std::string_view line);
    std::string hint(const StudentRun& run) const;

    LineSplitter m_lines;
    Examiner m_examiner;
    /// The same steps, read as if the solver numbered its cells in each of the usual wrong ways.
    std::deque<Judge> m_renumbered;
    std::set<Action> m_actionsSeen;                ///< The actions of the right steps so far.
    std::map<Action, std::string> m_misspeltSteps; ///< For each action, the first log line like it.
};

} // namespace clew
