#include "Window.h"

#include "ui/assignment/AssignmentDialog.h"
#include "ui/lab/LabOpener.h"
#include "ui/lab/LabSession.h"

#include <QCheckBox>
#include <QDir>
#include <QPushButton>
#include <QStandardPaths>

namespace clew::ui {
namespace {

using testing::HasSubstr;

/// Its program is a shell script that draws a route over all of the floor, up to the third row.
class AnyLabInWindow : public Window {
protected:
    void SetUp() override
    {
        Window::SetUp();
        if (QStandardPaths::findExecutable("sh").isEmpty()) {
            GTEST_SKIP() << "there is no sh";
        }
        QDir().mkpath(path("lab"));
        write("lab/solve.sh", "sed '1,3s/\\./o/g' maze.txt\n");
        write("lab/maze.txt", "XXXXXXX\nXS...GX\nXXXXXXX\nX.....X\nXXXXXXX\n");
        open();
    }

    void writeAssignment(const std::string& run) const
    {
        write("lab/clew.toml",
              "clew = 1\nrun = '" + run +
                  "'\nmaze = { wall = 'X', floor = '.', start = 'S', goal = 'G' }\n"
                  "answer = { form = 'drawing', route = 'o' }\n");
    }

    /// Opens the lab, presses that button if it is asked, and gives the question.
    std::string openAnswering(QMessageBox::StandardButton button) const
    {
        const auto question = std::make_shared<std::string>();
        window().lab().close();
        whenAsked<QMessageBox>([=](QMessageBox& box) {
            *question = box.text().toStdString();
            box.button(button)->click();
        });
        window().labs().open(path("lab"));
        EXPECT_TRUE(QTest::qWaitFor(
            [&] {
                return window().lab().isOpen() ||
                       (button != QMessageBox::Yes && !question->empty());
            },
            60'000));
        settle();
        return *question;
    }
};

TEST_F(AnyLabInWindow, AsksBeforeItFirstRunsAnAssignmentsCommands)
{
    writeAssignment("sh solve.sh");
    EXPECT_THAT(openAnswering(QMessageBox::Cancel), HasSubstr("\nsh solve.sh\n"));
    EXPECT_FALSE(window().lab().isOpen());
    EXPECT_THAT(openAnswering(QMessageBox::Yes), HasSubstr("\nsh solve.sh\n"));
    writeAssignment("sh solve.sh again");
    EXPECT_THAT(openAnswering(QMessageBox::Yes), HasSubstr("\nsh solve.sh again\n"));
    EXPECT_EQ(openAnswering(QMessageBox::Yes), "");
}

TEST_F(AnyLabInWindow, DraftsAnAssignmentAndShowsTheRouteBesideARightOne)
{
    whenAsked<AssignmentDialog>([](AssignmentDialog& dialog) {
        EXPECT_EQ(dialog.findChild<QLineEdit*>("example")->text(), "maze.txt");
        dialog.findChild<QLineEdit*>("command")->setText("sh solve.sh");
        dialog.findChild<QPushButton*>("next")->click();
        EXPECT_THAT(dialog.findChild<QLabel*>("findings")->text().toStdString(),
                    HasSubstr("with \"o\" on the route"));
        dialog.findChild<QCheckBox*>("shortest")->setChecked(true);
        dialog.findChild<QPushButton*>("next")->click();
    });
    window().labs().open(path("lab"));
    ASSERT_TRUE(QTest::qWaitFor([this] { return window().lab().isOpen(); }, 60'000));
    settle();
    EXPECT_THAT(read("lab/clew.toml"), HasSubstr("shortest = true"));
    EXPECT_EQ(window().lab().failure()->fault, Fault::Gap);
    EXPECT_TRUE(find<QWidget>("givenRoute").isVisible());
    EXPECT_TRUE(find<QWidget>("rightRoute").isVisible());

    pick(path("small.txt"));
    click("saveCourseMaze");
    EXPECT_THAT(takeMessage(), HasSubstr("copy it to maze.txt"));
    EXPECT_THAT(read("small.txt"), testing::StartsWith("XXXXX"));
}

} // namespace
} // namespace clew::ui
