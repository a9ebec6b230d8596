#include "maze/Words.h"
#include "maze/Direction.h"

#include <gmock/gmock.h>

namespace clew {
namespace {

TEST(Words, GroupsAndCounts)
{
    EXPECT_EQ(grouped(999), "999");
    EXPECT_EQ(grouped(-123'456), "-123,456");
    EXPECT_EQ(counted(1, "move"), "1 move");
    EXPECT_EQ(counted(1'000'000, "cell"), "1,000,000 cells");
}

TEST(Words, SuggestsANameOnlyWhenOneIsClose)
{
    const std::vector<std::string> names = {"dfs", "bfs", "astar"};
    EXPECT_EQ(unknownName("solver", "bsf", names), "unknown solver 'bsf'; did you mean 'bfs'?");
    EXPECT_EQ(unknownName("solver", "magic", names),
              "unknown solver 'magic'; choose dfs, bfs or astar");
}

TEST(Order, NeedsEachLetterOnce)
{
    EXPECT_EQ(toString(parseOrder("wEsn").value()), "WESN");
    EXPECT_FALSE(parseOrder("NNEW"));
    EXPECT_FALSE(parseOrder("NSE"));
    EXPECT_FALSE(parseOrder("NSEWN"));
}

} // namespace
} // namespace clew
