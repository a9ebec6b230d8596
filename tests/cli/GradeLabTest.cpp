#include "cli/Clew.h"
#include "support/ZipOf.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QStandardPaths>

namespace clew {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// A right Swing lab, unless `west` is the wrong wall to look at on line 12.
std::string recursiveLab(const std::string& west)
{
    return R"(import java.awt.Color;
        class MazeGridPanel extends javax.swing.JPanel {
            Cell[][] maze;
            boolean go(int row, int col) {
                Cell at = maze[row][col];
                if (at.getBackground() != Color.WHITE) return false;
                at.setBackground(Color.GREEN);
                if (row == maze.length - 1 && col == maze[0].length - 1) return true;
                if (!at.northWall && go(row - 1, col)) return true;
                if (!at.southWall && go(row + 1, col)) return true;
                if (!at.eastWall && go(row, col + 1)) return true;
                if (!at.)" +
           west + R"( && go(row, col - 1)) return true;
                at.setBackground(Color.GRAY);
                return false;
            }
            void solveMaze() { go(0, 0); }
            MazeGridPanel(int rows, int cols) {
                maze = new Cell[rows][cols];
                for (int row = 0; row < rows; row++)
                    for (int col = 0; col < cols; col++) add(maze[row][col] = new Cell(row, col));
            }
        })";
}

class GradeLabs : public Clew {
protected:
    void SetUp() override
    {
        if (QStandardPaths::findExecutable("javac").isEmpty()) {
            GTEST_SKIP() << "no JDK is installed";
        }
    }

    QJsonDocument jsonIn(const std::string& name) const
    {
        return QJsonDocument::fromJson(QByteArray::fromStdString(read(name)));
    }
};

TEST_F(GradeLabs, GivesEachStudentOfADownloadOneRow)
{
    write("class.zip",
          zipOf({{"roe_2_20_lab.zip", zipOf({{"src/MazeGridPanel.java", recursiveLab("wset")}})},
                 {"doe_LATE_1_10_MazeGridPanel.java", "class MazeGridPanel {"},
                 {"doe_LATE_1_11_MazeGridPanel-1.java", recursiveLab("westWall")},
                 {"poe_3_30_essay.pdf", "%PDF"},
                 {"zoe_4_40_lab.zip", "cut short"}}));
    const Ran ran = clew("grade lab class.zip -o marks.json");
    EXPECT_EQ(ran.status, 0);
    EXPECT_EQ(ran.err,
              "1 of 4 students passed, and 1 left for review; the marks are in marks.json\n");

    std::vector<std::string> rows;
    for (const QJsonValue row : jsonIn("marks.json").array()) {
        const QJsonValue failure = row["parts"][0]["failures"][0];
        const QStringList fields = {row["student"].toString(),
                                    row["folder"].toString(),
                                    row["lab"].isNull() ? "null" : row["lab"].toString(),
                                    QString::number(row["points"].toInt(-1)),
                                    failure["file"].toString(row["reason"].toString().left(21)),
                                    QString::number(failure["line"].toInt())};
        rows.push_back(fields.join('|').toStdString());
    }
    EXPECT_THAT(rows, ElementsAre("doe|doe_LATE_1|swing|100||0",
                                  "poe|poe_3|null|0|There is no lab here:|0",
                                  "roe|roe_2_20_lab.zip|swing|0|src/MazeGridPanel.java|12",
                                  "zoe|zoe_4_40_lab.zip|null|-1|lab.zip: is not a zip|0"));
}

TEST_F(GradeLabs, DoesNotTakeItsOwnMarksForAStudent)
{
    write("class/al/essay.txt", "");
    write("class/marks.csv", "old");
    ASSERT_EQ(clew("grade lab class -o class/marks.csv").status, 0);
    EXPECT_THAT(read("class/marks.csv"),
                testing::MatchesRegex("student,[^\n]*\nal,al,,0,,false,,,,,,,,[^\n]*\n"));
}

TEST_F(GradeLabs, KeepsTheOldMarksIfThereIsNoClass)
{
    write("marks.csv", "old");
    write("class.zip", "cut short");
    expectRefusal("grade lab class.zip -o marks.csv", "class.zip: is not a zip");
    expectRefusal("grade lab al bo -o marks.csv", "give one class");
    EXPECT_EQ(read("marks.csv"), "old");
}

TEST_F(GradeLabs, WritesGradescopesResultsAsText)
{
    write("lab.zip", zipOf({{"MyMaze.java", "class MyMaze { int rows = \"<b>\x1b\"; }"}}));
    EXPECT_EQ(clew("check lab lab.zip --gradescope results.json").status, 1);
    const QJsonDocument results = jsonIn("results.json");
    EXPECT_EQ(results["score"].toInt(-1), 0);
    EXPECT_EQ(results["output_format"].toString(), "text");
    EXPECT_EQ(results["test_output_format"].toString(), "text");
    std::vector<std::string> tests;
    for (const QJsonValue test : results["tests"].toArray()) {
        tests.push_back(test["name"].toString().toStdString() + ' ' +
                        std::to_string(test["score"].toInt(-1)) + '/' +
                        std::to_string(test["max_score"].toInt()));
        EXPECT_THAT(test["output"].toString().toStdString(), HasSubstr("rows = \"<b>?\""));
    }
    EXPECT_THAT(tests,
                ElementsAre("generator 0/30", "printout 0/25", "solver 0/25", "structures 0/5"));
}

TEST_F(GradeLabs, WritesGradescopesResultsForWhatIsNoLab)
{
    write("empty/.keep", "");
    expectRefusal("check lab empty --gradescope results.json", "there is no lab here");
    EXPECT_EQ(jsonIn("results.json")["score"].toInt(-1), 0);
    EXPECT_THAT(jsonIn("results.json")["output"].toString().toStdString(),
                HasSubstr("there is no lab here"));
    expectRefusal("check dfs --gradescope results.json -- true", "--gradescope is for");
}

} // namespace
} // namespace clew
