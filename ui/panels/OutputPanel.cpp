#include "ui/panels/OutputPanel.h"

#include "ui/Strings.h"

#include <QAbstractTableModel>
#include <QFontDatabase>
#include <QHeaderView>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QTableView>
#include <QVBoxLayout>

namespace clew::ui {
namespace {

/// The limit for one step. It is enough for the terminal lab's two drawings.
constexpr std::size_t mostPrintedLines = 120;

QFont printFont()
{
    return QFontDatabase::systemFont(QFontDatabase::FixedFont);
}

QString reportOf(const Authored& run)
{
    QString text = unbroken(qstr(run.verdict));
    if (!run.evidence->errors.empty()) {
        text += "\n\n" + OutputPanel::tr("Errors:") + '\n' + qstr(run.evidence->errors);
    }
    return text;
}

} // namespace

QString unbroken(QString text)
{
    return text.replace(QRegularExpression(R"((\(-?\d+,) )"),
                        QStringLiteral("\\1") + QChar(QChar::Nbsp));
}

/// Row n is step n. Row 0 holds what was printed before the first.
class OutputPanel::StepsModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void show(std::optional<Authored> run)
    {
        beginResetModel();
        m_run = std::move(run);
        endResetModel();
    }

    int rowCount(const QModelIndex& parent = {}) const override
    {
        return m_run && !parent.isValid() ? static_cast<int>(m_run->steps) + 1 : 0;
    }

    int columnCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : 3;
    }

    QVariant headerData(int section, Qt::Orientation /*orientation*/, int role) const override
    {
        const QStringList titles = {OutputPanel::tr("Step"), OutputPanel::tr("Move"),
                                    OutputPanel::tr("Your prints")};
        return role == Qt::DisplayRole ? titles.value(section) : QVariant();
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        const int step = index.row();
        if (role == Qt::FontRole && index.column() == 2) {
            return printFont();
        }
        if (role == Qt::TextAlignmentRole) {
            return Qt::Alignment(Qt::AlignLeft | Qt::AlignTop).toInt();
        }
        if (role != Qt::DisplayRole) {
            return {};
        }
        if (index.column() == 2) {
            return logAfter(step).join('\n');
        }
        if (index.column() == 0 || step == 0) {
            return index.column() == 0 ? numberText(step) : QString();
        }
        return qstr(m_run->moveAt(step));
    }

private:
    QStringList logAfter(int step) const
    {
        const auto log = m_run->evidence->logAfter(step);
        QStringList lines;
        for (const LogLine& line : log.first(std::min(log.size(), mostPrintedLines))) {
            lines << qstr(line.text);
        }
        return log.size() > mostPrintedLines ? lines << QStringLiteral("…") : lines;
    }

    std::optional<Authored> m_run;
};

