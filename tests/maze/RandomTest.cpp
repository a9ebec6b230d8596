#include "maze/Random.h"

#include <gmock/gmock.h>

#include <array>
#include <map>

namespace clew {
namespace {

TEST(Random, GivesTheSameNumbersEverywhere)
{
    // Worked out from the definition with arbitrary-precision integers.
    Random random(7);
    EXPECT_EQ(random.next(), 16292765481176799425ULL);
    EXPECT_EQ(random.below(1000), 855U);
}

TEST(Random, ShufflesIntoEveryOrderEquallyOften)
{
    Random random(1);
    std::map<std::array<int, 3>, int> counts;
    for (int round = 0; round < 6000; ++round) {
        std::array items = {1, 2, 3};
        random.shuffle<int>(items);
        ++counts[items];
    }
    ASSERT_EQ(counts.size(), 6U);
    for (const auto& [order, count] : counts) {
        EXPECT_NEAR(count, 1000, 100);
    }
}

} // namespace
} // namespace clew
