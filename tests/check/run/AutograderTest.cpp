#include "check/archive/InScratchFolder.h"
#include "check/class/Work.h"
#include "check/run/Process.h"
#include "check/run/java/ServerFiles.h"

#include <QDir>
#include <QRegularExpression>

namespace clew {
namespace {

using AutograderTest = InScratchFolder;

TEST_F(AutograderTest, NeverFallsBackToAJdkThatWouldRunAsRoot)
{
    for (const std::string program : {"java", "javac", "java.exe", "javac.exe"}) {
        for (const char* folder : {"wrapper/", "system/"}) {
            std::filesystem::permissions(platform::nativePath(put(folder + program)),
                                         std::filesystem::perms::owner_all);
        }
    }
    QProcessEnvironment environment;
    environment.insert("PATH", QString::fromStdString(at("wrapper")) + QDir::listSeparator() +
                                   QString::fromStdString(at("system")));
    EXPECT_GE(findJdks(environment).size(), 2U);

    environment.insert("CLEW_RUN_THROUGH", "as-student");
    const std::vector<Jdk> jdks = findJdks(environment);
    ASSERT_EQ(jdks.size(), 1U);
    EXPECT_EQ(jdks.front().java.parent_path().filename(), "wrapper");
}

#ifdef __linux__
TEST_F(AutograderTest, GivesTheStudentsJavaEveryFileThatItNeeds)
{
    // The script, without the commands that need root. It runs `ls` in place of `java`.
    QString script = QString::fromStdString(startOfFile(CLEW_TEST_GRADESCOPE "/as-student"));
    script.remove("/opt/clew/jdk/real/bin/");
    script.remove(QRegularExpression(R"(.*(\$EUID|chown -R clew-student: "|oom_score).*)"));
    script.remove(QRegularExpression("setpriv.*--no-new-privs"));
    Program program{
        {"bash", put("ls", script.toStdString())}, at("jvm/work"), {{"TMPDIR", at("")}}};

    makeFolder(at("jvm"));
    for (const QString& source : ServerFiles(at("jvm"), {}).arguments()) {
        program.words.push_back(source.toStdString());
    }
    std::string listed;
    const Progress progress = ignoreProgress;
    const Termination ended = runProgram(program, "", {}, collectInto(listed, progress));
    EXPECT_EQ(ended.errors, "");
    EXPECT_THAT(listed, testing::HasSubstr("../clew/Server.java\n"));
}
#endif

} // namespace
} // namespace clew
