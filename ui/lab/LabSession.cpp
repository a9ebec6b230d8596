#include "ui/lab/LabSession.h"

#include "check/assignment/Assignment.h"
#include "maze/Random.h"
#include "ui/Strings.h"
#include "ui/assignment/AssignmentChecker.h"
#include "ui/lab/LabPlans.h"
#include "ui/lab/LineDebugger.h"

#include <QDir>
#include <QScopedValueRollback>

namespace clew::ui {
namespace {

/// The index of the `wanted` part, or else the first failed or review part, or else the solver.
int partToShow(const Verdict& verdict, const std::string& wanted)
{
    const auto interest = [&](const JudgedPart& one) {
        const bool isWrong = one.result == Result::Failed || one.result == Result::Review;
        return std::tuple(one.name == wanted, isWrong, isWrong && !one.isExtraCredit,
                          !isWrong && one.name == "solver");
    };
    return static_cast<int>(std::ranges::max_element(verdict.parts, {}, interest) -
                            verdict.parts.begin());
}

StudentRun runOn(Checker& checker, const std::string& part, const std::shared_ptr<const Maze>& maze,
                 std::uint32_t seed, Checker::Takes takes, const Progress& progress)
{
    if (!maze->isSquare()) {
        throw Error("a lab can be run only on a maze of square cells");
    }
    StudentRun run = checker.run(part, *maze, seed, progress);
    // Shows the user's own copy of the maze, which also has its gaps and its mud.
    if (takes == Checker::Takes::Maze && run.maze && maze->start() == run.maze->start() &&
        maze->goals() == run.maze->goals()) {
        run.maze = maze;
    } else if (takes == Checker::Takes::Size) {
        run.trial = {maze->size(), seed};
    }
    return run;
}

} // namespace

LabSession::LabSession(Workbench& bench, LineDebugger& debugger)
    : m_bench(bench), m_debugger(debugger)
{
    connect(&bench.playback(), &Playback::runChanged, this, &LabSession::followScreen);
    connect(&m_watcher, &SaveWatcher::saved, this, &LabSession::checkAgain);
    connect(&m_work, &JobSlot::failed, this, [this](const QString& message) {
        m_problem = message;
        emit changed();
    });
    connect(&m_recording, &JobSlot::failed, &bench.notices(), &Notices::say);
    const auto takeOwnMaze = [this] {
        if (isOpen() && !m_isShowing && !m_bench.document().lesson().empty()) {
            m_before = {m_bench.document().maze()};
            close();
        } else if (isOpen() && !m_isShowing) {
            setOnOwnMaze(true);
        }
    };
    connect(&bench.document(), &Document::replaced, this, takeOwnMaze);
    connect(&bench.document(), &Document::edited, this, takeOwnMaze);
}

LabSession::Lab LabSession::checked(Lab lab, const Progress& progress)
{
    lab.read = QDateTime::currentDateTime();
    lab.files = lab.source.fetch(partOf(progress, 0, 0.1));
    lab.checker->call([&](Checker& checker) {
        lab.verdict = checker.check(lab.files.folder, partOf(progress, 0.1, 1));
        if (lab.source.assignment) {
            awardPoints(lab.verdict, lab.source.assignment->rubric);
        }
        lab.takes.clear();
        for (const JudgedPart& part : lab.verdict.parts) {
            const bool runs = part.result == Result::Passed ||
                              (!part.failures.empty() && part.failures[0].fault != Fault::Compile);
            lab.takes.push_back(runs ? checker.takes(lab.verdict, part.name)
                                     : Checker::Takes::Nothing);
        }
    });
    return lab;
}

void LabSession::open(const LabSource& source)
{
    cancelWork();
    m_bench.cancel();
    m_bench.job().start(
        tr("Checking the lab"),
        [source](const Progress& progress) {
            MakeChecker make = source.makeChecker;
            if (const auto& assignment = source.assignment; assignment && !assignment->lab) {
                make = [assignment] { return assignmentChecker(*assignment); };
            }
            return checked({source, std::make_shared<CheckerThread>(make)}, progress);
        },
        [this](Lab lab) {
            if (const Document& document = m_bench.document(); !isOpen()) {
                m_before = {document.maze(), document.file().recipe && !document.isModified(),
                            m_bench.choices().recipe};
            }
            m_bench.notices().withdraw();
            m_bench.playback().clearBreakpoints();
            m_isOnOwnMaze = false;
            m_lastWithMaze.reset();
            adopt(std::move(lab), {}, nullptr);
            emit opened(m_lab->source.path);
        });
}

/// Runs the new code on the maze that was on screen. Null if that is impossible or not needed.
std::shared_ptr<const StudentRun>
LabSession::rerunOnSameMaze(const Lab& lab, const std::string& name,
                            const std::shared_ptr<const Maze>& maze,
                            std::optional<StudentRun::Trial> trial, const Progress& progress)
{
    const auto place = static_cast<std::size_t>(partToShow(lab.verdict, name));
    const JudgedPart& part = lab.verdict.parts[place];
    if (part.name != name || !maze->hasEndpoints() || lab.takes[place] == Checker::Takes::Nothing) {
        return nullptr;
    }
    if (const auto first = part.failures.empty() ? nullptr : part.failures.front().run;
        first && first->maze && *first->maze == *maze) {
        return nullptr; // The verdict's first failure is already this run.
    }
    try {
        StudentRun run = lab.checker->call([&](Checker& checker) {
            auto quick = trial ? checker.retry(name, *trial, progress) : std::nullopt;
            return quick ? *quick
                         : runOn(checker, name, maze, trial ? trial->number : 1, lab.takes[place],
                                 progress);
        });
        run.trial = run.trial ? run.trial : trial;
        return std::make_shared<const StudentRun>(std::move(run));
    } catch (const Error&) { // The new code cannot run on that maze, but the verdict is valid.
        return nullptr;
    }
}

void LabSession::checkAgain()
{
    using Checked = std::pair<Lab, std::shared_ptr<const StudentRun>>;
    if (!isOpen()) {
        return;
    }
    m_recording.cancel();
    m_isStale = true;
    m_problem.clear();
    const std::string name = part().name;
    const auto maze = m_isOnOwnMaze    ? m_bench.document().maze()
                      : m_lastWithMaze ? m_lastWithMaze->maze
                                       : nullptr;
    const auto trial =
        m_lastWithMaze && *m_lastWithMaze->maze == *maze ? m_lastWithMaze->trial : std::nullopt;
    m_work.start(
        {},
        [old = *m_lab, name, maze, trial](const Progress& progress) -> Checked {
            Lab lab = checked(old, progress);
            auto kept = maze ? rerunOnSameMaze(lab, name, maze, trial, progress) : nullptr;
            return {std::move(lab), std::move(kept)};
        },
        [this, name, before = m_part](Checked result) {
            // The user may have chosen another part meanwhile.
            const bool moved = m_part != before;
            adopt(std::move(result.first), moved ? std::string(part().name) : name,
                  moved ? nullptr : result.second);
        });
    emit changed();
}

/// `kept` is a run of the new code on the maze that was on screen, or null.
void LabSession::adopt(Lab lab, const std::string& name, std::shared_ptr<const StudentRun> kept)
{
    m_work.cancel();
    m_lab = std::move(lab);
    m_isStale = m_hasCauses = false;
    m_problem.clear();
    m_part = partToShow(verdict(), name);
    m_watcher.watch(watchedFiles(), m_lab->read);
    m_debugger.setSources(verdict().sources);
    auto& failures = m_lab->verdict.parts[static_cast<std::size_t>(m_part)].failures;
    if (kept && kept->maze && kept->failure && !failures.empty()) {
        // This failure goes first in the list, so that its cause is searched for.
        std::erase_if(failures, [&](const Failure& other) {
            return other.fault == kept->failure->fault && other.line == kept->failure->line;
        });
        Failure& failure = *failures.insert(failures.begin(), *kept->failure);
        failure.maze = toString(kept->maze->size());
        failure.source = kept->quote(failure.file, failure.line);
        failure.run = std::exchange(kept, nullptr);
    }
    const JudgedPart* solver = verdict().part("solver");
    m_bench.setMyRunner(runnerOf(solver != nullptr ? *solver : part()));
    kept && kept->maze ? show(std::nullopt, planOf(part(), *kept, kept->maze)) : show(0);
    findCauses();
}

void LabSession::close()
{
    if (!isOpen()) {
        return;
    }
    m_work.cancel();
    m_recording.cancel();
    m_watcher.watch({});
    m_lab.reset();
    m_isOnOwnMaze = false;
    m_run.reset();
    m_lastWithMaze.reset();
    m_debugger.setSources(nullptr);
    m_bench.playback().clearBreakpoints();
    m_bench.setMyRunner(nullptr);
    m_bench.notices().withdraw();
    restoreMaze();
    emit changed();
}

/// A maze that the user edited during the lab stays on screen, so that their work is not lost.
void LabSession::restoreMaze()
{
    Document& document = m_bench.document();
    const auto isSettled = [&] {
        return document.maze() == m_before.maze.lock() || document.isModified();
    };
    while (!m_before.hasRecipe && !isSettled() && document.undoStack().canUndo()) {
        document.undo();
    }
    if (!isSettled()) {
        m_bench.showRecipe(m_before.recipe);
    }
}

LabSession::Phase LabSession::phase() const
{
    return !m_work.isBusy() ? Phase::None : m_isStale ? Phase::Checking : Phase::FindingCause;
}

void LabSession::cancelWork()
{
    if (phase() == Phase::Checking) {
        m_problem = tr("The check was stopped. Press F5 to check again.");
    }
    m_work.cancel();
    emit changed();
}

bool LabSession::canFindCauses() const
{
    const Failure* first = verdict().firstFailure();
    return !m_hasCauses && !m_isStale && !m_work.isBusy() && first != nullptr &&
           first->fault != Fault::Compile;
}

void LabSession::findCauses()
{
    if (!canFindCauses()) {
        return;
    }
    m_problem.clear();
    m_work.start(
        {},
        [lab = *m_lab](const Progress& progress) {
            Verdict verdict = lab.verdict;
            lab.checker->call([&](Checker& checker) { checker.findCauses(verdict, progress); });
            return verdict;
        },
        [this](Verdict verdict) {
            m_lab->verdict = std::move(verdict);
            m_hasCauses = true;
            m_debugger.setCause(failure() != nullptr ? failure()->cause : std::nullopt);
            emit changed();
        });
    emit changed();
}

QString LabSession::pathOf(const std::string& file) const
{
    const QFileInfo given(qstr(m_lab->files.folder));
    return (given.isDir() ? QDir(given.filePath()) : given.dir()).absoluteFilePath(qstr(file));
}

QString LabSession::editableFile() const
{
    // The system opens a file by its suffix, and might run other kinds instead of editing them.
    const auto isEditable = [](const QString& file) {
        return (file.endsWith(".java") || file.endsWith(".py")) && QFileInfo(file).isFile();
    };
    const auto lit = m_debugger.focus();
    for (const QString& file : {pathOf(lit ? lit->file : ""), pathOf(verdict().file)}) {
        if (!m_lab->files.copy && isEditable(file)) {
            return file;
        }
    }
    return {};
}

QStringList LabSession::watchedFiles() const
{
    if (m_lab->files.copy) {
        return QFileInfo(m_lab->source.path).isFile() ? QStringList{m_lab->source.path}
                                                      : QStringList();
    }
    QStringList files = {pathOf(verdict().file)};
    for (std::size_t place = 0; verdict().sources && place < verdict().sources->size(); ++place) {
        files << pathOf((*verdict().sources)[place].name);
    }
    files.removeIf([](const QString& file) { return !QFileInfo(file).isFile(); });
    return files;
}

void LabSession::showPart(int index)
{
    m_part = index;
    m_lastWithMaze.reset();
    showRun(0);
}

void LabSession::showRun(int index)
{
    m_isOnOwnMaze = false;
    show(index);
}

void LabSession::show(int index)
{
    show(index, planOf(verdict(), part(), index, m_bench.document().maze()));
}

void LabSession::show(std::optional<int> index, RunPlan plan)
{
    m_runIndex = index;
    m_run = runOf(plan);
    m_words = plan.authored->verdict;
    emit changed(); // Switches to the lab's layout first, so the ordinary one is not changed.
    const QScopedValueRollback showing(m_isShowing, true);
    m_bench.showMine(std::move(plan));
}

void LabSession::followScreen()
{
    if (!isOpen() || m_bench.playback().isPreparing()) {
        return;
    }
    const RunPlan& plan = m_bench.playback().authoredTrack().plan();
    const auto run = runOf(plan);
    if (m_isShowing && run != m_run) { // show() has set the maze, but not yet the run.
        return;
    }
    if (std::exchange(m_run, run) != run && run) { // The user asked for a new run.
        m_runIndex.reset();
        m_words = plan.authored->verdict;
        if (run->work == StudentRun::Work::Searching && verdict().part("solver") != nullptr) {
            m_part = partToShow(verdict(), "solver");
        }
    }
    if (m_run && m_run->maze) {
        m_lastWithMaze = m_run;
    }
    m_debugger.setCause(failure() != nullptr ? failure()->cause : std::nullopt);
    recordLines();
    emit changed();
}

void LabSession::recordLines()
{
    m_recording.cancel();
    if (!m_run || !m_run->maze || m_isStale || m_debugger.lines() != nullptr) {
        return;
    }
    m_recording.start(
        {},
        [checker = m_lab->checker, name = part().name, run = m_run](const Progress& progress) {
            return checker->call([&](Checker& one) {
                progress(0);
                return one.withLines(name, *run, progress);
            });
        },
        [this](const StudentRun& run) {
            // An assignment's program has steps only after it has been recorded.
            if (run.watched && run.lines && !m_run->lines) {
                show(m_runIndex, planOf(part(), run, run.maze));
                return;
            }
            m_debugger.setLines(run.lines);
            emit changed();
        });
}

void LabSession::showFrontier(int index)
{
    const StudentRun run = m_run->watched->withFrontier(static_cast<std::size_t>(index));
    show(m_runIndex, planOf(part(), run, run.maze));
}

const Failure* LabSession::failure() const
{
    if (const auto index = runIndex(); index && !part().failures.empty()) {
        return &part().failures[static_cast<std::size_t>(*index)];
    }
    return m_run && m_run->failure ? &*m_run->failure : nullptr;
}

void LabSession::setOnOwnMaze(bool on)
{
    if (std::exchange(m_isOnOwnMaze, on) != on) {
        on ? emit changed() : show(0);
    }
}

void LabSession::runAgain()
{
    m_bench.runMine(runnerOf(part()));
}

Workbench::MyRunner LabSession::runnerOf(const JudgedPart& part) const
{
    const auto place = static_cast<std::size_t>(&part - verdict().parts.data());
    return
        [lab = *m_lab, place](const std::shared_ptr<const Maze>& maze, const Progress& progress) {
            const JudgedPart& judged = lab.verdict.parts[place];
            const StudentRun run = lab.checker->call([&](Checker& checker) {
                return runOn(checker, judged.name, maze, static_cast<std::uint32_t>(freshSeed()),
                             lab.takes[place], progress);
            });
            return planOf(judged, run, maze);
        };
}

} // namespace clew::ui
