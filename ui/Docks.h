#pragma once

#include "ui/lab/LineDebugger.h"

#include <QSet>

class QDockWidget;
class QMainWindow;

namespace clew::ui {

/// The panels round the maze, and where they stand at first.
class Docks : public QObject {
    Q_OBJECT

public:
    Docks(QMainWindow& window, LineDebugger& debugger, QWidget* controls, QWidget* lab);

    /// Those that can be closed.
    QList<QDockWidget*> panels() const;
    /// Those that a presentation may show.
    QList<QWidget*> presented() const;
    void arrange();
    /// In a small window the panels give way to the maze, unless the user has sized them.
    void followWindowSize();
    /// A presentation has the pseudocode and the stack or queue, or in a race both of the latter.
    void setPresenting(bool presenting);

    /// What a lab's layout has, beside its verdict and its code.
    struct LabLayout {
        bool hasMaze = true;
        bool hasOutput = true;
        bool isPrintout = false; ///< What it printed is all that there is to see.
        bool hasControls = false;

        bool operator==(const LabLayout&) const = default;
    };
    /// Nothing brings back the ordinary layout.
    void setLab(std::optional<LabLayout> lab);

    /// The ordinary layout, even during a lab or a presentation, which only borrow the window.
    QByteArray ownLayout() const;
    void restore(const QByteArray& layout);

private:
    void switchLayout(bool presenting, std::optional<LabLayout> lab);
    void arrangeLab();
    void fitLab();
    QDockWidget* add(QWidget* panel, const char* name, const QString& menuText);
    /// A panel opens by itself when it has something to show. One that did closes again when it no
    /// longer has, so that the window goes back to being simple.
    void offer(QDockWidget* dock);
    void withdraw(QDockWidget* dock);
    bool showsSource() const;
    /// The most of a narrow window that the code may take.
    int codeShare() const;
    void fitCode();
    void offerCellPanel();
    void takeBottom(QDockWidget* dock);
    /// Until there has been a run, the panels that would be empty are blank. They keep their room,
    /// so that the maze does not move when they appear.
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
    std::optional<QByteArray> m_ownLayout; ///< While the window is borrowed.
    QSet<QDockWidget*> m_offered;
    std::optional<int> m_chosenWidth;
    bool m_hasRun = false;
    bool m_presenting = false;
    bool m_countsGaveWay = false;
};

} // namespace clew::ui
