#pragma once

#include <QTreeWidget>

#include <optional>

namespace clew::ui {

class ClassMarks;

/// A row for each student of a class, updated when their marks change.
class ClassTable : public QTreeWidget {
    Q_OBJECT

public:
    explicit ClassTable(ClassMarks& marks);

    /// The selected student's index in the grades.
    std::optional<std::size_t> currentRow() const;
    /// Selects the next student, in the table's order, who needs the lecturer: one who failed,
    /// needs a review, has new code, or has no manual points yet. Returns false if there is none.
    bool goToNext();

private:
    void showRow(std::size_t row);

    const ClassMarks& m_marks;
    std::vector<QTreeWidgetItem*> m_items;
};

} // namespace clew::ui
