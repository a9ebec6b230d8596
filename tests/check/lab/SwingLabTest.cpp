#include "check/lab/Labs.h"

#include <gmock/gmock.h>

namespace clew {
namespace {

using SwingLabTest = LabTest;
using testing::HasSubstr;

/// The generator is judged in tests of its own, and takes as long as the solver.
LabText swingSolver()
{
    return swingLab().section("carve", "");
}

class SolverOfSwingLabTest : public LabTest {
protected:
    static std::string notesOfRight(const LabText& lab)
    {
        const Verdict verdict = checked(lab);
        EXPECT_EQ(verdictsOf(verdict), "passed not-attempted") << reportOf(verdict.parts.front());
        return notesOf(verdict, "solver");
    }

    static Failure caught(const LabText& lab, Fault fault, int points = 50)
    {
        const Verdict verdict = checked(lab);
        const JudgedPart& solver = verdict.parts.front();
        SCOPED_TRACE(reportOf(solver));
        EXPECT_EQ(verdict.points(), points);
        Failure first = solver.failures.empty() ? Failure() : solver.failures.front();
        EXPECT_EQ(nameOf(first.fault), nameOf(fault));
        EXPECT_EQ(first.line, lab.blamedLine());
        return first;
    }
};

TEST_F(SwingLabTest, PassesTheLabAsItIsTaughtWithNoNotes)
{
    const Verdict verdict = expectRight(swingLab());
    EXPECT_EQ(verdict.outOf(), 100);
    EXPECT_EQ(notesOf(verdict, "solver") + notesOf(verdict, "generator"), "");
    const StudentRun& run = *verdict.parts.front().example;
    EXPECT_EQ(run.lineAt(1)->line, swingLab().blame("stack.push(start)").blamedLine());
    EXPECT_EQ(run.paints.front().rgb, 0x00FF00U);
}

TEST_F(SwingLabTest, AnUntouchedSkeletonIsNotAttempted)
{
    const Verdict verdict =
        checked(swingSolver().section("solve", "new Stack<Cell>().push(start);"));
    EXPECT_EQ(verdictsOf(verdict), "not-attempted not-attempted");
    EXPECT_EQ(verdict.points(), 0);
}

TEST_F(SolverOfSwingLabTest, PassesPopAndPushBackInADequeWithSleepsADialogAndAnExit)
{
    EXPECT_THAT(notesOfRight(swingSolver().section("solve", R"(
        Deque<Cell> stack = new LinkedList<>(List.of());
        stack.addLast(start);
        for (;;) {
            Cell here = stack.pollLast(), next = wayOn(here);
            try { java.util.concurrent.TimeUnit.SECONDS.sleep(9); } catch (InterruptedException e) {}
            here.setBackground(next == null ? Color.PINK : new Color(here.row, here.col, 9));
            if (here == finish) {
                javax.swing.JOptionPane.showMessageDialog(this, "Done");
                System.exit(1);
            }
            if (next != null) { stack.addLast(here); stack.addLast(next); }
        })")),
                HasSubstr("Your colours are your own"));
}

TEST_F(SolverOfSwingLabTest, PassesPushingEveryNeighbourAndTracingTheRouteBack)
{
    notesOfRight(swingSolver().section("solve", R"(
        Map<Cell, Cell> parents = new HashMap<>();
        ArrayList<int[]> stack = new ArrayList<>();
        stack.add(new int[] {0, 0});
        while (!stack.isEmpty()) {
            int[] top = stack.remove(stack.size() - 1);
            Cell here = maze[top[0]][top[1]];
            if (here == finish) break;
            for (Cell next : open(here)) {
                if (visited(next.row, next.col)) continue;
                next.setBackground(Color.GRAY);
                parents.put(next, here);
                stack.add(new int[] {next.row, next.col});
            }
        }
        for (Cell at = finish; at != null; at = parents.get(at)) at.setBackground(Color.GREEN);)"));
}

TEST_F(SolverOfSwingLabTest, PassesPushingACellBackUnderAllItsNeighbours)
{
    notesOfRight(swingSolver().section("solve", R"(
        Stack<Cell> stack = new Stack<>();
        for (Cell here = start; here != finish; here = stack.pop()) {
            here.setBackground(wayOn(here) == null ? Color.GRAY : Color.GREEN);
            if (wayOn(here) != null) stack.push(here);
            for (Cell next : open(here)) if (!visited(next.row, next.col)) stack.push(next);
        })"));
}

TEST_F(SolverOfSwingLabTest, PassesKeepingTheCurrentCellOffTheStack)
{
    notesOfRight(swingSolver().section("solve", R"(
        Stack<Cell> stack = new Stack<>();
        for (Cell here = start; here != finish; ) {
            Cell next = wayOn(here);
            here.setBackground(next == null ? Color.GRAY : Color.GREEN);
            if (next != null) stack.push(here);
            here = next == null ? stack.pop() : next;
        })"));
}

TEST_F(SolverOfSwingLabTest, PassesRecursionThatPaintsOnlyTheRouteAndKeepsStaticMarks)
{
    notesOfRight(swingSolver().section("solve", "search(0, 0);").section("members", R"(
        static Set<String> seen = new HashSet<>();
        boolean search(int row, int col) {
            if (!seen.add(row + "," + col)) return false;
            Cell here = maze[row][col];
            boolean found = here == finish
                    || !here.eastWall && search(row, col + 1) || !here.northWall && search(row - 1, col)
                    || !here.westWall && search(row, col - 1) || !here.southWall && search(row + 1, col);
            if (found) here.setBackground(Color.GREEN);
            return found;
        })"));
}

TEST_F(SolverOfSwingLabTest, PassesAnArrayForAStackDrivenByATimer)
{
    notesOfRight(swingSolver().section("members", "int top;").section("solve", R"(
        Cell[] stack = new Cell[rows * cols];
        stack[0] = start;
        new javax.swing.Timer(500, event -> {
            Cell next = wayOn(stack[top]);
            if (next == null) stack[top--].setBackground(Color.GRAY);
            else (stack[++top] = next).setBackground(Color.GREEN);
            if (next == finish) ((javax.swing.Timer) event.getSource()).stop();
        }).start();)"));
}

TEST_F(SolverOfSwingLabTest, PassesASearchThatAnExecutorRuns)
{
    notesOfRight(swingSolver().section("members", "int top;").section("solve", R"(
        Cell[] stack = new Cell[rows * cols];
        var clock = java.util.concurrent.Executors.newSingleThreadScheduledExecutor();
        java.util.concurrent.Executors.newFixedThreadPool(2).submit(() -> { stack[0] = start; });
        clock.scheduleAtFixedRate(() -> {
            Cell next = wayOn(stack[top]);
            if (next == null) stack[top--].setBackground(Color.GRAY);
            else (stack[++top] = next).setBackground(Color.GREEN);
            if (next == finish) clock.shutdown();
        }, 1, 1, java.util.concurrent.TimeUnit.SECONDS);)"));
}

TEST_F(SolverOfSwingLabTest, PassesPushingTheStartOrTheCurrentCellAgain)
{
    notesOfRight(
        swingSolver().change("stack.push(start);", "stack.push(start); stack.push(start);"));
    notesOfRight(swingSolver().section("solve", R"(
        Stack<Cell> stack = new Stack<>();
        stack.push(start);
        for (Cell here = start; here != finish; here = stack.peek()) {
            stack.push(here);
            Cell next = wayOn(here);
            here.setBackground(next == null ? Color.GRAY : Color.GREEN);
            if (next != null) stack.push(next);
            while (stack.peek() == here) stack.pop();
        })"));
}

TEST_F(SolverOfSwingLabTest, PassesRecursionThatCallsFirstAndTestsTheWallInside)
{
    notesOfRight(swingSolver().section("solve", "search(null, 0, 0);").section("members", R"(
        Set<Cell> seen = new HashSet<>();
        boolean search(Cell from, int row, int col) {
            if (row < 0 || col < 0 || row >= rows || col >= cols) return false;
            Cell here = maze[row][col];
            if (from != null && !open(from).contains(here) || !seen.add(here)) return false;
            here.setBackground(Color.GREEN);
            if (here == finish || search(here, row - 1, col) || search(here, row + 1, col)
                || search(here, row, col + 1) || search(here, row, col - 1)) return true;
            here.setBackground(Color.GRAY);
            return false;
        })"));
}

TEST_F(SolverOfSwingLabTest, PassesWhateverOnlyPassesTheTime)
{
    notesOfRight(swingSolver()
                     .change("Cell here = stack.peek();", R"(Cell here = stack.peek();
            for (long turn = 0; turn < 9_000_000_000L; turn++) {}
            double sum = 0;
            int count = 0;
            while (count < 2_000_000_000) sum += Math.sqrt(count++);)")
                     .change("finish.setBackground(Color.RED);", R"(finish.setBackground(Color.RED);
            new Thread(() -> { for (;;) try { Thread.sleep(9); repaint(); } catch (Exception e) {} }).start();)"));
}

TEST_F(SolverOfSwingLabTest, JudgesTheMethodThatTheProgramCalls)
{
    const LabText renamed = swingSolver()
                                .change("void solveMaze()", "void walk()")
                                .change("        solveMaze();", "walk();");
    notesOfRight(renamed);
    EXPECT_EQ(checked(LabText(renamed).change("!here.northWall &&", "false &&")).points(), 50);
    const Verdict uncalled = checked(swingSolver().change("        solveMaze();", ""));
    EXPECT_EQ(verdictsOf(uncalled), "review not-attempted");
    EXPECT_THAT(uncalled.review(), HasSubstr("nothing calls it"));
}

TEST_F(SolverOfSwingLabTest, AQueueFailsHoweverItsRouteIsPainted)
{
    const auto painting = [](const std::string& queue, const std::string& add,
                             const std::string& take) {
        return swingSolver().section("solve", queue + R"(
            Map<Cell, Cell> from = new HashMap<>(Map.of(start, start));
            for (Cell here = start; here != finish; here = )" +
                                                  take + R"()
                for (Cell next : open(here)) if (from.putIfAbsent(next, here) == null) )" +
                                                  add + R"(;
            LinkedList<Cell> route = new LinkedList<>();
            for (Cell at = finish; at != start; at = from.get(at)) route.addFirst(at);
            for (Cell at : route) at.setBackground(Color.GREEN);)");
    };
    EXPECT_EQ(verdictsOf(checked(painting("Queue<Cell> queue = new LinkedList<>();",
                                          "queue.add(next)", "queue.remove()"))),
              "failed not-attempted");
    EXPECT_EQ(verdictsOf(checked(painting("Cell[] queue = new Cell[999]; int head = 0, tail = 0;",
                                          "queue[tail++] = next", "queue[head++]"))),
              "review not-attempted");
}

TEST_F(SolverOfSwingLabTest, ANumberInTheSourceIsNoSize)
{
    const LabText lab = swingSolver()
                            .change("new MazeGridPanel(10, 10);", "")
                            .change("while (!stack.isEmpty() &&",
                                    "int pause = 5, turns = 0; while (turns++ < 100 &&");
    EXPECT_EQ(verdictsOf(checked(lab)), "failed not-attempted");
}

TEST_F(SolverOfSwingLabTest, NamesTheTrueFaultAndNoWall)
{
    caught(swingSolver()
               .section("members", "int deep(int n) { return deep(n + 1) + 1; } // here")
               .change("stack.push(start);", "deep(0);"),
           Fault::Crash, 0);
    const Verdict verdict =
        checked(swingSolver().change("start = maze[0][0];", "start = maze[rows - 1][0];"));
    EXPECT_EQ(nameOf(verdict.firstFailure()->fault), "start");
}

TEST_F(SolverOfSwingLabTest, StopsALogThatWouldFillTheDisk)
{
    const LabText lab = swingSolver()
                            .section("members", R"(java.io.PrintWriter log;
        { try { log = new java.io.PrintWriter("debug.log"); } catch (Exception e) {} })")
                            .change("stack.pop();", "log.println(\"-\".repeat(1000));");
    EXPECT_EQ(nameOf(checked(lab).firstFailure()->fault), "output-limit");
}

TEST_F(SolverOfSwingLabTest, ARareFaultIsTheSameOnEveryRun)
{
    const LabText lab = swingSolver().change("here.setBackground(Color.GREEN);", R"(
        here.setBackground(Color.GREEN);
        java.util.concurrent.ThreadLocalRandom dice = java.util.concurrent.ThreadLocalRandom.current();
        if (new HashSet<>(open(here)).iterator().next().row > here.row && dice.nextInt(0, 300) == 0) return;)");
    const std::string first = reportOf(checked(lab).parts.front());
    EXPECT_THAT(first, HasSubstr("Failed"));
    EXPECT_EQ(reportOf(checked(lab).parts.front()), first);
}

TEST_F(SwingLabTest, AGeneratorMustChooseAtRandom)
{
    expectCaught(swingLab().change("Collections.shuffle(free);", "").blame("void genDFSMaze"),
                 "generator", Fault::NotRandom);
}

TEST_F(SolverOfSwingLabTest, WhatTheLabDoesNotAskForIsANote)
{
    const std::string notes = notesOfRight(
        swingSolver()
            .change("!stack.isEmpty() && stack.peek() != finish", "stack.peek() != maze[9][9]")
            .change("new MazeGridPanel(10, 10)",
                    "final int side = 10; new MazeGridPanel(side, side)"));
    EXPECT_THAT(notes, HasSubstr("a maze of 6 x 6, a size that your program does not use"));
    EXPECT_THAT(notes, HasSubstr("a maze with no route"));
}

TEST_F(SolverOfSwingLabTest, CatchesAStepThroughAWallOnTheSmallestMaze)
{
    const Failure failed =
        caught(swingSolver()
                   .change("!here.eastWall && !visited", "here.col < cols - 1 && !visited")
                   .blame("stack.push(maze[here.row][here.col + 1])"),
               Fault::Wall);
    EXPECT_EQ(failed.maze, "2 x 2");
    EXPECT_EQ(failed.message, "Step 3: you pushed (1, 1), but the cell you are exploring, (1, 0), "
                              "has a wall on its east side.");
    EXPECT_EQ(failed.source, "stack.push(maze[here.row][here.col + 1]); // here");
    EXPECT_EQ(failed.run->steps.size(), 3U);
}

TEST_F(SolverOfSwingLabTest, CatchesAMissingDirectionThatTheCoursesMazesNeverNeed)
{
    EXPECT_THAT(caught(swingSolver().change("!here.northWall &&", "false &&").blame("stack.pop()"),
                       Fault::MissedNeighbour)
                    .message,
                HasSubstr("open neighbour to the north"));
}

TEST_F(SolverOfSwingLabTest, CatchesAQueue)
{
    caught(swingSolver().section("solve", R"(
        Queue<Cell> queue = new LinkedList<>();
        queue.add(start);
        while (queue.peek() != finish) {
            Cell here = queue.remove(); // here
            here.setBackground(Color.GREEN);
            for (Cell next : open(here)) if (!visited(next.row, next.col)) queue.add(next);
        })"),
           Fault::WrongOrder);
}

TEST_F(SolverOfSwingLabTest, TracesASecondVisitBackToThePaintOfTheWrongCell)
{
    caught(swingSolver().section("solve", R"(
        Stack<Cell> stack = new Stack<>();
        stack.push(start);
        while (stack.peek() != finish) {
            Cell here = stack.peek(), next = wayOn(here);
            if (next == null) {
                stack.pop().setBackground(Color.GRAY);
            } else if (next.row < here.row) {
                stack.push(next);
                here.setBackground(Color.GREEN); // here
            } else {
                stack.push(next).setBackground(Color.GREEN);
            }
        })"),
           Fault::Revisit);
}

TEST_F(SolverOfSwingLabTest, NamesTheLineThatPaintsADeadEndWhiteAgain)
{
    const Verdict verdict = checked(swingSolver().change("Color.GRAY", "Color.WHITE"));
    const int line = swingSolver().blame("Color.GRAY").blamedLine();
    EXPECT_THAT(verdict.parts.front().failures.at(0).message,
                HasSubstr("Line " + std::to_string(line) + " painted it white again."));
}

TEST_F(SolverOfSwingLabTest, CatchesASearchThatGoesOnPastTheExit)
{
    const Verdict verdict = checked(swingSolver().change(" && stack.peek() != finish", ""));
    EXPECT_EQ(verdict.points(), 50);
    EXPECT_EQ(nameOf(verdict.parts.front().failures.at(0).fault), "missed-goal");
}

TEST_F(SolverOfSwingLabTest, CatchesStoppingAtTheFirstDeadEnd)
{
    caught(swingSolver().change("stack.pop();", "break; // here"), Fault::StoppedEarly);
}

TEST_F(SolverOfSwingLabTest, SaysThatTheSearchIsRightWhenOnlyTheColoursAreWrong)
{
    EXPECT_THAT(
        caught(swingSolver().change("Color.GRAY);", "Color.GREEN); // here"), Fault::RouteNotShown)
            .message,
        HasSubstr("The search itself is right"));
}

TEST_F(SolverOfSwingLabTest, GivesAnEndlessLoopItsLine)
{
    caught(
        swingSolver().change("stack.pop();", "").blame("while (!stack.isEmpty() && stack.peek()"),
        Fault::Timeout);
}

TEST_F(SolverOfSwingLabTest, GivesAnExceptionTheStudentsLineAndNoPointsBeforeAMove)
{
    EXPECT_THAT(caught(swingSolver()
                           .change("!here.northWall && !visited(here.row - 1, here.col)",
                                   "!visited(here.row - 1, here.col) && !here.northWall")
                           .blame("!visited(here.row - 1, here.col)"),
                       Fault::Crash, 0)
                    .message,
                HasSubstr("ArrayIndexOutOfBoundsException"));
}

TEST_F(SolverOfSwingLabTest, GivesAnAppetiteForMemoryItsLine)
{
    EXPECT_THAT(
        caught(swingSolver().section("solve", "long[][] all = new long[1 << 30][]; // here"),
               Fault::Crash, 0)
            .message,
        HasSubstr("OutOfMemoryError"));
}

TEST_F(SwingLabTest, CatchesAWallThatIsOpenedFromOneSide)
{
    expectCaught(swingLab()
                     .section("solve", "")
                     .change("to.westWall = false;", "")
                     .blame("from.eastWall = false;"),
                 "generator", Fault::OneWayWall);
}

TEST_F(SwingLabTest, CatchesAGeneratorThatLeavesTheStartUnmarked)
{
    const Verdict verdict =
        checked(swingLab().section("solve", "").change("carved[0][0] = true;", ""));
    const Failure& failure = partOf(verdict, "generator").failures.at(0);
    EXPECT_EQ(nameOf(failure.fault), "revisit");
    EXPECT_THAT(failure.message, HasSubstr("a second time, to go back into (0, 0)"));
}

TEST_F(SwingLabTest, CatchesAGeneratorThatOverlooksTheTopRow)
{
    expectCaught(
        swingLab().section("solve", "").change("top.row > 0", "top.row > 1").blame("trail.pop()"),
        "generator", Fault::NotDepthFirst);
}

} // namespace
} // namespace clew
