#include "check/watch/Watcher.h"

#include "check/run/Locate.h"
#include "check/run/java/Fields.h"
#include "check/run/java/JavaProgram.h"
#include "check/watch/ProvenEdit.h"
#include "platform/FileNames.h"
#include "platform/ProcessGroup.h"
#include "text/PlainText.h"

#include <QDirIterator>
#include <QElapsedTimer>
#include <QRegularExpression>
#include <QScopeGuard>
#include <fmt/core.h>

#include <algorithm>

namespace clew {
namespace {

/// Talks to resources/python/watch.py. A request is one line of fields, and its reply is the
/// records of a Tape, then "end exited|endless STATUS", and "done":
///
///     watch|run|edits EDIT FROM TO MOST_LINES ONLY ARGUMENT...
///
/// "edits" also replies "edit FILE LINE TEXT SIZE ...", and such a record is what EDIT holds. The
/// program's standard streams are the files input, output and errors in the watcher's folder.
class PythonWatcher : public Watcher {
public:
    /// `main` is the index of the script, or of the module after -m, among the command's words.
    PythonWatcher(const WorkingCopy& copy, std::size_t main, Progress progress)
        : m_copy(copy), m_main(main), m_progress(std::move(progress)), m_sources(copy.sources())
    {
        for (QDirIterator files(":/python", QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString name = files.next();
            const auto path = own(QDir(":/python").relativeFilePath(name).toStdString());
            QFile file(name);
            writeScratchFile(path, file.open(QFile::ReadOnly) ? file.readAll().toStdString() : "");
        }
    }

    Printed run(const Maze& maze) override { return ask("run", {}, "", maze); }

    Watched watch(const Maze& maze, LineWindow window, const std::string& only) override
    {
        Printed printed = ask("watch", window, only, maze);
        return {std::move(printed), Tape(m_reply)};
    }

    std::optional<Cause> causeByEdits(const StudentRun& clue, const EditTrial& trial) override
    {
        const bool ends = ask("edits", {}, "", *clue.maze).ending.way == Termination::Way::Exited;
        m_usualLines = ends ? Tape(m_reply).lineCount : 0;
        m_usualCells = clue.maze->size().cells();
        std::vector<LineEdit> edits;
        for (const std::string& record : m_reply) {
            if (const Fields fields(record); fields[0] == "edit") {
                edits.push_back({{static_cast<std::size_t>(fields.number(1)), fields.number(2)},
                                 fields.text(3),
                                 fields.number(4),
                                 record});
            }
        }
        const auto restore = qScopeGuard([this] { m_edit.clear(); });
        return causeAmong(std::move(edits), clue, trial,
                          [this](const LineEdit* edit) { m_edit = edit ? edit->key : ""; });
    }

private:
    /// The most lines that a run may take. A search that keeps visited cells in a list needs cells
    /// * cells. A fixed program rarely needs many more lines for each cell than the wrong one did.
    std::int64_t mostLinesOn(const Maze& maze) const
    {
        const std::int64_t cells = maze.size().cells();
        const std::int64_t usual = 3 * m_usualLines * std::max(cells, m_usualCells) / m_usualCells;
        const std::int64_t most = 100'000 + 2000 * cells;
        return std::min<std::int64_t>(
            (m_edit.empty() ? most : std::min(most, usual + 200 * cells)) + cells * cells,
            20'000'000);
    }

    std::filesystem::path own(const std::string& name) const
    {
        return platform::nativePath(m_folder.path() + '/' + name);
    }

    void startServer()
    {
        Program server = m_copy.program();
        // If the command is just ./script.py, it does not name a Python.
        server.words = {m_main > 0 ? server.words.front() : "python3",
                        m_folder.path() + "/watch.py", m_folder.path(), server.words[m_main]};
        std::ranges::transform(*m_sources, std::back_inserter(server.words), &SourceFile::name);
        auto process = std::make_unique<platform::ProcessGroup>();
        try {
            launch(*process, server);
        } catch (const Error& error) {
            throw NeedsReview(fmt::format("Clew {}.", error.what()));
        }
        m_process = std::move(process);
    }

    Printed ask(std::string_view word, LineWindow window, const std::string& only, const Maze& maze)
    {
        const WorkingCopy::Prepared prepared = m_copy.prepare(maze, m_copy.program().words);
        writeScratchFile(own("input"), prepared.input);
        std::string request =
            fmt::format("{}\t{}\t{}\t{}\t{}\t{}", word, escapedField(m_edit), window.from,
                        window.to, mostLinesOn(maze), escapedField(only));
        for (const std::string& argument : std::span(prepared.words).subspan(m_main + 1)) {
            request += '\t' + escapedField(argument);
        }
        Termination ending = exchange(request + '\n');
        for (const std::string& record :
             std::span(m_reply).last(std::min<std::size_t>(m_reply.size(), 2))) {
            if (const Fields fields(record); fields[0] == "end") {
                ending.way =
                    fields[1] == "endless" ? Termination::Way::TimedOut : Termination::Way::Exited;
                ending.status = fields.number(2);
            }
        }
        ending.errors = plainText(endOfScratchFile(own("errors")));
        return m_copy.withAnswer({endOfScratchFile(own("output")), ending},
                                 m_copy.program().folder);
    }

    /// Sends a request, and puts the reply in m_reply. The result names any limit that was reached.
    Termination exchange(const std::string& request)
    {
        constexpr int pollMillis = 100;
        constexpr double slowdown = 3; // A watched program needs more time.
        if (!m_process) {
            startServer();
        }
        // The reply to a cancelled run would still arrive, so that process cannot be used again.
        auto abandon = qScopeGuard([this] { m_process.reset(); });
        m_process->write(request.data(), std::ssize(request));
        Termination ending{.limits = m_copy.limits()};
        std::optional<double> usedBefore;
        QElapsedTimer timer;
        timer.start();
        QByteArray reply;
        while (m_process && !reply.endsWith("\ndone\n")) {
            m_progress(0);
            const bool isAlive = m_process->state() != QProcess::NotRunning;
            if (!m_process->waitForReadyRead(pollMillis) && isAlive) {
                const platform::Usage usage = m_process->usage();
                usedBefore = usedBefore.value_or(usage.seconds);
                using enum Termination::Way;
                ending.way =
                    usage.memoryBytes > ending.limits.memoryBytes                    ? OutOfMemory
                    : usage.seconds - *usedBefore > slowdown * ending.limits.seconds ? TimedOut
                    : !usage.busy && timer.elapsed() > 1000 * slowdown * ending.limits.idleSeconds()
                        ? Stalled
                        : Exited;
            }
            reply += m_process->readAllStandardOutput();
            if (!isAlive && reply.isEmpty()) {
                throw NeedsReview(fmt::format(
                    "Clew could not watch the program: {}.",
                    plainLine(errorHeadline(m_process->readAllStandardError().toStdString()),
                              200)));
            }
            if (!isAlive || ending.way != Termination::Way::Exited) {
                m_process.reset();
            }
        }
        abandon.dismiss();
        m_reply.clear();
        for (const QByteArray& record : reply.trimmed().split('\n')) {
            m_reply.push_back(record.toStdString());
        }
        return ending;
    }

    const WorkingCopy& m_copy;
    std::size_t m_main;
    Progress m_progress;
    ScratchFolder m_folder;
    Sources m_sources;
    std::unique_ptr<platform::ProcessGroup> m_process;
    std::vector<std::string> m_reply;
    std::string m_edit;            ///< The key of the edit that is switched on.
    std::int64_t m_usualLines = 0; ///< Lines run without an edit, on a maze of m_usualCells.
    std::int64_t m_usualCells = 1;
};

} // namespace

std::unique_ptr<Watcher> pythonWatcher(const WorkingCopy& copy, const Progress& progress)
{
    static const QRegularExpression python(R"((^|[/\\])(python|pypy|py)[\d.]*(\.exe)?$|\.py$)");
    const std::vector<std::string>& words = copy.program().words;
    if (!QString::fromStdString(words.front()).contains(python)) {
        return nullptr;
    }
    for (std::size_t at = 0; at < words.size(); ++at) {
        if (words[at].ends_with(".py") || (at > 0 && words[at - 1] == "-m")) {
            return std::make_unique<PythonWatcher>(copy, at, progress);
        }
    }
    return nullptr;
}

} // namespace clew
