#include "export/sheets/Slides.h"

#include "algorithms/Solve.h"
#include "export/Folder.h"
#include "support/ErrorOf.h"

#include <QImage>

#include <utility>

namespace clew {
namespace {

using SlideShows = InFolder;

Slides slidesOf(Size size, const Solver& solver, std::optional<StepRange> steps = {})
{
    return {size, solvingPlan(sharedMaze({.size = size, .seed = 7}), solver), steps};
}

TEST_F(SlideShows, HaveAWidePageForEachStepOfAnySolver)
{
    for (const Solver& solver : solvers()) {
        const Slides slides = slidesOf({2, 3}, solver);
        const Step steps = countSteps(slides.plan);
        saveSlides(path("a.pdf"), {slides});
        EXPECT_EQ(pagesOf("a.pdf"), steps) << solver.name;
        EXPECT_EQ(bytesOf("a.pdf").count("/MediaBox [0 0 960.000000 540.000000]"), steps)
            << solver.name;
    }
}

TEST_F(SlideShows, RefuseStepsThatAreNotThereOrTooMany)
{
    const auto refusal = [](Size size, std::optional<StepRange> steps) {
        return errorOf([&] { checkedSteps(slidesOf(size, solverNamed("bfs"), steps)); });
    };
    EXPECT_EQ(refusal({1, 1}, StepRange{4, 9}), "the run has only 3 steps, so there is no step 4");
    EXPECT_EQ(refusal({4, 4}, StepRange{5, 2}), "the last step, 2, comes before the first, 5");
    EXPECT_EQ(refusal({100, 100}, StepRange{0, 2000}),
              "that is 2,001 pages, and the limit is 2,000; choose fewer steps, such as 0-1999, or "
              "a smaller maze");
    EXPECT_THAT(refusal({100, 100}, {}), testing::HasSubstr("the limit is 2,000"));
    EXPECT_EQ(checkedSteps(slidesOf({100, 100}, solverNamed("bfs"), StepRange{1, 2000})).count(),
              mostSlides);
}

TEST_F(SlideShows, ShowARaceToItsEndWithItsCaptionAndOverlay)
{
    Slides slides = slidesOf({3, 3}, solverNamed("dfs"));
    slides.title = "Why a queue";
    QImage before = slidesPreview(slides, {320, 180});
    const auto looksNew = [&] {
        const QImage now = slidesPreview(slides, {320, 180});
        return std::exchange(before, now) != now;
    };
    slides.rival = slidesOf({3, 3}, solverNamed("bfs")).plan;
    EXPECT_TRUE(looksNew());
    slides.caption = "Which is first?";
    EXPECT_TRUE(looksNew());
    slides.shading = Shading::Distance;
    EXPECT_TRUE(looksNew());
    ASSERT_GT(countSteps(*slides.rival), countSteps(slides.plan));
    saveSlides(path("a.pdf"), {slides});
    EXPECT_EQ(pagesOf("a.pdf"), countSteps(*slides.rival));
}

TEST_F(SlideShows, InBlackAndWhiteHaveNoColour)
{
    Slides slides = slidesOf({5, 5}, solverNamed("astar"), StepRange{9, 9});
    EXPECT_FALSE(slidesPreview(slides, {320, 180}).allGray());
    slides.colouring = Colouring::BlackAndWhite;
    EXPECT_TRUE(slidesPreview(slides, {320, 180}).allGray());
}

} // namespace
} // namespace clew
