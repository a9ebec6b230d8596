#include "maze/Mesh.h"

#include "platform/LargePages.h"

#include <limits>
#include <stdexcept>

namespace clew {
namespace {

Mesh::Kind meshKindAt(const Layout& layout, const Grid& grid, Cell cell)
{
    Mesh::Kind kind;
    for (const GridKind::Neighbour& next : layout.kind().neighbours(cell)) {
        const Cell inArray{std::clamp(next.cell.row, -1, layout.rows),
                           std::clamp(next.cell.col, -1, layout.cols)};
        const auto around = layout.kind().neighbours(next.cell);
        kind.steps[kind.sides] =
            static_cast<int>(grid.indexOf(inArray)) - static_cast<int>(grid.indexOf(cell));
        kind.backs[kind.sides++] = static_cast<Side>(
            std::ranges::find(around, cell, &GridKind::Neighbour::cell) - around.begin());
    }
    return kind;
}

} // namespace

Mesh::Mesh(const Layout& layout)
    : m_numbers(platform::largeArray<std::uint16_t>(Grid(layout).length(), 0))
{
    const Grid grid(layout);
    for (Cell cell; cell.row < layout.rows; ++cell.row) {
        const int cells = layout.cellsInRow(cell.row);
        for (cell.col = 0; cell.col < cells; ++cell.col) {
            std::uint16_t& number = m_numbers[slot(grid.indexOf(cell))];
            if (const Cell twin = layout.kind().twin(cell); twin != cell) {
                number = m_numbers[slot(grid.indexOf(twin))];
            } else {
                number = static_cast<std::uint16_t>(m_kinds.size());
                m_kinds.push_back(meshKindAt(layout, grid, cell));
                m_examples.push_back(cell);
            }
        }
    }
    if (m_kinds.size() > std::numeric_limits<std::uint16_t>::max()) {
        throw std::logic_error("this grid needs more twins, or a lower limit on its rows");
    }
}

std::optional<Side> Mesh::sideBetween(Index from, Index to) const
{
    for (const Side side : sidesOf(from)) {
        if (across(from, side) == to) {
            return side;
        }
    }
    return std::nullopt;
}

} // namespace clew
