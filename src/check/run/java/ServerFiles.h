#pragma once

#include "check/run/java/Jdk.h"

#include <QStringList>

namespace clew {

/// The JVM's side of Clew, in a scratch folder. It is shipped as source, so that building Clew
/// needs no JDK. To compile it takes as long as to check a lab, so its classes are kept in the
/// user's cache folder, if that can be written.
class ServerFiles {
public:
    /// Writes the sources, and makes the folder "work" for the program to run in. Throws DiskFull.
    ServerFiles(const std::string& folder, const Jdk& jdk);

    /// Puts the kept classes beside the sources, if there are any.
    void restoreClasses();
    void keepNewClasses();
    /// What follows the options of `java`, in the folder "work".
    QStringList arguments() const;

private:
    void write(const QString& name, const QByteArray& bytes) const;

    QString m_folder;
    QString m_cacheFile;
    QStringList m_toCompile;
    qsizetype m_classesKept = 0;
};

} // namespace clew
