#include "algorithms/Catalogue.h"
#include "algorithms/engine/MeshSearch.h"
#include "algorithms/engine/PriorityQueue.h"
#include "algorithms/engine/Sentences.h"
#include "algorithms/engine/SquareSearch.h"

namespace clew {
namespace {

enum class Line { AddStart, Take, Add, TraceBack, NoRoute };

std::vector<PseudocodeLine> pseudocode()
{
    return {{"add the start at cost 0", Line::AddStart},
            "while the queue is not empty:",
            {"  take the cheapest cell", Line::Take},
            {"  if it is the exit, trace back", Line::TraceBack},
            "  for each new open neighbour:",
            {"    add it at this cost + its own", Line::Add},
            {"there is no route", Line::NoRoute}};
}

/// Dijkstra's algorithm (1959). A cell costs the same from every side, so the first neighbour to
/// reach it is the cheapest, and no key ever needs lowering.
template <typename Search>
Run dijkstra(Search& search)
{
    PriorityQueue<Ties::Oldest> queue(search, maxCost);
    search.mark(search.start());
    queue.push(search.start(), 0);
    co_yield Line::AddStart;

    while (!queue.empty()) {
        const Place here = queue.pop();
        const Key costSoFar = queue.lastKey();
        co_yield Line::Take;

        if (search.isGoal(here)) {
            for (const Index cell : search.traceBack(here)) {
                search.showOnRoute(cell);
                co_yield Line::TraceBack;
            }
            co_return;
        }
        for (const Place next : search.newNeighbours(here)) {
            search.mark(next);
            queue.push(next, costSoFar + search.cost(next));
            co_yield Line::Add;
        }
    }
    co_yield Line::NoRoute;
}

std::string explain(const Moment& moment)
{
    switch (moment.line<Line>()) {
    case Line::AddStart:
        return fmt::format("Add the start, {}, at a cost of 0.", moment.here());
    case Line::Take:
        return fmt::format("{} is the cheapest to reach, at {}: {}.", moment.here(),
                           grouped(moment.scene.key()), takeIt(moment));
    case Line::Add:
        return fmt::format("Going {} costs {}, so add it at a total of {}.",
                           wayOf(moment.crossing()), moment.scene.maze().cost(moment.cell()),
                           grouped(moment.scene.key()));
    case Line::TraceBack:
        return explainTraceBack(moment);
    case Line::NoRoute:
        return explainNoRoute("priority queue");
    }
    return {};
}

} // namespace

Solver dijkstraSolver()
{
    return {.name = "dijkstra",
            .run = dijkstra<SquareSearch>,
            .runOnMesh = dijkstra<MeshSearch>,
            .byHand = true,
            .narration = {.title = "Dijkstra",
                          .description =
                              "Always takes the cell that is cheapest to reach, and so finds the "
                              "cheapest route through mud.",
                          .structure = Structure::PriorityQueue,
                          .structureTitle = "Priority queue",
                          .keyTitle = "cost",
                          .pseudocode = pseudocode(),
                          .legend = queueLegend(),
                          .explain = explain}};
}

} // namespace clew
