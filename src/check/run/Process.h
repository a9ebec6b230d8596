#pragma once

#include "check/run/Termination.h"
#include "maze/Error.h"
#include "maze/Progress.h"

#include <vector>

namespace clew {

/// Someone's program. No shell reads it, so the words reach it exactly as they are.
struct Program {
    std::vector<std::string> words; ///< The program and its arguments, in UTF-8.
    std::string folder;             ///< Where it runs; empty for the current folder.
    /// Variables that it gets besides Clew's own, each with its value.
    std::vector<std::pair<std::string, std::string>> environment;
};

/// Splits a typed command at its spaces, except between single or double quotes.
std::vector<std::string> splitCommand(std::string_view line);
/// The words as they could be typed into a shell.
std::string joinCommand(const std::vector<std::string>& words);

struct ProgramListener {
    /// Takes standard output as it arrives.
    std::function<void(std::string_view bytes)> output;
    /// Asked many times a second. It may throw Cancelled.
    std::function<bool()> wantsMore;
    /// If there is one, standard input stays open. It is asked after each piece of output and many
    /// times a second, and gives bytes to send, which may be none, or nothing to close the input.
    /// The limits on time start again from each reply.
    std::function<std::optional<std::string>()> reply;
    /// If there is one, it says whether the program has printed all that is needed. A program that
    /// then only waits, as Java does for an idle thread pool, is dismissed.
    std::function<bool()> hasAnswered;
};

enum class Feed {
    AtOnce,
    /// Each line when the one before has been read, as from a keyboard. A Java program with two
    /// Scanners needs that, since the first takes all that there is.
    ByLine,
};

/// The command itself is at fault, whichever folder it is run in.
class CommandNotFound : public Error {
public:
    using Error::Error;
};

/// Runs a program to its end or to a limit, blocking any thread that calls it. However this
/// returns, the program and every process in its group have been ended. This is not a sandbox.
/// Throws CommandNotFound, or another Error, if the program cannot be started.
Termination runProgram(const Program& program, std::string_view input, const RunLimits& limits,
                       const ProgramListener& listener, Feed feed = Feed::AtOnce);

} // namespace clew
