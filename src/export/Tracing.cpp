#include "export/Tracing.h"

#include "algorithms/Solve.h"
#include "maze/Words.h"

#include <fmt/core.h>

#include <deque>

namespace clew {
namespace {

struct RowChange {
    Op op;
    std::string cell;
};

/// Without a space, so that a long list of cells never breaks inside one.
std::string tight(Cell cell)
{
    return fmt::format("({},{})", cell.row, cell.col);
}

std::string spaced(const std::deque<std::string>& cells, std::string_view ifNone)
{
    std::string text;
    for (const std::string& cell : cells) {
        text += (text.empty() ? "" : " ") + cell;
    }
    return text.empty() ? std::string(ifNone) : text;
}

std::vector<RowChange> changesOf(const Maze& maze, const Solver& solver, const Order& order)
{
    std::vector<RowChange> changes;
    solveWatching(maze, solver, order, [&](const ChunkPtr& chunk) {
        for (const Event& event : chunk->events) {
            if (event.op == Op::Push || event.isPop()) {
                changes.push_back({event.op, tight(maze.grid().cellAt(event.cell()))});
            }
        }
    });
    return changes;
}

std::vector<Tracing::Row> stackRows(const std::vector<RowChange>& changes)
{
    std::vector<Tracing::Row> rows;
    std::deque<std::string> stack;
    for (const RowChange& change : changes) {
        change.op == Op::Push ? stack.push_back(change.cell) : stack.pop_back();
        rows.push_back({std::to_string(rows.size() + 1), change.op == Op::Push ? "push" : "pop",
                        change.cell, spaced(stack, "empty")});
    }
    return rows;
}

std::vector<Tracing::Row> queueRows(const std::vector<RowChange>& changes)
{
    std::vector<Tracing::Row> rows;
    std::deque<std::string> queue;
    for (auto change = changes.begin(); change != changes.end();) {
        std::string taken = "–";
        if (change->op != Op::Push) {
            taken = change++->cell;
            queue.pop_front();
        }
        std::deque<std::string> added;
        for (; change != changes.end() && change->op == Op::Push; ++change) {
            added.push_back(change->cell);
            queue.push_back(change->cell);
        }
        rows.push_back(
            {std::to_string(rows.size() + 1), taken, spaced(added, "–"), spaced(queue, "empty")});
    }
    return rows;
}

} // namespace

bool canBeTraced(const Solver& solver)
{
    return solver.name == "dfs" || solver.name == "bfs";
}

Tracing tracingOf(const Maze& maze, const Solver& solver, const Order& order)
{
    std::vector<std::string> sides;
    for (const Direction side : order) {
        sides.emplace_back(nameOf(side));
    }
    std::vector<std::string> goals;
    for (const Cell goal : maze.goals()) {
        goals.push_back(tight(goal));
    }
    const std::string task = fmt::format(
        "Trace a {} search from {} to {}. Write cells as (row,column), and try neighbours in the "
        "order {}.",
        solver.narration.structure == Structure::Stack ? "depth-first" : "breadth-first",
        tight(maze.start()), goals.size() <= 4 ? listed(goals, "or") : "any exit",
        listed(sides, "and then"));
    const std::vector<RowChange> changes = changesOf(maze, solver, order);
    if (solver.narration.structure == Structure::Stack) {
        return {task +
                    "\n\nIn each row, push the top cell's first open, unvisited neighbour. If it "
                    "has none, pop it. Stop when the exit is on top, or the stack is empty.",
                {"Step", "Push or pop", "Cell", "Stack afterwards, bottom to top"},
                stackRows(changes)};
    }
    return {task +
                "\n\nIn each row, dequeue a cell, and enqueue its open neighbours that have never "
                "been in the queue. Stop as soon as you dequeue the exit, or the queue is empty.",
            {"Turn", "Dequeue", "Enqueue", "Queue afterwards, front to back"},
            queueRows(changes)};
}

} // namespace clew
