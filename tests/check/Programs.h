#pragma once

#include "check/run/Process.h"

#include <QDir>
#include <QFile>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <gtest/gtest.h>

namespace clew {

inline bool isInstalled(const char* program)
{
    return !QStandardPaths::findExecutable(QString::fromUtf8(program)).isEmpty();
}

/// Tests that run real programs, in a folder of their own.
class ProgramTest : public testing::Test {
protected:
    void SetUp() override
    {
        if (!isInstalled("python3")) {
            GTEST_SKIP() << "python3 is not installed";
        }
    }

    std::string folder() const { return m_folder.path().toStdString(); }
    std::string pathOf(const std::string& name) const { return folder() + '/' + name; }

    void write(const std::string& name, std::string_view text) const
    {
        QFile file(QString::fromStdString(pathOf(name)));
        QFileInfo(file).dir().mkpath(QStringLiteral("."));
        ASSERT_TRUE(file.open(QIODevice::WriteOnly));
        file.write(QByteArrayView(text).toByteArray());
    }

    Program python(const std::string& code) const
    {
        return {{"python3", "-S", "-c", code}, folder()};
    }

private:
    QTemporaryDir m_folder;
};

} // namespace clew
