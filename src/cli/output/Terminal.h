#pragma once

#include "formats/write/Output.h"
#include "maze/Progress.h"

namespace clew::cli {

/// Writes a result to standard output. Throws Error if it cannot.
void print(std::string_view text);
void flushOutput();

class StandardOutput : public Output {
public:
    void write(std::string_view bytes) override { print(bytes); }
};

/// Writes a line for the user to standard error, after any results so far.
void tell(std::string_view line);

/// Whether standard output is a terminal, and NO_COLOR is not set.
bool useColour();

/// Shows "Carving 42%" on standard error, if that is a terminal and the work takes a while. The
/// next print() or tell() erases it.
Progress progressLine(std::string label);

} // namespace clew::cli
