#include "render/Viewport.h"

#include "maze/Random.h"
#include "support/Drawn.h"

#include <gtest/gtest.h>

namespace clew {
namespace {

TEST(Viewport, FittingNeverOverflowsItsArea)
{
    Random random(1);
    const auto upTo = [&](std::uint32_t most) { return static_cast<int>(random.below(most)) + 1; };
    for (int trial = 0; trial < 5000; ++trial) {
        const std::uint32_t side = 1U << upTo(15);
        const Size size{upTo(side), upTo(side)};
        const QRect area(7, -3, 20 + upTo(2000), 20 + upTo(2000));
        ASSERT_TRUE(area.contains(Viewport::fitting(size, area).bounds(size)))
            << toString(size) << " in " << area.width() << " x " << area.height();
    }
}

TEST(Viewport, FindsTheCellUnderTheMiddleOfItsFloor)
{
    for (const double size : {0.05, 0.7, 1.5, 2.0, 7.9, 20.0, 83.0}) {
        const Viewport view(size, {-31, 12});
        for (const Cell cell : {Cell{0, 0}, Cell{3, 17}, Cell{9000, 65'534}}) {
            EXPECT_EQ(view.cellAt(view.floorOf(cell).center()), cell) << size;
        }
    }
}

} // namespace
} // namespace clew
