#include "check/class/Students.h"

#include <gmock/gmock.h>

namespace clew {
namespace {

using testing::ElementsAre;

/// Each as "name | folder | the names of what they handed in".
std::vector<std::string> sharedOut(const std::vector<std::string>& entries)
{
    std::vector<std::string> rows;
    for (const Student& student : studentsOf(entries)) {
        rows.push_back(student.name + " | " + student.folder + " |");
        for (const HandedIn& item : student.handedIn) {
            rows.back() += ' ' + item.name;
        }
    }
    return rows;
}

TEST(StudentsOf, ReadsCanvasNames)
{
    EXPECT_THAT(sharedOut({"doejo_11_1000_MyMaze-1.java", "doejo_11_999_MyMaze.java",
                           "doejo_11_998_Cell-0f8fad5b-d9cb-469f-a165-70867728950e.java",
                           "doejo_12_700_lab_3_2_final.zip", "roe_al_LATE_13_701_MyMaze (2).java",
                           "poe_14_text.html", "LATE_anon_x7Kq2_702_MyMaze.java",
                           "quizzer15_question_8_703_MyMaze.java"}),
                ElementsAre("anon_x7Kq2 | LATE_anon_x7Kq2 | MyMaze.java",
                            "doejo | doejo_11 | Cell.java MyMaze.java MyMaze.java",
                            "doejo | doejo_12_700_lab_3_2_final.zip | lab_3_2_final.zip",
                            "poe | poe_14_text.html | poe_14_text.html",
                            "quizzer | quizzer15 | MyMaze.java",
                            "roe_al | roe_al_LATE_13 | MyMaze.java"));
}

TEST(StudentsOf, ReadsMoodleNames)
{
    EXPECT_THAT(
        sharedOut({"Al Roe_7_assignsubmission_file/", "Al Roe_7_assignsubmission_onlinetext/",
                   "Al Roe_8_assignsubmission_file_/", "Jo Doe_9_assignsubmission_file_Cell.java",
                   "Jo Doe_9_assignsubmission_file_MyMaze.java"}),
        ElementsAre(testing::StartsWith("Al Roe | Al Roe_7_assignsubmission_file | "),
                    testing::StartsWith("Al Roe | Al Roe_8_assignsubmission_file_ | "),
                    "Jo Doe | Jo Doe_9_assignsubmission_file | Cell.java MyMaze.java"));
}

TEST(StudentsOf, TakesTheLastBlackboardAttemptThatHasCode)
{
    const std::string first = "Lab_3_j_doe_attempt_2026-03-01-10-00-00";
    const std::string second = "Lab_3_j_doe_attempt_2026-03-02-10-00-00";
    const std::string third = "Lab_3_j_doe_attempt_2026-03-03-10-00-00";
    const std::string other = "Lab_3_aroe_attempt_2026-03-01-11-00-00.txt";
    EXPECT_THAT(
        sharedOut({first + "_old.zip", first + ".txt", second + "_MyMaze.java",
                   third + "_report.pdf", other}),
        ElementsAre("aroe | " + other + " | " + other, "j_doe | " + second + " | MyMaze.java"));
}

TEST(StudentsOf, GivesAnyOtherEntryARow)
{
    EXPECT_THAT(sharedOut({"al/", "al.zip", "bo.ZIP", "cy_MyMaze.java", "cy_Node.java", "notes.txt",
                           "MyMaze_Di.java", "MyMaze_Ed.java"}),
                ElementsAre("MyMaze_Di | MyMaze_Di.java | MyMaze_Di.java",
                            "MyMaze_Ed | MyMaze_Ed.java | MyMaze_Ed.java", "al | al | al",
                            "bo | bo.ZIP | bo.ZIP", "cy | cy | MyMaze.java Node.java",
                            "notes | notes.txt | notes.txt"));
}

TEST(StudentsOf, DoesNotJoinStudentsWhoseNamesOnlyLookLikeCanvas)
{
    EXPECT_THAT(sharedOut({"hw_3_01_al.zip", "hw_3_02_bo/"}),
                ElementsAre("hw_3_01_al | hw_3_01_al.zip | hw_3_01_al.zip",
                            "hw_3_02_bo | hw_3_02_bo | hw_3_02_bo"));
    EXPECT_EQ(sharedOut({"hw_1_26_al.zip", "hw_1_26_bo.zip", "hw_2_26_cy.zip"}).size(), 3);
}

} // namespace
} // namespace clew
