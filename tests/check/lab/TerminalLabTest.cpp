#include "check/lab/Labs.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace clew {
namespace {

using TerminalLabTest = LabTest;
using testing::HasSubstr;

/// With the entrance and the exit in any row.
LabText laterYearsLab()
{
    return terminalLab()
        .change("int first = 0;\n    int last;",
                "int startRow;\n    int endRow;\n    int first, last;")
        .change("MyMaze(int rows, int cols) {", "MyMaze(int rows, int cols, int from, int to) {")
        .change("last = rows - 1;", "first = startRow = from; last = endRow = to;");
}

TEST_F(TerminalLabTest, PassesTheLabAsItIsTaughtWithNoNotes)
{
    for (const JudgedPart& part : expectRight(terminalLab()).parts) {
        EXPECT_THAT(part.notes, testing::IsEmpty());
    }
}

TEST_F(TerminalLabTest, AnUntouchedSkeletonIsNotAttempted)
{
    const Verdict verdict = checked(
        terminalLab().section("make", "return null;").section("print", "").section("solve", ""));
    EXPECT_EQ(verdictsOf(verdict), "not-attempted not-attempted not-attempted not-attempted");
    EXPECT_EQ(verdict.outOf(), 85);
}

TEST_F(TerminalLabTest, PassesALaterYearsLabThatAsksWithTwoScannersAndDrawsWithTabs)
{
    expectRight(
        laterYearsLab()
            .change("makeMaze(int rows, int cols) {", R"(makeMaze() {
        int rows = 0, cols = 0;
        while (rows < 5 || rows > 20) rows = new Scanner(System.in).nextInt();
        try (Scanner in = new Scanner(System.in)) {
            while (cols < 5 || cols > 20) cols = Integer.parseInt(in.nextLine());
        })")
            .change(
                "new MyMaze(rows, cols)",
                "new MyMaze(rows, cols, new Random().nextInt(rows), (int) (Math.random() * rows))")
            .change(R"("   |")", R"("\t|")")
            .change("makeMaze(5, 20)", "makeMaze()"));
}

TEST_F(TerminalLabTest, PassesEndpointsThatCountFromOne)
{
    const Verdict verdict =
        checked(laterYearsLab()
                    .change("first = startRow = from; last = endRow = to;",
                            "startRow = from; endRow = to; first = from - 1; last = to - 1;")
                    .change("makeMaze(int rows, int cols)",
                            "makeMaze(int rows, int cols, int from, int to)")
                    .change("new MyMaze(rows, cols)", "new MyMaze(rows, cols, from, to)")
                    .change("makeMaze(5, 20)", "makeMaze(5, 20, 2, 5)")
                    .section("print", ""));
    EXPECT_EQ(verdictsOf(verdict), "passed not-attempted passed passed");
    EXPECT_EQ(notesOf(verdict, "solver"), "");
}

TEST_F(TerminalLabTest, PassesALevelAndAQueueOfItsOwnType)
{
    const Verdict verdict = expectRight(
        laterYearsLab()
            .change(
                "makeMaze(int rows, int cols) {",
                "makeMaze(int level) { int rows = level == 3 ? 20 : 5, cols = level == 1 ? 5 : 20;")
            .change("new MyMaze(rows, cols)", "new MyMaze(rows, cols, 3, 1)")
            .change("makeMaze(5, 20).solveMaze();",
                    "MyMaze made = makeMaze(2); made.solveMaze(); made.printMaze(true);")
            .change("path && ", "")
            .section(
                "members",
                "static class Spot { int x, y; Spot(int x, int y) { this.x = x; this.y = y; } }")
            .section("solve", R"(
        Q2Gen<Spot> queue = new Q2Gen<>();
        queue.add(new Spot(0, first));
        at(first, 0).setVisited(true);
        for (Spot here; (here = queue.remove()).y != last || here.x != cols - 1; ) {
            for (int[] step : sides) {
                int row = here.y + step[0], col = here.x + step[1];
                if (isFree(row, col) && !isWall(new int[] {here.y, here.x}, row, col)) {
                    at(row, col).setVisited(true);
                    queue.add(new Spot(col, row));
                }
            }
        })"));
    EXPECT_EQ(notesOf(verdict, "printout"),
              "solveMaze() leaves it to main to print the starred maze.\n"
              "printMaze(false) still draws the stars.\n");
}

TEST_F(TerminalLabTest, TakesTheEndsFromTheConstructorIfNoFieldIsNamedForThem)
{
    expectRight(
        terminalLab()
            .change("MyMaze(int rows, int cols) {", "MyMaze(int rows, int cols, int a, int b) {")
            .change("last = rows - 1;", "first = a; last = b;")
            .change("new MyMaze(rows, cols)", "new MyMaze(rows, cols, rows - 1, rows / 2)"));
}

TEST_F(TerminalLabTest, PassesAMakeMazeThatAsksTheConsoleForAWord)
{
    expectRight(terminalLab()
                    .change("makeMaze(int rows, int cols) {", R"(makeMaze() {
        int rows = 0, cols = 9;
        while (rows == 0) switch (System.console().readLine("How hard? ")) {
            case "easy": rows = 5; break;
            case "hard": rows = 12;
        })")
                    .change("makeMaze(5, 20)", "makeMaze()"));
}

TEST_F(TerminalLabTest, PassesAQueueThatNeverHoldsTheStart)
{
    expectRight(terminalLab()
                    .change("queue.add(new int[] {first, 0});", "")
                    .change("while (queue.length() > 0) {",
                            "for (int[] here = {first, 0}; here != null; here = queue.remove()) {")
                    .change("int[] here = queue.remove();", ""));
}

TEST_F(TerminalLabTest, CatchesAnEntranceAndAnExitThatAreSwapped)
{
    expectCaught(laterYearsLab()
                     .change("makeMaze(int rows, int cols)",
                             "makeMaze(int rows, int cols, int from, int to)")
                     .change("new MyMaze(rows, cols)", "new MyMaze(rows, cols, to, from)")
                     .change("makeMaze(5, 20)", "makeMaze(5, 20, 2, 2)")
                     .blame("public MyMaze("),
                 "generator", Fault::Opening);
}

TEST_F(TerminalLabTest, CatchesASearchFromTheExitsRowThoughMainHasBothInOne)
{
    const LabText lab = laterYearsLab()
                            .change("makeMaze(int rows, int cols)",
                                    "makeMaze(int rows, int cols, int from, int to)")
                            .change("new MyMaze(rows, cols)", "new MyMaze(rows, cols, from, to)")
                            .change("makeMaze(5, 20)", "makeMaze(5, 20, 0, 0)");
    expectCaught(LabText(lab)
                     .change("queue.add(new int[] {first, 0})", "queue.add(new int[] {last, 0})")
                     .blame("{last, 0}"),
                 "solver", Fault::WrongStart);
    // A row that is written into it is right for this program.
    expectRight(
        LabText(lab).change("queue.add(new int[] {first, 0})", "queue.add(new int[] {0, 0})"));
}

TEST_F(TerminalLabTest, CatchesAProgramThatNeverPrints)
{
    expectCaught(terminalLab().change("printMaze(true);", "").blame("void solveMaze"), "printout",
                 Fault::NoMaze);
}

TEST_F(TerminalLabTest, ADrawingThatCannotBeReadIsForReviewUnlessItHidesTheWalls)
{
    const auto listing = [](const std::string& walls) {
        return terminalLab().section(
            "print", R"(for (int row = 0; row < rows; row++) for (int col = 0; col < cols; col++)
            System.out.println("cell " + row + " " + col + )" +
                         walls + ");");
    };
    const Verdict verdict = checked(listing("at(row, col).getRight() + at(row, col).getBottom()"));
    EXPECT_EQ(verdictsOf(verdict), "passed review passed passed");
    EXPECT_TRUE(jsonOf(verdict)["points"].is_null());
    EXPECT_EQ(verdictsOf(checked(listing("at(row, col).getRight()"))),
              "passed failed passed passed");
}

TEST_F(TerminalLabTest, CatchesAnExitRowThatIsNeverKept)
{
    expectCaught(laterYearsLab()
                     .change("last = endRow = to;", "last = endRow;")
                     .change("makeMaze(int rows, int cols)",
                             "makeMaze(int rows, int cols, int from, int to)")
                     .change("new MyMaze(rows, cols)", "new MyMaze(rows, cols, from, to)")
                     .change("makeMaze(5, 20)", "makeMaze(5, 20, 1, 3)")
                     .section("print", "")
                     .blame("public MyMaze("),
                 "generator", Fault::Opening);
}

TEST_F(TerminalLabTest, AnExitOutsideTheMazeFailsOnlyTheGenerator)
{
    expectCaught(laterYearsLab()
                     .change("new MyMaze(rows, cols)", "new MyMaze(rows, cols, 1, rows)")
                     .blame("MyMaze makeMaze("),
                 "generator", Fault::Opening);
}

TEST_F(TerminalLabTest, TellsTheRowOfTheExitFromItsColumn)
{
    expectRight(terminalLab()
                    .section("members", "int startX, startY, endX, endY;")
                    .change("last = rows - 1;", "endY = last = rows - 1; endX = cols - 1;"));
}

TEST_F(TerminalLabTest, GivesEachParameterWhatItsNameAsksFor)
{
    const Verdict verdict = expectRight(
        laterYearsLab()
            .change("makeMaze(int rows, int cols)",
                    "makeMaze(int start, int end, int cols, int rows)")
            .change("new MyMaze(rows, cols)", "new MyMaze(rows, cols, start, end)")
            .change("printMaze(boolean path)", "printMaze(int rows, boolean path, int cols)")
            .change("printMaze(true)", "printMaze(rows, true, cols)")
            .change("void solveMaze() {",
                    "void solveMaze(int start, int end) { int first = start, last = end;")
            .change("makeMaze(5, 20).solveMaze()", "makeMaze(1, 3, 20, 5).solveMaze(1, 3)"));
    for (const JudgedPart& part : verdict.parts) {
        EXPECT_THAT(part.notes, testing::IsEmpty());
    }
}

TEST_F(TerminalLabTest, PassesALabThatAsksInDialogsAndHasItsOwnLimits)
{
    expectRight(terminalLab()
                    .change("makeMaze(int rows, int cols) {",
                            "makeMaze() { int rows = asked(), cols = asked();")
                    .section("members", R"(static int asked() {
        int side = Integer.parseInt(javax.swing.JOptionPane.showInputDialog("10 to 15").trim());
        return side < 10 || side > 15 ? asked() : side;
    })")
                    .change("makeMaze(5, 20)", "makeMaze()"));
}

TEST_F(TerminalLabTest, PassesAnArrayWithABorderAndAQueueOfSingleNumbers)
{
    expectRight(terminalLab()
                    .change("new Cell[rows][cols]", "new Cell[rows + 2][cols + 2]")
                    .change("return maze[row][col];", "return maze[row + 1][col + 1];")
                    .change("Q1Gen<int[]> queue", "Q1Gen<Integer> queue")
                    .change("queue.add(new int[] {first, 0});", "queue.add(first); queue.add(0);")
                    .change("= queue.remove();", "= {queue.remove(), queue.remove()};")
                    .change("queue.add(new int[] {row, col});", "queue.add(row); queue.add(col);"));
}

TEST_F(TerminalLabTest, CatchesTheWrongWallAndStillJudgesTheOtherParts)
{
    expectCaught(terminalLab().change("Math.min(top[1], next[1])).setRight(false);",
                                      "Math.max(0, top[1] - 1)).setRight(false); // here"),
                 "generator", Fault::Unreachable);
}

TEST_F(TerminalLabTest, CatchesMarksThatAreLeftForTheSolver)
{
    expectCaught(terminalLab()
                     .section("print", "")
                     .change("cell % cols).setVisited(false)", "cell % cols)")
                     .blame("made.at(next[0], next[1]).setVisited"),
                 "generator", Fault::Stars);
}

TEST_F(TerminalLabTest, CatchesAMazeOfTheWrongSize)
{
    expectCaught(terminalLab()
                     .section("print", "")
                     .change("MyMaze made = new", "rows--; MyMaze made = new")
                     .blame("public MyMaze("),
                 "generator", Fault::WrongSize);
}

TEST_F(TerminalLabTest, CatchesRowsThatGoOnPastTheOuterWall)
{
    expectCaught(
        terminalLab().change(R"(print("\n|"))", R"(print("   |\n|"))").blame("void printMaze("),
        "printout", Fault::WrongSize);
}

TEST_F(TerminalLabTest, CatchesADrawingWithoutItsExit)
{
    EXPECT_THAT(expectCaught(terminalLab().change(" && !isExit", "").blame("getRight() ? \"|\""),
                             "printout", Fault::Opening)
                    .message,
                HasSubstr("no gap for the exit"));
}

TEST_F(TerminalLabTest, CatchesStarsInTheWrongCells)
{
    expectCaught(
        terminalLab().change("path && at(row, col)", "path && at(row, 0)").blame("\" * \""),
        "printout", Fault::Stars);
}

TEST_F(TerminalLabTest, CatchesASearchThatIgnoresTheWalls)
{
    expectCaught(terminalLab()
                     .section("print", "")
                     .change(" && !isWall(here, row, col)", "")
                     .blame("queue.add(new int[] {row, col})"),
                 "solver", Fault::Wall);
}

TEST_F(TerminalLabTest, CatchesASearchThatGoesOnPastTheExit)
{
    expectCaught(
        terminalLab().section("print", "").change("break;", "continue;").blame("queue.remove()"),
        "solver", Fault::MissedGoal);
}

TEST_F(TerminalLabTest, AStackInTheSolverFailsItAndTheStructures)
{
    const LabText lab =
        terminalLab()
            .change("Q1Gen<int[]> queue = new Q1Gen<>()", "Stack<int[]> queue = new Stack<>()")
            .change("queue.length()", "queue.size()")
            .change("queue.remove();", "queue.pop(); // here");
    const Verdict verdict = checked(lab);
    ASSERT_EQ(verdictsOf(verdict), "passed passed failed failed");
    for (const char* part : {"solver", "structures"}) {
        const Failure& failure = partOf(verdict, part).failures.front();
        EXPECT_EQ(nameOf(failure.fault), "order");
        EXPECT_EQ(failure.line, lab.blamedLine());
    }
}

} // namespace
} // namespace clew
