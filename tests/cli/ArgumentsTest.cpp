#include "cli/Clew.h"

namespace clew {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

using Arguments = Clew;

TEST_F(Arguments, AFlagMeansTheValueAfterItsEqualsSign)
{
    const std::string solve = "solve --rows 2 --cols 2 --seed 1 ";
    for (const char* off : {"--json=false", "--json=no", "--json=0", "--json --json=off"}) {
        EXPECT_THAT(clew(solve + off).out, StartsWith("|---|---|")) << off;
    }
    for (const char* on : {"--json=true", "--json=1", "--json=false --json"}) {
        EXPECT_EQ(clew(solve + on).json().value("moves"), 2) << on;
    }
    expectRefusal(solve + "--json=perhaps", "--json: 'perhaps' is neither true nor false");
}

TEST_F(Arguments, AnEmptyValueDoesNotSwallowTheNextArgument)
{
    EXPECT_EQ(clew("worksheet --title= -o sheet.pdf").status, 0);
    EXPECT_THAT(read("sheet.pdf"), StartsWith("%PDF"));
    expectRefusal("generate --rows= 5", "--rows: '' is not a whole number");
}

TEST_F(Arguments, AFileNameIsOneNameWhateverItHolds)
{
    const std::string maze = clew("generate --rows 5 --cols 20 --seed 7 --braid 1").out;
    for (const std::string name : {"[a,b]", "[]", "{}", "a,b"}) {
        write(name, maze);
        EXPECT_THAT(clew("check printout --json " + name).out, HasSubstr("\"loop\"")) << name;
        EXPECT_EQ(clew("info --json " + name).json().value("cols"), 20) << name;
    }
}

} // namespace
} // namespace clew
