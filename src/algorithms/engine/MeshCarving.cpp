#include "algorithms/engine/MeshCarving.h"

#include <queue>
#include <utility>

namespace clew {

MeshCarving::MeshCarving(Maze blank, const Mask& mask, Seed seed, Recorder* recorder)
    : Carving(mask, blank.start(), Fill::Walled, seed, recorder), m_maze(std::move(blank)),
      m_mesh(m_maze.mesh()),
      m_mostSides(std::ranges::max(m_mesh.kinds(), {}, &Mesh::Kind::sides).sides)
{
    for (unsigned set = 0; set < m_members.size(); ++set) {
        std::size_t place = 0;
        for (const Side side : Sides::ofAnyCell(set)) {
            m_members[set][place++] = side;
        }
    }
}

void MeshCarving::join(Move across)
{
    for (const Index cell : {origin(across), across.to}) {
        if (!isCarved(cell)) {
            carve(cell);
        }
    }
    open(across);
}

/// Each side of each cell has a number. A wall uses the number from the later of its two cells.
std::uint32_t MeshCarving::wallNumbers() const
{
    return static_cast<std::uint32_t>(m_mostSides * size().cells());
}

void MeshCarving::addWalls(std::span<const std::uint32_t> numbers, std::vector<Move>& walls) const
{
    for (const std::uint32_t number : numbers) {
        const auto place = static_cast<int>(number / m_mostSides);
        const Index cell = at({place / size().cols, place % size().cols});
        const auto side = static_cast<Side>(number % m_mostSides);
        if (m_mesh.sidesOf(cell).has(side) && m_mesh.across(cell, side) < cell &&
            !isOutside(m_mesh.across(cell, side))) {
            walls.push_back(Move::linked(cell, side));
        }
    }
}

std::vector<Index> MeshCarving::cellsFromStart() const
{
    enum class Touched : std::uint8_t { No, Yes };
    std::vector<Index> order;
    order.reserve(static_cast<std::size_t>(mask().cells()));
    std::vector<Touched> touched(grid().length());
    touched[slot(start())] = Touched::Yes;
    // A sweep in reading order finds most cells. Only those that it has passed need sorting.
    std::priority_queue<Index, std::vector<Index>, std::greater<>> behind;
    for (Index sweep = start(); std::ssize(order) < mask().cells();) {
        if (behind.empty()) {
            while (touched[slot(sweep)] == Touched::No) {
                sweep = shifted(sweep, 1);
            }
            order.push_back(std::exchange(sweep, shifted(sweep, 1)));
        } else {
            order.push_back(behind.top());
            behind.pop();
        }
        const Mesh::Kind& kind = m_mesh.kindOf(order.back());
        for (const std::int32_t step : std::span(kind.steps).first(kind.sides)) {
            if (const Index next = shifted(order.back(), step);
                touched[slot(next)] == Touched::No && !isOutside(next)) {
                touched[slot(next)] = Touched::Yes;
                if (next < sweep) {
                    behind.push(next);
                }
            }
        }
    }
    return order;
}

} // namespace clew
