#include "ui/model/Workbench.h"

#include "algorithms/Generate.h"
#include "algorithms/Solve.h"
#include "check/solver/StudentRun.h"
#include "cli/arguments/MazeRequest.h"
#include "ui/Strings.h"
#include "ui/model/MySolverRun.h"

namespace clew::ui {
namespace {

using Opening = Playback::Opening;

} // namespace

Workbench::Workbench() : m_document(cli::generatedFile({.seed = freshSeed()}, {}, ignoreProgress))
{
    connect(&m_document, &Document::replaced, this, &Workbench::onReplaced);
    connect(&m_document, &Document::edited, this, &Workbench::onEdited);
    connect(&m_editor, &Editor::failed, this, &Workbench::failed);
    connect(&m_editor, &Editor::gestureEnded, this, [this] {
        if (m_askingForEndpoints) {
            askForEndpoints();
        }
    });
    connect(&m_editor, &Editor::changed, this, [this] {
        if (m_editor.isOn() && m_showing == Showing::Carving) {
            showMaze();
        } else if (!m_editor.isOn() && std::exchange(m_askingForEndpoints, false)) {
            m_editor.setTool(Editor::Tool::Walls);
            emit noticeOutdated();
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
    m_work = Work::Generating;
    m_next = next;
    emit choicesChanged();
    // The maze is made at full speed first, so that it is whole whenever the carving is cut short.
    m_job.start(
        tr("Generating"),
        [recipe, moved](const Progress& progress) {
            return cli::generatedFile(recipe, moved, progress);
        },
        [this](MazeFile file) {
            // A slider makes many mazes, and the notice outlasts them all.
            const bool buries =
                m_document.isModified() || (m_offeringUndo && m_next == Showing::Maze);
            m_work = Work::None;
            m_document.replace(std::move(file));
            m_offeringUndo = buries;
            if (buries) {
                emit noticed(
                    tr("The maze that you edited is not lost: Edit > Undo brings it back."));
            }
        });
}

void Workbench::load(const QString& path, std::function<MazeFile(const Progress&)> read,
                     Document::Edits edits, const std::function<void()>& then)
{
    onWorkAbandoned();
    m_work = Work::Reading;
    const std::weak_ptr<const Maze> asked = m_document.maze();
    m_job.start(tr("Opening"), std::move(read), [=, this](MazeFile file) {
        const std::vector<std::string> notes = file.notes;
        m_work = Work::None;
        // Only the edits that the user was asked about may be dropped.
        m_document.replace(std::move(file), path,
                           asked.lock() == m_document.maze() ? edits
                                                             : Document::Edits::KeepForUndo);
        if (m_document.maze()->hasEndpoints() && !notes.empty()) {
            emit noticed(qstr(capitalised(listed(notes))) + '.');
        }
        if (then) {
            then();
        }
    });
}

void Workbench::onReplaced()
{
    if (m_work != Work::None) { // Undo or Redo has overtaken it.
        m_job.cancel();
        onWorkAbandoned();
    }
    emit noticeOutdated();
    m_recovering = false;
    m_offeringUndo = false;
    if (m_askingForEndpoints) {
        m_editor.setOn(false);
    }
    m_choices = ownChoices();
    m_ownSearch.reset();
    followDocument();
    const Showing next = std::exchange(m_next, Showing::Maze);
    if (next == Showing::Carving) {
        show(next, {{carvingPlan(m_choices.recipe)}}, Opening::Play);
        return;
    }
    showMaze();
    if (!m_document.maze()->hasEndpoints()) {
        askForEndpoints();
    } else if (next == Showing::Search) {
        solve(m_nextOpening);
    }
}

/// Turns on the tool for whichever endpoint is missing, and turns it off when none is.
void Workbench::askForEndpoints()
{
    const auto maze = m_document.maze();
    m_askingForEndpoints = true;
    m_editor.setOn(!maze->hasEndpoints());
    if (maze->hasEndpoints()) {
        return;
    }
    m_editor.setTool(maze->hasStart() ? Editor::Tool::Goal : Editor::Tool::Start);
    emit noticed(maze->hasStart()
                     ? tr("This maze has no goal yet. Click a cell to put one there.")
                     : tr("This maze has no start yet. Click a cell to put it there."));
}

void Workbench::onEdited()
{
    if (std::exchange(m_offeringUndo, false)) {
        emit noticeOutdated();
    }
    // The user's own program is run only when they ask.
    if (m_showing == Showing::Search && m_playback.isAtEnd() && m_work == Work::None &&
        !m_choices.search.needsMySolver() && m_document.maze()->hasEndpoints()) {
        playSearch(nullptr, Opening::AtEnd);
    } else {
        clearSearch();
    }
    emit choicesChanged();
}

void Workbench::onWorkAbandoned()
{
    m_work = Work::None;
    m_next = Showing::Maze;
    followDocument();
}

void Workbench::followDocument()
{
    const MazeFile& file = m_document.file();
    m_choices.recipe = file.recipe.value_or(m_choices.recipe);
    m_choices.recipe.size = file.maze.size();
    emit choicesChanged();
}

void Workbench::chooseSearch(const SearchChoice& search)
{
    const SearchChoice before = std::exchange(m_choices.search, search);
    if (search == before) {
        return;
    }
    if (m_ownSearch) { // Only what the user has just changed becomes their own.
        m_ownSearch = {search.solver == before.solver ? m_ownSearch->solver : search.solver,
                       search.rival == before.rival ? m_ownSearch->rival : search.rival,
                       search.order == before.order ? m_ownSearch->order : search.order};
    }
    emit choicesChanged();
    if (m_showing == Showing::Search && m_work == Work::None && !search.needsMySolver()) {
        const Opening unfinished = m_playback.isPlaying() ? Opening::Play : Opening::Pause;
        playSearch(nullptr, m_playback.isAtEnd() ? Opening::AtEnd : unfinished);
    } else if (m_showing != Showing::Carving || m_playback.isAtEnd() || m_work == Work::MySolver) {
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
    emit choicesChanged();
}

void Workbench::solve(Opening opening)
{
    if (m_choices.search.needsMySolver() && splitCommand(m_choices.mySolver.command).empty()) {
        emit mySolverMissing();
        return;
    }
    if (m_work == Work::Generating || m_work == Work::Reading) {
        m_next = Showing::Search;
        m_nextOpening = opening;
        return;
    }
    const auto maze = m_document.maze();
    if (!maze->hasEndpoints()) {
        askForEndpoints();
        return;
    }
    if (!m_choices.search.needsMySolver()) {
        playSearch(nullptr, opening);
        return;
    }
    clearSearch();
    m_work = Work::MySolver;
    m_job.start(
        tr("Running your solver"),
        [maze, solver = m_choices.mySolver](const Progress& progress) {
            return runMySolver(solver, *maze, progress);
        },
        [this, opening](StudentRun run) {
            m_work = Work::None;
            playSearch(std::make_shared<const StudentRun>(std::move(run)), opening);
        });
}

void Workbench::playSearch(const std::shared_ptr<const StudentRun>& student, Opening opening)
{
    const auto maze = m_document.maze();
    std::vector<RunRequest> runs;
    for (const SolverChoice runner : m_choices.search.runners()) {
        runs.push_back(runner.isMine() ? RunRequest{studentPlan(maze, student), student}
                                       : RunRequest{solvingPlan(maze, runner.builtIn(),
                                                                m_choices.search.order)});
    }
    show(Showing::Search, std::move(runs), opening);
}

void Workbench::clearSearch()
{
    if (m_work == Work::MySolver) {
        m_job.cancel();
        m_work = Work::None;
    }
    m_next = m_next == Showing::Search ? Showing::Maze : m_next;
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
    std::vector<RunRequest> runs;
    for (const SolverChoice runner : m_choices.search.runners()) {
        runs.push_back({stillPlan(m_document.maze())});
        runs.back().plan.narration = runner.narration();
    }
    show(Showing::Maze, std::move(runs), Opening::Pause);
}

void Workbench::show(Showing showing, std::vector<RunRequest> runs, Opening opening)
{
    m_showing = showing;
    m_playback.start(std::move(runs), opening);
    emit showingChanged();
}

} // namespace clew::ui
