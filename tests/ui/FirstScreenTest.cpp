#include "Window.h"

#include <QDockWidget>
#include <QMenuBar>
#include <QScrollArea>
#include <QScrollBar>
#include <QSettings>

namespace clew::ui {
namespace {

using testing::ElementsAre;

class FirstScreen : public Window {
protected:
    QRect placeOf(const QWidget& widget) const
    {
        QApplication::processEvents();
        return {widget.mapTo(&window(), QPoint()), widget.size()};
    }

    /// Every key that works now, as often as it is bound.
    QStringList boundKeys() const
    {
        QList<QKeySequence> keys;
        for (const QAction* action : window().findChildren<QAction*>()) {
            keys << action->shortcuts();
        }
        for (const QAction* menu : window().menuBar()->actions()) {
            keys << QKeySequence::mnemonic(menu->text());
        }
        for (const QWidget* widget : window().findChildren<QWidget*>()) {
            const auto* label = qobject_cast<const QLabel*>(widget);
            const auto* button = qobject_cast<const QAbstractButton*>(widget);
            if (widget->isVisible() && label != nullptr && label->buddy() != nullptr) {
                keys << QKeySequence::mnemonic(label->text());
            } else if (widget->isVisible() && button != nullptr) {
                keys << button->shortcut();
            }
        }
        keys.removeAll(QKeySequence());
        return QKeySequence::listToString(keys).split("; ");
    }
};

TEST_F(FirstScreen, ADragCanChooseEverySizeUpToThirty)
{
    openOn({1, 1});
    auto& slider = find<QSlider>("rowsSlider");
    std::map<int, int> pixelsFor;
    const QSignalBlocker noMazes(slider);
    QTest::mousePress(&slider, Qt::LeftButton, {}, {slider.width() / 2, 8});
    for (int x = 0; x < slider.width(); ++x) {
        moveMouse(slider, {1.0 * x, 8}, Qt::LeftButton);
        ++pixelsFor[slider.value()];
    }
    QTest::mouseRelease(&slider, Qt::LeftButton);
    for (int size = 1; size < 30; ++size) {
        EXPECT_GE(pixelsFor[size], 4) << size;
    }
    EXPECT_GE(pixelsFor[30], 3);
    EXPECT_EQ(slider.value(), 200);
}

TEST_F(FirstScreen, NothingIsEmptyAndNothingThatAppearsMovesTheMaze)
{
    openOn({12, 30});
    const QRect place = placeOf(grid());
    EXPECT_FALSE(find<QWidget>("structure").isVisible());
    EXPECT_FALSE(find<QWidget>("stepsCount").isVisible());
    stepTo(3);
    EXPECT_TRUE(find<QWidget>("structure").isVisible());
    EXPECT_TRUE(find<QWidget>("stepsCount").isVisible());
    EXPECT_EQ(placeOf(grid()), place);
    clickCell({2, 2});
    EXPECT_TRUE(find<QWidget>("cellDock").isVisible());
    EXPECT_EQ(placeOf(grid()), place);
    bench().notices().say(QString("A long notice. ").repeated(30));
    const QLabel& notice = find<QLabel>("banner");
    EXPECT_TRUE(notice.isVisible());
    EXPECT_GE(placeOf(notice).height(), notice.heightForWidth(notice.width()));
    trigger("edit");
    EXPECT_TRUE(find<QWidget>("wallsTool").isVisible());
    EXPECT_EQ(placeOf(grid()), place);
}

TEST_F(FirstScreen, CarvingTakesSixSecondsWhateverTheGenerator)
{
    openOn({20, 20});
    for (const Generator& generator : generators()) {
        bench().carve({.generator = generator.name, .seed = 1});
        waitForPicture();
        seek(Playback::end);
        EXPECT_NEAR(playback().lastStep() / playback().speed().stepsPerSecond(), 6, 0.1)
            << generator.name;
    }
}

TEST_F(FirstScreen, TabFollowsTheReadingOrder)
{
    open();
    find<QWidget>("rowsSpin").setFocus();
    std::vector<std::string> visited;
    while (visited.size() < 17) {
        press(Qt::Key_Tab);
        visited.push_back(QApplication::focusWidget()->objectName().toStdString());
    }
    EXPECT_THAT(visited,
                ElementsAre("rowsSlider", "colsSpin", "colsSlider", "generator", "seed",
                            "generateButton", "mazeOptions", "solver", "solveButton",
                            "clearSearchButton", "searchOptions", "checkMyLab", "maze",
                            "pseudocode", "toStartButton", "stepBackButton", "playButton"));
}

TEST_F(FirstScreen, FieldsLineUpAndFitASmallLaptop)
{
    open();
    const QSize room(910, 460); // 1366 x 768 at 150%, less a title and a task bar.
    window().resize(room);
    stepTo(3);
    QApplication::processEvents();
    EXPECT_EQ(window().size(), room);
    const QRect first = placeOf(find<QWidget>("rowsSpin"));
    for (const char* name : {"colsSpin", "generator", "seed", "solver"}) {
        const QRect field = placeOf(find<QWidget>(name));
        EXPECT_EQ(std::pair(field.left(), field.right()), std::pair(first.left(), first.right()));
    }
    EXPECT_EQ(
        find<QWidget>("controlsDock").findChild<QScrollArea*>()->verticalScrollBar()->maximum(), 0);
    EXPECT_EQ(find<QListWidget>("pseudocode").verticalScrollBar()->maximum(), 0);
}

TEST_F(FirstScreen, ADamagedLayoutGivesTheDefaultOne)
{
    open();
    find<QDockWidget>("pseudocodeDock").close();
    ASSERT_TRUE(window().close());
    open();
    EXPECT_FALSE(find<QWidget>("pseudocode").isVisible());

    QByteArray docks = QSettings().value("window/docks").toByteArray();
    docks.back() ^= 1;
    QSettings().setValue("window/docks", docks);
    open();
    EXPECT_TRUE(find<QWidget>("pseudocode").isVisible());
}

TEST_F(FirstScreen, NoKeyIsAmbiguousUnderAnyDesktopsScheme)
{
    // Qt cannot be made to change its scheme, so these are the keys of Windows, macOS, X11, KDE
    // and GNOME together.
    using Key = QKeySequence;
    const std::map<Key::StandardKey, QString> all = {
        {Key::New, "Ctrl+N"},
        {Key::Open, "Ctrl+O"},
        {Key::Save, "Ctrl+S"},
        {Key::SaveAs, "Ctrl+Shift+S"},
        {Key::Print, "Ctrl+P"},
        {Key::Quit, "Ctrl+Q"},
        {Key::Undo, "Ctrl+Z; Alt+Backspace; F14"},
        {Key::Redo, "Ctrl+Y; Ctrl+Shift+Z; Alt+Shift+Backspace"},
        {Key::Copy, "Ctrl+C; Ctrl+Ins; F16"},
        {Key::Paste, "Ctrl+V; Shift+Ins; Ctrl+Shift+Ins; F18; Meta+Y"},
        {Key::ZoomIn, "Ctrl++; Ctrl+="},
        {Key::ZoomOut, "Ctrl+-"}};
    openOn({40, 40});
    addStandardKeys(window(),
                    [&](Key::StandardKey key) { return Key::listFromString(all.at(key)); });
    for (const char* fold : {"mazeOptions", "searchOptions", "mazeOptions"}) {
        const QStringList keys = boundKeys();
        for (const QString& key : keys) {
            EXPECT_EQ(keys.count(key), 1) << key.toStdString();
        }
        click(fold);
    }
    for (const QMenu* menu : window().findChildren<QMenu*>()) {
        QList<Key> letters;
        for (const QAction* entry : menu->actions()) {
            const Key letter = Key::mnemonic(entry->text());
            EXPECT_TRUE(letter.isEmpty() || !letters.contains(letter))
                << entry->text().toStdString();
            letters << letter;
        }
    }
    const double before = grid().viewport().cellSize();
    press(Qt::CTRL | Qt::Key_Equal);
    EXPECT_GT(grid().viewport().cellSize(), before);
    EXPECT_THAT(find<QAction>("undo").shortcuts(), testing::Contains(Key(Qt::Key_F14)));
}

} // namespace
} // namespace clew::ui
