#include "check/run/java/Jdk.h"

#include "check/archive/InScratchFolder.h"
#include "support/ErrorOf.h"

#include <QDir>

namespace clew {
namespace {

using testing::HasSubstr;

class JdkTest : public InScratchFolder {
protected:
    /// Gives its bin folder.
    QString install(const std::string& home, const std::string& version,
                    std::initializer_list<const char*> programs = {"java", "javac"}) const
    {
        put(home + "/release", "JAVA_VERSION=\"" + version + "\"\r\n");
        for (const char* program : programs) {
            for (const char* suffix : {"", ".exe"}) {
                const std::string path = put(home + "/bin/" + program + suffix);
                std::filesystem::permissions(platform::nativePath(path),
                                             std::filesystem::perms::owner_all);
            }
        }
        return QString::fromStdString(at(home + "/bin"));
    }

    std::vector<int> versionsFound() const
    {
        std::vector<int> versions;
        for (const Jdk& jdk : findJdks(environment)) {
            if (platform::pathText(jdk.java).find(lastPartOf(at(""))) != std::string::npos) {
                versions.push_back(jdk.version);
            }
        }
        return versions;
    }

    QProcessEnvironment environment;
};

TEST_F(JdkTest, TakesJavaHomeThenThePathThenTheNewestOfAnIdes)
{
    install("home", "11.0.2");
    install("me/.jdks/a", "21");
    install("me/Library/Java/JavaVirtualMachines/b/Contents/Home", "22.0.1");
    install("programs/Eclipse Adoptium/jdk", "19");
    environment.insert("JAVA_HOME", QString::fromStdString(at("home")));
    environment.insert("PATH", install("old", "1.8.0_402") + QDir::listSeparator() +
                                   install("new", "17.0.1"));
    environment.insert("HOME", QString::fromStdString(at("me")));
    environment.insert("ProgramFiles", QString::fromStdString(at("programs")));
    EXPECT_THAT(versionsFound(), testing::ElementsAre(11, 17, 22, 21, 19));
}

TEST_F(JdkTest, SaysWhatIsWrongWithAJreAndWithAnOldJdk)
{
    if (errorOf([&] { findJdks(environment); }).find("none was found") == std::string::npos) {
        GTEST_SKIP() << "this computer has a JDK in a place that no variable leads to";
    }
    environment.insert("PATH", install("jre", "17", {"java"}));
    EXPECT_THAT(errorOf([&] { findJdks(environment); }),
                HasSubstr("is only a JRE, which has no compiler; install one"));
    environment.insert("PATH", install("old", "1.8.0_402"));
    EXPECT_THAT(errorOf([&] { findJdks(environment); }), HasSubstr("is version 8; install one"));
}

} // namespace
} // namespace clew
