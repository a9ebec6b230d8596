#include "ui/Docks.h"

#include "ui/lab/CodePanel.h"
#include "ui/panels/CellPanel.h"
#include "ui/panels/CountsPanel.h"
#include "ui/panels/OutputPanel.h"
#include "ui/panels/PseudocodePanel.h"
#include "ui/panels/StructurePanel.h"
#include "ui/panels/TablePanels.h"
#include "ui/theme/Icons.h"
#include "ui/theme/Labels.h"

#include <QAction>
#include <QDockWidget>
#include <QHBoxLayout>
#include <QMainWindow>
#include <QToolButton>

namespace clew::ui {
namespace {

constexpr int narrowestCode = 200;

/// Shows the panel's title, which may include a count. The dock's own title is for menus and tabs.
QWidget* titleBar(QDockWidget& dock, const QWidget& panel)
{
    QLabel* title = headingLabel(panel.windowTitle());
    QObject::connect(&panel, &QWidget::windowTitleChanged, title, &QLabel::setText);
    auto* close = new QToolButton;
    close->setIcon(icon("close"));
    close->setIconSize({12, 12});
    close->setAutoRaise(true);
    close->setFocusPolicy(Qt::NoFocus);
    close->setToolTip(Docks::tr("Close. The View menu brings it back."));
    close->setAccessibleName(Docks::tr("Close %1").arg(dock.windowTitle()));
    QObject::connect(close, &QToolButton::clicked, &dock, &QWidget::close);
    QObject::connect(&dock, &QDockWidget::featuresChanged, close, [close](auto features) {
        close->setVisible(features.testFlag(QDockWidget::DockWidgetClosable));
    });

    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(12, 6, 6, 4);
    row->addWidget(title, 1);
    row->addWidget(close);
    return bar;
}

} // namespace

Docks::Docks(QMainWindow& window, LineDebugger& debugger, QWidget* controls, QWidget* lab)
    : QObject(&window), m_window(window), m_inspection(debugger.inspection()),
      m_playback(m_inspection.playback()), m_controls(new QDockWidget(&window)),
      m_pseudocode(add(new CodePanel(debugger), "pseudocodeDock", tr("&Pseudocode"))),
      m_structure(add(new StructurePanel(m_inspection), "structureDock", tr("Stack or &Queue"))),
      m_counts(add(new CountsPanel(m_inspection), "countsDock", tr("&Counts"))),
      m_cell(add(new CellPanel(m_inspection), "cellDock", tr("Ce&ll"))),
      m_facts(add(new FactsPanel(m_inspection.bench()), "factsDock", tr("&Statistics"))),
      m_compare(add(new ComparePanel(m_inspection.bench()), "compareDock", tr("Co&mpare Solvers"))),
      m_output(add(new OutputPanel(m_inspection.bench()), "outputDock", tr("M&y Solver's Output"))),
      m_racers{add(new StructurePanel(m_inspection, 0), "solverStructureDock", {}),
               add(new StructurePanel(m_inspection, 1), "rivalStructureDock", {})},
      m_labDock(new QDockWidget(&window))
{
    Inspection& inspection = m_inspection;
    for (const auto& [dock, name, panel] :
         {std::tuple(m_controls, "controlsDock", controls), {m_labDock, "labDock", lab}}) {
        dock->setObjectName(name);
        dock->setWidget(panel);
        dock->setTitleBarWidget(new QWidget);
        dock->setFeatures(QDockWidget::NoDockWidgetFeatures);
    }
    m_compare->toggleViewAction()->setShortcut(Qt::CTRL | Qt::Key_T);
    m_facts->toggleViewAction()->setShortcut(Qt::CTRL | Qt::Key_I);
    window.setDockOptions(QMainWindow::AllowTabbedDocks);
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);

