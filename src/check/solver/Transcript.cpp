#include "check/solver/Transcript.h"

#include "maze/Words.h"
#include "text/PlainText.h"

#include <fmt/core.h>

#include <algorithm>

namespace clew {
namespace {

struct Numbering {
    bool swapped;
    int first;
    std::string_view hint;

    Cell meant(Cell printed) const
    {
        const Cell cell{printed.row - first, printed.col - first};
        return swapped ? Cell{cell.col, cell.row} : cell;
    }
};

constexpr std::array wrongNumberings = {
    Numbering{true, 0,
              " Your rows and columns look swapped: print the row first, then the column."},
    Numbering{false, 1, " Your rows and columns seem to count from 1: they must count from 0."},
    Numbering{true, 1,
              " Your rows and columns look swapped, and seem to count from 1: print the row first, "
              "and count from 0."}};

/// A numbering explains a fault if it makes sense of this many more steps, or of the whole run.
constexpr std::int64_t convincingSteps = 8;

constexpr std::size_t mostLogBytes = std::size_t{16} << 20;

} // namespace

bool StudentRun::endsInWrongStep() const
{
    return failure && isWrongStep(failure->fault);
}

std::span<const LogLine> StudentRun::logAfter(std::int64_t step) const
{
    const auto lines = std::ranges::equal_range(log, step, {}, &LogLine::afterStep);
    return {lines.begin(), lines.end()};
}

Transcript::Transcript(const Task& task)
    : m_task(task), m_lines([this](std::string_view line) { readLine(line); }), m_judge(task),
      m_run{task.kind, task.goal, task.hasRoute}
{
    while (m_renumbered.size() < wrongNumberings.size()) {
        m_renumbered.emplace_back(task);
    }
}

bool Transcript::isSettled() const
{
    return m_judge.hasFailed() && std::ranges::all_of(m_renumbered, [this](const Judge& other) {
               return other.hasFailed() || other.steps() > m_judge.steps() + convincingSteps;
           });
}

double Transcript::shareExplored() const
{
    return static_cast<double>(m_judge.ledger().cellsPushed()) /
           static_cast<double>(m_task.reachableCells);
}

void Transcript::readLine(std::string_view line)
{
    const auto step = parseStep(line);
    if (!step) {
        keepLog(line);
        return;
    }
    if (isSettled()) {
        return;
    }
    if (!m_judge.hasFailed()) {
        m_run.steps.push_back(*step);
    }
    m_judge.take(*step);
    if (!m_judge.hasFailed()) {
        m_actionsSeen.insert(step->action);
    }
    for (std::size_t way = 0; way < wrongNumberings.size(); ++way) {
        m_renumbered[way].take({step->action, wrongNumberings[way].meant(step->cell)});
    }
}

void Transcript::keepLog(std::string_view line)
{
    if (m_logBytes > mostLogBytes || m_judge.hasFailed()) {
        return;
    }
    if (const auto action = resembledAction(line); action && m_almost[*action].empty()) {
        m_almost[*action] = plainLine(line, 60);
    }
    m_run.log.push_back({m_judge.steps(), plainLine(line)});
    m_logBytes += sizeof(LogLine) + line.size();
    if (m_logBytes > mostLogBytes) {
        m_run.log.back().text = "(The rest of the log is too long to keep.)";
    }
}

StudentRun Transcript::finish(const Termination& termination)
{
    // A program that was cut off may have printed "push 1 1" of "push 1 12".
    if (termination.way == Termination::Way::Exited) {
        m_lines.finish();
    }
    m_run.errors = termination.errors;
    m_run.failure = firstFault(termination);
    if (!m_run.failure) {
        m_run.note = m_judge.note();
        return std::move(m_run);
    }
    m_run.failure->message += hint(*m_run.failure);
    const std::int64_t last = m_run.failure->step;
    m_run.steps.resize(static_cast<std::size_t>(last));
    std::erase_if(m_run.log, [last](const LogLine& line) { return line.afterStep > last; });
    return std::move(m_run);
}

std::optional<Failure> Transcript::firstFault(const Termination& termination) const
{
    auto verdict = m_judge.verdict();
    const auto mishap = failureOf(termination);
    // Like `clew solve`, a solver may answer "there is no route" with exit status 1.
    const bool saysNoRoute = !m_task.hasRoute && !verdict &&
                             termination.way == Termination::Way::Exited &&
                             termination.status == 1 && errorHeadline(termination.errors).empty();
    if (!mishap || saysNoRoute) {
        return verdict;
    }
    const auto wrong = m_judge.wrongStep();
    return wrong ? *wrong : cutShort(*mishap);
}

Failure Transcript::cutShort(Failure failure) const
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

std::string Transcript::hint(const Failure& failure) const
{
    if (failure.step == 0 && failure.fault == Fault::StoppedEarly &&
        resembledAction(m_run.errors)) {
        return " Your steps seem to be on standard error.";
    }
    for (std::size_t way = 0; way < wrongNumberings.size() && m_run.endsInWrongStep(); ++way) {
        const Judge& other = m_renumbered[way];
        const auto wrong = other.wrongStep();
        if (!other.verdict() ||
            (wrong ? wrong->step : other.steps()) > failure.step + convincingSteps) {
            return std::string(wrongNumberings[way].hint);
        }
    }
    // A log that speaks of pops is no sign of trouble if real pops have been printed too.
    for (const auto& [action, line] : m_almost) {
        if (!isMishap(failure.fault) && !m_actionsSeen.contains(action)) {
            return fmt::format(" \"{}\" was taken for a line of your log: a step is one word and "
                               "two numbers, with nothing else on its line.",
                               line);
        }
    }
    return "";
}

} // namespace clew
