#pragma once

#include <cstddef>
#include <string>
#include <vector>

/// Everything that differs between operating systems.
namespace clew::platform {

enum class Stream { Out, Err };

bool isTerminal(Stream stream);

/// The program's arguments in UTF-8, without its own name.
std::vector<std::string> arguments(int count, char** given);

bool hasDisplay();

/// Call before making a QGuiApplication that only paints files, so that it needs no display.
void avoidDisplay();

/// Call first in main(). On Windows, standard input and output become binary and the console
/// UTF-8. Elsewhere, a write past the file-size limit becomes an error and not a signal.
void prepareStandardStreams();

/// Call when a write to standard output has failed with `errorNumber`. If the reader has closed the
/// pipe, as in `clew ... | head`, this ends the program quietly. SIGPIPE would do that, but Qt
/// ignores that signal after the first write to a QProcess.
void endIfPipeClosed(int errorNumber);

/// Quotes a word for this system's shell, for commands that a user may paste.
std::string shellWord(const std::string& word);

} // namespace clew::platform
