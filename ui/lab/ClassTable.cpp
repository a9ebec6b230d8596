#include "ui/lab/ClassTable.h"

#include "check/verdict/Wording.h"
#include "render/Colours.h"
#include "ui/Strings.h"
#include "ui/lab/ClassMarks.h"
#include "ui/theme/Labels.h"

#include <QHeaderView>

namespace clew::ui {
namespace {

enum ClassColumn {
    StudentColumn,
    IdColumn,
    LateColumn,
    MarkColumn,
    ClewColumn,
    CommentColumn,
    MessageColumn
};

constexpr QRgb reviewColour = 0xFFE6A100;

/// Sorts marks as numbers, and text without regard to case.
class ClassRow : public QTreeWidgetItem {
public:
    explicit ClassRow(std::size_t place) : row(place) {}

    bool operator<(const QTreeWidgetItem& other) const override
    {
        const int column = treeWidget()->sortColumn();
        const auto key = [&](const QTreeWidgetItem& item) {
            return std::tuple(item.data(column, Qt::UserRole).toDouble(),
                              item.text(column).toCaseFolded(),
                              static_cast<const ClassRow&>(item).row);
        };
        return key(*this) < key(other);
    }

    std::size_t row;
};

bool needsPerson(const Grade& grade)
{
    const auto isOpen = [](const HandPoints& part) { return !part.points; };
    return !grade.passed() || grade.hasNewCode || std::ranges::any_of(grade.changes.byHand, isOpen);
}

} // namespace

ClassTable::ClassTable(ClassMarks& marks) : m_marks(marks)
{
    setObjectName("students");
    setAccessibleName(tr("Students"));
    setHeaderLabels({tr("Student"), tr("ID"), tr("Late"), tr("Mark"), tr("Clew's"), tr("Comment"),
                     tr("First fault, or notes")});
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    const int letter = fontMetrics().horizontalAdvance('0');
    for (int column = 0; const int letters : {17, 8, 6, 12, 8, 11}) {
        setColumnWidth(column++, letter * letters);
    }
    // Rows move only when a heading is clicked, and never while their mark is being typed.
    header()->setSectionsClickable(true);
    header()->setSortIndicatorShown(true);
    header()->setSortIndicator(StudentColumn, Qt::AscendingOrder);
    connect(header(), &QHeaderView::sortIndicatorChanged, this, &QTreeWidget::sortItems);
    connect(&marks, &ClassMarks::rowChanged, this, &ClassTable::showRow);
    for (std::size_t row = 0; row < marks.grades().size(); ++row) {
        showRow(row);
    }
}

std::optional<std::size_t> ClassTable::currentRow() const
{
    const auto* item = static_cast<const ClassRow*>(currentItem());
    return item != nullptr ? std::optional(item->row) : std::nullopt;
}

bool ClassTable::goToNext()
{
    const int current = selectedItems().isEmpty() ? -1 : indexOfTopLevelItem(currentItem());
    for (int ahead = 1; ahead <= topLevelItemCount(); ++ahead) {
        auto* item = static_cast<ClassRow*>(topLevelItem((current + ahead) % topLevelItemCount()));
        if (!m_marks.isWaiting(item->row) && needsPerson(m_marks.grades()[item->row])) {
            setCurrentItem(item);
            scrollToItem(item, PositionAtCenter);
            return true;
        }
    }
    return false;
}

void ClassTable::showRow(std::size_t row)
{
    const bool isNew = row == m_items.size();
    if (isNew) {
        addTopLevelItem(m_items.emplace_back(new ClassRow(row)));
    }
    const Grade& grade = m_marks.grades()[row];
    const bool isWaiting = m_marks.isWaiting(row);
    QTreeWidgetItem& item = *m_items[row];
    const auto show = [&](int column, const QString& text) {
        item.setText(column, text.simplified());
        item.setToolTip(column, plainToolTip(text));
    };
    const auto showPoints = [&](int column, std::optional<double> points, double outOf) {
        const QString number = points ? qstr(pointsInWords(*points)) : tr("review");
        item.setText(column, isWaiting             ? QStringLiteral("…")
                             : points && outOf > 0 ? tr("%1 of %2").arg(number).arg(outOf)
                                                   : number);
        item.setData(column, Qt::UserRole, points.value_or(-1));
    };
    const auto sameNameCount =
        std::ranges::count(m_marks.grades(), grade.student.name,
                           [](const Grade& other) -> auto& { return other.student.name; });
    show(StudentColumn,
         qstr(sameNameCount > 1 && grade.student.id.empty() ? grade.label() : grade.student.name));
    show(IdColumn, qstr(grade.student.id));
    item.setText(LateColumn, grade.student.late == true ? tr("late") : "");
    showPoints(MarkColumn, grade.points(), grade.isChecked() ? grade.outOf() : 0);
    showPoints(ClewColumn, grade.clewPoints(), 0);
    show(CommentColumn, qstr(grade.changes.comment));
    const Failure* first = grade.verdict.firstFailure();
    const int line = first == nullptr ? 0 : first->cause ? first->cause->line : first->line;
    show(MessageColumn, isWaiting ? ""
                                  : qstr(grade.warning()) + ' ' +
                                        (line > 0 ? tr("Line %1: ").arg(line) : "") +
                                        qstr(grade.message()));

    QFont weight;
    weight.setBold(grade.points() != grade.clewPoints() || grade.changes.points);
    item.setFont(MarkColumn, weight);
    const Colours& colours = Colours::of();
    QColor tint(grade.needsReview() || grade.hasNewCode ? reviewColour
                : grade.passed()                        ? colours.stroke(Mark::Path)
                                                        : colours.goal);
    const bool isSettled = grade.changes.points && !grade.hasNewCode;
    tint.setAlphaF(isWaiting || isSettled ? 0 : 0.25F);
    item.setBackground(MarkColumn, tint);
    if (isNew && row + 1 == m_marks.grades().size()) {
        sortItems(header()->sortIndicatorSection(), header()->sortIndicatorOrder());
    }
}

} // namespace clew::ui
