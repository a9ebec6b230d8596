#include "algorithms/Runs.h"
#include "algorithms/engine/Shuffle.h"
#include "maze/Statistics.h"
#include "support/ErrorOf.h"

#include <gmock/gmock.h>

#include <map>

namespace clew {
namespace {

using EveryGenerator = testing::TestWithParam<std::string>;

TEST_P(EveryGenerator, MakesAPerfectMazeWithTheLabsOpenings)
{
    Random random(5);
    for (Seed seed = 0; seed < 300; ++seed) {
        const int most = seed % 30 == 0 ? 150 : 12;
        const Size size{1 + static_cast<int>(random.below(most)),
                        1 + static_cast<int>(random.below(most))};
        const Maze maze = generate({size, GetParam(), seed});
        ASSERT_TRUE(statisticsOf(maze).perfect()) << testing::PrintToString(maze);
        ASSERT_THAT(maze.gaps(),
                    testing::UnorderedElementsAre(Gap{{0, 0}, Direction::West},
                                                  Gap{size.lastCell(), Direction::East}));
        ASSERT_EQ(maze.start(), (Cell{0, 0}));
        ASSERT_EQ(maze.goals(), std::vector{size.lastCell()});
    }
}

TEST_P(EveryGenerator, OpensEveryWallFromBothSides)
{
    const Maze maze = generate({{23, 70}, GetParam(), 2});
    for (int row = 0; row < maze.rows(); ++row) {
        for (int col = 0; col < maze.cols(); ++col) {
            for (const Direction side : maze.passages({row, col})) {
                ASSERT_TRUE(maze.isOpen({row, col}, side));
            }
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Table, EveryGenerator, testing::ValuesIn(namesIn(generators())),
                         afterAlgorithm);

/// Pearson's statistic for the claim that so many kinds each turn up equally often.
double chiSquare(const std::map<std::string, int>& seen, int kinds, int each)
{
    double sum = static_cast<double>(kinds - std::ssize(seen)) * each;
    for (const auto& [kind, times] : seen) {
        sum += static_cast<double>((times - each) * (times - each)) / each;
    }
    return sum;
}

/// For the claim that the 192 mazes of 3 x 3 are equally likely.
double chiSquareOf(const std::string& generator)
{
    constexpr int kinds = 192;
    constexpr int each = 100;
    std::map<std::string, int> seen;
    for (Seed seed = 0; seed < Seed{kinds} * each; ++seed) {
        const Maze maze = generate({{3, 3}, generator, seed});
        ++seen[{reinterpret_cast<const char*>(maze.tiles().data()), maze.tiles().size()}];
    }
    return chiSquare(seen, kinds, each);
}

TEST(Uniformity, WilsonAndAldousBroderMakeEveryMazeEquallyOften)
{
    // With 191 degrees of freedom, a fair generator exceeds this one time in a thousand.
    constexpr double limit = 257.1;
    EXPECT_LT(chiSquareOf("wilson"), limit);
    EXPECT_LT(chiSquareOf("aldous-broder"), limit);
    EXPECT_GT(chiSquareOf("kruskal"), limit) << "the test must be able to see a slight bias";
}

TEST(Texture, SharesOfDeadEndsMatchThoseOfDaedalus)
{
    const std::map<std::string, double> percentages = {
        {"backtracker", 10}, {"hunt-and-kill", 10},   {"binary-tree", 25}, {"sidewinder", 27.7},
        {"wilson", 29.3},    {"aldous-broder", 29.3}, {"kruskal", 30.5},   {"prim", 35.4}};
    for (const auto& [generator, percentage] : percentages) {
        std::int64_t deadEnds = 0;
        for (Seed seed = 0; seed < 10; ++seed) {
            deadEnds += statisticsOf(generate({{100, 100}, generator, seed})).deadEnds;
        }
        EXPECT_NEAR(static_cast<double>(deadEnds) / 1000, percentage, 1.5) << generator;
    }
}

TEST(Shuffle, GivesEveryNumberOnce)
{
    Random random(1);
    for (const std::uint32_t count : {1U, 2U, 64U, 65U, 1000U, 70'001U}) {
        std::vector<int> times(count);
        for (Shuffle shuffle(count, random); !shuffle.done();) {
            for (const std::uint32_t number : shuffle.next()) {
                ++times.at(number);
            }
        }
        EXPECT_EQ(std::ranges::count(times, 1), count);
    }
}

TEST(Shuffle, MakesEveryOrderOfFiveNumbersEquallyOften)
{
    Random random(1);
    std::map<std::string, int> seen;
    for (int draw = 0; draw < 120 * 100; ++draw) {
        std::string order;
        for (Shuffle shuffle(5, random); !shuffle.done();) {
            std::ranges::copy(shuffle.next(), std::back_inserter(order));
        }
        ++seen[order];
    }
    // The same odds as above, for 119 degrees of freedom.
    EXPECT_LT(chiSquare(seen, 120, 100), 172.4);
}

TEST(Sidewinder, JoinsEachRunToTheRowAboveOnce)
{
    const Maze maze = generate({{20, 30}, "sidewinder", 4});
    for (int row = 0; row < maze.rows(); ++row) {
        int doors = 0;
        for (int col = 0; col < maze.cols(); ++col) {
            doors += maze.passages({row, col}).has(Direction::North) ? 1 : 0;
            if (!maze.passages({row, col}).has(Direction::East)) {
                ASSERT_EQ(std::exchange(doors, 0), row == 0 ? 0 : 1);
            }
        }
    }
}

TEST(Braid, RemovesItsShareOfDeadEndsAndOnlyOpensWalls)
{
    const Maze perfect = generate({{60, 60}, "kruskal", 9});
    const auto before = static_cast<double>(statisticsOf(perfect).deadEnds);
    for (const double share : {0.1, 0.5, 0.9}) {
        const Maze braided = generate({{60, 60}, "kruskal", 9, share});
        EXPECT_NEAR(statisticsOf(braided).deadEnds, before * (1 - share), 1.5);
        EXPECT_TRUE(std::ranges::equal(perfect.tiles(), braided.tiles(), [](Tile was, Tile is) {
            return (bitsOf(was) & ~bitsOf(is)) == 0;
        }));
        EXPECT_EQ(braided.gaps(), perfect.gaps());
    }
    EXPECT_EQ(statisticsOf(generate({{60, 60}, "kruskal", 9, 1})).deadEnds, 0);
}

TEST(Mud, CoversItsShareOfCellsWhateverTheBraid)
{
    const Maze muddy = generate({.size = {20, 30}, .seed = 9, .mud = 0.25});
    const Maze both = generate({.size = {20, 30}, .seed = 9, .braid = 0.5, .mud = 0.25});
    EXPECT_EQ(statisticsOf(muddy).muddyCells, 150);
    EXPECT_TRUE(std::ranges::equal(muddy.tiles(), generate({.size = {20, 30}, .seed = 9}).tiles()));
    for (int place = 0; place < 600; ++place) {
        const Cell cell{place / 30, place % 30};
        ASSERT_THAT(muddy.cost(cell), testing::AnyOf(plainCost, mudCost));
        ASSERT_EQ(muddy.cost(cell), both.cost(cell));
    }
}

TEST(Generate, RefusesABadRecipe)
{
    EXPECT_EQ(errorOf([] { generate({.size = {0, 5}}); }),
              "a maze cannot be 0 x 5: rows and columns must each be from 1 to 65,535");
    EXPECT_EQ(errorOf([] { generate({.size = {60'000, 60'000}}); }),
              "a 60000 x 60000 maze has 3,600,000,000 cells, but the limit is 268,435,456");
    EXPECT_EQ(errorOf([] { generate({.braid = 1.5}); }),
              "the fractions of loops and of mud must be from 0 to 1");
    EXPECT_EQ(errorOf([] { generate({.mud = std::numeric_limits<double>::quiet_NaN()}); }),
              "the fractions of loops and of mud must be from 0 to 1");
    EXPECT_THAT(errorOf([] { carvingPlan({.generator = "prin"}); }),
                testing::HasSubstr("did you mean 'prim'"));
}

TEST(Generate, CanBeCancelled)
{
    for (const Generator& generator : generators()) {
        EXPECT_THROW(generate({{1000, 1000}, generator.name}, [](double) { throw Cancelled(); }),
                     Cancelled);
    }
}

} // namespace
} // namespace clew
