#include "ui/lab/ClassTable.h"

#include "check/class/Csv.h"
#include "check/class/Grade.h"
#include "formats/write/Output.h"
#include "render/Colours.h"
#include "ui/Strings.h"
#include "ui/saving/SaveDialog.h"
#include "ui/theme/Labels.h"
#include "ui/theme/Theme.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QProgressBar>
#include <QPushButton>
#include <QTreeWidget>

#include <mutex>

namespace clew::ui {
namespace {

enum ClassColumn { StudentColumn, PointsColumn, LineColumn, MessageColumn };

} // namespace

/// Sorts by the roster's order and by points as numbers.
class ClassRow : public QTreeWidgetItem {
public:
    explicit ClassRow(std::size_t rosterPlace) : place(rosterPlace) {}

    bool operator<(const QTreeWidgetItem& other) const override
    {
        const auto& row = static_cast<const ClassRow&>(other);
        switch (treeWidget()->sortColumn()) {
        case StudentColumn:
            return place < row.place;
        case PointsColumn:
            return points < row.points;
        default:
            return QTreeWidgetItem::operator<(other);
        }
    }

    std::size_t place;
    double points = -1;
};

/// Rows on their way from the thread that marks.
struct ClassTable::Inbox {
    std::mutex mutex;
    std::vector<std::pair<std::size_t, Grade>> rows;
};

ClassTable::ClassTable(const QString& name, Roster roster, QWidget* parent)
    : QWidget(parent, Qt::Window), m_roster(std::make_shared<const Roster>(std::move(roster))),
      m_inbox(std::make_shared<Inbox>()), m_table(new QTreeWidget), m_status(plainLabel()),
      m_progress(new QProgressBar), m_save(new QPushButton(tr("&Save the Marks…")))
{
    setObjectName("class");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("%1 – Clew").arg(name));
    const int letter = fontMetrics().horizontalAdvance('0');
    resize(letter * 118, fontMetrics().height() * 30);
    m_table->setObjectName("students");
    m_table->setAccessibleName(tr("Students"));
    m_table->setHeaderLabels(
        {tr("Student"), tr("Points"), tr("Line"), tr("First fault, or notes")});
    m_table->setRootIsDecorated(false);
    m_table->setUniformRowHeights(true);
    m_table->setAllColumnsShowFocus(true);
    m_table->setColumnWidth(StudentColumn, letter * 22);
    m_table->setColumnWidth(PointsColumn, letter * 12);
    m_table->setColumnWidth(LineColumn, letter * 23);
    for (const Student& student : m_roster->students) {
        m_rows.push_back(new ClassRow(m_rows.size()));
        m_rows.back()->setText(StudentColumn, qstr(student.name));
        m_rows.back()->setText(PointsColumn, QStringLiteral("…"));
        m_table->addTopLevelItem(m_rows.back());
    }
    m_table->sortByColumn(StudentColumn, Qt::AscendingOrder);
    m_table->setSortingEnabled(true);
    m_status->setObjectName("classStatus");
    m_progress->setRange(0, static_cast<int>(m_rows.size()));
    m_progress->setTextVisible(false);
    m_save->setObjectName("saveMarks");
    m_save->setEnabled(false);

    auto* foot = new QHBoxLayout;
    foot->addWidget(m_status, 2);
    foot->addWidget(m_progress, 1);
    foot->addWidget(m_save);
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_table);
    column->addLayout(foot);

    connect(m_table, &QTreeWidget::itemActivated, this, [this](QTreeWidgetItem* item) {
        const std::size_t place = static_cast<ClassRow*>(item)->place;
        emit chosen({qstr(m_roster->students[place].name),
                     [all = m_roster, place](const Progress& progress) {
                         return gather(all->students[place], isLabSourceName, progress);
                     }});
    });
    connect(m_save, &QPushButton::clicked, this, &ClassTable::save);
    connect(&m_job, &JobSlot::changed, this, &ClassTable::collect);
    connect(&m_job, &JobSlot::failed, this, [this](const QString& why) { showProblem(this, why); });
    mark();
}

ClassTable::~ClassTable()
{
    m_job.disconnect(this);
}

void ClassTable::mark()
{
    m_job.start(
        {},
        [roster = m_roster, inbox = m_inbox](const Progress& progress) {
            const auto finished = [&](std::size_t place, const Grade& grade) {
                const std::scoped_lock lock(inbox->mutex);
                inbox->rows.emplace_back(place, grade);
            };
            return gradeClass(roster->students, labExam(),
                              {.finished = finished, .progress = progress});
        },
        [this](std::vector<Grade> grades) {
            m_grades = std::move(grades);
            m_save->setEnabled(true);
            collect();
        });
    collect();
}

void ClassTable::collect()
{
    std::unique_lock lock(m_inbox->mutex);
    const auto rows = std::exchange(m_inbox->rows, {});
    lock.unlock();
    for (const auto& [place, grade] : rows) {
        showRow(place, grade);
    }
    const QString all = figures(std::ssize(m_rows));
    m_progress->setValue(m_marked);
    m_progress->setVisible(isMarking());
    m_status->setText((m_grades.empty() ? tr("Marked %1 of %2.").arg(figures(m_marked), all)
                                        : tr("%1 of %2 passed.").arg(figures(m_passed), all)) +
                      ' ' + tr("Double-click a student to play their run."));
}

void ClassTable::showRow(std::size_t place, const Grade& grade)
{
    ClassRow& row = *m_rows[place];
    ++m_marked;
    m_passed += grade.passed() ? 1 : 0;
    const bool hasMark = grade.isChecked() && !grade.needsReview();
    row.points = hasMark ? grade.verdict.points() : -1;
    row.setText(PointsColumn, hasMark ? tr("%1 of %2").arg(row.points).arg(grade.verdict.outOf())
                              : grade.needsReview() ? tr("review")
                                                    : tr("no lab"));
    const Failure* failed = grade.verdict.firstFailure();
    if (failed != nullptr && failed->line > 0) {
        row.setText(LineColumn, qstr(placeOf(*failed)).chopped(2).section('/', -1));
    }
    const QString message = qstr(grade.message());
    row.setText(MessageColumn, message);
    row.setToolTip(MessageColumn,
                   message.isEmpty() ? "" : "<p>" + message.toHtmlEscaped() + "</p>");
    const Colours& colours = Colours::of();
    QColor tint(grade.passed() ? colours.ink(Mark::Path) : colours.goal);
    tint.setAlphaF(0.2F);
    row.setBackground(PointsColumn, tint);
}

void ClassTable::save()
{
    const auto target = askWhereToSave(this, tr("Save the Marks"), QStringLiteral("marks"),
                                       {{tr("CSV"), {".csv"}}, {tr("JSON"), {".json"}}});
    try {
        if (target) {
            saveFile(target->path.toStdString(), [&](Output& file) {
                file.write(target->kind == 0 ? csvForSaving(gradesAsCsv(m_grades))
                                             : gradesAsJson(m_grades));
            });
        }
    } catch (const std::exception& error) {
        showProblem(this, sentenceOf(error));
    }
}

} // namespace clew::ui
