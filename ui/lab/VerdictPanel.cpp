#include "ui/lab/VerdictPanel.h"

#include "ui/Strings.h"
#include "ui/lab/LabPlans.h"
#include "ui/lab/LabSession.h"
#include "ui/lab/LineDebugger.h"
#include "ui/panels/Controls.h"
#include "ui/panels/OutputPanel.h"
#include "ui/theme/Labels.h"
#include "ui/theme/Theme.h"

#include <QAbstractTextDocumentLayout>
#include <QBoxLayout>
#include <QPainter>
#include <QPushButton>
#include <QRegularExpression>
#include <QTextEdit>

namespace clew::ui {
namespace {

QTextCursor newParagraph(QTextEdit& text, bool wraps)
{
    QTextCursor cursor(text.document());
    cursor.movePosition(QTextCursor::End);
    QTextBlockFormat format;
    format.setNonBreakableLines(!wraps);
    format.setTopMargin(cursor.atStart() ? 0 : 4);
    cursor.atStart() ? cursor.setBlockFormat(format) : cursor.insertBlock(format);
    return cursor;
}

} // namespace

VerdictPanel::VerdictPanel(LabSession& session, LineDebugger& debugger)
    : m_session(session), m_heading(new LineLabel(Qt::AlignLeft | Qt::AlignVCenter)),
      m_text(new QTextEdit), m_status(new QLabel)
{
    m_heading->setObjectName("verdictHeading");
    m_status->setObjectName("verdictStatus");
    m_text->setObjectName("verdict");
    m_text->setAccessibleName(tr("The verdict"));
    m_text->setReadOnly(true);
    m_text->setFrameShape(QFrame::NoFrame);
    m_text->setFocusPolicy(Qt::TabFocus);
    m_text->setWordWrapMode(QTextOption::WordWrap);
    m_text->viewport()->setAutoFillBackground(false);
    m_text->document()->setDocumentMargin(0);
    auto* top = new QHBoxLayout;
    top->addWidget(m_heading, 1);
    top->addWidget(m_status);
    m_cancel = addButton(*top, "labCancel", tr("Cancel"));
    m_search = addButton(*top, "labFindCause", tr("Find the Cause"));
    m_line = addButton(*top, "labShowLine", tr("Go to the Line"));
    m_fix = addButton(*top, "labShowFix", tr("Show the Fix"),
                      tr("You learn more if you first try to find it yourself"));
    m_next = addButton(*top, "labNext", {});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 8, 10, 10);
    column->setSpacing(4);
    column->addLayout(top);
    column->addWidget(m_text);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    connect(m_cancel, &QPushButton::clicked, &session, &LabSession::cancelWork);
    connect(m_search, &QPushButton::clicked, &session, &LabSession::findCauses);
    connect(m_line, &QPushButton::clicked, &debugger, &LineDebugger::showCause);
    connect(m_line, &QPushButton::clicked, this, &VerdictPanel::lineWanted);
    connect(m_fix, &QPushButton::clicked, this, [this] {
        m_askedFix = m_session.failure()->cause->edit;
        refresh();
    });
    connect(m_next, &QPushButton::clicked, this, [this] {
        m_session.part().failures.empty() ? m_session.showPart(otherFailedPart())
                                          : m_session.showRun(0);
    });
    connect(m_text->document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged,
            this, &VerdictPanel::fitText);
    connect(&session, &LabSession::opened, this, [this] { m_askedFix.clear(); });
    connect(&session, &LabSession::changed, this, &VerdictPanel::refresh);
}

void VerdictPanel::setMostHeight(int height)
{
    m_mostHeight = height;
    fitText();
}

void VerdictPanel::fitText()
{
    const int line = m_text->fontMetrics().lineSpacing();
    const bool isWide = m_text->document()->size().width() > m_text->width();
    const int wanted = qCeil(m_text->document()->size().height()) + (isWide ? line : 0);
    m_text->setFixedHeight(std::clamp(wanted, 2 * line, std::max(m_mostHeight, 2 * line)));
}

void VerdictPanel::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) {
        refresh();
    }
}

void VerdictPanel::refresh()
{
    m_text->clear();
    m_heading->clear();
    if (!m_session.isOpen()) {
        return;
    }
    QFont large = scaledFont(font(), 1.3);
    large.setBold(true);
    m_heading->setFont(large);
    m_heading->setText(heading());
    m_text->setFont(scaledFont(font(), 1.1));
    if (!m_session.problem().isEmpty()) {
        say(m_session.problem());
    }
    const StudentRun* run = m_session.run();
    if (m_session.failure() != nullptr) {
        writeFailure();
    } else if (run == nullptr) {
        say(tr("Generate, open or draw a maze. Then click Solve to run your solver on it."));
    } else {
        say(qstr(m_session.words()));
    }
    if (run != nullptr && !run->errors.empty()) {
        quote(qstr(run->errors));
    }
    showButtons();
    update();
}

