#include "ui/practice/Walk.h"

#include "algorithms/Solve.h"
#include "maze/Words.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

namespace clew::ui {
namespace {

enum class WalkLine { PushStart, Push, Pop, Found, Stop };

class WalkReplay : public Activity {
public:
    WalkReplay(std::shared_ptr<const Maze> maze, std::vector<Cell> cells, Recorder* recorder)
        : m_maze(std::move(maze)), m_cells(std::move(cells)), m_recorder(recorder)
    {
    }

    Status advance(Step steps) override
    {
        for (; m_recorder != nullptr && steps > 0; --steps) {
            if (m_taken == m_cells.size()) {
                m_recorder->point(indexOf(m_cells.back()));
                m_recorder->endStep(lineId(isSolved() ? WalkLine::Found : WalkLine::Stop));
                return Status::Finished;
            }
            m_recorder->endStep(lineId(enter(m_cells[m_taken++])));
        }
        return m_recorder == nullptr ? Status::Finished : Status::Running;
    }

    double share() const override
    {
        return static_cast<double>(m_taken) / static_cast<double>(m_cells.size());
    }

    Summary summary() const override
    {
        std::vector<Cell> cells = m_cells;
        std::ranges::sort(cells);
        const auto visited = std::unique(cells.begin(), cells.end()) - cells.begin();
        return {(isSolved() ? "You reached the exit in " : "You stopped after ") +
                    counted(std::ssize(m_cells) - 1, "move"),
                fmt::format("visited {} of {}", grouped(visited),
                            counted(m_maze->floorCells(), "cell"))};
    }

private:
    struct Seen {
        bool onTrail = false;
        bool backedOutOf = false;
    };

    Index indexOf(Cell cell) const { return m_maze->grid().indexOf(cell); }
    bool isSolved() const { return m_maze->isGoal(m_cells.back()); }

    WalkLine enter(Cell cell)
    {
        const auto [seen, isNew] = m_seen.try_emplace(cell);
        if (seen->second.onTrail) {
            for (; m_trail.back() != cell; m_trail.pop_back()) {
                const Index top = indexOf(m_trail.back());
                if (!std::exchange(m_seen[m_trail.back()], {.backedOutOf = true}).backedOutOf) {
                    m_recorder->countDeadEnd(top);
                }
                m_recorder->popBack(top);
                m_recorder->paint(top, Mark::DeadEnd);
            }
            return WalkLine::Pop;
        }
        const auto from = m_trail.empty() ? std::nullopt : m_maze->sideTo(cell, m_trail.back());
        m_recorder->push(indexOf(cell), from);
        m_recorder->paint(indexOf(cell), lookOf(Mark::Path, from));
        if (isNew) {
            m_recorder->countVisit(indexOf(cell));
        }
        seen->second.onTrail = true;
        m_trail.push_back(cell);
        return from ? WalkLine::Push : WalkLine::PushStart;
    }

