#pragma once

#include "formats/Source.h"
#include "formats/json/JsonFields.h"

namespace clew {

/// Whether it is a bare array past the limit for JSON. With a row on each line it can still be read
/// as a block grid, which needs no such limit.
bool isLongJsonArray(Source& source);

/// Where a text that begins as JSON does is not well formed, as a message; otherwise nothing.
std::string brokenJsonIn(Source& source);

/// Throws Error past the limits on size and nesting, and for what is not well formed.
JsonValue parsedJson(Source& source);

} // namespace clew
