#include "export/sheets/Fairness.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <set>

namespace clew {
namespace {

/// The best choices for the earlier positions, given one candidate at this position.
struct BestSoFar {
    double cost = 0;
    std::size_t before = 0; ///< The candidate chosen at the previous position.
};

/// Chooses a candidate for each position, so that the number of steps rises as often as possible,
/// and each maze is otherwise typical for its size. The candidates must be sorted by steps.
std::vector<std::size_t> risingPicks(const Candidates& candidates)
{
    constexpr double costOfNoRise = mostWorksheetMazes; // More than all other costs together.
    std::vector<std::vector<BestSoFar>> table(candidates.size());
    for (std::size_t place = 0; place < candidates.size(); ++place) {
        const std::vector<Puzzle>& here = candidates[place];
        for (std::size_t pick = 0; pick < here.size(); ++pick) {
            BestSoFar best{place == 0 ? 0 : std::numeric_limits<double>::infinity()};
            for (std::size_t before = 0; place > 0 && before < table[place - 1].size(); ++before) {
                const bool rises = candidates[place - 1][before].steps < here[pick].steps;
                const double cost = table[place - 1][before].cost + (rises ? 0 : costOfNoRise);
                best = cost < best.cost ? BestSoFar{cost, before} : best;
            }
            const double rank =
                (static_cast<double>(pick) + 0.5) / static_cast<double>(here.size());
            best.cost += std::pow(rank - 0.5, 2);
            table[place].push_back(best);
        }
    }
    std::vector<std::size_t> picks(candidates.size());
    picks.back() =
        std::ranges::min_element(table.back(), {}, &BestSoFar::cost) - table.back().begin();
    for (std::size_t place = picks.size() - 1; place > 0; --place) {
        picks[place - 1] = table[place][picks[place]].before;
    }
    return picks;
}

} // namespace

std::vector<Puzzle> fromEasyToHard(Candidates candidates)
{
    for (std::vector<Puzzle>& here : candidates) {
        std::ranges::stable_sort(here, {}, &Puzzle::steps);
    }
    const std::vector<std::size_t> picks = risingPicks(candidates);
    std::vector<Puzzle> puzzles;
    std::set<std::int64_t> taken;
    for (std::size_t place = 0; place < picks.size(); ++place) {
        // If an earlier puzzle has the same number of steps, the nearest unused number is taken.
        const std::int64_t wanted = candidates[place][picks[place]].steps;
        puzzles.push_back(std::ranges::min(candidates[place], {}, [&](const Puzzle& puzzle) {
            return std::pair(taken.contains(puzzle.steps), std::abs(puzzle.steps - wanted));
        }));
        taken.insert(puzzles.back().steps);
    }
    std::ranges::stable_sort(puzzles, {}, &Puzzle::steps);
    const auto count = static_cast<int>(puzzles.size());
    for (int place = 0; place < count; ++place) {
        const bool tied = place > 0 && puzzles[place].steps == puzzles[place - 1].steps;
        puzzles[place].level =
            tied ? *puzzles[place - 1].level : 1 + place * std::min(mostLevels, count) / count;
    }
    return puzzles;
}

std::optional<std::vector<Puzzle>> equallyHard(std::span<const Recipe> recipes,
                                               const Candidates& candidates)
{
    // A pool's key is the first position that has its recipe.
    std::vector<std::size_t> poolOf;
    std::map<std::size_t, std::multimap<std::int64_t, const Puzzle*>> pools;
    std::set<std::int64_t> allSteps;
    for (std::size_t place = 0; place < recipes.size(); ++place) {
        poolOf.push_back(std::ranges::find(recipes, recipes[place]) - recipes.begin());
        for (const Puzzle& puzzle : candidates[place]) {
            pools[poolOf.back()].emplace(puzzle.steps, &puzzle);
            allSteps.insert(puzzle.steps);
        }
    }
    for (const std::int64_t fewest : allSteps) {
        std::map<std::size_t, std::multimap<std::int64_t, const Puzzle*>::iterator> next;
        std::vector<Puzzle> puzzles;
        for (const std::size_t pool : poolOf) {
            auto& entry = next.try_emplace(pool, pools[pool].lower_bound(fewest)).first->second;
            if (entry == pools[pool].end() || entry->first > fewest + fewest / 10) {
                break;
            }
            puzzles.push_back(*(entry++)->second);
        }
        if (puzzles.size() == recipes.size()) {
            return puzzles;
        }
    }
    return std::nullopt;
}

} // namespace clew
