#pragma once

#include "check/run/java/Jdk.h"

#include <QStringList>

namespace clew {

/// Clew's own Java code, written to a temporary folder. It is shipped as source, so that building
/// Clew needs no JDK. Compiling it takes as long as checking a lab, so its classes are saved in the
/// user's cache folder, if that can be written.
class ServerFiles {
public:
    /// Writes the sources, and makes the folder "work" for the program to run in. Throws DiskFull.
    ServerFiles(const std::string& folder, const Jdk& jdk);

    /// Copies the cached classes beside the sources, if there are any.
    void restoreClasses();
    void keepNewClasses();
    /// The arguments of `java` after its options. They are relative to the folder "work".
    QStringList arguments() const;

private:
    void write(const QString& name, const QByteArray& bytes) const;

    QString m_folder;
    QString m_cacheFile;
    QStringList m_toCompile;
    qsizetype m_classesKept = 0;
};

} // namespace clew
