// Checks what a program for the terminal lab prints: once from a file, or in many runs.

#include "check/Checks.h"
#include "check/Sketch.h"
#include "formats/drawing/LastDrawing.h"
#include "maze/Error.h"
#include "maze/Words.h"
#include "text/PlainText.h"

#include <QFile>
#include <QFileInfo>
#include <fmt/core.h>

#include <chrono>
#include <thread>
#include <utility>

namespace clew {
namespace {

Finding noMaze(const FoundDrawings& found, std::string_view text)
{
    std::string message = "There is no drawing of a maze in what your program printed.";
    if (const auto& problem = found.lastProblem) {
        message = fmt::format("The last drawing cannot be read: {}{}.",
                              problem->line > 0 ? fmt::format("at line {}, ", problem->line) : "",
                              plainLine(problem->cause));
    } else if (text.empty()) {
        message = "Your program printed nothing on standard output.";
    }
    return {{Fault::NoMaze, message}, ""};
}

Finding drawnFinding(const Printout& printout, const Failure& failure)
{
    CellMap<char> symbols(printout.maze, ' ');
    std::string key = "* your stars";
    if (failure.fault == Fault::Stars) {
        for (const Cell cell : cellsOf(printout.maze)) {
            symbols[cell] = printout.starred[cell] ? '*' : ' ';
        }
    } else {
        key = failure.fault == Fault::Unreachable     ? "x cut off"
              : failure.fault == Fault::Loop          ? "o the loop"
              : failure.fault == Fault::NotDepthFirst ? "o the two branches"
                                                      : "Your walls";
        for (const Cell cell : failure.involved) {
            symbols[cell] = key.front();
        }
    }
    return {failure, sketch(printout.maze, failure, [&](Cell cell) { return symbols[cell]; }) +
                         key + keyToMarks(failure)};
}

/// Everything that is learnt from one output.
struct JudgedPrintout {
    std::vector<Finding> findings;
    std::optional<Maze> maze;
    bool hasStars = false;
};

JudgedPrintout inspect(std::string_view text, const LabEndpoints& endpoints)
{
    FoundDrawings found = findLastDrawing(text);
    if (found.lastProblem || found.drawings.empty()) {
        return {{noMaze(found, text)}};
    }
    Drawing& last = found.drawings.back();
    const Printout printout(std::move(last.maze), last.stars, endpoints);
    JudgedPrintout seen{{}, printout.maze, printout.hasStars};
    for (const Failure& failure : faultsOf(printout)) {
        seen.findings.push_back(drawnFinding(printout, failure));
    }
    return seen;
}

constexpr std::string_view starlessNote =
    "The last drawing has no stars, so only its walls were checked, and not the search.";

/// The end of an output in which Clew has no maze of its own to draw.
std::string tailOf(std::string_view output)
{
    constexpr int mostLines = 12;
    std::size_t from = output.size();
    for (int line = 0; line < mostLines && from > 1; ++line) {
        from = output.rfind('\n', from - 2) + 1;
    }
    std::string text;
    LineSplitter lines([&](std::string_view line) { text += plainLine(line, 160) + '\n'; });
    lines.add(output.substr(from));
    lines.finish();
    return text;
}

/// Most programs for the lab ask for the size, so a hang or a crash may be about the input.
Finding mishapOfLabProgram(Failure failure, const PrintoutOptions& options)
{
    if (failure.fault != Fault::Crash) {
        failure.message += fmt::format(" Its whole input was \"{}\"; if it asks for more, pass "
                                       "--input.",
                                       plainLine(options.input, 40));
    }
    return {std::move(failure), ""};
}

/// Many programs seed their random numbers with the time in seconds, so that quick runs all carve
/// one maze, and a fault that comes only now and then stays hidden. When a maze repeats, this holds
/// the next run back until the second has changed, for as long as that brings new mazes.
class Pacer {
public:
    void beforeRun(const Progress& progress)
    {
        m_waited = m_pace == Pace::OneASecond;
        while (m_waited && std::chrono::steady_clock::now() < m_nextSecond) {
            progress(0);
            std::this_thread::sleep_for(std::chrono::milliseconds(20));
        }
    }

