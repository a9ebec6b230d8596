#include "algorithms/Catalogue.h"
#include "algorithms/engine/MeshSearch.h"
#include "algorithms/engine/PriorityQueue.h"
#include "algorithms/engine/Sentences.h"
#include "algorithms/engine/SquareSearch.h"

namespace clew {
namespace {

enum class Line { AddStart, Take, Skip, Add, TraceBack, NoRoute };

struct Entry : Place {
    Key g; ///< The cost of the way that it came, from the start.
};

std::vector<PseudocodeLine> pseudocode()
{
    return {{"add the start", Line::AddStart},
            "while the queue is not empty:",
            {"  take the cell with the lowest f", Line::Take},
            {"  if it was taken before, skip it", Line::Skip},
            {"  if it is the exit, trace back", Line::TraceBack},
            "  for each untaken open neighbour:",
            "    g: cost so far; h: estimate to go",
            {"    add it at f = g + h", Line::Add},
            {"there is no route", Line::NoRoute}};
}

/// A* (Hart, Nilsson and Raphael, 1968). The key is f = g + h: the cost so far, and an estimate of
/// the rest. A cell is marked only as it leaves, so a cheaper way to a waiting cell is simply added
/// as well: it comes out first, and the entry that costs more is skipped.
template <typename Search>
Run aStar(Search& search)
{
    PriorityQueue<Ties::Newest, Marking::OnPop, Entry> queue(search, maxCost + 1);
    queue.push({search.start(), 0}, search.estimate(search.start()));
    co_yield Line::AddStart;

    while (!queue.empty()) {
        const Entry here = queue.pop();
        if (search.isMarked(here)) {
            co_yield Line::Skip;
            continue;
        }
        search.mark(here);
        co_yield Line::Take;

        if (search.isGoal(here)) {
            for (const Index cell : search.traceBack(here)) {
                search.showOnRoute(cell);
                co_yield Line::TraceBack;
            }
            co_return;
        }
        for (const Place next : search.newNeighbours(here)) {
            const Key g = here.g + search.cost(next);
            const Key h = search.estimate(next);
            queue.push({next, g}, g + h);
            co_yield Line::Add;
        }
    }
    co_yield Line::NoRoute;
}

Key estimateOf(const Maze& maze, Cell cell)
{
    return Estimate(maze)(cell);
}

std::string explain(const Moment& moment)
{
    const auto sum = [&] {
        const Key f = moment.scene.key();
        const Key h = estimateOf(moment.scene.maze(), moment.cell());
        return fmt::format("f = g + h = {} + {} = {}", grouped(f - h), grouped(h), grouped(f));
    };
    switch (moment.line<Line>()) {
    case Line::AddStart:
        return fmt::format("Add the start, {}. With g for the cost so far and h for the estimate "
                           "of the rest, {}.",
                           moment.here(), sum());
    case Line::Take:
        return fmt::format("{} has the lowest {}: {}.", moment.here(), sum(), takeIt(moment));
    case Line::Skip:
        return fmt::format("{} was already reached at least as cheaply, so skip this entry.",
                           moment.here());
    case Line::Add:
        return fmt::format("Go {}, and add it at {}.", wayOf(moment.crossing()), sum());
    case Line::TraceBack:
        return explainTraceBack(moment);
    case Line::NoRoute:
        return explainNoRoute("priority queue");
    }
    return {};
}

} // namespace

Solver aStarSolver()
{
    return {.name = "astar",
            .run = aStar<SquareSearch>,
            .runOnMesh = aStar<MeshSearch>,
            .byHand = true,
            .narration = {.title = "A*",
                          .description =
                              "Dijkstra's search guided by the distance still to go: the "
                              "cheapest route, usually with fewer visits.",
                          .structure = Structure::PriorityQueueNewestFirst,
                          .structureTitle = "Priority queue",
                          .keyTitle = "g + h = f",
                          .estimate = estimateOf,
                          .pseudocode = pseudocode(),
                          .legend = queueLegend(),
                          .explain = explain}};
}

} // namespace clew
