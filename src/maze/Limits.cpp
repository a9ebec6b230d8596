#include "maze/Limits.h"

#include "maze/Error.h"
#include "maze/Words.h"

#include <fmt/core.h>

namespace clew {

Size checkedSize(std::int64_t rows, std::int64_t cols)
{
    if (rows < 1 || cols < 1 || rows > maxSide || cols > maxSide) {
        throw Error(
            fmt::format("a maze cannot be {} x {}: rows and columns must each be from 1 to {}",
                        rows, cols, grouped(maxSide)));
    }
    if (rows * cols > maxCells) {
        throw Error(fmt::format("a {} x {} maze has {} cells, but the limit is {}", rows, cols,
                                grouped(rows * cols), grouped(maxCells)));
    }
    return {static_cast<int>(rows), static_cast<int>(cols)};
}

void requireInside(Size size, Cell cell, std::string_view role)
{
    if (!size.contains(cell)) {
        throw Error(fmt::format(
            "the {} {} is outside the maze, whose rows run from 0 to {} and columns from 0 to {}",
            role, toString(cell), size.rows - 1, size.cols - 1));
    }
}

} // namespace clew
