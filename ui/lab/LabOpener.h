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

/// Opens a student's lab, or a whole class. No other way of opening a file runs students' code.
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
    /// If the drop may be a lab, returns true and asks to run it after the current event.
    bool takeDrop(const QMimeData& data);
    /// Whether a path may be a lab or a class: a source file, a zip or a folder. No file is read.
    static bool mayBeLab(const QString& path);
    /// Hides a class's table during a presentation, because it shows names and marks.
    void setPresenting(bool presenting);

private:
    void askToRun(const QString& path);
    /// Returns false if the user keeps the class that is already open.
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
