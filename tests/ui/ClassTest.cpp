#include "check/class/SavedMarks.h"
#include "ui/Window.h"
#include "ui/lab/ClassPanel.h"

#include <QInputDialog>
#include <QPlainTextEdit>
#include <QStandardPaths>
#include <QTreeWidget>

namespace clew::ui {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class ClassInWindow : public Window {
protected:
    /// Saved marks in which al has passed, bo has failed and cy is under review.
    void openMarks()
    {
        const auto verdictWith = [](Result result, double points, std::vector<Failure> failures) {
            return Verdict{.lab = "swing",
                           .parts = {{.name = "solver",
                                      .result = result,
                                      .points = points,
                                      .outOf = 100,
                                      .failures = std::move(failures)}}};
        };
        std::vector<Grade> grades = {
            {{"al", "al", {}, "1"}, verdictWith(Result::Passed, 100, {})},
            {{"bo", "bo", {}, "2", true},
             verdictWith(Result::Failed, 50, {{Fault::Wall, "A wall."}})},
            {.student = {"cy", "cy", {}, "3"}, .reason = "Unsure.", .review = "Unsure."}};
        grades[1].changes.byHand = {{"style", 15}};
        for (Grade& grade : grades) {
            grade.download = path("class").toStdString();
        }
        open({.lab = write("marks.json", gradesAsJson(grades)).toStdString()});
        waitForMarks();
    }

    void waitForMarks() const
    {
        ASSERT_TRUE(QTest::qWaitFor(
            [this] {
                const auto* panel = window().findChild<ClassPanel*>();
                return panel != nullptr && panel->isVisible() && !panel->marks().isMarking();
            },
            30'000));
        QApplication::processEvents();
    }

    /// Each row's name, id, lateness, mark, Clew's mark and comment.
    std::vector<std::string> rows() const
    {
        std::vector<std::string> lines;
        const auto& table = find<QTreeWidget>("students");
        for (int row = 0; row < table.topLevelItemCount(); ++row) {
            QStringList cells;
            for (int column = 0; column < 6; ++column) {
                cells << table.topLevelItem(row)->text(column);
            }
            lines.push_back(cells.join('|').toStdString());
        }
        return lines;
    }

    void changeBoAndCy() const
    {
        click("nextStudent");
        QTest::keyClicks(&find<QLineEdit>("mark"), "70,5");
        QTest::keyClicks(&find<QLineEdit>("byHand"), "10");
        QTest::keyClicks(&find<QPlainTextEdit>("comment"), "So close");
        click("nextStudent");
        QTest::keyClicks(&find<QLineEdit>("mark"), "0");
    }

    const std::vector<std::string> changedRows = {
        "al|1||100 of 100|100|", "bo|2|late|80.5 of 115|50|So close", "cy|3||0|review|"};
};

TEST_F(ClassInWindow, ChangesAreSavedAndReachTheGradebook)
{
    openMarks();
    EXPECT_EQ(rows().at(2), "cy|3||review|review|");
    EXPECT_EQ(textOf("classStatus"),
              "1 of 3 passed. 1 to review.\nMost common: through a wall (1)");
    changeBoAndCy();
    EXPECT_EQ(rows(), changedRows);
    QApplication::processEvents();
    window().stage().focusMaze(); // As a student's run does when it arrives.
    EXPECT_TRUE(QTest::qWaitFor([this] { return find<QLineEdit>("mark").hasFocus(); }));

    answer({QMessageBox::Cancel});
    EXPECT_FALSE(window().close());
    press(Qt::CTRL | Qt::Key_S);
    EXPECT_EQ(loadMarks(path("marks.json").toStdString()).at(1).points(), 80.5);

    pick(write("export.csv", "Student,ID,Lab (7)\nBo,2,\nCy,3,\n"), [this] {
        whenAsked<QInputDialog>([this](QInputDialog& question) {
            pick(path("import.csv"));
            question.setTextValue("Lab (7)");
            question.accept();
        });
    });
    trigger("fillGradebook");
    EXPECT_THAT(takeMessage(), HasSubstr("matches them (1):\n    al (1)"));
    EXPECT_EQ(read("import.csv"), "Student,ID,Lab (7)\nBo,2,80.5\nCy,3,0\n");
}

TEST_F(ClassInWindow, ChangesOutliveACrash)
{
    openMarks();
    changeBoAndCy();
    m_window.reset();
    answer({QMessageBox::Open});
    m_window = std::make_unique<MainWindow>(WindowRequest());
    window().show();
    waitForMarks();
    EXPECT_EQ(rows(), changedRows);
    answer({QMessageBox::Discard});
    EXPECT_TRUE(window().close());
    m_window.reset();
    EXPECT_THAT(QDir(ClassMarks::recoveryFolder()).entryList(QDir::Files), testing::IsEmpty());
}

TEST_F(ClassInWindow, MarkingAgainAsksFirstAndKeepsEveryChange)
{
    if (QStandardPaths::findExecutable("javac").isEmpty()) {
        GTEST_SKIP() << "no JDK is installed";
    }
    ASSERT_TRUE(QDir().mkpath(path("class")));
    write("class/bo_2_20_essay.txt", "");
    write("class/ann_4_40_essay.txt", "");
    openMarks();
    changeBoAndCy();
    answer({QMessageBox::Yes});
    trigger("markSame");
    waitForMarks();
    EXPECT_THAT(rows(), ElementsAre(changedRows[0], "ann|4||0|0|", "bo|2||80.5|0|So close",
                                    changedRows[2]));
    click("saveMarks");
    EXPECT_TRUE(loadMarks(path("marks.json").toStdString()).at(3).isMissing);
}

} // namespace
} // namespace clew::ui
