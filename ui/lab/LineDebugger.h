#pragma once

#include "check/judge/Fault.h"
#include "trace/LineTrace.h"
#include "ui/model/Inspection.h"

namespace clew::ui {

/// The current position in a student's code. Playback moves by steps (pushes and pops). The
/// debugger moves by lines, of which one step has many, and keeps the two positions in agreement.
class LineDebugger : public QObject {
    Q_OBJECT

public:
    using Sources = std::shared_ptr<const std::vector<SourceFile>>;
    /// Whether a step goes through the lines of a function that is called.
    enum class Calls { Enter, Skip };

    explicit LineDebugger(Inspection& inspection);

    Inspection& inspection() const { return m_inspection; }
    /// The source files of the run on screen. May be null.
    Sources sources() const;
    /// Sets the source files to show while no student's run is on screen.
    void setSources(Sources sources);
    // These two add details to the run on screen, which are known only later.
    void setLines(std::shared_ptr<const LineTrace> lines);
    void setCause(const std::optional<Cause>& cause);

    /// Null unless the run was recorded line by line.
    const LineTrace* lines() const { return m_end > 0 ? m_lines.get() : nullptr; }
    /// position() is the running line. frame() is the line that the user chose in its call stack.
    std::optional<LineIndex> position() const { return m_position; }
    std::optional<LineIndex> frame() const { return m_frame; }
    void chooseFrame(LineIndex line);
    /// Whether the user's last move was by a line, and not by a step.
    bool isOnLine() const { return m_isOnLine; }
    std::optional<SourceLine> sourceLineOf(LineIndex line) const;

    /// The chosen frame's line. Without a recording, the one that made the step on screen.
    std::optional<SourceLine> current() const;
    /// The line of the cause or, until that is known, of the wrong step while it is on screen.
    std::optional<SourceLine> blamed() const;
    /// The line to keep in view: at the fault the blamed one, and otherwise the current one.
    std::optional<SourceLine> focus() const;
    /// The lines of a file at which the run can pause.
    std::set<int> activeLines(std::string_view file) const;
    /// The answer to the last question about a cell. It is cleared by the next move.
    const QString& answer() const { return m_answer; }

    void stepForward(Calls calls) { step(1, calls); }
    void stepBack(Calls calls) { step(-1, calls); }
    /// Goes to the fault, with the cause's line in view.
    void showCause();
    /// Goes to a breakpoint that comes before the next push or pop, if there is one.
    bool pauseWithinStep();
    bool canAskWhy() const;
    // These go to the condition that decided whether the cell was pushed.
    void askWhyPushed(Cell cell);
    void askWhyNotPushed(Cell cell);

signals:
    void sourcesChanged();
    void moved();

private:
    Playback& playback() const { return m_inspection.playback(); }
    const RunPlan& plan() const { return playback().authoredTrack().plan(); }
    void followRun();
    void followStep();
    LineIndex endOfLines() const;
    std::optional<LineIndex> lastRunAtFault(const std::optional<SourceLine>& wanted) const;
    std::optional<LineIndex> lineShownAt(Step step) const;
    std::optional<LineIndex> nextBreakpoint(LineIndex from) const;
    std::optional<Step> nextStop(Step after, Step limit) const;
    void step(int direction, Calls calls);
    void goTo(LineIndex line);
    void tell(std::optional<LineIndex> line, const std::string& text);
    StudentRun recordedRun() const;

    Inspection& m_inspection;
    Sources m_sources;
    std::shared_ptr<const Evidence> m_evidence;
    std::shared_ptr<const LineTrace> m_lines;
    LineIndex m_end = 0; ///< Lines from this index on ran after a wrong step.
    std::optional<SourceLine> m_cause;
    std::optional<LineIndex> m_position;
    std::optional<LineIndex> m_frame;
    std::optional<Step> m_step; ///< The playback step that m_position belongs to.
    bool m_isOnLine = false;
    QString m_answer;
};

} // namespace clew::ui
