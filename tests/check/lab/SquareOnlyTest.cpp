#include "check/lab/Labs.h"
#include "check/labs/CheckLab.h"
#include "support/ErrorOf.h"

namespace clew {
namespace {

using SquareOnly = LabTest;

TEST_F(SquareOnly, ALabIsNotRunOnAnotherGrid)
{
    Maze maze = Maze::blank({gridNamed("hex"), {3, 3}}, Fill::Open);
    maze.placeLabEndpoints();
    EXPECT_EQ(errorOf([&] { checker().run("solver", maze, 1, ignoreProgress); }),
              "labs are for square grids only, and this maze is hexagonal");
}

} // namespace
} // namespace clew
