#pragma once

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QMap>
#include <QTimer>

namespace clew::ui {

/// Notices when a lab's files are saved, in place or by renaming another file over them.
class SaveWatcher : public QObject {
    Q_OBJECT

public:
    SaveWatcher();

    /// Watches these files instead of the last ones. They were read at `read`, so a save since then
    /// counts. So does a new file of their kind beside them, such as a class that was missing.
    void watch(const QStringList& files, const QDateTime& read = {});

signals:
    void saved();

private:
    /// The time and size of each file. Editors' own files and compiled ones are not among them.
    using Stamps = QMap<QString, std::pair<QDateTime, qint64>>;

    /// Reads the stamps, and watches any file that is new or has been replaced.
    Stamps look();

    QFileSystemWatcher m_watcher;
    QTimer m_quiet;
    QStringList m_files;
    Stamps m_stamps;
};

} // namespace clew::ui
