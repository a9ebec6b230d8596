#include "cli/Clew.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace clew {
namespace {

using testing::HasSubstr;

const char* const labMaze = "|---|---|---|\n"
                            "            |\n"
                            "|   |---|   |\n"
                            "|       |   |\n"
                            "|---|   |   |\n"
                            "|       |    \n"
                            "|---|---|---|\n";

const char* const walledOff = "|---|---|\n"
                              "    |    \n"
                              "|---|---|\n";

TEST_F(Clew, StarsTheRouteOrTheVisitedCells)
{
    const Ran route = clew("solve -", labMaze);
    EXPECT_EQ(route.out, "|---|---|---|\n"
                         "  *   *   * |\n"
                         "|   |---|   |\n"
                         "|       | * |\n"
                         "|---|   |   |\n"
                         "|       | *  \n"
                         "|---|---|---|\n");
    EXPECT_EQ(route.err, "standard input: assumed that the start is the gap at (0, 0) and the goal "
                         "is the gap at (2, 2)\n"
                         "Solved in 4 moves; visited 9 of 9 cells\n");
    EXPECT_EQ(clew("solve - --solver bfs --mark visited", labMaze).out, "|---|---|---|\n"
                                                                        "  *   *   * |\n"
                                                                        "|   |---|   |\n"
                                                                        "| *   * | * |\n"
                                                                        "|---|   |   |\n"
                                                                        "| *   * | *  \n"
                                                                        "|---|---|---|\n");
}

TEST_F(Clew, PrintsJson)
{
    EXPECT_EQ(clew("solve - --json", labMaze).out,
              R"({"rows":3,"cols":3,"start":[0,0],"goals":[[2,2]],"solver":"dfs",)"
              R"("solved":true,"moves":4,"cost":4,"visited":9,"route":"EESS","assumed":)"
              R"-(["the start is the gap at (0, 0)","the goal is the gap at (2, 2)"]})-"
              "\n");
    EXPECT_EQ(clew("solve - --json --order ESWN", labMaze).json()["visited"], 5);
    EXPECT_EQ(clew("solve --seed 18446744073709551615 --json").json()["seed"],
              "18446744073709551615");
}

TEST_F(Clew, TracesAStackAndRefusesToTraceAWalk)
{
    EXPECT_THAT(clew("solve - --trace", labMaze).out,
                testing::StartsWith(
                    "push 0 0\npush 1 0\npush 1 1\npush 2 1\npush 2 0\npop 2 0\npop 2 1\n"));
    expectRefusal("solve --solver wall-follower --trace", "no stack or queue");
}

TEST_F(Clew, SaysWhenThereIsNoRoute)
{
    EXPECT_EQ(clew("solve - --json", walledOff).status, 2);
    EXPECT_THAT(clew("compare -", walledOff).err, HasSubstr("pass --start 0,0 --goal 0,1"));
    const Ran ran = clew("solve - --json --start 0,0 --goal 0,1", walledOff);
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.err, HasSubstr("No route"));
    EXPECT_EQ(ran.json()["solved"], false);
    EXPECT_TRUE(ran.json()["route"].isNull());
    EXPECT_EQ(clew("compare - --start 0,0 --goal 0,1", walledOff).status, 1);
}

TEST_F(Clew, TakesALegend)
{
    const char* grid = "$~#\n*-*\n";
    const auto result =
        clew("solve - --json --wall=- --floor=* --cost ~=5 --start=# --goal=$", grid).json();
    EXPECT_EQ(result["cost"], 6);
    EXPECT_EQ(result["assumed"], QJsonArray());
    EXPECT_EQ(clew("info - --json --swap-ends", labMaze).json()["assumed"][0],
              "the start is the gap at (2, 2)");
    expectRefusal("solve --start red", "'red' is not a cell");
}

TEST_F(Clew, ReportsARandomSeedThatBringsTheMazeBack)
{
    const Ran first = clew("generate --rows 5");
    ASSERT_THAT(first.err, testing::MatchesRegex("seed [0-9]+\n"));
    EXPECT_EQ(first.out.size(), 11U * 82U);
    EXPECT_EQ(clew("generate --rows 5 --" + first.err.substr(0, first.err.size() - 1)).out,
              first.out);
}

TEST_F(Clew, MovedEndpointsSurviveAPipeAndLeaveTheCarvingAlone)
{
    const std::string recipe = " --rows 6 --cols 7 --seed 3 --start 2,3 --goal 5,0 --goal 0,6";
    const QJsonObject direct = clew("solve --json" + recipe).json();
    const QJsonObject piped = clew("solve - --json", clew("generate" + recipe).out).json();
    for (const char* key : {"start", "goals", "route"}) {
        EXPECT_EQ(piped[key], direct[key]) << key;
    }
    const std::string plain = clew("generate --rows 6 --cols 7 --seed 3").out;
    EXPECT_EQ(clew("solve - --json --start 2,3 --goal 5,0 --goal 0,6", plain).json()["route"],
              direct["route"]);
}

