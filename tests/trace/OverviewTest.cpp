#include "trace/Overview.h"
#include "maze/Random.h"
#include "support/Drawn.h"

#include <gmock/gmock.h>

namespace clew {
namespace {

std::vector<Patch> allPatches(const Overview& overview, Size size)
{
    std::vector<Patch> patches;
    for (int level = 1; level <= overview.levels(); ++level) {
        for (int row = 0; row <= (size.rows - 1) >> level; ++row) {
            std::ranges::copy(overview.row(level, row), std::back_inserter(patches));
        }
    }
    return patches;
}

TEST(Overview, KeepsOnePathCellInSightAtEveryLevel)
{
    const Maze maze({75, 131});
    auto looks = maze.grid().filled(lookOf(Mark::DeadEnd), Look{});
    looks[slot(maze.grid().indexOf({74, 130}))] = lookOf(Mark::Path, Direction::West);
    Overview overview(maze.grid());
    overview.refresh(maze, looks);
    ASSERT_EQ(overview.levels(), 8);
    for (int level = 1; level <= overview.levels(); ++level) {
        EXPECT_EQ(markOf(Look{overview.row(level, 74 >> level)[130 >> level]}), Mark::Path);
    }
    EXPECT_EQ(markOf(Look{overview.row(1, 0)[0]}), Mark::DeadEnd);
}

TEST(Overview, CountsSolidCellsAsWallInProportion)
{
    Maze maze({2, 2});
    maze.setGround({0, 0}, Ground::Solid);
    maze.setGround({1, 1}, Ground::Solid);
    Overview overview(maze.grid());
    overview.refresh(maze, maze.grid().filled(Look{}, Look{}));
    EXPECT_EQ(overview.row(1, 0)[0], (allWall + 1) / 2);
}

TEST(Overview, UpdatedInPlacesEqualsWorkedOutAfresh)
{
    Random random(3);
    for (const Size size : {Size{1, 1}, {1, 200}, {200, 1}, {33, 65}, {97, 130}}) {
        Maze maze(size);
        auto looks = maze.grid().filled(Look{}, Look{});
        Overview kept(maze.grid());
        for (int round = 0; round < 40; ++round) {
            const Cell cell{static_cast<int>(random.below(size.rows)),
                            static_cast<int>(random.below(size.cols))};
            looks[slot(maze.grid().indexOf(cell))] =
                lookOf(static_cast<Mark>(random.below(markCount)));
            maze.open(cell, Direction::South);
            kept.touch(maze.grid().indexOf(cell));
            kept.refresh(maze, looks);

            Overview fresh(maze.grid());
            fresh.refresh(maze, looks);
            ASSERT_EQ(allPatches(kept, size), allPatches(fresh, size)) << toString(size);
        }
    }
}

} // namespace
} // namespace clew
