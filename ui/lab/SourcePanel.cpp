#include "ui/lab/SourcePanel.h"

#include "render/Colours.h"
#include "text/PlainText.h"
#include "ui/Strings.h"
#include "ui/panels/Controls.h"
#include "ui/theme/Icons.h"
#include "ui/theme/Theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QRegularExpression>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QTextLayout>
#include <QToolTip>

namespace clew::ui {
namespace {

QString shownLine(const std::string& line)
{
    std::string spaced;
    for (const char letter : line.substr(0, line.find_last_not_of(" \t") + 1)) {
        spaced += letter == '\t' ? std::string(4 - spaced.size() % 4, ' ') : std::string(1, letter);
    }
    return qstr(plainLine(spaced));
}

QColor colourOf(Token::Kind kind, const QPalette& palette)
{
    // In the order of Token::Kind. Each is also readable on a highlighted line.
    constexpr std::array<QRgb, 5> onLight = {0x0033B3, 0x00666B, 0x8A3C00, 0x0A6B1A, 0x6A6F76};
    constexpr std::array<QRgb, 5> onDark = {0x8AB8FF, 0x5FD3CC, 0xF5B97A, 0x9BD48A, 0xA0A6AE};
    const bool isDark = palette.color(QPalette::Base).lightnessF() < 0.5;
    return {(isDark ? onDark : onLight)[static_cast<std::size_t>(kind)]};
}

} // namespace

/// A gutter for the breakpoint and the number, then the line. Its indentation is drawn at half its
/// width, so that deep code fits beside the maze.
class SourcePanel::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(SourcePanel& panel) : QStyledItemDelegate(&panel), m_panel(panel) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const override
    {
        const QFontMetrics metrics(font());
        const QString text = index.data().toString();
        return {leftOf(text) + metrics.horizontalAdvance(text) + 4, metrics.height() + 2};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        painter->save();
        paintHighlight(*painter, option, index.row());
        paintGutter(*painter, option, index.row() + 1);
        QList<QTextLayout::FormatRange> colours;
        for (const auto [kind, start, length] : m_panel.m_tokens.value(index.row())) {
            colours.append({start, length, {}});
            colours.back().format.setForeground(colourOf(kind, option.palette));
        }
        QTextLayout layout(index.data().toString(), font());
        layout.setFormats(colours);
        layOut(layout);
        painter->setPen(option.palette.color(QPalette::Text));
        layout.draw(painter, option.rect.topLeft() + QPoint(leftOf(layout.text()), 1));
        painter->restore();
    }

    /// The index in `text` of the letter at `x` pixels from the row's left edge.
    int letterAt(const QString& text, int x) const
    {
        QTextLayout layout(text, font());
        return layOut(layout).xToCursor(x - leftOf(text), QTextLine::CursorOnCharacter);
    }

private:
    static QTextLine layOut(QTextLayout& layout)
    {
        layout.beginLayout();
        const QTextLine line = layout.createLine();
        layout.endLayout();
        return line;
    }

    void paintHighlight(QPainter& painter, const QStyleOptionViewItem& option, int row) const
    {
        const LineDebugger& debugger = m_panel.m_debugger;
        const bool isBlamed = row == m_panel.rowOf(debugger.blamed());
        const bool isCurrent = row == m_panel.rowOf(debugger.current());
        const Colours& colours = Colours::of();
        const QRect box = option.rect;
        if (isBlamed || isCurrent) {
            painter.fillRect(box, blend(option.palette.color(QPalette::Base).rgb(),
                                        isBlamed ? colours.goal : colours.current, 0.25));
            painter.fillRect(box.left(), box.top(), 4, box.height(),
                             isCurrent ? colours.current : colours.goal);
        }
        if (option.state.testFlag(QStyle::State_HasFocus) && m_panel.hasFocus()) {
            painter.setPen(QColor(pointerColour));
            painter.drawRect(box.adjusted(0, 0, -1, -1));
        }
    }

