#pragma once

// The parts of the JSON readers.

#include "formats/Readers.h"
#include "formats/blocks/SymbolGrid.h"

#include <nlohmann/json.hpp>

namespace clew {

using JsonValue = nlohmann::json;
using JsonKeys = std::initializer_list<std::string_view>;

/// Whether the source is a bare array that is over the size limit for JSON. If each row is on its
/// own line, it can still be read as a block grid, which has no such limit.
bool isLongJsonArray(Source& source);
/// Throws Error if the JSON is too large, too deeply nested or not well formed.
JsonValue parsedJson(Source& source);

/// "startrow" for "start_row", "startRow" or "Start Row".
std::string plainKey(std::string_view key);
/// The value under the first of these plain keys that an object has, or null.
const JsonValue* fieldOf(const JsonValue& object, JsonKeys keys);
/// A whole number, even if it is written "3.0". Nothing if it is larger than any maze's side.
std::optional<int> wholeNumberOf(const JsonValue* value);
/// The cell that an object names with "row" and "col", or "x" and "y", each after `prefix`.
std::optional<Cell> cellNamedIn(const JsonValue& object, const std::string& prefix = "");
/// Whether it is true, or a number other than 0.
bool isSet(const JsonValue* value);
/// The endpoint that a cell's object says it is, as with "isStart": true.
Role roleFlaggedIn(const JsonValue& cell);

/// The maze of a document in the graph format, if it is in that format.
std::optional<Reading> readingOfGraph(const JsonValue& document, const Source& source);

/// A cell's object, and its position in the array.
struct JsonCell {
    const JsonValue* value = nullptr;
    Cell place;
};

/// Whether the value is an object that describes all four sides of a cell.
bool hasFourWalls(const JsonValue& value);
/// The thin-walled maze of such objects. Sets `origin` to 1 if their coordinates count from 1.
/// Throws Error unless they agree about their walls.
Reading readingOfJsonWalls(std::span<const JsonCell> cells, int& origin, const Source& source);

/// A place that the file gives. A bare pair may be row and column, or x and y.
struct JsonPlace {
    Cell cell;
    bool bare = false;

    Cell under(bool swapped, int origin) const
    {
        const Cell shifted{cell.row - origin, cell.col - origin};
        return bare && swapped ? Cell{shifted.col, shifted.row} : shifted;
    }
};

struct JsonEnds {
    std::vector<JsonPlace> starts;
    std::vector<JsonPlace> goals;
    /// Coordinates under other keys, and keys such as "start" that have no coordinates.
    std::vector<Hint> unexplained;
};

/// The coordinates under keys such as "start" and "end". `owners` are the objects that contain the
/// grid, the innermost last.
JsonEnds endsIn(std::span<const JsonValue* const> owners);
/// The floor's symbol, if the start and the goal are on one symbol in both orders of a pair.
Text floorUnder(const JsonEnds& ends, const SymbolGrid& grid);
/// Sets the reading's endpoints if only one order of a pair lands on floor, or else adds hints.
void placeJsonEnds(Reading& reading, const JsonEnds& ends, int origin);

} // namespace clew
