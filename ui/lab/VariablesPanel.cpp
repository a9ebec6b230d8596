#include "ui/lab/VariablesPanel.h"

#include "render/Colours.h"
#include "ui/Strings.h"
#include "ui/theme/Labels.h"
#include "ui/theme/Theme.h"

#include <QHeaderView>
#include <QMouseEvent>

namespace clew::ui {
namespace {

void makeTwoColumns(QTreeWidget& list, const char* name, const QString& title)
{
    list.setObjectName(name);
    list.setWindowTitle(title);
    list.setAccessibleName(title);
    list.setColumnCount(2);
    list.setHeaderHidden(true);
    list.setRootIsDecorated(false);
    list.setUniformRowHeights(true);
    list.setFrameShape(QFrame::NoFrame);
    list.setFocusPolicy(Qt::TabFocus);
    list.setSelectionMode(QAbstractItemView::NoSelection);
    list.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

/// Reuses the existing rows, so that the scroll position is kept.
void setRowCount(QTreeWidget& list, std::size_t rows)
{
    while (std::cmp_greater(list.topLevelItemCount(), rows)) {
        delete list.takeTopLevelItem(list.topLevelItemCount() - 1);
    }
    while (std::cmp_less(list.topLevelItemCount(), rows)) {
        list.addTopLevelItem(new QTreeWidgetItem);
    }
}

/// A marked row is bold as well as tinted, so that it does not depend on colour.
void fillRow(QTreeWidget& list, int row, const QStringList& texts, bool isMarked)
{
    QFont font = codeFont(list.font());
    font.setBold(isMarked);
    const QColor tint(
        blend(list.palette().color(QPalette::Base).rgb(), Colours::of().current, 0.25));
    for (int column = 0; column < texts.size(); ++column) {
        QTreeWidgetItem& item = *list.topLevelItem(row);
        item.setText(column, texts[column]);
        item.setToolTip(column, plainToolTip(texts[column]));
        item.setFont(column, font);
        item.setBackground(column, isMarked ? QBrush(tint) : QBrush());
    }
}

} // namespace

VariablesPanel::VariablesPanel(LineDebugger& debugger) : m_debugger(debugger)
{
    makeTwoColumns(*this, "variables", tr("Variables"));
    setMouseTracking(true);
    connect(&debugger, &LineDebugger::moved, this, &VariablesPanel::refresh);
}

void VariablesPanel::refresh()
{
    const auto frame = m_debugger.frame();
    m_variables = frame ? m_debugger.lines()->variablesAt(*frame) : std::vector<Variable>();
    setRowCount(*this, m_variables.size());
    for (int row = 0; const Variable& variable : m_variables) {
        fillRow(*this, row++, {qstr(variable.name), qstr(variable.value)}, variable.changed);
    }
    setColumnWidth(0, std::min(sizeHintForColumn(0) + 8, width() / 2));
}

bool VariablesPanel::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::MouseMove) {
        const int row = indexAt(static_cast<QMouseEvent*>(event)->position().toPoint()).row();
        m_debugger.inspection().hover(row < 0 ? std::nullopt
                                              : m_variables[static_cast<std::size_t>(row)].cell);
    } else if (event->type() == QEvent::Leave) {
        m_debugger.inspection().hover(std::nullopt);
    }
    return QTreeWidget::viewportEvent(event);
}

CallsPanel::CallsPanel(LineDebugger& debugger) : m_debugger(debugger)
{
    makeTwoColumns(*this, "calls", tr("Call stack"));
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    const auto choose = [this](const QModelIndex& index) {
        m_debugger.chooseFrame(m_calls[static_cast<std::size_t>(index.row())]);
    };
    connect(this, &QTreeWidget::clicked, this, choose);
    connect(this, &QTreeWidget::activated, this, choose);
    connect(&debugger, &LineDebugger::moved, this, &CallsPanel::refresh);
}

