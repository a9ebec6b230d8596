#include "export/sheets/Tracing.h"

#include "algorithms/ByHand.h"
#include "algorithms/Solve.h"
#include "algorithms/engine/Estimate.h"
#include "maze/Error.h"
#include "maze/Words.h"
#include "trace/Waiting.h"

#include <fmt/core.h>

#include <algorithm>

namespace clew {
namespace {

/// One push or pop.
struct RowChange {
    bool isPush = false;
    bool isVisit = false;
    Waiting entry;
    std::string afterwards; ///< The whole stack or queue.
};

/// Without a space, so that a long list of cells never breaks inside one.
std::string tight(Cell cell)
{
    return fmt::format("({},{})", cell.row, cell.col);
}

std::string entryIn(const Narration& narration, const Waiting& entry)
{
    return tight(entry.cell) + (narration.keyTitle.empty() ? "" : fmt::format(":{}", entry.key));
}

void appendWord(std::string& text, const std::string& word)
{
    text += (text.empty() ? "" : " ") + word;
}

std::string entriesOf(const Scene& scene, const Narration& narration)
{
    std::vector<Waiting> entries = waitingIn(scene, narration.structure);
    if (narration.structure == Structure::Stack) { // On paper a stack grows to the right.
        std::ranges::reverse(entries);
    }
    std::string text;
    for (const Waiting& entry : entries) {
        appendWord(text, entryIn(narration, entry));
    }
    return text.empty() ? "empty" : text;
}

std::vector<RowChange> changesOf(const RunPlan& plan)
{
    std::vector<RowChange> changes;
    Timeline timeline = recordAll(plan);
    const Scene& scene = timeline.scene();
    while (timeline.step() < timeline.lastStep()) {
        const std::int64_t visited = scene.counts().visited;
        timeline.seek(timeline.step() + 1);
        if (const auto event = pushOrPop(timeline.currentEvents())) {
            changes.push_back({.isPush = event->op == Op::Push,
                               .isVisit = scene.counts().visited > visited,
                               .entry = {scene.maze().grid().cellAt(event->cell()), scene.key()},
                               .afterwards = entriesOf(scene, plan.narration)});
        }
    }
    return changes;
}

std::vector<Tracing::Row> stackRows(const std::vector<RowChange>& changes)
{
    std::vector<Tracing::Row> rows;
    rows.reserve(changes.size());
    for (const RowChange& change : changes) {
        rows.push_back({std::to_string(rows.size() + 1), change.isPush ? "push" : "pop",
                        tight(change.entry.cell), change.afterwards});
    }
    return rows;
}

std::vector<Tracing::Row> queueRows(const std::vector<RowChange>& changes, const Maze& maze,
                                    const Narration& narration)
{
    const auto withWorking = [&](const Waiting& entry) {
        std::string key = keyText(narration, maze, entry.cell, entry.key);
        std::erase(key, ' ');
        return tight(entry.cell) + (narration.keyTitle.empty() ? "" : ":" + key);
    };
    std::vector<Tracing::Row> rows;
    for (auto change = changes.begin(); change != changes.end();) {
        std::string taken = "–";
        std::string added;
        if (!change->isPush) {
            taken = entryIn(narration, change->entry);
            added = change++->isVisit ? "" : "skip";
        }
        for (; change != changes.end() && change->isPush; ++change) {
            appendWord(added, withWorking(change->entry));
        }
        rows.push_back({std::to_string(rows.size() + 1), taken, added.empty() ? "–" : added,
                        std::prev(change)->afterwards});
    }
    return rows;
}

std::string taskOf(std::string_view search, const Maze& maze, const Order& order)
{
    std::vector<std::string> goals;
    for (const Cell goal : maze.goals()) {
        goals.push_back(tight(goal));
    }
    return fmt::format("Trace {} search from {} to {}. Write cells as (row,column), and try "
                       "neighbours in the order {}.\n\n",
                       search, tight(maze.start()),
                       goals.size() <= 4 ? listed(goals, "or") : "any exit", inWords(order));
}

std::string costRule(const Maze& maze)
{
    bool figured = false;
    for (std::size_t place = 0; place < maze.tiles().size(); ++place) {
        const int cost = maze.cost(static_cast<Index>(place));
        figured = figured || (cost > plainCost && cost != mudCost);
    }
    if (!maze.hasCosts()) {
        return fmt::format("Each move costs {}.", plainCost);
    }
    return fmt::format("A move costs {}, or {} into a cell with ripples{}.", plainCost, mudCost,
                       figured ? ", unless a number in its corner says otherwise" : "");
}

std::string dijkstraRules(const Maze& maze, const Order& order)
{
    return taskOf("Dijkstra's", maze, order) +
           "An entry is cell:key, and its key is the cost of the way from the start. " +
           costRule(maze) +
           " In each row, take the entry with the lowest key, and add its open neighbours that "
           "have never been in the queue. Stop as soon as you take the exit, or the queue is empty."
           "\n\nTies: of equal keys, the entry that was added first is taken first.";
}

std::string aStarRules(const Maze& maze, const Order& order)
{
    if (maze.goals().size() > Estimate::mostTargets) {
        throw Error(fmt::format("A* is traced towards at most {} exits, and this maze has {}",
                                Estimate::mostTargets, maze.goals().size()));
    }
    return taskOf("an A*", maze, order) +
           fmt::format("An entry is cell:key, and its key is g+h: the cost of the way from the "
                       "start, plus the rows and columns to the {}exit. ",
                       maze.goals().size() > 1 ? "nearest " : "") +
           costRule(maze) +
           " In each row, take the entry with the lowest key. If its cell was taken before, write "
           "“skip”. Otherwise add its open neighbours that have not been taken, even those that "
           "are waiting. Stop as soon as you take the exit, or the queue is empty."
           "\n\nTies: of equal keys, the entry that was added last is taken first.";
}

} // namespace

Tracing tracingOf(const Maze& maze, const Solver& solver, const Order& order)
{
    const Narration& narration = solver.narration;
    const std::vector<RowChange> changes =
        changesOf(solvingPlan(std::make_shared<const Maze>(maze), solver, order));
    if (narration.structure == Structure::Stack) {
        return {taskOf("a depth-first", maze, order) +
                    "In each row, push the top cell's first open, unvisited neighbour. If it has "
                    "none, pop it. Stop when the exit is on top, or the stack is empty.",
                {"Step", "Push or pop", "Cell", "Stack afterwards, bottom to top"},
                stackRows(changes)};
    }
    if (narration.structure == Structure::Queue) {
        return {taskOf("a breadth-first", maze, order) +
                    "In each row, dequeue a cell, and enqueue its open neighbours that have never "
                    "been in the queue. Stop as soon as you dequeue the exit, or the queue is "
                    "empty.",
                {"Turn", "Dequeue", "Enqueue", "Queue afterwards, front to back"},
                queueRows(changes, maze, narration)};
    }
    const bool estimates = narration.estimate != nullptr;
    return {estimates ? aStarRules(maze, order) : dijkstraRules(maze, order),
            {"Turn", "Take", estimates ? "Add, with g+h=key" : "Add, with key",
             "Queue afterwards, next to be taken first"},
            queueRows(changes, maze, narration)};
}

} // namespace clew
