#pragma once

#include "maze/Words.h"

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
    /// Called once for each value. If it throws Error, the flag's name is put before the message,
    /// unless the option has `choices`: such a message already says what was expected.
    std::function<void(const std::string&)> take;
    Times times = Times::Optional;
    std::vector<std::string> choices; ///< The values that it takes, if they can be listed.

    bool isPositional() const { return !names.starts_with('-'); }
    bool takesValue() const { return isPositional() || !value.empty(); }
    /// "-o" and "--output". The last is the one that messages use.
    std::vector<std::string> spellings() const
    {
        const std::size_t comma = names.find(',');
        return comma == std::string::npos
                   ? std::vector{names}
                   : std::vector{names.substr(0, comma), names.substr(comma + 1)};
    }
};

/// The words after "--": the user's program and its arguments.
using ProgramWords = std::vector<std::string>;

/// A subcommand as plain data, so that only one file needs the argument parser. --help, the man
/// page and shell completion are all made from it.
struct Command {
    enum class Takes { NoProgram, Program };

    std::string name; ///< Empty for the one that opens the window.
    std::string summary;
    std::string example;
    std::vector<Option> options;
    /// Called after every option has taken its value.
    std::function<ExitStatus(const ProgramWords&)> run;
    Takes takes = Takes::NoProgram;

    std::string call() const { return name.empty() ? "clew" : "clew " + name; }
    void add(const std::vector<Option>& more)
    {
        options.insert(options.end(), more.begin(), more.end());
    }
};

} // namespace clew::cli
