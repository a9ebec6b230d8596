#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

class QProcess;

/// Everything that differs between operating systems.
namespace clew::platform {

enum class Stream { Out, Err };

bool isTerminal(Stream stream);

/// The program's arguments in UTF-8, less its own name.
std::vector<std::string> arguments(int count, char** given);

/// Whether a window could be opened.
bool hasDisplay();

/// Call before making a QGuiApplication that only paints files, so that it needs no display.
void avoidDisplay();

/// Call first in main(). On Windows, standard input and output become binary and the console
/// UTF-8. Elsewhere, a write past the file-size limit becomes an error and not a signal.
void prepareStandardStreams();

/// Call when a write to standard output has failed with `errorNumber`. If its reader has gone, as
/// in `clew ... | head`, this ends the program quietly. The system does that by itself only until
/// the first QProcess is written to.
void endIfPipeClosed(int errorNumber);

/// Advises the system to back a newly allocated block with large pages, if it is big enough to gain
/// by them. Only Linux takes the advice.
void preferLargePages(void* block, std::size_t bytes);

/// A word as this system's shell must be given it, for commands that a user may paste.
std::string shellWord(const std::string& word);

/// What ended a program for which QProcess reports a crash: "a segmentation fault".
std::string crashCause(int exitCode);

/// A process and all that it starts. They are ended together when this object is destroyed, and
/// also when Clew itself is interrupted or terminated.
class ProcessGroup {
public:
    /// Make the group before starting `leader`, and call adopt() as soon as it has started.
    explicit ProcessGroup(QProcess& leader);
    ~ProcessGroup();
    ProcessGroup(const ProcessGroup&) = delete;
    ProcessGroup& operator=(const ProcessGroup&) = delete;

    void adopt();
    void end();

private:
    QProcess& m_leader;
    std::intptr_t m_handle = 0; ///< A job object on Windows; elsewhere, a seat in the register.
};

} // namespace clew::platform
