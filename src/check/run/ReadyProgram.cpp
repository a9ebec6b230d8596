#include "check/run/ReadyProgram.h"

#include "check/run/Locate.h"
#include "platform/FileNames.h"
#include "platform/ProcessGroup.h"
#include "text/PlainText.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <algorithm>

namespace clew {
namespace {

/// The index of the file in `java [OPTION...] File.java`, unless an option affects compiling.
std::optional<std::size_t> javaSourceWord(const Program& program)
{
    const auto& words = program.words;
    if (words.empty() || pathFor(program, words.front()).stem() != "java") {
        return std::nullopt;
    }
    const auto word = std::find_if_not(words.begin() + 1, words.end(), [](const std::string& one) {
        return one.starts_with("-X") || one.starts_with("-D") || one == "-ea";
    });
    return word != words.end() && word->ends_with(".java")
               ? std::optional(static_cast<std::size_t>(word - words.begin()))
               : std::nullopt;
}

/// The full name of the class that is named after the source, if it has a main().
std::string mainClassIn(const QDir& classes, const std::string& source)
{
    const QString name = QFileInfo(QString::fromStdString(source)).completeBaseName() + ".class";
    for (QDirIterator files(classes.path(), QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        QFile file(files.next());
        if (files.fileName() == name && file.open(QIODevice::ReadOnly) &&
            file.readAll().contains(QByteArrayView("\1\0\4main", 7))) {
            return classes.relativeFilePath(files.filePath())
                .chopped(6)
                .replace('/', '.')
                .toStdString();
        }
    }
    return "";
}

Termination runQuietly(const Program& program, const Progress& progress)
{
    constexpr RunLimits limits{.seconds = 60};
    std::string ignored;
    return runProgram(program, "", limits, collectInto(ignored, progress));
}

std::optional<Failure> firstCompileError(const std::string& errors, const std::string& source)
{
    const QRegularExpression report(R"(^(.*\.java):(\d+): error: (.*)$)",
                                    QRegularExpression::MultilineOption);
    const auto match = report.match(QString::fromStdString(errors));
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    const QString file = match.captured(1);
    const bool isSource =
        QFileInfo(file).fileName() == QFileInfo(QString::fromStdString(source)).fileName();
    return Failure{.fault = Fault::Compile,
                   .message = "Your program does not compile: " +
                              plainLine(match.captured(3).toStdString(), 200) + '.',
                   .file = isSource ? source : file.toStdString(),
                   .line = match.captured(2).toInt()};
}

} // namespace

ReadyProgram::ReadyProgram(const Program& given, const Progress& progress)
    : m_given(given), m_program(given)
{
    if (const auto word = javaSourceWord(given)) {
        compile(*word, progress);
    }
}

ReadyProgram::~ReadyProgram() = default;

void ReadyProgram::compile(std::size_t sourceWord, const Progress& progress)
{
    std::error_code missing;
    const auto java = std::filesystem::canonical(folderOf(m_given) / locate(m_given), missing);
    const std::string javac =
        platform::pathText(platform::executableAt(java.parent_path() / "javac"));
    m_classes = std::make_unique<QTemporaryDir>();
    if (missing || javac.empty() || !m_classes->isValid()) {
        return;
    }
    const std::string& source = m_given.words[sourceWord];
    const std::string classes = m_classes->path().toStdString();
    // javac runs only briefly, so these options turn off slow parts of the JVM's start-up.
    const Termination compiled =
        runQuietly({{javac, "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC",
                     "-XDstringConcat=inline", "-proc:none", "-g", "-d", classes, source},
                    m_given.folder},
                   progress);
    if (failureOf(compiled)) {
        // `java` accepts more than `javac`, such as a wrong file name, so let `java` decide.
        const Termination launched = runQuietly(m_given, progress);
        m_fault = failureOf(launched) ? firstCompileError(launched.errors, source) : std::nullopt;
        m_compilerOutput = launched.errors;
    } else if (const std::string name = mainClassIn(m_classes->path(), source); !name.empty()) {
        std::string path = classes;
        if (const QByteArray more = qgetenv("CLASSPATH"); !more.isEmpty()) {
            path += QDir::listSeparator().toLatin1() + more.toStdString();
        }
        m_program.words[sourceWord] = name;
        m_program.words.insert(m_program.words.begin() + 1, {"-XX:-UsePerfData", "-cp", path});
    }
}

} // namespace clew
