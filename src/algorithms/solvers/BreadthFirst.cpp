#include "algorithms/Catalogue.h"
#include "algorithms/engine/MeshSearch.h"
#include "algorithms/engine/Queue.h"
#include "algorithms/engine/Sentences.h"
#include "algorithms/engine/SquareSearch.h"

namespace clew {
namespace {

enum class Line { EnqueueStart, Dequeue, Enqueue, TraceBack, NoRoute };

std::vector<PseudocodeLine> pseudocode()
{
    return {{"enqueue the start", Line::EnqueueStart},
            "while the queue is not empty:",
            {"  dequeue a cell and visit it", Line::Dequeue},
            {"  if it is the exit, trace back", Line::TraceBack},
            "  for each new open neighbour:",
            {"    enqueue it", Line::Enqueue},
            {"there is no route", Line::NoRoute}};
}

/// Breadth-first search (Moore, 1959). A cell is marked as it is queued, so none is queued twice.
template <typename Search>
Run breadthFirst(Search& search)
{
    Queue queue(search);
    search.mark(search.start());
    queue.push(search.start());
    co_yield Line::EnqueueStart;

    while (!queue.empty()) {
        const Place here = queue.pop();
        co_yield Line::Dequeue;

        if (search.isGoal(here)) {
            for (const Index cell : search.traceBack(here)) {
                search.showOnRoute(cell);
                co_yield Line::TraceBack;
            }
            co_return;
        }
        for (const Place next : search.newNeighbours(here)) {
            search.mark(next);
            queue.push(next);
            co_yield Line::Enqueue;
        }
    }
    co_yield Line::NoRoute;
}

std::string explain(const Moment& moment)
{
    switch (moment.line<Line>()) {
    case Line::EnqueueStart:
        return fmt::format("Enqueue the start, {}.", moment.here());
    case Line::Dequeue:
        return fmt::format("{} has waited longest: dequeue it{}.", moment.here(),
                           moment.scene.maze().isGoal(moment.cell()) ? ", and it is the exit"
                                                                     : " and mark it visited");
    case Line::Enqueue:
        return capitalised(
            fmt::format("{} of {} is open and new, so {} joins the back of the queue.",
                        moment.crossing().way, toString(moment.crossing().from), moment.here()));
    case Line::TraceBack:
        return explainTraceBack(moment);
    case Line::NoRoute:
        return explainNoRoute("queue");
    }
    return {};
}

} // namespace

Solver breadthFirstSolver()
{
    return {.name = "bfs",
            .run = breadthFirst<SquareSearch>,
            .runOnMesh = breadthFirst<MeshSearch>,
            .byHand = true,
            .narration = {.title = "Breadth-first",
                          .description =
                              "Spreads evenly from the start with a queue, and so finds the route "
                              "with the fewest moves.",
                          .structure = Structure::Queue,
                          .structureTitle = "Queue",
                          .pseudocode = pseudocode(),
                          .legend = queueLegend(),
                          .explain = explain}};
}

} // namespace clew
