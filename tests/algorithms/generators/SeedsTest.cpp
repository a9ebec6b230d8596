// A recipe's maze is a promise to everyone who has written a seed down. A new generator adds its
// line here; no existing line may change.

#include "algorithms/Runs.h"

#include <gtest/gtest.h>

#include <limits>
#include <map>

namespace clew {
namespace {

/// FNV-1a over every cell's passages and cost, in mazes of several shapes and seeds.
std::uint64_t hashOf(Recipe recipe)
{
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const Size size : {Size{2, 3}, {5, 20}, {20, 20}, {131, 67}}) {
        for (const Seed seed : {Seed{0}, Seed{7}, std::numeric_limits<Seed>::max()}) {
            recipe.size = size;
            recipe.seed = seed;
            const Maze maze = generate(recipe);
            for (int place = 0; place < size.cells(); ++place) {
                const Cell cell{place / size.cols, place % size.cols};
                hash = (hash ^ (maze.passages(cell).bits() + 16 * maze.cost(cell))) * 0x100000001b3;
            }
        }
    }
    return hash;
}

TEST(Seeds, GiveThePinnedMazeOfEveryGenerator)
{
    std::map<std::string, std::uint64_t> pinned = {
        {"backtracker", 0xe765389880640004},   {"binary-tree", 0x4b3c673fea626871},
        {"sidewinder", 0xbc2e7e65fa0f7a32},    {"prim", 0xa0e720a05d11a6fc},
        {"kruskal", 0x6710a5fca8fed770},       {"wilson", 0x0a93805ec3972cc2},
        {"aldous-broder", 0x3021bcbce44b35ef}, {"eller", 0x75c8ae705297ae83},
        {"hunt-and-kill", 0x59c68972b49258eb}, {"division", 0x961359ce5716d656},
    };
    for (const Generator& generator : generators()) {
        const std::uint64_t hash = hashOf({.generator = generator.name});
        EXPECT_EQ(hash, pinned[generator.name])
            << generator.name << " gives 0x" << std::hex << hash;
    }
}

TEST(Seeds, GiveThePinnedLoopsAndMud)
{
    EXPECT_EQ(hashOf({.braid = 0.4}), 0x81c1bbc208e74a4cU);
    EXPECT_EQ(hashOf({.mud = 0.3}), 0x35a0d66beca394c4U);
    EXPECT_EQ(hashOf({.braid = 1, .mud = 0.75}), 0xb4682c433b651ecbU);
}

} // namespace
} // namespace clew
