#include "check/grade/Grade.h"

#include <gmock/gmock.h>

namespace clew {
namespace {

std::string csvOfFolder(const std::string& name)
{
    const Grade grade{name};
    return gradesAsCsv({&grade, 1});
}

TEST(GradesAsCsv, LeavesNothingThatASpreadsheetWouldObey)
{
    using testing::HasSubstr;
    EXPECT_THAT(csvOfFolder("\t=cmd"), HasSubstr("\n' =cmd,0,"));
    EXPECT_THAT(csvOfFolder("@a,\"b\"\nc"), HasSubstr("\n\"'@a,\"\"b\"\" c\",0,"));
    EXPECT_THAT(csvOfFolder("o'neill-2"), HasSubstr("\no'neill-2,0,"));
}

} // namespace
} // namespace clew
