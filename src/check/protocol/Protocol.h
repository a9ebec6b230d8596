#pragma once

#include "check/judge/Task.h"
#include "trace/Evidence.h"

namespace clew {

/// What the solver reads on standard input.
std::string solverInput(const Task& task);

/// The step on a line, or nothing if the line is only part of the solver's log.
std::optional<SolverStep> parseStep(std::string_view line);

/// The source line of the next step, from a line such as "at solver.py:41".
std::optional<SourceLine> parsePlace(std::string_view line);

/// The action in a log line that looks like a badly written step, such as "push (1, 2)".
std::optional<Action> resembledAction(std::string_view line);

/// Cuts output into lines as it arrives. It keeps only the start of a very long line, so endless
/// output uses no more memory.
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