OutputPanel::OutputPanel(Workbench& bench)
    : m_playback(bench.playback()), m_model(new StepsModel(this)), m_steps(new QTableView),
      m_report(new QPlainTextEdit), m_offer(new QPushButton(tr("Show the Maze That Fails")))
{
    setWindowTitle(tr("My program's output"));
    m_steps->setObjectName("studentSteps");
    m_steps->setAccessibleName(tr("Your solver's steps"));
    m_steps->setModel(m_model);
    m_steps->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_steps->setSelectionMode(QAbstractItemView::SingleSelection);
    m_steps->setFocusPolicy(Qt::TabFocus);
    m_steps->setTabKeyNavigation(false);
    m_steps->setShowGrid(false);
    m_steps->setWordWrap(false);
    m_steps->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_steps->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_steps->setTextElideMode(Qt::ElideNone);
    m_steps->verticalHeader()->hide();
    m_steps->verticalHeader()->setMinimumSectionSize(1);
    m_steps->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 2);
    m_steps->horizontalHeader()->setStretchLastSection(true);
    m_steps->horizontalHeader()->setHighlightSections(false);
    m_steps->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_steps->setColumnWidth(0, fontMetrics().horizontalAdvance("00,000") + 8);
    m_steps->setColumnWidth(1, fontMetrics().horizontalAdvance("enqueue (00, 00)") + 8);
    m_report->setObjectName("studentReport");
    m_report->setAccessibleName(tr("The verdict, and your solver's errors"));
    m_report->setReadOnly(true);
    m_report->setPlaceholderText(tr("Choose Run > My Solver to check your own program."));
    addWidget(m_steps);
    m_offer->setObjectName("showFailingMaze");
    m_offer->hide();
    auto* verdict = new QWidget;
    auto* column = new QVBoxLayout(verdict);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(m_report);
    column->addWidget(m_offer);
    addWidget(verdict);
    setSizes({2500, 2500});

    connect(m_offer, &QPushButton::clicked, this,
            [this, &bench] { bench.showMine(*authored()->counterexample); });
    Playback& playback = m_playback;
    const auto jump = [&playback](const QModelIndex& index) { playback.seek(index.row()); };
    connect(m_steps, &QTableView::clicked, this, jump);
    connect(m_steps, &QTableView::activated, this, jump);
    connect(&playback, &Playback::runChanged, this, &OutputPanel::showRun);
    connect(&playback, &Playback::moved, this, &OutputPanel::showStep);
}

const std::optional<Authored>& OutputPanel::authored() const
{
    return m_playback.authoredTrack().plan().authored;
}

void OutputPanel::showRun()
{
    const auto& run = authored();
    m_offer->setVisible(run && run->counterexample);
    m_model->show(run);
    m_steps->setRowHidden(0, run && run->evidence->logAfter(0).empty());
    m_steps->setVisible(!run || widget(1)->isHidden() || run->steps > 0 ||
                        !run->evidence->log.empty());
    // Errors need a fixed-width font. Sentences read better in the usual font.
    m_report->setFont(run && !run->evidence->errors.empty() ? printFont() : font());
    m_report->setPlainText(run ? reportOf(*run) : QString());
    if (run) {
        fitPrints(*run);
        emit runArrived();
    }
}

/// Sizes the rows and columns to fit the printed text, which may be a drawing.
void OutputPanel::fitPrints(const Authored& run)
{
    constexpr int mostTallRows = 5000;
    const QFontMetrics metrics(printFont());
    const auto& log = run.evidence->log;
    std::size_t longest = 0;
    int tallRows = 0;
    for (std::size_t place = 0; place < log.size();) {
        const auto lines = run.evidence->logAfter(log[place].afterStep);
        if (lines.size() > 1 && tallRows++ < mostTallRows) {
            const auto shown = static_cast<int>(std::min(lines.size(), mostPrintedLines + 1));
            m_steps->setRowHeight(static_cast<int>(lines.front().afterStep),
                                  shown * metrics.height() + 4);
        }
        for (const LogLine& line : lines) {
            longest = std::max(longest, line.text.size());
        }
        place += std::max<std::size_t>(lines.size(), 1);
    }
    for (const int column : {0, 1}) {
        m_steps->setColumnHidden(column, run.steps == 0);
    }
    // The last column stretches, but to no less than the width that it was last given.
    m_steps->horizontalHeader()->setStretchLastSection(false);
    m_steps->setColumnWidth(2, metrics.horizontalAdvance(QString(static_cast<int>(longest), '0')) +
                                   12);
    m_steps->horizontalHeader()->setStretchLastSection(true);
}

void OutputPanel::resizeEvent(QResizeEvent* event)
{
    QSplitter::resizeEvent(event);
    m_steps->scrollTo(m_steps->currentIndex());
}

void OutputPanel::showStep()
{
    if (m_model->rowCount() > 1) {
        const auto row =
            static_cast<int>(std::min<Step>(m_playback.step(), m_model->rowCount() - 1));
        m_steps->setCurrentIndex(m_model->index(row, 0));
        m_steps->scrollTo(m_steps->currentIndex());
    }
}

} // namespace clew::ui
