#include "algorithms/Catalogue.h"
#include "algorithms/engine/MeshSearch.h"
#include "algorithms/engine/Sentences.h"
#include "algorithms/engine/SquareSearch.h"
#include "algorithms/engine/Stack.h"

namespace clew {
namespace {

enum class Line { Start, Seek, Forward, Back, Found, GiveUp, NoRoute };

/// A wall for the right hand, if the cell has one: the outer wall if possible, because that one
/// leads to every gap in it.
std::optional<Side> wallToFollow(const Search& search, Index index)
{
    const Maze& maze = search.maze();
    const Cell cell = maze.grid().cellAt(index);
    std::optional<Side> wall;
    for (const Side side : maze.layout().sidesInOrder(cell, search.order())) {
        if (!maze.layout().has(maze.across(cell, side))) {
            return side;
        }
        if (!wall && !maze.passages(cell).has(side)) {
            wall = side;
        }
    }
    return wall;
}

/// The first opening that the hand finds as it slides around the cell from the side `hand`. On
/// squares, that is right if possible, or else ahead, left or back.
Side turnAlongWall(const auto& search, Index cell, Side hand)
{
    const Sides open = search.passages(cell);
    Side side = search.sideLeftOf(cell, hand);
    while (!open.has(side)) {
        side = search.sideLeftOf(cell, side);
    }
    return side;
}

/// The walk so far, without its loops. A cell counts as visited the first time that it is pushed.
template <typename Search>
class Path : private Stack<Search> {
    using Base = Stack<Search>;

public:
    explicit Path(Search& search)
        : Base(search, {.held = Mark::Path, .released = Mark::DeadEnd}), m_search(search),
          m_walked(search.grid().length())
    {
    }

    using Base::top, Base::pop, Base::clear;

    void push(auto entry)
    {
        Base::push(entry);
        m_search.countHeld(Base::size());
        if (!m_walked[slot(top())]) {
            m_walked[slot(top())] = true;
            m_search.countVisit(top());
        }
    }

private:
    Search& m_search;
    std::vector<bool> m_walked;
};

std::vector<PseudocodeLine> pseudocode()
{
    return {{"stand on the start", Line::Start},
            {"if walled in, there is no route", Line::NoRoute},
            "repeat:",
            {"  if this is the exit, stop", Line::Found},
            {"  if the first move repeats, give up", Line::GiveUp},
            {"  if no wall is near, go straight", Line::Seek},
            {"  go right, ahead, left or back", Line::Forward},
            {"  if that is on the path, shorten it", Line::Back}};
}

/// The right-hand rule. Each move decides both the next one and the one before, so a follower that
/// never finds a goal must repeat its first move. The cells on the path are marked.
template <typename Search>
Run wallFollower(Search& search)
{
    Path path(search);
    search.mark(search.start());
    path.push(search.start());
    co_yield Line::Start;

    if (search.maze().passages(search.start()).empty() && !search.isGoal(search.start())) {
        path.clear();
        co_yield Line::NoRoute;
        co_return;
    }

    std::optional<Side> hand;      // The side that the hand touches, once there is a wall.
    std::optional<Move> firstMove; // Along that wall.
    while (!search.isGoal(path.top())) {
        const Index here = path.top();
        if (!hand) {
            hand = wallToFollow(search, here);
        }
        const Move next =
            search.move(here, hand ? turnAlongWall(search, here, *hand) : search.straightOn(here));

        if (next == firstMove) {
            search.giveUp();
            path.clear();
            search.point(here);
            co_yield Line::GiveUp;
            co_return;
        }
        if (hand) {
            hand = next.back();
            if (!firstMove) {
                firstMove = next;
            }
        }

        if (!search.isMarked(next.to)) {
            search.mark(next);
            path.push(next);
            co_yield hand ? Line::Forward : Line::Seek;
        } else {
            while (path.top() != next.to) {
                search.unmark(path.pop());
            }
            co_yield Line::Back;
        }
    }
    search.finishAt(path.top());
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
        .run = wallFollower<SquareSearch>,
        .runOnMesh = wallFollower<MeshSearch>,
        .narration = {
            .title = "Wall follower",
            .description =
                "Keeps its right hand on the wall, which fails when the exit is on another wall.",
            .structure = Structure::Walk,
            .structureTitle = "Path",
            .pseudocode = pseudocode(),
            .legend = {{Mark::Path, "path"}, {Mark::DeadEnd, "walked and left"}},
            .explain = explain}};
}

} // namespace clew
