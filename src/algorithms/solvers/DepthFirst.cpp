#include "algorithms/Catalogue.h"
#include "algorithms/engine/MeshSearch.h"
#include "algorithms/engine/SearchStack.h"
#include "algorithms/engine/Sentences.h"
#include "algorithms/engine/SquareSearch.h"

namespace clew {
namespace {

enum class Line { PushStart, PushNeighbour, PopDeadEnd, Found, NoRoute };

std::vector<PseudocodeLine> pseudocode()
{
    return {{"push the start", Line::PushStart},
            "while the stack is not empty:",
            {"  if the top is the exit, stop", Line::Found},
            "  if it has an unvisited neighbour:",
            {"    push the first one", Line::PushNeighbour},
            {"  else pop it: a dead end", Line::PopDeadEnd},
            {"there is no route", Line::NoRoute}};
}

/// Depth-first search (Trémaux's method). The stack is the path so far.
template <typename Search>
Run depthFirst(Search& search)
{
    SearchStack stack(search);
    search.mark(search.start());
    stack.push(search.start());
    co_yield Line::PushStart;

    while (!stack.empty()) {
        if (search.isGoal(stack.top())) {
            search.finishAt(stack.top());
            co_yield Line::Found;
            co_return;
        }
        if (search.hasNewNeighbour(stack.top())) {
            const Move next = search.firstNewNeighbour(stack.top());
            search.mark(next);
            stack.push(next);
            co_yield Line::PushNeighbour;
        } else {
            stack.pop();
            co_yield Line::PopDeadEnd;
        }
    }
    co_yield Line::NoRoute;
}

/// "North is a wall and south is visited, so push (4, 8) to the east."
std::string explainPush(const Moment& moment)
{
    const Moment::Crossing crossing = moment.crossing();
    std::vector<std::string> reasons;
    const Maze& maze = moment.scene.maze();
    for (const Side side : maze.layout().sidesInOrder(crossing.from, moment.order)) {
        if (side == crossing.side) {
            break;
        }
        const bool open = maze.passages(crossing.from).has(side);
        reasons.push_back(fmt::format("{} is {}", maze.sideName(crossing.from, side),
                                      open ? "visited" : "a wall"));
    }
    if (reasons.empty()) {
        return capitalised(fmt::format("{} comes first, and is open and unvisited, so push {}.",
                                       crossing.way, moment.here()));
    }
    const std::string going = toward(crossing.way);
    return capitalised(fmt::format("{}, so push {} {}.", listed(reasons), moment.here(), going));
}

std::string explain(const Moment& moment)
{
    switch (moment.line<Line>()) {
    case Line::PushStart:
        return fmt::format("Push the start, {}.", moment.here());
    case Line::PushNeighbour:
        return explainPush(moment);
    case Line::PopDeadEnd:
        if (moment.scene.lane().empty()) {
            return fmt::format("Even the start, {}, has no unvisited neighbour: pop it.",
                               moment.here());
        }
        return fmt::format("Dead end at {}: pop it and go back to {}.", moment.here(),
                           toString(moment.top()));
    case Line::Found:
        return fmt::format("The exit, {}, is on top, so the stack is the route.", moment.here());
    case Line::NoRoute:
        return explainNoRoute("stack");
    }
    return {};
}

} // namespace

Solver depthFirstSolver()
{
    return {
        .name = "dfs",
        .run = depthFirst<SquareSearch>,
        .runOnMesh = depthFirst<MeshSearch>,
        .byHand = true,
        .narration = {
            .title = "Depth-first",
            .description =
                "Follows one corridor as far as it goes, and backs out of dead ends with a stack.",
            .structure = Structure::Stack,
            .structureTitle = "Stack",
            .pseudocode = pseudocode(),
            .legend = {{Mark::Path, "path"}, {Mark::DeadEnd, "dead end"}},
            .explain = explain}};
}

} // namespace clew
