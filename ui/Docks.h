#pragma once

#include "ui/model/Inspection.h"

#include <QSet>

class QDockWidget;
class QMainWindow;

namespace clew::ui {

/// The panels round the maze, and where they stand at first.
class Docks : public QObject {
    Q_OBJECT

public:
    Docks(QMainWindow& window, Inspection& inspection, QWidget* controls);

    /// Those that can be closed.
    QList<QDockWidget*> panels() const;
    QWidget* pseudocode() const;
    void arrange();
    /// In a narrow window the panels give way to the maze, unless the user has sized them.
    void followWindowWidth();
    /// A presentation has only the pseudocode. The window puts the others back afterwards.
    void setPresenting(bool presenting);

private:
    QDockWidget* add(QWidget* panel, const char* name, const QString& menuText);
    /// A panel opens by itself when it has something to show. One that did closes again when it no
    /// longer has, so that the window goes back to being simple.
    void offer(QDockWidget* dock);
    void withdraw(QDockWidget* dock);
    void offerCellPanel();
    void takeBottom(QDockWidget* dock);

    QMainWindow& m_window;
    QDockWidget* m_controls;
    QDockWidget* m_pseudocode;
    QDockWidget* m_structure;
    QDockWidget* m_counts;
    QDockWidget* m_cell;
    QDockWidget* m_facts;
    QDockWidget* m_compare;
    QDockWidget* m_output;
    QSet<QDockWidget*> m_offered;
    std::optional<int> m_chosenWidth;
};

} // namespace clew::ui
