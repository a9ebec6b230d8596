#include "check/run/java/Jdk.h"

#include "platform/FileNames.h"
#include "platform/ProcessGroup.h"
#include "text/PlainText.h"

#include <QDir>
#include <QRegularExpression>
#include <fmt/core.h>

#include <algorithm>
#include <fstream>

namespace clew {
namespace {

constexpr int oldestJdk = 11;

struct JdkPlace {
    const char* variable; ///< Holds the folder where the pattern starts. Null for the root.
    const char* pattern;
};

constexpr auto jdkPlaces = std::to_array<JdkPlace>({
    {"HOME", ".jdks/*"}, // IntelliJ
    {"HOME", "Library/Java/JavaVirtualMachines/*/Contents/Home"},
    {"HOME", ".sdkman/candidates/java/*"},
    {"HOME", ".p2/pool/plugins/org.eclipse.justj*/jre"},
    {"HOME", "eclipse/*/eclipse/plugins/org.eclipse.justj*/jre"},
    {"HOME", ".vscode/extensions/redhat.java-*/jre/*"},
    {"HOME", ".local/share/JetBrains/Toolbox/apps/*/jbr"},
    {"HOME", "Applications/IntelliJ*.app/Contents/jbr/Contents/Home"},
    {nullptr, "Library/Java/JavaVirtualMachines/*/Contents/Home"},
    {nullptr, "Applications/IntelliJ*.app/Contents/jbr/Contents/Home"},
    {nullptr, "Applications/Eclipse*.app/Contents/Eclipse/plugins/org.eclipse.justj*/jre"},
    {nullptr, "opt/homebrew/opt/openjdk*/libexec/openjdk.jdk/Contents/Home"},
    {nullptr, "snap/intellij-idea*/current/jbr"},
    {"ProgramFiles", "Java/*"},
    {"ProgramFiles", "Eclipse Adoptium/*"},
    {"ProgramFiles", "Microsoft/jdk*"},
    {"ProgramFiles", "Amazon Corretto/*"},
    {"ProgramFiles", "Zulu/*"},
    {"ProgramFiles", "JetBrains/*/jbr"},
    {"ProgramFiles", "BlueJ/jdk"},
    {"LOCALAPPDATA", "Programs/Eclipse Adoptium/*"},
    {"LOCALAPPDATA", "Programs/IntelliJ*/jbr"},
});

QStringList foldersMatching(const QString& base, const QString& pattern)
{
    QStringList found = {base};
    for (const QString& part : pattern.split('/')) {
        QStringList deeper;
        for (const QDir folder : std::as_const(found)) {
            const QStringList names =
                part.contains('*') ? folder.entryList({part}, QDir::Dirs | QDir::NoDotAndDotDot)
                                   : QStringList(part);
            for (const QString& name : names) {
                deeper << folder.filePath(name);
            }
        }
        found = deeper;
    }
    return found;
}

int jdkVersionIn(const std::filesystem::path& home)
{
    std::ifstream release(home / "release");
    const QRegularExpression form(R"(^JAVA_VERSION="(?:1\.)?(\d+))");
    for (std::string line; std::getline(release, line);) {
        if (const auto match = form.match(QString::fromStdString(line)); match.hasMatch()) {
            return match.captured(1).toInt();
        }
    }
    return 0;
}

class JdkSearch {
public:
    void tryBin(const QString& folder)
    {
        const auto bin = platform::nativePath(QString(folder).remove('"').toStdString());
        const auto compiler = platform::executableAt(bin / "javac");
        std::error_code missing;
        const auto javac = std::filesystem::canonical(compiler, missing);
        if (compiler.empty() || missing) { // To libc++, an empty path is the current folder.
            if (m_problem.empty() && !platform::executableAt(bin / "java").empty()) {
                m_problem = fmt::format("the Java in {} is only a JRE, which has no compiler",
                                        plainLine(folder.toStdString()));
            }
            return;
        }
        // A version manager's shims may all be links to one program.
        const auto real = platform::executableAt(javac.parent_path() / "java");
        const Jdk jdk{real.empty() ? platform::executableAt(bin / "java") : real,
                      jdkVersionIn(javac.parent_path().parent_path())};
        if (jdk.version != 0 && jdk.version < oldestJdk) {
            m_problem = fmt::format("the JDK in {} is version {}", plainLine(folder.toStdString()),
                                    jdk.version);
        } else if (!jdk.java.empty() && std::ranges::count(found, jdk.java, &Jdk::java) == 0) {
            found.push_back(jdk);
        }
    }

    std::string problem() const { return m_problem.empty() ? "none was found" : m_problem; }

    std::vector<Jdk> found;

private:
    std::string m_problem;
};

} // namespace

std::vector<Jdk> findJdks(const QProcessEnvironment& environment)
{
    JdkSearch search;
    if (const QString home = environment.value("JAVA_HOME"); !home.isEmpty()) {
        search.tryBin(home + "/bin");
    }
    for (const QString& folder : environment.value("PATH").split(QDir::listSeparator())) {
        if (QDir::isAbsolutePath(QString(folder).remove('"'))) {
            search.tryBin(folder);
        }
    }
    const auto chosenByUser = std::ssize(search.found);
    for (const auto [variable, pattern] : jdkPlaces) {
        QString base = variable != nullptr ? environment.value(variable) : "/";
        if (variable != nullptr && QLatin1String(variable) == QLatin1String("HOME")) {
            base = environment.value("USERPROFILE", base);
        }
        for (const QString& home :
             base.isEmpty() ? QStringList() : foldersMatching(base, pattern)) {
            search.tryBin(home + "/bin");
        }
    }
    std::vector<Jdk>& jdks = search.found;
    if (jdks.empty()) {
        throw NoJdk(fmt::format("checking a lab needs a JDK, version {} or later, but {}; {}",
                                oldestJdk, search.problem(), adviceOnJdk()));
    }
    std::ranges::stable_sort(jdks.begin() + chosenByUser, jdks.end(), std::greater(),
                             &Jdk::version);
    // An autograder's first JDK runs the student's code as another user. Any other would not.
    jdks.resize(environment.value("CLEW_RUN_THROUGH").isEmpty() ? jdks.size() : 1);
    return jdks;
}

void requireJdk()
{
    findJdks(QProcessEnvironment::systemEnvironment());
}

std::string adviceOnJdk()
{
    return "install one (default-jdk on Debian and Ubuntu, or Temurin from adoptium.net), or set "
           "JAVA_HOME to yours";
}

} // namespace clew
