#include "ui/model/MazePatch.h"

#include <algorithm>

namespace clew::ui {

MazePatch::MazePatch(const Maze& from, const Maze& to)
    : m_start(to.hasStart() ? std::optional(to.start()) : std::nullopt), m_goals(to.goals()),
      m_shapeGaps(to.shapeGaps())
{
    const bool costs = from.hasCosts() || to.hasCosts();
    const auto before = from.tiles();
    const auto after = to.tiles();
    for (std::size_t place = 0; place < after.size(); ++place) {
        const auto index = static_cast<Index>(place);
        if (before[place] != after[place] || from.passages(index) != to.passages(index) ||
            (costs && from.cost(index) != to.cost(index))) {
            // A tile in the border holds the gap of the cell beside it.
            const Cell at = to.grid().cellAt(index);
            const Cell cell{std::clamp(at.row, 0, to.rows() - 1),
                            std::clamp(at.col, 0, to.cols() - 1)};
            m_changes.push_back({cell, to.openSides(cell),
                                 to.isSolid(cell) ? Ground::Solid : Ground::Floor, to.cost(cell)});
        }
    }
}

void MazePatch::apply(Maze& maze) const
{
    for (const Change& change : m_changes) {
        maze.setGround(change.cell, change.ground);
    }
    for (const Change& change : m_changes) {
        maze.setCost(change.cell, change.cost);
        for (const Side side : maze.sidesOf(change.cell)) {
            change.open.has(side) ? maze.open(change.cell, side) : maze.close(change.cell, side);
        }
    }
    for (const Gap gap : std::vector(maze.shapeGaps())) {
        maze.close(gap.cell, gap.side);
    }
    for (const Gap gap : m_shapeGaps) {
        maze.openGap(gap);
    }
    maze.setStart(m_start);
    maze.setGoals(m_goals);
}

} // namespace clew::ui
