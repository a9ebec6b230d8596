#pragma once

#include "maze/Maze.h"
#include "trace/Event.h"
#include "trace/Lanes.h"
#include "trace/Overview.h"
#include "trace/Zeroed.h"

namespace clew {

struct Counts {
    std::int64_t visited = 0;
    std::int64_t deadEnds = 0; ///< Those a search has met, or those a carving has made.
    std::int64_t size = 0;     ///< Of the stack, queue or other structure.
    std::int64_t peak = 0;

    bool operator==(const Counts&) const = default;
};

/// Everything needed to draw a run at one step. Events move it forward and back.
class Scene {
public:
    /// A search that has not begun. The maze is shared, because a search never changes it.
    explicit Scene(std::shared_ptr<const Maze> maze);

    /// A carving that has not begun: every cell is Uncarved, and events may change the walls.
    static Scene ofCarving(Maze blank);

    Scene(Scene&&) = default;
    Scene& operator=(Scene&&) = default;

    const Maze& maze() const { return *m_maze; }
    bool isCarving() const { return m_carved != nullptr; }
    const Counts& counts() const { return m_counts; }

    /// In the grid's layout.
    std::span<const Look> looks() const { return m_looks; }
    /// For a Recorder that keeps no looks of its own. They stay in place when the scene is moved.
    std::span<Look> lendLooks() { return m_looks; }
    Look look(Cell cell) const { return m_looks[slot(maze().grid().indexOf(cell))]; }
    Mark mark(Cell cell) const { return markOf(look(cell)); }

    const Lanes<Index>& lanes() const { return m_lanes; }
    /// The lane that the last push or pop used, and its key.
    const Ring<Index>& lane() const { return *m_lane; }
    Key key() const { return m_key; }

    /// Brought up to date when it is asked for.
    const Overview& overview() const;

    /// Applies events until `steps` steps have ended or no events are left. Returns the number of
    /// events applied, and subtracts the steps that ended from `steps`.
    std::size_t apply(std::span<const Event> events, Step& steps);

    /// Like apply(), but backward from the last of `events`, which must end a step.
    std::size_t undo(std::span<const Event> events, Step& steps);

    bool operator==(const Scene& other) const;

private:
    enum class Way { Back = -1, Forward = 1 };

    Scene(std::shared_ptr<const Maze> maze, Mark blank);

    template <Way way>
    void change(Event event);
    void toggleWall(Index cell, Side side);

    std::shared_ptr<const Maze> m_maze;
    Maze* m_carved = nullptr; ///< The same object as m_maze, if this scene may change it.
    std::vector<Look, Zeroed<Look>> m_looks;
    Lanes<Index> m_lanes;
    Key m_key = 0;
    Ring<Index>* m_lane = &m_lanes[0];
    Counts m_counts;
    mutable Overview m_overview;
};

} // namespace clew
