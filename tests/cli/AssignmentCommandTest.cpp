#include "Clew.h"

#include <QFile>
#include <QStandardPaths>

namespace clew {
namespace {

using testing::HasSubstr;

/// Its program is a shell script that says yes to every maze.
class AssignmentCommand : public Clew {
protected:
    void SetUp() override
    {
        if (QStandardPaths::findExecutable("sh").isEmpty()) {
            GTEST_SKIP() << "there is no sh";
        }
        write("lab/yes.sh", "echo Solved\n");
        write("lab/clew.toml", "clew = 1\nname = 'Lab 5'\nrun = 'sh yes.sh {maze}'\n"
                               "maze = { wall = 'X', floor = '.', start = 'S', goal = 'G' }\n"
                               "answer = { form = 'verdict', no_route = 'No way' }\n");
    }
};

TEST_F(AssignmentCommand, UsesTheFoldersFileAndSavesTheMazeThatFails)
{
    const Ran ran = clew("check lab lab --save-maze small.txt");
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.out, HasSubstr("Failed: 90 of 100 points."));
    EXPECT_THAT(ran.out, HasSubstr("    sh yes.sh small.txt\n"));
    EXPECT_THAT(read("small.txt"), testing::StartsWith("XXXXX\n"));
    EXPECT_EQ(clew("solve small.txt --wall X").status, 1);
}

TEST_F(AssignmentCommand, NeverWritesAMazeOverTheAssignment)
{
    const std::string assignment = read("lab/clew.toml");
    expectRefusal("generate --assignment lab/clew.toml -o lab/clew.toml", "also the input");
    expectRefusal("check lab lab --assignment lab/clew.toml --save-maze lab/clew.toml",
                  "also the input");
    EXPECT_EQ(read("lab/clew.toml"), assignment);
}

TEST_F(AssignmentCommand, GivesNoMarkForOutputThatItCannotRead)
{
    write("mine.toml", "clew = 1\nextends = 'pacman'\nrun = 'sh yes.sh'\n");
    const Ran review = clew("check lab lab --assignment mine.toml --json");
    EXPECT_EQ(review.status, 2);
    EXPECT_TRUE(review.json()["points"].isNull());
    EXPECT_THAT(review.json()["review"].toString().toStdString(), HasSubstr("total cost of"));
}

TEST_F(AssignmentCommand, NeverLetsASubmissionMarkItselfForGradescope)
{
    expectRefusal("check lab lab --gradescope results.json", "there is no lab here");
}

TEST_F(AssignmentCommand, WatchesPythonThroughTheAutogradersWrapperToo)
{
    if (QStandardPaths::findExecutable("python3").isEmpty()) {
        GTEST_SKIP() << "there is no python3";
    }
    write("wrapper", "#!/bin/sh\nWRAPPED=1 exec \"$@\"\n");
    write("lab/lab.py", "import os\nprint('Solved')\nif 'WRAPPED' not in os.environ:\n"
                        "    open(r'" +
                            path("escaped").toStdString() + "', 'w')\n");
    write("watch.toml", "clew = 1\nrun = 'python3 -S lab.py'\nwatch = { frontier = 'queue' }\n"
                        "maze = { wall = 'X', floor = '.', size = [5, 5] }\n"
                        "answer = { form = 'verdict', no_route = 'No way' }\n");
    const Ran ran = shell("chmod +x wrapper && CLEW_RUN_THROUGH=$PWD/wrapper "
                          "\"$CLEW\" check lab lab --assignment watch.toml --no-cause");
    EXPECT_THAT(ran.out, HasSubstr("called `queue`"));
    EXPECT_FALSE(QFile::exists(path("escaped")));
}

TEST_F(AssignmentCommand, SaysWhatToInstallWithoutPython)
{
    const Ran ran = shell("PATH=$PWD \"$CLEW\" check lab lab --assignment cs50");
    EXPECT_EQ(ran.status, 2);
    EXPECT_THAT(ran.err, HasSubstr("install version 3.9 or later"));
}

TEST_F(AssignmentCommand, WritesADraftThatCheckCanRead)
{
    write("lab/maze.txt", "XXXXX\nXS..X\nX.XGX\nXXXXX\n");
    const Ran ran = clew("assignment lab/maze.txt -o lab/clew.toml -- sh lab/yes.sh lab/maze.txt");
    EXPECT_EQ(ran.status, 0);
    EXPECT_THAT(ran.err, HasSubstr("Clew found no route"));
    EXPECT_THAT(read("lab/clew.toml"), HasSubstr("run = \"sh yes.sh {maze}\"\n"));
    EXPECT_THAT(clew("check lab lab").out, HasSubstr("for review"));
    expectRefusal("assignment lab/yes.sh -- sh", "this is not a grid");
}

TEST_F(AssignmentCommand, GeneratesAMazeInACoursesFormat)
{
    EXPECT_EQ(clew("generate --rows 2 --cols 2 --seed 1 --generator binary-tree --assignment dante")
                  .out.size(),
              std::string("***\n*X*\n*X*").size());
    write("row.txt", "|---|---|---|\n             \n|---|---|---|\n");
    EXPECT_EQ(clew("generate row.txt --assignment lab/clew.toml").out,
              "XXXXXXX\nXS...GX\nXXXXXXX\n");
    EXPECT_THAT(clew("list").out, HasSubstr("assignment pacman"));
}

} // namespace
} // namespace clew
