#include "check/class/Students.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <map>
#include <random>
#include <set>

namespace clew {
namespace {

using testing::ElementsAre;

/// Each as "name | folder | the names of what they handed in".
std::vector<std::string> sharedOut(const std::vector<std::string>& entries)
{
    std::vector<std::string> rows;
    for (const Student& student : studentsOf(entries).students) {
        rows.push_back(student.name + " | " + student.folder + " |");
        for (const Upload& item : student.uploads) {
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

TEST(StudentsOf, GivesAnyOtherEntryARow)
{
    EXPECT_THAT(sharedOut({"al/", "al.zip", "cy_MyMaze.java", "cy_Node.java", "MyMaze(1).java",
                           "MyMaze - Di Roe.java"}),
                ElementsAre("Di Roe | MyMaze - Di Roe.java | MyMaze - Di Roe.java",
                            "MyMaze(1) | MyMaze(1).java | MyMaze.java", "al | al | al",
                            "al | al.zip | al.zip", "cy | cy_MyMaze.java | cy_MyMaze.java",
                            "cy_Node | cy_Node.java | cy_Node.java"));
}

TEST(StudentsOf, DoesNotJoinStudentsWhoseNamesOnlyLookLikeASites)
{
    const std::vector<std::vector<std::string>> downloads = {
        {"hw_3_01_al.zip", "hw_3_02_bo/"},
        {"hw_1_26_al.zip", "hw_1_26_bo.zip", "hw_2_26_cy.zip"},
        {"lab_3_1001_a.zip", "lab_3_1002_b.zip", "lab_3_1003_c.zip", "Lab_3_1004_d.zip"},
        {"lab_3_1001_MyMaze.java", "lab_3_1002_MyMaze.java"},
        {"lab_3_1001_lab-1.zip", "lab_3_1002_work-1.zip"},
        {"lab_3_1001_a.py", "lab_3_1002_b.py"},
        {"lab_3_al_2026-03-01-10-00-00.zip", "lab_3_bo_2026-03-01-11-00-00.zip"},
        {"lab_3_final_2026-03-01-10-00-00.zip", "lab_3_final_2026-03-01-11-00-00.zip"}};
    for (const auto& entries : downloads) {
        EXPECT_EQ(studentsOf(entries).site, "") << entries[0];
        EXPECT_EQ(studentsOf(entries).students.size(), entries.size()) << entries[0];
    }
}

TEST(StudentsOf, OrdersBrightspacesAttemptsByTheirTime)
{
    const std::vector<std::string> entries = {"7-1 - Jo - Mar 10, 2026 130 PM/", "index.html",
                                              "7-1 - Jo - Mar 10, 2026 1205 AM/",
                                              "7-1 - Jo - Mar 9, 2026 1100 PM/"};
    const ClassList list = studentsOf(entries);
    EXPECT_THAT(list.otherFiles, ElementsAre("index.html"));
    std::vector<std::string> order;
    for (const Upload& upload : list.students.at(0).uploads) {
        order.push_back(std::to_string(upload.attempt) + upload.path.substr(10));
    }
    EXPECT_THAT(order, ElementsAre("0 Mar 9, 2026 1100 PM", "1 Mar 10, 2026 1205 AM",
                                   "2 Mar 10, 2026 130 PM"));
}

TEST(StudentsOf, ReadsGradescopesGroupsAndBlackboardsReceipts)
{
    const auto idsOf = [](const std::vector<std::string>& entries, const std::string& text) {
        std::vector<std::string> ids;
        for (const Student& one : studentsOf(entries, "", [&](auto&) { return text; }).students) {
            ids.push_back(one.name + '=' + one.id);
        }
        return ids;
    };
    EXPECT_THAT(idsOf({"submission_1/", "submission_2/", "submission_metadata.yml"},
                      "---\nsubmission_1:\n  :submitters:\n  - :name: 'Al O''Roe'\n    :sid: '07'\n"
                      "  - :name: Bo\n    :sid:\n    :email: b@x.edu\n  :history:\n"
                      "  - :submitters:\n    - :name: Gone\n"),
                ElementsAre("Al O'Roe=07", "Bo=b@x.edu", "submission_2="));
    EXPECT_THAT(idsOf({"Lab_s_1_poging_2026-03-01-10-00-00.txt"}, "Naam: Jo (Jojo) Doe (s_1)\n(x)"),
                ElementsAre("s_1=s_1"));
}

/// A download as one site would name it, and who owns each entry.
struct MockDownload {
    std::map<std::string, std::string> idOfEntry;
    std::string metadata;

    void add(const std::string& site, const std::string& name, const std::string& id, int upload,
             const std::string& file)
    {
        std::string entry = fmt::format("maze-starter-{}/", id);
        if (site == "Canvas") {
            std::string word = name;
            std::erase_if(word, [](char byte) { return byte > 0 && std::isalnum(byte) == 0; });
            entry = fmt::format("{}_{}{}_{}_{}", word, id.back() == '3' ? "LATE_" : "", id, upload,
                                file);
        } else if (site == "Moodle") {
            entry = fmt::format("{}_{}_assignsubmission_file{}", name, id,
                                upload % 2 ? "/" : '_' + file);
        } else if (site == "Blackboard") {
            entry = fmt::format("Lab_3 (2026)_{}_Versuch_2026-03-01-10-00-{:02}_{}", id,
                                upload % 60, file);
        } else if (site == "Brightspace") {
            entry = fmt::format("{}-67 - {} - Mar 1, 2026 9{:02} AM{}", id, name, upload % 60,
                                upload % 2 ? "/" : " - " + file);
        } else if (site == "Gradescope") {
            entry = fmt::format("submission_9{}/", id);
            if (!idOfEntry.contains(entry)) {
                metadata += fmt::format(
                    "submission_9{0}:\n  :submitters:\n  - :name: {1}\n    :sid: '{0}'\n", id,
                    name);
            }
        }
        idOfEntry[entry] = id;
    }
};

TEST(StudentsOf, GivesOneRowToEachStudentOfEverySite)
{
    const std::vector<std::string> names = {
        "Jo Doe",       "Jo Doe", "Zo\xC3\xAB O'Roe-Poe", "\xE7\x8E\x8B \xE4\xBC\x9F",
        "M\x81ller",    ". Cy",   "Al - Bo 2nd",          "Late Attempt",
        "Di_3 Starter", "=1+1"};
    const std::vector<std::string> files = {"MyMaze.java",   "MyMaze-1.java", "lab_3_2026_01.zip",
                                            "a - b (2).txt", "index.html",    "x_attempt_1.pdf"};
    std::mt19937 random(24);
    int checked = 0;
    for (const std::string site :
         {"Canvas", "Moodle", "Blackboard", "Brightspace", "Gradescope", "GitHub Classroom"}) {
        for (int round = 0; round < 40; ++round) {
            MockDownload download;
            const std::size_t count = 2 + random() % 12;
            int upload = 500;
            for (std::size_t place = 0; place < count; ++place) {
                // The first two have different names. One name for everybody could be the
                // assignment's name.
                const std::string& name = names[place < 2 ? place + 1 : random() % names.size()];
                for (auto left = 1 + random() % 3; left > 0; --left) {
                    download.add(site, name, std::to_string(95 + place), ++upload,
                                 files[random() % files.size()]);
                }
            }
            std::vector<std::string> entries;
            entries.reserve(download.idOfEntry.size());
            for (const auto& [entry, id] : download.idOfEntry) {
                entries.push_back(entry);
            }
            const ClassList list = studentsOf(entries, "maze-starter-submissions",
                                              [&](auto&) { return download.metadata; });
            ASSERT_EQ(list.site, site);
            ASSERT_EQ(list.students.size(), count) << site;
            std::map<std::string, std::string> found;
            for (const Student& student : list.students) {
                EXPECT_EQ(student.late, site == "Canvas" ? std::optional(student.id.back() == '3')
                                                         : std::nullopt);
                for (const Upload& one : student.uploads) {
                    found[download.idOfEntry.contains(one.path) ? one.path : one.path + '/'] =
                        student.id;
                }
            }
            ASSERT_EQ(found, download.idOfEntry) << site;
            ++checked;
        }
    }
    EXPECT_EQ(checked, 240);
}

} // namespace
} // namespace clew
