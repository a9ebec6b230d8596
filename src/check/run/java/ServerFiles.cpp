#include "check/run/java/ServerFiles.h"

#include "check/run/ScratchFolder.h"
#include "check/run/java/JavaFile.h"
#include "platform/FileNames.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QDirIterator>
#include <QMap>
#include <QSaveFile>
#include <QStandardPaths>

namespace clew {
namespace {

QStringList filesUnder(const QDir& folder, const QString& pattern)
{
    QStringList names;
    for (QDirIterator files(folder.filePath("clew"), {pattern}, QDir::Files,
                            QDirIterator::Subdirectories);
         files.hasNext();) {
        names << folder.relativeFilePath(files.next());
    }
    names.sort();
    return names;
}

} // namespace

ServerFiles::ServerFiles(const std::string& folder, const Jdk& jdk)
    : m_folder(QString::fromStdString(folder))
{
    QCryptographicHash digest(QCryptographicHash::Sha1);
    digest.addData(QByteArray::fromStdString(platform::pathText(jdk.java)));
    for (const QString& name : QStringList("Launch.java") + filesUnder(QDir(":/java"), "*.java")) {
        const auto text = QByteArray::fromStdString(shippedJava(name.toStdString()).value_or(""));
        write(name, text);
        digest.addData(text);
        // A pass is compiled when it is first used.
        if (name.count('/') < 2) {
            m_toCompile << "../" + name;
        }
    }
    QDir(m_folder).mkpath("work");
    m_cacheFile = QString("%1/clew/java-%2")
                      .arg(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation),
                           digest.result().toHex());
}

void ServerFiles::write(const QString& name, const QByteArray& bytes) const
{
    QFile file(QDir(m_folder).filePath(name));
    if (!QDir(m_folder).mkpath(QFileInfo(name).path()) || !file.open(QIODevice::WriteOnly) ||
        file.write(bytes) != bytes.size() || !file.flush()) {
        throw DiskFull();
    }
}

void ServerFiles::restoreClasses()
{
    QFile cache(m_cacheFile);
    QMap<QString, QByteArray> classes;
    if (cache.open(QIODevice::ReadOnly)) {
        QDataStream stream(&cache);
        stream >> classes;
    }
    for (auto one = classes.cbegin(); one != classes.cend(); ++one) {
        write(one.key(), one.value());
    }
    m_classesKept = classes.size();
}

void ServerFiles::keepNewClasses()
{
    const QStringList names = filesUnder(m_folder, "*.class");
    QSaveFile cache(m_cacheFile);
    if (names.size() <= m_classesKept || !QDir().mkpath(QFileInfo(m_cacheFile).path()) ||
        !cache.open(QIODevice::WriteOnly)) {
        return;
    }
    QMap<QString, QByteArray> classes;
    for (const QString& name : names) {
        QFile file(QDir(m_folder).filePath(name));
        classes[name] = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }
    QDataStream stream(&cache);
    stream << classes;
    cache.commit();
    m_classesKept = names.size();
}

QStringList ServerFiles::arguments() const
{
    return m_classesKept > 0 ? QStringList("clew.Server") : m_toCompile;
}

} // namespace clew
