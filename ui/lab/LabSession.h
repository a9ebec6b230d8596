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
    QString path; ///< What the user opened, if they did. It is put in Open Recent.
    MakeChecker makeChecker = javaLabChecker;
    /// May be null. It sets the points, and for another course it chooses the checker too.
    std::shared_ptr<const Assignment> assignment;
};

/// The lab that is open: its verdict, and which of its runs is on screen.
class LabSession : public QObject {
    Q_OBJECT

public:
    /// What goes on after a verdict, while the user looks at it.
    enum class Phase { None, Checking, FindingCause };

    LabSession(Workbench& bench, LineDebugger& debugger);

    /// Checks it in the background, shows its first wrong step, and then looks for the cause.
    void open(const LabSource& source);
    /// Keeps the part and the maze. Saving one of the lab's files calls this too.
    void checkAgain();
    /// Puts back the maze and the choices that were there before the lab.
    void close();

    bool isOpen() const { return m_lab.has_value(); }
    const QString& owner() const { return m_lab->source.owner; }
    const Assignment* assignment() const { return m_lab->source.assignment.get(); }
    const Verdict& verdict() const { return m_lab->verdict; }
    /// The file on screen. It is empty if only a copy was judged, as of one in a zip.
    QString editableFile() const;

    Phase phase() const;
    /// Whether the lines of the run on screen are on their way to the debugger.
    bool isRecording() const { return m_recording.isBusy(); }
    void cancelWork();
    /// Why the last piece of work gave nothing, or an empty text.
    const QString& problem() const { return m_problem; }
    /// Whether the search for causes was stopped, and can begin again.
    bool canFindCauses() const;
    void findCauses();

    int partIndex() const { return m_part; }
    const JudgedPart& part() const { return verdict().parts[static_cast<std::size_t>(m_part)]; }
    void showPart(int index);

    /// A part's runs are those of its failures, or else one that is right.
    int runCount() const { return std::max(1, static_cast<int>(part().failures.size())); }
    /// Nothing if the run on screen is none of those.
    std::optional<int> runIndex() const { return m_run ? m_runIndex : std::nullopt; }
    void showRun(int index);
    /// Plays the run on screen, which has been watched, with another of its frontiers.
    void showFrontier(int index);
    /// Null while the maze is bare, or only Clew's own solvers are on it.
    const StudentRun* run() const { return m_run.get(); }
    /// That run's failure, with its cause once it is known. Null if it has none.
    const Failure* failure() const;
    /// That run's verdict, in whole sentences.
    const std::string& words() const { return m_words; }
    /// A compile error has none, for example.
    bool showsMaze() const { return m_isOnOwnMaze || !m_run || m_run->maze; }

    /// Whether the user is choosing the mazes, with the controls of the first screen.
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
    /// What was on screen before the lab.
    struct Before {
        std::weak_ptr<const Maze> maze;
        bool hasRecipe = false;
        Recipe recipe;
    };

    static Lab checked(Lab lab, const Progress& progress);
    static std::shared_ptr<const StudentRun> runKept(const Lab& lab, const std::string& name,
                                                     const std::shared_ptr<const Maze>& maze,
                                                     std::optional<StudentRun::Trial> trial,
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
    bool m_isStale = false;   ///< The checker has been given newer code than the verdict's.
    bool m_hasCauses = false;
    QString m_problem;
    SaveWatcher m_watcher;
    JobSlot m_work;
    JobSlot m_recording;
};

} // namespace clew::ui
