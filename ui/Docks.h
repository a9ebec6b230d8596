#pragma once

#include "ui/lab/LineDebugger.h"

#include <QSet>

class QDockWidget;
class QMainWindow;

namespace clew::ui {

/// The panels around the maze, and their layout.
class Docks : public QObject {
    Q_OBJECT

public:
    Docks(QMainWindow& window, LineDebugger& debugger, QWidget* controls, QWidget* lab);

    /// The panels that can be closed.
    QList<QDockWidget*> panels() const;
    /// The panels that a presentation may show.
    QList<QWidget*> presented() const;
    void arrange();
    /// In a small window, shrinks the panels to fit the maze, unless the user has sized them.
    void followWindowSize();
    /// A presentation shows the pseudocode and the stack or queue, or in a race one per solver.
    void setPresenting(bool presenting);

    /// The parts that a lab shows, besides its verdict and its code.
    struct LabLayout {
        bool hasMaze = true;
        bool hasOutput = true;
        bool isPrintout = false; ///< The run has no steps, only printed output.
        bool hasControls = false;

        bool operator==(const LabLayout&) const = default;
    };
    /// An empty `lab` brings back the ordinary layout.
    void setLab(std::optional<LabLayout> lab);

    /// The ordinary layout, even while a lab or a presentation has replaced it.
    QByteArray ownLayout() const;
    void restore(const QByteArray& layout);

private:
    void switchLayout(bool presenting, std::optional<LabLayout> lab);
    void arrangeLab();
    void fitLab();
    QDockWidget* add(QWidget* panel, const char* name, const QString& menuText);
    /// offer() opens a panel that has something to show. withdraw() closes the panel again if
    /// offer() opened it, so that the window stays simple.
    void offer(QDockWidget* dock);
    void withdraw(QDockWidget* dock);
    bool showsSource() const;
    /// The greatest width of the code panel in a narrow window.
    int codeShare() const;
    void fitCode();
    void offerCellPanel();
    void takeBottom(QDockWidget* dock);
    /// Before the first run, the panels with nothing to show are blank. They keep their space, so
    /// that the maze does not move when they appear.
    void setAwaitingRun(bool awaiting);
    void arrangePresentation();
    bool isWindowShort() const;
    void followWindowHeight();
    void showEveryLine();

    QMainWindow& m_window;
    Inspection& m_inspection;
    const Playback& m_playback;
    QDockWidget* m_controls;
    QDockWidget* m_pseudocode;
    QDockWidget* m_structure;
    QDockWidget* m_counts;
    QDockWidget* m_cell;
    QDockWidget* m_facts;
    QDockWidget* m_compare;
    QDockWidget* m_output;
    std::array<QDockWidget*, 2> m_racers;
    QDockWidget* m_labDock;
    std::optional<LabLayout> m_lab;
    std::optional<QByteArray> m_ownLayout; ///< Set during a lab or a presentation.
    QSet<QDockWidget*> m_offered;
    std::optional<int> m_chosenWidth;
    bool m_hasRun = false;
    bool m_presenting = false;
    bool m_countsHiddenToFit = false;
};

} // namespace clew::ui
