#include "check/verdict/Trials.h"

#include "algorithms/Generate.h"
#include "check/judge/Sketch.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace clew {
namespace {

std::int64_t cellsOfRun(const StudentRun& run)
{
    return run.maze->size().cells();
}

/// Faults are reported in this order, lowest first. A wrong step helps more than its effects.
int urgencyOf(Fault fault)
{
    const bool isVague = isRunError(fault) || fault == Fault::NotDepthFirst;
    return isWrongStep(fault) ? 0 : isVague ? 2 : fault == Fault::RouteNotShown ? 3 : 1;
}

class PartTrier {
public:
    explicit PartTrier(const Trials& trials) : m_trials(trials) { m_result.name = trials.part; }

    JudgedPart result() &&
    {
        for (const Size size : m_trials.ownSizes) {
            tryOwnSize(size, 0, mazesAt(size));
        }
        if (m_isIdle && !m_trials.isWritten) {
            return {m_trials.part};
        }
        if (m_faults.empty() && !m_result.review.empty()) {
            m_result.result = Result::Review;
            return std::move(m_result);
        }
        m_result.review.clear();
        if (m_faults.empty()) {
            tryOtherSizes();
        }
        if (m_faults.empty()) {
            tryExtras();
            m_result.result = m_result.review.empty() ? Result::Passed : Result::Review;
        } else {
            reportFaults();
        }
        return std::move(m_result);
    }

private:
    /// The failures of one kind.
    struct FaultSeen {
        StudentRun smallest;
        std::set<int> lines;
    };

    /// How many mazes to try: enough to find a fault that shows in one small maze in thirty.
    std::uint32_t mazesAt(Size size) const
    {
        constexpr std::int64_t most = 150;
        const std::int64_t least = size.cells() > 2 * m_trials.cells ? 1 : 2;
        const std::int64_t share = m_trials.cells / std::ssize(m_trials.ownSizes);
        return static_cast<std::uint32_t>(std::clamp(share / size.cells(), least, most));
    }

    std::optional<StudentRun> attempt(Size size, std::uint32_t number)
    {
        auto made = m_isCostly ? std::nullopt : m_trials.attempt(size, number);
        if (made) {
            made->trial = {size, number};
            ++m_result.mazes;
            m_result.partlyWorks = m_result.partlyWorks || made->moved;
            m_isCostly = made->costly;
        }
        return made;
    }

    void tryOwnSize(Size size, std::uint32_t from, std::uint32_t to)
    {
        constexpr int enoughFailures = 10;
        for (std::uint32_t number = from; number < to && m_failures < enoughFailures; ++number) {
            auto made = attempt(size, number);
            if (!made) {
                return;
            }
            m_isIdle = m_isIdle && made->idle;
            if (made->failure) {
                const bool isSlow = isEndless(made->failure->fault) ||
                                    size.cells() > m_trials.cells / enoughFailures;
                m_failures += isSlow ? enoughFailures / 2 : 1;
                count(std::move(*made));
                if (m_isIdle && !m_trials.isWritten) {
                    return;
                }
            } else if (!made->review.empty()) {
                m_result.review = m_result.review.empty() ? made->review : m_result.review;
                m_result.example = std::make_shared<const StudentRun>(std::move(*made));
            } else {
                keepExample(std::move(*made));
            }
        }
    }

    void keepExample(StudentRun made)
    {
        for (const Note& one : made.notes) {
            note(one.text);
        }
        auto& example = m_result.example;
        if (!example) {
            example = std::make_shared<const StudentRun>(std::move(made));
        }
    }

    void note(const std::string& text)
    {
        if (std::ranges::count(m_result.notes, text) == 0) {
            m_result.notes.push_back(text);
        }
    }

    void noteFault(std::string_view where, const Failure& failure)
    {
        note(fmt::format("It fails on {}, but you lose no points for that: {}{}", where,
                         placeOf(failure), failure.message));
    }

