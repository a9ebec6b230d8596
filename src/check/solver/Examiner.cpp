#include "check/solver/Examiner.h"

#include "maze/Words.h"
#include "text/PlainText.h"

#include <fmt/core.h>

namespace clew {

void Examiner::take(SolverStep step)
{
    if (!m_judge.hasFailed()) {
        m_run.steps.push_back(step);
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
    m_run.errors = termination.errors;
    m_run.failure = firstFault(termination);
    if (!m_run.failure) {
        m_run.note = m_judge.note();
        return std::move(m_run);
    }
    const std::int64_t last = m_run.failure->step;
    m_run.steps.resize(static_cast<std::size_t>(last));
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
    if (const auto note = m_judge.note(); note && failure.fault != Fault::Crash) {
        failure.message += " " + note->text;
    }
    return failure;
}

} // namespace clew
