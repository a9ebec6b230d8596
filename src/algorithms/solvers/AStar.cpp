#include "algorithms/Catalogue.h"
#include "algorithms/engine/PriorityQueue.h"
#include "algorithms/engine/Search.h"
#include "algorithms/engine/Sentences.h"

namespace clew {
namespace {

enum class Line { AddStart, Take, Skip, Add, TraceBack, NoRoute };

/// A* (Hart, Nilsson and Raphael, 1968). A cheaper way to a waiting cell is simply added as well:
/// it comes out first, and the dearer entry is skipped.
Run aStar(Search& search)
{
    PriorityQueue<Ties::Newest> queue(search, maxCost + 1);
    queue.push(search.atStart(), search.estimate(search.start()));
    co_yield Line::AddStart;

    while (!queue.empty()) {
        const Arrival here = queue.pop();
        if (search.isSeen(here.cell())) {
            co_yield Line::Skip;
            continue;
        }
        search.expand(search.see(here).cell());
        co_yield Line::Take;

        if (here.isGoal()) {
            for (search.arriveAt(here.cell()); search.traceBack();) {
                co_yield Line::TraceBack;
            }
            co_return;
        }
        const Key spent = queue.lowestKey() - search.estimate(here.cell());
        for (Sides untried = here.waysOn(); !untried.empty();) {
            if (const Arrival next = search.tryNext(here.cell(), untried); next.isNew()) {
                queue.push(next, spent + search.cost(next.cell()) + search.estimate(next.cell()));
                co_yield Line::Add;
            }
        }
    }
    co_yield Line::NoRoute;
}

std::string explain(const Moment& moment)
{
    switch (moment.line<Line>()) {
    case Line::AddStart:
        return fmt::format("Add the start, {}: the exit is at least {} away.", moment.here(),
                           counted(moment.scene.key(), "move"));
    case Line::Take:
        return fmt::format("{} has the lowest cost plus estimate, {}: {}.", moment.here(),
                           grouped(moment.scene.key()), takeIt(moment));
    case Line::Skip:
        return fmt::format("{} was already reached at least as cheaply, so skip this entry.",
                           moment.here());
    case Line::Add:
        return fmt::format("A route that goes {} costs at least {}: add it with that key.",
                           wayOf(moment.crossing()), grouped(moment.scene.key()));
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
            .run = aStar,
            .narration = {
                .title = "A*",
                .description = "Dijkstra's search steered by the distance still to go: the "
                               "cheapest route, usually with fewer visits.",
                .structure = Structure::PriorityStack,
                .structureTitle = "Priority queue",
                .keyTitle = "cost + estimate",
                .pseudocode =
                    {
                        {"add the start", Line::AddStart},
                        "while the queue is not empty:",
                        {"  take the lowest cost + estimate", Line::Take},
                        {"  if it was taken before, skip it", Line::Skip},
                        {"  if it is the exit, trace back", Line::TraceBack},
                        "  for each untaken open neighbour:",
                        {"    add it at its cost + estimate", Line::Add},
                        {"there is no route", Line::NoRoute},
                    },
                .legend = queueLegend(),
                .explain = explain,
            }};
}

} // namespace clew