    connect(&inspection, &Inspection::selectionChanged, this, [this, &inspection] {
        if (!inspection.selected()) {
            withdraw(m_cell);
        } else if (!inspection.bench().editor().isOn()) {
            offerCellPanel();
        }
    });
    connect(qobject_cast<CodePanel*>(m_pseudocode->widget()), &CodePanel::currentChanged, this,
            &Docks::fitCode, Qt::QueuedConnection);
    connect(m_pseudocode->widget(), &QWidget::windowTitleChanged, this, &Docks::showEveryLine,
            Qt::QueuedConnection);
    connect(qobject_cast<OutputPanel*>(m_output->widget()), &OutputPanel::runArrived, this,
            [this] { offer(m_output); });
    connect(&inspection.bench(), &Workbench::choicesChanged, this, [this, &inspection] {
        if (!inspection.bench().choices().search.needsMySolver()) {
            withdraw(m_output);
        }
    });
    for (QDockWidget* dock : {m_compare, m_facts, m_output}) {
        connect(dock->toggleViewAction(), &QAction::toggled, this, [this, dock](bool shown) {
            if (shown) {
                takeBottom(dock);
            }
        });
    }
    const auto reveal = [this] {
        if (!std::exchange(m_hasRun, true)) {
            setAwaitingRun(false);
        }
    };
    connect(&inspection.bench(), &Workbench::showingChanged, this, [this, reveal, &inspection] {
        if (!m_lab && inspection.bench().showing() != Workbench::Showing::Maze) {
            reveal();
        }
    });
    // A blank panel also appears when the user asks for it or moves it.
    connect(&window, &QMainWindow::tabifiedDockWidgetActivated, this, [this, reveal] {
        if (!m_lab) {
            reveal();
        }
    });
    for (QDockWidget* dock : {m_structure, m_counts}) {
        connect(dock->toggleViewAction(), &QAction::triggered, this, reveal);
        connect(dock, &QDockWidget::topLevelChanged, this, reveal);
    }
    connect(&m_playback, &Playback::runChanged, this, [this] {
        if (m_presenting && !m_lab && m_racers[0]->isHidden() == (m_playback.trackCount() > 1)) {
            arrangePresentation();
        }
    });
    arrange();
    setAwaitingRun(true);
}

void Docks::setAwaitingRun(bool awaiting)
{
    for (const QDockWidget* dock : {m_structure, m_counts}) {
        for (QWidget* part : {dock->titleBarWidget(), dock->widget()}) {
            QSizePolicy policy = part->sizePolicy();
            policy.setRetainSizeWhenHidden(true);
            part->setSizePolicy(policy);
            part->setVisible(!awaiting);
        }
    }
}

void Docks::offer(QDockWidget* dock)
{
    if (!m_presenting && (!m_lab || dock == m_cell)) {
        if (dock->isHidden()) {
            m_offered.insert(dock);
        }
        dock->show();
        dock->raise();
    }
}

void Docks::withdraw(QDockWidget* dock)
{
    if ((m_lab && dock != m_cell) || !m_offered.remove(dock)) {
        return;
    }
    const int codeHeight = m_pseudocode->height();
    const int stackHeight = m_structure->height() + dock->height();
    const bool givesRoom = dock == m_cell && dock->isVisible() && m_structure->isVisible() &&
                           m_pseudocode->isVisible();
    dock->hide();
    if (givesRoom) {
        m_window.resizeDocks({m_pseudocode, m_structure}, {codeHeight, stackHeight}, Qt::Vertical);
    }
}

/// The space is taken from the stack, which scrolls, and not from the pseudocode. It is never taken
/// from the maze, which the user has just clicked.
void Docks::offerCellPanel()
{
    const auto isNeighbour = [this](QDockWidget* dock) {
        return dock->isVisible() && !dock->isFloating() &&
               m_window.dockWidgetArea(dock) == m_window.dockWidgetArea(m_cell);
    };
    if (!m_cell->isFloating() && std::ranges::none_of(panels(), isNeighbour)) {
        return;
    }
    const int codeHeight = m_pseudocode->height();
    const int stackHeight = m_structure->height();
    const bool opens = m_cell->isHidden();
    offer(m_cell);
    if (opens && m_cell->isVisible() && m_structure->isVisible() && m_pseudocode->isVisible()) {
        const int cellHeight = m_cell->minimumSizeHint().height();
        const int rest =
            std::max(m_structure->minimumSizeHint().height(), stackHeight - cellHeight);
        m_window.resizeDocks({m_pseudocode, m_structure, m_cell}, {codeHeight, rest, cellHeight},
                             Qt::Vertical);
    }
}

/// Each bottom panel needs the whole width, so only one is shown at a time.
void Docks::takeBottom(QDockWidget* dock)
{
    const auto isAtBottom = [this](QDockWidget* panel) {
        return !panel->isFloating() && m_window.dockWidgetArea(panel) == Qt::BottomDockWidgetArea;
    };
    if (!isAtBottom(dock) || !m_window.tabifiedDockWidgets(dock).isEmpty()) {
        return;
    }
    for (QDockWidget* other : {m_compare, m_facts, m_output}) {
        if (other != dock && isAtBottom(other)) {
            other->hide();
        }
    }
    m_window.resizeDocks({dock}, {dock->sizeHint().height()}, Qt::Vertical);
}

