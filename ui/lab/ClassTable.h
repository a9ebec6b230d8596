#pragma once

#include "ui/jobs/JobSlot.h"
#include "ui/lab/LabSession.h"

#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;
class QTreeWidget;

namespace clew {
struct Grade;
struct Roster;
} // namespace clew

namespace clew::ui {

/// A window with a row for each student of a class, which fills as they are marked. Closing it ends
/// the marking.
class ClassTable : public QWidget {
    Q_OBJECT

public:
    ClassTable(const QString& name, Roster roster, QWidget* parent);
    ~ClassTable() override;

    bool isMarking() const { return m_job.isBusy(); }

signals:
    /// A row was double-clicked.
    void chosen(const LabSource& source);

private:
    struct Inbox;

    void mark();
    void collect();
    void showRow(std::size_t place, const Grade& grade);
    void save();

    std::shared_ptr<const Roster> m_roster;
    std::shared_ptr<Inbox> m_inbox;
    std::vector<Grade> m_grades; ///< Once all are marked.
    std::vector<class ClassRow*> m_rows;
    int m_marked = 0;
    int m_passed = 0;
    QTreeWidget* m_table;
    QLabel* m_status;
    QProgressBar* m_progress;
    QPushButton* m_save;
    JobSlot m_job;
};

} // namespace clew::ui
