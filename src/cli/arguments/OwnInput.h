#pragma once

#include "cli/arguments/Command.h"

namespace clew::cli {

/// Collects the files that a command line names, so that no command overwrites its own input.
class NamedFiles {
public:
    void add(const Option& option, const std::string& value);
    void addProgram(const ProgramWords& program);

    /// Throws Error if a file to write is also one to read, by any name or as standard input.
    void refuseToOverwriteInput() const;

private:
    std::vector<std::string> m_inputs;
    std::vector<std::string> m_outputs;
    bool m_reformats = false;
};

} // namespace clew::cli
