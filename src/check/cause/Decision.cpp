#include "check/cause/Decision.h"

#include "check/cause/Why.h"

#include <QRegularExpression>
#include <fmt/core.h>

#include <algorithm>

namespace clew {
namespace {

/// Searches the recorded lines of a failed run for the reason.
class FailedRun {
public:
    explicit FailedRun(const StudentRun& run)
        : m_run(run), m_failure(*run.failure), m_trace(*run.lines), m_explored(exploredCells(run))
    {
    }

    /// The line whose decision led to the failure. The kind of fault says where to look.
    std::optional<LineIndex> decision() const
    {
        const Step last = std::ssize(m_run.steps);
        const Fault fault = m_failure.fault;
        const bool missed = fault == Fault::MissedNeighbour || fault == Fault::StoppedEarly;
        if (missed && m_failure.other) {
            if (const auto test =
                    whyNotPushed(m_run, *m_failure.other, last, m_failure.cell).line) {
                return test;
            }
        }
        if (fault == Fault::MissedGoal) {
            if (const auto test = testOfGoal()) {
                return test;
            }
        }
        if (m_run.endsInWrongStep()) {
            const auto [action, cell] = m_run.steps.back();
            const auto made = m_trace.lineOfStep(last, m_run.statements.back());
            return fault == Fault::WrongOrder || fault == Fault::WrongStart ? made
                   : action == Action::Push && !missed ? whyPushed(m_run, cell, last).line
                                                       : guardOf(made);
        }
        const auto blamed = mostRelevantRunOf({m_failure.file, m_failure.line});
        // For a crash or a wrong colour, the line itself explains more than the test before it.
        const bool isLineItself =
            fault == Fault::Crash || fault == Fault::NotRandom || fault == Fault::RouteNotShown;
        return isLineItself ? blamed : guardOf(blamed);
    }

    /// Of all the times that a line ran, the one most related to the failure. A tie goes to the
    /// last.
    std::optional<LineIndex> mostRelevantRunOf(const SourceLine& wanted) const
    {
        const SourceFile* source = m_run.sourceNamed(wanted.file);
        if (source == nullptr) {
            return std::nullopt;
        }
        const auto file = static_cast<std::size_t>(source - m_run.sources->data());
        const std::string text = m_run.quote(wanted.file, wanted.line);
        const auto isWanted = [&](const RanLine& line) {
            // A long condition goes on over the next few lines.
            const int below = wanted.line - line.statement.line;
            return line.statement.file == file &&
                   (below == 0 || (below > 0 && below < 6 && line.condition &&
                                   std::ranges::any_of(
                                       line.condition->parts,
                                       [&](const auto& part) {
                                           return text.find(part.text) != std::string::npos &&
                                                  !isWrittenOn(line, part.text);
                                       })));
        };
        std::optional<LineIndex> best;
        int most = 0;
        for (LineIndex at = 0; at < m_trace.lines.size(); ++at) {
            if (const int score = isWanted(m_trace.lines[at]) ? 1 + relevance(at) : 0;
                score >= std::max(most, 1)) {
                best = at;
                most = score;
            }
        }
        return best;
    }

    std::string describe(LineIndex at) const
    {
        const RanLine& line = m_trace.lines[at];
        const auto here = placeAt(at);
        const bool crashed = m_failure.fault == Fault::Crash && at + 1 == m_trace.lines.size();
        if (line.condition && !crashed) {
            return describeTest(line, here);
        }
        std::string whatItDid = crashed ? "crashed" : "ran";
        if (const Step step = line.afterStep + 1; step <= std::ssize(m_run.steps) && !crashed &&
                                                  m_trace.lineOfStep(step, line.statement) == at) {
            const auto [action, cell] = m_run.steps[static_cast<std::size_t>(step - 1)];
            const Terms& terms = termsOf(m_run.kind);
            const bool carves = m_run.work == StudentRun::Work::Carving;
            whatItDid = fmt::format("{} {}",
                                    action == Action::Push ? (carves ? "carved into" : terms.pushed)
                                                           : (carves ? "left" : terms.popped),
                                    toString(cell));
        }
        const std::string values = valuesNamedOn(at);
        if (whatItDid == "ran" && !here && values.empty()) {
            return "";
        }
        return fmt::format("This line {}{}{}.", whatItDid,
                           here ? " while the program was at " + toString(*here) : "", values);
    }

private:
    std::string textOf(const RanLine& line) const
    {
        const auto place = m_run.lineOf(line.statement);
        return place ? m_run.quote(place->file, place->line) : "";
    }

    bool isWrittenOn(const RanLine& line, const std::string& text) const
    {
        return textOf(line).find(text) != std::string::npos;
    }

    bool holds(LineIndex at, std::optional<Cell> cell) const
    {
        return cell && std::ranges::any_of(m_trace.lines[at].variables, [&](std::uint32_t place) {
                   return m_trace.variables[place].cell == cell;
               });
    }

