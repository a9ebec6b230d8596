#pragma once

#include "check/run/Termination.h"
#include "maze/Error.h"
#include "maze/Progress.h"

#include <vector>

namespace clew {

/// A command to run. No shell is used, so the program gets the words unchanged.
struct Program {
    std::vector<std::string> words; ///< The program and its arguments, in UTF-8.
    std::string folder;             ///< Where it runs; empty for the current folder.
    /// Names and values that are added to Clew's own environment.
    std::vector<std::pair<std::string, std::string>> environment;
};

/// Splits a typed command at its spaces, except between single or double quotes.
std::vector<std::string> splitCommand(std::string_view line);
/// The words as they could be typed into a shell.
std::string joinCommand(const std::vector<std::string>& words);

struct ProgramListener {
    /// Takes standard output as it arrives.
    std::function<void(std::string_view bytes)> output;
    /// Called many times a second. False ends the program. It may throw Cancelled.
    std::function<bool()> wantsMore;
    /// Optional. If it is set, standard input stays open. It is called after each piece of output
    /// and many times a second. It returns bytes to send ("" for none), or std::nullopt to close
    /// the input. The time limits start again after each reply.
    std::function<std::optional<std::string>()> reply;
    /// Optional. Says whether the program has printed all that is needed. If the program then only
    /// waits, as Java does for an idle thread pool, Clew ends it without a failure.
    std::function<bool()> hasAnswered;
};

/// A listener that appends all output to `output`. Both arguments must outlive it.
ProgramListener collectInto(std::string& output, const Progress& progress);

enum class Feed {
    AtOnce,
    /// Each line is sent after the one before has been read, as from a keyboard. A Java program
    /// with two Scanners needs that, since the first Scanner reads all the input that is available.
    ByLine,
};

/// The command cannot be run in any folder, so this is not a student's fault.
class CommandNotFound : public Error {
public:
    using Error::Error;
};

/// Runs a program until it ends or reaches a limit, and blocks until then. The program and every
/// process in its group are always ended, even after an exception. This is not a sandbox. Throws
/// CommandNotFound, or another Error, if the program cannot be started.
Termination runProgram(const Program& program, std::string_view input, const RunLimits& limits,
                       const ProgramListener& listener, Feed feed = Feed::AtOnce);

} // namespace clew
