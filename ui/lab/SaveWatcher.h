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

    /// Replaces the list of watched files. They were read at the time `read`, so any later save is
    /// reported. So is a new file with the same suffix in their folder, such as a missing class.
    void watch(const QStringList& files, const QDateTime& read = {});

signals:
    void saved();

private:
    /// The time and size of each file. Editors' temporary files and compiled files are left out.
    using Stamps = QMap<QString, std::pair<QDateTime, qint64>>;

    /// Reads the stamps, and watches any file that is new or has been replaced.
    Stamps look();

    QFileSystemWatcher m_watcher;
    QTimer m_quiet;
    QStringList m_files;
    Stamps m_stamps;
};

} // namespace clew::ui
