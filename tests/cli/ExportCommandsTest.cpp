#include "cli/Clew.h"

#include <QDir>
#include <QFile>

namespace clew {
namespace {

using ExportCommands = Clew;
using testing::HasSubstr;
using testing::StartsWith;

/// It marks its endpoints, since "No route" never rests on a guess.
constexpr const char* walledIn = "|---|---|\n"
                                 "  S | G\n"
                                 "|---|---|\n";

std::vector<std::string> writableExtensions()
{
#ifdef CLEW_HAS_GIF
    return {"png", "svg", "pdf", "gif"};
#else
    return {"png", "svg", "pdf"};
#endif
}

TEST_F(ExportCommands, RenderWritesTheFormatOfTheExtensionAndSaysNothing)
{
    const std::map<std::string, std::string> signatures = {
        {"png", "\x89PNG"}, {"svg", "<?xml"}, {"pdf", "%PDF-"}, {"gif", "GIF89a"}};
    for (const std::string& extension : writableExtensions()) {
        const Ran ran = clew("render --seed 7 --solver bfs --title Hello -o a." + extension);
        EXPECT_EQ(ran.status, 0);
        EXPECT_EQ(ran.out + ran.err, "");
        EXPECT_THAT(read("a." + extension), StartsWith(signatures.at(extension)));
    }
}

TEST_F(ExportCommands, RenderNeedsNoDisplayWhateverTheDesktopAsksFor)
{
    const Ran ran =
        shell("QT_QPA_PLATFORM=xcb QT_QPA_PLATFORMTHEME=gtk3 \"$CLEW\" render --seed 1 -o A.PNG");
    EXPECT_EQ(ran.status, 0) << ran.err;
    EXPECT_THAT(read("A.PNG"), StartsWith("\x89PNG"));
}

TEST_F(ExportCommands, APictureIsSolvedOnlyWithASolverAndAsFarAsItsStep)
{
    const auto picture = [&](const std::string& flags) {
        EXPECT_EQ(clew("render --rows 6 --cols 6 --seed 7 -o a.png " + flags).status, 0) << flags;
        return read("a.png");
    };
    const std::string bare = picture("");
    const std::string solved = picture("--solver dfs");
    EXPECT_NE(solved, bare);
    EXPECT_EQ(picture("--solver dfs --step 0"), bare);
    EXPECT_THAT(picture("--solver dfs --step 5"), testing::Not(testing::AnyOf(bare, solved)));
    EXPECT_EQ(picture("--solver dfs --step 99999"), solved);
    EXPECT_NE(picture("--carving --step 9"), bare);
    EXPECT_EQ(picture("--carving --step 99999 --start 2,2"), picture("--start 2,2"));
    EXPECT_NE(picture("--black-and-white"), bare);
    EXPECT_NE(picture("--cell-size 9"), bare);
    EXPECT_NE(picture("--wall-width 0.3"), bare);
}

TEST_F(ExportCommands, ASearchWithoutARouteIsPicturedAndAnswersNo)
{
    const Ran ran = clew("render - --solver bfs -o a.svg", walledIn);
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.err, StartsWith("No route"));
    EXPECT_THAT(read("a.svg"), HasSubstr("</svg>"));
}

TEST_F(ExportCommands, RenderRefusesWhatItCannotDo)
{
    write("maze.txt", walledIn);
    expectRefusal("render", "--output");
    expectRefusal("render -o a.jpg", "end the name with .png");
    expectRefusal("generate --format lab -o a.jpg", "holds a picture, and this would be text");
    expectRefusal("render --seed 1 -o nowhere/a.png", "there is no folder");
    expectRefusal("render --cell-size 0 -o a.png", "--cell-size");
    expectRefusal("render --wall-width 0.6 -o a.png", "from 0.01 to 0.5");
    expectRefusal("render --solver dfs --step -1 -o a.png", "--step");
    expectRefusal("render --solver dfs --carving -o a.png", "give one of them");
    expectRefusal("render --seconds 3 -o a.png", "not a .gif");
    expectRefusal("render --order NESW -o a.png", "add --solver");
    expectRefusal("render maze.txt --step 3 -o a.png", "add --solver");
    expectRefusal("render maze.txt --carving -o a.png", "cannot be used with a file");
    expectRefusal("render --rows 9000 --cols 9000 -o a.svg", "export a PNG");
    EXPECT_EQ(QDir(path(".")).entryList(QDir::Files), QStringList{"maze.txt"});
}

TEST_F(ExportCommands, NoCommandWritesOverItsOwnInputByAnyName)
{
    ASSERT_EQ(shell("\"$CLEW\" render --seed 1 -o a.png; ln -s a.png soft.png; ln a.png hard.png; "
                    "cp a.png a.pdf; mkdir folder")
                  .status,
              0);
    const std::string picture = read("a.png");
    for (const char* arguments :
         {"render a.png --solver bfs -o a.png", "render a.png -o folder/../a.png",
          "render a.png -o soft.png", "render soft.png -o a.png", "render hard.png -o a.png",
          "convert a.png --format lab -o a.png", "worksheet a.pdf -o a.pdf"}) {
        expectRefusal(arguments, "this is also the input");
    }
    EXPECT_THAT(shell("\"$CLEW\" render - -o a.png < a.png").err, HasSubstr("also the input"));
    EXPECT_EQ(read("a.png"), picture);
    EXPECT_EQ(read("a.pdf"), picture);

    ASSERT_EQ(clew("convert a.png -o a.clew").status, 0);
    expectRefusal("convert a.clew --format lab -o a.clew", "this is also the input");
    EXPECT_EQ(clew("convert a.clew --start 2,3 -o a.clew").status, 0);
    EXPECT_THAT(read("a.clew"), HasSubstr("start 2 3"));
}

TEST_F(ExportCommands, AFullDiskIsNamedAndLeavesTheOldFile)
{
    // The smaller text fails only when the file is closed.
    std::vector<std::pair<std::string, std::string>> runs = {
        {"worksheet --count 3", "old.pdf"},
        {"generate --rows 40 --cols 40", "old.txt"},
        {"generate --rows 300 --cols 300", "old.txt"}};
    for (const std::string& extension : writableExtensions()) {
        runs.emplace_back("render --solver bfs", "old." + extension);
    }
    for (const auto& [command, name] : runs) {
        write(name, "precious");
        std::string line = "ulimit -f 4; \"$CLEW\" ";
        const Ran ran = shell(line.append(command).append(" --seed 1 -o ").append(name));
        EXPECT_EQ(ran.status, 2) << line;
        EXPECT_EQ(ran.err, "clew: " + name + ": cannot be written: File too large\n");
        EXPECT_EQ(read(name), "precious");
    }
    EXPECT_EQ(QDir(path(".")).entryList(QDir::Files | QDir::Hidden).size(),
              writableExtensions().size() + 1);
}

#ifndef CLEW_SANITIZED // A sanitizer cannot start under a cap on addresses.
TEST_F(ExportCommands, RunningOutOfMemoryIsAMessageAndLeavesTheOldFile)
{
    write("old.png", "precious");
    const Ran ran = shell("ulimit -v 400000; \"$CLEW\" render --rows 12000 --cols 12000 --seed 1 "
                          "--generator binary-tree --solver bfs -o old.png");
    EXPECT_EQ(ran.status, 2);
    EXPECT_THAT(ran.err, StartsWith("clew: out of memory"));
    EXPECT_EQ(read("old.png"), "precious");
    EXPECT_EQ(QDir(path(".")).entryList(QDir::Files | QDir::Hidden), QStringList{"old.png"});
}
#endif

TEST_F(ExportCommands, WorksheetWritesMazesAndThenAnswers)
{
    const auto pages = [&](const std::string& flags) {
        const Ran ran = clew("worksheet -o a.pdf " + flags);
        EXPECT_EQ(ran.status, 0) << ran.err;
        return QByteArray::fromStdString(read("a.pdf")).count("/Type /Page\n");
    };
    write("maze.txt", walledIn);
    EXPECT_EQ(pages("--count 3"), 6);
    EXPECT_EQ(pages("--count 7 --per-page 6 --paper Letter --start 3,3 --bw"), 4);
    EXPECT_EQ(pages("--count 2 --kind tracing --solver bfs --seed 1"), 4);
    EXPECT_EQ(pages("maze.txt"), 2);
    EXPECT_EQ(clew("worksheet -o a.pdf --kind tracing --solver astar --seed 1").err,
              "too few 4 x 4 mazes test this search, so these are 5 x 5\n");
    EXPECT_EQ(pages("--count 2 --exam --answers key.pdf"), 2);
    EXPECT_EQ(QByteArray::fromStdString(read("key.pdf")).count("/Type /Page\n"), 2);
    EXPECT_EQ(pages("--count 5 --rows 8 --cols 8 --grow-to 12,12 --shape circle --no-name "
                    "--answers-per-page 12 --wall-width 0.2"),
              6);
    EXPECT_EQ(pages("--count 4 --shape heart --shape star --grid hex --grid round --paper 6x9in "
                    "--gutter 10mm --title-page --no-seed --answers-per-page 4"),
              6);
    EXPECT_THAT(
        clew("worksheet -o a.pdf --seed 1 --rows 4 --cols 4 --count 2 --shape heart --shape star")
            .err,
        testing::ContainsRegex("a heart of 4 x 4 is too small.*a star of 4 x 4 is too small"));
    EXPECT_THAT(clew("worksheet -o a.pdf").err, StartsWith("seed "));
}

TEST_F(ExportCommands, WorksheetRefusesWhatItCannotDo)
{
    write("maze.txt", walledIn);
    expectRefusal("worksheet --count 2 -o a.png", "end the name with .pdf");
    expectRefusal("worksheet --count 0 -o a.pdf", "--count");
    expectRefusal("worksheet --per-page 3 -o a.pdf", "1, 2, 4 or 6");
    expectRefusal("worksheet --paper leter -o a.pdf", "did you mean 'letter'");
    expectRefusal("worksheet --gutter 3in -o a.pdf", "more than a quarter");
    expectRefusal("worksheet --grid round --shape star -o a.pdf", "takes no shape");
    expectRefusal("worksheet --kind tracing --grid hex -o a.pdf", "for square grids only");
    expectRefusal("worksheet maze.txt --grid hex -o a.pdf", "cannot be used with the file");
    expectRefusal("worksheet --rows 1 --count 2 -o a.pdf", "only 1 different maze");
    expectRefusal("worksheet --rows 5000 -o a.pdf", "too large to print");
    expectRefusal("worksheet maze.txt --count 2 -o a.pdf", "a file holds one maze");
    expectRefusal("worksheet --kind tracing --rows 20 -o a.pdf", "too large to trace");
    expectRefusal("worksheet --kind tracing --solver greedy -o a.pdf",
                  "choose dfs, bfs, dijkstra or astar");
    expectRefusal("worksheet --kind tracing --rows 1 -o a.pdf", "0 keeps every maze");
    expectRefusal("worksheet --answers key.txt -o a.pdf", "key.txt: a worksheet is a PDF");
    expectRefusal("worksheet --grow-to 30 -o a.pdf", "'30' is not a size");
    expectRefusal("worksheet --grow-to 30,30 -o a.pdf", "one maze cannot grow");
    expectRefusal("worksheet --count 2 --grow-to 700,30 -o a.pdf", "too large to print");
    expectRefusal("worksheet --answers-per-page 31 -o a.pdf", "from 1 to 30");
    EXPECT_FALSE(QFile::exists(path("a.pdf")));
}

TEST_F(ExportCommands, SlidesHaveAPageForEachStepAskedFor)
{
    const auto pages = [&] {
        return QByteArray::fromStdString(read("a.pdf")).count("/Type /Page\n");
    };
    EXPECT_EQ(clew("slides --seed 7 --solver astar --steps 3-7 -o a.pdf").status, 0);
    EXPECT_EQ(pages(), 5);
    const Ran ran = clew("slides --seed 7 --rows 1 --cols 3 --steps 2-99 -o a.pdf");
    EXPECT_EQ(ran.err, "the run has only 4 steps, so the slides end there\n");
    EXPECT_EQ(pages(), 3);

    // A lesson's solver is the default: bfs takes 6 steps here, and dfs 3.
    write("a.clew", "clew 1\nsize 1 2\nstart 0 0\ngoal 0 1\nsolver bfs\nsides\n48\nend\n");
    EXPECT_EQ(clew("slides a.clew -o a.pdf").status, 0);
    EXPECT_EQ(pages(), 6);
    EXPECT_EQ(clew("slides a.clew --solver dfs -o a.pdf").status, 0);
    EXPECT_EQ(pages(), 3);
    write("maze.txt", walledIn);
    EXPECT_EQ(clew("slides maze.txt -o a.pdf").status, 1);

    // A race lasts as long as its slower solver, and a folder is one deck.
    ASSERT_TRUE(QDir().mkpath(path("week")));
    write("week/1.clew", read("a.clew"));
    write("week/2.clew", "clew 1\nsize 1 2\nstart 0 0\ngoal 0 1\nrace bfs\nsides\n48\nend\n");
    EXPECT_EQ(clew("slides week -o a.pdf").status, 0);
    EXPECT_EQ(pages(), 12);
    expectRefusal("slides week --steps 7-9 -o b.pdf", "1.clew: the run has only 6 steps");

    expectRefusal("slides -o b.png", "end the name with .pdf");
    expectRefusal("slides --steps 3- -o b.pdf", "'3-' is not a range of steps");
    expectRefusal("slides --rows 9000 --cols 9000 -o b.pdf", "the limit is 100 rows");
    EXPECT_FALSE(QFile::exists(path("b.pdf")));
}

} // namespace
} // namespace clew
