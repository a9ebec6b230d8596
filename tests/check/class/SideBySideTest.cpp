#include "check/class/SideBySide.h"

#include "maze/Error.h"
#include "support/ErrorOf.h"

#include <gmock/gmock.h>

#include <thread>

namespace clew {
namespace {

TEST(MarkEach, GivesEachRowOnceOnTheCallingThread)
{
    std::vector<std::size_t> told;
    const auto finished = [&, caller = std::this_thread::get_id()](std::size_t place, int row) {
        EXPECT_EQ(std::this_thread::get_id(), caller);
        EXPECT_EQ(row, place * 10);
        told.push_back(place);
    };
    const auto mark = [](std::size_t place, const Progress&) {
        return static_cast<int>(place) * 10;
    };
    EXPECT_THAT(markEach<int>(4, {3, finished}, mark), testing::ElementsAre(0, 10, 20, 30));
    EXPECT_THAT(told, testing::UnorderedElementsAre(0, 1, 2, 3));
}

TEST(MarkEach, EndsTheOthersWhenOneThrows)
{
    const auto mark = [](std::size_t place, const Progress& part) -> int {
        if (place > 0) {
            throw Error("no such command");
        }
        for (;;) {
            part(0);
            std::this_thread::yield();
        }
    };
    EXPECT_EQ(errorOf([&] { markEach<int>(2, {2}, mark); }), "no such command");
}

} // namespace
} // namespace clew