    std::shared_ptr<const Maze> m_maze;
    std::vector<Cell> m_cells;
    Recorder* m_recorder;
    std::size_t m_taken = 0;
    std::vector<Cell> m_trail;
    std::map<Cell, Seen> m_seen;
};

std::string explainWalk(const Moment& moment)
{
    switch (moment.line<WalkLine>()) {
    case WalkLine::PushStart:
        return fmt::format("You stand at the start, so push {}.", moment.here());
    case WalkLine::Push:
        return fmt::format("You go {}, so push {}.", moment.crossing().way, moment.here());
    case WalkLine::Pop:
        if (const auto popped = moment.count(Op::PopBack); popped > 1) {
            return fmt::format("You went around a loop to {}, so pop its {} other cells.",
                               toString(moment.top()), grouped(popped));
        }
        return fmt::format("You go back to {}, so pop {}.", toString(moment.top()), moment.here());
    case WalkLine::Found:
        return fmt::format("The exit, {}, is on top, so the stack is your route.", moment.here());
    case WalkLine::Stop:
        return fmt::format("You stop at {}.", moment.here());
    }
    return {};
}

Point wayBetween(const Maze& maze, Cell from, Cell to)
{
    const Point first = maze.layout().centreOf(from);
    const Point second = maze.layout().centreOf(to);
    return {second.x - first.x, second.y - first.y};
}

} // namespace

std::vector<Side> Walk::sidesToward(Point heading) const
{
    // These are cosines. A side may be up to 63 degrees off, since a hexagon's are 60 apart.
    double best = 0.45;
    constexpr double equal = 1e-6;
    std::vector<Side> sides;
    for (const Side side : m_maze->passages(here())) {
        const Point way = wayBetween(*m_maze, here(), m_maze->across(here(), side));
        const double along = (way.x * heading.x + way.y * heading.y) / std::hypot(way.x, way.y) /
                             std::hypot(heading.x, heading.y);
        if (along > best + equal) {
            sides.clear();
            best = along;
        }
        if (along > best - equal) {
            sides.push_back(side);
        }
    }
    return sides;
}

bool Walk::go(Side side)
{
    if (isAtExit() || !m_maze->passages(here()).has(side)) {
        return false;
    }
    const Cell next = m_maze->across(here(), side);
    m_trail.erase(std::ranges::find(m_trail, next), m_trail.end());
    m_trail.push_back(next);
    m_cells.push_back(next);
    return true;
}

bool Walk::goBack()
{
    return m_trail.size() > 1 && go(*m_maze->sideTo(here(), m_trail[m_trail.size() - 2]));
}

bool Walk::goTo(Cell target)
{
    constexpr std::size_t mostMoves = 6;
    const auto distanceFrom = [&](Cell cell) {
        const Point way = wayBetween(*m_maze, cell, target);
        return std::hypot(way.x, way.y);
    };
    std::vector<std::pair<Cell, std::vector<Side>>> ways = {{here(), {}}};
    for (std::size_t taken = 0; taken < ways.size(); ++taken) {
        const auto [cell, sides] = ways[taken];
        if (cell == target) {
            return std::ranges::count_if(sides, [this](Side side) { return go(side); }) > 0;
        }
        for (const Side side : sides.size() < mostMoves ? m_maze->passages(cell) : Sides()) {
            if (const Cell next = m_maze->across(cell, side);
                distanceFrom(next) < distanceFrom(cell)) {
                ways.emplace_back(next, sides).second.push_back(side);
            }
        }
    }
    return false;
}

RunPlan Walk::plan() const
{
    return {.narration = {.title = "You",
                          .description = "Your own walk through the maze. You are the stack.",
                          .structure = Structure::Stack,
                          .structureTitle = "Stack",
                          .pseudocode = {{"push the start", WalkLine::PushStart},
                                         "each time you move:",
                                         {"  off your trail: push", WalkLine::Push},
                                         {"  back onto it: pop", WalkLine::Pop},
                                         {"  at the exit: stop", WalkLine::Found}},
                          .legend = {{Mark::Path, "your trail"}, {Mark::DeadEnd, "backed out"}},
                          .explain = explainWalk},
            .opening = [maze = m_maze] { return Scene(maze); },
            .begin =
                [maze = m_maze, cells = m_cells](Recorder* recorder) {
                    return std::make_unique<WalkReplay>(maze, cells, recorder);
                }};
}

std::string Walk::verdict() const
{
    const std::int64_t shortest = solve(*m_maze, solverNamed("bfs")).moves();
    std::string words =
        "You reached the exit in " + counted(moves(), "move") +
        (moves() == shortest ? ", and no route is shorter."
                             : fmt::format(". The shortest route has {}, so you took {} more.",
                                           grouped(shortest), grouped(moves() - shortest)));
    if (m_maze->hasCosts()) {
        std::int64_t cost = 0;
        for (const Cell cell : std::span(m_cells).subspan(1)) {
            cost += m_maze->cost(cell);
        }
        words += fmt::format(" With the mud, your walk cost {}, and the cheapest route costs {}.",
                             grouped(cost), grouped(solve(*m_maze, solverNamed("dijkstra")).cost));
    }
    return words;
}

} // namespace clew::ui
