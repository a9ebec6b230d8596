#include "algorithms/engine/MeshSearch.h"

namespace clew {

MeshSearch::MeshSearch(const Maze& maze, const Order& order, Recorder* recorder)
    : Search(maze, order, recorder), m_mesh(maze.mesh()), m_hops(m_mesh.kinds().size())
{
    for (std::size_t number = 1; number < m_hops.size(); ++number) {
        const Mesh::Kind& kind = m_mesh.kinds()[number];
        for (const Side side : maze.layout().sidesInOrder(m_mesh.exampleOf(number), order)) {
            m_hops[number].add({kind.steps[ordinal(side)], side, kind.backs[ordinal(side)]});
        }
    }
}

/// Always leads to a later cell, so that the walk cannot go in a circle.
Side MeshSearch::straightOn(Index cell) const
{
    return std::ranges::max_element(hopsOf(cell), {}, &Hop::step)->side;
}

void MeshSearch::closeBehind(Place place)
{
    m_closed.resize(grid().length());
    m_closed[slot(place)] |= Sides(place.move().back()).bits();
}

} // namespace clew