    void afterRun(JudgedPrintout& seen)
    {
        using namespace std::chrono_literals;
        // C's time() may run a few milliseconds behind this clock.
        const auto intoSecond = std::chrono::system_clock::now().time_since_epoch() % 1s;
        m_nextSecond = std::chrono::steady_clock::now() + (1s - intoSecond) + 20ms;
        if (!seen.findings.empty()) {
            m_pace = Pace::NoUseWaiting;
        } else if (seen.maze == m_lastMaze && m_pace != Pace::NoUseWaiting) {
            m_pace = m_waited ? Pace::NoUseWaiting : Pace::OneASecond;
        }
        m_varied = m_varied || (m_lastMaze && seen.maze != m_lastMaze);
        m_lastMaze = std::move(seen.maze);
    }

    bool mazesVaried() const { return m_varied; }

private:
    enum class Pace { Free, OneASecond, NoUseWaiting };

    Pace m_pace = Pace::Free;
    bool m_waited = false;
    bool m_varied = false;
    std::chrono::steady_clock::time_point m_nextSecond;
    std::optional<Maze> m_lastMaze;
};

std::string readPrintout(const std::string& path)
{
    const auto refuse = [&](const std::string& why) {
        throw Error(fmt::format("{}: {}", path == "-" ? "standard input" : plainLine(path), why));
    };
    QFile file(QString::fromStdString(path));
    if (path != "-" && (!file.exists() || QFileInfo(file).isDir())) {
        refuse(file.exists() ? "this is a folder, not a file" : "there is no such file");
    }
    if (!(path == "-" ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly))) {
        refuse("cannot be read: " + file.errorString().toStdString());
    }
    const std::int64_t most = RunLimits().outputBytes;
    std::string text;
    for (QByteArray chunk; !(chunk = file.read(1 << 16)).isEmpty();) {
        text.append(chunk.constData(), static_cast<std::size_t>(chunk.size()));
        if (std::ssize(text) > most) {
            refuse(fmt::format("this is over {} MB, which no printout needs", most >> 20));
        }
    }
    return text;
}

} // namespace

Report checkPrintouts(const Program& program, const PrintoutOptions& options,
                      const Progress& progress)
{
    RunLimits limits;
    limits.seconds = options.seconds.value_or(limits.seconds);
    Pacer pacer;
    bool starless = false;
    bool anyFailed = false;
    const auto trial = [&](std::size_t place, const Progress& part) -> std::optional<FailedTrial> {
        pacer.beforeRun(part);
        std::string output;
        const auto keep = [&](std::string_view bytes) { output += bytes; };
        const auto goOn = [&] {
            part(0);
            return true;
        };
        const Termination termination = runProgram(program, options.input, limits, {keep, goOn});
        JudgedPrintout seen;
        try {
            const auto mishap = failureOf(termination);
            seen = mishap ? JudgedPrintout{{mishapOfLabProgram(*mishap, options)}}
                          : inspect(output, options.endpoints);
        } catch (const Error& misplaced) { // Here it is the program's maze that is too small.
            seen.findings = {{{Fault::Opening, capitalised(misplaced.what()) + '.'}, ""}};
        }
        pacer.afterRun(seen);
        if (seen.findings.empty()) {
            starless = starless || !seen.hasStars;
            return std::nullopt;
        }
        FailedTrial failed{place, fmt::format("run {}", place + 1)};
        // Only the first bad run is shown, and there may be thousands.
        if (std::exchange(anyFailed, true)) {
            failed.findings = {{{seen.findings.front().failure.fault}}};
            return failed;
        }
        failed.excerpt = seen.findings.front().drawing.empty() ? tailOf(output) : "";
        failed.findings = std::move(seen.findings);
        failed.errors = termination.errors;
        return failed;
    };
    Report report = runTrials(static_cast<std::size_t>(options.runs), progress, trial);
    if (starless) {
        report.notes.emplace_back(starlessNote);
    }
    if (report.allPassed() && report.trials > 1 && !pacer.mazesVaried()) {
        report.notes.emplace_back("Every run printed the same maze, so a fault that comes only now "
                                  "and then could be hiding. Is your random seed fixed?");
    }
    return report;
}

Report checkPrintout(std::string_view text, const LabEndpoints& endpoints)
{
    JudgedPrintout seen = inspect(text, endpoints);
    Report report{1, seen.findings.empty() ? 1U : 0U};
    if (!seen.findings.empty()) {
        report.failed.push_back({0, "the printout", std::move(seen.findings)});
    }
    if (seen.maze && !seen.hasStars) {
        report.notes.emplace_back(starlessNote);
    }
    return report;
}

Report checkPrintoutFile(const std::string& path, const LabEndpoints& endpoints)
{
    return checkPrintout(readPrintout(path), endpoints);
}

} // namespace clew
