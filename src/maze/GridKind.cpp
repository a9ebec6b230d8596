#include "maze/GridKind.h"

#include "maze/Error.h"
#include "maze/Words.h"

namespace clew {

extern const GridKind hexGrid;
extern const GridKind triangleGrid;
extern const GridKind roundGrid;

std::span<const GridKind* const> gridKinds()
{
    static constexpr std::array table = {&squareGrid, &hexGrid, &triangleGrid, &roundGrid};
    return table;
}

std::vector<std::string> gridNames()
{
    std::vector<std::string> names;
    for (const GridKind* kind : gridKinds()) {
        names.emplace_back(kind->name);
    }
    return names;
}

const GridKind& gridNamed(std::string_view name)
{
    const auto found = std::ranges::find(gridKinds(), name, &GridKind::name);
    if (found == gridKinds().end()) {
        throw Error(unknownName("grid", name, gridNames()));
    }
    return **found;
}

} // namespace clew
