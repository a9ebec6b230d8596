#include "cli/Clew.h"

#include <QJsonArray>
#include <QStandardPaths>

namespace clew {
namespace {

using testing::HasSubstr;

class CheckLab : public Clew {
protected:
    void SetUp() override
    {
        if (QStandardPaths::findExecutable("javac").isEmpty()) {
            GTEST_SKIP() << "no JDK is installed";
        }
    }
};

TEST_F(CheckLab, ACompileErrorFailsEveryPartInTheCompilersWords)
{
    write("lab/src/MyMaze.java", "class MyMaze {\n  int rows = cols;\n}\n");
    const Ran ran = clew("check lab lab --json");
    EXPECT_EQ(ran.status, 1);
    const QJsonObject json = ran.json();
    EXPECT_EQ(json["lab"].toString(), "terminal");
    EXPECT_EQ(json["points"].toInt(-1), 0);
    EXPECT_EQ(json["out_of"].toInt(), 85);
    ASSERT_EQ(json["parts"].toArray().size(), 4);
    for (const QJsonValue part : json["parts"].toArray()) {
        const QJsonValue failure = part["failures"][0];
        EXPECT_EQ(failure["fault"].toString(), "compile");
        EXPECT_EQ(failure["file"].toString(), "src/MyMaze.java");
        EXPECT_EQ(failure["line"].toInt(), 2);
        EXPECT_THAT(failure["message"].toString().toStdString(), HasSubstr("cannot find symbol"));
    }
}

TEST_F(CheckLab, QuotesTheLineAtWhichAProgramWaitsForEver)
{
    write("MazeGridPanel.java", R"(class MazeGridPanel {
        Cell[][] maze;
        MazeGridPanel(int rows, int cols) {
            maze = new Cell[rows][cols];
            for (Cell[] row : maze) java.util.Arrays.setAll(row, col -> new Cell(0, col));
        }
        void solveMaze() {
            new java.util.concurrent.Semaphore(0).acquireUninterruptibly();
        }
    })");
    const Ran ran = clew("check lab MazeGridPanel.java --timeout 1");
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.out, HasSubstr("FAIL  solver       0 of 100\n"));
    EXPECT_THAT(ran.out, HasSubstr("MazeGridPanel.java:8: Your program was still here after 1 s."));
    EXPECT_THAT(ran.out, HasSubstr("8 | new java.util.concurrent.Semaphore(0)"));
}

TEST_F(CheckLab, RefusesWhatIsNoLab)
{
    write("other/Hello.java", "class Hello {}");
    expectRefusal("check lab other", "other: there is no lab here");
    expectRefusal("check lab Missing.java", "Missing.java: there is no such file");
    expectRefusal("check lab", "give one lab");
    expectRefusal("check lab other -- java Hello", "give no command after --");
}

} // namespace
} // namespace clew
