#include "check/judge/Examiner.h"

#include "maze/Words.h"
#include "text/PlainText.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace clew {

Examiner::Examiner(const Task& task) : m_judge(task)
{
    m_run.kind = task.kind;
    m_run.goal = task.goal;
    m_run.hasRoute = task.hasRoute;
}

void Examiner::at(const SourceLine& line)
{
    constexpr std::size_t mostFiles = 32;
    const auto file = static_cast<std::size_t>(
        std::ranges::find(m_sources, line.file, &SourceFile::name) - m_sources.begin());
    if (file == m_sources.size() && file < mostFiles) {
        m_sources.push_back({line.file});
    }
    m_next = file < mostFiles ? Statement{file, line.line} : Statement();
}

void Examiner::take(SolverStep step)
{
    if (!m_judge.hasFailed()) {
        m_run.steps.push_back(step);
        m_run.statements.push_back(std::exchange(m_next, {}));
        m_judge.take(step);
    }
}

void Examiner::log(std::string_view line)
{
    constexpr std::size_t mostLogBytes = std::size_t{16} << 20;
    if (m_logBytes > mostLogBytes || m_judge.hasFailed()) {
        return;
    }
    m_run.log.push_back({m_judge.steps(), plainLine(line)});
    m_logBytes += sizeof(LogLine) + line.size();
    if (m_logBytes > mostLogBytes) {
        m_run.log.back().text = "(The rest of the log is too long to keep.)";
    }
}

StudentRun Examiner::finish(const Termination& termination)
{
    m_run.form = m_judge.form();
    m_run.detours = m_judge.detours();
    if (!m_sources.empty()) {
        m_run.sources = std::make_shared<const std::vector<SourceFile>>(std::move(m_sources));
    }
    m_run.errors = termination.errors;
    m_run.failure = firstFault(termination);
    if (!m_run.failure) {
        m_run.notes = m_judge.notes();
        return std::move(m_run);
    }
    const std::int64_t last = m_run.failure->step;
    m_run.steps.resize(static_cast<std::size_t>(last));
    m_run.statements.resize(m_run.steps.size());
    if (const auto line = m_run.lineAt(last); line && m_run.endsInWrongStep()) {
        m_run.failure->file = line->file;
        m_run.failure->line = line->line;
    }
    std::erase_if(m_run.log, [last](const LogLine& line) { return line.afterStep > last; });
    return std::move(m_run);
}

std::optional<Failure> Examiner::firstFault(const Termination& termination) const
{
    auto verdict = m_judge.verdict();
    const auto mishap = failureOf(termination);
    // Like `clew solve`, a solver may answer "there is no route" with exit status 1.
    const bool saysNoRoute = !m_run.hasRoute && !verdict &&
                             termination.way == Termination::Way::Exited &&
                             termination.status == 1 && errorHeadline(termination.errors).empty();
    if (!mishap || saysNoRoute) {
        return verdict;
    }
    const auto wrong = m_judge.wrongStep();
    return wrong ? *wrong : cutShort(*mishap);
}

Failure Examiner::cutShort(Failure failure) const
{
    failure.step = m_judge.steps();
    failure.cell = m_judge.lastCell();
    if (failure.step == 0) {
        failure.message += " No steps had arrived.";
        if (failure.fault == Fault::Timeout) {
            failure.message += " If it did print some, flush standard output after each.";
        }
        return failure;
    }
    failure.message += fmt::format(" It was right so far, for {}.", counted(failure.step, "step"));
    if (const auto note = m_judge.sparePushes(); note && failure.fault != Fault::Crash) {
        failure.message += " " + note->text;
    }
    return failure;
}

} // namespace clew
