#include "Window.h"

#include "maze/Random.h"

#include <QDockWidget>
#include <QWheelEvent>

namespace clew::ui {
namespace {

/// A user who clicks anything, at any time.
class RandomUse : public Window, public testing::WithParamInterface<Seed> {
protected:
    int below(std::size_t bound) { return static_cast<int>(m_random.below(bound)); }

    template <typename Item>
    Item oneOf(std::initializer_list<Item> items)
    {
        return items.begin()[below(items.size())];
    }

    QPointF somewhere()
    {
        const auto [width, height] = maze().layout().extent();
        return {below(static_cast<int>(10 * width) + 10) / 10.0 - 0.5,
                below(static_cast<int>(10 * height) + 10) / 10.0 - 0.5};
    }

    void chooseAny(const char* name, int spared = 0)
    {
        auto& box = find<QComboBox>(name);
        choose(name, box.itemText(below(box.count() - spared)));
    }

    void changeTheMaze()
    {
        switch (below(7)) {
        case 0:
            return find<QSlider>(oneOf({"rowsSlider", "colsSlider"})).setValue(1 + below(14));
        case 1:
            return find<QSlider>("colsSlider").setValue(1 + below(200));
        case 2:
            return find<QSlider>(oneOf({"braidSlider", "mudSlider"})).setValue(below(3) * 30);
        case 3:
            return chooseAny("generator");
        case 4:
            return chooseAny("grid");
        default:
            type("seed", QString::number(below(1000))); // A drawn one could not be replayed.
            return click("generateButton");
        }
    }

    void changeTheSearch()
    {
        switch (below(5)) {
        case 0:
            return chooseAny("solver", 1);
        case 1:
            return below(2) == 0 ? choose("rival", {}) : chooseAny("rival", 1);
        case 2:
            return chooseAny(oneOf({"order", "overlay"}));
        default:
            return click(oneOf({"solveButton", "solveButton", "solveButton", "clearSearchButton"}));
        }
    }

    void changeTheView()
    {
        const QPointF at = grid().positionOf(somewhere());
        QWheelEvent wheel(at, at, {}, {0, below(600) - 300}, {}, {}, Qt::NoScrollPhase, false);
        switch (below(4)) {
        case 0:
            QApplication::sendEvent(&grid(), &wheel);
            return;
        case 1:
            return window().resize(900 + below(300), 600 + below(100));
        case 2:
            return find<QDockWidget>(
                       oneOf({"structureDock", "cellDock", "factsDock", "compareDock"}))
                .toggleViewAction()
                ->trigger();
        default:
            return trigger(oneOf({"fit", "fit", "follow", "zoomIn", "clearBreakpoints"}));
        }
    }

    void act()
    {
        switch (below(12)) {
        case 0:
            return changeTheMaze();
        case 1:
        case 2:
            return changeTheSearch();
        case 3:
            return changeTheView();
        case 4:
            return trigger(oneOf({"edit", "undo", "undo", "redo"}));
        case 5:
            click(oneOf({"wallsTool", "mudTool", "startTool", "goalTool"}));
            return drag({somewhere(), somewhere()},
                        oneOf({Qt::LeftButton, Qt::LeftButton, Qt::RightButton}));
        case 6:
            drag({somewhere()});
            return press(oneOf({Qt::Key_F9, Qt::Key_B, Qt::Key_G, Qt::Key_Escape}));
        case 7:
            find<QSlider>("speed").setValue(below(Speed::fastest + 1));
            return QCoreApplication::processEvents();
        case 8:
            return QTest::mouseClick(&find<QWidget>("timeline"), Qt::LeftButton, {},
                                     {1 + below(find<QWidget>("timeline").width()), 9});
        default:
            grid().setFocus();
            return press(oneOf({Qt::Key_Space, Qt::Key_Left, Qt::Key_Right, Qt::Key_Right,
                                Qt::Key_Home, Qt::Key_End, Qt::Key_F8}));
        }
    }

private:
    Random m_random{GetParam()};
};

TEST_P(RandomUse, ThePictureAlwaysEqualsAFreshReplay)
{
    constexpr int actions = 1000;
    openOn({9, 11});
    for (int done = 1; done <= actions; ++done) {
        act();
        if (below(4) > 0) { // The others land on top of whatever is still under way.
            ASSERT_TRUE(showsAFreshReplay()) << "after " << done << " actions";
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Seeds, RandomUse, testing::Values(1, 2, 3));

} // namespace
} // namespace clew::ui
