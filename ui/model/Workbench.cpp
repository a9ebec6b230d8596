#include "ui/model/Workbench.h"

#include "algorithms/Generate.h"
#include "algorithms/Request.h"
#include "algorithms/Solve.h"
#include "check/run/Process.h"
#include "ui/model/MySolverRun.h"

namespace clew::ui {
namespace {

using Opening = Playback::Opening;

} // namespace

Workbench::Workbench() : m_document(generatedFile({.seed = freshSeed()}, {}, ignoreProgress))
{
    connect(&m_document, &Document::replaced, this, &Workbench::onReplaced);
    connect(&m_document, &Document::edited, this, &Workbench::onEdited);
    connect(&m_editor, &Editor::failed, this, &Workbench::failed);
    connect(&m_editor, &Editor::changed, this, [this] {
        if (m_editor.isOn() && m_showing == Showing::Carving) {
            showMaze();
        }
    });
    connect(&m_playback, &Playback::runChanged, this, [this] {
        m_recovering =
            m_recovering && &m_playback.track(0).scene().maze() != m_document.maze().get();
    });
    connect(&m_job, &JobSlot::failed, this, [this](const QString& message) {
        onWorkAbandoned();
        emit failed(message);
    });
    connect(&m_playback, &Playback::failed, this, [this](const QString& message) {
        if (!std::exchange(m_recovering, true)) {
            showMaze();
            emit failed(message);
        }
    });
    onReplaced();
}

void Workbench::showRecipe(const Recipe& recipe, const ReadOptions& moved)
{
    make(recipe, moved, Showing::Maze);
}

void Workbench::carve(const Recipe& recipe)
{
    m_editor.setOn(false);
    make(recipe, {}, Showing::Carving);
}

void Workbench::make(const Recipe& recipe, const ReadOptions& moved, Showing next)
{
    m_choices.recipe = recipe;
    m_pending = Generating{{next}};
    emit choicesChanged();
    // The maze is made at full speed first, so it is complete even if the animation is stopped.
    m_job.start(
        tr("Generating"),
        [recipe, moved](const Progress& progress) {
            return generatedFile(recipe, moved, progress);
        },
        [this](MazeFile file) {
            // The notice stays while a slider makes one maze after another.
            const bool replacesEdits =
                m_document.isModified() ||
                (m_notices.isOfferingUndo() && followUp()->showing == Showing::Maze);
            arrive(std::move(file), {}, Document::Edits::KeepForUndo);
            m_notices.sayNotes(m_document.file());
            if (replacesEdits) {
                m_notices.offerUndo();
            }
        });
}

void Workbench::load(const QString& path, std::function<MazeFile(const Progress&)> read,
                     Document::Edits edits, const std::function<void()>& then)
{
    onWorkAbandoned();
    m_pending = Loading{};
    const std::weak_ptr<const Maze> asked = m_document.maze();
    m_job.start(tr("Opening"), std::move(read), [=, this](MazeFile file) {
        // Only the edits that the user was asked about may be dropped.
        arrive(std::move(file), path,
               asked.lock() == m_document.maze() ? edits : Document::Edits::KeepForUndo);
        m_notices.sayNotes(m_document.file());
        emit loaded();
        if (then) {
            then();
        }
    });
}

Workbench::FollowUp* Workbench::followUp()
{
    struct Finder {
        FollowUp* operator()(FollowUp& followUp) const { return &followUp; }
        FollowUp* operator()(Idle /*work*/) const { return nullptr; }
        FollowUp* operator()(RunningMine /*work*/) const { return nullptr; }
    };
    return std::visit(Finder(), m_pending);
}

void Workbench::arrive(MazeFile file, const QString& path, Document::Edits edits)
{
    m_pending = Arriving{*followUp()};
    m_document.replace(std::move(file), path, edits);
}

void Workbench::onReplaced()
{
    const FollowUp next = is<Arriving>() ? *followUp() : FollowUp();
    if (!is<Arriving>()) { // Undo or Redo replaced the maze, so any job is out of date.
        m_job.cancel();
    }
    m_pending = Idle();
    m_recovering = false;
    if (!m_myRunner) {
        m_choices = ownChoices();
        m_ownSearch.reset();
    }
    m_mine.reset();
    followDocument();
    if (next.showing == Showing::Carving) {
        show(next.showing, {carvingPlan(m_choices.recipe)}, Opening::Play);
        return;
    }
    showMaze();
    if (!m_document.maze()->hasEndpoints()) {
        m_notices.askForEndpoints();
    } else if (next.showing == Showing::Search) {
        solve(next.opening, next.step);
    }
}

void Workbench::onEdited()
{
    m_mine.reset(); // The user's own program is run only when they ask.
    if (m_showing == Showing::Search && m_playback.isAtEnd() && is<Idle>() &&
        !m_choices.search.needsMySolver() && m_document.maze()->hasEndpoints()) {
        playSearch(Opening::AtEnd);
    } else {
        clearSearch();
    }
    emit choicesChanged();
}

void Workbench::onWorkAbandoned()
{
    m_pending = Idle();
    followDocument();
}

void Workbench::followDocument()
{
    const MazeFile& file = m_document.file();
    m_choices.recipe = file.recipe.value_or(m_choices.recipe).fittedTo(file.maze.layout());
    emit choicesChanged();
}

void Workbench::chooseSearch(const SearchChoice& search)
{
    const SearchChoice before = std::exchange(m_choices.search, search);
    if (search == before) {
        return;
    }
    if (m_ownSearch) { // Only the fields that the user just changed go into their own choice.
        m_ownSearch = {search.solver == before.solver ? m_ownSearch->solver : search.solver,
                       search.rival == before.rival ? m_ownSearch->rival : search.rival,
                       search.order == before.order ? m_ownSearch->order : search.order};
    }
    emit choicesChanged();
    if (m_showing == Showing::Search && is<Idle>() && (m_mine || !search.needsMySolver())) {
        const Opening unfinished = m_playback.isPlaying() ? Opening::Play : Opening::Pause;
        playSearch(m_playback.isAtEnd() ? Opening::AtEnd : unfinished);
    } else if (m_showing != Showing::Carving || m_playback.isAtEnd() || is<RunningMine>()) {
        clearSearch();
    }
}

void Workbench::borrowSearch(const SearchChoice& search)
{
    const SearchChoice own = ownChoices().search;
    chooseSearch(search);
    m_ownSearch = own;
}

Choices Workbench::ownChoices() const
{
    return {m_choices.recipe, m_ownSearch.value_or(m_choices.search), m_choices.mySolver};
}

void Workbench::setMySolver(const MySolver& solver)
{
    m_choices.mySolver = solver;
    m_mine.reset();
    emit choicesChanged();
}

void Workbench::solve(Opening opening, Step step)
{
    if (m_choices.search.needsMySolver() && !m_myRunner &&
        splitCommand(m_choices.mySolver.command).empty()) {
        emit mySolverMissing();
        return;
    }
    if (followUp() != nullptr) {
        *followUp() = {Showing::Search, opening, step};
        return;
    }
    const auto maze = m_document.maze();
    if (!maze->hasEndpoints()) {
        m_notices.askForEndpoints();
        return;
    }
    if (!m_choices.search.needsMySolver()) {
        playSearch(opening, step);
        return;
    }
    if (m_mine && m_showing == Showing::Search) { // Keeps the last run and its source on screen.
        m_playback.pause();
    } else {
        clearSearch();
    }
    m_pending = RunningMine();
    m_job.start(
        tr("Running your solver"),
        [maze, solver = m_choices.mySolver, runner = m_myRunner](const Progress& progress) {
            return runner ? runner(maze, progress) : runMySolver(solver, maze, progress);
        },
        [this, opening, step](RunPlan plan) {
            m_pending = Idle();
            adopt(*plan.authored->maze);
            m_mine = std::move(plan);
            playSearch(opening, step);
        });
}

/// Makes the maze of the user's run the document's maze. The search choice does not change.
void Workbench::adopt(const Maze& maze)
{
    if (maze == *m_document.maze()) {
        return;
    }
    const SearchChoice search = m_choices.search;
    const bool replacesEdits = m_document.isModified();
    m_document.replace({maze});
    borrowSearch(search);
    if (replacesEdits) {
        m_notices.offerUndo();
    }
}

void Workbench::setMyRunner(MyRunner runner)
{
    m_myRunner = std::move(runner);
    m_mine.reset();
    if (!m_myRunner) {
        m_choices = ownChoices();
        m_ownSearch.reset();
        cancel();
        clearSearch();
        emit choicesChanged();
    }
}

void Workbench::runMine(const MyRunner& runner)
{
    cancel();
    m_pending = RunningMine();
    m_job.start(
        tr("Running your program"),
        [runner, maze = m_document.maze()](const Progress& progress) {
            return runner(maze, progress);
        },
        [this](RunPlan plan) { showMine(std::move(plan)); });
}

void Workbench::showMine(RunPlan plan)
{
    m_job.cancel();
    onWorkAbandoned();
    m_editor.setOn(false);
    adopt(*plan.authored->maze);
    const bool searches = !plan.opening().isCarving();
    SearchChoice search = m_choices.search;
    if (!search.solver.isMine() || !searches || plan.authored->steps == 0) {
        search.rival.reset();
    }
    search.solver = SolverChoice::mine();
    borrowSearch(search);
    const Step end = plan.fault.value_or(Playback::end);
    if (searches) {
        m_mine = std::move(plan);
        playSearch(Opening::Pause);
    } else {
        show(Showing::Carving, {std::move(plan)}, Opening::Pause);
    }
    m_playback.seek(end);
}

void Workbench::playSearch(Opening opening, Step step)
{
    std::vector<RunPlan> runs;
    for (const SolverChoice runner : m_choices.search.runners()) {
        runs.push_back(runner.isMine() ? *m_mine
                                       : solvingPlan(m_document.maze(), runner.builtIn(),
                                                     m_choices.search.order));
    }
    show(Showing::Search, std::move(runs), opening);
    if (step > 0) {
        m_playback.seek(step);
    }
}

void Workbench::showPractice(RunPlan plan)
{
    show(Showing::Practice, {std::move(plan)}, Opening::Pause);
}

void Workbench::showRace(RunPlan own, const Solver& solver)
{
    show(Showing::Search,
         {std::move(own), solvingPlan(m_document.maze(), solver, m_choices.search.order)},
         Opening::Play);
}

void Workbench::clearSearch()
{
    if (is<RunningMine>()) {
        m_job.cancel();
        m_pending = Idle();
    }
    if (followUp() != nullptr && followUp()->showing == Showing::Search) {
        *followUp() = {};
    }
    showMaze();
}

void Workbench::cancel()
{
    if (m_job.isBusy()) {
        m_job.cancel();
        onWorkAbandoned();
    } else {
        m_playback.pause();
    }
}

void Workbench::showMaze()
{
    // The pseudocode of the chosen solvers can be read, and given breakpoints, before they run.
    std::vector<RunPlan> runs;
    for (const SolverChoice runner : m_choices.search.runners()) {
        runs.push_back(stillPlan(m_document.maze()));
        runs.back().narration = runner.narration();
    }
    show(Showing::Maze, std::move(runs), Opening::Pause);
}

void Workbench::show(Showing showing, std::vector<RunPlan> runs, Opening opening)
{
    m_showing = showing;
    m_playback.start(std::move(runs), opening);
    emit showingChanged();
}

} // namespace clew::ui
