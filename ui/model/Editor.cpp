#include "ui/model/Editor.h"

#include "maze/Ends.h"
#include "render/Viewport.h"
#include "ui/Strings.h"

#include <QLineF>

#include <cmath>
#include <limits>

namespace clew::ui {
namespace {

/// A drag changes a wall if it passes nearer than this to the wall, and further than this from its
/// ends. So a cell's corners and middle change nothing, and an unsteady hand can follow a wall or
/// cross several.
constexpr double reach = 0.3;

/// The side of a cell that is nearest to a point in it.
struct NearestSide {
    Editor::Wall wall;
    double distance = std::numeric_limits<double>::infinity();
    double along = 0; ///< From 0 at one end of the side to 1 at the other.

    bool isWithinReach() const { return distance < reach && std::abs(along - 0.5) < 0.5 - reach; }
};

double shareAlong(const QLineF& line, QPointF point)
{
    return QPointF::dotProduct(point - line.p1(), line.p2() - line.p1()) /
           std::pow(line.length(), 2);
}

NearestSide sideNearest(const Maze& maze, QPointF point)
{
    const Layout& layout = maze.layout();
    NearestSide nearest{{layout.cellAt(pointOf(point))}};
    for (const Side side :
         layout.has(nearest.wall.cell) ? maze.sidesOf(nearest.wall.cell) : Sides()) {
        const auto [from, to] = layout.edgeOf(nearest.wall.cell, side);
        const Point middle = layout.midway(from, to); // An arc is approximated by two lines.
        for (const Point end : {from, to}) {
            const QLineF half(end.x, end.y, middle.x, middle.y);
            const double share = std::clamp(shareAlong(half, point), 0.0, 1.0);
            if (const double distance = QLineF(half.pointAt(share), point).length();
                distance < nearest.distance) {
                nearest = {{nearest.wall.cell, side},
                           distance,
                           shareAlong({from.x, from.y, to.x, to.y}, point)};
            }
        }
    }
    return nearest;
}

bool holdsEndpoint(const Maze& maze, Cell cell)
{
    return (maze.hasStart() && maze.start() == cell) || maze.isGoal(cell);
}

void setBlock(Maze& maze, Cell cell, Ground ground)
{
    maze.setGround(cell, ground);
    for (const Side side : maze.sidesOf(cell)) {
        if (ground == Ground::Floor && maze.contains(maze.across(cell, side))) {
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

Cell Editor::cellUnder(QPointF point) const
{
    return maze().layout().cellAt(pointOf(point));
}

std::optional<Editor::Wall> Editor::wallAt(QPointF point) const
{
    const auto [cell, side] = sideNearest(maze(), point).wall;
    if (maze().isOutside(cell) || maze().isOutside(maze().across(cell, side))) {
        return std::nullopt;
    }
    return Wall{cell, side};
}

bool Editor::isOnEndpoint(QPointF point) const
{
    const bool nearWall = sideNearest(maze(), point).distance < 0.5 - reach;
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
    // Far outside the maze there is nothing to edit, and a long line would need many samples.
    const Point extent = maze().layout().extent();
    point = {std::clamp(point.x(), -1.0, extent.x + 1), std::clamp(point.y(), -1.0, extent.y + 1)};
    const QLineF line(std::exchange(m_last, point), point);
    const int samples = 1 + static_cast<int>(8 * line.length());
    std::vector<Wall> walls;
    std::vector<Cell> cells;
    for (int sample = 1; sample <= samples; ++sample) {
        const QPointF passed = line.pointAt(static_cast<double>(sample) / samples);
        if (const auto wall = wallAt(passed); wall && sideNearest(maze(), passed).isWithinReach()) {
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
        return !maze().layout().has(cell) ||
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

void Editor::toggleWall(Cell cell, Side side)
{
    if (!maze().isOutside(cell) && !maze().isOutside(maze().across(cell, side))) {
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
        emit failed(tr("Neither end is beside a closed outer wall. Drag one there first."));
    }
}

} // namespace clew::ui
