#include "Window.h"

#include "algorithms/Generate.h"
#include "ui/view/Legend.h"

#include <QSettings>

namespace clew::ui {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::MatchesRegex;
using testing::Not;
using Heart = Window;

TEST_F(Heart, OpensOnAReadyMazeWithTheFocusOnIt)
{
    open();
    EXPECT_EQ(maze().size(), (Size{20, 20}));
    EXPECT_EQ(maze(), generate({.seed = find<QLineEdit>("seed").text().toULongLong()}));
    EXPECT_TRUE(grid().hasFocus());
    EXPECT_EQ(hueOf({19, 19}), Hue::Red);
    EXPECT_EQ(hueOf({10, 10}), Hue::White);
}

TEST_F(Heart, SolveLeavesAGreenPathGreyDeadEndsAndARedExit)
{
    openOn(labDrawing);
    solveToEnd();
    EXPECT_EQ(hues(), "GGG/--G/--R");
    EXPECT_EQ(textOf("result"), "Solved in 4 moves; visited 9 of 9 cells");
    EXPECT_THAT(window().findChild<Legend*>()->labels(), Contains("dead end"));
    click("clearSearchButton");
    settle();
    EXPECT_EQ(hues(), ".../.../..R");
}

TEST_F(Heart, BreadthFirstQueuesInBlueAndEndsInGreen)
{
    openOn(labDrawing);
    choose("solver", "bfs");
    click("solveButton");
    seek(4);
    EXPECT_EQ(hues(), "-B./B../..R");
    press(Qt::Key_End);
    settle();
    EXPECT_EQ(hues(), "GGG/--G/--R");
}

TEST_F(Heart, PlaysToTheEndByItself)
{
    openOn(labDrawing);
    find<QSlider>("speed").setValue(60);
    press(Qt::CTRL | Qt::Key_Return);
    settle();
    EXPECT_EQ(hues(), "GGG/--G/--R");
}

TEST_F(Heart, GenerateCarvesANewSeedAndShowsItsStack)
{
    openOn({6, 6});
    click("generateButton");
    waitForPicture();
    EXPECT_TRUE(playback().isPlaying());
    EXPECT_TRUE(grid().hasFocus());
    const Seed seed = find<QLineEdit>("seed").text().toULongLong();
    EXPECT_NE(seed, 7U);
    seek(3);
    EXPECT_EQ(std::ranges::count(hues(), 'Y'), 3);
    press(Qt::Key_End);
    settle();
    EXPECT_EQ(grid().track().scene().maze(), generate({.size = {6, 6}, .seed = seed}));
    EXPECT_THAT(hues(), MatchesRegex("[./]*R"));
}

TEST_F(Heart, TypingASeedBringsItsMazeBack)
{
    openOn({6, 6});
    type("seed", "18446744073709551615");
    press(Qt::Key_Return);
    settle();
    EXPECT_EQ(maze(), generate({.size = {6, 6}, .seed = 18446744073709551615U}));

    type("seed", "4711");
    click("generateButton");
    waitForPicture();
    EXPECT_EQ(bench().document().file().recipe->seed, 4711U);

    type("seed", "18446744073709551616");
    press(Qt::Key_Return);
    EXPECT_EQ(find<QLineEdit>("seed").text(), "4711");
    EXPECT_THAT(textOf("banner"), HasSubstr("A seed is a whole number"));
}

TEST_F(Heart, ASliderShowsAFinishedMazeInEveryState)
{
    openOn({6, 6});
    int rows = 6;
    for (const char* button : {"clearSearchButton", "generateButton", "solveButton"}) {
        click(button);
        waitForPicture();
        press(Qt::Key_Right);
        find<QSlider>("rowsSlider").setFocus();
        press(Qt::Key_Right);
        settle();
        EXPECT_EQ(maze().size(), (Size{++rows, 6}));
        EXPECT_EQ(find<QSpinBox>("rowsSpin").value(), rows);
        EXPECT_THAT(hues(), MatchesRegex("[./]*R")) << button;
        EXPECT_TRUE(showsAFreshReplay());
    }
}

TEST_F(Heart, SolveDuringACarvingFinishesTheMazeFirst)
{
    openOn({8, 8});
    click("generateButton");
    solveToEnd();
    EXPECT_EQ(grid().track().scene().maze(), generate(bench().choices().recipe));
    EXPECT_THAT(textOf("result"), HasSubstr("Solved in"));
    EXPECT_THAT(hues(), MatchesRegex("[-G./]*R"));
}

TEST_F(Heart, LeavesNoStaleColours)
{
    openOn({8, 8});
    solveToEnd();
    const std::string solved = hues();
    solveToEnd();
    EXPECT_EQ(hues(), solved);

    click("solveButton");
    seek(20);
    choose("solver", "bfs");
    seek(10);
    EXPECT_THAT(hues(), Not(HasSubstr("G")));

    click("generateButton");
    waitForPicture();
    press(Qt::Key_End);
    settle();
    EXPECT_THAT(hues(), MatchesRegex("[./]*R"));
}

TEST_F(Heart, SolvesTheThinnestMazes)
{
    openOn({1, 1});
    click("generateButton");
    solveToEnd();
    EXPECT_EQ(textOf("result"), "Solved in 0 moves; visited 1 of 1 cell");
    EXPECT_EQ(hueOf({0, 0}), Hue::Red);
    find<QSlider>("colsSlider").setFocus();
    press(Qt::Key_End);
    solveToEnd();
    EXPECT_EQ(textOf("result"), "Solved in 199 moves; visited 200 of 200 cells");
    EXPECT_TRUE(showsAFreshReplay());
}

TEST_F(Heart, ClosesInTheMiddleOfARun)
{
    openOn({600, 600});
    choose("generator", "aldous-broder");
    click("generateButton");
    EXPECT_TRUE(window().close());
}

TEST_F(Heart, TheDefaultSpeedFollowsTheSize)
{
    openOn({20, 20});
    EXPECT_EQ(playback().speed().stepsPerSecond(), 50);
    find<QSlider>("rowsSlider").setValue(200);
    find<QSlider>("colsSlider").setValue(200);
    settle();
    EXPECT_EQ(playback().speed().stepsPerSecond(), 5000);
    find<QSlider>("speed").setValue(0);
    EXPECT_DOUBLE_EQ(playback().speed().stepsPerSecond(), 1);
    find<QSlider>("speed").setValue(Speed::fastest);
    EXPECT_EQ(playback().speed().text(), "fastest");
}

TEST_F(Heart, RemembersItsSettingsButFlagsWin)
{
    openOn({9, 12});
    choose("generator", "prim");
    choose("solver", "astar");
    ASSERT_TRUE(window().close());

    open();
    EXPECT_EQ(maze().size(), (Size{9, 12}));
    EXPECT_EQ(find<QComboBox>("generator").currentText(), "Prim");
    EXPECT_EQ(find<QComboBox>("solver").currentText(), "A*");

    open({.maze = {.rows = 4}, .search = {.solver = &solverNamed("bfs")}});
    EXPECT_EQ(maze().size(), (Size{4, 12}));
    EXPECT_EQ(find<QComboBox>("solver").currentText(), "Breadth-first");

    open({.maze = {.seed = 5}});
    EXPECT_EQ(maze(), generate({.seed = 5}));
}

TEST_F(Heart, DamagedSettingsFallBackToTheDefaults)
{
    open();
    ASSERT_TRUE(window().close());
    for (const char* damage : {"-7", "nan", "1e300", "\x01\x02 rubbish"}) {
        QSettings store;
        for (const QString& key : store.allKeys()) {
            store.setValue(key, damage);
        }
        store.sync();
        open();
        EXPECT_EQ(maze(), generate({.seed = bench().choices().recipe.seed})) << damage;
        EXPECT_EQ(bench().choices().search, SearchChoice());
        solveToEnd();
        EXPECT_THAT(textOf("result"), HasSubstr("Solved"));
    }
}

TEST_F(Heart, AKeyUnfoldsTheRarerOptionsAndThenGoesToTheFirst)
{
    open();
    press(Qt::ALT | Qt::Key_O);
    ASSERT_TRUE(QTest::qWaitFor([this] { return find<QWidget>("order").isVisible(); }));
    press(Qt::ALT | Qt::Key_O);
    EXPECT_TRUE(find<QWidget>("order").hasFocus());
}

TEST_F(Heart, FitsASmallScreenAndNamesEveryControl)
{
    open();
    EXPECT_EQ(window().size(), QSize(1280, 720));
    EXPECT_GT(grid().width(), window().width() / 2);
    for (const QWidget* widget : window().findChildren<QWidget*>()) {
        const auto* button = qobject_cast<const QAbstractButton*>(widget);
        const bool isPart =
            widget->objectName().startsWith("qt_") || widget->focusProxy() != nullptr;
        if (widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0 && !isPart) {
            EXPECT_FALSE(widget->accessibleName().isEmpty() &&
                         (!button || button->text().isEmpty()))
                << widget->metaObject()->className();
            const QRect place(widget->mapTo(&window(), QPoint()), widget->size());
            EXPECT_TRUE(place.bottom() < find<QWidget>("transport").y() ||
                        find<QWidget>("transport").geometry().contains(place))
                << widget->objectName().toStdString();
        }
    }
}

} // namespace
} // namespace clew::ui
