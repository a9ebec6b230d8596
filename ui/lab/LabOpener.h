#pragma once

#include <QObject>
#include <QPointer>

#include <memory>

class QMainWindow;
class QMimeData;
class QTemporaryDir;

namespace clew::ui {

class LabBar;
class LabSession;
class Workbench;

/// The ways into a student's lab or a class of them. These are the only ones that run their code.
class LabOpener : public QObject {
    Q_OBJECT

public:
    LabOpener(QMainWindow& window, Workbench& bench);
    ~LabOpener() override;

    /// A .java file, a folder or a zip, of one student or of a class.
    void open(const QString& path);
    void chooseFile();
    void chooseFolder();
    void openExample();
    /// If what was dropped may be a lab, this asks whether to run it, after the current event.
    bool takeDrop(const QMimeData& data);

    /// Checks the open lab again, and says whether there is one.
    bool checkAgain();
    void close();

private:
    void askToRun(const QString& path);

    QMainWindow& m_window;
    Workbench& m_bench;
    std::unique_ptr<LabSession> m_session;
    std::unique_ptr<LabBar> m_bar;
    QPointer<QWidget> m_class;
    std::unique_ptr<QTemporaryDir> m_examples;
    int m_examplesOpened = 0;
    QString m_lastPath;
};

} // namespace clew::ui
