#include "ui/lab/SaveWatcher.h"

#include <QDir>
#include <QSet>

namespace clew::ui {

SaveWatcher::SaveWatcher()
{
    constexpr int millisecondsOfOneSave = 60; // An editor may write, rename and delete.
    m_quiet.setInterval(millisecondsOfOneSave);
    m_quiet.setSingleShot(true);
    const auto wait = qOverload<>(&QTimer::start);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_quiet, wait);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_quiet, wait);
    connect(&m_quiet, &QTimer::timeout, this, [this] {
        if (const Stamps before = std::exchange(m_stamps, look()); before != m_stamps) {
            emit saved();
        }
    });
}

void SaveWatcher::watch(const QStringList& files, const QDateTime& read)
{
    if (const QStringList old = m_watcher.files() + m_watcher.directories(); !old.isEmpty()) {
        m_watcher.removePaths(old);
    }
    m_files = files;
    m_stamps = look();
    const QDateTime now = QDateTime::currentDateTime();
    for (auto& [time, size] : m_stamps) {
        if (time > read && time <= now) {
            time = {};
            m_quiet.start();
        }
    }
}

SaveWatcher::Stamps SaveWatcher::look()
{
    QSet<std::pair<QString, QString>> kinds; // A folder, and a pattern of names in it.
    for (const QString& file : m_files) {
        const QFileInfo info(file);
        const bool standsAlone = info.suffix().compare("zip", Qt::CaseInsensitive) == 0;
        kinds.insert({info.path(), standsAlone ? info.fileName() : "*." + info.suffix()});
    }
    Stamps stamps;
    QStringList paths;
    for (const auto& [folder, pattern] : kinds) {
        paths << folder;
        for (const QFileInfo& file : QDir(folder).entryInfoList({pattern}, QDir::Files)) {
            stamps[file.filePath()] = {file.lastModified(), file.size()};
        }
    }
    paths << stamps.keys();
    if (!paths.isEmpty()) {
        m_watcher.addPaths(paths);
    }
    return stamps;
}

} // namespace clew::ui
