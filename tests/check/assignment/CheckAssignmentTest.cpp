#include "check/assignment/CheckAssignment.h"
#include "check/assignment/CourseMazes.h"
#include "check/assignment/WorkingCopy.h"

#include "../Programs.h"
#include "check/assignment/Draft.h"
#include "check/protocol/CheckSolver.h"

#include <gmock/gmock.h>

#include <filesystem>

namespace clew {
namespace {

using testing::HasSubstr;

const std::string assignmentPrograms = CLEW_TEST_PROGRAMS;

/// A python3 on the PATH may be a slow script that picks a version, and these tests run it often.
std::string pythonItself()
{
    static const std::string path = [] {
        std::string printed;
        runProgram({{"python3", "-c", "import sys; print(sys.executable, end='')"}}, "", {},
                   {[&](std::string_view bytes) { printed += bytes; }, [] { return true; }});
        return printed;
    }();
    return path;
}

/// For solver.py. `top` goes before [maze].
Assignment pythonLab(const std::string& arguments, const std::string& answer,
                     const std::string& top = "", const std::string& maze = "")
{
    return parseAssignment("clew = 1\nrun = '\"" + pythonItself() + "\" -S solver.py " + arguments +
                               "'\n" + top +
                               "\n[maze]\nwall = '#'\nfloor = ' '\nstart = 'S'\ngoal = 'G'\n"
                               "border = false\nsizes = [3, 9]\n" +
                               maze + "\n[answer]\nno_route = 'No solution'\n" + answer,
                           "");
}

const std::string starredDrawing = "form = 'drawing'\nroute = '*'\nshortest = true";

/// Each part with its result or its first fault, and the points.
std::string summaryOf(const Verdict& verdict)
{
    std::string text;
    for (const JudgedPart& part : verdict.parts) {
        text += part.name + ' ';
        text +=
            part.result == Result::Failed ? nameOf(part.failures.at(0).fault) : nameOf(part.result);
        text += ", ";
    }
    return text + std::to_string(static_cast<int>(verdict.points()));
}

class AnyCourseTest : public ProgramTest {
protected:
    static std::string checked(const Assignment& assignment)
    {
        return summaryOf(checkAssignment(assignmentPrograms, assignment));
    }
};

TEST_F(AnyCourseTest, PassesARightProgramInEachFormAndWayOfInput)
{
    const std::string allPassed = "route passed, shortest passed, no-route passed, 100";
    EXPECT_EQ(checked(pythonLab("ask drawing", starredDrawing, "input = '{maze}'")), allPassed);
    EXPECT_EQ(checked(pythonLab("- cells", "form = 'cells'\nshortest = true", "", "file = '-'")),
              allPassed);
    EXPECT_EQ(
        checked(pythonLab("a/b.txt moves", "form = 'moves'\nletters = 'UDRL'\nshortest = true", "",
                          "file = 'a/b.txt'")),
        allPassed);
    EXPECT_EQ(checked(pythonLab("{maze} length",
                                "form = 'length'\npattern = 'Length: (\\d+)'\nshortest = true")),
              allPassed);
    EXPECT_EQ(checked(pythonLab("{maze} verdict", "form = 'verdict'")),
              "route passed, no-route passed, 100");
    EXPECT_FALSE(std::filesystem::exists(assignmentPrograms + "/maze.txt"));
}

TEST_F(AnyCourseTest, FindsEachFault)
{
    EXPECT_EQ(checked(pythonLab("{maze} drawing stack", starredDrawing)),
              "route passed, shortest not-shortest, no-route passed, 70");
    EXPECT_EQ(checked(pythonLab("{maze} drawing claim", starredDrawing)),
              "route passed, shortest passed, no-route wrong-answer, 90");
    EXPECT_EQ(checked(pythonLab("{maze} cells skip", "form = 'cells'")),
              "route gap, no-route passed, 10");
    EXPECT_EQ(checked(pythonLab("{maze} moves wrap", "form = 'moves'\nletters = 'UDRL'")),
              "route outside, no-route wrong-answer, 0");
    EXPECT_EQ(checked(pythonLab("{maze} drawing ghost", "form = 'drawing'\nroute = '*'")),
              "route wall, no-route wrong-answer, 0");
    EXPECT_EQ(
        checked(pythonLab("{maze} verdict no-left", "form = 'verdict'\n[partial]\nroute = 0.5")),
        "route wrong-answer, no-route passed, 55");
    EXPECT_EQ(summaryOf(checkAssignment(assignmentPrograms,
                                        pythonLab("{maze} cells spin", "form = 'cells'"), {0.5})),
              "route passed, no-route timeout, 90");
}

TEST_F(AnyCourseTest, ShrinksAFailureAndDrawsItBesideARightRoute)
{
    const Verdict verdict =
        checkAssignment(assignmentPrograms, pythonLab("{maze} drawing wrap", starredDrawing));
    const Failure& failure = *verdict.firstFailure();
    EXPECT_EQ(failure.fault, Fault::Gap);
    EXPECT_THAT(failure.message, HasSubstr("off the edge"));
    EXPECT_LE(failure.run->maze->size().cells(), 12);
    EXPECT_THAT(failure.drawing, testing::ContainsRegex("Your route +A right route"));
}

TEST_F(AnyCourseTest, OnlyNotesDeadEndsAndAnErrorAfterTheAnswer)
{
    const Verdict verdict =
        checkAssignment(assignmentPrograms, pythonLab("{maze} drawing visited picture",
                                                      "form = 'drawing'\nroute = '*'"));
    EXPECT_TRUE(verdict.passed());
    EXPECT_THAT(verdict.parts[0].notes,
                testing::ElementsAre(HasSubstr("pictures"), HasSubstr("dead ends")));
}

TEST_F(AnyCourseTest, LeavesAnUnreadableProgramToAPerson)
{
    const Verdict verdict =
        checkAssignment(assignmentPrograms, pythonLab("{maze} length claim", starredDrawing));
    EXPECT_EQ(summaryOf(verdict), "route review, shortest review, no-route review, 0");
    EXPECT_THAT(verdict.review(), HasSubstr("with \"*\" on the route"));
    EXPECT_EQ(verdict.firstFailure()->fault, Fault::NoAnswer);
    EXPECT_THAT(verdict.firstFailure()->output, HasSubstr("Length:"));
}

TEST_F(AnyCourseTest, TellsABugFromWhatThisComputerLacks)
{
    const auto resultOf = [&](const char* program) {
        write("solver.py", program);
        return summaryOf(checkAssignment(folder(),
                                         pythonLab("{maze}", "form = 'drawing'\nroute = '*'"),
                                         {.seconds = 0.3, .findsCause = false}));
    };
    EXPECT_EQ(resultOf("print([][0])"), "route crash, no-route crash, 0");
    EXPECT_EQ(resultOf("while True: pass"), "route timeout, no-route timeout, 0");
    for (const char* program :
         {"import no_such_library", "print 'Python 2'", "import time; time.sleep(9)",
          "print(open('maze.txt').read().replace(' ', '*'))"}) {
        EXPECT_EQ(resultOf(program), "route review, no-route review, 0") << program;
    }
}

TEST_F(AnyCourseTest, GivesNoMarkByADraftUntilItIsShownToFitOrConfirmed)
{
    write("example.txt", "#######\n#  S# #\n# ### #\n#    G#\n# #####\n#######\n");
    const auto drafted = [&](const char* habit) {
        return parseAssignment(
            textOf(draftAssignment({assignmentPrograms,
                                    pathOf("example.txt"),
                                    "",
                                    {pythonItself(), "-S", "solver.py", "-", "cells", habit}})),
            "");
    };
    // This one is wrong on the example, but right on other mazes.
    EXPECT_TRUE(drafted("ghost").isConfirmed);

    Assignment unsure = drafted("doubled");
    EXPECT_FALSE(unsure.isConfirmed);
    const auto routeUnder = [](const Assignment& assignment) {
        return checkAssignment(assignmentPrograms, assignment, {.findsCause = false}).parts.front();
    };
    EXPECT_EQ(routeUnder(unsure).result, Result::Review);
    EXPECT_THAT(routeUnder(unsure).review, HasSubstr("confirmed = false"));
    unsure.isConfirmed = true;
    EXPECT_EQ(routeUnder(unsure).result, Result::Failed);
}

TEST_F(AnyCourseTest, CopiesLinkedFoldersAndTheAgesOfFiles)
{
    namespace fs = std::filesystem;
    write("lib/said.txt", "Solved");
    write("solver.py", "import os\nassert os.stat('old.o').st_mtime + 60 < "
                       "os.stat('solver.py').st_mtime\nprint(open('link/said.txt').read())\n");
    write("old.o", "");
    fs::last_write_time(pathOf("old.o"),
                        fs::last_write_time(pathOf("old.o")) - std::chrono::hours(1));
    std::error_code refused;
    fs::create_directory_symlink("lib", pathOf("link"), refused);
    if (refused) {
        GTEST_SKIP() << "this system makes no links";
    }
    const Assignment lab = pythonLab("{maze}", "form = 'verdict'");
    const Printed printed =
        WorkingCopy(folder(), lab, {}, ignoreProgress).run(mazesFor(lab).front(), ignoreProgress);
    EXPECT_EQ(printed.output, "Solved\n") << printed.ending.errors;
}

TEST_F(AnyCourseTest, FailsAProgramThatPythonCannotReadUnderAnyName)
{
    write("handed in/mine.py", "x = 1\nif x\n");
    const Verdict verdict = checkAssignment(folder(), pythonLab("{maze}", starredDrawing));
    EXPECT_EQ(summaryOf(verdict), "route compile, shortest compile, no-route compile, 0");
    EXPECT_EQ(placeOf(*verdict.firstFailure()), "mine.py:2: ");
}

TEST_F(AnyCourseTest, DraftsEachFormAndWayOfInput)
{
    write("example.txt", "#######\n#  S# #\n# ### #\n#    G#\n# #####\n#######\n");
    const auto drafted = [&](const char* path, const char* form) {
        const Draft draft = draftAssignment({assignmentPrograms,
                                             pathOf("example.txt"),
                                             "",
                                             {pythonItself(), "-S", "solver.py", path, form}});
        const Assignment assignment = parseAssignment(textOf(draft), "");
        EXPECT_EQ(assignment.answer.noRoute, "no solution");
        return assignment.maze.file + ' ' + assignment.input + expectedInWords(assignment.answer);
    };
    EXPECT_EQ(drafted("example.txt", "drawing"), "example.txt the maze, with \"*\" on the route");
    EXPECT_EQ(drafted("-", "cells"), "- the cells of the route, each as (row, col)");
    EXPECT_THAT(drafted("ask", "moves"), HasSubstr("{maze}\nmoves, with the letters UDRL"));
    EXPECT_THAT(drafted("example.txt", "length"), HasSubstr("Length: (\\d+)"));
    EXPECT_THAT(drafted("example.txt", "verdict"), HasSubstr("a yes, or else"));
}

TEST_F(AnyCourseTest, SuggestsABuildWithoutTestsOrOtherPrograms)
{
    write("java/Main.java", "class Main { void main() {} } // caf\xE9");
    write("java/Maze.java", "class Maze {}");
    write("java/MazeTest.java", "import org.junit.Test;");
    EXPECT_EQ(suggestedRequest(pathOf("java")).build,
              "javac -encoding ISO-8859-1 -d classes Main.java Maze.java");
    write("c/bfs.c", "int main() {}");
    write("c/queue.c", "int size;");
    EXPECT_EQ(suggestedRequest(pathOf("c")).build, "cc -o solver *.c -lm");
    write("c/dfs.c", "int main() {}");
    EXPECT_EQ(suggestedRequest(pathOf("c")).build, "cc -o solver bfs.c queue.c -lm");
}

TEST_F(AnyCourseTest, IsOfferedToASolverThatReadsItsOwnMaze)
{
    write("maze.txt", "#####\n#S.G#\n#...#\n#####\n");
    write("own.py", "open('maze.txt')\nprint('push 1 1')\n");
    const std::vector<TestMaze> mazes = builtInMazes();
    const auto said = [&] {
        return checkSolver({{pythonItself(), "own.py"}, folder()}, SearchKind::DepthFirst,
                           std::span(mazes).first(1), std::nullopt, ignoreProgress)
            .firstFailure()
            ->message;
    };
    EXPECT_THAT(said(), HasSubstr("clew assignment maze.txt -o clew.toml"));
    write("own.py", "open('maze.txt')\nprint(input())\nprint('push 1 1')\n");
    EXPECT_THAT(said(), testing::Not(HasSubstr("assignment")));
}

TEST_F(AnyCourseTest, BuildsAndJudgesC)
{
    if (!isInstalled("cc")) {
        GTEST_SKIP() << "no C compiler is installed";
    }
    const Assignment dante = parseAssignment(
        "clew = 1\nextends = 'dante'\nbuild = 'cc -o solver *.c'\nrun = './solver {maze}'", "");
    EXPECT_EQ(checked(dante), "route passed, no-route passed, 100");
    write("a.c", "int main(void)\n{ return missing; }\n");
    const Verdict verdict = checkAssignment(folder(), dante);
    EXPECT_EQ(summaryOf(verdict), "route compile, no-route compile, 0");
    EXPECT_EQ(placeOf(*verdict.firstFailure()), "a.c:2: ");
}

TEST_F(AnyCourseTest, JudgesJava)
{
    if (!isInstalled("javac")) {
        GTEST_SKIP() << "no JDK is installed";
    }
    EXPECT_EQ(checked(parseAssignment(R"(clew = 1
        run = "java Solver.java"
        maze = { header = "{rows} {cols}", wall = "1", floor = "0", separator = " ", border = false }
        answer = { form = "cells", order = "x,y", no_route = "no way out" })",
                                      "")),
              "route passed, no-route passed, 100");
}

} // namespace
} // namespace clew
