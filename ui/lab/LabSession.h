#pragma once

#include "check/archive/Gather.h"
#include "ui/lab/Checker.h"
#include "ui/lab/SaveWatcher.h"
#include "ui/model/Workbench.h"

namespace clew {
struct Assignment;
}

namespace clew::ui {

class LineDebugger;

/// One student's lab, which can be read again after each edit.
struct LabSource {
    QString owner; ///< Empty if it is the user's own.
    std::function<Gathered(const Progress&)> fetch;
    QString path; ///< The path that the user opened, if any. It is added to Open Recent.
    MakeChecker makeChecker = javaLabChecker;
    /// May be null. It sets the points and, unless it is a built-in lab, the checker too.
    std::shared_ptr<const Assignment> assignment;
};

/// The lab that is open: its verdict, and which of its runs is on screen.
class LabSession : public QObject {
    Q_OBJECT

public:
    /// The background work that runs while the user reads the verdict.
    enum class Phase { None, Checking, FindingCause };

    LabSession(Workbench& bench, LineDebugger& debugger);

    /// Checks the lab in the background, shows its first wrong step, and then looks for the cause.
    void open(const LabSource& source);
    /// Keeps the same part and maze on screen. Saving one of the lab's files also calls this.
    void checkAgain();
    /// Puts back the maze and the choices that were there before the lab.
    void close();

    bool isOpen() const { return m_lab.has_value(); }
    const QString& owner() const { return m_lab->source.owner; }
    const Assignment* assignment() const { return m_lab->source.assignment.get(); }
    const Verdict& verdict() const { return m_lab->verdict; }
    /// The source file on screen. Empty if a temporary copy was checked, such as a file from a zip.
    QString editableFile() const;

    Phase phase() const;
    /// Whether the run on screen is still being recorded line by line for the debugger.
    bool isRecording() const { return m_recording.isBusy(); }
    void cancelWork();
    /// Why the last background job failed. Empty if it did not.
    const QString& problem() const { return m_problem; }
    /// Whether the search for causes was stopped, and can begin again.
    bool canFindCauses() const;
    void findCauses();

    int partIndex() const { return m_part; }
    const JudgedPart& part() const { return verdict().parts[static_cast<std::size_t>(m_part)]; }
    void showPart(int index);

    /// A part has a run for each failure, or one correct run if it has no failures.
    int runCount() const { return std::max(1, static_cast<int>(part().failures.size())); }
    /// Empty if the run on screen is not one of the part's runs.
    std::optional<int> runIndex() const { return m_run ? m_runIndex : std::nullopt; }
    void showRun(int index);
    /// Plays the run on screen again with another of its recorded frontiers.
    void showFrontier(int index);
    /// Null if no run of the student's program is on screen.
    const StudentRun* run() const { return m_run.get(); }
    /// That run's failure, with its cause once it is known. Null if it has none.
    const Failure* failure() const;
    /// That run's verdict, in whole sentences.
    const std::string& words() const { return m_words; }
    /// False if the run has no maze, as after a compile error.
    bool showsMaze() const { return m_isOnOwnMaze || !m_run || m_run->maze; }

    /// Whether the user chooses the mazes, with the ordinary controls.
    bool isOnOwnMaze() const { return m_isOnOwnMaze; }
    void setOnOwnMaze(bool on);
    Checker::Takes takes() const { return m_lab->takes[static_cast<std::size_t>(m_part)]; }
    void runAgain();

signals:
    void changed();
    void opened(const QString& path);

private:
    struct Lab {
        LabSource source;
        std::shared_ptr<CheckerThread> checker;
        QDateTime read;
        Gathered files;
        Verdict verdict;
        std::vector<Checker::Takes> takes; ///< For each part.
    };
    /// The maze that was on screen before the lab opened.
    struct Before {
        std::weak_ptr<const Maze> maze;
        bool hasRecipe = false;
        Recipe recipe;
    };

    static Lab checked(Lab lab, const Progress& progress);
    static std::shared_ptr<const StudentRun>
    rerunOnSameMaze(const Lab& lab, const std::string& name,
                    const std::shared_ptr<const Maze>& maze, std::optional<StudentRun::Trial> trial,
                    const Progress& progress);
    void adopt(Lab lab, const std::string& part, std::shared_ptr<const StudentRun> kept);
    void show(int index);
    void show(std::optional<int> index, RunPlan plan);
    void followScreen();
    void recordLines();
    QString pathOf(const std::string& file) const;
    QStringList watchedFiles() const;
    Workbench::MyRunner runnerOf(const JudgedPart& part) const;
    void restoreMaze();

    Workbench& m_bench;
    LineDebugger& m_debugger;
    std::optional<Lab> m_lab;
    Before m_before;
    int m_part = 0;
    std::optional<int> m_runIndex;
    std::shared_ptr<const StudentRun> m_run;
    std::string m_words;
    std::shared_ptr<const StudentRun> m_lastWithMaze; ///< It is kept after a compile error.
    bool m_isOnOwnMaze = false;
    bool m_isShowing = false; ///< The maze is being replaced by show(), and not by the user.
    bool m_isStale = false;   ///< The checker has newer code than the verdict is about.
    bool m_hasCauses = false;
    QString m_problem;
    SaveWatcher m_watcher;
    JobSlot m_work;
    JobSlot m_recording;
};

} // namespace clew::ui
