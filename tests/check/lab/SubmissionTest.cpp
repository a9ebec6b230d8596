#include "check/labs/Submission.h"

#include "check/archive/InScratchFolder.h"
#include "check/lab/Labs.h"
#include "support/ErrorOf.h"

namespace clew {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class SubmissionTest : public InScratchFolder {
protected:
    Submission opened(const std::string& name = "") const { return {at(name), "", ignoreProgress}; }

    std::vector<std::string> namesToCompile() const
    {
        std::vector<std::string> names;
        for (const JavaFile& file : opened().filesToCompile(Submission::Reach::All)) {
            names.push_back(file.name());
        }
        return names;
    }

    CallArguments sizeIn(const std::string& main) const
    {
        put("MazeGridPanel.java", swingLab().change("new MazeGridPanel(10, 10);", "").text());
        put("Maze.java", main);
        return opened().calls("MazeGridPanel").at(0);
    }
};

TEST_F(SubmissionTest, PrefersTheSolutionToASkeletonAndTheLastUploadToTheFirst)
{
    put("MazeGridPanel.java", swingLab().section("solve", "stack.push(start);").text());
    put("mine/MazeGridPanel.java", swingLab().text() + "class Longer {}");
    put("mine/MazeGridPanel-2.java", swingLab().text());
    EXPECT_EQ(opened().main().name(), "mine/MazeGridPanel-2.java");
    EXPECT_EQ(opened("mine/MazeGridPanel.java").main().name(), "MazeGridPanel.java");
}

TEST_F(SubmissionTest, TakesOnlyWhatTheLabNeedsAndSuppliesTheRest)
{
    put("src/MyMaze.java", terminalLab().text());
    put("src/Q1Gen.java", "class Q1Gen<T> { NGen<T> front; }");
    put("src/Hangman.java", "class Hangman { does not compile");
    put("life/Cell.java", "class Cell { boolean alive; }");
    EXPECT_THAT(namesToCompile(),
                ElementsAre("src/MyMaze.java", "Cell.java (Clew's copy)", "src/Q1Gen.java",
                            "Stack1Gen.java (Clew's copy)", "NGen.java (Clew's copy)",
                            "StackGen.java (Clew's copy)"));
}

TEST_F(SubmissionTest, AFileThatStartsTheLabStandsForIt)
{
    put("MazeGridPanel.java", swingLab().text());
    put("Maze.java", "class Maze { Object panel = new MazeGridPanel(5, 5); }");
    put("Solver.java", "class Solver { /* not a MazeGridPanel */ }");
    EXPECT_EQ(labIn(at("Maze.java")), Lab::Swing);
    EXPECT_THAT(errorOf([&] { opened("Solver.java"); }), HasSubstr("there is no lab here"));
}

TEST_F(SubmissionTest, FindsTheSizeBehindCommentsConstantsAndParameters)
{
    EXPECT_THAT(sizeIn("class Maze { // new MazeGridPanel(3, 3)\n"
                       "  Object panel = new MazeGridPanel(/* rows */ 7, COLS);\n"
                       "  static final int COLS = 9; }"),
                ElementsAre(7, 9));
    EXPECT_THAT(sizeIn("class Maze { Maze(int side) { add(new MazeGridPanel(side, side)); }\n"
                       "  void main() { int wanted = 30; new Maze(wanted); } }"),
                ElementsAre(30, 30));
    EXPECT_THAT(sizeIn("class Maze { Maze() { int side = ask(); if (side < 5) { side = 5; }\n"
                       "  add(new MazeGridPanel(side, 2 * 4)); } }"),
                ElementsAre(std::nullopt, std::nullopt));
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

using FilesOfLabTest = LabTest;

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
