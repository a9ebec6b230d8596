#pragma once

#include "ui/model/Choices.h"

#include <QDialog>

class QComboBox;
class QLineEdit;

namespace clew {
struct Starter;
}

namespace clew::ui {

/// Asks how to run the user's own solver, and can save a starter program for them.
class MySolverDialog : public QDialog {
    Q_OBJECT

public:
    MySolverDialog(const MySolver& solver, QWidget* parent);

    MySolver solver() const;

private:
    void chooseFolder();
    void writeStarter(const Starter& starter);

    QLineEdit* m_command;
    QLineEdit* m_build;
    QLineEdit* m_folder;
    QComboBox* m_kind;
};

} // namespace clew::ui
