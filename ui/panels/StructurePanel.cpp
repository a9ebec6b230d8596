#include "ui/panels/StructurePanel.h"

#include "ui/Strings.h"
#include "ui/theme/Theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>
#include <QScrollBar>

namespace clew::ui {
namespace {

constexpr int containerMargin = 10;

} // namespace

StructurePanel::StructurePanel(Inspection& inspection, std::optional<int> side)
    : m_inspection(inspection), m_side(side)
{
    setObjectName(side ? QStringLiteral("structure%1").arg(*side) : "structure");
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setMouseTracking(true);
    connect(&inspection, &Inspection::trackChanged, this, &StructurePanel::refresh);
    connect(&inspection, &Inspection::stepChanged, this, &StructurePanel::refresh);
    connect(&inspection, &Inspection::hoverChanged, this, &StructurePanel::revealHovered);
    refresh();
}

const Track& StructurePanel::shownTrack() const
{
    return m_side ? m_inspection.playback().track(*m_side) : m_inspection.track();
}

void StructurePanel::refresh()
{
    const Track& track = shownTrack();
    const Narration& narration = track.narration();
    m_model.show(&track);
    const QString name =
        narration.structure == Structure::None ? tr("Memory") : qstr(narration.structureTitle);
    const QString title = narration.structure == Structure::None
                              ? name
                              : tr("%1 (%2)").arg(name, numberText(track.scene().counts().size));
    setWindowTitle(m_side ? qstr(narration.title) + '\n' + title : title);
    setAccessibleName(name);
    setAccessibleDescription(m_model.index(0).data(StructureModel::EndRole).toString() + ' ' +
                             m_model.index(0).data().toString());
    verticalScrollBar()->setRange(0, std::max(0, m_model.rowCount() - capacity()));
    verticalScrollBar()->setPageStep(capacity());
    viewport()->update();
}

void StructurePanel::revealHovered()
{
    viewport()->update();
    if (!isVisible() || underMouse()) {
        return;
    }
    const auto cell = m_inspection.hovered();
    const auto row = cell ? m_model.rowOf(*cell) : std::nullopt;
    if (row && rowRect(*row).isEmpty()) {
        verticalScrollBar()->setValue(*row - (capacity() - 2) / 2);
        m_revealed = true;
    } else if (!row && std::exchange(m_revealed, false)) {
        verticalScrollBar()->setValue(0);
    }
}

int StructurePanel::capacity() const
{
    return std::max(3, (viewport()->height() - slotRect(0).top() - containerMargin) / rowHeight());
}

std::vector<std::optional<int>> StructurePanel::rowsInSight() const
{
    const int first = verticalScrollBar()->value();
    const int count = std::min(capacity(), m_model.rowCount() - first);
    std::vector<std::optional<int>> rows;
    for (int row = first; row < first + count; ++row) {
        rows.emplace_back(row);
    }
    if (first + count < m_model.rowCount()) {
        rows[count - 2].reset();
        rows[count - 1] = m_model.rowCount() - 1;
    }
    return rows;
}

QRect StructurePanel::slotRect(int place) const
{
    // The scroll bar comes and goes as a run plays, so the width is not the viewport's.
    const QString longestEnd =
        shownTrack().narration().keyTitle.empty() ? tr("bottom") : tr("next");
    const int left = fontMetrics().horizontalAdvance(longestEnd) + 2 * containerMargin + 8;
    const int right = width() - verticalScrollBar()->sizeHint().width() - containerMargin - 4;
    const int heading = shownTrack().narration().keyTitle.empty() ? 0 : fontMetrics().height();
    return {left, containerMargin + heading + place * rowHeight(), right - left, rowHeight()};
}

QRect StructurePanel::rowRect(int row) const
{
    const auto rows = rowsInSight();
    const auto found = std::ranges::find(rows, std::optional(row));
    return found == rows.end() ? QRect() : slotRect(static_cast<int>(found - rows.begin()));
}

std::optional<Cell> StructurePanel::cellOf(std::optional<int> row) const
{
    const QPoint point = m_model.index(row.value_or(-1)).data(StructureModel::CellRole).toPoint();
    return row ? std::optional(Cell{point.y(), point.x()}) : std::nullopt;
}

std::optional<int> StructurePanel::rowAt(QPoint position) const
{
    for (const auto row : rowsInSight()) {
        if (row && rowRect(*row).contains(position)) {
            return row;
        }
    }
    return std::nullopt;
}

void StructurePanel::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(viewport());
    paintKeyboardFocus(painter, *this, viewport()->rect());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(quietColour(palette()));
    const Track& track = shownTrack();
    const Structure structure = track.narration().structure;
    const bool hidden = (structure == Structure::Sets || structure == Structure::RowSets) &&
                        track.sets() == nullptr;
    if (structure == Structure::None || hidden) {
        painter.drawText(
            viewport()->rect().adjusted(16, 0, -16, 0), Qt::AlignCenter | Qt::TextWordWrap,
            hidden
                ? tr("Sets are shown for mazes of up to %1 cells.").arg(numberText(Sets::mostCells))
                : qstr(track.narration().structureTitle));
        return;
    }
    painter.drawText(slotRect(-1).adjusted(0, 0, -8, 0), Qt::AlignRight | Qt::AlignVCenter,
                     qstr(track.narration().keyTitle));
    const auto rows = rowsInSight();
    if (rows.empty()) {
        painter.drawText(slotRect(0), Qt::AlignCenter, tr("empty"));
    }
    for (int place = 0; place < std::ssize(rows); ++place) {
        if (rows[place]) {
            paintEntry(painter, slotRect(place), *rows[place]);
        } else {
            painter.setPen(quietColour(palette()));
            painter.drawText(slotRect(place), Qt::AlignCenter,
                             tr("%1 more").arg(numberText(*rows.back() - *rows[place - 1] - 1)));
        }
    }
    paintContainer(painter, std::max(1, static_cast<int>(rows.size())));
}

