#include "ui/lab/SourcePanel.h"

#include "render/Colours.h"
#include "text/PlainText.h"
#include "ui/Strings.h"
#include "ui/panels/Controls.h"
#include "ui/theme/Icons.h"
#include "ui/theme/Theme.h"

#include <QFontDatabase>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace clew::ui {
namespace {

/// A gutter for the breakpoint and the number, then the line. It wraps under its own indentation,
/// which is drawn at half its width, so that deep code fits beside the maze.
class SourceDelegate : public QStyledItemDelegate {
public:
    explicit SourceDelegate(QListWidget& list) : QStyledItemDelegate(&list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const override
    {
        const QFontMetrics metrics(codeFont());
        const QRect room = codeBox({0, 0, m_list.viewport()->width(), 0}, index);
        const QString code = index.data().toString().trimmed();
        return {0, std::max(metrics.boundingRect(room, wrappingIn(room, code), code).height(),
                            metrics.height()) +
                       2};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        const QRect row = option.rect;
        const int unit = QFontMetrics(codeFont()).height();
        painter->save();
        const auto light =
            static_cast<SourcePanel::Light>(index.data(SourcePanel::LightRole).toInt());
        if (light != SourcePanel::Light::None) {
            const QRgb colour =
                light == SourcePanel::Light::Fault ? Colours::of().goal : Colours::of().current;
            painter->fillRect(row, blend(option.palette.color(QPalette::Base).rgb(), colour, 0.28));
            painter->fillRect(row.left(), row.top(), 3, row.height(), colour);
        }
        const bool set = index.data(SourcePanel::BreakpointRole).toBool();
        const bool breakable = index.data(SourcePanel::BreakableRole).toBool();
        if (set || (breakable && option.state.testFlag(QStyle::State_MouseOver))) {
            painter->setOpacity(set ? 1 : 0.3);
            paintBreakpoint(*painter,
                            {row.left() + 5.0, row.top() + 1 + unit * 0.1, unit * 0.8, unit * 0.8});
            painter->setOpacity(1);
        }
        if (option.state.testFlag(QStyle::State_HasFocus) && m_list.hasFocus()) {
            painter->setPen(QColor(pointerColour));
            painter->drawRect(row.adjusted(0, 0, -1, -1));
        }
        const QString code = index.data().toString().trimmed();
        const bool isComment = code.startsWith("//") || code.startsWith("/*") ||
                               code.startsWith("* ") || code == "*" || code == "*/" ||
                               code.startsWith("# ");
        const QColor ink = option.palette.color(QPalette::Text);
        painter->setFont(codeFont());
        painter->setPen(breakable ? ink : quietColour(option.palette));
        painter->drawText(QRect(row.left(), row.top() + 1, gutterWidth() - unit / 2, unit),
                          Qt::AlignRight, QString::number(index.row() + 1));
        painter->setPen(isComment ? quietColour(option.palette) : ink);
        painter->drawText(codeBox(row, index), wrappingIn(codeBox(row, index), code), code);
        painter->restore();
    }

private:
    /// At spaces, unless there is too long a stretch without one.
    int wrappingIn(const QRect& room, const QString& code) const
    {
        const QRect taken = QFontMetrics(codeFont()).boundingRect(room, Qt::TextWordWrap, code);
        return taken.width() > room.width() ? Qt::TextWrapAnywhere : Qt::TextWordWrap;
    }

    /// It follows the panel's size, which grows in a presentation.
    QFont codeFont() const
    {
        QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
        font.setPixelSize(QFontInfo(m_list.font()).pixelSize() * 12 / 13);
        return font;
    }

    int gutterWidth() const
    {
        const QFontMetrics metrics(codeFont());
        return metrics.height() * 3 / 2 + 2 +
               metrics.horizontalAdvance(QString::number(m_list.count()));
    }

    QRect codeBox(const QRect& row, const QModelIndex& index) const
    {
        const QString text = index.data().toString();
        const auto spaces = static_cast<int>(text.size() - text.trimmed().size());
        const int indent = spaces * QFontMetrics(codeFont()).horizontalAdvance(' ') / 2;
        return row.adjusted(gutterWidth() + std::min(indent, row.width() / 3), 1, -4, 0);
    }

    QListWidget& m_list;
};

QString shownLine(const std::string& line)
{
    std::string spaced;
    for (const char letter : line.substr(0, line.find_last_not_of(" \t") + 1)) {
        spaced += letter == '\t' ? std::string(4 - spaced.size() % 4, ' ') : std::string(1, letter);
    }
    return qstr(plainLine(spaced));
}

} // namespace

SourcePanel::SourcePanel(Inspection& inspection) : m_inspection(inspection)
{
    setObjectName("source");
    setAccessibleName(tr("Your source"));
    setItemDelegate(new SourceDelegate(*this));
    makeListing(*this);

    connect(this, &QListWidget::pressed, this, &SourcePanel::toggleBreakpoint);
    connect(&inspection, &Inspection::trackChanged, this, &SourcePanel::showRun);
    connect(&inspection, &Inspection::stepChanged, this, &SourcePanel::showStep);
    connect(&inspection.playback(), &Playback::breakpointsChanged, this,
            &SourcePanel::showBreakpoints);
}

bool SourcePanel::canShow(const Track& track)
{
    const auto& authored = track.plan().authored;
    return authored && authored->evidence->sources && !authored->evidence->sources->empty() &&
           !authored->evidence->sources->front().lines.empty();
}

QSize SourcePanel::sizeHint() const
{
    return {fontMetrics().horizontalAdvance('0') * 58, fontMetrics().height() * 22};
}

void SourcePanel::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        toggleBreakpoint(currentIndex());
    } else {
        QListWidget::keyPressEvent(event);
    }
}

