#include "cli/Clew.h"
#include "support/ZipOf.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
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
                solveMaze();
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
              "Found 4 students in a download from Canvas\n"
              "Most common faults: it does not compile (1)\n"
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

TEST_F(GradeLabs, TakesChangedMarksToTheGradebookAndThePages)
{
    write("class/doe_1_10_MazeGridPanel.java", recursiveLab("eastWall"));
    write("class/roe_2_20_lab.zip", "cut short");
    ASSERT_EQ(clew("grade lab class --no-cause -o marks.json").status, 0);
    QJsonArray rows = jsonIn("marks.json").array();
    QJsonObject doe = rows[0].toObject();
    doe["points"] = 70;
    doe["comment"] = "<b>Close</b>";
    rows[0] = doe;
    write("marks.json", QJsonDocument(rows).toJson().toStdString());
    expectRefusal("grade lab class --csv -o marks.json", "holds your changes");

    write("class/doe_1_11_MazeGridPanel-1.java", recursiveLab("eastWall") + "\n");
    EXPECT_THAT(clew("grade lab class --no-cause -o marks.json --unpack plain").err,
                HasSubstr("doe (1): The code or the rubric has changed"));
    EXPECT_EQ(jsonIn("marks.json")[0]["clew_points"].toInt(), 50);
    EXPECT_EQ(read("plain/doe-1/MazeGridPanel.java"), recursiveLab("eastWall") + "\n");

    ASSERT_EQ(clew("grade lab marks.json --feedback pages").status, 0);
    EXPECT_THAT(read("pages/doe-1.html"),
                testing::AllOf(HasSubstr("70 of 100 points"), HasSubstr("&lt;b&gt;Close"),
                               HasSubstr("data:image/png;base64,iVBOR"),
                               testing::Not(HasSubstr("roe"))));

    write("export.csv", "Student,ID,Section,Lab (7)\nDoe,1,A,\nRoe,2,A,\n");
    const Ran ran = clew("gradebook marks.json export.csv --column Lab -o import.csv");
    EXPECT_EQ(read("import.csv"), "Student,ID,Section,Lab (7)\nDoe,1,A,70\nRoe,2,A,\n");
    EXPECT_THAT(ran.err, HasSubstr("their lab still needs a review (1):\n    roe (2)\n"));
    expectRefusal("gradebook marks.json export.csv --column Lab -o marks.json",
                  "this is also the input");

    write("marks.json", read("marks.json") + "oops");
    expectRefusal("grade lab class -o marks.json", "so it is not replaced");
    expectRefusal("grade lab class --unpack class/plain", "among the students' files");
}

TEST_F(GradeLabs, TakesTheLecturersAssignmentAndNeverAStudents)
{
    const std::string rules =
        "clew = 1\nrun = 'sh solve.sh {maze}'\n[maze]\nwall = '#'\nfloor = ' '\n"
        "start = 'A'\ngoal = 'B'\n[answer]\nform = 'drawing'\nroute = '*'\n[points]\n";
    write("lab.toml", rules + "route = 60\nby_hand = { report = 10 }\n");
    write("class/al/solve.sh", "exit 1");
    write("class/al/clew.toml", rules + "route = 999\n");
    EXPECT_THAT(clew("grade lab class --assignment lab.toml --no-cause --csv").out,
                testing::ContainsRegex(",route,by_hand_report\nal,al,[^,]*,,60,,"));
    EXPECT_THAT(clew("grade lab class --csv").out, HasSubstr("\nal,al,,0,,false,"));
}

TEST_F(GradeLabs, LeavesNothingBehindWhenTheTerminalCloses)
{
    write("class.zip",
          zipOf({{"al/solve.sh", "kill -HUP $(cat $PID_FILE); sleep 100"}, {"bo/solve.sh", ""}}));
    write("lab.toml", "clew = 1\nextends = 'cs50'\nrun = 'sh solve.sh {maze}'\n");
    const Ran ran =
        shell("mkdir scratch; echo $$ >pid; export TMPDIR=$PWD/scratch PID_FILE=$PWD/pid\n"
              "exec $CLEW grade lab class.zip -j 1 --assignment lab.toml");
    EXPECT_THAT(ran.err, HasSubstr("Interrupted before any student was marked"));
    EXPECT_EQ(shell("ls -A scratch").out, "");
}

TEST_F(GradeLabs, NeverWritesGradescopesResultsOverTheLab)
{
    write("lab/MyMaze.java", "class MyMaze {");
    write("lab/Node.java", "class Node {}");
    expectRefusal("check lab lab --gradescope lab/MyMaze.java", "one of the lab's own files");
    expectRefusal("check lab lab/MyMaze.java --gradescope lab/Node.java",
                  "one of the lab's own files");
    EXPECT_EQ(read("lab/Node.java"), "class Node {}");
    write("lab/results.json", R"({"tests": []})");
    EXPECT_EQ(clew("check lab lab --gradescope lab/results.json").status, 1);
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
