#include "cli/Clew.h"

namespace clew {
namespace {

using testing::HasSubstr;
using WindowCommand = Clew;

TEST_F(WindowCommand, ADisplayThatCannotBeReachedIsAMessage)
{
    for (const std::string display : {"DISPLAY=nowhere", "WAYLAND_DISPLAY=nowhere"}) {
        const Ran ran = shell("XDG_RUNTIME_DIR=$PWD " + display + R"( "$CLEW")");
        EXPECT_EQ(ran.status, 2) << display;
        EXPECT_THAT(ran.err, testing::MatchesRegex("clew: the window cannot be opened: [^\n]*\n"));
    }
}

TEST_F(WindowCommand, RefusesLessonsThatAreNotThere)
{
    write("empty/notes.txt", "");
    write("week/1.clew", "");
    expectRefusal("--lessons missing", "missing: cannot be read as a folder of lessons");
    expectRefusal("--lessons empty", "empty: there are no .clew files in this folder");
    expectRefusal("--lessons week --rows 4", "cannot be used with another maze");
    expectRefusal("--step soon", "--step");
    expectRefusal("--play --practice", "with --play you walk the maze yourself");
    expectRefusal("--practice --step 3", "cannot be used with --check, --step or --lessons");
    expectRefusal("--practice --solver greedy", "greedy cannot be practised; choose dfs, bfs,");
}

TEST_F(WindowCommand, ConvertKeepsALessonAndNamesItsBadLine)
{
    const std::string lesson = "clew 1\nsize 1 2\nstart 0 0\ngoal 0 1\nsolver bsf\nstep 2\n"
                               "caption Où va-t-on ?\nsides\n48\nend\n";
    write("a.clew", lesson);
    const Ran ran = clew("convert a.clew -o b.clew");
    EXPECT_EQ(ran.status, 0);
    EXPECT_EQ(ran.err, "a.clew: line 5: unknown solver 'bsf'; did you mean 'bfs'?\n");
    EXPECT_EQ(read("b.clew"), lesson);
    EXPECT_THAT(clew("convert a.clew -o b.txt").err, HasSubstr("leaves out the lesson"));
}

} // namespace
} // namespace clew
