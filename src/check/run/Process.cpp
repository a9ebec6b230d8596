#include "check/run/Process.h"

#include "check/run/Locate.h"
#include "platform/Platform.h"
#include "platform/ProcessGroup.h"
#include "text/PlainText.h"

#include <QElapsedTimer>

#include <exception>
#include <span>
#include <utility>

namespace clew {
namespace {

constexpr int pollMilliseconds = 20;
/// Measuring a process group reads every process on the system, so it is done less often.
constexpr int measureMilliseconds = 50;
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

/// Gives a program its input a line at a time.
class LineFeeder {
public:
    LineFeeder(platform::ProcessGroup& process, std::string_view input)
        : m_process(process), m_left(input)
    {
        process.openPacedInput();
    }

    bool isDone() const { return m_done; }

    void feed()
    {
        // Java reads ahead as soon as it has a line, so send the next only when the program waits.
        constexpr int longestWaitMs = 200;
        if (m_done || !m_process.hasReadAllInput()) {
            return;
        }
        if (m_left.empty()) {
            m_process.closePacedInput();
            m_done = true;
            return;
        }
        if (!m_sinceRead.isValid()) {
            m_sinceRead.start();
        }
        if (m_midLine || m_sinceRead.hasExpired(longestWaitMs) || !m_process.usage().busy) {
            const std::string_view piece = m_left.substr(
                0, std::min(m_left.find('\n'), platform::ProcessGroup::maxPieceSize - 1) + 1);
            m_process.writePiece(piece);
            m_left.remove_prefix(piece.size());
            m_midLine = !piece.ends_with('\n');
            m_sinceRead.invalidate();
        }
    }

private:
    platform::ProcessGroup& m_process;
    std::string_view m_left;
    QElapsedTimer m_sinceRead;
    bool m_midLine = true; ///< The first line need not wait either.
    bool m_done = false;
};

/// Passes a running program's output on, and ends the program at the first limit that it reaches.
class Watch {
public:
    Watch(platform::ProcessGroup& process, const RunLimits& limits, const ProgramListener& listener)
        : m_process(process), m_limits(limits), m_listener(listener), m_replying(listener.reply)
    {
    }

    Termination untilItEnds(std::optional<LineFeeder>& feeder)
    {
        // waitForFinished() ignores its time limit while a pipe has more to read. So check the
        // limits from this signal too, or endless output would fill the memory.
        const QObject whileWatching;
        QObject::connect(&m_process, &QProcess::channelReadyRead, &whileWatching,
                         [this] { look(); });
        m_clock.start();
        do {
            const bool feeding = feeder && !feeder->isDone();
            if (feeding) {
                feeder->feed();
            }
            // This also writes and reads the pipes.
            m_process.waitForFinished(feeding ? pollMilliseconds / 4 : pollMilliseconds);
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
            m_cutShort = readAndCheckLimits();
        } catch (...) { // Nothing may be thrown through a Qt signal.
            m_thrown = std::current_exception();
            m_cutShort = Termination::Way::EndedByClew;
        }
        if (m_cutShort) {
            m_process.end();
        }
    }

    std::optional<Termination::Way> readAndCheckLimits()
    {
        const std::string output = m_process.readAllStandardOutput().toStdString();
        const auto room = static_cast<std::size_t>(m_limits.outputBytes - m_printed);
        m_listener.output(std::string_view(output).substr(0, room));
        m_printed += std::ssize(output);
        m_errors.add(m_process.readAllStandardError().toStdString());

        if (m_printed > m_limits.outputBytes) {
            return Termination::Way::WroteTooMuch;
        }
        if (m_errors.total() > errorAllowance * m_limits.outputBytes) {
            return Termination::Way::WroteTooManyErrors;
        }
        passReplyOn();
        if (m_clock.elapsed() < m_nextQuestion) {
            return std::nullopt;
        }
        m_nextQuestion = m_clock.elapsed() + pollMilliseconds / 2;
        const bool wanted = m_listener.wantsMore();
        if (m_process.state() == QProcess::NotRunning) {
            return std::nullopt;
        }
        if (!wanted) {
            return Termination::Way::EndedByClew;
        }
        return m_clock.elapsed() < m_measuredAt + measureMilliseconds ? std::nullopt : measure();
    }

    void passReplyOn()
    {
        if (!m_replying) {
            return;
        }
        const auto reply = m_listener.reply();
        if (!reply) {
            m_replying = false;
            m_process.closeWriteChannel();
        } else if (!reply->empty()) {
            m_process.write(QByteArray::fromStdString(*reply));
            m_secondsBefore = m_process.usage().seconds;
            m_idleSeconds = 0;
            m_repliedAt = m_clock.elapsed();
        }
    }

    std::optional<Termination::Way> measure()
    {
        const platform::Usage usage = m_process.usage();
        const std::int64_t before = std::exchange(m_measuredAt, m_clock.elapsed());
        m_idleSeconds += usage.busy ? 0 : static_cast<double>(m_measuredAt - before) / 1000;
        constexpr std::int64_t longestIdleMs = 500;
        m_busyAt = usage.busy || std::exchange(m_printedAtMeasure, m_printed) != m_printed
                       ? m_measuredAt
                       : m_busyAt;
        if (m_measuredAt - m_busyAt > longestIdleMs && m_listener.hasAnswered &&
            m_listener.hasAnswered()) {
            return Termination::Way::EndedByClew;
        }
        if (usage.memoryBytes > m_limits.memoryBytes) {
            return Termination::Way::OutOfMemory;
        }
        if (usage.seconds - m_secondsBefore > m_limits.seconds) {
            return Termination::Way::TimedOut;
        }
        // A program blocked on the disk is neither working nor idle, so limit real time too.
        constexpr double realTimeFactor = 200;
        if (m_idleSeconds > m_limits.idleSeconds() ||
            static_cast<double>(m_measuredAt - m_repliedAt) / 1000 >
                realTimeFactor * std::max(m_limits.seconds, 1.0)) {
            return Termination::Way::Stalled;
        }
        return std::nullopt;
    }

    platform::ProcessGroup& m_process;
    const RunLimits& m_limits;
    const ProgramListener& m_listener;
    bool m_replying;
    QElapsedTimer m_clock;
    std::int64_t m_measuredAt = 0;
    std::int64_t m_repliedAt = 0;
    double m_secondsBefore = 0; ///< Processor time used before the last reply.
    double m_idleSeconds = 0;
    std::int64_t m_nextQuestion = 0;
    std::int64_t m_printed = 0;
    std::int64_t m_printedAtMeasure = 0;
    std::int64_t m_busyAt = 0;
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

ProgramListener collectInto(std::string& output, const Progress& progress)
{
    const auto wantsMore = [&progress] {
        progress(0);
        return true;
    };
    return {[&output](std::string_view bytes) { output += bytes; }, wantsMore};
}

Termination runProgram(const Program& program, std::string_view input, const RunLimits& limits,
                       const ProgramListener& listener, Feed feed)
{
    platform::ProcessGroup process;
    std::optional<LineFeeder> feeder;
    if (feed == Feed::ByLine) {
        feeder.emplace(process, input);
    }
    launch(process, program);
    if (!feeder) {
        process.write(QByteArrayView(input).toByteArray());
    }
    if (!listener.reply) {
        process.closeWriteChannel();
    }
    return Watch(process, limits, listener).untilItEnds(feeder);
}

} // namespace clew
