#include "ui/panels/TablePanels.h"

#include "algorithms/Compare.h"
#include "formats/Facts.h"
#include "ui/Strings.h"
#include "ui/theme/Theme.h"

#include <QHeaderView>
#include <QPainter>

namespace clew::ui {

MazeTable::MazeTable(Workbench& bench, const char* name, const QString& title) : m_bench(bench)
{
    setObjectName(name);
    setWindowTitle(title);
    setAccessibleName(title);
    setRootIsDecorated(false);
    setAlternatingRowColors(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::TabFocus);
    connect(&bench.document(), &Document::edited, this, &MazeTable::recompute);
    connect(&bench.document(), &Document::replaced, this, &MazeTable::recompute);
    connect(&m_job, &JobSlot::changed, viewport(), qOverload<>(&QWidget::update));
    connect(&m_job, &JobSlot::failed, this,
            [this](const QString& message) { m_problem = message; });
}

void MazeTable::recompute()
{
    m_job.cancel();
    m_problem.clear();
    clear();
    if (!isVisible()) {
        return;
    }
    m_job.start({}, work(), [this](const Rows& rows) {
        for (const QStringList& row : rows) {
            auto* item = new QTreeWidgetItem(this, row);
            for (int column = 0; column < row.size(); ++column) {
                item->setData(column, Qt::TextAlignmentRole,
                              headerItem()->data(column, Qt::TextAlignmentRole));
            }
        }
    });
}

void MazeTable::showEvent(QShowEvent* event)
{
    QTreeWidget::showEvent(event);
    recompute();
}

void MazeTable::hideEvent(QHideEvent* event)
{
    QTreeWidget::hideEvent(event);
    m_job.cancel();
}

void MazeTable::paintEvent(QPaintEvent* event)
{
    QTreeWidget::paintEvent(event);
    if (topLevelItemCount() == 0) {
        QPainter painter(viewport());
        painter.setPen(quietColour(palette()));
        painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         isBusy() ? tr("Working… %1%").arg(qRound(100 * m_job.share()))
                                  : m_problem);
    }
}

ComparePanel::ComparePanel(Workbench& bench) : MazeTable(bench, "compare", tr("Compare solvers"))
{
    for (int column = 0; column < std::ssize(comparisonHeadings); ++column) {
        headerItem()->setText(column, qstr(comparisonHeadings[column]));
        headerItem()->setData(
            column, Qt::TextAlignmentRole,
            static_cast<int>((column == 0 ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter));
    }
    header()->setSectionResizeMode(QHeaderView::Stretch);
    header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    setToolTip(tr("Double-click a solver to watch it"));
    connect(this, &QTreeWidget::activated, this, [&bench](const QModelIndex& index) {
        SearchChoice search = bench.choices().search;
        search.solver = solvers()[index.row()];
        bench.chooseSearch(search);
        bench.solve();
    });
    connect(&bench, &Workbench::choicesChanged, this, [this, &bench] {
        if (const Order order = bench.choices().search.order;
            std::exchange(m_order, order) != order) {
            recompute();
        }
    });
}

QSize ComparePanel::sizeHint() const
{
    return {500, static_cast<int>(solvers().size() + 1) * (fontMetrics().height() + 1) + 12};
}

MazeTable::Work ComparePanel::work() const
{
    return [maze = bench().document().maze(), order = m_order](const Progress& progress) {
        Rows rows;
        for (const ComparedSolver& compared : compareSolvers(*maze, order, progress)) {
            QStringList& row = rows.emplace_back();
            for (const std::string& text : comparisonRow(compared)) {
                row << qstr(text);
            }
            row[0] = qstr(compared.solver->narration.title);
        }
        return rows;
    };
}

FactsPanel::FactsPanel(Workbench& bench) : MazeTable(bench, "facts", tr("Statistics"))
{
    setColumnCount(2);
    setHeaderHidden(true);
    setSelectionMode(QAbstractItemView::NoSelection);
    setColumnWidth(0, fontMetrics().horizontalAdvance('0') * 16);
}

MazeTable::Work FactsPanel::work() const
{
    const Document& document = bench().document();
    auto origin = factsOf(document.file(), EndpointDetail::PlaceOnly);
    return [maze = document.maze(), origin = std::move(origin)](const Progress& progress) {
        Rows rows;
        for (const auto& facts : {origin, factsOf(statisticsOf(*maze, progress))}) {
            for (const auto& [name, value] : facts) {
                rows.push_back({qstr(name), qstr(value)});
            }
        }
        return rows;
    };
}

} // namespace clew::ui
