#include "Window.h"

#include "algorithms/Compare.h"
#include "algorithms/Solve.h"
#include "ui/model/Examples.h"
#include "ui/panels/PseudocodePanel.h"
#include "ui/panels/StructurePanel.h"
#include "ui/panels/TablePanels.h"

#include <QAbstractItemModelTester>
#include <QDockWidget>
#include <QMenu>
#include <QWheelEvent>

namespace clew::ui {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Debugger : public Window {
protected:
    void stepTo(Step step) const
    {
        press(Qt::Key_Home);
        for (Step taken = 0; taken < step; ++taken) {
            press(Qt::Key_Right);
            settle();
        }
    }

    std::vector<std::string> entries() const
    {
        const StructureModel& model = find<StructurePanel>("structure").model();
        std::vector<std::string> rows;
        for (int row = 0; row < model.rowCount(); ++row) {
            const QString end = model.index(row).data(StructureModel::EndRole).toString();
            rows.push_back(
                (end + ' ' + model.index(row).data().toString()).trimmed().toStdString());
        }
        return rows;
    }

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
            if (track.script().structure != Structure::RowSets) {
                EXPECT_EQ(model.rowCount(), track.scene().counts().size) << track.script().title;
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

TEST_F(Debugger, ZoomsAboutThePointerPansAndFollows)
{
    openOn({150, 150});
    const Viewport fitted = grid().viewport();
    const QPointF pointer = grid().positionOf({40.5, 100.5});
    QWheelEvent wheel(pointer, pointer, {}, {0, 1200}, {}, {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(&grid(), &wheel);
    EXPECT_GT(grid().viewport().cellSize(), 8 * fitted.cellSize());
    EXPECT_EQ(grid().viewport().cellAt(pointer), (Cell{100, 40}));

    drag({{40.5, 100.5}, {43.5, 100.5}});
    EXPECT_EQ(grid().viewport().cellAt(pointer), (Cell{100, 37}));

    trigger("follow");
    stepTo(5);
    const Cell current = *currentCell(grid().track().timeline(), grid().track().script());
    EXPECT_TRUE(grid().frame().area.contains(grid().viewport().rectOf(current).toRect()));
    press(Qt::CTRL | Qt::Key_0);
    EXPECT_EQ(grid().viewport(), fitted);
}

TEST_F(Debugger, PastItsBudgetARunFinishesAndSaysWhatIsLost)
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

TEST_F(Debugger, LongWorkCanBeCancelledOrReplaced)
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

TEST_F(Debugger, RunningOutOfMemoryIsAMessageAndKeepsTheMaze)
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

TEST_F(Debugger, APresentationKeepsTheMazeThePseudocodeAndTheSentence)
{
    openOn(labDrawing);
    const int smallType = find<QLabel>("sentence").fontMetrics().height();
    press(Qt::Key_F11);
    EXPECT_FALSE(find<QWidget>("solveButton").isVisible());
    EXPECT_FALSE(find<QWidget>("structure").isVisible());
    EXPECT_TRUE(find<QWidget>("pseudocode").isVisible());
    EXPECT_GT(find<QLabel>("sentence").fontMetrics().height(), smallType);
    stepTo(2);
    EXPECT_EQ(playback().step(), 2);
    press(Qt::Key_Escape);
    QApplication::processEvents();
    EXPECT_EQ(find<QWidget>("solveButton").visibleRegion(), find<QWidget>("solveButton").rect());
    EXPECT_TRUE(find<QWidget>("structure").isVisible());
    EXPECT_EQ(find<QLabel>("sentence").fontMetrics().height(), smallType);
}

TEST_F(Debugger, ARaceSharesOneTimelineAndOneZoom)
{
    openOn(labDrawing);
    choose("rival", "bfs");
    solveToEnd();
    EXPECT_EQ(textOf("result"), "Solved in 4 moves\nvisited 9 of 9 cells");
    EXPECT_EQ(textOf("rivalResult"), "Solved in 4 moves\nvisited 9 of 9 cells");
    EXPECT_LT(playback().track(0).timeline().lastStep(), playback().lastStep());
    seek(4);
    trigger("zoomIn");
    EXPECT_EQ(playback().track(1).timeline().step(), 4);
    EXPECT_EQ(find<MazeGridWidget>("rivalMaze").viewport().cellSize(),
              grid().viewport().cellSize());
    EXPECT_TRUE(showsAFreshReplay());
    QTest::mouseClick(&find<MazeGridWidget>("rivalMaze"), Qt::LeftButton);
    EXPECT_THAT(entries(), ElementsAre("front (1, 0)", "back (0, 1)"));
}

TEST_F(Debugger, TablesCompareTheSolversAndDescribeTheMaze)
{
    openOn(labDrawing);
    press(Qt::CTRL | Qt::Key_T);
    auto& compare = find<MazeTable>("compare");
    auto& facts = find<MazeTable>("facts");
    ASSERT_TRUE(QTest::qWaitFor([&] { return compare.topLevelItemCount() > 0; }));
    EXPECT_EQ(compare.topLevelItemCount(), std::ssize(solvers()));
    EXPECT_EQ(compare.topLevelItem(1)->text(0), "Breadth-first");
    EXPECT_EQ(compare.topLevelItem(1)->text(3), "9");
    press(Qt::CTRL | Qt::Key_I);
    ASSERT_TRUE(QTest::qWaitFor([&] { return facts.topLevelItemCount() > 0; }));
    EXPECT_FALSE(compare.isVisible());
    EXPECT_EQ(facts.findItems("Perfect", {}).at(0)->text(1), "yes");
}

TEST_F(Debugger, EachExampleMakesItsPoint)
{
    open();
    std::map<std::string_view, std::vector<Solution>> results;
    const auto actions = find<QMenu>("examples").actions();
    for (const Example& example : examples()) {
        actions.at(std::ssize(results))->trigger();
        waitForPicture();
        EXPECT_EQ(find<QLabel>("banner").text(), example.point);
        EXPECT_EQ(bench().showing(), Workbench::Showing::Search);
        for (const SolverChoice runner : bench().choices().search.runners()) {
            results[example.name].push_back(solve(maze(), runner.builtIn()));
        }
        EXPECT_EQ(solve(maze(), solverNamed("bfs")).solved(), example.name != "walled-off");
    }
    click("generateButton");
    waitForPicture();
    EXPECT_EQ(bench().choices().search, SearchChoice());
    EXPECT_GT(results["long-way"].at(0).moves(), 2 * results["long-way"].at(1).moves());
    EXPECT_LT(results["mud"].at(0).moves(), results["mud"].at(1).moves());
    EXPECT_GT(results["mud"].at(0).cost, results["mud"].at(1).cost);
    EXPECT_GT(results["trap"].at(0).moves(), 2 * results["trap"].at(1).moves());
    EXPECT_EQ(results["island"].at(0).outcome, Outcome::GaveUp);
    EXPECT_GT(results["field"].at(0).visited, 2 * results["field"].at(1).visited);
    EXPECT_GT(results["meeting"].at(0).visited, 2 * results["meeting"].at(1).visited);
}

} // namespace
} // namespace clew::ui
