#include "export/sheets/EndLabels.h"

#include "render/Symbols.h"

#include <QFontMetricsF>
#include <QPainter>

#include <algorithm>

namespace clew {
namespace {

constexpr double labelHeight = 11 * pt;
constexpr double labelSpace = 1.5 * pt;
/// An endpoint in a small cell gets a patch of this radius.
constexpr double patchRadius = 13 * pt;
/// How far a label may be from the middle of its cell's row or column, beyond the cell itself.
constexpr double farthestLabel = 12 * pt;
/// More exits than this are named once, in the key.
constexpr std::size_t mostLabelledGoals = 4;

class EndLabeller {
public:
    EndLabeller(QPainter& painter, const Maze& maze, const QRectF& place, Colouring colouring)
        : m_painter(painter), m_maze(maze), m_place(place), m_colours(Colours::of(colouring)),
          m_cell(place.width() / maze.layout().extent().x)
    {
    }

    void paint()
    {
        const bool startNamed = label(m_maze.start(), End::Start);
        bool goalsNamed = m_maze.goals().size() <= mostLabelledGoals;
        for (const Cell goal : goalsNamed ? m_maze.goals() : std::vector<Cell>()) {
            goalsNamed = label(goal, End::Exit) && goalsNamed;
        }
        if (!startNamed) {
            addToKey(End::Start);
        }
        if (!goalsNamed) {
            addToKey(End::Exit);
        }
    }

private:
    enum class End { Start, Exit };

    static QString wordFor(End end) { return end == End::Start ? "Start" : "Exit"; }

    Lettering letteringFor(End end) const
    {
        return {.size = 9.5 * pt,
                .weight = Weight::Bold,
                .align = Qt::AlignHCenter,
                .colour = end == End::Start ? m_colours.start : m_colours.goal};
    }

    double widthOf(End end) const
    {
        const QFontMetricsF metrics(letteringFor(end).font(), m_painter.device());
        return metrics.horizontalAdvance(wordFor(end)) + pt;
    }

    void paintPatch(QPointF centre, double radius, End end) const
    {
        QColor tint(letteringFor(end).colour);
        tint.setAlphaF(0.22F);
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(tint);
        m_painter.drawEllipse(centre, radius, radius);
    }

    /// Whether a word there would be clear of the maze and of the other words.
    bool isFree(const QRectF& box) const
    {
        const QRectF padded = box.adjusted(-labelSpace, -labelSpace, labelSpace, labelSpace);
        if (std::ranges::any_of(m_taken,
                                [&](const QRectF& other) { return other.intersects(padded); })) {
            return false;
        }
        constexpr int samples = 12;
        for (int down = 0; down <= samples; ++down) {
            for (int across = 0; across <= samples; ++across) {
                const QPointF point =
                    padded.topLeft() - m_place.topLeft() +
                    QPointF(padded.width() * across, padded.height() * down) / samples;
                if (!m_maze.isOutside(m_maze.layout().cellAt(pointOf(point / m_cell)))) {
                    return false;
                }
            }
        }
        return true;
    }

    /// Returns false if there is no room near the cell.
    bool label(Cell cell, End end)
    {
        const Point point = m_maze.layout().centreOf(cell);
        const QPointF centre = m_place.topLeft() + QPointF(point.x, point.y) * m_cell;
        if (m_cell < 1.5 * patchRadius) {
            paintPatch(centre, patchRadius, end);
        }
        const QSizeF level(widthOf(end), labelHeight);
        const QRectF room = m_place.adjusted(-labelMargin, -labelMargin, labelMargin, labelMargin);
        // A maze of blocks has a wall as thick as a cell.
        const double reach = m_cell * (m_maze.hasBlocks() ? 1.5 : 1) + farthestLabel;
        for (const QSizeF size : {level, level.transposed()}) {
            for (int away = 0; away <= reach; away += static_cast<int>(pt / 2)) {
                for (const QPointF way :
                     {QPointF(0, -1), QPointF(0, 1), QPointF(-1, 0), QPointF(1, 0)}) {
                    QRectF box({}, size);
                    box.moveCenter(centre + QPointF(way.x() * (away + size.width() / 2),
                                                    way.y() * (away + size.height() / 2)));
                    if (way.x() == 0) { // At a corner, the label moves along the edge.
                        box.moveLeft(std::max(room.left(),
                                              std::min(box.left(), room.right() - size.width())));
                    }
                    if (room.contains(box) && isFree(box)) {
                        write(box, end);
                        return true;
                    }
                }
            }
        }
        return false;
    }

    /// In an upright box, the word runs upward.
    void write(const QRectF& box, End end)
    {
        m_taken.push_back(box);
        m_painter.save();
        m_painter.translate(box.center());
        m_painter.rotate(box.height() > box.width() ? -90 : 0);
        const double width = widthOf(end);
        writeLine(m_painter, {-width / 2, -labelHeight / 2, width, labelHeight}, wordFor(end),
                  letteringFor(end));
        m_painter.restore();
    }

    void addToKey(End end)
    {
        QRectF box(m_place.left(), m_place.bottom() + 2 * labelSpace,
                   labelHeight + 2 * pt + widthOf(end), labelHeight);
        while (!isFree(box) && box.right() < m_place.right()) {
            box.translate(4 * pt, 0);
        }
        const QRectF floor(box.topLeft(), QSizeF(labelHeight, labelHeight));
        if (end == End::Exit) {
            m_painter.fillRect(floor, QColor(m_colours.goal));
        }
        (end == End::Start ? paintStart : paintGoal)(m_painter, floor, m_colours);
        write(box.adjusted(labelHeight + 2 * pt, 0, 0, 0), end);
        m_taken.push_back(box.adjusted(0, 0, 8 * pt, 0));
    }

    QPainter& m_painter;
    const Maze& m_maze;
    QRectF m_place;
    const Colours& m_colours;
    double m_cell;
    std::vector<QRectF> m_taken;
};

} // namespace

void labelEnds(QPainter& painter, const Maze& maze, const QRectF& place, Colouring colouring)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    EndLabeller(painter, maze, place, colouring).paint();
    painter.restore();
}

} // namespace clew
