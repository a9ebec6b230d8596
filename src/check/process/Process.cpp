#include "check/process/Process.h"

#include "maze/Error.h"
#include "platform/Platform.h"
#include "platform/ProcessGroup.h"
#include "text/PlainText.h"

#include <QDir>
#include <QElapsedTimer>
#include <QStandardPaths>
#include <fmt/core.h>

#include <exception>
#include <span>
#include <utility>

namespace clew {
namespace {

constexpr int pollMilliseconds = 20;
/// Standard error is mostly thrown away, so it may be this many times longer than the output.
constexpr std::int64_t errorAllowance = 8;

/// The start and the end of standard error. Java says what went wrong first, and Python last.
class ErrorExcerpt {
public:
    void add(std::string_view bytes)
    {
        m_total += std::ssize(bytes);
        const std::size_t forHead = std::min(bytes.size(), kept - m_head.size());
        m_head += bytes.substr(0, forHead);
        m_tail += bytes.substr(forHead);
        m_tail.erase(0, m_tail.size() - std::min(m_tail.size(), kept));
    }

    std::int64_t total() const { return m_total; }

    std::string text() const
    {
        const bool whole = std::cmp_equal(m_total, m_head.size() + m_tail.size());
        return plainText(m_head + (whole ? "" : "\n...\n") + m_tail);
    }

private:
    static constexpr std::size_t kept = 16 << 10;

    std::string m_head;
    std::string m_tail;
    std::int64_t m_total = 0;
};

[[noreturn]] void refuseToStart(const Program& program, std::string_view reason)
{
    throw Error(
        fmt::format("cannot start '{}': {}", plainLine(program.words.front(), 200), reason));
}

/// The program's file. A path counts from the folder in which it runs, as it would in a shell.
QString locate(const Program& program, const QDir& folder)
{
    const QString name = QDir::fromNativeSeparators(QString::fromStdString(program.words.front()));
    const bool isPath = name.contains(u'/');
    const QString inFolder = folder.absoluteFilePath(name);
    if (QString found = QStandardPaths::findExecutable(isPath ? inFolder : name);
        !found.isEmpty()) {
        return found;
    }
    if (const QFileInfo file(inFolder); file.isFile() && !file.isExecutable()) {
        refuseToStart(program, "that file is not executable; put the program that runs it first, "
                               "as in 'python3 solver.py'");
    } else if (file.isFile()) {
        refuseToStart(program, "to run the file in this folder, put ./ before its name");
    }
    if (name.contains(u' ')) {
        refuseToStart(program, "there is no such program; give it and its arguments as separate "
                               "words, without quotes round them all");
    }
    refuseToStart(program,
                  isPath ? "there is no such file" : "there is no such program on the PATH");
}

void prepare(QProcess& process, const Program& program)
{
    if (program.words.empty() || program.words.front().empty()) {
        throw Error("there is no command to run; give one such as 'python3 solver.py'");
    }
    const QDir folder(QString::fromStdString(program.folder));
    if (!folder.exists()) {
        refuseToStart(program,
                      fmt::format("there is no folder '{}'", plainLine(program.folder, 200)));
    }
    process.setProgram(locate(program, folder));
    process.setWorkingDirectory(folder.absolutePath());

    QStringList arguments;
    for (const std::string& word : std::span(program.words).subspan(1)) {
        arguments << QString::fromStdString(word);
    }
    process.setArguments(arguments);

    // Python holds back what it prints to a pipe, so a hang would hide the steps that led to it.
    auto environment = QProcessEnvironment::systemEnvironment();
    environment.insert(QStringLiteral("PYTHONUNBUFFERED"), QStringLiteral("1"));
    process.setProcessEnvironment(environment);
}

/// Passes a running program's output on, and ends the program at the first limit that it reaches.
class Watch {
public:
    Watch(platform::ProcessGroup& process, const RunLimits& limits, const ProgramListener& listener)
        : m_process(process), m_limits(limits), m_listener(listener)
    {
    }

