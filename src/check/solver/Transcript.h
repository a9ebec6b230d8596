#pragma once

#include "check/process/Termination.h"
#include "check/solver/Judge.h"

#include <deque>
#include <map>
#include <set>

namespace clew {

/// A line that a solver printed which was not a step, as plain text.
struct LogLine {
    std::int64_t afterStep = 0; ///< 0 before the first step.
    std::string text;
};

/// What a student's solver did on one maze.
struct StudentRun {
    SearchKind kind = SearchKind::DepthFirst;
    Cell goal; ///< The one that the solver was given.
    bool hasRoute = false;
    /// Up to and including a wrong step. Step number n is steps[n - 1].
    std::vector<SolverStep> steps;
    /// In order. A very long log ends with a line that says the rest was dropped.
    std::vector<LogLine> log;
    std::string errors;             ///< Standard error, as plain text.
    std::optional<Failure> failure; ///< The first fault. Without one, the solver passed.
    std::optional<Note> note;       ///< Only when it passed.

    /// Whether the last of `steps` is the fault, and not the way in which the run ended.
    bool endsInWrongStep() const;
    /// The lines printed between that step and the next.
    std::span<const LogLine> logAfter(std::int64_t step) const;
};

/// Reads a solver's standard output as it arrives, and judges it.
class Transcript {
public:
    /// The task must outlive the transcript.
    explicit Transcript(const Task& task);
    Transcript(const Transcript&) = delete;
    Transcript& operator=(const Transcript&) = delete;

    void add(std::string_view bytes) { m_lines.add(bytes); }
    /// Whether more output could not change the verdict.
    bool isSettled() const;
    /// From 0 to 1.
    double shareExplored() const;

    /// Call once, when the program has ended.
    StudentRun finish(const Termination& termination);

private:
    void readLine(std::string_view line);
    void keepLog(std::string_view line);
    std::optional<Failure> firstFault(const Termination& termination) const;
    Failure cutShort(Failure failure) const;
    std::string hint(const Failure& failure) const;

    const Task& m_task;
    LineSplitter m_lines;
    Judge m_judge;
    /// The same steps, read as if the solver numbered its cells in each of the usual wrong ways.
    std::deque<Judge> m_renumbered;
    StudentRun m_run;
    std::size_t m_logBytes = 0;
    std::set<Action> m_actionsSeen;         ///< In right steps.
    std::map<Action, std::string> m_almost; ///< The first line of the log that looked like each.
};

} // namespace clew