QDockWidget* Docks::add(QWidget* panel, const char* name, const QString& menuText)
{
    auto* dock = new QDockWidget(QString(menuText).remove('&'), &m_window);
    dock->setObjectName(name);
    dock->setWidget(panel);
    dock->setTitleBarWidget(titleBar(*dock, *panel));
    dock->toggleViewAction()->setText(menuText);
    connect(dock->toggleViewAction(), &QAction::triggered, this, [this, dock] {
        m_offered.remove(dock);
        dock->raise();
    });
    return dock;
}

QList<QDockWidget*> Docks::panels() const
{
    return {m_pseudocode, m_structure, m_counts, m_cell, m_facts, m_compare, m_output};
}

QList<QWidget*> Docks::presented() const
{
    return {m_pseudocode, m_structure, m_racers[0], m_racers[1], m_labDock};
}

void Docks::arrange()
{
    const QList<QDockWidget*> shown = {m_controls, m_pseudocode, m_structure, m_counts};
    const auto place = [&](Qt::DockWidgetArea area, const QList<QDockWidget*>& docks) {
        for (QDockWidget* dock : docks) {
            dock->setFloating(false);
            m_window.addDockWidget(area, dock);
            dock->setVisible(shown.contains(dock));
        }
    };
    // No other panel goes on the left, where it could push Solve out of sight.
    place(Qt::LeftDockWidgetArea, {m_controls});
    place(Qt::RightDockWidgetArea,
          {m_labDock, m_pseudocode, m_structure, m_cell, m_counts, m_racers[0], m_racers[1]});
    place(Qt::BottomDockWidgetArea, {m_compare, m_facts, m_output});
    if (m_lab) {
        arrangeLab();
    }
}

void Docks::arrangeLab()
{
    for (QDockWidget* dock : {m_pseudocode, m_structure, m_counts}) {
        dock->hide();
    }
    m_labDock->show();
    m_window.tabifyDockWidget(m_output, m_cell);
    m_controls->setVisible(m_lab->hasControls && !m_presenting);
    m_output->setVisible(m_lab->hasOutput && !m_presenting);
    fitLab();
}

void Docks::fitLab()
{
    const int room =
        m_window.width() - (m_controls->isHidden() ? 0 : m_controls->sizeHint().width());
    m_window.resizeDocks({m_labDock}, {room * 2 / 3}, Qt::Horizontal);
    m_window.layout()->activate();
    m_window.resizeDocks({m_output}, {m_labDock->height() * (m_lab->isPrintout ? 42 : 25) / 100},
                         Qt::Vertical);
}

bool Docks::showsSource() const
{
    return qobject_cast<CodePanel*>(m_pseudocode->widget())->currentIndex() > 0;
}

int Docks::codeShare() const
{
    return showsSource() ? m_window.width() * 3 / 8 : m_window.width() / 4;
}

/// Resizes the code panel, because a student's source needs more space than pseudocode does.
void Docks::fitCode()
{
    if (m_presenting || m_lab) {
        return;
    }
    const QSize wanted = m_pseudocode->widget()->sizeHint();
    if (showsSource()) {
        offer(m_pseudocode);
    }
    m_window.resizeDocks({m_pseudocode},
                         {std::min(wanted.width(), std::max(narrowestCode, codeShare()))},
                         Qt::Horizontal);
    const int room = m_pseudocode->height() + m_structure->height();
    const int code = std::min(m_pseudocode->sizeHint().height(), room * 3 / 4);
    m_window.resizeDocks({m_pseudocode, m_structure}, {code, room - code}, Qt::Vertical);
}

bool Docks::isWindowShort() const
{
    constexpr int linesForAllPanels = 40;
    return m_window.height() < linesForAllPanels * m_window.fontMetrics().height();
}

