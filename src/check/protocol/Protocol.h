#pragma once

#include "check/judge/Task.h"
#include "trace/Evidence.h"

namespace clew {

/// What the solver reads on standard input.
std::string solverInput(const Task& task);

/// The step that a line states, or nothing for a line of the solver's log.
std::optional<SolverStep> parseStep(std::string_view line);

/// The place that a line such as "at solver.py:41" gives for the next step.
std::optional<SourceLine> parsePlace(std::string_view line);

/// What a line of the log was probably meant to be, if it looks like a step, as "push (1, 2)" does.
std::optional<Action> resembledAction(std::string_view line);

/// Cuts output into lines as it arrives. It keeps only the start of a very long line, so a flood
/// costs no memory.
class LineSplitter {
public:
    using Receiver = std::function<void(std::string_view line)>;

    explicit LineSplitter(Receiver receiver) : m_receiver(std::move(receiver)) {}

    void add(std::string_view bytes);
    /// Passes on a last line that has no line break.
    void finish();

private:
    Receiver m_receiver;
    std::string m_line;
};

} // namespace clew
