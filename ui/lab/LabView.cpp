#include "ui/lab/LabView.h"

#include "ui/Actions.h"
#include "ui/assignment/AnswerPanel.h"
#include "ui/lab/LabSession.h"
#include "ui/lab/SourcePanel.h"
#include "ui/lab/VariablesPanel.h"
#include "ui/lab/VerdictPanel.h"
#include "ui/panels/StructurePanel.h"
#include "ui/theme/Labels.h"

#include <QAction>
#include <QBoxLayout>
#include <QSplitter>
#include <QToolButton>

namespace clew::ui {
namespace {

/// A panel under its own title, which may have buttons beside it.
QWidget* underTitle(QWidget* panel, const QList<QAction*>& actions = {})
{
    QLabel* title = headingLabel(panel->windowTitle());
    title->setMinimumHeight(title->fontMetrics().height() + 12);
    QObject::connect(panel, &QWidget::windowTitleChanged, title, &QLabel::setText);
    auto* row = new QHBoxLayout;
    row->setContentsMargins(6, 0, 0, 0);
    row->addWidget(title, 1);
    for (QAction* action : actions) {
        auto* button = new QToolButton;
        button->setObjectName(action->objectName() + "Button");
        button->setDefaultAction(action);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setAutoRaise(true);
        button->setAutoRepeat(true);
        button->setFocusPolicy(Qt::NoFocus);
        QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setVisible);
        row->addWidget(button);
        button->setVisible(action->isEnabled());
    }
    auto* box = new QWidget;
    auto* column = new QVBoxLayout(box);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addLayout(row);
    column->addWidget(panel, 1);
    panel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    return box;
}

} // namespace

LabView::LabView(LabSession& session, LineDebugger& debugger, const Actions& actions)
{
    auto* verdict = new VerdictPanel(session, debugger);
    auto* source = new SourcePanel(debugger);
    source->setObjectName("labSource");
    auto* condition = new ConditionPanel(debugger);
    QWidget* code = underTitle(source, {actions.lineBack, actions.lineForward});
    code->layout()->addWidget(condition);

    auto* structure = new StructurePanel(debugger.inspection());
    structure->setObjectName("labStructure");
    QWidget* variables = underTitle(new VariablesPanel(debugger));
    QWidget* calls = underTitle(new CallsPanel(debugger));
    QWidget* waiting = underTitle(structure);
    auto* side = new QSplitter(Qt::Vertical);
    for (QWidget* panel : {variables, calls, waiting}) {
        side->addWidget(panel);
    }
    side->setSizes({4200, 2000, 3800}); // Proportions, not pixels.
    auto* columns = new QSplitter;
    columns->addWidget(code);
    columns->addWidget(side);
    columns->setSizes({7500, 2500});
    columns->setCollapsible(0, false);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 8, 8, 4);
    column->setSpacing(4);
    column->addWidget(verdict);
    column->addWidget(new AnswerPanel(session), 1);
    column->addWidget(columns, 3);

    connect(verdict, &VerdictPanel::lineWanted, source, &SourcePanel::centre);
    const auto arrange = [=, this, &session, &debugger] {
        const StudentRun* run = session.run();
        const bool hasSteps = run == nullptr || !run->steps.empty();
        // The space is kept while the lines are being recorded, so that the layout does not jump.
        const bool hasLines = debugger.lines() != nullptr || session.isRecording();
        // With little height, as under a class's table, other panels make room for the code.
        constexpr int linesForAllPanels = 28;
        const bool hasRoom = height() >= linesForAllPanels * fontMetrics().height();
        const bool isAsked = debugger.isOnLine() || !debugger.answer().isEmpty();
        verdict->setMostHeight(height() / (hasRoom ? 3 : 5));
        variables->setVisible(hasLines);
        calls->setVisible(hasLines && (hasRoom || isAsked));
        condition->setVisible(hasLines && (hasRoom || isAsked));
        waiting->setVisible(hasSteps && (hasRoom || calls->isHidden()));
        side->setVisible(hasLines || hasSteps);
    };
    connect(&session, &LabSession::changed, this, arrange, Qt::QueuedConnection);
    connect(&debugger, &LineDebugger::moved, this, arrange, Qt::QueuedConnection);
    connect(this, &LabView::resized, this, arrange, Qt::QueuedConnection);
}

} // namespace clew::ui
