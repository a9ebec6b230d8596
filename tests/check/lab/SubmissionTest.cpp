#include "check/archive/Gather.h"
#include "check/run/java/JavaFile.h"

#include "check/archive/InScratchFolder.h"
#include "check/lab/Labs.h"
#include "support/ErrorOf.h"

namespace clew {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class FilesOfLabTest : public LabTest {
protected:
    void put(const std::string& name, std::string_view text) const { writeLabFile(at(name), text); }
    std::string at(const std::string& name = "") const { return m_folder.path() + '/' + name; }

    static LabText right()
    {
        return swingLab().section("carve", "").change("new MazeGridPanel(10, 10);", "");
    }
    static LabText wrong() { return right().change("!here.northWall &&", "false &&"); }

    /// Of the maze on which a right lab is shown, beside this main.
    Size sizeWith(const std::string& main) const
    {
        put("MazeGridPanel.java", right().text());
        put("Maze.java", "import javax.swing.*;\n" + main);
        return checked(at()).parts.front().example->maze->size();
    }

private:
    ScratchFolder m_folder;
};

TEST_F(FilesOfLabTest, PrefersTheSolutionToASkeleton)
{
    put("MazeGridPanel.java", right().section("solve", "").text());
    put("mine/MazeGridPanel-2.java", right().text());
    EXPECT_EQ(checked(at()).file, "mine/MazeGridPanel-2.java");
    EXPECT_EQ(verdictsOf(checked(at("MazeGridPanel.java"))), "not-attempted not-attempted");
}

TEST_F(FilesOfLabTest, TwoCopiesThatDisagreeAreForReviewUnlessOneIsTheProgram)
{
    put("src/MazeGridPanel.java", wrong().text());
    put("backup/MazeGridPanel.java", right().text());
    EXPECT_THAT(checked(at()).review(),
                testing::AllOf(HasSubstr("src/MazeGridPanel.java would get 50"),
                               HasSubstr("backup/MazeGridPanel.java would get 100")));
    put("src/Maze.java",
        "class Maze { public static void main(String[] all) { new MazeGridPanel(6, 6); } }");
    put("src/MazeGridPanelOld.java", right().text() + "\n");
    EXPECT_EQ(verdictsOf(checked(at())), "failed not-attempted");
}

TEST_F(FilesOfLabTest, TakesOnlyWhatTheLabNeedsAndSuppliesTheRest)
{
    put("src/MyMaze.java",
        terminalLab().section("make", "new Stack1Gen<Cell>(); return null;").text());
    put("src/Q1Gen.java", "class Q1Gen<T> { NGen<T> front; void add(T t) {} T remove() { return "
                          "null; } int length() { return 0; } }");
    put("src/Hangman.java", "class Hangman { does not compile");
    put("src/Main.java", "class Main { void main() { MyMaze.doesNotCompile(); } }");
    put("life/Cell.java", "class Cell { boolean alive; }");
    const Verdict verdict = checked(at());
    std::vector<std::string> names;
    std::ranges::transform(*verdict.sources, std::back_inserter(names), &SourceFile::name);
    EXPECT_THAT(names, ElementsAre("src/MyMaze.java", "Cell.java (Clew's copy)", "src/Q1Gen.java",
                                   "Stack1Gen.java (Clew's copy)", "NGen.java (Clew's copy)",
                                   "StackGen.java (Clew's copy)"));
}

TEST_F(FilesOfLabTest, AFileThatStartsTheLabStandsForIt)
{
    put("MazeGridPanel.java", right().text());
    put("Maze.java", "class Maze { Object panel = new MazeGridPanel(5, 5); }");
    put("Solver.java", "class Solver { /* not a MazeGridPanel */ }");
    EXPECT_EQ(checked(at("Maze.java")).file, "MazeGridPanel.java");
    EXPECT_THAT(errorOf([&] { checked(at("Solver.java")); }), HasSubstr("there is no lab here"));
}

TEST_F(FilesOfLabTest, TheSizeIsWhatTheProgramPasses)
{
    EXPECT_EQ(sizeWith(R"(class Maze extends JFrame { // new MazeGridPanel(3, 3)
        Maze(int side) { super("Maze"); add(new MazeGridPanel(side, 2 * side + 1)); pack();
                         setDefaultCloseOperation(JFrame.EXIT_ON_CLOSE); setVisible(true); }
        public static void main(String[] all) { SwingUtilities.invokeLater(() -> new Maze(4)); } })"),
              (Size{4, 9}));
    EXPECT_EQ(sizeWith(R"(class Maze { static final int COLS = 8;
        public static void main(String[] all) { new JDialog().add(new MazeGridPanel(7, COLS)); } })"),
              (Size{7, 8}));
}

TEST_F(FilesOfLabTest, AnotherProgramOfTheSameNameIsNoLab)
{
    put("MyMaze.java", "class MyMaze { int[][] maze; public static void main(String[] all) {} }");
    EXPECT_THROW(checked(at()), NoLab);
}

TEST_F(FilesOfLabTest, AnErrorThatMayNotBeTheStudentsIsForReview)
{
    // In Shift-JIS this is one letter, whose second byte is a backslash.
    put("MazeGridPanel.java", right().section("members", "String title = \"\x95\\\";").text());
    EXPECT_THAT(checked(at()).review(), HasSubstr("is not saved as UTF-8"));

    put("MazeGridPanel.java",
        right()
            .section("members", "Object first = new ArrayList<>(List.of(1)).reversed();")
            .text());
    const Verdict newer = checked(at());
    EXPECT_TRUE(newer.passed() || newer.review().find("needs Java 21") != std::string::npos)
        << newer.review();

    put("MazeGridPanel.java", right().change("stack.pop()", "stack.pip()").text());
    EXPECT_EQ(verdictsOf(checked(at())), "failed failed");
}

TEST(JavaFile, ReadsWindowsEncodingsAndLineBreaks)
{
    using namespace std::string_view_literals;
    for (const std::string_view bytes : {"a\xF1o\r\nb"sv,
                                         "\xEF\xBB\xBF"
                                         "a\xC3\xB1o\rb"sv,
                                         "\xFF\xFE"
                                         "a\0\xF1\0o\0\r\0\n\0b\0"sv}) {
        EXPECT_THAT(JavaFile("A.java", bytes).source().lines, ElementsAre("a\xC3\xB1o", "b"));
    }
}

TEST_F(FilesOfLabTest, PassesALabInAPackageBesideAnotherAssignmentsStackAndWritesNothing)
{
    const ScratchFolder folder;
    const std::string path = folder.path() + "/\xE8\xBF\xB7\xE5\xAE\xAB 1";
    writeLabFile(path + "/MazeGridPanel.java",
                 "package term.four; // a\xF1o\r\n" + swingLab().section("carve", "").text());
    writeLabFile(path + "/Stack.java", "package term.four; class Stack { int top }");
    writeLabFile(folder.path() + "/life/Cell.java", "package term.four; class Cell { northWall }");
    EXPECT_EQ(verdictsOf(checked(folder.path())), "passed not-attempted");
    EXPECT_THAT(listFolder(path), ElementsAre("MazeGridPanel.java", "Stack.java"));
}

} // namespace
} // namespace clew
