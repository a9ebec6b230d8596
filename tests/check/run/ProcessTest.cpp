#include "algorithms/Generate.h"
#include "check/Programs.h"
#include "check/class/Grade.h"
#include "check/judge/StudentRun.h"
#include "check/printout/CheckPrintout.h"
#include "check/protocol/CheckSolver.h"
#include "maze/Error.h"
#include "support/Drawn.h"

#include <gmock/gmock.h>

#include <filesystem>
#include <future>

namespace clew {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

class Runner : public ProgramTest {
protected:
    Termination run(const Program& program, const RunLimits& limits = {60},
                    std::string_view input = "")
    {
        return runProgram(
            program, input, limits,
            {[this](std::string_view bytes) { output += bytes; }, [] { return true; }});
    }

    /// Starts a grandchild that holds a lock for as long as it lives, and goes on to `rest`.
    Program withGrandchild(const std::string& rest) const
    {
        write("hold.py", dedented(R"(
            import fcntl, time
            fcntl.flock(file := open("lock", "w"), fcntl.LOCK_EX)
            open("locked", "w").close()
            print(flush=True)
            time.sleep(600))"));
        return python(dedented(R"(
            import subprocess, sys, time
            subprocess.Popen([sys.executable, "-S", "hold.py"], stdout=-1).stdout.readline())") +
                      '\n' + rest);
    }

    bool grandchildHasStopped()
    {
        return !failureOf(
            run(python("import fcntl; fcntl.flock(open('lock'), fcntl.LOCK_EX)"), {10}));
    }

    std::string output;
};

TEST_F(Runner, PassesInputAndArgumentsWithoutAShell)
{
    Program program = python("import sys; print(sys.stdin.read(), *sys.argv[1:], sep='|', end='')");
    program.words.insert(program.words.end(), {"a b", "$HOME;*"});
    EXPECT_FALSE(failureOf(run(program, {60}, "in")));
    EXPECT_EQ(output, "in|a b|$HOME;*");
}

TEST_F(Runner, DoesNotBlockIfAProgramReadsNothingAndFillsStandardError)
{
    const Termination termination =
        run(python("import sys; sys.stderr.write('first\\n' + 'x\\n' * 2000000 + 'last')"), {60},
            std::string(4 << 20, ' '));
    EXPECT_FALSE(failureOf(termination));
    EXPECT_THAT(termination.errors,
                testing::AllOf(testing::StartsWith("first\n"), testing::EndsWith("last\n")));
    EXPECT_LT(termination.errors.size(), 40'000U);
}

TEST_F(Runner, StopsAFloodOnEitherStream)
{
    const RunLimits limits = {60, 100'000};
    EXPECT_EQ(run(python("while True: print('x' * 999, end='')"), limits).way,
              Termination::Way::WroteTooMuch);
    EXPECT_EQ(output.size(), 100'000U);
    EXPECT_EQ(run(python("import sys\nwhile True: sys.stderr.write('x' * 999)"), limits).way,
              Termination::Way::WroteTooManyErrors);
}

TEST_F(Runner, ReadsEndlessOutputInSmallPieces)
{
    std::size_t largest = 0;
    const Termination termination = runProgram(
        python("import os\nblock = bytes(1 << 22)\nwhile True: os.write(1, block)"), "", {60},
        {[&](std::string_view bytes) { largest = std::max(largest, bytes.size()); },
         [] { return true; }});
    EXPECT_EQ(termination.way, Termination::Way::WroteTooMuch);
    EXPECT_LE(largest, 1U << 20U); // No pipe holds more.
}

TEST_F(Runner, ReportsATimeoutAnExitStatusAndACrash)
{
    EXPECT_EQ(failureOf(run(python("import time; time.sleep(60)"), {0.1}))->fault, Fault::Timeout);
    EXPECT_THAT(failureOf(run(python("1 / 0")))->message, HasSubstr("ZeroDivisionError"));
    EXPECT_EQ(failureOf(run(python("import os; os.abort()")))->fault, Fault::Crash);
}

TEST_F(Runner, CountsTheProcessorTimeOfChildrenApartFromSleep)
{
    write("spin.py", "while True: pass");
    EXPECT_EQ(run({{"sh", "-c", "python3 -S spin.py; true"}, folder()}, {0.3}).way,
              Termination::Way::TimedOut);
    EXPECT_EQ(failureOf(run({{"sleep", "600"}}, {0.05}))->message,
              "Your program was still asleep or waiting after 0.15 s.");
}

TEST_F(Runner, EndsAProgramThatTakesTooMuchMemory)
{
    const Termination termination =
        run(python("import time; heap = b'x' * (80 << 20); time.sleep(600)"),
            {.seconds = 60, .memoryBytes = 40 << 20});
    EXPECT_EQ(failureOf(termination)->message, "Your program took more than 40 MB of memory.");
}

TEST_F(Runner, SendsALineOnlyWhenTheOneBeforeHasBeenRead)
{
    const Termination termination = runProgram(
        python("import os\nwhile piece := os.read(0, 9999): print(len(piece), end=' ')"),
        "5\n20\n" + std::string(5000, 'x'), {60},
        {[this](std::string_view bytes) { output += bytes; }, [] { return true; }}, Feed::ByLine);
    EXPECT_FALSE(failureOf(termination));
    EXPECT_EQ(output, "2 3 4096 904 ");
}

TEST_F(Runner, HoldsAConversation)
{
    std::string answered;
    const auto reply = [&]() -> std::optional<std::string> {
        if (output == "2\n4\n8\n") {
            return std::nullopt;
        }
        const bool heard = output.ends_with('\n') && std::exchange(answered, output) != output;
        return heard ? output.substr(output.size() - 2) : "";
    };
    const Termination termination = runProgram(
        python("import sys\nfor line in sys.stdin: print(2 * int(line))"), "1\n", {60},
        {[this](std::string_view bytes) { output += bytes; }, [] { return true; }, reply});
    EXPECT_FALSE(failureOf(termination));
    EXPECT_EQ(output, "2\n4\n8\n");
}

TEST_F(Runner, RunsInAFolderWhoseNameIsNotUtf8)
{
    const std::string place = pathOf("Jos\xE9");
    std::filesystem::create_directory(place);
    std::filesystem::create_symlink("/bin/sh", place + "/solver");
    EXPECT_FALSE(failureOf(run({{"./solver", "-c", "echo *"}, place})));
    EXPECT_EQ(output, "solver\n");
    std::filesystem::remove_all(place);
}

TEST_F(Runner, EndsWhatAProgramLeavesBehind)
{
    EXPECT_EQ(run(withGrandchild("")).way, Termination::Way::Exited);
    EXPECT_TRUE(grandchildHasStopped());
}

TEST_F(Runner, EndsTheWholeGroupWhenCancelledOnAnotherThread)
{
    const Program program = withGrandchild("time.sleep(60)");
    const Maze maze = generate({});
    const Progress cancelOnceLocked = [this](double /*share*/) {
        if (QFile::exists(QString::fromStdString(pathOf("locked")))) {
            throw Cancelled();
        }
    };
    auto running = std::async(std::launch::async, [&] {
        return runStudent({program, ignoreProgress}, maze, SearchKind::DepthFirst, cancelOnceLocked,
                          60);
    });
    EXPECT_THROW(running.get(), Cancelled);
    EXPECT_TRUE(grandchildHasStopped());
}

TEST_F(Runner, DoesNotWaitForASolverThatHasAlreadyGoneWrong)
{
    const StudentRun result =
        runStudent({python("print('push 0 0\\npush 9 9')\nwhile True: pass"), ignoreProgress},
                   generate({{3, 3}}), SearchKind::DepthFirst, ignoreProgress, 1e6);
    EXPECT_EQ(result.failure->fault, Fault::Outside);
}

TEST_F(Runner, SaysWhyAProgramCannotBeStarted)
{
    write("solver.py", "");
    const auto refusal = [this](const std::string& word, const std::string& reason) {
        EXPECT_THAT([&] { run({{word}, folder()}); }, ThrowsMessage<Error>(HasSubstr(reason)));
    };
    refusal("no-such-program", "on the PATH");
    refusal("./missing", "no such file");
    refusal("solver.py", "not executable");
    refusal("python3 solver.py", "separate words");
    refusal("", "no command");
    write("windows.py", "#!/usr/bin/env python3\r\nprint()\r\n");
    std::filesystem::permissions(pathOf("windows.py"), std::filesystem::perms::owner_all);
    refusal("./windows.py", "its #! line has a Windows line end (CRLF)");
}

TEST_F(Runner, TellsAMistypedCommandFromAStudentsMissingFile)
{
    const auto blamesTheCommand = [this](const std::string& word) {
        try {
            run({{word}, folder()});
        } catch (const Error& error) {
            return dynamic_cast<const CommandNotFound*>(&error) != nullptr;
        }
        return false;
    };
    EXPECT_TRUE(blamesTheCommand("pyhton3"));
    EXPECT_TRUE(blamesTheCommand(pathOf("python3")));
    EXPECT_FALSE(blamesTheCommand("./solver"));
}

TEST_F(Runner, AThreadThatOnlyWaitsAfterARightSearchIsNoTimeout)
{
    const Program program = python("import threading, time; print('push 0 0'); "
                                   "threading.Thread(target=time.sleep, args=[600]).start()");
    const auto mazes = builtInMazes();
    EXPECT_TRUE(
        checkSolver(program, SearchKind::BreadthFirst, std::span(mazes).first(1), {}).passed());
}

TEST_F(Runner, GivesUpAfterThreeTimeoutsInARow)
{
    const auto mazes = builtInMazes();
    const Verdict report =
        checkSolver(python("import time; time.sleep(60)"), SearchKind::DepthFirst, mazes, 0.05);
    EXPECT_EQ(report.parts[0].failures.size(), 3U);
    EXPECT_EQ(static_cast<std::size_t>(report.parts[0].mazesSkipped), mazes.size() - 3);
}

TEST_F(Runner, FindsALabProgramThatGoesWrongOnlyNowAndThen)
{
    const Program program = python(dedented(R"(
        with open("runs", "a") as file: file.write("."); run = file.tell()
        assert (input(), input()) == ("1", "2")
        print("|---|---|", "        " + "| "[run != 3], "|---|---|", sep="\n"))"));
    const Verdict report =
        checkPrintouts(program, {.rules = {.wallsOnly = true}, .runs = 4, .input = "1\n2\n"});
    ASSERT_EQ(report.parts[0].mazesPassed, 3);
    EXPECT_EQ(report.parts[0].failures.at(0).maze, "run 3");
    EXPECT_EQ(report.parts[0].failures.at(0).fault, Fault::Opening);
}

TEST_F(Runner, HoldsALabProgramToTheSizeOnlyIfItFollowsItsInput)
{
    const auto verdict = [this](const std::string& rows, const std::string& cols) {
        const Program program =
            python("r, c = int(input()), int(input()); r, c = " + rows + ", " + cols +
                   dedented(R"(

            print("|---" * c + "|")
            for row in range(r):
                print(" |"[row > 0] + "    " * (c - 1) + "   " + "| "[row == r - 1])
                gap = (c - 1) * (row % 2 == 0) if row < r - 1 else -1
                print("".join("|   " if col == gap else "|---" for col in range(c)) + "|"))")
                       .insert(0, "\n"));
        const Verdict report = checkPrintouts(program, {.rules = {.wallsOnly = true}, .runs = 1});
        return report.passed() ? "passed" : report.parts[0].failures.at(0).message;
    };
    EXPECT_EQ(verdict("r", "c"), "passed");
    EXPECT_EQ(verdict("7", "7"), "passed");
    EXPECT_THAT(verdict("r - 1", "c - 1"), HasSubstr("asked for 5 x 20, but it drew 4 x 19"));
    EXPECT_THAT(verdict("c", "r"), HasSubstr("Rows come first"));
    EXPECT_THAT(verdict("1", "2"), HasSubstr("1 x 2, which is too small"));
}

TEST_F(Runner, KeepsTheEvidenceOfOnlyTheFirstBadRun)
{
    const Verdict report = checkPrintouts(python("import sys; sys.exit('oops')"), {.runs = 2});
    ASSERT_EQ(report.parts[0].failures.size(), 2U);
    EXPECT_EQ(report.parts[0].failures.at(0).errors, "oops\n");
    EXPECT_EQ(report.parts[0].failures.at(1).errors, "");
    EXPECT_EQ(report.parts[0].failures.at(1).fault, Fault::Crash);
}

TEST_F(Runner, GivesEachStudentARowOfTheirOwn)
{
    write("=a/s.py", "print('push 0 0')");
    write("b/s.py", "import sys; sys.exit('=1+1 \\x07')");
    write("c/s.py", "while True: print('x' * 99999)");
    write("d/other.py", "");
    write(".git/s.py", "");
    const auto mazes = builtInMazes();
    const Exam exam = {.check =
                           [&](const std::string& student, const Progress& progress) {
                               const char* runner = student.ends_with("/d") ? "./s" : "python3";
                               return checkSolver({{runner, "s.py"}, student},
                                                  SearchKind::DepthFirst, std::span(mazes).first(2),
                                                  60, progress);
                           },
                       .mazes = 2};
    const std::string csv = gradesAsCsv(gradeClass(openSubfolders(folder()), exam, {3}));
    EXPECT_THAT(csv, testing::StartsWith(
                         "folder,mazes_passed,fault,message,maze,mazes\n'=a,1,stopped-early,"));
    EXPECT_THAT(csv, HasSubstr("\nb,0,crash,"));
    EXPECT_THAT(csv, HasSubstr("\"\"=1+1 ?\"\""));
    EXPECT_THAT(csv, HasSubstr("\nc,0,output-limit,"));
    EXPECT_THAT(
        csv, testing::EndsWith("\nd,0,not-started,cannot start './s': there is no such file,,2\n"));
    EXPECT_THAT([&] { openSubfolders(pathOf("b")); },
                ThrowsMessage<Error>(HasSubstr("has no subfolders")));
}

TEST(TypedCommand, IsSplitAtSpacesOutsideQuotes)
{
    EXPECT_THAT(splitCommand(R"( java  "My Solver.java" it"'"s '' C:\lab )"),
                ElementsAre("java", "My Solver.java", "it's", "", "C:\\lab"));
    const std::vector<std::string> words = {"python3", "my solver.py"};
    EXPECT_EQ(splitCommand(joinCommand(words)), words);
}

} // namespace
} // namespace clew
