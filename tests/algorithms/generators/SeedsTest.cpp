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

/// The same, over the passages and costs of other grids.
std::uint64_t meshHashOf(Recipe recipe)
{
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const Size size : {Size{9, 14}, {26, 41}}) {
        for (const Seed seed : {Seed{0}, Seed{7}, std::numeric_limits<Seed>::max()}) {
            recipe.size = size;
            recipe.seed = seed;
            const Maze maze = generate(recipe);
            for (int place = 0; place < maze.size().cells(); ++place) {
                const Cell cell{place / maze.cols(), place % maze.cols()};
                hash =
                    (hash ^ (maze.passages(cell).bits() + 256 * maze.cost(cell))) * 0x100000001b3;
            }
        }
    }
    return hash;
}

TEST(Seeds, GiveThePinnedMazeOnEveryOtherGrid)
{
    std::map<std::string, std::uint64_t> pinned = {
        {"hex backtracker", 0xf2903a1d93f9cdd2},
        {"hex prim", 0xfc146edfe080cfd4},
        {"hex kruskal", 0x3c1b0fe4cccd307b},
        {"hex wilson", 0x914e2fa0df7c42ee},
        {"hex aldous-broder", 0x11e581d506ab9b59},
        {"hex hunt-and-kill", 0x8d452ea51e888079},
        {"hex finished", 0x5ddec580c0ed3116},
        {"triangle backtracker", 0xdbfb294f2f04ace0},
        {"triangle prim", 0x319fd2d76d1a45f3},
        {"triangle kruskal", 0x655ed5f293410fdf},
        {"triangle wilson", 0x2984cd4d0541852f},
        {"triangle aldous-broder", 0x5d9771081fa353f6},
        {"triangle hunt-and-kill", 0xa883cd6231ac9dc9},
        {"triangle finished", 0x0090af45b288a8cc},
        {"round backtracker", 0x9f9714787fabe832},
        {"round prim", 0x44b342a27cea8735},
        {"round kruskal", 0x2dcdc7e628908658},
        {"round wilson", 0x76b04d11826dafa9},
        {"round aldous-broder", 0xeea11ce9ad24912b},
        {"round hunt-and-kill", 0x0aa629c7af3b1e50},
        {"round finished", 0xd1a924eaf6590b4c},
    };
    for (const GridKind* kind : gridKinds().subspan(1)) {
        const std::string grid(kind->name);
        const auto expectPinned = [&](const std::string& name, const Recipe& recipe) {
            const std::uint64_t hash = meshHashOf(recipe);
            EXPECT_EQ(hash, pinned[(grid + " ").append(name)])
                << grid << ' ' << name << " gives 0x" << std::hex << hash;
        };
        for (const Generator& generator : generators()) {
            if (generator.carvesAnyGraph()) {
                expectPinned(generator.name, {.generator = generator.name, .grid = grid});
            }
        }
        expectPinned("finished", {.braid = 0.4,
                                  .mud = 0.3,
                                  .shape = kind->takesShapes() ? Shape::named("heart") : Shape(),
                                  .grid = grid});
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
