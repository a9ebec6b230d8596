#include "check/cause/EditSearch.h"

#include "check/run/java/Fields.h"
#include "text/PlainText.h"

#include <QRegularExpression>
#include <fmt/core.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <limits>

namespace clew {
namespace {

// The search is limited by counts and not by the clock, so that it finds the same on every machine.
constexpr int mostBatches = 5;
constexpr int mostFullChecks = 4;
constexpr int mostHangs = 4;
constexpr std::int64_t mostCellsRun = 600'000;
constexpr Size medium{5, 6};
/// A less likely edit than this can help by chance, so it counts only if it fixes everything.
constexpr int mostCostOfLikely = 26;

/// How far a run got, from 0 to 1. Only a right run gets 1.
double fractionRightOf(const std::optional<StudentRun>& run)
{
    if (!run || !run->review.empty()) {
        return 0;
    }
    if (!run->failure) {
        return 1;
    }
    const Size size = run->maze->size();
    const auto share = [&](std::int64_t cells) {
        return 0.9 * static_cast<double>(cells) / static_cast<double>(size.cells() + 1);
    };
    if (run->work == StudentRun::Work::Showing) {
        const Cell wrong = run->failure->cell.value_or(Cell{0, -1});
        return share(std::int64_t{wrong.row} * size.cols + wrong.col + 1);
    }
    if (run->failure->fault == Fault::RouteNotShown || run->failure->fault == Fault::Stars) {
        return share(size.cells() + 1);
    }
    std::set<Cell> reached;
    for (const SolverStep step :
         std::span(run->steps).first(run->steps.size() - (run->endsInWrongStep() ? 1 : 0))) {
        reached.insert(step.cell);
    }
    return share(std::ssize(reached));
}

/// Whether two runs on one maze went wrong in the same way, at the same place.
bool isSameFault(const std::optional<Failure>& one, const std::optional<Failure>& other)
{
    if (!one || !other || one->fault != other->fault) {
        return false;
    }
    return one->fault == Fault::Crash
               ? one->line == other->line && one->message == other->message
               : one->cell && one->cell == other->cell && one->other == other->other;
}

bool hasSameEnds(const Maze& one, const Maze& other)
{
    return one.size() == other.size() && one.start() == other.start() &&
           std::ranges::equal(one.goals(), other.goals());
}

/// Whether the code compares something with its own number of rows, as in `row >= 25`. Even the
/// right edit may then fail on a small maze.
bool hasOwnSizeWrittenIn(const EditSearch& search)
{
    constexpr int fewestRows = 8; // Smaller numbers are compared for other reasons.
    const int rows = search.trials.ownSizes.empty() ? 0 : search.trials.ownSizes.front().rows;
    const QRegularExpression comparison(
        QString(R"(([<>]=?|[=!]=)\s*(%1|%2)\s*[)&|;])").arg(rows).arg(rows - 1));
    return rows >= fewestRows &&
           QString::fromStdString(search.files.front().text).contains(comparison);
}

class EditFinder {
public:
    EditFinder(Jvm& jvm, const EditSearch& search, const JudgedPart& part)
        : m_jvm(jvm), m_search(search), m_failure(part.failures.front())
    {
        for (const Failure& failure : part.failures) {
            if (failure.run && failure.run->trial) {
                m_mazes.push_back(*failure.run->trial);
            }
        }
        const bool needsOwnSize = !m_mazes.empty() && hasOwnSizeWrittenIn(search);
        if (needsOwnSize) {
            moveToOwnSize();
        }
        // Medium mazes are quick, and have every kind of corner. The program may refuse them.
        m_failingMazes = m_mazes.size();
        // Many of them save runs on a large maze, when the fault is rare.
        const bool isLarge = std::ranges::any_of(search.trials.ownSizes,
                                                 [](Size size) { return size.cells() > 1000; });
        for (std::uint32_t number = 0; number < (isLarge ? 40U : 6U) && !needsOwnSize; ++number) {
            m_mazes.push_back({medium, number});
        }
        const bool wasShrunk =
            m_failingMazes > 0 && std::ranges::count(search.trials.ownSizes, m_mazes[0].size) == 0;
        m_quickMazes = wasShrunk ? m_mazes.size() : std::numeric_limits<std::size_t>::max();
        for (std::uint32_t number = 0; number < 3; ++number) {
            for (const Size size : search.trials.ownSizes) {
                m_mazes.push_back({size, number});
                m_cellsLeft += 3 * size.cells();
            }
        }
    }