QString VerdictPanel::heading() const
{
    const Failure* failure = m_session.failure();
    if (failure != nullptr && failure->cause) {
        return (failure->cause->proven ? tr("The cause is on line %1")
                                       : tr("The likely cause is on line %1"))
            .arg(failure->cause->line);
    }
    if (failure != nullptr) {
        const QString failed =
            failure->line > 0 ? tr("Failed on line %1").arg(failure->line) : tr("Failed");
        return failed + ": " + qstr(shortTextOf(failure->fault));
    }
    if (m_session.run() == nullptr) {
        return tr("Try a maze of your own");
    }
    const QString name = qstr(m_session.part().name);
    switch (m_session.part().result) {
    case Result::Passed:
        return tr("The %1 passes").arg(name);
    case Result::Failed:
        return tr("Right on this maze, but not on all");
    case Result::Review:
        return tr("No mark yet: a person must review this");
    case Result::NotAttempted:
        break;
    }
    return tr("The %1 is not written yet").arg(name);
}

void VerdictPanel::writeFailure()
{
    const Failure& failure = *m_session.failure();
    const auto& cause = failure.cause;
    if (cause) {
        say(qstr(cause->hint));
    }
    if (cause && !cause->edit.empty() && cause->edit == m_askedFix) {
        say(cause->proven ? tr("With this change, the part passes:")
                          : tr("This change gets further:"));
        quote(qstr(cause->edit));
    }
    say(qstr(failure.message));
    if (cause) {
        say(cause->proven
                ? tr("Proven: Clew tried one small change there, in a copy, and the %1 passed.")
                      .arg(qstr(m_session.part().name))
                : tr("Only likely: Clew found no single change that makes the %1 pass.")
                      .arg(qstr(m_session.part().name)),
            true);
    }
}

void VerdictPanel::say(const QString& text, bool isQuiet)
{
    QTextCharFormat words;
    if (isQuiet) {
        words.setForeground(quietColour(palette()));
        words.setFont(font());
    }
    QTextCharFormat code = words;
    code.setFont(codeFont(m_text->font()));
    QTextCursor cursor = newParagraph(*m_text, true);
    const QStringList pieces = unbroken(text).split('`');
    for (int place = 0; place < pieces.size(); ++place) {
        cursor.insertText(pieces[place], place % 2 == 0 ? words : code);
    }
}

void VerdictPanel::quote(const QString& code)
{
    QTextCharFormat format;
    format.setFont(codeFont(m_text->font()));
    QString lines = code;
    lines.remove(QRegularExpression(R"(\s+$)")).replace('\n', QChar::LineSeparator);
    newParagraph(*m_text, false).insertText(lines, format);
}

int VerdictPanel::otherFailedPart() const
{
    const auto& parts = m_session.verdict().parts;
    const auto found = std::ranges::find(parts, Result::Failed, &JudgedPart::result);
    return found == parts.end() ? -1 : static_cast<int>(found - parts.begin());
}

void VerdictPanel::showButtons()
{
    using Phase = LabSession::Phase;
    const Failure* failure = m_session.failure();
    const bool hasCause = failure != nullptr && failure->cause;
    const Phase phase = m_session.phase();
    const bool isIdle = phase == Phase::None;
    m_status->setText(phase == Phase::Checking ? tr("Checking again…")
                                               : tr("Looking for the cause…"));
    m_status->setVisible(!isIdle);
    m_cancel->setVisible(!isIdle);
    m_search->setVisible(m_session.canFindCauses());
    m_line->setVisible(isIdle && hasCause);
    m_fix->setVisible(isIdle && hasCause && !failure->cause->edit.empty() &&
                      failure->cause->edit != m_askedFix);
    const bool failsHere = !m_session.part().failures.empty();
    const int other = otherFailedPart();
    m_next->setVisible(isIdle && (failsHere ? m_session.runIndex() != 0 && !hasCause : other >= 0));
    m_next->setText(
        failsHere || other < 0
            ? tr("Show the First Failure")
            : tr("Show the %1's Failure")
                  .arg(qstr(capitalised(std::string(
                      m_session.verdict().parts[static_cast<std::size_t>(other)].name)))));
}

void VerdictPanel::paintEvent(QPaintEvent* /*event*/)
{
    if (!m_session.isOpen()) {
        return;
    }
    const Result result = m_session.failure() != nullptr ? Result::Failed
                          : m_session.run() != nullptr   ? m_session.part().result
                                                         : Result::NotAttempted;
    QPainter painter(this);
    painter.fillRect(rect(), palette().color(QPalette::Base));
    painter.fillRect(0, 0, 4, height(), QColor(colourOfResult(result)));
}

} // namespace clew::ui
