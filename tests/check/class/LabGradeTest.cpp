#include "check/class/LabGrade.h"

#include <gmock/gmock.h>

namespace clew {
namespace {

std::vector<LabGrade> threeLabGrades()
{
    const Failure wall{.fault = Fault::Wall, .message = "No;=1", .file = "src/A.java", .line = 41};
    const Verdict wrong{.lab = "swing",
                        .parts = {{.name = "solver",
                                   .result = Result::Failed,
                                   .points = 50,
                                   .outOf = 100,
                                   .failures = {wall}},
                                  {"generator", Result::Passed, 5, 5, true}}};
    const Verdict untouched{.lab = "swing", .parts = {{.name = "solver", .outOf = 100}}};
    return {{{"al.zip", "al"}, wrong}, {{"bo", "bo"}, untouched}, {{"cy", "cy"}, {}, "No lab."}};
}

TEST(LabGrades, HaveAColumnForEachPart)
{
    EXPECT_THAT(gradesAsCsv(threeLabGrades()),
                testing::EndsWith("\nal,al.zip,swing,55,100,false,50,5,,,wall,src/A.java,41,"
                                  "\"No;'=1\"\n"
                                  "bo,bo,swing,0,100,false,0,,,,,,,Not attempted: solver.\n"
                                  "cy,cy,,0,,false,,,,,,,,No lab.\n"));
}

TEST(LabGrades, LineUpInATable)
{
    EXPECT_EQ(gradesAsTable(threeLabGrades()),
              "Student   Points  By part                 First fault\n"
              "al        55/100  solver 50, generator 5  A.java:41: " +
                  std::string(gistOf(Fault::Wall)) +
                  "\n"
                  "bo         0/100  solver 0                Not attempted: solver.\n"
                  "cy             0                          No lab.\n");
}

} // namespace
} // namespace clew
