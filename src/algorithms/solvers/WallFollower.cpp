#include "algorithms/Catalogue.h"
#include "algorithms/engine/Search.h"
#include "algorithms/engine/Sentences.h"
#include "algorithms/engine/Stack.h"

namespace clew {
namespace {

enum class Line { Start, Seek, Forward, Back, Found, GiveUp, NoRoute };

/// A heading that puts a wall on the right hand, if the cell has one: the outer wall for choice,
/// because that one leads to every gap in it.
std::optional<Direction> headingAlongWall(const Search& search, Index cell)
{
    std::optional<Direction> heading;
    for (const Direction side : search.order()) {
        if (!search.maze().contains(neighbour(search.grid().cellAt(cell), side))) {
            return leftOf(side);
        }
        if (!heading && !search.maze().passages(cell).has(side)) {
            heading = leftOf(side);
        }
    }
    return heading;
}

/// Right if it can, or else ahead, left or back.
Direction turnAlongWall(Sides open, Direction heading)
{
    Direction side = rightOf(heading);
    while (!open.has(side)) {
        side = leftOf(side);
    }
    return side;
}

/// The right-hand rule. Each move decides both the next one and the one before, so a follower that
/// never finds a goal must come round to its first move again. Its route is the walk without loops.
Run wallFollower(Search& search)
{
    Stack path(search, {.held = Mark::Path, .released = Mark::DeadEnd});
    std::vector<bool> walked(search.grid().length());
    walked[slot(search.start())] = true;
    search.see(search.start());
    path.push(search.start());
    search.noteHeld(path.size());
    search.visit(search.start());
    co_yield Line::Start;

    std::optional<Direction> heading;
    std::optional<Move> first;
    while (!search.isGoal(path.top())) {
        const Sides open = search.maze().passages(path.top());
        if (open.empty()) {
            path.clear();
            co_yield Line::NoRoute;
            co_return;
        }
        // In an open room it goes straight on until there is a wall to follow.
        heading = heading ? heading : headingAlongWall(search, path.top());
        const Move move =
            search.move(path.top(), heading ? turnAlongWall(open, *heading) : search.order()[0]);
        if (first == move) {
            search.giveUp();
            const Index here = path.top();
            path.clear();
            search.point(here);
            co_yield Line::GiveUp;
            co_return;
        }
        if (heading) {
            heading = move.side;
            first = first.value_or(move);
        }

        if (search.isSeen(move.to)) {
            do {
                search.forget(path.top());
            } while (path.pop().to != move.to);
            co_yield Line::Back;
        } else {
            path.push(search.see(move));
            search.noteHeld(path.size());
            if (!walked[slot(move.to)]) {
                walked[slot(move.to)] = true;
                search.expand(move.to);
            }
            co_yield heading ? Line::Forward : Line::Seek;
        }
    }
    search.arriveAt(path.top());
    co_yield Line::Found;
}

std::string explain(const Moment& moment)
{
    switch (moment.line<Line>()) {
    case Line::Start:
        return fmt::format("Stand on the start, {}, and feel for a wall with the right hand.",
                           moment.here());
    case Line::Seek:
        return fmt::format("No wall is within reach, so walk {} to find one.",
                           wayOf(moment.crossing()));
    case Line::Forward:
        return fmt::format("Keeping the wall on the right, walk {}.", wayOf(moment.crossing()));
    case Line::Back:
        return fmt::format("The wall leads back to {}, so take {} off the path.",
                           toString(moment.top()), counted(moment.count(Op::PopBack), "cell"));
    case Line::Found:
        return fmt::format("{} is the exit.", moment.here());
    case Line::GiveUp:
        return fmt::format("Back at {} and facing the same way: this wall never reaches the exit, "
                           "so give up. There may still be a route.",
                           moment.here());
    case Line::NoRoute:
        return "The start is walled in on every side, so there is no route.";
    }
    return {};
}

} // namespace

Solver wallFollowerSolver()
{
    return {
        .name = "wall-follower",
        .run = wallFollower,
        .narration = {
            .title = "Wall follower",
            .description =
                "Keeps its right hand on the wall, which fails when the exit is on another wall.",
            .structure = Structure::Walk,
            .structureTitle = "Path",
            .pseudocode =
                {
                    {"stand on the start", Line::Start},
                    {"if walled in, there is no route", Line::NoRoute},
                    "repeat:",
                    {"  if this is the exit, stop", Line::Found},
                    {"  if the first move recurs, give up", Line::GiveUp},
                    {"  if no wall is near, go straight", Line::Seek},
                    {"  go right, ahead, left or back", Line::Forward},
                    {"  if that is on the path, shorten it", Line::Back},
                },
            .legend = {{Mark::Path, "path"}, {Mark::DeadEnd, "walked and left"}},
            .explain = explain,
        }};
}

} // namespace clew
