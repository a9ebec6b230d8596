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
    return {{"add the start", Line::AddStart},
            "while the queue is not empty:",
            {"  take the cell nearest the exit", Line::Take},
            {"  if it is the exit, trace back", Line::TraceBack},
            "  for each new open neighbour:",
            {"    add it at its estimate", Line::Add},
            {"there is no route", Line::NoRoute}};
}

/// Greedy best-first search (Doran and Michie, 1966): A* without the cost so far.
template <typename Search>
Run greedy(Search& search)
{
    PriorityQueue<Ties::Newest> queue(search, search.highestEstimate());
    search.mark(search.start());
    queue.push(search.start(), search.estimate(search.start()));
    co_yield Line::AddStart;

    while (!queue.empty()) {
        const Place here = queue.pop();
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
            queue.push(next, search.estimate(next));
            co_yield Line::Add;
        }
    }
    co_yield Line::NoRoute;
}

std::string explain(const Moment& moment)
{
    switch (moment.line<Line>()) {
    case Line::AddStart:
        return fmt::format("Add the start, {}, which looks {} from the exit.", moment.here(),
                           counted(moment.scene.key(), "move"));
    case Line::Take:
        return fmt::format("{} has the lowest estimate, {}: {}.", moment.here(),
                           counted(moment.scene.key(), "move"), takeIt(moment));
    case Line::Add:
        return fmt::format("Add {}, {}: without walls it would be {} from the exit.", moment.here(),
                           toward(moment.crossing().way), counted(moment.scene.key(), "move"));
    case Line::TraceBack:
        return explainTraceBack(moment);
    case Line::NoRoute:
        return explainNoRoute("priority queue");
    }
    return {};
}

} // namespace

Solver greedySolver()
{
    return {.name = "greedy",
            .run = greedy<SquareSearch>,
            .runOnMesh = greedy<MeshSearch>,
            .narration = {.title = "Greedy best-first",
                          .description =
                              "Always takes the cell that looks nearest to the exit: often quick, "
                              "but its route may be long.",
                          .structure = Structure::PriorityQueueNewestFirst,
                          .structureTitle = "Priority queue",
                          .keyTitle = "estimate",
                          .pseudocode = pseudocode(),
                          .legend = queueLegend(),
                          .explain = explain}};
}

} // namespace clew