    void count(StudentRun failed)
    {
        const Failure failure = *failed.failure;
        auto seen = std::ranges::find(m_faults, failure.fault, [](const FaultSeen& one) {
            return one.smallest.failure->fault;
        });
        if (seen == m_faults.end()) {
            m_faults.push_back({std::move(failed), {failure.line}});
            return;
        }
        seen->lines.insert(failure.line);
        if (std::pair(cellsOfRun(failed), failure.step) <
            std::pair(cellsOfRun(seen->smallest), seen->smallest.failure->step)) {
            seen->smallest = std::move(failed);
        }
    }

    /// If a program fails every maze of another size, it just works only at its own size. If it
    /// fails only some, it has a real fault, so try more mazes of its own size.
    void tryOtherSizes()
    {
        struct Round {
            Size size;
            std::uint32_t mazes;
        };
        constexpr Size large{25, 25};
        const Size own = m_trials.ownSizes.front();
        std::optional<StudentRun> noted;
        for (const auto [size, mazes] :
             {Round{{6, 6}, 16}, Round{{5, 8}, 3}, Round{{8, 5}, 3}, Round{large, 5}}) {
            std::optional<StudentRun> failed;
            bool passedOne = false;
            const bool isOwn = std::ranges::count(m_trials.ownSizes, size) > 0;
            for (std::uint32_t number = 0; number < mazes && !isOwn; ++number) {
                auto made = attempt(size, number);
                passedOne = passedOne || (made && !made->failure);
                if (made && made->failure && !failed) {
                    failed = std::move(made);
                }
            }
            if (failed && passedOne) {
                constexpr std::int64_t moreCells = 60'000;
                const auto more = std::clamp<std::int64_t>(moreCells / own.cells(), 2, 200);
                tryOwnSize(own, mazesAt(own), mazesAt(own) + static_cast<std::uint32_t>(more));
                if (m_faults.empty() && size == large && !isRunError(failed->failure->fault)) {
                    count(*failed);
                }
            }
            if (!m_faults.empty()) {
                return;
            }
            noted = noted ? noted : failed;
        }
        if (noted) {
            noteFault(fmt::format("a maze of {}, a size that your program does not use",
                                  toString(noted->maze->size())),
                      *noted->failure);
        }
    }

    void tryExtras()
    {
        for (const auto& [name, tryIt] : m_trials.extras) {
            if (const auto made = m_isCostly ? std::nullopt : tryIt(); made && made->failure) {
                noteFault(name, *made->failure);
                m_isCostly = made->costly;
            }
        }
    }

    void shrink(FaultSeen& seen)
    {
        constexpr auto sizes = std::to_array<Size>({{2, 2},
                                                    {2, 3},
                                                    {3, 2},
                                                    {3, 3},
                                                    {3, 4},
                                                    {4, 3},
                                                    {4, 4},
                                                    {5, 5},
                                                    {6, 6},
                                                    {8, 8},
                                                    {12, 12},
                                                    {20, 20}});
        const Fault fault = seen.smallest.failure->fault;
        for (const Size size : sizes) {
            const std::uint32_t mazes = size.cells() <= 6 ? 16 : size.cells() <= 25 ? 48 : 6;
            for (std::uint32_t number = 0; number < mazes; ++number) {
                if (size.cells() >= cellsOfRun(seen.smallest)) {
                    return;
                }
                auto made = attempt(size, number);
                if (!made || made->maze->size().cells() >= cellsOfRun(seen.smallest)) {
                    break;
                }
                const auto& failure = made->failure;
                if (failure && failure->fault == fault && seen.lines.contains(failure->line)) {
                    seen.smallest = std::move(*made);
                    return;
                }
                // An endless loop is slow to detect, and will probably repeat, so skip some mazes.
                number += failure && isEndless(failure->fault) ? mazes / 3 : 0;
            }
        }
    }

