#include "cli/Clew.h"

namespace clew {
namespace {

using testing::HasSubstr;
using FormatsCommand = Clew;

TEST_F(FormatsCommand, ConvertKeepsTheRouteInEveryFormatThatHoldsIt)
{
    ASSERT_EQ(clew("generate --rows 6 --cols 9 --seed 2 --braid 0.3 -o maze.clew").status, 0);
    const QJsonObject solved = clew("solve maze.clew --solver bfs --json").json();
    for (const std::string format : {"lab", "plus", "unicode", "micromouse"}) {
        const Ran converted = clew("convert maze.clew -o other --format " + format);
        EXPECT_EQ(converted.status, 0);
        EXPECT_EQ(converted.err, "");
        EXPECT_EQ(clew("info other --json").json()["format"].toString().toStdString(), format);
        EXPECT_EQ(clew("solve other --solver bfs --json").json()["route"], solved["route"]);
    }
    const QJsonObject blocks = shell("\"$CLEW\" convert maze.clew -o - --format blocks | \"$CLEW\" "
                                     "solve - --solver bfs --json")
                                   .json();
    EXPECT_EQ(blocks["rows"].toInt(), 13);
    EXPECT_EQ(blocks["moves"].toInt(), 2 * solved["moves"].toInt() + 2);
    EXPECT_THAT(clew("convert maze.clew -o maze.num").err, HasSubstr("leaves out the start"));
}

TEST_F(FormatsCommand, AnUnclearFileNamesTheFlagThatSettlesIt)
{
    write("grid.csv", "1,0,0,0\n0,0,1,0\n1,0,0,1\n");
    expectRefusal("solve grid.csv", "pass --wall 0 or --wall 1");
    expectRefusal("solve grid.csv --wall 1", "pass --start R,C and --goal R,C");
    const Ran ran = clew("solve grid.csv --wall 1 --start 1,0 --goal 1,3 --solver bfs --json");
    EXPECT_EQ(ran.json()["route"].toString().toStdString(), "ENEES");
    expectRefusal("solve -", "'3' at (1, 3)", "11111\n10031\n10001\n10001\n11111\n");
    expectRefusal("info grid.csv --from movingai", "needs lines such as 'height 20'");
}

TEST_F(FormatsCommand, APipedFileIsTriedInEachWayToo)
{
    expectRefusal("solve -", "pass --start 1,1 --goal 1,3 or", "#####\n#STG#\n#####\n");
    const std::string trimmed = "#########\n#   #\n### # # #\n#     #\n#########\n";
    expectRefusal("solve -", "pass --indent 2,0 or --indent 2,4", trimmed);
    EXPECT_EQ(clew("solve - --indent 2,4 --json", trimmed).json()["moves"].toInt(), 14);
}

TEST_F(FormatsCommand, AClosedArrayIsForAProgramOfYourOwn)
{
    ASSERT_EQ(clew("generate --rows 1 --cols 2 --seed 1 --closed -o level.json").status, 0);
    EXPECT_EQ(read("level.json"), "[\n  [1,1,1,1,1],\n  [1,0,0,0,1],\n  [1,1,1,1,1]\n]\n");
    EXPECT_EQ(clew("solve level.json --json").json()["moves"].toInt(), 2);
}

TEST_F(FormatsCommand, APictureComesThroughAPipe)
{
    const Ran ran = clew("solve - --json", "P1\n5 3\n1 0 1 1 1\n1 0 0 0 1\n1 1 1 0 1\n");
    EXPECT_EQ(ran.json()["route"].toString().toStdString(), "SEES") << ran.err;
}

TEST_F(FormatsCommand, ARenderedMazeOpensAgain)
{
    const std::string recipe = " --rows 8 --cols 13 --seed 4";
    for (const char* options : {"", " --solver dfs", " --solver bfs"}) {
        ASSERT_EQ(clew("render -o maze.png" + recipe + options).status, 0);
        EXPECT_EQ(clew("convert maze.png -o -").out, clew("generate" + recipe).out) << options;
    }
}

#ifdef __linux__
TEST_F(FormatsCommand, AnEndlessInputIsRefused)
{
    for (const std::string input :
         {"yes ''", "yes '#.#.#'", "yes | tr -d '\\n'", "cat /dev/zero", "yes '0 0 1 1 1 1'",
          "yes \"$(printf '+-+-+\\n|   |')\"", "{ echo clew 1; yes 'goal 0 0'; }"}) {
        const Ran ran = shell(input + " 2>/dev/null | \"$CLEW\" info -");
        EXPECT_EQ(ran.status, 2) << input;
        EXPECT_THAT(ran.err, HasSubstr("clew: standard input:")) << input;
    }
}

TEST_F(FormatsCommand, ASaveThatIsKilledLeavesTheOldFileOrTheWholeNewOne)
{
    write("maze.clew", "old");
    // It is killed as soon as it has a file open in this folder.
    shell(
        R"sh("$CLEW" generate --rows 3000 --cols 3000 --generator binary-tree --seed 1 -o maze.clew &
        while [ -e /proc/$!/fd/1 ] && ! ls -l /proc/$!/fd | grep -q "$PWD/"; do :; done
        kill -9 $!; wait)sh");
    const std::string left = read("maze.clew");
    EXPECT_TRUE(left == "old" || (left.size() > 9'000'000 && left.ends_with("\nend\n")));
}
#endif

} // namespace
} // namespace clew
