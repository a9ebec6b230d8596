#include "maze/Cell.h"

#include <fmt/core.h>

namespace clew {

std::optional<Direction> sideBetween(Cell from, Cell to)
{
    for (const Direction side : compass) {
        if (neighbour(from, side) == to) {
            return side;
        }
    }
    return std::nullopt;
}

std::string toString(Cell cell)
{
    return fmt::format("({}, {})", cell.row, cell.col);
}

std::string toString(Size size)
{
    return fmt::format("{} x {}", size.rows, size.cols);
}

} // namespace clew