void CallsPanel::refresh()
{
    constexpr std::size_t mostShown = 200; // A recursive search may be thousands of calls deep.
    const auto position = m_debugger.position();
    m_calls = position ? m_debugger.lines()->stackAt(*position) : std::vector<LineIndex>();
    setWindowTitle(tr("Call stack (%1)").arg(numberText(std::ssize(m_calls))));
    m_calls.resize(std::min(m_calls.size(), mostShown));
    setRowCount(*this, m_calls.size());
    for (int row = 0; const LineIndex call : m_calls) {
        const RanLine& line = m_debugger.lines()->lines[call];
        fillRow(*this, row++, {qstr(line.function), tr("line %1").arg(line.statement.line)},
                call == m_debugger.frame() && m_calls.size() > 1);
    }
}

ConditionPanel::ConditionPanel(LineDebugger& debugger) : m_debugger(debugger)
{
    setObjectName("condition");
    setAccessibleName(tr("The result of the test on this line"));
    setReadOnly(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    viewport()->setAutoFillBackground(false);
    connect(&debugger, &LineDebugger::moved, this, &ConditionPanel::refresh);
}

void ConditionPanel::changeEvent(QEvent* event)
{
    QTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) {
        refresh();
    }
}

QString ConditionPanel::htmlOf(const Condition& condition) const
{
    const auto word = [this](std::optional<bool> outcome) {
        const QRgb colour = !outcome   ? quietColour(palette()).rgb()
                            : *outcome ? Colours::of().stroke(Mark::Path)
                                       : Colours::of().goal;
        return QStringLiteral("<td bgcolor=%1 align=center><nobr>&nbsp;%2&nbsp;</nobr></td>")
            .arg(tinted(palette(), colour, 0.3).name(), !outcome   ? tr("not tested")
                                                        : *outcome ? tr("true")
                                                                   : tr("false"));
    };
    QString rows;
    for (const ConditionPart& part : condition.parts) {
        QStringList values;
        for (const Variable& value : part.values) {
            constexpr std::size_t longest = 24; // Longer values are in the Variables panel.
            if (value.value.size() <= longest) {
                values << tr("%1 is %2").arg(qstr(value.name), qstr(value.value));
            }
        }
        values.removeDuplicates();
        rows +=
            QStringLiteral("<tr>%1<td>&nbsp;<span style='font-family:\"%2\"'>%3</span> &nbsp; "
                           "<font color=%4>%5</font></td></tr>")
                .arg(word(part.outcome), codeFont(font()).family(), qstr(part.text).toHtmlEscaped(),
                     quietColour(palette()).name(), values.join(", ").toHtmlEscaped());
    }
    return "<table cellspacing=1>" + rows + "</table>";
}

void ConditionPanel::refresh()
{
    const LineTrace* trace = m_debugger.lines();
    const auto frame = m_debugger.frame();
    const RanLine* line = frame ? &trace->lines[*frame] : nullptr;
    QString lead = m_debugger.answer();
    if (lead.isEmpty() && line != nullptr && line->condition) {
        lead = (line->condition->outcome ? tr("The test on line %1 is true.")
                                         : tr("The test on line %1 is false."))
                   .arg(line->statement.line);
    }
    QString advice = tr("Up and Down step through your lines. Click a line to pause there. "
                        "Right-click a cell to ask why it was pushed, or why not.");
    if (trace != nullptr && trace->dropped > 0) {
        advice += ' ' + tr("This run is long, so only its last %1 lines were kept.")
                            .arg(numberText(LineTrace::limit));
    }
    setHtml(
        lead.isEmpty()
            ? QStringLiteral("<font color=%1>%2</font>").arg(quietColour(palette()).name(), advice)
            : lead.toHtmlEscaped().remove('`') +
                  (line != nullptr && line->condition ? htmlOf(*line->condition) : ""));
}

} // namespace clew::ui