void SourcePanel::resizeEvent(QResizeEvent* event)
{
    QListWidget::resizeEvent(event);
    doItemsLayout();
    scrollToItem(m_anchor, PositionAtCenter);
}

void SourcePanel::showRun()
{
    const Track& track = m_inspection.track();
    m_evidence = canShow(track) ? track.plan().authored->evidence : nullptr;
    m_file = nullptr;
    m_lit = m_anchor = nullptr;
    clear();
    if (m_evidence) {
        showFile(m_evidence->sources->front());
        showStep();
    }
}

void SourcePanel::showFile(const SourceFile& file)
{
    m_file = &file;
    m_activeLines = m_evidence->activeLines(file.name);
    m_lit = m_anchor = nullptr;
    clear();
    for (const std::string& line : file.lines) {
        auto* item = new QListWidgetItem(shownLine(line), this);
        if (m_activeLines.contains(count())) {
            item->setData(BreakableRole, true);
            item->setToolTip(tr("Click to pause at this line"));
        }
    }
    showBreakpoints();
}

void SourcePanel::showStep()
{
    const Track& track = m_inspection.track();
    if (!m_evidence || !track.plan().authored) {
        return;
    }
    const Step step = track.timeline().step();
    const bool atFault = step == track.plan().fault && track.plan().authored->blamed;
    const auto paused = m_evidence->lineAmong(m_inspection.playback().sourceBreakpoints(), step);
    const auto line = atFault  ? track.plan().authored->blamed
                      : paused ? paused
                               : m_evidence->lineAt(step);
    const SourceFile* file = line ? m_evidence->sourceNamed(line->file) : nullptr;
    if (file != nullptr && file != m_file) {
        showFile(*file);
    }
    if (m_lit != nullptr) {
        m_lit->setData(LightRole, static_cast<int>(Light::None));
    }
    m_lit = file != nullptr ? item(line->line - 1) : nullptr;
    QString title = qstr(plainLine(m_file->name)).section('/', -1);
    if (m_lit != nullptr) {
        m_lit->setData(LightRole, static_cast<int>(atFault ? Light::Fault : Light::Current));
        title += ':' + QString::number(line->line);
    }
    setWindowTitle(title);
    const auto nearest =
        m_evidence->lineAt(std::min(std::max<Step>(step, 1), track.plan().authored->steps));
    QListWidgetItem* anchor = m_lit != nullptr                           ? m_lit
                              : nearest && nearest->file == m_file->name ? item(nearest->line - 1)
                                                                         : nullptr;
    if (std::exchange(m_anchor, anchor) != anchor) {
        atFault ? scrollToItem(m_anchor, PositionAtCenter) : reveal();
    }
}

/// The code holds still for as long as the lit line is in sight.
void SourcePanel::reveal()
{
    const int margin = fontMetrics().height();
    if (m_anchor != nullptr) {
        const QRect row = visualItemRect(m_anchor);
        if (row.top() < margin || row.bottom() > viewport()->height() - margin) {
            scrollToItem(m_anchor, PositionAtCenter);
        }
    }
}

void SourcePanel::showBreakpoints()
{
    const std::set<SourceLine>& lines = m_inspection.playback().sourceBreakpoints();
    for (int row = 0; row < count(); ++row) {
        if (const bool set = lines.contains({m_file->name, row + 1});
            set != item(row)->data(BreakpointRole).toBool()) {
            item(row)->setData(BreakpointRole, set);
        }
    }
}

/// As in any debugger, a breakpoint on a line where nothing happens slides down to the next.
void SourcePanel::toggleBreakpoint(const QModelIndex& index)
{
    constexpr int longestSlide = 6;
    if (!index.isValid()) {
        return;
    }
    const int line = index.row() + 1;
    const auto next = m_activeLines.lower_bound(line);
    if (index.data(BreakpointRole).toBool()) {
        m_inspection.playback().toggleBreakpoint(SourceLine{m_file->name, line});
    } else if (next != m_activeLines.end() && *next <= line + longestSlide) {
        m_inspection.playback().toggleBreakpoint(SourceLine{m_file->name, *next});
    } else {
        m_inspection.bench().notices().say(tr("Line %1 makes no step in this run. Click a line "
                                              "that pushes, pops or colours a cell.")
                                               .arg(line));
    }
}

} // namespace clew::ui
