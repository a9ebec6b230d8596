#include "check/class/Csv.h"
#include "check/class/Grade.h"
#include "check/class/Gradescope.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace clew {
namespace {

using testing::HasSubstr;

std::vector<Grade> fourGrades()
{
    const Failure wall{.fault = Fault::Wall,
                       .message = "No;=1",
                       .file = "src/A.java",
                       .line = 41,
                       .cause = Cause{.file = "src/A.java", .line = 33, .edit = "the answer"}};
    const Verdict wrong{.lab = "swing",
                        .parts = {{.name = "solver",
                                   .result = Result::Failed,
                                   .points = 50,
                                   .outOf = 100,
                                   .failures = {wall}},
                                  {"generator", Result::Passed, 5, 5, true}}};
    const Verdict untouched{.lab = "swing", .parts = {{.name = "solver", .outOf = 100}}};
    const Verdict open{
        .lab = "swing",
        .parts = {{.name = "solver", .result = Result::Review, .outOf = 100, .review = "Unsure."},
                  {"generator", Result::NotAttempted, 0, 5, true}}};
    return {
        {.student = {.folder = "al.zip", .name = "al", .id = "7", .late = true}, .verdict = wrong},
        {.student = {"bo", "bo"}, .verdict = untouched},
        {.student = {"cy", "cy"}, .reason = "No lab."},
        {.student = {"di", "di"}, .verdict = open, .review = open.review()}};
}

TEST(GradesAsCsv, HasAColumnForEachPartAndNoPointsForAReview)
{
    EXPECT_EQ(gradesAsCsv(fourGrades()),
              "student,folder,lab,points,out_of,passed,solver,generator,printout,structures,fault,"
              "file,line,message,review,cause_line,id,late,clew_points,comment,warning\n"
              "al,al.zip,swing,55,100,false,50,5,,,wall,src/A.java,41,\"No;'=1\",,33,7,true,55,,\n"
              "bo,bo,swing,0,100,false,0,,,,,,,Not attempted: solver.,,,,,0,,\n"
              "cy,cy,,0,,false,,,,,,,,No lab.,,,,,0,,\n"
              "di,di,swing,,100,,,0,,,,,,Unsure.,Unsure.,,,,,,\n");
}

TEST(GradesAsTable, LinesUp)
{
    EXPECT_EQ(gradesAsTable(fourGrades()),
              "Student   Points  By part                 First fault\n"
              "al        55/100  solver 50, generator 5  A.java:41: through a wall\n"
              "bo         0/100  solver 0                Not attempted: solver.\n"
              "cy             0                          No lab.\n"
              "di        review  solver ?, generator 0   Unsure.\n");
}

TEST(GradesAsJson, HasNeitherAMarkForAReviewNorACorrectedLine)
{
    const auto rows = nlohmann::json::parse(gradesAsJson(fourGrades()));
    EXPECT_EQ(rows[0]["id"], "7");
    EXPECT_EQ(rows[0]["parts"][0]["failures"][0]["cause"]["edit"], nullptr);
    EXPECT_EQ(rows[3]["review"], "Unsure.");
    EXPECT_EQ(rows[3]["points"], nullptr);
    EXPECT_EQ(rows[3]["passed"], nullptr);
    EXPECT_EQ(rows[3]["late"], nullptr);
}

TEST(GradescopeResults, HaveNoScoreAtAllForAReview)
{
    const std::string results = gradescopeResults(fourGrades()[3].verdict);
    EXPECT_THAT(results, testing::Not(HasSubstr("score")));
    const auto extra = nlohmann::json::parse(results)["tests"][1];
    EXPECT_EQ(extra["name"], "generator (extra credit, not attempted)");
    EXPECT_EQ(extra["status"], "passed");
}

TEST(GradescopeResults, GiveEachTestItsStatusAndNoCorrectedLine)
{
    const std::string results = gradescopeResults(fourGrades()[0].verdict);
    EXPECT_THAT(results, testing::Not(HasSubstr("the answer")));
    const auto read = nlohmann::json::parse(results);
    EXPECT_EQ(read["score"], 55);
    EXPECT_EQ(read["tests"][0]["status"], "failed");
    EXPECT_EQ(read["tests"][1]["status"], "passed");
}

TEST(Marking, LeavesItsOwnErrorsForReviewAndStopsOnAFullDisk)
{
    const ScratchFolder folder;
    Roster roster;
    roster.students = {{"al", "al", {{folder.path(), "al"}}}};
    const auto gradeWith = [&](const auto& problem) {
        const auto check = [&](const std::string&, const Progress&) -> Verdict { throw problem; };
        return gradeClass(roster, {check}).front();
    };
    EXPECT_EQ(gradeWith(std::bad_alloc()).review, "There was not enough memory to check this.");
    EXPECT_EQ(gradeWith(std::logic_error("a bug")).review, "a bug");
    EXPECT_EQ(gradeWith(NoLab("no lab")).review, "");
    EXPECT_THROW(gradeWith(DiskFull()), DiskFull);
}

TEST(CsvLine, NeverWritesAFormula)
{
    EXPECT_EQ(csvLine(std::vector<std::string>{"\t=cmd", "@a,\"b\"\nc", "o'neill-2"}),
              "' =cmd,\"'@a,\"\"b\"\" c\",o'neill-2\n");
    EXPECT_EQ(csvLine(std::vector<std::string>{"a;=1+1;", "b; @x|-2", "c;\"+1", "(0, -1)\t=2"}),
              "\"a;'=1+1;\",\"b;' @x|'-2\",\"c;'\"\"+1\",\"(0, -1) =2\"\n");
}

} // namespace
} // namespace clew
