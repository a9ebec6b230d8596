#include "ui/model/Editor.h"

#include "maze/Ends.h"
#include "ui/Strings.h"

#include <QLineF>

#include <cmath>

namespace clew::ui {
namespace {

/// How far from a wall's line, and from its ends, a drag takes hold of it. The corners and the
/// middle of a cell touch nothing, so a shaky hand can follow a wall, or cut across some.
constexpr double reach = 0.3;

Cell cellUnder(QPointF point)
{
    return {static_cast<int>(std::floor(point.y())), static_cast<int>(std::floor(point.x()))};
}

QPointF fromCentre(QPointF point)
{
    const Cell cell = cellUnder(point);
    return point - QPointF(cell.col + 0.5, cell.row + 0.5);
}

bool isWithinReach(QPointF point)
{
    const QPointF offset = fromCentre(point);
    const double across = std::abs(offset.x());
    const double down = std::abs(offset.y());
    return std::max(across, down) > 0.5 - reach && std::min(across, down) < 0.5 - reach;
}

bool holdsEndpoint(const Maze& maze, Cell cell)
{
    return (maze.hasStart() && maze.start() == cell) || maze.isGoal(cell);
}

void setBlock(Maze& maze, Cell cell, Ground ground)
{
    maze.setGround(cell, ground);
    for (const Direction side : compass) {
        if (ground == Ground::Floor && maze.contains(neighbour(cell, side))) {
            maze.open(cell, side);
        }
    }
}

} // namespace

Editor::Editor(Document& document) : m_document(document)
{
    connect(&document, &Document::replaced, this, [this] { m_grip = Grip::None; });
}

void Editor::setOn(bool on)
{
    if (on != m_on) {
        release();
        m_on = on;
        emit changed();
    }
}

void Editor::setTool(Tool tool)
{
    release();
    m_tool = tool;
    emit changed();
}

std::optional<Editor::Wall> Editor::wallAt(QPointF point) const
{
    const Cell cell = cellUnder(point);
    const QPointF offset = fromCentre(point);
    const Direction sideways = offset.x() > 0 ? Direction::East : Direction::West;
    const Direction upOrDown = offset.y() > 0 ? Direction::South : Direction::North;
    const Direction side = std::abs(offset.x()) > std::abs(offset.y()) ? sideways : upOrDown;
    if (maze().isOutside(cell) || maze().isOutside(neighbour(cell, side))) {
        return std::nullopt;
    }
    return Wall{cell, side};
}

bool Editor::isOnEndpoint(QPointF point) const
{
    const QPointF offset = fromCentre(point);
    const bool nearWall = std::max(std::abs(offset.x()), std::abs(offset.y())) > reach;
    const bool wallsFirst = m_tool == Tool::Walls && !maze().hasBlocks();
    return holdsEndpoint(maze(), cellUnder(point)) && !(wallsFirst && nearWall && wallAt(point));
}

void Editor::begin(Grip grip, Cell cell, Paint paint)
{
    release();
    m_grip = grip;
    m_paint = paint;
    m_carried = cell;
    m_touched = false;
}

void Editor::press(QPointF point, Stroke stroke)
{
    const Cell cell = cellUnder(point);
    const Paint paint = stroke == Stroke::Erase ? Paint::Remove : Paint::Undecided;
    if (m_tool == Tool::Start && stroke == Stroke::Toggle) {
        begin(Grip::Start, cell, paint);
    } else if (isOnEndpoint(point)) {
        const bool goal = maze().isGoal(cell);
        const bool removes = goal && (m_tool == Tool::Goal || stroke == Stroke::Erase);
        begin(goal ? Grip::Goal : Grip::Start, cell, removes ? Paint::Remove : Paint::Undecided);
    } else if (m_tool == Tool::Walls) {
        begin(maze().hasBlocks() ? Grip::Blocks : Grip::Walls, cell, paint);
    } else if (m_tool == Tool::Mud) {
        begin(Grip::Mud, cell, paint);
    } else if (stroke == Stroke::Toggle) {
        begin(Grip::Goal, cell, Paint::Add);
        setGoal(cell, Paint::Add);
    }
    m_pressed = m_last = point;
    drag(point);
}

void Editor::drag(QPointF point)
{
    // Far outside the maze there is nothing to touch, and the line there would be long.
    point = {std::clamp(point.x(), -1.0, maze().cols() + 1.0),
             std::clamp(point.y(), -1.0, maze().rows() + 1.0)};
    const QLineF line(std::exchange(m_last, point), point);
    const int samples = 1 + static_cast<int>(8 * line.length());
    std::vector<Wall> walls;
    std::vector<Cell> cells;
    for (int sample = 1; sample <= samples; ++sample) {
        const QPointF passed = line.pointAt(static_cast<double>(sample) / samples);
        if (const auto wall = wallAt(passed); wall && isWithinReach(passed)) {
            walls.push_back(*wall);
        }
        cells.push_back(cellUnder(passed));
    }
    if (m_grip == Grip::Walls) {
        paintWalls(walls);
    } else if (m_grip == Grip::Blocks || m_grip == Grip::Mud) {
        paintCells(cells);
    } else if (m_grip != Grip::None) {
        carry(cellUnder(point));
    }
}

void Editor::release()
{
    const Grip grip = std::exchange(m_grip, Grip::None);
    if (const auto wall = wallAt(m_pressed); grip == Grip::Walls && !m_touched && wall) {
        paintWalls({*wall});
    } else if (grip == Grip::Goal && !m_touched && m_paint == Paint::Remove) {
        setGoal(m_carried, Paint::Remove);
    }
    if (grip != Grip::None) {
        m_document.endGesture();
        emit gestureEnded();
    }
}

void Editor::apply(const QString& name, const std::function<void(Maze&)>& change)
{
    try {
        m_document.edit(name, change);
    } catch (const std::exception& error) {
        m_grip = Grip::None;
        m_document.endGesture();
        emit failed(sentenceOf(error));
    }
}

bool Editor::mustChange(bool present)
{
    m_touched = true;
    if (m_paint == Paint::Undecided) {
        m_paint = present ? Paint::Remove : Paint::Add;
    }
    return present == (m_paint == Paint::Remove);
}

void Editor::paintWalls(std::vector<Wall> walls)
{
    std::erase_if(walls,
                  [this](Wall wall) { return !mustChange(!maze().isOpen(wall.cell, wall.side)); });
    if (walls.empty()) {
        return;
    }
    apply(m_paint == Paint::Add ? tr("drawing walls") : tr("erasing walls"), [&](Maze& edited) {
        for (const auto [cell, side] : walls) {
            m_paint == Paint::Add ? edited.close(cell, side) : edited.open(cell, side);
        }
    });
}

void Editor::paintCells(std::vector<Cell> cells)
{
    const bool mud = m_grip == Grip::Mud;
    std::erase_if(cells, [&](Cell cell) {
        return !maze().contains(cell) ||
               (mud ? maze().isSolid(cell) : holdsEndpoint(maze(), cell)) ||
               !mustChange(mud ? maze().cost(cell) > plainCost : maze().isSolid(cell));
    });
    if (cells.empty()) {
        return;
    }
    const bool adds = m_paint == Paint::Add;
    apply(mud ? tr("painting mud") : tr("painting blocks"), [&](Maze& edited) {
        for (const Cell cell : cells) {
            mud ? edited.setCost(cell, adds ? mudCost : plainCost)
                : setBlock(edited, cell, adds ? Ground::Solid : Ground::Floor);
        }
    });
}

void Editor::carry(Cell cell)
{
    if (!maze().contains(cell) || maze().isSolid(cell)) {
        return;
    }
    if (m_grip == Grip::Start && !(maze().hasStart() && maze().start() == cell)) {
        apply(tr("moving the start"), [&](Maze& edited) { edited.moveStart(cell); });
    } else if (m_grip == Grip::Goal && maze().isGoal(m_carried) && !maze().isGoal(cell)) {
        std::vector<Cell> goals = maze().goals();
        std::ranges::replace(goals, std::exchange(m_carried, cell), cell);
        m_touched = true;
        apply(tr("moving a goal"), [&](Maze& edited) { edited.moveGoals(goals); });
    }
}

/// The last goal stays, so that a maze cannot be made unsolvable by a stray click.
void Editor::setGoal(Cell cell, Paint paint)
{
    std::vector<Cell> goals = maze().goals();
    if (paint == Paint::Add && maze().contains(cell) && !maze().isSolid(cell)) {
        goals.push_back(cell);
        apply(tr("adding a goal"), [&](Maze& edited) { edited.moveGoals(goals); });
    } else if (paint == Paint::Remove && goals.size() > 1) {
        std::erase(goals, cell);
        apply(tr("removing a goal"), [&](Maze& edited) { edited.moveGoals(goals); });
    }
}

void Editor::toggleWall(Cell cell, Direction side)
{
    if (!maze().isOutside(cell) && !maze().isOutside(neighbour(cell, side))) {
        begin(Grip::Walls, cell, Paint::Undecided);
        paintWalls({{cell, side}});
        release();
    }
}

void Editor::toggleSolid(Cell cell)
{
    begin(Grip::Blocks, cell, Paint::Undecided);
    paintCells({cell});
    release();
}

void Editor::toggleMud(Cell cell)
{
    begin(Grip::Mud, cell, Paint::Undecided);
    paintCells({cell});
    release();
}

void Editor::toggleGoal(Cell cell)
{
    begin(Grip::Goal, cell, Paint::Undecided);
    setGoal(cell, maze().isGoal(cell) ? Paint::Remove : Paint::Add);
    release();
}

void Editor::placeStart(Cell cell)
{
    begin(Grip::Start, cell, Paint::Undecided);
    carry(cell);
    release();
}

void Editor::moveEndsFarthest()
{
    begin(Grip::Start, {}, Paint::Undecided);
    std::optional<std::string> note;
    apply(tr("moving the ends apart"),
          [&](Maze& edited) { note = clew::moveEndsFarthest(edited); });
    release();
    if (note) {
        emit failed(qstr(capitalised(*note)) + '.');
    }
}

void Editor::openEnds()
{
    begin(Grip::Start, {}, Paint::Undecided);
    const auto before = m_document.maze();
    apply(tr("opening the ends"), clew::openEnds);
    release();
    if (m_document.maze() == before) {
        emit failed(tr("Neither end stands beside a closed outer wall. Drag one there first."));
    }
}

} // namespace clew::ui
