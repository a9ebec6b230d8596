#pragma once

#include <span>
#include <string>
#include <string_view>

namespace clew {

/// A one-file solver that reads the maze and leaves the search to the student.
struct Starter {
    std::string_view language; ///< As typed after `clew starter`.
    std::string_view fileName; ///< The name used in the file's own instructions.
    /// Commands, in which %1 stands for the file. `build` is empty if none is needed.
    std::string_view run;
    std::string_view build;

    std::string text() const;
};

std::span<const Starter> starters();

/// Throws Error, with a suggestion, for an unknown language.
const Starter& starterFor(std::string_view language);

} // namespace clew
