#pragma once

#include "formats/Readers.h"
#include "formats/json/JsonFields.h"

namespace clew {

/// A cell's object, and where it stands in its array.
struct JsonCell {
    const JsonValue* value = nullptr;
    Cell place;
};

/// Whether it is an object that says something of each of a cell's four sides.
bool hasFourWalls(const JsonValue& value);

/// The thin-walled maze of such objects. Sets `origin` to 1 if their coordinates count from 1.
/// Throws Error unless they agree about their walls.
Reading readingOfJsonWalls(std::span<const JsonCell> cells, int& origin, const Source& source);

} // namespace clew
