#include "ui/Docks.h"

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

/// The dock's own title names it in menus and tabs. This one is its panel's, which may count.
QWidget* titleBar(QDockWidget& dock, const QWidget& panel)
{
    auto* title = new LineLabel(Qt::AlignLeft | Qt::AlignVCenter);
    title->setText(panel.windowTitle());
    QFont bold;
    bold.setBold(true);
    title->setFont(bold);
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

Docks::Docks(QMainWindow& window, Inspection& inspection, QWidget* controls)
    : QObject(&window), m_window(window), m_controls(new QDockWidget(&window)),
      m_pseudocode(add(new PseudocodePanel(inspection), "pseudocodeDock", tr("&Pseudocode"))),
      m_structure(add(new StructurePanel(inspection), "structureDock", tr("Stack or &Queue"))),
      m_counts(add(new CountsPanel(inspection), "countsDock", tr("&Counts"))),
      m_cell(add(new CellPanel(inspection), "cellDock", tr("Ce&ll"))),
      m_facts(add(new FactsPanel(inspection.bench()), "factsDock", tr("&Statistics"))),
      m_compare(add(new ComparePanel(inspection.bench()), "compareDock", tr("Co&mpare Solvers"))),
      m_output(add(new OutputPanel(inspection.playback()), "outputDock", tr("M&y Solver's Output")))
{
    m_controls->setObjectName("controlsDock");
    m_controls->setWidget(controls);
    m_controls->setTitleBarWidget(new QWidget);
    m_controls->setFeatures(QDockWidget::NoDockWidgetFeatures);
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
    arrange();
}

void Docks::offer(QDockWidget* dock)
{
    if (m_controls->isVisibleTo(&m_window)) {
        if (dock->isHidden()) {
            m_offered.insert(dock);
        }
        dock->show();
        dock->raise();
    }
}

void Docks::withdraw(QDockWidget* dock)
{
    if (!m_offered.remove(dock)) {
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

/// The room comes from the stack, which scrolls, and not from the pseudocode.
void Docks::offerCellPanel()
{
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

/// Each of these needs the whole width, so at the bottom they take turns.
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

QWidget* Docks::pseudocode() const
{
    return m_pseudocode;
}

void Docks::arrange()
{
    const auto place = [this](Qt::DockWidgetArea area, const QList<QDockWidget*>& docks) {
        for (QDockWidget* dock : docks) {
            dock->setFloating(false);
            m_window.addDockWidget(area, dock);
            dock->show();
        }
    };
    // Nothing shares the left side, where it could push Solve out of sight.
    place(Qt::LeftDockWidgetArea, {m_controls});
    place(Qt::RightDockWidgetArea, {m_pseudocode, m_structure, m_cell, m_counts});
    place(Qt::BottomDockWidgetArea, {m_compare, m_facts, m_output});
    for (QDockWidget* dock : {m_cell, m_facts, m_compare, m_output}) {
        dock->hide();
    }
}

void Docks::followWindowWidth()
{
    constexpr int narrowest = 200;
    const int wanted =
        std::min(m_pseudocode->sizeHint().width(), std::max(narrowest, m_window.width() / 4));
    const bool untouched =
        m_pseudocode->width() == m_chosenWidth.value_or(m_pseudocode->sizeHint().width());
    if (untouched && m_controls->isVisible() &&
        m_window.dockWidgetArea(m_pseudocode) == Qt::RightDockWidgetArea) {
        m_window.resizeDocks({m_pseudocode}, {wanted}, Qt::Horizontal);
        m_chosenWidth = wanted;
    }
}

void Docks::setPresenting(bool presenting)
{
    m_pseudocode->setFeatures(presenting ? QDockWidget::NoDockWidgetFeatures
                                         : m_structure->features());
    if (!presenting) {
        return;
    }
    m_controls->hide();
    for (QDockWidget* dock : panels()) {
        dock->setVisible(dock == m_pseudocode);
    }
    m_pseudocode->setFloating(false);
    m_window.addDockWidget(Qt::RightDockWidgetArea, m_pseudocode);
    m_window.resizeDocks({m_pseudocode}, {m_pseudocode->widget()->sizeHint().width()},
                         Qt::Horizontal);
}

} // namespace clew::ui
