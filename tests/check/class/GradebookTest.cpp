#include "check/class/Gradebook.h"

#include "check/class/SavedMarks.h"
#include "support/ErrorOf.h"

#include <QStringEncoder>
#include <gmock/gmock.h>

namespace clew {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Grade marked(const std::string& name, const std::string& id, double points)
{
    return {.student = {.folder = name + id, .name = name, .id = id},
            .verdict = {.lab = "swing",
                        .parts = {{"solver", Result::Passed, points, 100},
                                  {"generator", Result::NotAttempted, 0, 5, true}}}};
}

std::string filled(const std::string& exported, const std::string& column,
                   const std::vector<Grade>& grades)
{
    return fillGradebook(exported, column, grades).bytes;
}

TEST(Gradebook, FillsCanvasByIdAndListsWhoHasNoMark)
{
    Grade open = marked("poeed", "14", 0);
    open.review = "Unsure.";
    const std::string head = "Student,ID,SIS User ID,Section,Lab 3 (77),Lab 30 (78)\r\n"
                             "    Points Possible,,,,100.00,5\r\n";
    const FilledGradebook book = fillGradebook(
        head + "\"Doe, Jo\",11,12,A,,1\r\n\"Doe, Jo\",12,13,A,9,2\r\n\"Roe, Al\",99,,A,,3\r\n"
               "\"Poe, Ed\",14,,A,8,\r\n",
        "lab 3",
        std::vector{marked("doejo", "12", 17.5), marked("doejo", "11", 100),
                    marked("roeal", "13", 1), open});
    EXPECT_EQ(book.bytes, head + "\"Doe, Jo\",11,12,A,100,1\r\n\"Doe, Jo\",12,13,A,17.5,2\r\n"
                                 "\"Roe, Al\",99,,A,,3\r\n\"Poe, Ed\",14,,A,8,\r\n");
    EXPECT_THAT(book.remarks, ElementsAre(HasSubstr("no single line"), "    roeal (13)",
                                          HasSubstr("still needs a review"), "    poeed (14)",
                                          HasSubstr("only in the gradebook"), "    Roe, Al (99)"));
}

TEST(Gradebook, FillsMoodleInAnyLanguage)
{
    const std::vector grades = {marked("Jo Doe", "7", 17.5)};
    EXPECT_EQ(filled("\xEF\xBB\xBFIdentifier,\"Full name\",Grade,\"Maximum grade\",Feedback\n"
                     "\"Participant 7\",\"J. D.\",,100.00,\"a\n\"\"b\"\",\"",
                     "Grade", grades),
              "\xEF\xBB\xBFIdentifier,\"Full name\",Grade,\"Maximum grade\",Feedback\n"
              "\"Participant 7\",\"J. D.\",17.5,100.00,\"a\n\"\"b\"\",\"");
    EXPECT_EQ(
        filled("ID;Vollst\xE4ndiger Name;Bestwertung;Bewertung\nTeilnehmer/in7;J\xF6;100,00\n",
               "Bewertung", grades),
        "ID;Vollst\xE4ndiger Name;Bestwertung;Bewertung\nTeilnehmer/in7;J\xF6;100,00;17,5\n");
}

TEST(Gradebook, FillsBlackboardsWideFile)
{
    const auto wide = [](const QString& mark) {
        QStringEncoder encoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom);
        const QString text =
            "\"Last Name\"\t\"First Name\"\t\"Username\"\t\"Lab, 3 [Total Pts: 100 "
            "Score] |12\"\n\"Doe\"\t\"Jo\"\t\"JDoe\"\t\"" +
            mark + "\"\n";
        return QByteArray(encoder(text)).toStdString();
    };
    EXPECT_EQ(filled(wide("Needs Grading"), "Lab, 3", {marked("jdoe", "jdoe", 50)}), wide("50"));
}

TEST(Gradebook, SeesADecimalCommaBeforeManyDigitsButNotBeforeThousands)
{
    const std::string head = "Username\tTotal\tLab\njdoe\t";
    const std::vector grades = {marked("jdoe", "jdoe", 17.5)};
    EXPECT_EQ(filled(head + "85,50000\t\n", "Lab", grades), head + "85,50000\t17,5\n");
    EXPECT_EQ(filled(head + "1,000\t\n", "Lab", grades), head + "1,000\t17.5\n");
}

TEST(Gradebook, MatchesBrightspaceByUniqueNamesWhenItsNumbersAreOthers)
{
    const std::string head =
        "OrgDefinedId,Last Name,First Name,Lab 3 Points Grade <Numeric MaxPoints:100>,End\n";
    EXPECT_EQ(filled(head + "#2,Ro\xC3\xA9,Al,,#\n#8,van Poe,Ed,,#\n#5,Doe,Jo,,#\n#6,Doe,Jo,,#\n",
                     "Lab 3",
                     {marked("Al Roe\xCC\x81", "1", 10), marked("Ed van Poe", "2", 20),
                      marked("Jo Doe", "3", 30)}),
              head + "#2,Ro\xC3\xA9,Al,10,#\n#8,van Poe,Ed,20,#\n#5,Doe,Jo,,#\n#6,Doe,Jo,,#\n");
    EXPECT_EQ(filled(head + "#05,Doe,Jo,,#\n6.0,Doe,Jo,,#\n", "Lab 3",
                     {marked("Jo Doe", "5", 1), marked("Jo Doe", "6", 2)}),
              head + "#05,Doe,Jo,1,#\n6.0,Doe,Jo,2,#\n");
}

