#include "cli/Clew.h"

#include <QJsonArray>
#include <QStandardPaths>

namespace clew {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class CheckSolver : public Clew {
protected:
    void SetUp() override
    {
        if (QStandardPaths::findExecutable("python3").isEmpty()) {
            GTEST_SKIP() << "python3 is not installed";
        }
        ASSERT_TRUE(QFile::copy(CLEW_TEST_SOLVERS "/search.py", path("search.py")));
        write("lab.txt", "|---|---|---|\n"
                         "            |\n"
                         "|   |---|   |\n"
                         "|       |   |\n"
                         "|---|   |   |\n"
                         "|       |    \n"
                         "|---|---|---|\n");
    }

    /// The first failure on the lab's example: "wall 3".
    std::string verdictOf(const std::string& kind, const std::string& command) const
    {
        const Ran ran = clew("check " + kind + " lab.txt --json -- " + command);
        const QJsonObject failure = ran.json().value("failures").toArray().at(0).toObject();
        EXPECT_EQ(ran.status, 1);
        EXPECT_EQ(ran.json().value("passed"), false);
        EXPECT_EQ(failure["maze"], "lab.txt");
        return failure["fault"].toString().toStdString() + ' ' +
               std::to_string(failure["step"].toInt(-1));
    }

    /// What the window would open, by the command at the end of a report, as a .clew file.
    std::string mazeOfWindowCommand(const std::string& report) const
    {
        const std::size_t from = report.rfind("    clew ") + 9;
        const Ran ran = shell("$CLEW generate --format clew " +
                              report.substr(from, report.find(" --check ", from) - from));
        EXPECT_EQ(ran.status, 0) << ran.err;
        return ran.out;
    }

