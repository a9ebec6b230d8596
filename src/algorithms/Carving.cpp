#include "algorithms/Carving.h"

namespace clew {

Carving::Carving(Size size, Fill fill, Seed seed, Recorder* recorder)
    : Board(Grid(size), blankTiles(Grid(size), fill, Tile{borderBits}), recorder), m_random(seed)
{
}

void Carving::showCarved(Recorder& recorder, Cell first, Size extent) const
{
    for (int row = first.row; row < first.row + extent.rows; ++row) {
        for (int col = first.col; col < first.col + extent.cols; ++col) {
            recorder.countVisit(at({row, col}));
            recorder.paint(at({row, col}), Mark::None);
        }
    }
}

double Carving::share() const
{
    return static_cast<double>(m_carved) / static_cast<double>(size().cells());
}

Maze Carving::takeMaze()
{
    Maze maze = Maze::fromPassages(grid(), takeTiles());
    maze.placeLabEndpoints();
    return maze;
}

} // namespace clew
