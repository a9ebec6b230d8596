#pragma once

#include "support/Drawn.h"

namespace clew {

/// The example in the labs' description.
inline constexpr std::string_view labDrawing = R"(
    |---|---|---|
                |
    |   |---|   |
    |       |   |
    |---|   |   |
    |       |
    |---|---|---|)";

inline Maze labMaze()
{
    return drawn(labDrawing);
}

} // namespace clew
