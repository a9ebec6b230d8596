#include "maze/Recipe.h"

#include "maze/Error.h"
#include "maze/Mesh.h"
#include "maze/Ring.h"

#include <fmt/core.h>

#include <cmath>

namespace clew {
namespace {

/// The cells whose centres lie in the shape, when that is spread over the whole picture.
Mask cellsWithin(const Shape& shape, const Layout& layout)
{
    if (shape.ownSize() || shape.isRectangle()) {
        return shape.sampledAt(layout);
    }
    constexpr double samplesPerUnit = 4;
    const Point extent = layout.extent();
    const Size fine{static_cast<int>(std::lround(extent.y * samplesPerUnit)),
                    static_cast<int>(std::lround(extent.x * samplesPerUnit))};
    const Mask samples = shape.sampledAt(fine);
    Mask mask(layout);
    for (int row = 0; row < layout.rows; ++row) {
        mask.addRow(row, [&](int col) {
            const Point centre = layout.centreOf({row, col});
            return samples.has({static_cast<int>(centre.y * fine.rows / extent.y),
                                static_cast<int>(centre.x * fine.cols / extent.x)});
        });
    }
    return mask;
}

/// As Mask::pieces(), by the sides that cells share on this grid.
std::vector<Mask> piecesOn(const Layout& layout, const Mask& mask)
{
    constexpr int outside = -2;
    constexpr int unreached = -1;
    const Grid grid(layout);
    const Mesh mesh(layout);
    std::vector<int> owners(grid.length(), outside);
    for (const auto [row, first, end] : mask.spans()) {
        std::fill_n(&owners[slot(grid.indexOf({row, first}))], end - first, unreached);
    }
    std::vector<Mask> pieces;
    Ring<Index> queue;
    const auto reach = [&](Index cell) {
        if (owners[slot(cell)] == unreached) {
            owners[slot(cell)] = static_cast<int>(pieces.size()) - 1;
            queue.pushBack(cell);
        }
    };
    for (const auto [row, first, end] : mask.spans()) {
        for (int col = first; col < end; ++col) {
            const Index origin = grid.indexOf({row, col});
            if (owners[slot(origin)] == unreached) {
                pieces.emplace_back(grid.size());
            }
            for (reach(origin); !queue.empty();) {
                const Index cell = queue.popFront();
                for (const Side side : mesh.sidesOf(cell)) {
                    reach(mesh.across(cell, side));
                }
            }
            pieces[owners[slot(origin)]].add({row, col, col + 1});
        }
    }
    std::ranges::stable_sort(pieces, std::greater(), &Mask::cells);
    return pieces;
}

} // namespace

Layout Recipe::layout() const
{
    return {gridNamed(grid), size};
}

Recipe Recipe::movedTo(const GridKind& kind) const
{
    const auto aspectOf = [](const GridKind& cells) {
        const Point extent = Layout(cells, {1000, 1000}).extent();
        return extent.x / extent.y;
    };
    Recipe moved = *this;
    moved.grid = kind.name;
    if (!kind.takesShapes()) {
        moved.shape = {};
    }
    if (!moved.shape.ownSize()) {
        const double cols = size.cols * aspectOf(gridNamed(grid)) / aspectOf(kind);
        moved.size.cols = std::clamp(static_cast<int>(std::lround(cols)), 1, maxSide);
    }
    return moved;
}

Recipe Recipe::fittedTo(const Layout& other) const
{
    Recipe fitted = *this;
    fitted.grid = other.kind().name;
    fitted.size.rows = other.rows;
    if (other.kind().takesShapes()) {
        fitted.size.cols = other.cols;
    } else {
        fitted.shape = {};
    }
    return fitted;
}

Mask Recipe::mask() const
{
    const Layout cells = layout();
    if (cells.isSquare()) {
        return shape.maskAt(size);
    }
    if (!shape.isRectangle() && !cells.kind().takesShapes()) {
        throw Error(fmt::format("a {} maze has its own outline, so it takes no shape or mask",
                                cells.kind().adjective));
    }
    // A single column of triangles is not one piece.
    if (shape.isRectangle() && (cells.cols > 1 || cells.rows == 1)) {
        return cells.mask();
    }
    return shape.mainPiece(piecesOn(cells, cellsWithin(shape, cells)), size);
}

} // namespace clew
