#include "algorithms/Catalogue.h"
#include "algorithms/engine/Queue.h"
#include "algorithms/engine/Search.h"
#include "algorithms/engine/Sentences.h"

namespace clew {
namespace {

enum class Line { EnqueueEnds, Dequeue, Enqueue, Meet, TraceBack, NoRoute };

/// Breadth-first search from both ends (Pohl, 1971). Each takes a whole layer in its turn, which is
/// what makes the first meeting a shortest route.
Run bidirectional(Search& search)
{
    Queue fromStart(search);
    Queue fromGoals(search, {.held = Mark::QueuedFromGoal, .released = Mark::VisitedFromGoal}, 1);
    fromStart.push(search.see(search.atStart()));
    for (const Cell goal : search.maze().goals()) {
        if (const Index cell = search.grid().indexOf(goal); cell != search.start()) {
            fromGoals.push(search.see(search.at(cell)));
        }
    }
    search.noteHeld(fromStart.size() + fromGoals.size());
    co_yield Line::EnqueueEnds;

    std::optional<Index> goal;
    for (auto* queue = &fromStart; !goal && !queue->empty();
         queue = queue == &fromStart ? &fromGoals : &fromStart) {
        const bool goalSide = queue == &fromGoals;
        for (std::size_t layer = queue->size(); !goal && layer > 0; --layer) {
            const Arrival here = queue->pop();
            search.expand(here.cell());
            co_yield Line::Dequeue;

            if (!goalSide && here.isGoal()) {
                goal = here.cell();
                break;
            }
            for (Sides untried = here.waysOn(); !untried.empty();) {
                if (const Arrival next = search.tryNext(here.cell(), untried); next.isNew()) {
                    queue->push(search.see(next));
                    search.noteHeld(fromStart.size() + fromGoals.size());
                    if (goalSide) {
                        search.treatAsGoal(next.cell());
                    }
                    co_yield Line::Enqueue;
                } else if (next.isGoal() != goalSide) {
                    goal = search.joinHalves(goalSide ? Move{here.cell(), next.move().back()}
                                                      : next.move());
                    search.point(here.cell());
                    search.point(next.cell());
                    co_yield Line::Meet;
                    break;
                }
            }
        }
    }

    if (!goal) {
        co_yield Line::NoRoute;
        co_return;
    }
    for (search.arriveAt(*goal); search.traceBack();) {
        co_yield Line::TraceBack;
    }
}

std::string_view queueOf(const Moment& moment)
{
    return moment.scene.key() == 0 ? "the start's queue" : "the exit's queue";
}

std::string explain(const Moment& moment)
{
    switch (moment.line<Line>()) {
    case Line::EnqueueEnds:
        return "Put the start in one queue and the exit in another.";
    case Line::Dequeue:
        return fmt::format("Dequeue {} from {}.", moment.here(), queueOf(moment));
    case Line::Enqueue:
        return fmt::format("{}, to the {}, is new, so it joins {}.", moment.here(),
                           nameOf(moment.crossing().side), queueOf(moment));
    case Line::Meet:
        return fmt::format("{} touches {}, which the other search has reached: they meet.",
                           toString(moment.firstCell()), moment.here());
    case Line::TraceBack:
        return explainTraceBack(moment);
    case Line::NoRoute:
        return "One queue ran empty before the searches met, so there is no route.";
    }
    return {};
}

} // namespace

Solver bidirectionalSolver()
{
    return {.name = "bidirectional",
            .run = bidirectional,
            .narration = {
                .title = "Bidirectional",
                .description = "Spreads from the start and from the exit in turn until they meet: "
                               "the fewest moves again.",
                .structure = Structure::TwoQueues,
                .structureTitle = "Two queues",
                .pseudocode =
                    {
                        {"queue the start and the exit apart", Line::EnqueueEnds},
                        "in turn, for each queue's next layer:",
                        {"  dequeue a cell and visit it", Line::Dequeue},
                        "  for each open neighbour:",
                        {"    if it is new, enqueue it", Line::Enqueue},
                        {"    if it is the other's, they meet", Line::Meet},
                        {"if they met, trace back", Line::TraceBack},
                        {"else there is no route", Line::NoRoute},
                    },
                .legend = {{Mark::Path, "route"},
                           {Mark::Queued, "start's queue"},
                           {Mark::QueuedFromGoal, "exit's queue"},
                           {Mark::Visited, "from the start"},
                           {Mark::VisitedFromGoal, "from the exit"}},
                .explain = explain,
            }};
}

} // namespace clew
