#include "Window.h"

#include <QScrollBar>
#include <QWheelEvent>

namespace clew::ui {
namespace {

using Viewing = Window;

TEST_F(Viewing, ZoomsAboutThePointerPansAndFollows)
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
    const Cell current = *currentCell(grid().track().timeline(), grid().track().narration());
    EXPECT_TRUE(grid().frame().area.contains(grid().viewport().rectOf(current).toRect()));
    press(Qt::CTRL | Qt::Key_0);
    EXPECT_EQ(grid().viewport(), fitted);
}

TEST_F(Viewing, APresentationKeepsTheMazeThePseudocodeTheStackAndTheSentence)
{
    openOn(labDrawing);
    const int smallType = find<QLabel>("sentence").fontMetrics().height();
    press(Qt::Key_F11);
    EXPECT_FALSE(find<QWidget>("solveButton").isVisible());
    EXPECT_TRUE(find<QWidget>("structure").isVisible());
    EXPECT_GT(find<QWidget>("structure").fontMetrics().height(), smallType);
    EXPECT_TRUE(find<QWidget>("pseudocode").isVisible());
    EXPECT_GT(find<QLabel>("sentence").fontMetrics().height(), smallType);
    EXPECT_FALSE(find<QWidget>("structure1").isVisible());
    stepTo(2);
    EXPECT_EQ(playback().step(), 2);
    press(Qt::Key_Escape);
    QApplication::processEvents();
    EXPECT_EQ(find<QWidget>("solveButton").visibleRegion(), find<QWidget>("solveButton").rect());
    EXPECT_TRUE(find<QWidget>("structure").isVisible());
    EXPECT_EQ(find<QLabel>("sentence").fontMetrics().height(), smallType);
}

TEST_F(Viewing, APresentationShowsEveryLineOfEverySolver)
{
    openOn(labDrawing);
    press(Qt::Key_F11);
    const QScrollBar& bar = *find<QListWidget>("pseudocode").verticalScrollBar();
    for (const Solver& solver : solvers()) {
        choose("solver", QString::fromStdString(solver.name));
        settle();
        EXPECT_TRUE(QTest::qWaitFor([&] { return bar.maximum() == 0; })) << solver.name;
    }
}

TEST_F(Viewing, APresentedRaceShowsBothStructuresAndBothSentences)
{
    openOn(labDrawing);
    press(Qt::Key_F11);
    choose("rival", "bfs");
    stepTo(4);
    EXPECT_EQ(find<QWidget>("structure0").windowTitle(), "Depth-first\nStack (4)");
    EXPECT_EQ(find<QWidget>("structure1").windowTitle(), "Breadth-first\nQueue (2)");
    EXPECT_TRUE(find<QWidget>("structure0").isVisible());
    EXPECT_TRUE(find<QWidget>("structure1").isVisible());
    EXPECT_THAT(textOf("sentence"), testing::MatchesRegex("Depth-first: .*\nBreadth-first: .*"));
    press(Qt::Key_Escape);
    EXPECT_FALSE(find<QWidget>("structure0").isVisible());
    EXPECT_TRUE(find<QWidget>("structure").isVisible());
}

} // namespace
} // namespace clew::ui