TEST(Gradebook, NamesWhatIsWrong)
{
    const auto refusalOf = [](const std::string& exported, const std::string& column) {
        return errorOf([&] { filled(exported, column, {}); });
    };
    EXPECT_THAT(refusalOf("Student,ID,Lab (1)\n", "ID"),
                HasSubstr("has these titles:\n    Lab (1)"));
    EXPECT_THAT(refusalOf("Student,ID,Lab (1),Lab (2)\n", "Lab"), HasSubstr("Lab (1); Lab (2)"));
    EXPECT_THAT(refusalOf("Student,ID\n\"Doe,1\n", "Lab"), HasSubstr("row 2 has a quote"));
    EXPECT_THAT(refusalOf("PK\3\4", "Lab"), HasSubstr("is not a CSV file"));
    EXPECT_THAT(refusalOf("", "Lab"), HasSubstr("first line"));
    EXPECT_THAT(errorOf([] {
                    filled("USERNAME,LAB POINTS GRADE <A>\n#bo,\n", "Lab", {marked("al", "1", 5)});
                }),
                HasSubstr("none of the marked students"));
}

TEST(SavedMarks, OpenAsTheyWereSaved)
{
    Grade changed = marked("al", "1", 50);
    changed.verdict.parts[0].failures = {{.fault = Fault::NotStarted,
                                          .message = "No.",
                                          .drawing = "| |\n",
                                          .cause = Cause{"A.java", 3, "x", true, "Look."}}};
    changed.changes = {50, {{"style", 15, 12.5}, {"report", 5}}, "Two\nlines"};
    changed.picture = "\x89PNG";
    changed.hasNewCode = true;
    Grade settled{.student = {"bo", "bo"}, .reason = "Broken.", .review = "Broken."};
    const Grade open = settled;
    settled.changes.points = 0;
    const std::string json =
        gradesAsJson(std::vector{changed, settled, open, marked("cy", "", 100)});
    const std::vector<Grade> read = gradesFromJson(json);
    EXPECT_EQ(gradesAsJson(read), json);
    EXPECT_EQ(read.at(0).points(), 62.5);
    EXPECT_EQ(read.at(0).outOf(), 115);
    EXPECT_EQ(read.at(1).points(), 0);
    EXPECT_EQ(read.at(2).points(), std::nullopt);
    EXPECT_TRUE(read.at(3).changes.isEmpty());
}

TEST(SavedMarks, OpenFromTheFirstRelease)
{
    const std::vector<Grade> read = gradesFromJson(R"([{"student": "al", "folder": "al",
        "passed": true, "lab": "swing", "points": 100, "out_of": 100, "file": "A.java", "parts": [
        {"part": "solver", "verdict": "passed", "points": 100, "out_of": 100},
        {"part": "generator", "verdict": "not-attempted", "points": 0, "out_of": 5}]}])");
    EXPECT_TRUE(read.at(0).passed());
    EXPECT_EQ(read.at(0).outOf(), 100);
    EXPECT_THAT(errorOf([] { gradesFromJson(R"([{"student": "al", "points": "ten"}])"); }),
                HasSubstr("row 1 is not a lab's marks"));
}

TEST(SavedMarks, KeepEveryChangeWhenTheClassIsMarkedAgain)
{
    std::vector earlier = {marked("jo", "1", 50), marked("jo", "2", 50), marked("gone", "3", 0),
                           marked("idle", "4", 0)};
    earlier[0].changes = {70, {{"style", 15, 10}}, ""};
    earlier[1].changes.comment = earlier[2].changes.comment = "Seen.";
    std::vector now = {marked("jo", "2", 100), marked("renamed", "1", 100), marked("gone", "5", 1)};
    earlier[0].code = earlier[1].code = now[0].code = "a";
    now[1].code = "b";
    std::vector<std::string> rows;
    for (const Grade& grade : withChangesKept(now, earlier)) {
        rows.push_back(grade.label() + ' ' + std::to_string(static_cast<int>(*grade.points())) +
                       ' ' + grade.changes.comment + grade.warning().substr(0, 8));
    }
    EXPECT_THAT(rows, ElementsAre("gone (5) 1 ", "gone (3) 0 Seen.Not in t", "jo (2) 100 Seen.",
                                  "renamed (1) 80 The code"));

    now[1].code = "a";
    EXPECT_FALSE(withChangesKept({now[1]}, {earlier.data(), 1}).front().hasNewCode);
    now[1].verdict.parts[0].outOf = 40;
    EXPECT_TRUE(withChangesKept({now[1]}, {earlier.data(), 1}).front().hasNewCode);
}

} // namespace
} // namespace clew
