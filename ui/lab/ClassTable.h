#pragma once

#include <QTreeWidget>

#include <optional>

namespace clew::ui {

class ClassMarks;

/// A line for each student of a class, which follows their marks.
class ClassTable : public QTreeWidget {
    Q_OBJECT

public:
    explicit ClassTable(ClassMarks& marks);

    /// The place among the grades of the student who is selected.
    std::optional<std::size_t> currentRow() const;
    /// Selects the next student, in the table's order, who needs a person: one who failed, is under
    /// review, has new code, or lacks points by hand. It is false if there is none.
    bool goToNext();

private:
    void showRow(std::size_t row);

    const ClassMarks& m_marks;
    std::vector<QTreeWidgetItem*> m_items;
};

} // namespace clew::ui
