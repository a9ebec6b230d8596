#pragma once

#include "check/archive/Gather.h"
#include "check/labs/CheckLab.h"
#include "ui/model/Workbench.h"

namespace clew::ui {

/// One student's lab, which can be fetched afresh after each edit.
struct LabSource {
    QString owner; ///< Empty if it is the user's own.
    std::function<Gathered(const Progress&)> fetch;
};

/// The lab that is open: its verdict, and which of its runs is on screen.
class LabSession : public QObject {
    Q_OBJECT

public:
    explicit LabSession(Workbench& bench);

    /// Checks it in the background, and then shows its first wrong step.
    void open(const LabSource& source);
    void checkAgain() { check(m_source, part().name); }
    void close();

    bool isOpen() const { return m_verdict != nullptr; }
    const QString& owner() const { return m_source.owner; }
    const Verdict& verdict() const { return *m_verdict; }
    /// The file that was judged. It is empty if only a copy was, as of one in a zip.
    QString editableFile() const;

    int partIndex() const { return m_part; }
    const JudgedPart& part() const { return m_verdict->parts[static_cast<std::size_t>(m_part)]; }
    void showPart(int index);

    /// A part's runs are those of its failures, or else one that is right.
    int runCount() const { return std::max(1, static_cast<int>(part().failures.size())); }
    /// Nothing once the user has gone on to a maze of their own.
    std::optional<int> runIndex() const;
    void showRun(int index);
    /// Whether the part can be run again, and whether on the very maze that is on screen.
    bool canRunAgain() const;
    bool takesAnyMaze() const;
    void runAgain();

signals:
    void changed();

private:
    void check(const LabSource& source, const std::optional<std::string>& wanted);
    int partToShow(const std::optional<std::string>& wanted) const;
    Workbench::MyRunner runnerOf(const std::string& which) const;

    Workbench& m_bench;
    LabSource m_source;
    Gathered m_files;
    std::shared_ptr<const Verdict> m_verdict;
    int m_part = 0;
    int m_run = 0;
    std::shared_ptr<const Evidence> m_shown; ///< Of that run.
};

} // namespace clew::ui
