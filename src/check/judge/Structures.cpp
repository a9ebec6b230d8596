#include "check/judge/Structures.h"

#include <fmt/core.h>

#include <algorithm>
#include <deque>

namespace clew {
namespace {

/// What came out of one container, where its two ends could be told apart.
struct Habit {
    std::int64_t puts = 0;
    std::int64_t right = 0;
    std::int64_t wrong = 0;
    Statement firstPut;
    Statement firstWrong;
};

Habit habitOf(const Observation& seen, std::size_t container, SearchKind kind)
{
    Habit habit;
    std::deque<Cell> items;
    for (const Deed& deed : seen.deeds) {
        if (!deed.usesContainer() || deed.container != container) {
            continue;
        }
        if (deed.kind == Deed::Kind::Put) {
            habit.firstPut = habit.puts++ == 0 ? deed.statement : habit.firstPut;
            items.push_back(deed.cell);
        } else if (!items.empty()) {
            const bool isStack = kind == SearchKind::DepthFirst;
            const bool isWrongEnd = deed.item != Deed::Item::Unknown &&
                                    items.front() != items.back() &&
                                    deed.cell == (isStack ? items.front() : items.back());
            if (isWrongEnd) {
                habit.firstWrong = habit.wrong++ == 0 ? deed.statement : habit.firstWrong;
            } else {
                habit.right += items.size() > 1 ? 1 : 0;
            }
            isStack != isWrongEnd ? items.pop_back() : items.pop_front();
        }
    }
    return habit;
}

} // namespace

StructureUse structureUseIn(const Observation& seen, SearchKind kind, const Observer& observer)
{
    const Terms& terms = termsOf(kind);
    const bool isStack = kind == SearchKind::DepthFirst;
    std::vector<Habit> habits;
    std::int64_t mostPuts = 0;
    for (std::size_t container = 0; container < seen.containers.size(); ++container) {
        habits.push_back(habitOf(seen, container, kind));
        mostPuts = std::max(mostPuts, habits.back().puts);
    }
    StructureUse use;
    for (std::size_t container = 0; container < habits.size(); ++container) {
        const Habit& habit = habits[container];
        if (4 * habit.puts < mostPuts) { // Only a list of neighbours.
            continue;
        }
        if (seen.containers[container].empty()) {
            use.fault = observer.blaming(
                habit.firstPut, {Fault::WrongOrder,
                                 fmt::format("This method calls itself, but the lab asks for a {}.",
                                             terms.container)});
        } else if (habit.wrong > habit.right) {
            use.fault = observer.blaming(
                habit.firstWrong,
                {Fault::WrongOrder,
                 fmt::format(
                     "This line takes out the {} cell, as a {} does, but the lab asks for a {}.",
                     isStack ? "oldest" : "newest", isStack ? "queue" : "stack", terms.container)});
        } else if (habit.puts > 0) {
            return {true};
        }
    }
    return use;
}

} // namespace clew
