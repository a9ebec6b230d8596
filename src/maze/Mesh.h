#pragma once

#include "maze/Grid.h"
#include "maze/Layout.h"

namespace clew {

/// The neighbours of every cell of a grid that is not square, as offsets in the flat array. A side
/// at the edge of the maze leads into the array's border. Cells with the same offsets share one
/// Kind, so a mesh takes two bytes a cell.
class Mesh {
public:
    struct Kind {
        unsigned sides = 0;
        std::array<std::int32_t, mostSides> steps{}; ///< What each side adds to an Index.
        std::array<Side, mostSides> backs{};         ///< The neighbour's side that leads back.
    };

    explicit Mesh(const Layout& layout);

    const std::vector<Kind>& kinds() const { return m_kinds; }
    /// One cell of that kind. Kind 0 is for places that hold no cell, and has no sides.
    Cell exampleOf(std::size_t kind) const { return m_examples[kind]; }
    std::size_t kindNumber(Index cell) const { return m_numbers[slot(cell)]; }
    const Kind& kindOf(Index cell) const { return m_kinds[kindNumber(cell)]; }

    Sides sidesOf(Index cell) const { return Sides::first(kindOf(cell).sides); }
    Index across(Index cell, Side side) const
    {
        return shifted(cell, kindOf(cell).steps[ordinal(side)]);
    }
    Side backOf(Index cell, Side side) const { return kindOf(cell).backs[ordinal(side)]; }
    /// The side of `from` on which `to` lies, if the two touch.
    std::optional<Side> sideBetween(Index from, Index to) const;

private:
    std::vector<Kind> m_kinds{1};
    std::vector<Cell> m_examples{1};
    std::vector<std::uint16_t> m_numbers;
};

} // namespace clew