    void paintGutter(QPainter& painter, const QStyleOptionViewItem& option, int line) const
    {
        const QRect box = option.rect;
        const int unit = QFontMetrics(font()).height();
        const bool isSet = m_panel.m_debugger.inspection().playback().sourceBreakpoints().contains(
            {m_panel.m_file->name, line});
        if (isSet || option.state.testFlag(QStyle::State_MouseOver)) {
            painter.setOpacity(isSet ? 1 : 0.3);
            paintBreakpoint(painter,
                            {box.left() + 6.0, box.top() + 1 + unit * 0.1, unit * 0.8, unit * 0.8});
            painter.setOpacity(1);
        }
        painter.setFont(font());
        painter.setPen(m_panel.m_activeLines.contains(line) ? option.palette.color(QPalette::Text)
                                                            : quietColour(option.palette));
        painter.drawText(QRect(box.left(), box.top() + 1, gutterWidth() - unit / 2, unit),
                         Qt::AlignRight, QString::number(line));
    }

    QFont font() const { return codeFont(m_panel.font()); }

    int gutterWidth() const
    {
        const QFontMetrics metrics(font());
        return metrics.height() * 3 / 2 + 2 +
               metrics.horizontalAdvance(QString::number(m_panel.count()));
    }

    /// The x at which the text is drawn, including its leading spaces.
    int leftOf(const QString& text) const
    {
        const QString spaces = text.left(text.size() - text.trimmed().size());
        return gutterWidth() - QFontMetrics(font()).horizontalAdvance(spaces) / 2;
    }

    SourcePanel& m_panel;
};

SourcePanel::SourcePanel(LineDebugger& debugger)
    : m_debugger(debugger), m_delegate(new Delegate(*this))
{
    setObjectName("source");
    setAccessibleName(tr("Your source"));
    setItemDelegate(m_delegate);
    makeListing(*this);
    setWordWrap(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    setHorizontalScrollMode(ScrollPerPixel);

    connect(this, &QListWidget::pressed, this, &SourcePanel::toggleBreakpoint);
    connect(&debugger, &LineDebugger::sourcesChanged, this, &SourcePanel::showSources);
    connect(&debugger, &LineDebugger::moved, this, &SourcePanel::showLine);
    connect(&debugger.inspection().playback(), &Playback::breakpointsChanged, viewport(),
            qOverload<>(&QWidget::update));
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
    centre();
}

void SourcePanel::centre()
{
    const int left = horizontalScrollBar()->value();
    scrollToItem(item(m_focusRow), PositionAtCenter);
    horizontalScrollBar()->setValue(left);
}

bool SourcePanel::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::MouseMove) {
        const auto variable = variableAt(static_cast<QMouseEvent*>(event)->position().toPoint());
        m_debugger.inspection().hover(variable ? variable->cell : std::nullopt);
    } else if (event->type() == QEvent::Leave) {
        m_debugger.inspection().hover(std::nullopt);
    } else if (event->type() == QEvent::ToolTip) {
        const auto& help = static_cast<QHelpEvent&>(*event);
        const auto variable = variableAt(help.pos());
        const QString text = variable ? qstr(variable->name + " = " + variable->value) : QString();
        QToolTip::showText(help.globalPos(),
                           variable ? "<nobr>" + text.toHtmlEscaped() + "</nobr>" : text, this);
        return true;
    }
    return QListWidget::viewportEvent(event);
}

std::optional<Variable> SourcePanel::variableAt(QPoint position) const
{
    const QListWidgetItem* row = itemAt(position);
    if (row == nullptr || !m_debugger.frame()) {
        return std::nullopt;
    }
    const int letter = m_delegate->letterAt(row->text(), position.x() - visualItemRect(row).left());
    static const QRegularExpression word(R"(\w+)", QRegularExpression::UseUnicodePropertiesOption);
    for (const auto& match : word.globalMatch(row->text())) {
        if (letter < match.capturedStart() || letter >= match.capturedEnd()) {
            continue;
        }
        // `here.row` is a field, and not the variable `row`.
        const int from = row->text().left(match.capturedStart()).endsWith('.')
                             ? row->text().lastIndexOf(QRegularExpression(R"([^\w.])"), letter) + 1
                             : match.capturedStart();
        const QString name = row->text().mid(from, match.capturedEnd() - from);
        for (const Variable& variable : m_debugger.lines()->variablesAt(*m_debugger.frame())) {
            if (qstr(variable.name) == name) {
                return variable;
            }
        }
    }
    return std::nullopt;
}

