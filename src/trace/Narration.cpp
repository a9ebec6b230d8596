#include "trace/Narration.h"

#include "maze/Words.h"

#include <stdexcept>

namespace clew {

Cell Moment::cell() const
{
    return scene.maze().grid().cellAt(events.back().cell());
}

Cell Moment::firstCell() const
{
    return scene.maze().grid().cellAt(std::ranges::find_if(events, &Event::isAboutCell)->cell());
}

Cell Moment::top() const
{
    return scene.maze().grid().cellAt(scene.lane().back());
}

Moment::Crossing Moment::crossing() const
{
    for (const Event& event : events) {
        if (event.has(Event::Wall) || event.has(Event::Linked)) {
            const Maze& maze = scene.maze();
            const Cell to = maze.grid().cellAt(event.cell());
            const Cell from = maze.across(to, event.side());
            const Side side = maze.backOf(to, event.side());
            return {from, to, side, maze.sideName(from, side)};
        }
    }
    throw std::logic_error("this step crosses from no cell to another");
}

std::int64_t Moment::count(Op op) const
{
    return std::ranges::count(events, op, &Event::op);
}

std::int64_t Moment::count(Event::Flag flag) const
{
    return std::ranges::count_if(events, [flag](const Event& event) { return event.has(flag); });
}

std::string entryText(const Narration& narration, Cell cell)
{
    return narration.callName + toString(cell);
}

std::string keyText(const Narration& narration, const Maze& maze, Cell cell, Key key)
{
    if (narration.estimate == nullptr) {
        return narration.keyTitle.empty() ? std::string() : grouped(key);
    }
    const Key h = narration.estimate(maze, cell);
    return grouped(key - h) + " + " + grouped(h) + " = " + grouped(key);
}

std::string sentenceAt(const Timeline& timeline, const Narration& narration)
{
    if (timeline.step() == 0) {
        return narration.description;
    }
    return narration.explain(
        {timeline.scene(), timeline.currentEvents(), timeline.step(), narration.order});
}

std::optional<Cell> currentCell(const Timeline& timeline, const Narration& narration)
{
    if (timeline.step() == 0) {
        return std::nullopt;
    }
    const Scene& scene = timeline.scene();
    const Event& last = timeline.currentEvents().back();
    // After backing out of a cell, the algorithm is at the previous one.
    const bool backedOut =
        last.op == Op::PopBack && !scene.lane().empty() &&
        markOf(scene.looks()[last.subject]) != Mark::Fault &&
        (narration.structure == Structure::Stack || narration.structure == Structure::Walk);
    return scene.maze().grid().cellAt(backedOut ? scene.lane().back() : last.cell());
}

LineId currentLine(const Timeline& timeline)
{
    return timeline.step() == 0 ? LineId::None : timeline.currentEvents().back().line;
}

} // namespace clew