void StructurePanel::paintContainer(QPainter& painter, int slotsUsed) const
{
    const Structure structure = shownTrack().narration().structure;
    const bool jar = structure == Structure::Stack || structure == Structure::Chambers;
    const bool pipe = structure == Structure::Queue || structure == Structure::TwoQueues;
    const QRectF box = QRectF(slotRect(0) | slotRect(slotsUsed - 1)).adjusted(-4, -4, 4, 3);
    QPainterPath outline;
    if (jar) {
        outline.addPolygon(QPolygonF(
            QList<QPointF>{box.topLeft(), box.bottomLeft(), box.bottomRight(), box.topRight()}));
    } else if (pipe) {
        // Its sides carry arrows, because entries move one way through it.
        for (const double x : {box.left(), box.right()}) {
            outline.addPolygon(QPolygonF(QList<QPointF>{{x, box.bottom()}, {x, box.top()}}));
            outline.addPolygon(QPolygonF(QList<QPointF>{
                {x - 3.5, box.top() + 5}, {x, box.top()}, {x + 3.5, box.top() + 5}}));
        }
    }
    painter.strokePath(outline,
                       QPen(quietColour(palette()), 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

void StructurePanel::paintEntry(QPainter& painter, const QRect& box, int row) const
{
    const QModelIndex index = m_model.index(row);
    const QRgb fill = index.data(Qt::DecorationRole).value<QColor>().rgb();
    const bool lit = cellOf(row) == m_inspection.hovered();
    painter.setPen(lit ? QPen(QColor(pointerColour), 2) : QPen(QColor(0, 0, 0, 40), 1));
    painter.setBrush(QColor(lit ? blend(fill, pointerColour, 0.35) : fill));
    painter.drawRoundedRect(QRectF(box).adjusted(0.5, 1.5, -0.5, -1.5), 3, 3);

    const QString note = index.data(StructureModel::NoteRole).toString();
    const QRect inside = box.adjusted(8, 0, -8, 0);
    painter.save();
    const int needed =
        painter.fontMetrics().horizontalAdvance(index.data().toString() + "  " + note);
    if (needed > inside.width()) { // A*'s sums grow long in a large maze.
        QFont smaller = painter.font();
        smaller.setPixelSize(std::max(1, painter.fontInfo().pixelSize() * inside.width() / needed));
        painter.setFont(smaller);
    }
    painter.setPen(QColor(Colours::of().wall));
    painter.drawText(inside, note.isEmpty() ? Qt::AlignCenter : Qt::AlignLeft | Qt::AlignVCenter,
                     index.data().toString());
    painter.drawText(inside, Qt::AlignRight | Qt::AlignVCenter, note);
    painter.restore();
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(QRect(0, box.top(), box.left() - 14, box.height()),
                     Qt::AlignRight | Qt::AlignVCenter,
                     index.data(StructureModel::EndRole).toString());
}

void StructurePanel::resizeEvent(QResizeEvent* /*event*/)
{
    refresh();
}

void StructurePanel::mouseMoveEvent(QMouseEvent* event)
{
    m_inspection.hover(cellOf(rowAt(event->position().toPoint())));
}

void StructurePanel::mousePressEvent(QMouseEvent* event)
{
    const auto row = rowAt(event->position().toPoint());
    m_inspection.click(cellOf(row), row);
}

bool StructurePanel::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::Leave) {
        m_inspection.hover(std::nullopt);
    }
    return QAbstractScrollArea::viewportEvent(event);
}

} // namespace clew::ui
