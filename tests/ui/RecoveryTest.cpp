#include "Window.h"

#include "ui/Files.h"
#include "ui/Recovery.h"

#include <QDirIterator>

namespace clew::ui {
namespace {

using testing::HasSubstr;

/// A window that is destroyed without being closed has crashed, as far as its edits know.
class Recovering : public Window {
protected:
    /// Returns the edited maze, once its copy has been made.
    Maze editAndWait(Cell cell = {1, 1}) const
    {
        bench().editor().toggleMud(cell);
        waitForCopies();
        return maze();
    }

    void waitForCopies() const
    {
        ASSERT_TRUE(QTest::qWaitFor([this] { return window().recovery().isUpToDate(); }, 60'000));
    }

    void restart(std::vector<QMessageBox::StandardButton> answers)
    {
        m_window.reset();
        answer(std::move(answers));
        m_window = std::make_unique<MainWindow>(WindowRequest());
        window().show();
        ASSERT_TRUE(QTest::qWaitFor([this] { return m_answers.empty(); }, 60'000));
        settle();
    }

    static int copies()
    {
        int count = 0;
        for (QDirIterator files(Recovery::home(), {"*.clew"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext(); files.next()) {
            ++count;
        }
        return count;
    }
};

TEST_F(Recovering, BringsBackTheEditsWithTheirFileAndTheirLesson)
{
    open();
    window().files().open(write("a.clew", "clew 1\nsize 2 2\nstart 0 0\ngoal 0 1\ncaption Why?\n"
                                          "step 0\nsides\n6A\n59\nend\n"));
    settle();
    const Maze edited = editAndWait();
    restart({QMessageBox::Cancel});
    restart({QMessageBox::Open});
    restart({QMessageBox::Open}); // A second crash, at once.
    EXPECT_EQ(maze(), edited);
    EXPECT_TRUE(window().isWindowModified());
    trigger("save");
    EXPECT_THAT(read("a.clew"), HasSubstr("caption Why?\nstep 0\nsides\n6A\n59\ncosts\n11\n15\n"));
    waitForCopies();
    EXPECT_EQ(copies(), 0);
}

TEST_F(Recovering, KeepsAMazeThatOnlyUndoWouldBringBack)
{
    openOn(labDrawing);
    const Maze edited = editAndWait();
    click("generateButton");
    waitForPicture();
    waitForCopies();
    restart({QMessageBox::Open});
    EXPECT_EQ(maze(), edited);
}

TEST_F(Recovering, LeavesALivingWindowsCopyAloneAndGivesEachOfTheOthersAWindow)
{
    openOn(labDrawing);
    const Maze first = editAndWait();
    std::unique_ptr<MainWindow> living = std::move(m_window);
    restart({});
    EXPECT_EQ(QApplication::activeModalWidget(), nullptr);
    const Maze second = editAndWait();
    living.reset();
    restart({QMessageBox::Open, QMessageBox::Open});
    std::vector<Maze> shown;
    for (QWidget* widget : QApplication::topLevelWidgets()) {
        if (auto* each = qobject_cast<MainWindow*>(widget)) {
            shown.push_back(*each->bench().document().maze());
            EXPECT_FALSE(each->bench().document().undoStack().canUndo());
            if (each != &window()) {
                living.reset(each);
            }
        }
    }
    EXPECT_THAT(shown, testing::UnorderedElementsAre(first, second));
}

TEST_F(Recovering, EditsThatWereGivenUpAreNotOffered)
{
    openOn(labDrawing);
    editAndWait();
    restart({QMessageBox::Discard});
    EXPECT_EQ(copies(), 0);
    editAndWait();
    EXPECT_EQ(copies(), 1);
    answer({QMessageBox::Discard});
    ASSERT_TRUE(window().close());
    EXPECT_EQ(copies(), 0);
}

} // namespace
} // namespace clew::ui
