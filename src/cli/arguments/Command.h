#pragma once

#include <functional>
#include <string>
#include <vector>

namespace clew::cli {

enum class ExitStatus {
    Done = 0,
    No = 1,       ///< No route was found, or a check failed.
    BadInput = 2, ///< Commands throw Error for this.
};

struct Option {
    enum class Times { Optional, Required, Repeatable };

    /// "--rows" or "-o,--output". Without a dash it names a positional argument, such as "FILE".
    std::string names;
    /// What --help calls its value, such as "N". A flag has none, and is given an empty string.
    std::string value;
    std::string help;
    /// Called once for each value. An Error that it throws is prefixed with the flag's name.
    std::function<void(const std::string&)> take;
    Times times = Times::Optional;

    bool isPositional() const { return !names.starts_with('-'); }
};

/// The words after "--": someone's program and its arguments.
using ProgramWords = std::vector<std::string>;

/// A subcommand as plain data, which keeps the argument parser out of every file but one.
struct Command {
    enum class Takes { NoProgram, Program };

    std::string name;
    std::string summary;
    std::string example;
    std::vector<Option> options;
    /// Called after the options.
    std::function<ExitStatus(const ProgramWords&)> run;
    Takes takes = Takes::NoProgram;

    void add(const std::vector<Option>& more)
    {
        options.insert(options.end(), more.begin(), more.end());
    }
};

} // namespace clew::cli