    /// The cell being explored. In a run without steps, it is the failure's cell, if a variable
    /// holds that.
    std::optional<Cell> placeAt(LineIndex at) const
    {
        const auto here = m_explored[static_cast<std::size_t>(m_trace.lines[at].afterStep)];
        const bool isSearching = m_trace.lines[at].afterStep < std::ssize(m_run.steps) ||
                                 !m_run.watched || m_run.watched->isJudged;
        return here && isSearching         ? here
               : holds(at, m_failure.cell) ? m_failure.cell
                                           : std::nullopt;
    }

    int relevance(LineIndex at) const
    {
        if (isRunError(m_failure.fault) || !m_failure.cell) {
            return 0;
        }
        const bool isWrongPush = m_run.endsInWrongStep() &&
                                 m_run.steps.back().action == Action::Push &&
                                 m_failure.fault != Fault::MissedNeighbour;
        if (isWrongPush) { // All four neighbours may have been tested before the first push.
            const bool isSameTurn = placeAt(at) == placeAt(m_trace.lines.size() - 1);
            return isSameTurn && holds(at, m_run.steps.back().cell) ? 1 : 0;
        }
        return (placeAt(at) == m_failure.cell ? 2 : 0) + (holds(at, m_failure.other) ? 1 : 0);
    }

    /// A loop that only counts decides nothing about a cell.
    bool isCounting(LineIndex at) const
    {
        static const QRegularExpression loop(R"(^for\b)");
        return QString::fromStdString(textOf(m_trace.lines[at])).contains(loop);
    }

    /// The last test on the way to a line, in this turn of its loop. With none, the line itself.
    std::optional<LineIndex> guardOf(std::optional<LineIndex> from) const
    {
        for (auto at = from; at && !isCounting(*at);) {
            if (m_trace.lines[*at].condition) {
                return at;
            }
            const auto previous = m_trace.previousInCall(*at);
            at = previous ? previous : m_trace.lines[*at].caller;
        }
        return from;
    }

    /// The first test that looked at the goal once the search had come to it.
    std::optional<LineIndex> testOfGoal() const
    {
        for (LineIndex at = 0; at < m_trace.lines.size(); ++at) {
            static const QRegularExpression words("goal|finish|exit|end|target|rows|height|length",
                                                  QRegularExpression::CaseInsensitiveOption);
            const RanLine& line = m_trace.lines[at];
            if (line.condition && placeAt(at) == m_run.goal && !isCounting(at) &&
                QString::fromStdString(textOf(line)).contains(words)) {
                return at;
            }
        }
        return std::nullopt;
    }

    /// ", and `row` was 1 and `col` was 2", for the first few variables that the line reads.
    std::string valuesNamedOn(LineIndex at) const
    {
        constexpr std::size_t longestValue = 30;
        constexpr int mostValues = 3;
        static const QRegularExpression assigned(R"(^[\w\s<>\[\]]*\w\s*=(?!=))");
        const QString text = QString::fromStdString(textOf(m_trace.lines[at])).remove(assigned);
        std::string values;
        int count = 0;
        for (const Variable& variable : m_trace.variablesAt(at)) {
            const QRegularExpression name(
                R"((?<![\w.]))" +
                QRegularExpression::escape(QString::fromStdString(variable.name)) + R"((?![\w(]))");
            if (variable.value.size() <= longestValue &&
                variable.value.find("…") == std::string::npos && text.contains(name) &&
                ++count <= mostValues) {
                values += fmt::format("{}`{}` was {}", count == 1 ? ", when " : " and ",
                                      variable.name, variable.value);
            }
        }
        return values;
    }

    const StudentRun& m_run;
    const Failure& m_failure;
    const LineTrace& m_trace;
    std::vector<std::optional<Cell>> m_explored;
};

} // namespace

std::optional<Cause> likelyCause(const StudentRun& run)
{
    if (!run.failure || !run.lines) {
        return std::nullopt;
    }
    const FailedRun failed(run);
    const auto decided = failed.decision();
    const auto line = decided ? run.lineOf(run.lines->lines[*decided].statement) : std::nullopt;
    const std::string hint = line ? failed.describe(*decided) : "";
    if (hint.empty()) {
        return std::nullopt;
    }
    return Cause{line->file, line->line, run.quote(line->file, line->line), false, hint};
}

std::string whatHappenedAt(const StudentRun& run, const SourceLine& line)
{
    if (!run.failure || !run.lines) {
        return "";
    }
    const FailedRun failed(run);
    auto at = failed.decision();
    if (!at || run.lineOf(run.lines->lines[*at].statement) != line) {
        at = failed.mostRelevantRunOf(line);
    }
    return at ? failed.describe(*at) : "";
}

} // namespace clew
