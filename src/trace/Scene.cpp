#include "trace/Scene.h"

namespace clew {
namespace {

int deadEndsAt(const Maze& maze, Index cell)
{
    return maze.passages(cell).count() == 1 ? 1 : 0;
}

std::vector<std::pair<Key, Index>> entriesOf(const Lanes<Index>& lanes)
{
    std::vector<std::pair<Key, Index>> entries;
    for (const auto* lane : lanes.inOrder()) {
        for (std::size_t place = 0; place < lane->items.size(); ++place) {
            entries.emplace_back(lane->key, lane->items[place]);
        }
    }
    return entries;
}

} // namespace

Scene::Scene(std::shared_ptr<const Maze> maze) : Scene(std::move(maze), Mark::None) {}

Scene::Scene(std::shared_ptr<const Maze> maze, Mark blank)
    : m_maze(std::move(maze)), m_looks(m_maze->grid().length()), m_overview(m_maze->grid())
{
    if (blank != Mark::None) {
        std::ranges::transform(m_maze->tiles(), m_looks.begin(), [blank](Tile tile) {
            return (bitsOf(tile) & solidBit) != 0 ? Look{} : lookOf(blank);
        });
    }
}

Scene Scene::ofCarving(Maze blank)
{
    const auto maze = std::make_shared<Maze>(std::move(blank));
    Scene scene(maze, Mark::Uncarved);
    scene.m_carved = maze.get();
    // A blank maze has all its walls or none, so only the ends of a single row or column can be
    // dead ends.
    const Grid& grid = maze->grid();
    scene.m_counts.deadEnds = deadEndsAt(*maze, grid.indexOf({0, 0})) +
                              deadEndsAt(*maze, grid.indexOf(maze->size().lastCell()));
    return scene;
}

const Overview& Scene::overview() const
{
    m_overview.refresh(maze(), m_looks);
    return m_overview;
}

inline void Scene::toggleWall(Index cell, Side side)
{
    const Index beyond = m_carved->across(cell, side);
    const int before = deadEndsAt(*m_carved, cell) + deadEndsAt(*m_carved, beyond);
    m_carved->toggleWall(cell, side);
    m_counts.deadEnds += deadEndsAt(*m_carved, cell) + deadEndsAt(*m_carved, beyond) - before;
    m_overview.touch(beyond);
}

template <Scene::Way way>
[[gnu::always_inline]] inline void Scene::change(Event event)
{
    constexpr bool forward = way == Way::Forward;
    constexpr int sign = static_cast<int>(way);
    int growth = 0;
    if (event.op == Op::Push) {
        growth = 1;
        forward ? m_lane->pushBack(event.cell()) : void(m_lane->popBack());
    } else if (event.op == Op::PopBack) {
        growth = -1;
        forward ? void(m_lane->popBack()) : m_lane->pushBack(event.cell());
    } else if (event.op == Op::PopFront) {
        growth = -1;
        forward ? void(m_lane->popFront()) : m_lane->pushFront(event.cell());
    } else if (event.op == Op::Lane) {
        m_key ^= event.subject;
        m_lane = &m_lanes[m_key];
    } else if (event.op == Op::Swap) {
        std::swap((*m_lane)[event.subject], (*m_lane)[m_lane->size() - 1]);
    } else if (event.op == Op::Resize) {
        growth = static_cast<int>(event.subject);
    } else if (event.op == Op::Mud) {
        m_carved->setCost(maze().grid().cellAt(event.cell()), forward ? mudCost : plainCost);
    }
    growth *= sign;
    m_counts.size += growth;
    m_counts.peak += event.has(Event::NewPeak) ? growth : 0;
    if (event.isAboutCell()) {
        Look& look = m_looks[event.subject];
        look = look ^ event.lookChange;
        m_overview.touch(event.cell());
        m_counts.visited += event.has(Event::Visit) ? sign : 0;
        m_counts.deadEnds += event.has(Event::DeadEnd) ? sign : 0;
        if (event.has(Event::Wall)) {
            toggleWall(event.cell(), event.side());
        }
    }
}

std::size_t Scene::apply(std::span<const Event> events, Step& steps)
{
    std::size_t done = 0;
    Step left = steps;
    for (; left > 0 && done < events.size(); ++done) {
        change<Way::Forward>(events[done]);
        left -= events[done].endsStep() ? 1 : 0;
    }
    steps = left;
    return done;
}

std::size_t Scene::undo(std::span<const Event> events, Step& steps)
{
    std::size_t kept = events.size();
    Step left = steps;
    while (left > 0 && kept > 0) {
        change<Way::Back>(events[--kept]);
        left -= kept == 0 || events[kept - 1].endsStep() ? 1 : 0;
    }
    steps = left;
    return events.size() - kept;
}

bool Scene::operator==(const Scene& other) const
{
    return maze() == other.maze() && m_looks == other.m_looks && m_counts == other.m_counts &&
           m_key == other.m_key && entriesOf(m_lanes) == entriesOf(other.m_lanes);
}

} // namespace clew
