#include "algorithms/Catalogue.h"
#include "algorithms/engine/MeshSearch.h"
#include "algorithms/engine/Queue.h"
#include "algorithms/engine/Sentences.h"
#include "algorithms/engine/SquareSearch.h"

namespace clew {
namespace {

enum class Line { Find, Fill, Walk, TraceBack, NoRoute };

bool isDeadEnd(const auto& search, Index cell)
{
    return search.waysOn(cell).count() == 1 && cell != search.start() && !search.isGoal(cell);
}

/// Marks a dead end and walls it off, which may make its neighbour a dead end.
void fill(auto& search, Index cell, Queue<Index>& deadEnds)
{
    const Place here = search.at(cell);
    search.mark(cell);
    for (const Place next : search.neighbours(here)) {
        search.closeBehind(next);
        if (isDeadEnd(search, next)) {
            deadEnds.push(next);
        }
    }
}

std::vector<PseudocodeLine> pseudocode()
{
    return {{"list every dead end", Line::Find},
            "while the list is not empty:",
            {"  fill one; list any that this makes", Line::Fill},
            {"walk the cells that are left", Line::Walk},
            {"if one is the exit, trace back", Line::TraceBack},
            {"else there is no route", Line::NoRoute}};
}

/// Dead-end filling. In a perfect maze it leaves only the route. Loops are not filled, so it ends
/// with a breadth-first search of the remaining cells.
template <typename Search>
Run deadEndFill(Search& search)
{
    Queue<Index> deadEnds(search, {.held = Mark::Queued, .released = Mark::DeadEnd});
    for (const Index cell : search.cells()) {
        if (isDeadEnd(search, cell)) {
            deadEnds.push(search.at(cell));
            co_yield Line::Find;
        }
    }

    while (!deadEnds.empty()) {
        fill(search, deadEnds.pop(), deadEnds);
        co_yield Line::Fill;
    }

    Queue queue(search);
    search.mark(search.start());
    queue.push(search.start());
    while (!queue.empty()) {
        const Place here = queue.pop();
        if (search.isGoal(here)) {
            co_yield Line::Walk;
            for (const Index cell : search.traceBack(here)) {
                search.showOnRoute(cell);
                co_yield Line::TraceBack;
            }
            co_return;
        }
        for (const Place next : search.newNeighbours(here)) {
            search.mark(next);
            queue.push(next);
        }
        co_yield Line::Walk;
    }
    co_yield Line::NoRoute;
}

std::string explain(const Moment& moment)
{
    switch (moment.line<Line>()) {
    case Line::Find:
        return fmt::format("{} has one way out, so list it as a dead end.", moment.here());
    case Line::Fill:
        if (moment.count(Op::Push) > 0) {
            return fmt::format("Fill {}, which makes {} a dead end.", toString(moment.firstCell()),
                               moment.here());
        }
        return fmt::format("Fill {}; that makes no new dead end.", moment.here());
    case Line::Walk:
        return fmt::format("No dead end is left: walk the unfilled cells, now {}.",
                           toString(moment.firstCell()));
    case Line::TraceBack:
        return explainTraceBack(moment);
    case Line::NoRoute:
        return "The unfilled cells do not join the start to the exit, so there is no route.";
    }
    return {};
}

} // namespace

Solver deadEndFillSolver()
{
    return {.name = "dead-end-fill",
            .run = deadEndFill<SquareSearch>,
            .runOnMesh = deadEndFill<MeshSearch>,
            .narration = {.title = "Dead-end filling",
                          .description =
                              "Looks at the whole maze from above, and fills in dead ends until "
                              "only the route and any loops are left.",
                          .structure = Structure::List,
                          .structureTitle = "Cells to do",
                          .pseudocode = pseudocode(),
                          .legend = {{Mark::Path, "route"},
                                     {Mark::Queued, "listed"},
                                     {Mark::DeadEnd, "filled"},
                                     {Mark::Visited, "walked"}},
                          .explain = explain}};
}

} // namespace clew
