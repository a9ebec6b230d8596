#pragma once

#include "formats/Readers.h"
#include "formats/blocks/SymbolGrid.h"
#include "formats/json/JsonFields.h"

namespace clew {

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
    /// Places under other keys, and keys such as "start" that hold no place.
    std::vector<Hint> unexplained;
};

/// The places under keys such as "start" and "end" in the objects around a grid, the innermost
/// last.
JsonEnds endsIn(std::span<const JsonValue* const> owners);

/// Where the start and the goal stand on one symbol in either order, that symbol is the floor.
/// Otherwise there is none.
Text floorUnder(const JsonEnds& ends, const SymbolGrid& grid);

/// Gives them to the reading if only one order lands on floor, and otherwise hints at them.
void placeJsonEnds(Reading& reading, const JsonEnds& ends, int origin);

} // namespace clew
