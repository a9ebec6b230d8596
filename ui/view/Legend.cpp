#include "ui/view/Legend.h"

#include "render/Symbols.h"
#include "ui/Strings.h"

#include <QPainter>

namespace clew::ui {
namespace {

constexpr int swatchGap = 6;
constexpr int entryGap = 16;

} // namespace

Legend::Legend(QWidget* parent) : QWidget(parent)
{
    setAccessibleName(tr("Legend"));
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    policy.setRetainSizeWhenHidden(true);
    setSizePolicy(policy);
}

void Legend::describe(const Track& track)
{
    const Maze& maze = track.scene().maze();
    std::vector<Entry> entries = {{Entry::Kind::Start, Mark::None, tr("start")}};
    for (const auto& [mark, label, rgb] : track.narration().legend) {
        entries.push_back({Entry::Kind::Mark, mark, qstr(label), rgb});
    }
    if (maze.hasCosts()) {
        entries.push_back({Entry::Kind::Mud, Mark::None, tr("mud")});
    }
    entries.push_back(
        {Entry::Kind::Goal, Mark::None, maze.goals().size() > 1 ? tr("exits") : tr("exit")});
    if (entries != m_entries) {
        m_entries = std::move(entries);
        setAccessibleDescription(labels().join(", "));
        updateGeometry();
        if (m_other != nullptr) {
            m_other->updateGeometry();
        }
        update();
    }
}

QStringList Legend::labels() const
{
    QStringList labels;
    for (const Entry& entry : m_entries) {
        labels << entry.label;
    }
    return labels;
}

int Legend::widthOf(const Entry& entry) const
{
    return fontMetrics().height() + swatchGap + fontMetrics().horizontalAdvance(entry.label) +
           entryGap;
}

std::vector<std::vector<Legend::Entry>> Legend::linesFor(int width) const
{
    std::vector<std::vector<Entry>> lines(1);
    int used = 0;
    for (const Entry& entry : m_entries) {
        if (used > 0 && used + widthOf(entry) > width) {
            lines.emplace_back();
            used = 0;
        }
        lines.back().push_back(entry);
        used += widthOf(entry);
    }
    return lines;
}

int Legend::heightForWidth(int width) const
{
    const bool paired = m_other != nullptr && m_other->parentWidget()->isVisible();
    const auto lines =
        std::max(linesFor(width).size(), paired ? m_other->linesFor(width).size() : 0);
    return static_cast<int>(lines) * lineHeight();
}

void Legend::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const int side = fontMetrics().height();
    int top = (lineHeight() - side) / 2;
    for (const auto& line : linesFor(width())) {
        int left = width() + entryGap;
        for (const Entry& entry : line) {
            left -= widthOf(entry);
        }
        left /= 2;
        for (const Entry& entry : line) {
            painter.save();
            paintSwatch(painter, QRectF(left, top, side, side), entry);
            painter.restore();
            painter.drawText(QRect(left + side + swatchGap, top, widthOf(entry), side),
                             Qt::AlignVCenter, entry.label);
            left += widthOf(entry);
        }
        top += lineHeight();
    }
}

void Legend::paintSwatch(QPainter& painter, const QRectF& box, const Entry& entry)
{
    const Colours& colours = Colours::of();
    const std::array<QRgb, 4> fills = {colours.paper(), colours.goal, colours.mudFill(),
                                       entry.rgb ? paintColour(*entry.rgb)
                                                 : colours.fill(entry.mark)};
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QColor(0, 0, 0, 70));
    painter.setBrush(QColor(fills[static_cast<std::size_t>(entry.kind)]));
    painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 2, 2);
    painter.setPen(Qt::NoPen);
    // A cell this small would have its symbol simplified, so a large one is painted and shrunk.
    const QRectF floor(0, 0, 32, 32);
    const bool sparse =
        entry.kind == Entry::Kind::Mark && entry.mark != Mark::Path && entry.mark != Mark::Carving;
    const double shrink = (box.width() - 2) / floor.width() * (sparse ? 1.5 : 1);
    painter.translate(box.center());
    painter.scale(shrink, shrink);
    painter.translate(-floor.center());
    if (entry.kind == Entry::Kind::Start) {
        paintStart(painter, floor, colours);
    } else if (entry.kind == Entry::Kind::Goal) {
        paintGoal(painter, floor, colours);
    } else if (entry.kind == Entry::Kind::Mud) {
        paintMud(painter, floor, mudCost, colours);
    } else if (entry.mark == Mark::Path || entry.mark == Mark::Carving) {
        const double line = pathWidth(floor.width());
        painter.fillRect(QRectF(floor.left(), floor.center().y() - line / 2, floor.width(), line),
                         QColor(colours.stroke(entry.mark)));
    } else {
        paintMarkSymbol(painter, floor, entry.mark, colours);
    }
}

} // namespace clew::ui