    std::optional<Cause> find()
    {
        for (bool hasMore = m_failingMazes > 0;
             hasMore && m_batch < mostBatches && !isOverBudget() && !m_harmful; ++m_batch) {
            hasMore = compileBatch();
            for (const Candidate& edit : reachedEdits()) {
                if (isOverBudget()) {
                    break;
                }
                if (auto cause = tryEdit(edit)) {
                    return cause;
                }
            }
        }
        return m_harmful ? m_harmful : m_likely;
    }

private:
    struct Candidate {
        int number = 0;
        int cost = 0;
        Statement statement;
    };
    struct Before {
        double fractionRight = 0;
        std::optional<Failure> failure;
        std::shared_ptr<const Maze> maze;
    };
    struct Edited {
        Cause cause;
        std::vector<JavaFile> files;
    };

    /// Takes a failing maze of the program's own size in place of the smallest ones.
    void moveToOwnSize()
    {
        const Size own = m_search.trials.ownSizes.front();
        for (std::uint32_t number = 0; number < 6; ++number) {
            if (const auto run = m_search.trials.attempt(own, number); run && run->failure) {
                m_mazes = {{own, number}};
                return;
            }
        }
    }

    bool isOverBudget() const
    {
        return m_fullChecks >= mostFullChecks || m_hangs >= mostHangs || m_cellsLeft < 0;
    }

    /// Compiles the next batch of edits. Returns whether more batches follow.
    bool compileBatch()
    {
        m_jvm.setPatience(Jvm::Patience::Short);
        const JavaProgram program = m_jvm.compile(
            m_search.files, m_search.className,
            fmt::format("clew.edits.EditPass\t{}\t{}\t{}", m_batch, fmt::join(m_search.roots, " "),
                        fmt::join(m_search.stops, " ")));
        m_sources = program.sources;
        return std::ranges::count(program.extra, "more") > 0;
    }

    std::optional<StudentRun> runOn(std::size_t maze)
    {
        auto run = m_search.trials.attempt(m_mazes[maze].size, m_mazes[maze].number);
        m_hangs += m_jvm.hasBeenEnded() ? 1 : 0;
        m_cellsLeft -= m_mazes[maze].size.cells();
        return run;
    }

    /// An edit in code that the failing run never reaches cannot change that run.
    std::vector<Candidate> reachedEdits()
    {
        runOn(0);
        std::vector<Candidate> edits;
        for (const std::string& line : m_jvm.tellPass("reached")) {
            if (const Fields fields(line); fields[0] == "edit") {
                edits.push_back({fields.number(1), fields.number(2), fields.statement(3)});
            }
        }
        std::ranges::stable_sort(edits, {}, [&](const Candidate& edit) {
            return std::pair(edit.cost, edit.statement.line != m_failure.line);
        });
        for (std::size_t maze = m_before.size(); maze < m_mazes.size() && !isOverBudget(); ++maze) {
            const auto run = runOn(maze);
            m_before.push_back(
                run ? std::optional(Before{fractionRightOf(run), run->failure, run->maze})
                    : std::nullopt);
        }
        return edits;
    }

