#include "algorithms/engine/SquareCarving.h"

namespace clew {

SquareCarving::SquareCarving(const Mask& mask, Fill fill, Seed seed, Recorder* recorder)
    : Carving(mask, mask.first(), fill, seed, recorder)
{
    for (unsigned set = 1; set <= Sides::all().bits(); ++set) {
        for (std::uint32_t draw = 0; draw < draws;) {
            for (const Direction side : Sides::fromBits(set)) {
                m_picks[placeOf(Sides::fromBits(set), draw++)] = {
                    stepTo(side), side, static_cast<Tile>(Sides(side).bits()),
                    static_cast<Tile>(markedBit | Sides(opposite(side)).bits())};
            }
        }
    }
}

void SquareCarving::showCarved(Recorder& recorder, Cell first, Size extent) const
{
    for (int row = first.row; row < first.row + extent.rows; ++row) {
        for (int col = first.col; col < first.col + extent.cols; ++col) {
            showCarved(recorder, at({row, col}));
        }
    }
}

void SquareCarving::addWalls(std::span<const std::uint32_t> numbers, std::vector<Move>& walls) const
{
    const auto cols = static_cast<std::uint32_t>(size().cols);
    for (const std::uint32_t number : numbers) {
        const Cell cell{static_cast<int>(number / 2 / cols), static_cast<int>(number / 2 % cols)};
        const Direction side = std::array{Direction::South, Direction::East}[number % 2];
        if (std::array{cell.row, cell.col}[number % 2] > 0) {
            walls.push_back({at(cell), side});
        }
    }
}

Maze SquareCarving::takeMaze()
{
    Maze maze = Maze::fromPassages(grid(), takeTiles());
    maze.cutTo(mask());
    maze.placeLabEndpoints();
    return maze;
}

} // namespace clew