TEST_F(Clew, RefusesBadInputWithOneMessage)
{
    for (const std::string size : {"0", "-3", "65536", "99999999999999999999", "ten", "2.5"}) {
        expectRefusal("generate --rows " + size,
                      "--rows: '" + size + "' is not a whole number from 1 to 65,535");
    }
    expectRefusal("solve --rows 60000 --cols 60000", "the limit is 268,435,456");
    expectRefusal("solve --solver bsf", "unknown solver 'bsf'; did you mean 'bfs'?");
    expectRefusal("solve --generator prims", "did you mean 'prim'?");
    expectRefusal("solve --rowz 3", "did you mean '--rows'?");
    expectRefusal("slove --json", "did you mean 'solve'?");
    expectRefusal("solve --seed -1", "--seed");
    expectRefusal("solve --braid nan", "--braid");
    expectRefusal("solve --mud 1.5", "from 0 to 1");
    expectRefusal("solve --order NNEW", "each of N, S, E and W once");
    expectRefusal("solve --rows 16000 --cols 16000 --goal 0,16000", "outside the maze");
    expectRefusal("solve --start -1,0", "outside the maze");
    expectRefusal("solve --start 3", "is not a cell");
    expectRefusal("solve missing.txt", "missing.txt");
    expectRefusal("solve - --rows 3", "cannot be used with the file", labMaze);
    expectRefusal("solve -", "standard input", std::string(labMaze).substr(0, 62));
    expectRefusal("generate -o maze.png", "clew render");
    expectRefusal("generate --seed 1 -o nowhere/maze.txt", "nowhere/maze.txt");
    expectRefusal("", "no display");
}

TEST_F(Clew, EveryCommandHasHelpWithAnExample)
{
    const std::string help = clew("--help").out;
    for (const std::string name : {"generate", "solve", "info", "compare", "convert", "list"}) {
        EXPECT_THAT(help, HasSubstr("\n  " + name));
        EXPECT_THAT(clew(name + " --help").out, HasSubstr("Example:\n  clew " + name));
    }
    EXPECT_THAT(clew("--version").out, testing::MatchesRegex("clew [0-9.]+\n"));
    EXPECT_THAT(clew("list").out, testing::AllOf(HasSubstr("hunt-and-kill"), HasSubstr("astar"),
                                                 HasSubstr("unicode")));
}

TEST_F(Clew, GivesStatistics)
{
    const QJsonObject info = clew("info - --json", labMaze).json();
    EXPECT_EQ(info["format"], "lab");
    EXPECT_EQ(info["perfect"], true);
    EXPECT_EQ(info["regions"], 1);
    EXPECT_EQ(info["dead_ends"], 2);
    EXPECT_EQ(clew("info --braid 1 --seed 1 --json").json()["dead_ends"], 0);
    EXPECT_THAT(clew("info --mud 0,25 --seed 1").out, HasSubstr("100 (25.0%)"));
}

TEST_F(Clew, ComparesEverySolver)
{
    const std::string recipe = " --braid 1 --mud 0.3 --seed 5 --json";
    const QJsonArray rows =
        QJsonDocument::fromJson(QByteArray::fromStdString(clew("compare" + recipe).out)).array();
    ASSERT_EQ(rows.size(), 9);
    for (const QJsonValue row : rows) {
        const QJsonObject alone =
            clew("solve --solver " + row["solver"].toString().toStdString() + recipe).json();
        EXPECT_EQ(row["route"], alone["route"]);
        EXPECT_EQ(row["best"].toBool(), row["cost"] == rows[2]["cost"]);
    }
}

TEST_F(Clew, ConvertsThroughPathsWithSpacesAndAccents)
{
    write("mes labyrinthes/été.txt", labMaze);
    EXPECT_EQ(clew(R"(convert "mes labyrinthes/été.txt" -o "où est.clew")").status, 0);
    EXPECT_THAT(read("où est.clew"), HasSubstr("sides\nECA\n5A3\n495\nend\n"));
    EXPECT_EQ(clew(R"(convert "où est.clew")").out, labMaze);
    EXPECT_THAT(clew("generate --mud 0.5 --seed 1").err, HasSubstr("leaves out the costs"));
}

#ifdef __linux__
TEST_F(Clew, AClosedPipeEndsQuietlyAndAFullDiskDoesNot)
{
    EXPECT_EQ(shell("$CLEW generate --rows 500 --cols 500 --seed 1 | head -c 4").err, "");
    for (const std::string command : {"generate --seed 1", "solve --seed 1", "list"}) {
        const Ran full = shell("$CLEW " + command + " > /dev/full");
        EXPECT_EQ(full.status, 2);
        EXPECT_THAT(full.err, HasSubstr("No space left"));
    }
}

TEST_F(Clew, AFailedSaveLeavesTheOldFile)
{
    write("maze.clew", "old");
    EXPECT_EQ(shell("ulimit -f 1; $CLEW generate --rows 99 --cols 99 -o maze.clew").status, 2);
    EXPECT_EQ(read("maze.clew"), "old");
}

#ifndef CLEW_SANITIZED // A sanitizer cannot start under a cap on addresses.
TEST_F(Clew, RunningOutOfMemoryIsAMessage)
{
    const Ran capped = shell("ulimit -v 1048576; $CLEW solve --rows 16000 --cols 16000 --seed 1 "
                             "--generator kruskal --json");
    EXPECT_EQ(capped.status, 2);
    EXPECT_EQ(capped.out, "");
    EXPECT_THAT(capped.err, HasSubstr("out of memory"));
}
#endif
#endif

} // namespace
} // namespace clew
