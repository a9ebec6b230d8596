#pragma once

#include "ui/jobs/JobSlot.h"
#include "ui/model/Choices.h"
#include "ui/model/Notices.h"
#include "ui/playback/Playback.h"

#include <variant>

namespace clew::ui {

/// Decides which run is on screen, from the document and the user's choices. Every control comes
/// here, so this is the one place where one request meets another that is under way.
class Workbench : public QObject {
    Q_OBJECT

public:
    enum class Showing { Maze, Carving, Search, Practice };

    Workbench();

    Document& document() { return m_document; }
    Playback& playback() { return m_playback; }
    Editor& editor() { return m_editor; }
    Notices& notices() { return m_notices; }
    /// Generating, reading, or running the user's solver.
    JobSlot& job() { return m_job; }
    const Choices& choices() const { return m_choices; }
    Showing showing() const { return m_showing; }
    /// Whether no run is on screen, and the user's solver is not about to give one.
    bool isBare() const { return m_showing == Showing::Maze && !is<RunningMine>(); }
    /// Whether the chosen recipe gives the maze on screen, or the one on its way.
    bool isRecipeShown() const { return is<Generating>() || m_document.file().recipe; }

    /// Shows the recipe's finished maze, with the endpoints that `moved` names, if any.
    void showRecipe(const Recipe& recipe, const ReadOptions& moved = {});
    /// Carves it before the user's eyes.
    void carve(const Recipe& recipe);
    /// Replaces the maze with the one that `read` returns, in the background.
    void load(const QString& path, std::function<MazeFile(const Progress&)> read,
              Document::Edits edits, const std::function<void()>& then = {});

    /// A search that is on screen is redone in the new way.
    void chooseSearch(const SearchChoice& search);
    /// The same, but only for as long as this maze is on screen.
    void borrowSearch(const SearchChoice& search);
    /// The choices without what was borrowed.
    Choices ownChoices() const;
    void setMySolver(const MySolver& solver);
    /// Runs the user's own solver on a maze, in another thread.
    using MyRunner = std::function<RunPlan(const std::shared_ptr<const Maze>&, const Progress&)>;
    /// Takes the place of the solver's command, until it is set to null. Meanwhile a borrowed
    /// search is kept when its maze is replaced.
    void setMyRunner(MyRunner runner);
    /// Shows a run of the user's program on its own maze, paused at its fault or else at its end.
    void showMine(RunPlan plan);
    /// The same for the run that `runner` makes, given the maze on screen.
    void runMine(const MyRunner& runner);
    /// If a maze is on its way, that is the one which is solved. A paused opening is at `step`.
    void solve(Playback::Opening opening = Playback::Opening::Play, Step step = 0);
    /// Shows a run, paused, whose steps the user is to take.
    void showPractice(RunPlan plan);
    /// Plays a run of the user's own beside the solver's search.
    void showRace(RunPlan own, const Solver& solver);
    void clearSearch();
    /// Gives up the current work, or the move to a distant step.
    void cancel();

signals:
    void choicesChanged();
    void showingChanged();
    /// What load() read is now the document.
    void loaded();
    /// The user's solver was asked for, but it has no command yet.
    void mySolverMissing();
    void failed(const QString& message);

private:
    /// What to show of the maze that is on its way.
    struct FollowUp {
        Showing showing = Showing::Maze;
        Playback::Opening opening = Playback::Opening::Play;
        Step step = 0;
    };
    struct Idle {};
    struct Generating : FollowUp {};
    struct Loading : FollowUp {};
    struct Arriving : FollowUp {}; ///< The document is being handed the new maze.
    struct RunningMine {};

    template <typename Work>
    bool is() const
    {
        return std::holds_alternative<Work>(m_pending);
    }
    /// Null unless a maze is on its way.
    FollowUp* followUp();
    void arrive(MazeFile file, const QString& path, Document::Edits edits);
    void make(const Recipe& recipe, const ReadOptions& moved, Showing next);
    void onReplaced();
    void onEdited();
    void onWorkAbandoned();
    void playSearch(Playback::Opening opening, Step step = 0);
    void show(Showing showing, std::vector<RunPlan> runs, Playback::Opening opening);
    void showMaze();
    void adopt(const Maze& maze);
    void followDocument();

    Document m_document;
    Playback m_playback{m_document.maze()};
    Editor m_editor{m_document};
    Notices m_notices{m_document, m_editor};
    JobSlot m_job;
    std::variant<Idle, Generating, Loading, Arriving, RunningMine> m_pending;
    Choices m_choices;
    std::optional<SearchChoice> m_ownSearch; ///< While another is borrowed.
    MyRunner m_myRunner;
    std::optional<RunPlan> m_mine; ///< The last run of the user's program, while its maze stays.
    bool m_recovering = false;     ///< A run failed, and the bare maze is not back on screen yet.
    Showing m_showing = Showing::Maze;
};

} // namespace clew::ui
