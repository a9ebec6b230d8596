#include "check/class/Parallel.h"

#include "maze/Error.h"
#include "support/ErrorOf.h"

#include <gmock/gmock.h>

#include <thread>

namespace clew {
namespace {

TEST(RunInParallel, GivesEachRowOnceOnTheCallingThread)
{
    std::vector<std::size_t> told;
    std::vector<std::size_t> rows(4);
    const auto finished = [&, caller = std::this_thread::get_id()](std::size_t place) {
        EXPECT_EQ(std::this_thread::get_id(), caller);
        EXPECT_EQ(rows[place], place * 10);
        told.push_back(place);
    };
    const auto mark = [&](std::size_t place, const Progress&) { rows[place] = place * 10; };
    runInParallel(rows.size(), 3, mark, finished, ignoreProgress);
    EXPECT_THAT(told, testing::UnorderedElementsAre(0, 1, 2, 3));
}

TEST(RunInParallel, EndsTheOthersWhenOneThrows)
{
    const auto mark = [](std::size_t place, const Progress& part) {
        if (place > 0) {
            throw Error("no such command");
        }
        for (;;) {
            part(0);
            std::this_thread::yield();
        }
    };
    EXPECT_EQ(errorOf([&] { runInParallel(2, 2, mark, [](std::size_t) {}, ignoreProgress); }),
              "no such command");
}

} // namespace
} // namespace clew