void SourcePanel::showSources()
{
    const LineDebugger::Sources sources = m_debugger.sources();
    if (sources != m_sources) {
        const std::string name = m_file != nullptr ? m_file->name : "";
        const int scrolled = verticalScrollBar()->value();
        m_file = nullptr;
        clear();
        m_sources = sources;
        if (sources) { // After an edit, keeps the file and the scroll position.
            const auto same = std::ranges::find(*sources, name, &SourceFile::name);
            showFile(same == sources->end() ? sources->front() : *same);
            doItemsLayout();
            verticalScrollBar()->setValue(same == sources->end() ? 0 : scrolled);
        }
    }
    if (m_file != nullptr) {
        m_activeLines = m_debugger.activeLines(m_file->name);
    }
    showLine();
}

void SourcePanel::showFile(const SourceFile& file)
{
    QStringList lines;
    for (const std::string& line : file.lines) {
        lines << shownLine(line);
    }
    m_file = &file;
    m_tokens = tokensOf(qstr(file.name), lines);
    m_activeLines = m_debugger.activeLines(file.name);
    m_focusRow = -1;
    clear();
    addItems(lines);
}

int SourcePanel::rowOf(const std::optional<SourceLine>& line) const
{
    return line && line->file == m_file->name && line->line <= count() ? line->line - 1 : -1;
}

void SourcePanel::showLine()
{
    if (m_file == nullptr) {
        return;
    }
    const auto focus = m_debugger.focus();
    if (focus && focus->file != m_file->name) {
        if (const auto file = std::ranges::find(*m_sources, focus->file, &SourceFile::name);
            file != m_sources->end()) {
            showFile(*file);
        }
    }
    const int row = rowOf(focus);
    setWindowTitle(qstr(plainLine(m_file->name)).section('/', -1) +
                   (row < 0 ? QString() : ':' + QString::number(row + 1)));
    // Scrolls only if the line is out of view or near an edge.
    if (row >= 0 && std::exchange(m_focusRow, row) != row) {
        const QRect box = visualItemRect(item(row));
        if (box.top() < 2 * box.height() ||
            box.bottom() > viewport()->height() - 2 * box.height()) {
            centre();
        }
    }
    viewport()->update();
}

/// As in any debugger, a breakpoint on a line without a statement moves down to the next statement.
void SourcePanel::toggleBreakpoint(const QModelIndex& index)
{
    constexpr int longestSlide = 6;
    if (!index.isValid()) {
        return;
    }
    Playback& playback = m_debugger.inspection().playback();
    SourceLine line{m_file->name, index.row() + 1};
    const bool seesEveryLine = m_debugger.lines() != nullptr;
    const bool isStatement = index.data().toString().contains(QRegularExpression(R"(\w.*[;()=])"));
    const auto next = m_activeLines.lower_bound(line.line);
    if (!playback.sourceBreakpoints().contains(line) && !(seesEveryLine && isStatement) &&
        next != m_activeLines.end() && *next <= line.line + longestSlide) {
        line.line = *next;
    }
    playback.toggleBreakpoint(line);
    if (playback.sourceBreakpoints().contains(line) && !m_activeLines.contains(line.line)) {
        m_debugger.inspection().bench().notices().say(
            (seesEveryLine ? tr("Line %1 does not run on this maze, so nothing will pause there.")
                           : tr("Line %1 makes no step in this run, so nothing will pause there."))
                .arg(line.line));
    }
}

} // namespace clew::ui
