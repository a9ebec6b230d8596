#include "cli/Clew.h"

#include <QJsonDocument>
#include <QProcess>

namespace clew {

QJsonObject Ran::json() const
{
    QJsonParseError error;
    const auto document = QJsonDocument::fromJson(QByteArray::fromStdString(out), &error);
    EXPECT_EQ(error.error, QJsonParseError::NoError) << out << err;
    return document.object();
}

Ran Clew::run(const QString& program, const QStringList& arguments, const std::string& input) const
{
    auto environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
        environment.remove(name);
    }
    environment.insert("CLEW", CLEW_PROGRAM);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(m_folder.path());
    process.start(program, arguments);
    process.write(QByteArray::fromStdString(input));
    process.closeWriteChannel();
    EXPECT_TRUE(process.waitForFinished(300'000));
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput().toStdString(),
            process.readAllStandardError().toStdString()};
}

Ran Clew::clew(const std::string& arguments, const std::string& input) const
{
    return run(CLEW_PROGRAM, QProcess::splitCommand(QString::fromStdString(arguments)), input);
}

Ran Clew::shell(const std::string& line) const
{
    return run("sh", {"-c", QString::fromStdString(line)}, {});
}

QString Clew::path(const std::string& name) const
{
    return m_folder.filePath(QString::fromStdString(name));
}

void Clew::write(const std::string& name, const std::string& bytes) const
{
    ASSERT_TRUE(QDir().mkpath(QFileInfo(path(name)).path()));
    QFile file(path(name));
    ASSERT_TRUE(file.open(QIODevice::WriteOnly));
    file.write(QByteArray::fromStdString(bytes));
}

std::string Clew::read(const std::string& name) const
{
    QFile file(path(name));
    EXPECT_TRUE(file.open(QIODevice::ReadOnly)) << name;
    return file.readAll().toStdString();
}

void Clew::expectRefusal(const std::string& arguments, const std::string& cause,
                         const std::string& input) const
{
    SCOPED_TRACE(arguments);
    const Ran ran = clew(arguments, input);
    EXPECT_EQ(ran.status, 2);
    EXPECT_EQ(ran.out, "");
    EXPECT_THAT(ran.err, testing::StartsWith("clew: "));
    EXPECT_THAT(ran.err, testing::HasSubstr(cause));
    EXPECT_EQ(std::ranges::count(ran.err, '\n'), 1) << ran.err;
}

} // namespace clew
