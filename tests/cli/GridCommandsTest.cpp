#include "Clew.h"

#include <QJsonArray>

namespace clew {
namespace {

using GridCommands = Clew;

const std::string threeTriangles = "clew 2\ngrid triangle\nsize 1 3\nstart 0 0\ngoal 0 2\n";

TEST_F(GridCommands, AnotherGridIsSavedAsVersionTwo)
{
    EXPECT_EQ(clew("generate --grid triangle --rows 1 --cols 3 --seed 1").out,
              threeTriangles +
                  "gap 0 0 2\ngap 0 2 0\ngenerator backtracker\nseed 1\nsides\n010604\nend\n");
    EXPECT_THAT(clew("generate --seed 1 --format clew").out, testing::StartsWith("clew 1\nsize"));
}

TEST_F(GridCommands, AGraphListsCellsPassagesAndWalls)
{
    write("m.clew", threeTriangles + "sides\n010400\ncosts\n151\nend\n");
    EXPECT_EQ(clew("convert m.clew --format graph").out, R"({
  "grid": "triangle",
  "rows": 1,
  "cols": 3,
  "cells": [[0,0],[0,1],[0,2]],
  "passages": [[0,1]],
  "walls": [[1,2]],
  "costs": [1,5,1],
  "start": 0,
  "goals": [2]
}
)");
}

TEST_F(GridCommands, EveryGridComesBackWholeFromItsFilesAndPictures)
{
    for (const std::string recipe :
         {"--grid hex --shape heart", "--grid triangle", "--grid round", "--grid square"}) {
        const std::string maze = recipe + " --rows 9 --cols 12 --seed 3 --braid 0.4 --mud 0.2";
        const std::string graph = clew("generate --format graph " + maze).out;
        ASSERT_THAT(graph, testing::HasSubstr("passages"));
        write("m.json", graph);
        clew("generate -o m.clew " + maze);
        clew("render -o m.png " + maze);
        clew("render -o m.svg " + maze);
        EXPECT_EQ(clew("convert m.clew --format clew").out, read("m.clew"));
        for (const std::string file : {"m.json", "m.clew", "m.png", "m.svg"}) {
            EXPECT_EQ(clew("convert --format graph " + file).out, graph) << recipe << ' ' << file;
        }
    }
}

TEST_F(GridCommands, ARouteIsAListOfCells)
{
    const QJsonObject json =
        clew("solve --grid round --rows 2 --seed 1 --braid 1 --solver bfs --json").json();
    const QJsonArray route = json["route"].toArray();
    EXPECT_EQ(json["grid"], "round");
    ASSERT_EQ(route.size(), json["moves"].toInt() + 1);
    EXPECT_EQ(route.first(), QJsonArray({1, 0}));
    EXPECT_EQ(route.last(), QJsonArray({0, 0}));
}

TEST_F(GridCommands, WhatIsSquareOnlySaysSo)
{
    clew("generate --grid hex --seed 1 -o m.clew");
    expectRefusal("solve m.clew",
                  "text drawings are for square grids only, and this maze is hexagonal");
    expectRefusal("convert m.clew --format lab", "the lab format is for square grids only");
    expectRefusal("generate --grid round --generator eller",
                  "eller carves only square grids; for a round maze, choose backtracker");
    expectRefusal("generate --grid hexx", "did you mean 'hex'?");
    expectRefusal("generate m.clew --grid hex", "describe a new maze");
}

TEST_F(GridCommands, ADamagedFileIsRefusedWithItsCause)
{
    const auto refused = [&](const std::string& text, const std::string& cause) {
        write("m.txt", text);
        expectRefusal("info m.txt", cause);
    };
    refused(threeTriangles + "sides\n010004\nend\n", "m.txt:7: cells (0, 0) and (0, 1) disagree");
    refused(threeTriangles + "sides\n0106\nend\n", "this row has 4 digits, but needs 6");
    refused(threeTriangles + "sides\n090604\nend\n", "two hex digits for its 3 sides");
    refused("clew 2\nsize 1 1\nsides\n00\nend\n", "there is no 'grid' line");
    refused("clew 2\ngrid round\nsize 2 5\nsides\n", "a round maze of 2 rows has 6 columns");
    refused(R"({"cells": [[0,0],[1,1]], "passages": [[0,1]], "walls": []})",
            "do not touch on a square grid");
    refused(R"({"cells": [[0,0],[0,1]], "passages": [[0,2]], "walls": []})",
            "by their places, from 0 to 1");
}

} // namespace
} // namespace clew
