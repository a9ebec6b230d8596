#pragma once

#include "ui/Actions.h"
#include "ui/lab/LineDebugger.h"
#include "ui/model/Settings.h"

#include <QMainWindow>

namespace clew {
struct WindowRequest;
}

namespace clew::ui {

class ControlPanel;
class Docks;
class Files;
class LabBar;
class LabOpener;
class LabSession;
class Lessons;
class PlayMode;
class PracticeMode;
class Recovery;
class Stage;
class TransportBar;

/// Connects the workbench to the widgets. It holds no maze logic.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// The request overrides the saved settings. Throws Error if the request is impossible.
    explicit MainWindow(WindowRequest request);
    ~MainWindow() override;

    Workbench& bench() { return m_bench; }
    Inspection& inspection() { return m_inspection; }
    LineDebugger& debugger() { return m_debugger; }
    LabSession& lab() const { return *m_lab; }
    Stage& stage() const { return *m_stage; }
    Files& files() const { return *m_files; }
    Lessons& lessons() const { return *m_lessons; }
    Recovery& recovery() const { return *m_recovery; }
    PracticeMode& practice() const { return *m_practice; }
    PlayMode& play() const { return *m_play; }
    LabOpener& labs() const { return *m_labs; }
    Docks& docks() const { return *m_docks; }
    const Actions& commonActions() const { return m_actions; }

    Appearance appearance() const { return m_appearance; }
    void setAppearance(Appearance appearance);
    bool isPresenting() const { return m_beforePresenting.has_value(); }
    void setPresenting(bool presenting);
    void askForLessons();
    void presentLessons(const std::vector<std::string>& paths,
                        const std::function<void()>& then = {});
    void askForMySolver();
    void runMySolver();

    /// Turns off Qt's menu for closing docks, because the controls must stay open.
    QMenu* createPopupMenu() override { return nullptr; }

signals:
    void presentingChanged(bool presenting);

protected:
    void closeEvent(QCloseEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void resizeEvent(QResizeEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void deleteChildren();
    void connectRunActions();
    void connectHandsOnModes();
    void connectLab();
    void arrangeLab();
    void refreshTitle();
    void restore(const Settings& settings);

    Workbench m_bench;
    Inspection m_inspection{m_bench};
    LineDebugger m_debugger{m_inspection};
    std::unique_ptr<LabSession> m_lab;
    Actions m_actions{*this};
    Files* m_files;
    Lessons* m_lessons;
    Recovery* m_recovery;
    Stage* m_stage;
    ControlPanel* m_controls;
    TransportBar* m_transport;
    Docks* m_docks;
    PracticeMode* m_practice;
    PlayMode* m_play;
    LabBar* m_labBar;
    LabOpener* m_labs;
    Appearance m_appearance = Appearance::System;
    std::optional<QByteArray> m_beforePresenting; ///< The window's geometry.
};

} // namespace clew::ui
