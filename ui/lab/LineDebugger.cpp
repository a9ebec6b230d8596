#include "ui/lab/LineDebugger.h"

#include "check/cause/Why.h"
#include "ui/Strings.h"
#include "ui/lab/LabPlans.h"

namespace clew::ui {

LineDebugger::LineDebugger(Inspection& inspection) : m_inspection(inspection)
{
    connect(&playback(), &Playback::runChanged, this, &LineDebugger::followRun);
    connect(&playback(), &Playback::moved, this, &LineDebugger::followStep);
    playback().setSourceStops([this](Step after, Step limit) { return nextStop(after, limit); });
}

LineDebugger::Sources LineDebugger::sources() const
{
    const Sources& sources = m_evidence && m_evidence->sources ? m_evidence->sources : m_sources;
    return sources && !sources->empty() && !sources->front().lines.empty() ? sources : nullptr;
}

void LineDebugger::setSources(Sources sources)
{
    m_sources = std::move(sources);
    emit sourcesChanged();
}

void LineDebugger::followRun()
{
    const auto evidence = plan().authored ? plan().authored->evidence : nullptr;
    m_step.reset();
    if (std::exchange(m_evidence, evidence) != evidence) {
        m_cause.reset();
        setLines(evidence ? evidence->lines : nullptr);
    }
}

void LineDebugger::setLines(std::shared_ptr<const LineTrace> lines)
{
    m_lines = std::move(lines);
    m_position = m_frame = std::nullopt;
    m_end = m_lines ? endOfLines() : 0;
    m_step.reset();
    emit sourcesChanged();
    followStep();
}

/// The index after the last line to show. A generator keeps running after it opens a wrong wall,
/// although it makes no more steps.
LineIndex LineDebugger::endOfLines() const
{
    const LineIndex end = m_lines->firstAfter(plan().fault.value_or(Playback::end));
    const auto run = runOf(plan());
    if (run && run->failure && run->work == StudentRun::Work::Carving &&
        !isRunError(run->failure->fault) && !run->endsInWrongStep()) {
        for (LineIndex line = m_lines->firstAfter(std::ssize(run->steps)); line < end; ++line) {
            if (sourceLineOf(line) == plan().authored->blamed) {
                return line + 1;
            }
        }
    }
    return end;
}

void LineDebugger::setCause(const std::optional<Cause>& cause)
{
    const auto line = cause ? std::optional(SourceLine{cause->file, cause->line}) : std::nullopt;
    if (std::exchange(m_cause, line) != line) {
        if (!m_isOnLine) {
            m_step.reset();
        }
        followStep();
        emit moved();
    }
}

std::optional<SourceLine> LineDebugger::sourceLineOf(LineIndex line) const
{
    return m_evidence->lineOf(m_lines->lines[line].statement);
}

void LineDebugger::followStep()
{
    const Step step = playback().step();
    if (m_step == step || (m_isOnLine && playback().motion() == Playback::Motion::Seeking)) {
        return;
    }
    m_step = step;
    m_isOnLine = false;
    m_answer.clear();
    m_position = m_frame = lineShownAt(step);
    emit moved();
}

/// The last time that `wanted` ran, counting only times when the maze was as it is on screen.
std::optional<LineIndex> LineDebugger::lastRunAtFault(const std::optional<SourceLine>& wanted) const
{
    for (LineIndex line = m_end; wanted && line-- > m_lines->firstAfter(*plan().fault - 1);) {
        if (sourceLineOf(line) == wanted) {
            return line;
        }
    }
    return std::nullopt;
}

/// The line of the breakpoint that stopped the run, or else of the cause, or else of the step.
std::optional<LineIndex> LineDebugger::lineShownAt(Step step) const
{
    if (lines() == nullptr) {
        return std::nullopt;
    }
    if (const auto line =
            playback().isAtBreakpoint() ? nextBreakpoint(m_lines->firstAfter(step)) : std::nullopt;
        line && m_lines->lines[*line].afterStep == step) {
        return line;
    }
    if (step == plan().fault) {
        for (const auto& wanted : {m_cause, plan().authored->blamed}) {
            if (const auto line = lastRunAtFault(wanted)) {
                // In `if (open) push(cell);`, the condition is more useful than the push.
                const auto before = m_lines->previousInCall(*line);
                const bool isGuarded = !m_lines->lines[*line].condition && before &&
                                       m_lines->lines[*before].condition &&
                                       sourceLineOf(*before) == m_cause;
                return isGuarded && wanted == m_cause ? before : line;
            }
        }
    }
    if (step == 0) {
        return m_lines->dropped == 0 ? std::optional<LineIndex>(0) : std::nullopt;
    }
    const auto& statements = m_evidence->statements;
    return m_lines->lineOfStep(step, step <= std::ssize(statements)
                                         ? statements[static_cast<std::size_t>(step - 1)]
                                         : Statement());
}

std::optional<SourceLine> LineDebugger::current() const
{
    if (m_frame) {
        return sourceLineOf(*m_frame);
    }
    if (!m_evidence) {
        return std::nullopt;
    }
    const auto paused = m_evidence->lineAmong(playback().sourceBreakpoints(), playback().step());
    return paused ? paused : m_evidence->lineAt(playback().step());
}

std::optional<SourceLine> LineDebugger::blamed() const
{
    const bool isAtFault = plan().authored && plan().fault <= playback().step();
    return m_cause ? m_cause : isAtFault ? plan().authored->blamed : std::nullopt;
}

std::optional<SourceLine> LineDebugger::focus() const
{
    const bool isAtFault = plan().fault && *plan().fault <= playback().step() && !m_isOnLine;
    return isAtFault && blamed() ? blamed() : current();
}

std::set<int> LineDebugger::activeLines(std::string_view file) const
{
    if (lines() == nullptr) {
        return m_evidence ? m_evidence->activeLines(file) : std::set<int>();
    }
    std::set<int> active;
    const auto& files = *m_evidence->sources;
    for (const RanLine& line : std::span(m_lines->lines).first(m_end)) {
        if (line.statement.file < files.size() && files[line.statement.file].name == file) {
            active.insert(line.statement.line);
        }
    }
    return active;
}

void LineDebugger::chooseFrame(LineIndex line)
{
    m_frame = line;
    m_isOnLine = true;
    emit moved();
}

/// The maze is shown as it was when the line began.
void LineDebugger::goTo(LineIndex line)
{
    m_position = m_frame = line;
    m_step = m_lines->lines[line].afterStep;
    m_isOnLine = true;
    m_answer.clear();
    playback().seek(*m_step);
    emit moved();
}

void LineDebugger::step(int direction, Calls calls)
{
    if (lines() == nullptr) {
        return;
    }
    if (!m_position) { // The lines of this step were dropped.
        goTo(0);
        return;
    }
    const std::size_t depth = m_lines->stackAt(*m_position).size();
    // The index is unsigned, so going back from the first line also ends the loop.
    for (LineIndex line = *m_position + direction; line < m_end; line += direction) {
        if (calls == Calls::Enter || m_lines->stackAt(line).size() <= depth) {
            goTo(line);
            return;
        }
    }
    if (direction > 0) {
        showCause();
    }
}

void LineDebugger::showCause()
{
    m_isOnLine = false;
    m_step.reset();
    playback().seek(plan().fault.value_or(Playback::end));
    followStep();
}

std::optional<LineIndex> LineDebugger::nextBreakpoint(LineIndex from) const
{
    const auto& breakpoints = playback().sourceBreakpoints();
    for (LineIndex line = from; line < m_end && !breakpoints.empty(); ++line) {
        if (const auto place = sourceLineOf(line); place && breakpoints.contains(*place)) {
            return line;
        }
    }
    return std::nullopt;
}

std::optional<Step> LineDebugger::nextStop(Step after, Step limit) const
{
    if (lines() == nullptr) {
        return m_evidence ? m_evidence->nextStepAt(playback().sourceBreakpoints(), after, limit)
                          : std::nullopt;
    }
    const auto line = nextBreakpoint(m_lines->firstAfter(after + 1));
    return line && m_lines->lines[*line].afterStep <= limit
               ? std::optional(m_lines->lines[*line].afterStep)
               : std::nullopt;
}

bool LineDebugger::pauseWithinStep()
{
    const bool beginsAgain = playback().isAtEnd();
    if (lines() == nullptr || (!beginsAgain && !m_position)) {
        return false;
    }
    const auto line = nextBreakpoint(beginsAgain ? 0 : *m_position + 1);
    if (!line || m_lines->lines[*line].afterStep > (beginsAgain ? 0 : playback().step())) {
        return false;
    }
    goTo(*line);
    return true;
}

bool LineDebugger::canAskWhy() const
{
    return lines() != nullptr && plan().authored->steps > 0;
}

StudentRun LineDebugger::recordedRun() const
{
    StudentRun run = *runOf(plan());
    run.lines = m_lines;
    run.maze = plan().authored->maze;
    return run;
}

void LineDebugger::askWhyPushed(Cell cell)
{
    const Because because = whyPushed(recordedRun(), cell, playback().step());
    tell(because.line, because.text);
}

void LineDebugger::askWhyNotPushed(Cell cell)
{
    const StudentRun run = recordedRun();
    Because because = whyNotPushed(run, cell, playback().step());
    if (!because.line) { // The cell may be tested at a later step.
        if (whyPushed(run, cell, playback().step()).line) {
            askWhyPushed(cell);
            return;
        }
        because = whyNotPushed(run, cell, std::ssize(run.steps));
    }
    tell(because.line, "Why not " + toString(cell) + "? " + because.text);
}

void LineDebugger::tell(std::optional<LineIndex> line, const std::string& text)
{
    if (line && *line < m_end) {
        goTo(*line);
    }
    m_answer = qstr(text);
    emit moved();
}

} // namespace clew::ui