    std::optional<Cause> tryEdit(const Candidate& edit)
    {
        m_jvm.tellPass(fmt::format("choose\t{}", edit.number));
        double gain = 0;
        int mazesImproved = 0;
        bool passesAll = true;
        bool mayBeLikely = edit.cost <= mostCostOfLikely;
        for (std::size_t maze = 0; maze < m_mazes.size() && (maze < m_quickMazes || passesAll);
             ++maze) {
            if (!m_before[maze]) {
                continue;
            }
            const auto run = runOn(maze);
            const Before& before = *m_before[maze];
            const double fractionRight = run && isSameFault(run->failure, before.failure)
                                             ? std::min(before.fractionRight, fractionRightOf(run))
                                             : fractionRightOf(run);
            const Failure* failure = run && run->failure ? &*run->failure : nullptr;
            // An edit that turns off a test can reach more cells on its way into an endless loop.
            const bool beginsToLoop = failure != nullptr && isEndless(failure->fault) &&
                                      !isEndless(m_failure.fault) && m_mazes[maze].size != medium;
            if (fractionRight < before.fractionRight ||
                (maze == 0 && fractionRight == before.fractionRight) || beginsToLoop ||
                isOverBudget()) {
                return std::nullopt;
            }
            if (maze < m_quickMazes) {
                gain += fractionRight - before.fractionRight;
                mazesImproved += fractionRight > before.fractionRight ? 1 : 0;
            }
            // A program may work only at its own size, so another fault on a medium maze may stay.
            const bool mayFail = maze >= m_failingMazes && m_mazes[maze].size == medium &&
                                 (failure == nullptr || failure->fault != m_failure.fault ||
                                  m_quickMazes > m_mazes.size());
            passesAll = passesAll && (fractionRight == 1 || mayFail);
            // It is easy to get further on another maze. Most fixes show within a few.
            mayBeLikely = mayBeLikely && (!run || hasSameEnds(*run->maze, *before.maze)) &&
                          (maze < m_failingMazes + 3 || mazesImproved > 1);
            if (!passesAll && !mayBeLikely) {
                return std::nullopt;
            }
        }
        if (passesAll && passesMoreMazes()) {
            Edited edited = show(edit);
            ++m_fullChecks;
            m_jvm.setPatience(Jvm::Patience::Full);
            const EditSearch::Check result = m_search.check(edited.files);
            edited.cause.proven = result >= EditSearch::Check::HarmsAnotherPart;
            mayBeLikely = mayBeLikely && result != EditSearch::Check::BreaksTheGenerator;
            if (result == EditSearch::Check::Passes) {
                return edited.cause;
            }
            if (edited.cause.proven && m_harmful) {
                return m_harmful;
            }
            m_harmful = edited.cause.proven ? std::optional(edited.cause) : m_harmful;
            compileBatch();
        }
        // Many edits help a little by keeping the search away from the fault. An edit close to the
        // failing line is more likely to be a fix.
        gain *= std::abs(edit.statement.line - m_failure.line) <= 2 ? 4 : 1;
        // A cheaper edit came first, and is replaced only by one that does clearly better.
        if (mayBeLikely && mazesImproved > 1 && gain > 1.25 * m_bestGain) {
            m_bestGain = gain;
            m_likely = show(edit).cause;
        }
        return std::nullopt;
    }

    /// A rare fault shows sooner in many small mazes than in the full check.
    bool passesMoreMazes()
    {
        constexpr std::uint32_t mazes = 24;
        const Size size = m_mazes.front().size;
        for (std::uint32_t number = 0; number < mazes && size.cells() <= 100; ++number) {
            if (const auto run = m_search.trials.attempt(size, number);
                run && run->failure && run->failure->fault == m_failure.fault) {
                return false;
            }
        }
        return true;
    }

    Edited show(const Candidate& edit)
    {
        Edited edited{{}, {m_search.files.begin(), m_search.files.end()}};
        const Failure place = blame(m_sources, edit.statement, {});
        Cause& cause = edited.cause;
        cause = {place.file, place.line, place.source};
        for (const std::string& line : m_jvm.tellPass(fmt::format("show\t{}", edit.number))) {
            const Fields fields(line);
            if (fields[0] != "shown") {
                continue;
            }
            JavaFile& file = edited.files.at(edit.statement.file);
            file.text = fields.text(4);
            cause.hint = plainLine(fields.text(1));
            cause.editFrom = fields.statement(2).line;
            const std::vector<std::string> lines = file.source().lines;
            std::vector<std::string> changed;
            for (int number = cause.editFrom;
                 number <= fields.statement(3).line && number <= std::ssize(lines); ++number) {
                const std::string& text = lines[static_cast<std::size_t>(number - 1)];
                const std::size_t from = text.find_first_not_of(" \t");
                changed.push_back(from == std::string::npos
                                      ? "// (nothing)"
                                      : plainLine(text.substr(from), std::string::npos));
            }
            cause.edit = fmt::format("{}", fmt::join(changed, "\n"));
        }
        return edited;
    }

    Jvm& m_jvm;
    const EditSearch& m_search;
    const Failure& m_failure;
    Sources m_sources;
    std::vector<StudentRun::Trial> m_mazes;
    std::size_t m_failingMazes = 0;
    /// The mazes after these are large, and only an edit that passes these is tried on them.
    std::size_t m_quickMazes = 0;
    /// Each maze's run with no edit. Nothing if the program refuses that maze.
    std::vector<std::optional<Before>> m_before;
    int m_batch = 0;
    int m_fullChecks = 0;
    int m_hangs = 0;
    std::int64_t m_cellsLeft = mostCellsRun;
    double m_bestGain = 0;
    std::optional<Cause> m_likely;
    std::optional<Cause> m_harmful; ///< It is proven, but one that breaks no other part is better.
};

} // namespace

std::optional<Cause> searchEdits(Jvm& jvm, const EditSearch& search, const JudgedPart& part)
{
    return EditFinder(jvm, search, part).find();
}

} // namespace clew
