#include "check/protocol/Starters.h"
#include "check/Programs.h"
#include "check/protocol/CheckSolver.h"
#include "check/solver/Solvers.h"

#include <gmock/gmock.h>

namespace clew {
namespace {

class CompletedStarter : public ProgramTest {
protected:
    /// Writes the starter with `search` in place of the comment that asks for it.
    void complete(std::string_view language, std::string_view comment, std::string_view search)
    {
        const Starter& starter = starterFor(language);
        std::string text = starter.text();
        write(std::string(starter.fileName),
              text.replace(text.find(comment), comment.size(), search));
    }

    void compile(const std::vector<std::string>& words)
    {
        const Termination termination = runProgram(
            {words, folder()}, "", {300}, {[](std::string_view /*bytes*/) {}, [] { return true; }});
        ASSERT_FALSE(failureOf(termination)) << termination.errors;
    }

    Verdict expectToPass(const std::vector<std::string>& words, SearchKind kind)
    {
        Verdict report = checkSolver({words, folder()}, kind, builtInMazes(), 120);
        EXPECT_TRUE(report.passed()) << report.parts[0].failures.at(0).message;
        return report;
    }

    /// The file and the statement at which a depth-first search shows that it is not breadth-first.
    std::string blamedAsQueue(const std::vector<std::string>& words)
    {
        const auto mazes = builtInMazes();
        const Failure failure =
            checkSolver({words, folder()}, SearchKind::BreadthFirst, std::span(mazes).last(1), 120)
                .parts[0]
                .failures.at(0);
        return failure.file + ' ' + failure.source;
    }
};

TEST_F(CompletedStarter, PythonPassesWithTheTerminalLabsOwnRules)
{
    complete("python", "# Your search goes here.", R"(queue, visited = [maze.start], set()
    report("enqueue", maze.start)
    while queue:
        cell = queue.pop(0)
        report("dequeue", cell)
        visited.add(cell)
        if cell == maze.goal:
            return
        for other in maze.neighbours(cell):
            if other not in visited:
                queue.append(other)
                report("enqueue", other))");
    EXPECT_THAT(expectToPass({"python3", "solver.py"}, SearchKind::BreadthFirst).parts[0].notes,
                testing::ElementsAre(testing::HasSubstr("can hold a cell twice")));
}

TEST_F(CompletedStarter, JavaPassesWithTheSwingLabsOwnRules)
{
    if (!isInstalled("javac")) {
        GTEST_SKIP() << "no JDK is installed";
    }
    complete("java", "// Your search goes here.", R"(
        Deque<Cell> stack = new ArrayDeque<>(List.of(maze.start));
        Set<Cell> visited = new HashSet<>(stack);
        report("push", maze.start);
        while (!stack.isEmpty() && !stack.peek().equals(maze.goal)) {
            List<Cell> fresh = maze.neighbours(stack.peek());
            fresh.removeAll(visited);
            if (fresh.isEmpty()) {
                report("pop", stack.pop());
            } else {
                visited.add(fresh.get(0));
                stack.push(fresh.get(0));
                report("push", stack.peek());
            }
        })");
    EXPECT_TRUE(
        expectToPass({"java", "Solver.java"}, SearchKind::DepthFirst).parts[0].notes.empty());
    EXPECT_THAT(QDir(QString::fromStdString(folder())).entryList(QDir::Files),
                testing::ElementsAre("Solver.java"));
    EXPECT_EQ(blamedAsQueue({"java", "Solver.java"}),
              R"(Solver.java report("push", stack.peek());)");
}

TEST_F(CompletedStarter, JavaThatDoesNotCompileIsToldSoInTheCompilersWords)
{
    if (!isInstalled("javac")) {
        GTEST_SKIP() << "no JDK is installed";
    }
    write("src/Solver.java", "class Solver {\n    int x = 1\n}\n");
    const Verdict report = checkSolver({{"java", "src/Solver.java"}, folder()},
                                       SearchKind::DepthFirst, builtInMazes(), 120);
    const Failure& failure = report.parts[0].failures.at(0);
    EXPECT_EQ(failure.fault, Fault::Compile);
    EXPECT_EQ(placeOf(failure) + failure.message,
              "src/Solver.java:2: Your program does not compile: ';' expected.");
    EXPECT_EQ(report.parts[0].failures.at(0).source, "int x = 1");
}

TEST_F(CompletedStarter, TheSwingLabIsPointedToItsOwnCheck)
{
    if (!isInstalled("javac")) {
        GTEST_SKIP() << "no JDK is installed";
    }
    write("src/Maze.java", "class Maze { public static void main(String[] words) {} }");
    write("src/MazeGridPanel.java", "class MazeGridPanel { void solveMaze() {} }");
    const Verdict report = checkSolver({{"java", "src/Maze.java"}, folder()},
                                       SearchKind::DepthFirst, builtInMazes(), 120);
    ASSERT_EQ(report.parts[0].failures.size(), 1U);
    EXPECT_THAT(report.parts[0].failures.at(0).message,
                testing::EndsWith("run \"clew check lab src\"."));
}

TEST_F(CompletedStarter, CppPassesWithAStackOfNeighbours)
{
    if (!isInstalled("c++")) {
        GTEST_SKIP() << "there is no c++ on the PATH";
    }
    complete("cpp", "// Your search goes here.", R"(
    std::stack<Cell> stack;
    std::set<Cell> seen = {maze.start};
    stack.push(maze.start);
    report("push", maze.start);
    while (!stack.empty() && stack.top() != maze.goal) {
        const Cell cell = stack.top();
        stack.pop();
        report("pop", cell);
        for (const Cell other : maze.neighbours(cell)) {
            if (seen.insert(other).second) {
                stack.push(other);
                report("push", other);
            }
        }
    })");
    compile({"c++", "-std=c++17", "-o", "solver", "solver.cpp"});
    expectToPass({"./solver"}, SearchKind::DepthFirst);
    EXPECT_EQ(blamedAsQueue({"./solver"}), R"(solver.cpp report("pop", cell);)");
}

TEST(BuiltInMazes, AreSmallestFirstAndQuickForEveryCorrectSolver)
{
    const auto mazes = builtInMazes();
    EXPECT_TRUE(std::ranges::is_sorted(
        mazes, {}, [](const TestMaze& one) { return one.maze.size().cells(); }));
    Random random(5);
    int withoutRoute = 0;
    for (const TestMaze& test : mazes) {
        withoutRoute += Task(test.maze, SearchKind::DepthFirst).hasRoute ? 0 : 1;
        for (const Habits& habits : allHabits()) {
            ASSERT_LT(simulate(test.maze, habits, random).size(), 5000U) << test.name;
        }
    }
    EXPECT_EQ(withoutRoute, 1);
}

} // namespace
} // namespace clew