    void reportFaults()
    {
        constexpr std::size_t mostKinds = 3;
        const auto rank = [](const FaultSeen& one) {
            return std::pair(urgencyOf(one.smallest.failure->fault), cellsOfRun(one.smallest));
        };
        std::ranges::stable_sort(m_faults, {}, rank);
        // RouteNotShown says that the search is right, which is false if there are other faults.
        if (m_faults.size() > 1 &&
            m_faults.back().smallest.failure->fault == Fault::RouteNotShown) {
            m_faults.pop_back();
        }
        m_faults.resize(std::min(m_faults.size(), mostKinds));
        for (FaultSeen& seen : m_faults) {
            shrink(seen);
        }
        std::ranges::stable_sort(m_faults, {}, rank);
        std::set<int> blamed; // One wrong line can cause several kinds of fault.
        for (FaultSeen& seen : m_faults) {
            StudentRun& made = seen.smallest;
            if (!blamed.insert(made.failure->line).second) {
                continue;
            }
            m_result.failures.push_back(failureToShow(std::move(made)));
        }
        m_result.result = Result::Failed;
        m_result.notes.clear();
        m_result.review.clear();
        m_result.example.reset();
    }

    const Trials& m_trials;
    JudgedPart m_result;
    std::vector<FaultSeen> m_faults;
    int m_failures = 0;
    bool m_isIdle = true;
    bool m_isCostly = false;
};

} // namespace

JudgedPart
tryEach(std::string name, std::size_t count, const Progress& progress,
        const std::function<TrialResult(std::size_t place, const Progress& share)>& trial)
{
    // A program that hangs every time would otherwise keep its author waiting for minutes.
    constexpr int mostTimeoutsInARow = 3;
    JudgedPart part{.name = std::move(name), .mazes = static_cast<int>(count)};
    int timeouts = 0;
    int place = 0;
    for (bool ends = false; place < part.mazes && !ends; ++place) {
        TrialResult result =
            trial(static_cast<std::size_t>(place),
                  partOf(progress, 1.0 * place / part.mazes, (place + 1.0) / part.mazes));
        const bool passed = result.failures.empty();
        timeouts = !passed && result.failures.front().fault == Fault::Timeout ? timeouts + 1 : 0;
        ends = result.endsCheck || timeouts == mostTimeoutsInARow;
        part.mazesPassed += passed ? 1 : 0;
        for (Failure& failure : result.failures) {
            failure.trial = place;
            part.failures.push_back(std::move(failure));
        }
    }
    part.mazesSkipped = part.mazes - place;
    part.result = part.mazesPassed == part.mazes ? Result::Passed : Result::Failed;
    return part;
}

Failure failureToShow(StudentRun run)
{
    constexpr std::size_t mostLines = 60;
    Failure failure = *run.failure;
    failure.source = run.quote(failure.file, failure.line);
    failure.maze = toString(run.maze->size());
    if (run.work == StudentRun::Work::Showing && run.log.size() <= mostLines) {
        failure.drawingTitle = fmt::format("What it printed for a maze of {}:", failure.maze);
        for (const LogLine& line : run.log) {
            failure.drawing += failure.drawing.empty() && line.text.empty() ? "" : line.text + '\n';
        }
    } else if (run.work != StudentRun::Work::Showing && (!run.steps.empty() || failure.cell)) {
        failure.drawingTitle = fmt::format("On this maze of {}:", failure.maze);
        failure.drawing = sketchOf(*run.maze, run);
    }
    failure.run = std::make_shared<const StudentRun>(std::move(run));
    return failure;
}

JudgedPart tryPart(const Trials& trials)
{
    return PartTrier(trials).result();
}

JudgedPart partForReview(std::string name, std::string why)
{
    return {.name = std::move(name), .result = Result::Review, .review = std::move(why)};
}

Maze trialMaze(Size size, std::uint32_t number)
{
    constexpr std::array generators = {"backtracker", "kruskal", "wilson",
                                       "backtracker", "prim",    "binary-tree"};
    return generate({size, generators[number % generators.size()], number + 1});
}

Maze mazeWithLoops(Size size)
{
    // Add few loops, since a search that marks cells when it takes them out tries every route.
    constexpr double loops = 8;
    return generate(
        {size, "kruskal", 1, std::min(1.0, 3 * loops / static_cast<double>(size.cells()))});
}

Maze mazeWithNoRoute(Size size, Cell start, Cell goal)
{
    Maze maze = trialMaze(size, 1);
    maze.moveEndpoints(start, {goal});
    for (const Direction side : maze.passages(goal)) {
        maze.close(goal, side);
    }
    return maze;
}

} // namespace clew
