#include "cli/Clew.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace clew {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

class GradeClass : public Clew {
protected:
    void SetUp() override
    {
        ASSERT_EQ(clew("generate --rows 1 --cols 3 --seed 1 -o row.txt").status, 0);
        handIn("right", "echo push 0 0; echo push 0 1; echo push 0 2");
        handIn("jumps", "echo push 0 0; echo push 0 2");
    }

    void handIn(const std::string& student, const std::string& script) const
    {
        const std::string name = "class/" + student + "/solver";
        write(name, "#!/bin/sh\n" + script + '\n');
        QFile::setPermissions(path(name), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    }
};

TEST_F(GradeClass, KeepsEachStudentsTroubleInTheirOwnRow)
{
    handIn("crashes", "kill -SEGV $$");
    handIn("floods", "cat /dev/zero");
    handIn("kills-its-group", "kill -TERM 0");
    write("class/missing/notes.txt", "");
    const Ran ran = clew("grade dfs class row.txt --timeout 100 -o marks.json -- ./solver");
    EXPECT_EQ(ran.status, 0);
    EXPECT_EQ(ran.err, "1 of 6 folders passed; the marks are in marks.json\n");

    std::vector<std::string> rows;
    for (const auto& value :
         QJsonDocument::fromJson(QByteArray::fromStdString(read("marks.json"))).array()) {
        const QJsonObject row = value.toObject();
        rows.push_back(QString("%1 %2 %3")
                           .arg(row["folder"].toString())
                           .arg(row["mazes_passed"].toInt(-1))
                           .arg(row["fault"].toString("none"))
                           .toStdString());
    }
    EXPECT_THAT(rows, testing::ElementsAre("crashes 0 crash", "floods 0 output-limit",
                                           "jumps 0 wall", "kills-its-group 0 crash",
                                           "missing 0 not-started", "right 1 none"));
}

TEST_F(GradeClass, ChecksStudentsSideBySide)
{
    // Each of these two can finish only while the other is running.
    handIn("a", "touch here; until [ -e ../b/here ]; do sleep 0.01; done; ../right/solver");
    handIn("b", "touch here; until [ -e ../a/here ]; do sleep 0.01; done; ../right/solver");
    EXPECT_EQ(clew("grade dfs class row.txt -j 2 --timeout 30 -- ./solver").err,
              "3 of 4 folders passed\n");
}

TEST_F(GradeClass, KeepsAStudentsTextAsText)
{
    handIn("=1+1\x1b[2J", R"(printf '\033]0;x\007,"\n' >&2; exit 1)");
    const Ran table = clew("grade dfs class row.txt -- ./solver");
    EXPECT_THAT(table.out,
                AllOf(StartsWith("Folder     Passed  First fault       Message\n"),
                      HasSubstr("\njumps         0/1  wall              Step 2: "),
                      testing::EndsWith("\nright         1/1\n"), Not(HasSubstr("\x1b"))));

    ASSERT_EQ(clew("grade dfs class row.txt -o marks.CSV -- ./solver").status, 0);
    EXPECT_THAT(
        read("marks.CSV"),
        AllOf(StartsWith("folder,mazes_passed,fault,message,maze,mazes\n'=1+1?[2J,0,crash,\""),
              HasSubstr("?]0;x?,\"\""), testing::EndsWith("\nright,1,,,,1\n")));
}

TEST_F(GradeClass, MarksPrintoutsFromProgramsOrFiles)
{
    handIn("right", "$CLEW generate --rows 5 --cols 20 | tee out.txt");
    handIn("jumps", "$CLEW generate --rows 5 --cols 20 --braid 1 | tee out.txt");
    EXPECT_THAT(clew("grade printout class --runs 2 --walls-only --csv -- ./solver").out,
                AllOf(HasSubstr("\njumps,0,loop,"), HasSubstr("\nright,2,,")));
    EXPECT_THAT(clew("grade printout class out.txt --walls-only --csv").out,
                AllOf(HasSubstr("\njumps,0,loop,"), HasSubstr("\nright,1,,")));
}

TEST_F(GradeClass, KeepsTheOldMarksIfTheCommandIsMistyped)
{
    write("marks.csv", "old");
    expectRefusal("grade dfs class -o marks.csv -- pyhton3 solver.py", "cannot start 'pyhton3'");
    expectRefusal("grade dfs class -o marks.csv -- ./slover", "no student's folder has it");
    expectRefusal("grade printout class uot.txt -o marks.csv", "no student's folder has it");
    EXPECT_EQ(read("marks.csv"), "old");
    EXPECT_FALSE(QFile::exists(path("marks.partial.csv")));
}

TEST_F(GradeClass, KeepsTheFinishedRowsWhenInterrupted)
{
    write("marks.csv", "old");
    handIn("stops", "until [ -e ../../marks.partial.csv ]; do sleep 0.02; done\n"
                    "kill -TERM $(cat ../../pid); sleep 100");
    const std::string grade = "grade dfs class row.txt -j 1 --timeout 100 -o marks.csv -- ./solver";
    const Ran ran = shell("echo $$ >pid; exec $CLEW " + grade);
    EXPECT_EQ(ran.status, -1);
    EXPECT_EQ(ran.err, "Interrupted; partial marks, for 2 of 3, are in marks.partial.csv\n");
    EXPECT_EQ(read("marks.csv"), "old");
    EXPECT_THAT(read("marks.partial.csv"),
                AllOf(HasSubstr("\njumps,0,wall,"), testing::EndsWith("\nright,1,,,,1\n")));

    handIn("stops", "../right/solver");
    EXPECT_EQ(clew(grade).err, "2 of 3 folders passed; the marks are in marks.csv\n");
    EXPECT_FALSE(QFile::exists(path("marks.partial.csv")));
}

TEST_F(GradeClass, BeginsASavedCsvWithAByteOrderMarkIfItNeedsOne)
{
    ASSERT_EQ(shell("mv class/right class/$(printf 'Zo\\303\\253')").status, 0);
    ASSERT_EQ(clew("grade dfs class row.txt -o marks.csv -- ./solver").status, 0);
    const std::string printed = clew("grade dfs class row.txt --csv -- ./solver").out;
    EXPECT_THAT(printed, AllOf(StartsWith("folder,"), HasSubstr("\nZo\xC3\xAB,1,")));
    EXPECT_EQ(read("marks.csv"), "\xEF\xBB\xBF" + printed);
}

#ifdef __linux__ // Other systems have no such names.
TEST_F(GradeClass, TellsApartNamesThatAreNotUtf8)
{
    ASSERT_EQ(shell("mv class/right class/$(printf 'M\\201ller'); "
                    "mv class/jumps class/$(printf 'M\\224ller')")
                  .status,
              0);
    EXPECT_THAT(clew("grade dfs class row.txt --csv -- ./solver").out,
                AllOf(HasSubstr("\nM%81ller,1,,"), HasSubstr("\nM%94ller,0,wall,")));
    shell("rm -r class");
}

TEST_F(Clew, OpensAndSavesFilesWhoseNamesAreNotUtf8)
{
    const Ran ran = shell("set -e; n=$(printf 'M\\201ller'); mkdir $n\n"
                          "$CLEW generate --seed 1 -o $n/$n.clew; chmod 640 $n/$n.clew\n"
                          "ln -s $n/$n.clew link.clew; $CLEW generate --seed 2 -o link.clew\n"
                          "$CLEW generate --seed 2 -o plain.clew; cmp plain.clew $n/$n.clew\n"
                          "cd $n; $CLEW convert $n.clew -o copy.clew; cmp $n.clew copy.clew\n"
                          "stat -c %a $n.clew; LC_ALL=C ls -A; cd ..; rm -r $n");
    EXPECT_EQ(ran.status, 0) << ran.err;
    EXPECT_EQ(ran.out, "640\nM\x81ller.clew\ncopy.clew\n");
}
#endif

TEST_F(GradeClass, RefusesBadInputBeforeRunningAnyone)
{
    handIn("right", "touch ran");
    expectRefusal("grade dfs nowhere -- ./solver", "nowhere: there is no such folder");
    expectRefusal("grade dfs class/right -- ./solver", "no subfolders");
    expectRefusal("grade dfs class", "after --");
    expectRefusal("grade dfs class -o marks.xlsx -- ./solver", ".csv or .json");
    expectRefusal("grade dfs class -o nowhere/marks.csv -- ./solver", "no folder");
    expectRefusal("grade dfs class missing.txt -- ./solver", "missing.txt");
    EXPECT_FALSE(QFile::exists(path("class/right/ran")));
}

} // namespace
} // namespace clew
