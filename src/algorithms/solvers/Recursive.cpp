#include "algorithms/Catalogue.h"
#include "algorithms/engine/MeshSearch.h"
#include "algorithms/engine/SearchStack.h"
#include "algorithms/engine/Sentences.h"
#include "algorithms/engine/SquareSearch.h"

namespace clew {
namespace {

enum class Line { CallStart, ReturnTrue, Call, ReturnFalse, NoRoute };

std::vector<PseudocodeLine> pseudocode()
{
    return {"solve(cell):",
            "  mark the cell as visited",
            {"  if it is the exit, return true", Line::ReturnTrue},
            "  for each unvisited open neighbour:",
            {"    if solve(neighbour), return true", Line::Call},
            {"  return false: a dead end", Line::ReturnFalse},
            {"call solve(start)", Line::CallStart},
            {"if that is false, there is no route", Line::NoRoute}};
}

/// Depth-first search by recursion. A large maze would overflow the real call stack, so the calls
/// are kept in an explicit stack. A call stores only its cell: the neighbours that it has already
/// tried are marked, so it continues with the first new one.
template <typename Search>
Run recursive(Search& search)
{
    SearchStack calls(search);
    calls.push(search.start());
    search.mark(search.start());
    co_yield Line::CallStart;

    while (!calls.empty() && !search.isGoal(calls.top())) {
        const Index cell = calls.top();
        if (search.hasNewNeighbour(cell)) {
            const Move neighbour = search.firstNewNeighbour(cell);
            calls.push(neighbour);
            search.mark(neighbour);
            co_yield Line::Call;
        } else {
            calls.pop();
            co_yield Line::ReturnFalse;
        }
    }

    if (calls.empty()) {
        co_yield Line::NoRoute;
    } else {
        search.finishAt(calls.top());
        co_yield Line::ReturnTrue;
    }
}

std::string explain(const Moment& moment)
{
    switch (moment.line<Line>()) {
    case Line::CallStart:
        return fmt::format("Call solve{}, which marks the start as visited.", moment.here());
    case Line::Call:
        return fmt::format("The first unvisited open neighbour is {}: solve{} calls "
                           "solve{}, and waits for its answer.",
                           toward(moment.crossing().way), toString(moment.crossing().from),
                           moment.here());
    case Line::ReturnFalse:
        if (moment.scene.lane().empty()) {
            return fmt::format("Even the first call, solve{}, returns false.", moment.here());
        }
        return fmt::format("No neighbour is left to try: solve{} returns false to solve{}.",
                           moment.here(), toString(moment.top()));
    case Line::ReturnTrue:
        return fmt::format("{} is the exit: return true. So will every call that waits below, "
                           "and those calls are the route.",
                           moment.here());
    case Line::NoRoute:
        return "Every call has returned false, so there is no route.";
    }
    return {};
}

} // namespace

Solver recursiveSolver()
{
    return {
        .name = "recursive",
        .run = recursive<SquareSearch>,
        .runOnMesh = recursive<MeshSearch>,
        .narration = {.title = "Recursive depth-first",
                      .description = "Depth-first search as a function that calls itself: the "
                                     "same steps, with the call stack for a stack.",
                      .structure = Structure::Stack,
                      .structureTitle = "Call stack",
                      .callName = "solve",
                      .pseudocode = pseudocode(),
                      .legend = {{Mark::Path, "active call"}, {Mark::DeadEnd, "returned false"}},
                      .explain = explain}};
}

} // namespace clew
