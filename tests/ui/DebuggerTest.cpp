#include "Window.h"

#include "ui/panels/PseudocodePanel.h"
#include "ui/panels/StructurePanel.h"

#include <QAbstractItemModelTester>
#include <QDockWidget>
#include <QMenu>

namespace clew::ui {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Debugger : public Window {
protected:
    QListWidgetItem& lineWith(const QString& words) const
    {
        return *find<PseudocodePanel>("pseudocode").findItems(words, Qt::MatchContains).at(0);
    }
};

TEST_F(Debugger, KeysStepBothWaysAndRestoreThePicture)
{
    openOn(labDrawing);
    stepTo(5);
    const QImage before = grid().grab().toImage();
    EXPECT_EQ(hues(), "G../GG./GGR");
    EXPECT_EQ(textOf("position"), "step 5 of 14");
    press(Qt::Key_Right);
    EXPECT_EQ(hues(), "G../GG./-GR");
    EXPECT_THAT(textOf("sentence"), HasSubstr("(2, 0)"));
    EXPECT_TRUE(lineWith("dead end").data(PseudocodePanel::LitRole).toBool());
    EXPECT_THAT((std::array{textOf("stepsCount"), textOf("visitedCount"), textOf("deadEndsCount"),
                            textOf("sizeCount"), textOf("peakCount")}),
                ElementsAre("6", "5", "1", "4", "5"));
    press(Qt::Key_Left);
    EXPECT_EQ(grid().grab().toImage(), before);

    press(Qt::Key_Space);
    EXPECT_TRUE(playback().isPlaying());
    press(Qt::Key_Space);
    EXPECT_FALSE(playback().isPlaying());
    press(Qt::Key_Home);
    EXPECT_EQ(hues(), ".../.../..R");
}

TEST_F(Debugger, RewindingACarvingPutsTheWallsBack)
{
    openOn({7, 7});
    click("generateButton");
    waitForPicture();
    seek(30);
    const QImage before = grid().grab().toImage();
    click("toEndButton");
    settle();
    seek(31);
    click("stepBackButton");
    EXPECT_EQ(grid().grab().toImage(), before);
}

TEST_F(Debugger, DraggingTheTimelineGoesToAnyStep)
{
    openOn({12, 12});
    solveToEnd();
    auto& timeline = find<QAbstractSlider>("timeline");
    QTest::mousePress(&timeline, Qt::LeftButton);
    EXPECT_NEAR(playback().step(), playback().lastStep() / 2.0, 1);
    EXPECT_TRUE(showsAFreshReplay());
    moveMouse(timeline, {-50, 0}, Qt::LeftButton);
    EXPECT_EQ(playback().step(), 0);
    QTest::mouseRelease(&timeline, Qt::LeftButton);
    EXPECT_TRUE(grid().hasFocus());
}

TEST_F(Debugger, AFocusedFieldKeepsItsKeys)
{
    openOn(labDrawing);
    stepTo(3);
    for (const char* name : {"seed", "speed"}) {
        find<QWidget>(name).setFocus();
        press(Qt::Key_Left);
        press(Qt::Key_Home);
        EXPECT_EQ(playback().step(), 3) << name;
    }
    EXPECT_EQ(find<QSlider>("speed").value(), 0);
}

TEST_F(Debugger, ACellTellsItsStoryAndLeadsToIt)
{
    openOn(labDrawing);
    solveToEnd();
    clickCell({2, 1});
    auto& story = find<QListWidget>("story");
    ASSERT_TRUE(QTest::qWaitFor([&] { return story.isVisible() && story.count() == 2; }));
    EXPECT_EQ(story.item(0)->text(), "Step 4: pushed from (1, 1)");
    EXPECT_EQ(story.item(1)->text(), "Step 7: popped");
    QTest::mouseClick(story.viewport(), Qt::LeftButton, {},
                      story.visualItemRect(story.item(0)).center());
    EXPECT_EQ(playback().step(), 4);

    choose("solver", "bfs");
    settle();
    clickCell({0, 1});
    ASSERT_TRUE(QTest::qWaitFor([&] { return story.count() == 3; }));
    EXPECT_EQ(story.item(2)->text(), "Step 22: marked “route”");
}

TEST_F(Debugger, TheCellPanelClosesByItselfOnlyIfItOpenedByItself)
{
    openOn(labDrawing);
    auto& dock = find<QDockWidget>("cellDock");
    clickCell({2, 1});
    EXPECT_TRUE(dock.isVisible());
    press(Qt::Key_Escape);
    EXPECT_FALSE(dock.isVisible());

    dock.toggleViewAction()->trigger();
    clickCell({2, 1});
    press(Qt::Key_Escape);
    EXPECT_TRUE(dock.isVisible());
}

TEST_F(Debugger, PausesAtACellAndAtALine)
{
    openOn(labDrawing);
    find<QSlider>("speed").setValue(Speed::fastest);
    clickCell({0, 2});
    press(Qt::Key_F9);
    auto& code = find<PseudocodePanel>("pseudocode");
    QTest::mouseClick(code.viewport(), Qt::LeftButton, {},
                      code.visualItemRect(&lineWith("dead end")).center());
    std::vector<Step> stops;
    click("solveButton");
    for (settle(); !playback().isAtEnd(); settle()) {
        stops.push_back(playback().step());
        EXPECT_THAT(textOf("sentence"), HasSubstr("Paused at a breakpoint"));
        press(stops.size() % 2 == 0 ? Qt::Key_Space : Qt::Key_F8);
    }
    EXPECT_THAT(stops, ElementsAre(6, 7, 8, 9, 11));
}

TEST_F(Debugger, AStackHasATopAndAQueueAFrontAndABack)
{
    openOn(labDrawing);
    stepTo(3);
    EXPECT_THAT(entries(), ElementsAre("top (1, 1)", "(1, 0)", "bottom (0, 0)"));
    choose("solver", "bfs");
    stepTo(4);
    EXPECT_THAT(entries(), ElementsAre("front (1, 0)", "back (0, 1)"));
    choose("order", "EWNS");
    stepTo(4);
    EXPECT_THAT(entries(), ElementsAre("front (0, 1)", "back (1, 0)"));
}

TEST_F(Debugger, AnEntryAndItsCellLightEachOther)
{
    openOn(labDrawing);
    stepTo(3);
    auto& panel = find<StructurePanel>("structure");
    const QImage unlit = panel.grab().toImage();
    moveMouse(*panel.viewport(), panel.rowRect(1).center());
    EXPECT_EQ(window().inspection().hovered(), (Cell{1, 0}));
    EXPECT_NE(hueOf({1, 0}), Hue::Green);

    moveMouse(grid(), grid().positionOf({1.5, 1.5}));
    const QImage lit = panel.grab().toImage();
    EXPECT_NE(lit.copy(panel.rowRect(0)), unlit.copy(panel.rowRect(0)));
    EXPECT_EQ(lit.copy(panel.rowRect(2)), unlit.copy(panel.rowRect(2)));
}

TEST_F(Debugger, TheStructureModelIsSoundForEveryAlgorithm)
{
    openOn({6, 7});
    auto& model = const_cast<StructureModel&>(find<StructurePanel>("structure").model());
    const QAbstractItemModelTester tester(&model,
                                          QAbstractItemModelTester::FailureReportingMode::Fatal);
    const auto checkRun = [&] {
        waitForPicture();
        for (const Step step : {3, 17, 30}) {
            seek(step);
            const Track& track = grid().track();
            if (track.narration().structure != Structure::RowSets) {
                EXPECT_EQ(model.rowCount(), track.scene().counts().size) << track.narration().title;
            }
        }
    };
    for (const Solver& solver : solvers()) {
        choose("solver", solver.name.c_str());
        click("solveButton");
        checkRun();
    }
    for (const Generator& generator : generators()) {
        choose("generator", generator.name.c_str());
        click("generateButton");
        checkRun();
    }
}

TEST_F(Debugger, TheViewMenuTicksEachOverlayThatThePanelOffers)
{
    openOn(labDrawing);
    const auto menus = window().findChildren<QMenu*>();
    QMenu& menu = **std::ranges::find(menus, "O&verlay", &QMenu::title);
    ASSERT_EQ(menu.actions().size(), find<QComboBox>("overlay").count());

    choose("overlay", "Cost");
    emit menu.aboutToShow();
    EXPECT_EQ(menu.actions().back()->text(), "&Cost from the Start");
    EXPECT_TRUE(menu.actions().back()->isChecked());
}

TEST_F(Debugger, OverlaysNumberTheCells)
{
    openOn(labDrawing);
    solveToEnd();
    const auto numberOf = [this](Cell cell) {
        return window()
            .inspection()
            .overlayFor(grid().track())
            .numbers[slot(maze().grid().indexOf(cell))];
    };
    choose("overlay", "Visit order");
    EXPECT_EQ(numberOf({0, 1}), 6U);
    choose("overlay", "Distance");
    waitForPicture();
    EXPECT_EQ(numberOf({0, 1}), 1U);
    EXPECT_EQ(numberOf({2, 0}), 4U);
}

} // namespace
} // namespace clew::ui