    const std::string search = "python3 -S search.py ";
};

TEST_F(CheckSolver, PassesEachFormOfSearchOnTheBuiltInMazes)
{
    for (const std::string run :
         {"dfs -- peek popped untidy", "dfs -- recurse no-test never shuffle",
          "dfs -- push-back next-door unwind", "dfs -- pop-all on-pop pushed",
          "bfs -- queue on-push next-door"}) {
        const Ran ran = clew("check --json " + run.substr(0, 7) + search + run.substr(7));
        EXPECT_EQ(ran.status, 0) << run << '\n' << ran.out;
        EXPECT_THAT(ran.out, testing::StartsWith(R"({"passed":true,"mazes":14,"failures":[])"));
    }
}

TEST_F(CheckSolver, NamesEachFaultAndItsStep)
{
    EXPECT_EQ(verdictOf("dfs", search + "peek through-walls"), "outside 2");
    EXPECT_EQ(verdictOf("dfs", search + "peek from-one"), "wall 1");
    EXPECT_EQ(verdictOf("dfs", search + "recurse no-marks"), "revisit 4");
    EXPECT_EQ(verdictOf("bfs", search + "queue on-push newest-first"), "order 5");
    EXPECT_EQ(verdictOf("dfs", search + "queue on-push"), "order 5");
    EXPECT_EQ(verdictOf("dfs", search + "peek never-west"), "missed-neighbour 5");
    EXPECT_EQ(verdictOf("dfs", search + "peek give-up"), "stopped-early 5");
    EXPECT_EQ(verdictOf("dfs", "true"), "stopped-early 0");
    EXPECT_EQ(verdictOf("dfs", "sh -c \"echo push 0 0; exit 3\""), "crash 1");
    EXPECT_EQ(verdictOf("dfs --timeout 0.1", "sleep 60"), "timeout 0");
    EXPECT_EQ(verdictOf("dfs --timeout 100", "cat /dev/zero"), "output-limit 0");
}

TEST_F(CheckSolver, ExplainsAndDrawsTheSmallestMazeThatFailed)
{
    ASSERT_EQ(clew("generate --rows 9 --cols 9 --seed 1 -o big.txt").status, 0);
    const Ran ran =
        clew("check bfs big.txt lab.txt --goal 2,1 -- " + search + "queue newest-first");
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(
        ran.out,
        AllOf(HasSubstr("Failed 2 of 2 mazes. The smallest is \"lab.txt\"."),
              HasSubstr("Step 5: you took (0, 1) from the queue, but (1, 0) has waited longer"),
              HasSubstr("0   S  [o]    |\n"), HasSubstr("1 |(o)    |   |\n"),
              HasSubstr("step 5  dequeue 0 1   <-- here"),
              HasSubstr("clew lab.txt --goal 2,1 --check bfs -- python3 -S search.py queue"),
              Not(HasSubstr("\x1b"))));
}

TEST_F(CheckSolver, QuotesTheLineOfAStarterThatMadeTheWrongStep)
{
    ASSERT_EQ(clew("starter python -o solver.py").status, 0);
    std::string text = read("solver.py");
    const std::string hole = "# Your search goes here.";
    write("solver.py", text.replace(text.find(hole), hole.size(), "report('push', maze.goal)"));
    expectRefusal("starter python -o solver.py", "already such a file");
    EXPECT_EQ(read("solver.py"), text);

    const auto line = std::ranges::count(text.substr(0, text.find("report('push'")), '\n') + 1;
    EXPECT_THAT(clew("check dfs lab.txt -- python3 solver.py").out,
                AllOf(HasSubstr("\nsolver.py:" + std::to_string(line) + ": Step 1: you pushed"),
                      HasSubstr(" | report('push', maze.goal)\n")));
    const auto failure = clew("check dfs lab.txt --json -- python3 solver.py")
                             .json()
                             .value("failures")
                             .toArray()[0]
                             .toObject();
    EXPECT_EQ(failure["file"], "solver.py");
    EXPECT_EQ(failure["line"].toInt(), line);
}

TEST_F(CheckSolver, GivesACommandThatOpensTheVeryMazeThatFailed)
{
    // Is a correct solver, except on the maze with the given first line, which it keeps.
    write("picky.sh",
          "cat > in; if [ \"$(head -1 in)\" = \"$1\" ]; then cp in failed; exit 3; fi\n" + search +
              "peek popped < in");
    for (const std::string size :
         {"4 5", "8 9"}) { // One has no recipe, and one has moved endpoints.
        const Ran ran =
            shell("XDG_CACHE_HOME=$PWD/cache $CLEW check dfs -- sh picky.sh '" + size + "'");
        ASSERT_THAT(ran.out, HasSubstr("--check dfs -- sh picky.sh '" + size + "'\n"));
        write("opened.clew", mazeOfWindowCommand(ran.out));
        clew("check dfs opened.clew -- sh -c \"cat > opened\"");
        EXPECT_EQ(read("opened"), read("failed"));
    }
}

TEST_F(CheckSolver, SaysThatARunWasRightSoFarWhenItReachesALimit)
{
    const Ran ran = clew("check bfs lab.txt -- sh -c \"echo enqueue 0 0; cat /dev/zero\"");
    EXPECT_THAT(ran.out, AllOf(HasSubstr("output-limit after step 1"), HasSubstr("right so far")));
}

TEST_F(CheckSolver, ShowsStandardErrorAsPlainText)
{
    write("noisy.py", R"(import sys; print("\x1b[2Jlog"); sys.exit("say \"\\\x1b]0;title\x07"))");
    const Ran text = clew("check dfs lab.txt -- python3 -S noisy.py");
    EXPECT_THAT(text.out, AllOf(HasSubstr("Its standard error:\n    say \"\\?]0;title?\n"),
                                HasSubstr("  log\n"), Not(HasSubstr("\x1b"))));
    const QJsonObject json = clew("check dfs lab.txt --json -- python3 -S noisy.py").json();
    EXPECT_THAT(json["failures"][0]["message"].toString().toStdString(),
                HasSubstr("say \"\\?]0;title?"));
}

TEST_F(CheckSolver, EndsTheSolverAndAllItsChildrenOnCtrlC)
{
    // Only the grandchild holds the pipe open, so cat ends when that does.
    write("parent.sh", "sh -c 'exec 3> pipe; touch ready; exec sleep 100' &\nwait");
    write("interrupt.py", R"(
import os, signal, subprocess, sys, time
signal.signal(signal.SIGINT, signal.default_int_handler)
os.mkfifo("pipe")
reader = subprocess.Popen(["cat", "pipe"])
clew = subprocess.Popen([os.environ["CLEW"], *"check dfs --timeout 100 -- sh parent.sh".split()])
while not os.path.exists("ready") and clew.poll() is None:
    time.sleep(0.01)
clew.send_signal(signal.SIGINT)
print(clew.wait(30), reader.wait(30))
)");
    EXPECT_EQ(shell("python3 -S interrupt.py").out, "-2 0\n");
}

TEST_F(CheckSolver, RefusesBadInput)
{
    expectRefusal("check dfs -- no-such-program", "cannot start 'no-such-program'");
    expectRefusal("check dfs --json -- ./lab.txt", "not executable");
    expectRefusal("check dfs python3 search.py", "after --");
    expectRefusal("check dfs missing.txt -- true", "missing.txt");
    expectRefusal("check bsf -- true", "did you mean 'bfs'?");
    expectRefusal("check dfs --timeout 0 -- true", "--timeout");
    expectRefusal("check dfs --runs 3 -- true", "--runs");
    expectRefusal("check dfs --start 1,1 -- true", "maze file");
    expectRefusal("check", "KIND");
}

TEST_F(CheckSolver, AnUnfinishedStarterRunsAndIsToldToPrintSteps)
{
    write("solver.py", clew("starter python").out);
    EXPECT_THAT(clew("check dfs lab.txt -- python3 solver.py").out, HasSubstr("printed no steps"));
    EXPECT_THAT(clew("starter java").out, HasSubstr("public class Solver"));
    EXPECT_THAT(clew("starter cpp").out, HasSubstr("int main()"));
    expectRefusal("starter pyton", "did you mean 'python'?");
}

} // namespace
} // namespace clew
