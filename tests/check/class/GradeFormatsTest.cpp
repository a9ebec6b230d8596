#include "check/class/Csv.h"
#include "check/class/Grade.h"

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

TEST(GradesAsCsv, BeginsNoFormulaAfterAnotherSeparator)
{
    EXPECT_EQ(csvLine(std::vector<std::string>{"a;=1+1;", "b; @x|-2", "c;\"+1", "(0, -1)\t=2"}),
              "\"a;'=1+1;\",\"b;' @x|'-2\",\"c;'\"\"+1\",\"(0, -1) =2\"\n");
}

} // namespace
} // namespace clew
