#pragma once

#include "algorithms/Generate.h"

#include <QDir>
#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace clew {

/// Gives each test an empty folder to export to.
class InFolder : public testing::Test {
protected:
    QString qtPath(const char* name) const { return m_folder.filePath(name); }
    std::string path(const char* name) const { return qtPath(name).toStdString(); }
    QStringList files() const
    {
        return QDir(m_folder.path()).entryList(QDir::Files | QDir::Hidden);
    }

    QByteArray bytesOf(const char* name) const
    {
        QFile file(qtPath(name));
        EXPECT_TRUE(file.open(QIODevice::ReadOnly)) << name;
        return file.readAll();
    }

    void put(const char* name, const QByteArray& bytes) const
    {
        QFile file(qtPath(name));
        ASSERT_TRUE(file.open(QIODevice::WriteOnly));
        file.write(bytes);
    }

    qsizetype pagesOf(const char* name) const { return bytesOf(name).count("/Type /Page\n"); }

private:
    QTemporaryDir m_folder;
};

inline std::shared_ptr<const Maze> sharedMaze(const Recipe& recipe)
{
    return std::make_shared<const Maze>(generate(recipe));
}

} // namespace clew
