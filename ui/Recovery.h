#pragma once

#include "ui/jobs/JobSlot.h"
#include "ui/model/Document.h"

#include <QDir>
#include <QLockFile>

#include <map>

namespace clew::ui {

class Workbench;

/// Keeps a copy of each maze that has unsaved edits, and offers to recover copies left by a crash.
/// Each window has its own folder, which stays locked while the window exists.
class Recovery : public QObject {
    Q_OBJECT

public:
    Recovery(QWidget& window, Workbench& bench);

    /// The folder that holds every window's folder.
    static QString home();
    /// Asks about a copy of the file `path`, which is called `unnamed` if `path` is empty. Returns
    /// QMessageBox::Open, Discard or Cancel.
    static int askToRecover(QWidget& window, const QString& title, const QString& path,
                            const QString& unnamed, const QFileInfo& copy);

    /// Asks about each copy whose window is gone, until one is recovered.
    void offer();
    /// Deletes this window's copies, after the user has saved or discarded the edits.
    void forget();
    bool isUpToDate() const { return !m_timer.isActive() && !m_job->isBusy(); }

signals:
    /// This window has recovered a maze, and the next copy needs a window of its own.
    void copiesRemain();

private:
    enum class Answer { Recovered, Dropped, Later };

    Answer ask(const QFileInfo& copy);
    bool claimFolder();
    void keep();

    QWidget& m_window;
    Workbench& m_bench;
    QDir m_folder;
    QLockFile m_lock;
    QTimer m_timer;
    std::map<int, std::weak_ptr<const Maze>> m_kept; ///< By the sheet's id.
    bool m_hasWarned = false;
    std::unique_ptr<JobSlot> m_job; ///< Last, because deleting it waits for a write to end.
};

} // namespace clew::ui
