#include "ui/panels/PseudocodePanel.h"

#include "ui/Strings.h"
#include "ui/panels/Controls.h"
#include "ui/theme/Icons.h"
#include "ui/theme/Theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace clew::ui {
namespace {

/// A gutter for the breakpoint, then the line, which wraps under its own indentation.
class LineDelegate : public QStyledItemDelegate {
public:
    explicit LineDelegate(QListWidget& list) : QStyledItemDelegate(&list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const QRect room = textBox(option, {0, 0, m_list.viewport()->width(), 0}, index);
        const QRect text = option.fontMetrics.boundingRect(room, Qt::TextWordWrap,
                                                           index.data().toString().trimmed());
        return {0, text.height() + option.fontMetrics.height() / 4};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        const QRect row = option.rect;
        const QRgb base = option.palette.color(QPalette::Base).rgb();
        const QRgb current = Colours::of().current;
        painter->save();
        if (index.data(PseudocodePanel::LitRole).toBool()) {
            painter->fillRect(row, blend(base, current, 0.28));
            painter->fillRect(row.left(), row.top(), 3, row.height(), current);
        }
        const double side = option.fontMetrics.height() * 0.8;
        const QRectF gutter(row.left() + 6, row.top() + (row.height() - side) / 2, side, side);
        const bool set = index.data(PseudocodePanel::BreakpointRole).toBool();
        if (set || (option.state.testFlag(QStyle::State_MouseOver) &&
                    index.data(PseudocodePanel::BreakableRole).toBool())) {
            painter->setOpacity(set ? 1 : 0.3);
            paintBreakpoint(*painter, gutter);
            painter->setOpacity(1);
        }
        if (option.state.testFlag(QStyle::State_HasFocus)) {
            painter->setPen(QColor(pointerColour));
            painter->drawRect(row.adjusted(0, 0, -1, -1));
        }
        painter->setFont(option.font);
        painter->setPen(option.palette.color(QPalette::Text));
        painter->drawText(textBox(option, row, index), Qt::TextWordWrap | Qt::AlignVCenter,
                          index.data().toString().trimmed());
        painter->restore();
    }

private:
    static QRect textBox(const QStyleOptionViewItem& option, const QRect& row,
                         const QModelIndex& index)
    {
        const QString text = index.data().toString();
        const auto levels = static_cast<int>(text.size() - text.trimmed().size()) / 2;
        const int unit = option.fontMetrics.height();
        return row.adjusted(unit + 8 + levels * unit, 0, -4, 0);
    }

    QListWidget& m_list;
};

} // namespace

PseudocodePanel::PseudocodePanel(Inspection& inspection) : m_inspection(inspection)
{
    setObjectName("pseudocode");
    setAccessibleName(tr("Pseudocode"));
    setItemDelegate(new LineDelegate(*this));
    makeListing(*this);
    setViewportMargins(0, 4, 0, 4);
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);

    connect(this, &QListWidget::pressed, this, &PseudocodePanel::toggleBreakpoint);
    connect(&inspection, &Inspection::trackChanged, this, &PseudocodePanel::showNarration);
    connect(&inspection, &Inspection::stepChanged, this, &PseudocodePanel::refresh);
    connect(&inspection.playback(), &Playback::breakpointsChanged, this, &PseudocodePanel::refresh);
    showNarration();
}

QSize PseudocodePanel::sizeHint() const
{
    const QFontMetrics metrics = fontMetrics();
    return {metrics.horizontalAdvance('0') * 35, metrics.height() * 5 / 4 * 9 + 8};
}

int PseudocodePanel::missingHeight() const
{
    int needed = 0;
    for (int row = 0; row < count(); ++row) {
        needed += sizeHintForRow(row);
    }
    return needed - viewport()->height();
}

void PseudocodePanel::layOutAgain()
{
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    doItemsLayout();
    setVerticalScrollBarPolicy(Qt::ScrollBarAsNeeded);
}

void PseudocodePanel::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        toggleBreakpoint(currentIndex());
    } else {
        QListWidget::keyPressEvent(event);
    }
}

void PseudocodePanel::showNarration()
{
    const Narration& narration = m_inspection.track().narration();
    setWindowTitle(narration.title.empty() ? tr("Pseudocode")
                                           : tr("Pseudocode: %1").arg(qstr(narration.title)));
    clear();
    for (const PseudocodeLine& line : narration.pseudocode) {
        auto* item = new QListWidgetItem(qstr(line.text), this);
        item->setData(BreakableRole, line.id != LineId::None);
        item->setToolTip(line.id != LineId::None ? tr("Click to pause at this line") : QString());
    }
    refresh();
}

void PseudocodePanel::refresh()
{
    const Track& track = m_inspection.track();
    const LineId lit = currentLine(track.timeline());
    const auto breakpoints = m_inspection.playback().breakpointsFor(track.narration()).lines;
    for (int row = 0; row < count(); ++row) {
        const LineId line = track.narration().pseudocode[row].id;
        const bool isLit = line == lit && line != LineId::None;
        item(row)->setData(LitRole, isLit);
        item(row)->setData(BreakpointRole, breakpoints.contains(line));
        if (isLit && !m_inspection.playback().isPlaying()) {
            scrollToItem(item(row));
        }
    }
}

void PseudocodePanel::toggleBreakpoint(const QModelIndex& index)
{
    if (index.data(BreakableRole).toBool()) {
        const Narration& narration = m_inspection.track().narration();
        m_inspection.playback().toggleBreakpoint(narration, narration.pseudocode[index.row()].id);
    }
}

} // namespace clew::ui
