#include "Window.h"

#include "ui/Files.h"

#include <QDropEvent>
#include <QMimeData>
#include <QStandardPaths>
#include <QTreeWidget>

namespace clew::ui {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

class LabInWindow : public Window {
protected:
    void SetUp() override
    {
        Window::SetUp();
        if (QStandardPaths::findExecutable("javac").isEmpty()) {
            GTEST_SKIP() << "no JDK is installed";
        }
        open();
    }

    static std::string example()
    {
        QFile file(":/examples/lab/MazeGridPanel.java");
        EXPECT_TRUE(file.open(QIODevice::ReadOnly));
        return file.readAll().toStdString();
    }

    static std::string mended()
    {
        std::string text = example();
        return text.replace(text.rfind("[col + 1]"), 9, "[col - 1]");
    }

    /// The number of the example's last line that has this text.
    static int lineOf(std::string_view code)
    {
        const std::string text = example();
        return 1 + static_cast<int>(std::ranges::count(text.substr(0, text.rfind(code)), '\n'));
    }

    static QString placeOf(std::string_view code)
    {
        return QStringLiteral("MazeGridPanel.java:%1").arg(lineOf(code));
    }

    QListWidget& source() const { return find<QListWidget>("source"); }

    void drop(const QString& dropped) const
    {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(dropped)});
        QDragEnterEvent enter({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent release({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&window(), &enter);
        QApplication::sendEvent(&window(), &release);
        QApplication::processEvents();
        settle();
    }
};

TEST_F(LabInWindow, TheExamplePausesAtItsBugAndRewindsToABreakpoint)
{
    trigger("exampleLab");
    settle();
    EXPECT_EQ(source().windowTitle(), placeOf("[col + 1]"));
    EXPECT_THAT(textOf("result"), StartsWith("Failed at step"));
    const Step fault = playback().step();
    EXPECT_EQ(fault, grid().track().plan().fault);
    EXPECT_EQ((*grid().track().paints())[slot(maze().grid().indexOf({0, 0}))], 0x00FF00U);

    click("labRace");
    settle();
    EXPECT_EQ(playback().track(1).narration().id, "dfs");
    EXPECT_EQ(playback().step(), fault);

    const int line = lineOf("Color.GREEN"); // A click on the line above slides down to it.
    source().scrollToItem(source().item(line - 2));
    QTest::mouseClick(source().viewport(), Qt::LeftButton, {},
                      source().visualItemRect(source().item(line - 2)).center());
    seek(0);
    press(Qt::Key_F8);
    settle();
    EXPECT_EQ(playback().step(), 1);
    EXPECT_EQ(source().windowTitle(), placeOf("Color.GREEN"));

    choose("labPart", "generator");
    settle();
    EXPECT_THAT(textOf("sentence"), HasSubstr("not written the generator yet"));
    click("labClose");
    settle();
    EXPECT_FALSE(source().isVisible());
    EXPECT_FALSE(bench().choices().search.needsMySolver());
}

TEST_F(LabInWindow, ADropAsksFirstAndF5SeesEachEdit)
{
    const QString file = write("MazeGridPanel.java", example());
    answer({QMessageBox::Cancel});
    drop(path({}));
    EXPECT_FALSE(find<QWidget>("labBar").isVisible());
    answer({QMessageBox::Yes});
    drop(file);
    EXPECT_EQ(textOf("labPoints"), "50 of 100 points – The Swing lab");

    std::string broken = example();
    write("MazeGridPanel.java", broken.erase(broken.find("here.row;") + 8, 1));
    press(Qt::Key_F5);
    settle();
    EXPECT_EQ(source().windowTitle(), placeOf("here.row;"));
    EXPECT_THAT(textOf("sentence"), HasSubstr("';' expected"));

    write("MazeGridPanel.java", mended());
    press(Qt::Key_F5);
    settle();
    EXPECT_EQ(textOf("labPoints"), "100 of 100 points – The Swing lab");
    EXPECT_THAT(textOf("result"), StartsWith("Correct: solved in"));

    window().files().open(write("lab.txt", dedented(labDrawing)));
    settle();
    bench().solve(Playback::Opening::AtEnd);
    settle();
    EXPECT_EQ(textOf("result"), "Correct: solved in 4 moves; visited 9 of 9 cells");
    EXPECT_EQ(grid().track().plan().authored->evidence->logAfter(6).front().text, "dead end");
}

TEST_F(LabInWindow, AClassIsATableWhoseRowsPlay)
{
    for (const char* name : {"class/a", "class/b"}) {
        ASSERT_TRUE(QDir().mkpath(path(name)));
    }
    write("class/a/MazeGridPanel.java", "class MazeGridPanel { void solveMaze() { oops } }");
    write("class/b/MazeGridPanel.java", example());
    open({.lab = path("class").toStdString()});
    settle();
    ASSERT_TRUE(
        QTest::qWaitFor([this] { return find<QWidget>("saveMarks").isEnabled(); }, 120'000));
    EXPECT_THAT(textOf("classStatus"), StartsWith("0 of 2 passed."));
    auto& table = find<QTreeWidget>("students");
    EXPECT_EQ(table.topLevelItem(0)->text(1), "0 of 100");
    QTreeWidgetItem* row = table.topLevelItem(1);
    EXPECT_EQ(row->text(1), "50 of 100");
    EXPECT_EQ(row->text(2), placeOf("[col + 1]"));
    const QPoint middle = table.visualItemRect(row).center();
    QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, middle);
    QTest::mouseDClick(table.viewport(), Qt::LeftButton, {}, middle);
    settle();
    EXPECT_EQ(textOf("labPoints"), "50 of 100 points – b");
    EXPECT_EQ(source().windowTitle(), placeOf("[col + 1]"));
}

} // namespace
} // namespace clew::ui
