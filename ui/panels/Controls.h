#pragma once

#include <QGridLayout>
#include <QLabel>

class QComboBox;
class QListWidget;
class QPushButton;

namespace clew::ui {

/// All row labels are equally wide, so that the rows of separate grids line up.
QLabel* rowLabel(const QString& text, QWidget* control);
QComboBox* comboBox();
/// A stray turn of the wheel must not replace the maze.
void ignoreWheelUntilFocused(QWidget& control);
/// Adds a button that does not take the focus when clicked, so that the keys still go to the maze.
QPushButton* addButton(QBoxLayout& row, const char* name, const QString& text,
                       const QString& tip = {});
QPushButton* buttonFor(QAction& action);
/// A large coloured button, for Generate and Solve.
QPushButton* mainButton(QAction& action, QRgb colour);
/// Sets up a list for lines of code, which wrap and can have breakpoints, but cannot be selected.
void makeListing(QListWidget& list);

QGridLayout& addGrid(QBoxLayout& column);
/// A grid that is hidden until its title is clicked.
QGridLayout& addFold(QBoxLayout& column, const char* name, const QString& title);
/// Opens the fold that holds a control, unless it has been open before.
void unfoldOnce(const QWidget& control);

template <typename Control>
Control* named(Control* control, const QString& name, const QString& label, const QString& tip)
{
    control->setObjectName(name);
    control->setAccessibleName(QString(label).remove('&'));
    ignoreWheelUntilFocused(*control);
    control->setToolTip(tip);
    return control;
}

template <typename Control>
Control* addRow(QGridLayout& grid, Control* control, const char* name, const QString& label,
                const QString& tip)
{
    const int row = grid.rowCount();
    grid.addWidget(rowLabel(label, control), row, 0);
    grid.addWidget(named(control, name, label, tip), row, 1);
    return control;
}

} // namespace clew::ui
