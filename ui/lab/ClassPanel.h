#pragma once

#include "ui/lab/ClassMarks.h"

#include <QDockWidget>

class QLabel;
class QMainWindow;
class QProgressBar;
class QPushButton;

namespace clew::ui {

class ClassTable;
class StudentForm;

/// A class's table and its buttons, across the top of the window. Closing the panel stops the
/// marking. With unsaved changes, the panel and the window both ask before they close.
class ClassPanel : public QDockWidget {
    Q_OBJECT

public:
    ClassPanel(QMainWindow& window, std::unique_ptr<ClassMarks> marks);
    ~ClassPanel() override;

    /// Asks about the marks that a crash left behind, until one class is recovered.
    static std::unique_ptr<ClassMarks> recover(QWidget& window);

    ClassMarks& marks() const { return *m_marks; }
    /// Call it only after the user has agreed to run this download's code.
    void mark(const std::string& download, const std::string& assignment);

signals:
    /// Asks to play this student's run. An empty `row` clears the previous student's run.
    void chosen(std::optional<std::size_t> row);

protected:
    bool event(QEvent* event) override;
    void moveEvent(QMoveEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* makeFooter();
    void refresh();
    QString folder() const;
    bool isTrusted(const std::string& path) const;
    bool mayRun(const std::string& download, const std::string& assignment);
    void play();
    void goToNext();
    bool save(bool asksWhere);
    bool mayClose();

    std::unique_ptr<ClassMarks> m_marks;
    /// The downloads and assignments that the user has agreed to run.
    std::set<std::string> m_trusted = {""};
    int m_bottom = 0;           ///< The panel's bottom edge when a student was last chosen.
    bool m_isDiscarded = false; ///< The user has discarded the changes, and made none since.
    ClassTable* m_table;
    StudentForm* m_form;
    QLabel* m_status;
    QProgressBar* m_progress;
    QPushButton* m_stop;
    QList<QWidget*> m_afterMarking;
};

} // namespace clew::ui
