#pragma once

#include "check/judge/Fault.h"
#include "trace/LineTrace.h"
#include "ui/model/Inspection.h"

namespace clew::ui {

/// Where the user stands in a student's code. The playback moves by pushes and pops. This moves by
/// lines, of which one step has many, and keeps the two together.
class LineDebugger : public QObject {
    Q_OBJECT

public:
    using Sources = std::shared_ptr<const std::vector<SourceFile>>;
    /// Whether a step goes through the lines of a function that is called.
    enum class Calls { Enter, Skip };

    explicit LineDebugger(Inspection& inspection);

    Inspection& inspection() const { return m_inspection; }
    /// Those of the run on screen. May be null.
    Sources sources() const;
    /// These are shown while no run of the student's is on screen.
    void setSources(Sources sources);
    // These two are about the run on screen, and arrive after it.
    void setLines(std::shared_ptr<const LineTrace> lines);
    void setCause(const std::optional<Cause>& cause);

    /// Null unless the run was recorded line by line.
    const LineTrace* lines() const { return m_end > 0 ? m_lines.get() : nullptr; }
    /// The line that is running, and the one in its call stack that the user has chosen.
    std::optional<LineIndex> position() const { return m_position; }
    std::optional<LineIndex> frame() const { return m_frame; }
    void chooseFrame(LineIndex line);
    /// Whether the user came here by lines, and not by steps.
    bool isOnLine() const { return m_isOnLine; }
    std::optional<SourceLine> sourceLineOf(LineIndex line) const;

    /// The chosen frame's line. Without a recording, the one that made the step on screen.
    std::optional<SourceLine> current() const;
    /// The cause's line, or until that is known, the wrong step's while it is on screen.
    std::optional<SourceLine> blamed() const;
    /// The line to keep in view: at the fault the blamed one, and otherwise the current one.
    std::optional<SourceLine> focus() const;
    /// The lines of a file at which the run can pause.
    std::set<int> activeLines(std::string_view file) const;
    /// What the last question about a cell was told, until the user moves on.
    const QString& answer() const { return m_answer; }

    void stepForward(Calls calls) { step(1, calls); }
    void stepBack(Calls calls) { step(-1, calls); }
    /// Goes to the fault, with the cause's line in view.
    void showCause();
    /// Goes to a breakpoint that comes before the next push or pop, if there is one.
    bool pauseWithinStep();
    bool canAskWhy() const;
    // These go to the test that decided.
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
    LineIndex m_end = 0; ///< The lines from here on came after a wrong step.
    std::optional<SourceLine> m_cause;
    std::optional<LineIndex> m_position;
    std::optional<LineIndex> m_frame;
    std::optional<Step> m_step; ///< The playback's, for which the position was chosen.
    bool m_isOnLine = false;
    QString m_answer;
};

} // namespace clew::ui
