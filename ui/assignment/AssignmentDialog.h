#pragma once

#include "check/assignment/Draft.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;

namespace clew::ui {

/// Asks for the assignment of a folder that is not a built-in lab. The user picks a course's
/// assignment, or Clew drafts one from the student's program and saves it as clew.toml.
class AssignmentDialog : public QDialog {
    Q_OBJECT

public:
    AssignmentDialog(const DraftRequest& suggested, const QString& reason, QWidget* parent);

    /// Valid after the dialog is accepted.
    const Assignment& assignment() const { return m_assignment; }

    void accept() override;

private:
    void chooseExample();
    void tryProgram();
    bool saveDraft();
    bool loadCourse();
    void refresh();

    QString m_folder;
    std::optional<Draft> m_draft; ///< Cleared whenever a field changes.
    Assignment m_assignment;
    QComboBox* m_course;
    QWidget* m_fields;
    QLineEdit* m_example;
    QLineEdit* m_command;
    QLineEdit* m_build;
    QLineEdit* m_input;
    QWidget* m_found;
    QLabel* m_findings;
    QPlainTextEdit* m_output;
    QCheckBox* m_shortest;
    QCheckBox* m_border;
    QCheckBox* m_loops;
    QCheckBox* m_square;
    QCheckBox* m_confirmed;
    QPushButton* m_next;
};

} // namespace clew::ui
