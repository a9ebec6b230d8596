#pragma once

#include <stdexcept>

namespace clew {

/// Bad input, or a file that cannot be read or written. The message is shown to the user unchanged,
/// so it names the place, the cause and the fix: "maze.txt:7: this row has 19 cells, but ...".
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace clew
