#include "Window.h"

#include "trace/RunPlan.h"

namespace clew::ui {
namespace {

using testing::HasSubstr;
using LongRuns = Window;

TEST_F(LongRuns, PastItsBudgetARunFinishesAndSaysWhatIsLost)
{
    openOn({500, 500});
    constexpr std::size_t budget = 1 << 20;
    playback().setHistoryBudget(budget);
    choose("solver", "dead-end-fill");
    solveToEnd();
    EXPECT_THAT(textOf("result"), HasSubstr("Solved in"));
    EXPECT_LT(grid().track().timeline().bytes(), 3 * budget);
    EXPECT_THAT(textOf("sentence"), HasSubstr("can no longer be rewound"));
    press(Qt::Key_Home);
    settle();
    EXPECT_GT(playback().step(), 0);
    EXPECT_TRUE(showsAFreshReplay());
}

TEST_F(LongRuns, LongWorkCanBeCancelledOrReplaced)
{
    openOn({5, 5});
    const Maze before = maze();
    const Recipe endless{.size = {4000, 4000}, .generator = "aldous-broder"};
    bench().showRecipe(endless);
    ASSERT_TRUE(QTest::qWaitFor([this] { return find<QWidget>("busy").isVisible(); }));
    click("cancel");
    settle();
    EXPECT_EQ(maze(), before);
    EXPECT_EQ(find<QSpinBox>("rowsSpin").value(), 5);

    bench().showRecipe(endless);
    bench().showRecipe({.size = {3, 4}});
    solveToEnd();
    EXPECT_EQ(grid().track().scene().maze().size(), (Size{3, 4}));
    EXPECT_THAT(textOf("result"), HasSubstr("Solved in"));
}

TEST_F(LongRuns, RunningOutOfMemoryIsAMessageAndKeepsTheMaze)
{
    openOn(labDrawing);
    RunPlan greedy = stillPlan(bench().document().maze());
    greedy.begin = [](Recorder*) -> std::unique_ptr<Activity> { throw std::bad_alloc(); };
    playback().start({{greedy}}, Playback::Opening::Play);
    EXPECT_THAT(takeMessage(), HasSubstr("not enough memory"));
    settle();
    EXPECT_EQ(hues(), ".../.../..R");
    solveToEnd();
    EXPECT_EQ(hues(), "GGG/--G/--R");
}

} // namespace
} // namespace clew::ui