/// Longer pseudocode takes the space that it needs from the stack, which scrolls anyway. In a short
/// window, shorter pseudocode gives the space back.
void Docks::showEveryLine()
{
    auto* code = m_pseudocode->findChild<PseudocodePanel*>();
    if (!code->isVisible() || !m_structure->isVisible()) {
        return;
    }
    m_window.layout()->activate();
    code->layOutAgain();
    const int room = m_pseudocode->height() + m_structure->height();
    const int height = std::min(m_pseudocode->height() + code->missingHeight(), room * 2 / 3);
    if (height > m_pseudocode->height() || m_presenting || isWindowShort()) {
        m_window.resizeDocks({m_pseudocode, m_structure}, {height, room - height}, Qt::Vertical);
        m_window.layout()->activate();
        code->layOutAgain();
    }
}

void Docks::followWindowHeight()
{
    if (m_lab) {
        fitLab();
        return;
    }
    const bool isShort = isWindowShort();
    if (m_presenting) {
        arrangePresentation();
    } else if (isShort ? !m_counts->isHidden() && !m_countsHiddenToFit : m_countsHiddenToFit) {
        m_countsHiddenToFit = isShort;
        m_counts->setVisible(!isShort);
    }
    showEveryLine();
}

void Docks::followWindowSize()
{
    // Queued, because Qt cannot hide a panel while showing one is resizing the window.
    QMetaObject::invokeMethod(this, &Docks::followWindowHeight, Qt::QueuedConnection);
    const int besideASquareMaze =
        m_window.width() - m_controls->sizeHint().width() - m_window.height() * 3 / 4;
    const int wanted = std::min(m_pseudocode->sizeHint().width(),
                                std::max({narrowestCode, codeShare(), besideASquareMaze}));
    const bool untouched =
        m_pseudocode->width() == m_chosenWidth.value_or(m_pseudocode->sizeHint().width());
    if (untouched && !m_lab && m_controls->isVisible() &&
        m_window.dockWidgetArea(m_pseudocode) == Qt::RightDockWidgetArea) {
        m_window.resizeDocks({m_pseudocode}, {wanted}, Qt::Horizontal);
        m_chosenWidth = wanted;
    }
}

void Docks::setPresenting(bool presenting)
{
    switchLayout(presenting, m_lab);
}

void Docks::setLab(std::optional<LabLayout> lab)
{
    if (lab != m_lab) {
        switchLayout(m_presenting, lab);
    }
}

QByteArray Docks::ownLayout() const
{
    return m_ownLayout.value_or(m_window.saveState());
}

void Docks::restore(const QByteArray& layout)
{
    m_window.restoreState(layout);
    m_controls->show(); // Always shown: the window cannot be used without the controls.
    m_labDock->hide();
    if (!m_playback.authoredTrack().plan().authored) { // It would be empty.
        m_output->hide();
    }
}

void Docks::switchLayout(bool presenting, std::optional<LabLayout> lab)
{
    m_ownLayout = ownLayout();
    m_presenting = presenting;
    m_lab = lab;
    for (QDockWidget* dock : {m_pseudocode, m_structure, m_racers[0], m_racers[1]}) {
        dock->setFeatures(presenting ? QDockWidget::NoDockWidgetFeatures : m_counts->features());
    }
    setAwaitingRun(!presenting && !m_hasRun);
    qobject_cast<OutputPanel*>(m_output->widget())->setShowsVerdict(!lab);
    m_window.centralWidget()->setVisible(!lab || lab->hasMaze);
    if (!presenting && !lab) {
        restore(*std::exchange(m_ownLayout, std::nullopt));
        return;
    }
    arrange();
    if (!lab) {
        m_controls->hide();
        m_counts->hide();
        arrangePresentation();
    }
}

void Docks::arrangePresentation()
{
    const bool race = m_playback.trackCount() > 1;
    for (QDockWidget* dock : {m_pseudocode, m_structure}) {
        dock->setVisible(!race);
    }
    for (QDockWidget* dock : m_racers) {
        dock->setVisible(race);
    }
    m_window.layout()->activate();
    QDockWidget* upper = race ? m_racers[0] : m_pseudocode;
    QDockWidget* lower = race ? m_racers[1] : m_structure;
    const int height = m_window.centralWidget()->height();
    const int upperHeight = race ? height / 2 : height * 2 / 3; // showEveryLine() may reduce it.
    const int width = upper->fontMetrics().horizontalAdvance('0') * (race ? 24 : 34);
    m_window.resizeDocks({upper}, {width}, Qt::Horizontal);
    m_window.resizeDocks({upper, lower}, {upperHeight, height - upperHeight}, Qt::Vertical);
    showEveryLine();
}

} // namespace clew::ui
