#include "cli/Clew.h"

#include <QJsonArray>

namespace clew {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

class CheckPrintout : public Clew {
protected:
    void SetUp() override
    {
        const std::string maze = " --rows 5 --cols 20 --seed 7 --solver bfs";
        write("good.txt", "Rows? Columns? " + clew("generate --rows 5 --cols 20 --seed 7").out +
                              clew("solve --mark visited" + maze).out);
        write("route.txt", clew("solve --mark path" + maze).out);
    }

    std::vector<std::string> faultsOf(const std::string& arguments,
                                      const std::string& input = {}) const
    {
        const Ran ran = clew("check printout --json " + arguments, input);
        std::vector<std::string> faults;
        for (const auto& failure : ran.json().value("failures").toArray()) {
            faults.push_back(failure.toObject().value("fault").toString().toStdString());
        }
        EXPECT_EQ(ran.json().value("passed"), faults.empty());
        EXPECT_EQ(ran.status, faults.empty() ? 0 : 1);
        return faults;
    }

    std::string generated(const std::string& flags) const
    {
        return clew("generate --rows 5 --cols 20 --seed 7 " + flags).out;
    }
};

TEST_F(CheckPrintout, JudgesAFileOrStandardInput)
{
    EXPECT_THAT(faultsOf("good.txt"), ElementsAre());
    EXPECT_THAT(faultsOf("route.txt"), ElementsAre("stars"));
    EXPECT_THAT(faultsOf("good.txt --goal 3,19"), testing::Contains("opening"));
    EXPECT_THAT(faultsOf("- --walls-only", generated("--braid 1")), ElementsAre("loop"));
    EXPECT_THAT(faultsOf("- --walls-only", generated("--generator prim")),
                ElementsAre("not-depth-first"));
    EXPECT_THAT(faultsOf("-", generated("")), ElementsAre("stars"));
    EXPECT_THAT(faultsOf("good.txt --ends any"), ElementsAre());
    EXPECT_THAT(faultsOf("-", "Rows?"), ElementsAre("no-maze"));
    EXPECT_THAT(faultsOf("-", ""), ElementsAre("no-maze"));
}

TEST_F(CheckPrintout, DrawsTheLoopAndTheCellsThatAreCutOff)
{
    const Ran ran = clew("check printout -", "|---|---|---|\n"
                                             "        |   |\n"
                                             "|   |   |---|\n"
                                             "|            \n"
                                             "|---|---|---|\n");
    EXPECT_THAT(ran.out, AllOf(HasSubstr("[unreachable]"), HasSubstr("0         |[x]|\n"),
                               HasSubstr("[loop]"), HasSubstr("0   o  [o]|   |\n"),
                               HasSubstr("1 | o  (o)\n"), HasSubstr("has no stars")));
}

TEST_F(CheckPrintout, RunsAProgramTwentyTimesAndShowsTheFirstBadRun)
{
    write("lab.sh", "cat >> input; echo >> runs\n"
                    "case $(($(wc -l < runs))) in 2|9) cat route.txt;; *) cat good.txt;; esac");
    const Ran ran = clew("check printout -- sh lab.sh");
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.out, AllOf(HasSubstr("Failed 2 of 20 runs. The first was run 2."),
                               HasSubstr("only the route")));
    EXPECT_THAT(read("input"), AllOf(testing::StartsWith("5\n20\n5\n"), testing::SizeIs(100)));

    EXPECT_THAT(faultsOf(R"(--runs 1 --input y\n7 -- sh lab.sh)"), ElementsAre());
    EXPECT_THAT(read("input"), testing::EndsWith("20\ny\n7\n"));
}

TEST_F(CheckPrintout, GetsNewMazesFromAProgramThatSeedsFromTheClock)
{
    write("lab.sh", "now=$(date +%s); echo $now >> seeds\n"
                    "$CLEW generate --rows 5 --cols 20 --seed $now");
    EXPECT_THAT(faultsOf("--runs 4 --walls-only -- sh lab.sh"), ElementsAre());
    EXPECT_GE(std::stoi(shell("uniq seeds | wc -l").out), 3);
}

TEST_F(CheckPrintout, WarnsOfAFixedSeed)
{
    const Ran ran = clew("check printout -- cat good.txt");
    EXPECT_EQ(ran.status, 0);
    EXPECT_THAT(ran.out, AllOf(HasSubstr("Passed all 20 runs"), HasSubstr("the same maze")));
}

TEST_F(CheckPrintout, ReportsHowAProgramFailed)
{
    EXPECT_THAT(faultsOf("--runs 1 -- sh -c \"cat good.txt; exit 4\""), ElementsAre("crash"));
    EXPECT_THAT(faultsOf("--timeout 0.05 -- sleep 60"), ElementsAre("timeout"));
    EXPECT_THAT(faultsOf("--runs 1 --timeout 100 -- yes"), ElementsAre("output-limit"));
    EXPECT_THAT(clew("check printout --runs 1 -- echo How wide?").out,
                AllOf(HasSubstr("[no-maze]"), HasSubstr("\n    How wide?\n")));
}

TEST_F(CheckPrintout, RefusesBadInput)
{
    expectRefusal("check printout", "either one file");
    expectRefusal("check printout good.txt -- cat", "either one file");
    expectRefusal("check printout missing.txt", "missing.txt: there is no such file");
    expectRefusal("check printout .", "a folder");
    expectRefusal("check printout /dev/zero", "32 MB");
    expectRefusal("check printout good.txt --start 5,0", "(5, 0)");
    expectRefusal("check printout good.txt --runs 2", "--runs");
    expectRefusal("check printout good.txt --ends any --start 1,0", "either --ends any");
    expectRefusal("check printout --runs 0 -- cat", "--runs");
    expectRefusal("check printout -- ./missing", "cannot start");
}

} // namespace
} // namespace clew
