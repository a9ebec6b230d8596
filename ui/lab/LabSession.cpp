#include "ui/lab/LabSession.h"

#include "maze/Random.h"
#include "ui/Strings.h"
#include "ui/lab/LabPlans.h"

#include <QDir>

namespace clew::ui {

LabSession::LabSession(Workbench& bench) : m_bench(bench)
{
    connect(&bench.playback(), &Playback::runChanged, this, &LabSession::changed);
}

void LabSession::open(const LabSource& source)
{
    m_bench.playback().clearBreakpoints();
    check(source, std::nullopt);
}

void LabSession::check(const LabSource& source, const std::optional<std::string>& wanted)
{
    m_bench.cancel();
    m_bench.job().start(
        tr("Checking the lab"),
        [source](const Progress& progress) {
            Gathered files = source.fetch(partOf(progress, 0, 0.1));
            try {
                Verdict verdict = checkLab(files.folder, {}, partOf(progress, 0.1, 1));
                return std::pair(std::move(files), std::move(verdict));
            } catch (const NoLab& error) { // It has a colon, yet no file's name before it.
                throw NoLab(capitalised(error.what()));
            }
        },
        [this, source, wanted](std::pair<Gathered, Verdict> checked) {
            m_source = source;
            m_files = std::move(checked.first);
            m_verdict = std::make_shared<const Verdict>(std::move(checked.second));
            m_bench.setMyRunner(runnerOf("solver"));
            showPart(partToShow(wanted));
        });
}

void LabSession::close()
{
    if (isOpen()) {
        m_verdict.reset();
        m_files = {};
        m_bench.setMyRunner(nullptr);
        emit changed();
    }
}

/// One that fails, and for choice the one that was on screen. Otherwise that one, or the solver.
int LabSession::partToShow(const std::optional<std::string>& wanted) const
{
    const auto& parts = m_verdict->parts;
    const auto interest = [&](const JudgedPart& one) {
        return std::tuple(one.result == Result::Failed, one.name == wanted,
                          one.result != Result::Failed && one.name == "solver");
    };
    return static_cast<int>(std::ranges::max_element(parts, {}, interest) - parts.begin());
}

QString LabSession::editableFile() const
{
    const QFileInfo given(qstr(m_files.folder));
    const QDir folder = given.isDir() ? QDir(given.filePath()) : given.dir();
    const QString file = folder.absoluteFilePath(qstr(m_verdict->file));
    return m_files.copy || !file.endsWith(".java") ? QString() : file;
}

void LabSession::showPart(int index)
{
    m_part = index;
    showRun(0);
}

std::optional<int> LabSession::runIndex() const
{
    const auto& authored = m_bench.playback().track(0).plan().authored;
    return authored && authored->evidence == m_shown ? std::optional(m_run) : std::nullopt;
}

void LabSession::showRun(int index)
{
    m_run = index;
    RunPlan plan = planOf(*m_verdict, part(), index, m_bench.document().maze());
    m_shown = plan.authored->evidence;
    m_bench.showMine(std::move(plan));
    emit changed();
}

bool LabSession::canRunAgain() const
{
    return part().result != Result::NotAttempted &&
           (part().name == "solver" || part().name == "generator");
}

bool LabSession::takesAnyMaze() const
{
    return m_verdict->lab == "swing" && part().name == "solver";
}

void LabSession::runAgain()
{
    m_bench.runMine(runnerOf(part().name));
}

Workbench::MyRunner LabSession::runnerOf(const std::string& which) const
{
    return [files = m_files, verdict = m_verdict, which](const std::shared_ptr<const Maze>& maze,
                                                         const Progress& progress) {
        StudentRun run =
            runLab(files.folder, which, *maze, static_cast<std::uint32_t>(freshSeed()), progress);
        // The same maze, but with its gaps and its mud.
        if (verdict->lab == "swing" && which == "solver" && maze->start() == Cell() &&
            maze->goals() == std::vector{maze->size().lastCell()}) {
            run.maze = maze;
        }
        return planOf(*verdict, which, run, maze);
    };
}

} // namespace clew::ui
