#include "Window.h"

#include "maze/Error.h"
#include "ui/Files.h"

#include <QClipboard>
#include <QMenu>
#include <QMimeData>

namespace clew::ui {
namespace {

using testing::HasSubstr;

class MazeFiles : public Window {
protected:
    void makeAnEdit() const { bench().editor().toggleMud({1, 1}); }
};

TEST_F(MazeFiles, SavesAndOpensAgain)
{
    openOn(labDrawing);
    makeAnEdit();
    pick(path("mon été"));
    trigger("save");
    EXPECT_FALSE(window().isWindowModified());
    EXPECT_THAT(window().windowTitle().toStdString(), HasSubstr("mon été.clew"));
    bench().editor().toggleGoal({0, 2});
    trigger("save");
    const Maze saved = maze();
    ASSERT_TRUE(window().close());

    open();
    auto& recent = find<QMenu>("recent");
    emit recent.aboutToShow();
    recent.actions().at(0)->trigger();
    settle();
    EXPECT_EQ(maze(), saved);
}

TEST_F(MazeFiles, AsksBeforeReplacingTheNameThatIsReallyWritten)
{
    openOn(labDrawing);
    write("week 5.2.clew", "precious");
    pick(path("week 5.2"), [this] { pick(path("a.jpg")); });
    answer({QMessageBox::No});
    trigger("saveAs");
    EXPECT_EQ(read("week 5.2.clew"), "precious");
    EXPECT_EQ(readMazeFile(path("a.jpg.clew").toStdString()).format->name, "clew");

    pick(path("week 5.2"));
    answer({QMessageBox::Yes});
    trigger("saveAs");
    EXPECT_EQ(read("week 5.2.clew"), read("a.jpg.clew"));
}

TEST_F(MazeFiles, AsksBeforeSavingOverAnotherProgramsChanges)
{
    openOn(labDrawing);
    pick(path("a.clew"));
    trigger("save");
    makeAnEdit();
    write("a.clew", "theirs");
    answer({QMessageBox::Cancel});
    EXPECT_FALSE(window().files().save());
    EXPECT_EQ(read("a.clew"), "theirs");
    answer({QMessageBox::Yes});
    EXPECT_TRUE(window().files().save());
    EXPECT_EQ(readMazeFile(path("a.clew").toStdString()).maze, maze());
    makeAnEdit();
    EXPECT_TRUE(window().files().save());
}

TEST_F(MazeFiles, AFormatThatLosesEditsDoesNotCountAsSavingThem)
{
    openOn(labDrawing);
    makeAnEdit();
    pick(path("maze.txt"));
    trigger("saveAs");
    EXPECT_EQ(readMazeFile(path("maze.txt").toStdString()).maze, labMaze());
    EXPECT_THAT(textOf("banner"), HasSubstr("without the costs"));
    EXPECT_TRUE(window().isWindowModified());
}

TEST_F(MazeFiles, AFailedSaveOrOpenChangesNothing)
{
    openOn(labDrawing);
    makeAnEdit();
    const Maze edited = maze();
    answer({QMessageBox::Ok});
    EXPECT_FALSE(window().files().saveTo(path("nowhere/maze.clew"), formatNamed("clew")));

    answer({QMessageBox::Discard});
    window().files().open(write("cut.clew", "clew 1\nsize 3 3\nsides\nECA\n"));
    EXPECT_THAT(takeMessage(), HasSubstr("cut.clew"));
    EXPECT_EQ(maze(), edited);
    EXPECT_TRUE(window().isWindowModified());
    EXPECT_TRUE(showsAFreshReplay());
}

TEST_F(MazeFiles, OpeningAsksAboutEditsFirst)
{
    openOn({4, 4});
    makeAnEdit();
    const QString file = write("lab.txt", dedented(labDrawing));
    answer({QMessageBox::Cancel});
    window().files().open(file);
    settle();
    EXPECT_EQ(maze().size(), (Size{4, 4}));
    answer({QMessageBox::Discard});
    window().files().open(file);
    settle();
    EXPECT_EQ(maze(), labMaze());
    EXPECT_TRUE(window().close());
}

TEST_F(MazeFiles, OpensWhatIsDroppedAndAsksOnlyAfterTheDrop)
{
    open();
    makeAnEdit();
    answer({QMessageBox::Discard});
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(write("lab.txt", dedented(labDrawing)))});
    dropData(data);
    EXPECT_EQ(m_answers.size(), 1U);
    QApplication::processEvents();
    settle();
    EXPECT_EQ(maze(), labMaze());
}

TEST_F(MazeFiles, CopiesAndPastesText)
{
    openOn(labDrawing);
    solveToEnd();
    trigger("copyText");
    EXPECT_THAT(QApplication::clipboard()->text().toStdString(), HasSubstr("|       | * |"));
    click("generateButton");
    trigger("paste");
    QApplication::processEvents();
    settle();
    EXPECT_EQ(maze(), labMaze());

    QWheelEvent wheel({4, 4}, {}, {}, {0, -120}, {}, {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(&find<QComboBox>("generator"), &wheel);
    settle();
    EXPECT_EQ(maze(), labMaze());
    find<QSlider>("rowsSlider").setValue(9);
    settle();
    trigger("undo");
    EXPECT_EQ(maze(), labMaze());
}

TEST_F(MazeFiles, AMazeWithoutEndpointsAsksForThem)
{
    open();
    bench().document().replace({Maze({2, 3}, Fill::Open)});
    settle();
    EXPECT_THAT(textOf("banner"), HasSubstr("no start"));
    clickCell({0, 0});
    EXPECT_THAT(textOf("banner"), HasSubstr("no goal"));
    clickCell({0, 2});
    EXPECT_FALSE(bench().editor().isOn());
    choose("solver", "bfs");
    solveToEnd();
    EXPECT_THAT(textOf("result"), HasSubstr("Solved in 2 moves"));
}

TEST_F(MazeFiles, TheNextMazeIsNotAskedForEndpoints)
{
    open();
    bench().document().replace({Maze({2, 3}, Fill::Open)});
    click("generateButton");
    waitForPicture();
    trigger("edit");
    makeAnEdit();
    EXPECT_TRUE(bench().editor().isOn());
    EXPECT_EQ(bench().editor().tool(), Editor::Tool::Walls);
}

TEST_F(MazeFiles, ABadFileFromALauncherIsShown)
{
    m_window = std::make_unique<MainWindow>(
        WindowRequest{.maze = {.path = write("empty.txt", "").toStdString()}});
    window().show();
    EXPECT_THAT(takeMessage(), HasSubstr("empty.txt"));
}

} // namespace
} // namespace clew::ui
