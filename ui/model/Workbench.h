#pragma once

#include "ui/jobs/JobSlot.h"
#include "ui/model/Choices.h"
#include "ui/model/Notices.h"
#include "ui/playback/Playback.h"

#include <variant>

namespace clew::ui {

/// Decides which run is on screen, from the document and the user's choices. Every control calls
/// this class, so it alone decides what a new request does to one that is still running.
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
    /// Whether only the maze is shown, and the user's solver is not running.
    bool isBare() const { return m_showing == Showing::Maze && !is<RunningMine>(); }
    /// Whether the chosen recipe gives the maze on screen, or the maze that is being generated.
    bool isRecipeShown() const { return is<Generating>() || m_document.file().recipe; }

    /// Shows the recipe's finished maze, with the endpoints that `moved` names, if any.
    void showRecipe(const Recipe& recipe, const ReadOptions& moved = {});
    /// Generates the maze, and plays its carving.
    void carve(const Recipe& recipe);
    /// Replaces the maze with the one that `read` returns, in the background.
    void load(const QString& path, std::function<MazeFile(const Progress&)> read,
              Document::Edits edits, const std::function<void()>& then = {});

    /// A search that is on screen is run again with the new choice.
    void chooseSearch(const SearchChoice& search);
    /// Like chooseSearch(), but only until this maze is replaced.
    void borrowSearch(const SearchChoice& search);
    /// The choices with the user's own search in place of a borrowed one.
    Choices ownChoices() const;
    void setMySolver(const MySolver& solver);
    /// Runs the user's own solver on a maze, in another thread.
    using MyRunner = std::function<RunPlan(const std::shared_ptr<const Maze>&, const Progress&)>;
    /// Uses `runner` instead of the solver's command, until this is called with null. During that
    /// time, a borrowed search is kept when the maze is replaced.
    void setMyRunner(MyRunner runner);
    /// Shows a run of the user's program on its own maze, paused at its fault or else at its end.
    void showMine(RunPlan plan);
    /// Calls `runner` on the maze on screen, and passes its run to showMine().
    void runMine(const MyRunner& runner);
    /// Solves the maze on screen, or the one being generated or loaded. The run opens at `step`.
    void solve(Playback::Opening opening = Playback::Opening::Play, Step step = 0);
    /// Shows a paused run, whose steps the user will take.
    void showPractice(RunPlan plan);
    /// Plays the user's own run beside the solver's search.
    void showRace(RunPlan own, const Solver& solver);
    void clearSearch();
    /// Cancels the background job. If there is none, pauses the playback.
    void cancel();

signals:
    void choicesChanged();
    void showingChanged();
    /// The maze that load() read is now the document's.
    void loaded();
    /// The user's solver was asked for, but it has no command yet.
    void mySolverMissing();
    void failed(const QString& message);

private:
    /// What to show when the new maze is ready.
    struct FollowUp {
        Showing showing = Showing::Maze;
        Playback::Opening opening = Playback::Opening::Play;
        Step step = 0;
    };
    struct Idle {};
    struct Generating : FollowUp {};
    struct Loading : FollowUp {};
    struct Arriving : FollowUp {}; ///< The new maze is being passed to the document.
    struct RunningMine {};

    template <typename Work>
    bool is() const
    {
        return std::holds_alternative<Work>(m_pending);
    }
    /// Null unless a maze is being generated or loaded.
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
    std::optional<SearchChoice> m_ownSearch; ///< The user's choice, while another is borrowed.
    MyRunner m_myRunner;
    std::optional<RunPlan> m_mine; ///< The last run of the user's program on this maze.
    bool m_recovering = false;     ///< A run failed, and the bare maze is not back on screen yet.
    Showing m_showing = Showing::Maze;
};

} // namespace clew::ui