    Termination untilItEnds()
    {
        // waitForFinished() overstays its time while a pipe has more to read, so a flood must be
        // met from inside it, or it would fill the memory first.
        const QObject whileWatching;
        QObject::connect(&m_process, &QProcess::channelReadyRead, &whileWatching,
                         [this] { look(); });
        m_clock.start();
        do {
            m_process.waitForFinished(pollMilliseconds); // It feeds and drains the pipes meanwhile.
            look();
        } while (!m_cutShort && m_process.state() != QProcess::NotRunning);
        if (m_thrown) {
            std::rethrow_exception(m_thrown);
        }
        const bool exited = m_process.exitStatus() == QProcess::NormalExit;
        Termination termination{.way = m_cutShort.value_or(exited ? Termination::Way::Exited
                                                                  : Termination::Way::Crashed),
                                .status = m_process.exitCode(),
                                .limits = m_limits,
                                .errors = m_errors.text()};
        if (termination.way == Termination::Way::Crashed) {
            termination.cause = platform::crashCause(termination.status);
        }
        return termination;
    }

private:
    void look()
    {
        if (m_cutShort) {
            return;
        }
        try {
            m_cutShort = readAndWeigh();
        } catch (...) { // Nothing may be thrown through a Qt signal.
            m_thrown = std::current_exception();
            m_cutShort = Termination::Way::Dismissed;
        }
        if (m_cutShort) {
            m_process.end();
        }
    }

    std::optional<Termination::Way> readAndWeigh()
    {
        const std::string output = m_process.readAllStandardOutput().toStdString();
        const auto room = static_cast<std::size_t>(m_limits.outputBytes - m_printed);
        m_listener.output(std::string_view(output).substr(0, room));
        m_printed += std::ssize(output);
        m_errors.add(m_process.readAllStandardError().toStdString());

        if (m_printed > m_limits.outputBytes) {
            return Termination::Way::Flooded;
        }
        if (m_errors.total() > errorAllowance * m_limits.outputBytes) {
            return Termination::Way::FloodedErrors;
        }
        if (m_clock.elapsed() < m_nextQuestion) {
            return std::nullopt;
        }
        m_nextQuestion = m_clock.elapsed() + pollMilliseconds / 2;
        const bool wanted = m_listener.wantsMore();
        if (m_process.state() == QProcess::NotRunning) {
            return std::nullopt;
        }
        if (!wanted) {
            return Termination::Way::Dismissed;
        }
        if (static_cast<double>(m_clock.elapsed()) > m_limits.seconds * 1000) {
            return Termination::Way::TimedOut;
        }
        return std::nullopt;
    }

    platform::ProcessGroup& m_process;
    const RunLimits& m_limits;
    const ProgramListener& m_listener;
    QElapsedTimer m_clock;
    std::int64_t m_nextQuestion = 0;
    std::int64_t m_printed = 0;
    ErrorExcerpt m_errors;
    std::optional<Termination::Way> m_cutShort;
    std::exception_ptr m_thrown;
};

} // namespace

std::vector<std::string> splitCommand(std::string_view line)
{
    std::vector<std::string> words;
    bool inWord = false;
    char quote = 0;
    for (const char letter : line) {
        if (quote == 0 && (letter == ' ' || letter == '\t')) {
            inWord = false;
            continue;
        }
        if (!std::exchange(inWord, true)) {
            words.emplace_back();
        }
        if (quote == 0 && (letter == '"' || letter == '\'')) {
            quote = letter;
        } else if (letter == quote) {
            quote = 0;
        } else {
            words.back() += letter;
        }
    }
    return words;
}

std::string joinCommand(const std::vector<std::string>& words)
{
    std::string line;
    for (const std::string& word : words) {
        line += (line.empty() ? "" : " ") + platform::shellWord(word);
    }
    return line;
}

Termination runProgram(const Program& program, std::string_view input, const RunLimits& limits,
                       const ProgramListener& listener)
{
    platform::ProcessGroup process;
    prepare(process, program);
    process.start();
    if (!process.waitForStarted()) {
        refuseToStart(program, plainLine(process.errorString().toStdString()));
    }
    process.adopt();
    process.write(QByteArrayView(input).toByteArray());
    process.closeWriteChannel();
    return Watch(process, limits, listener).untilItEnds();
}

} // namespace clew
