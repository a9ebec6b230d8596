#pragma once

#include "formats/picture/Bitmap.h"

namespace clew {

/// What a picture seems to be, in which no maze was found, as a message for the user. A
/// drawing of level and upright lines gets the message `otherwise`.
std::string whyNoMazeIn(
    const Bitmap& picture,
    const char* otherwise =
        "this picture shows no maze with an outer wall and straight walls on a regular grid");

} // namespace clew
