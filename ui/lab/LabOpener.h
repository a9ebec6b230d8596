#pragma once

#include <QObject>
#include <QPointer>

#include <memory>

class QMainWindow;
class QMimeData;
class QTemporaryDir;

namespace clew::ui {

class ClassMarks;
class ClassPanel;
class LabSession;
class Workbench;

/// The ways into a student's lab or a class of them. These are the only ones that run their code.
class LabOpener : public QObject {
    Q_OBJECT

public:
    LabOpener(QMainWindow& window, Workbench& bench, LabSession& session);
    ~LabOpener() override;

    /// A .java file, a folder or a zip, of one student or of a class; or a class's saved marks.
    /// `assignment` is a built-in name or a path, if one was given.
    void open(const QString& path, const std::string& assignment = {});
    void chooseFile();
    void chooseFolder();
    void openExample();
    /// If what was dropped may be a lab, this asks whether to run it, after the current event.
    bool takeDrop(const QMimeData& data);
    /// Whether a path is a lab's or a class's, and not a maze's. It goes by the name alone.
    static bool mayBeLab(const QString& path);
    /// A class's table has names and marks, so it is hidden meanwhile.
    void setPresenting(bool presenting);

private:
    void askToRun(const QString& path);
    /// It is false if the user keeps the class that is open.
    bool showClass(std::unique_ptr<ClassMarks> marks);

    QMainWindow& m_window;
    Workbench& m_bench;
    LabSession& m_session;
    QPointer<ClassPanel> m_class;
    bool m_isClassHidden = false;
    std::unique_ptr<QTemporaryDir> m_examples;
    int m_examplesOpened = 0;
    QString m_lastPath;
};

} // namespace clew::ui
