#include "check/class/Roster.h"

#include "check/archive/InScratchFolder.h"
#include "check/class/Work.h"
#include "support/ErrorOf.h"
#include "support/ZipOf.h"

namespace clew {
namespace {

using testing::ElementsAre;
using testing::EndsWith;

class OpenClass : public InScratchFolder {
protected:
    /// Each student's name, and their files or the reason why they have none.
    static std::vector<std::string> rowsOf(const std::string& path)
    {
        std::vector<std::string> rows;
        const Roster roster = openClass(path);
        for (const Student& student : roster.students) {
            rows.push_back(student.name + ':');
            try {
                for (const auto& [name, bytes] :
                     contentsOf(gather(student, isLabSourceName).folder)) {
                    rows.back().append(" ").append(name).append("=").append(bytes);
                }
            } catch (const Error& error) {
                rows.back().append(" ").append(error.what());
            }
        }
        return rows;
    }
};

TEST_F(OpenClass, ReadsAZipAndItsUnpackedFolderAlike)
{
    const std::vector<Zipped> entries = {
        {"week 3/al_1_10_MyMaze.java", "old"},
        {"week 3/al_1_11_MyMaze-1.java", "new"},
        {"week 3/bo_2_12_lab.zip", zipOf({{"src/MyMaze.java", "b"}})},
        {"week 3/cy/MyMaze.java", "c"},
        {"week 3/.DS_Store", ""},
        {"__MACOSX/week 3/._cy", ""}};
    for (const Zipped& entry : entries) {
        put("unpacked/" + entry.name, entry.content);
    }
    put("downloads/class.zip", zipOf(entries));
    for (const char* path : {"downloads/class.zip", "downloads", "unpacked", "unpacked/week 3/"}) {
        EXPECT_THAT(rowsOf(at(path)), ElementsAre("al: MyMaze.java=new", "bo: src/MyMaze.java=b",
                                                  "cy: MyMaze.java=c"))
            << path;
    }
}

TEST_F(OpenClass, KeepsAStudentsProblemInTheirOwnRow)
{
    const std::string zip =
        zipOf({{.name = "al/zeros", .content = "0", .claimedSize = 4'000'000'000},
               {"bo.zip", "Rar!"},
               {.name = "cy/MyMaze.java", .content = "ciphered text", .flags = 1},
               {"di/lab.rar", "Rar!"}});
    EXPECT_THAT(
        rowsOf(put("class.zip", zip)),
        ElementsAre("al: al: holds more than the 500 MB that are allowed",
                    "bo: bo.zip: is not a zip, or is incomplete; download it or make it again",
                    "cy: cy/MyMaze.java is protected by a password; make the zip again without one",
                    testing::HasSubstr("no other archives")));
}

TEST_F(OpenClass, MergesALaterAttemptIntoAnEarlierOne)
{
    const auto sent = [](const std::string& user, int day, const std::string& file) {
        return "Lab_" + user + "_attempt_2026-03-0" + std::to_string(day) + "-10-00-00_" + file;
    };
    const std::string project = zipOf({{"src/MyMaze.java", "1"}, {"src/Node.java", "1"}});
    const std::string zip = zipOf({{sent("al", 1, "lab.zip"), project},
                                   {sent("al", 2, "Node.java"), "2"},
                                   {sent("al", 3, "shots.zip"), zipOf({{"run.txt", "3"}})},
                                   {sent("bo", 1, "lab.zip"), project},
                                   {sent("bo", 2, "new.zip"), zipOf({{"v2/MyMaze.java", "2"}})},
                                   {sent("cy", 1, "MyMaze.java"), "1"},
                                   {sent("cy", 1, "Node.java"), "1"},
                                   {sent("cy", 1, "shots.zip"), "broken"},
                                   {sent("cy", 2, "Fixed.java"), "class MyMaze"},
                                   {sent("di", 1, "MyMaze.java"), "1"},
                                   {sent("di", 2, "lab.zip"), "broken"},
                                   {sent("ed", 1, "a.zip"), project},
                                   {sent("ed", 1, "b.zip"), zipOf({{"MyMaze.java", "2"}})}});
    EXPECT_THAT(rowsOf(put("class.zip", zip)),
                ElementsAre("al: run.txt=3 src/MyMaze.java=1 src/Node.java=2",
                            "bo: v2/MyMaze.java=2", "cy: Fixed.java=class MyMaze Node.java=1",
                            testing::StartsWith("di: lab.zip: is not a zip"),
                            testing::StartsWith("ed: There are two labs, in ")));
}

TEST_F(OpenClass, FindsEveryStudentInsideAWrapper)
{
    const auto countOf = [&](const std::vector<Zipped>& entries) {
        const std::string path = put("it.zip", zipOf(entries));
        return isClass(path) ? openClass(path).students.size() : 0;
    };
    EXPECT_EQ(countOf({{"x-starter-submissions/x-starter-a/MyMaze.java"},
                       {"x-starter-submissions/x-starter-b/MyMaze.java"}}),
              2);
    EXPECT_EQ(countOf({{"Lab/MyMaze.java"},
                       {"Lab/MyMaze(1).java"},
                       {"Lab/MyMaze(2).java"},
                       {"Lab/MyMaze - Jo.java"}}),
              4);
    EXPECT_EQ(countOf({{"all/a/MyMaze.java"}, {"all/b/MyMaze.java"}, {"notes.txt"}}), 2);
    EXPECT_EQ(openClass(at("it.zip")).summary(),
              "Found 2 students, one for each entry; the names do not look like a course site's "
              "download; no student "
              "owns notes.txt");
    EXPECT_EQ(countOf({{"a.zip"}, {"b.zip"}, {"b.zip"}}), 3);
    // In Big5, each of these characters ends in the byte of a backslash.
    EXPECT_EQ(countOf({{"\xB3\x5C\xA5\x5C.zip"}, {"\xB3\x5C\xBB\x5C.zip"}, {"b.zip"}}), 3);
    EXPECT_EQ(countOf({{"\xB3\x5C\xA4\x40/MyMaze.java"}, {"\xB3\x5C\xA4\x41/MyMaze.java"}}), 2);
}

TEST_F(OpenClass, NamesDeflate64)
{
    std::string zip = zipOf({{"al/MyMaze.java", "a"}});
    zip[8] = zip[zip.find("PK\1\2") + 10] = 9; // The method, in the entry and in the directory.
    EXPECT_THAT(rowsOf(put("class.zip", zip)), ElementsAre(testing::HasSubstr("with Deflate64")));
}

TEST_F(OpenClass, UnpacksAFolderForEachStudent)
{
    const Roster roster =
        openClass(put("class.zip", zipOf({{"jo_1_10_MyMaze-1.java", "a"},
                                          {"jo_2_11_lab.zip", zipOf({{"s/MyMaze.java", "b"}})},
                                          {"cy_3_12_lab.zip", "broken"}})));
    EXPECT_THAT(unpackClass(roster.students, isLabSourceName, at("out")),
                ElementsAre(testing::StartsWith("cy-3 is empty: lab.zip: is not a zip")));
    EXPECT_EQ(contentsOf(at("out")),
              (Contents{{"jo-1/MyMaze.java", "a"}, {"jo-2/s/MyMaze.java", "b"}}));
    EXPECT_THAT(
        fileNamesFor(std::vector<Student>{{"", "../Jo"}, {"", "jo"}, {"", "Jo"}, {"", "aux"}}),
        ElementsAre("_._Jo", "jo", "Jo-2", "aux_"));
}

TEST_F(OpenClass, TakesAClassOfOneForAClass)
{
    put("class/al/src/MyMaze.java", "a");
    EXPECT_THAT(rowsOf(at("class")), ElementsAre("al: src/MyMaze.java=a"));
}

TEST_F(OpenClass, RefusesWhatIsNoClass)
{
    const auto refusalOf = [](const std::string& path) {
        return errorOf([&] { openClass(path); });
    };
    EXPECT_THAT(refusalOf(at("nowhere")), EndsWith("nowhere: there is no such file or folder"));
    put("empty/.DS_Store");
    EXPECT_THAT(refusalOf(at("empty")), testing::HasSubstr("empty: is empty; "));
    put("one/MyMaze.java");
    EXPECT_THAT(refusalOf(at("one")), EndsWith("'clew check lab' checks that"));

    std::vector<Zipped> large;
    for (char name = 'a'; name <= 'u'; ++name) {
        large.push_back({.name = {name}, .content = "0", .claimedSize = 490'000'000});
    }
    EXPECT_THAT(refusalOf(put("large.zip", zipOf(large))),
                EndsWith("large.zip: holds more than the 10,000 MB that are allowed"));
}

TEST_F(OpenClass, TellsAClassFromOneSubmission)
{
    const auto isClassOf = [&](const std::vector<Zipped>& entries) {
        return isClass(put("it.zip", zipOf(entries)));
    };
    EXPECT_TRUE(isClassOf({{"al/MyMaze.java"}, {"bo.zip"}}));
    EXPECT_TRUE(isClassOf({{"all/al_1_2_MyMaze.java"}}));
    EXPECT_FALSE(isClassOf({{"lab/src/MyMaze.java"}, {"lab/Skeleton/MyMaze.java"}}));
    EXPECT_FALSE(isClassOf({{"MyMaze.java"}, {"a.zip"}, {"b.zip"}, {"IMG_2026_01_maze.png"}}));
    EXPECT_FALSE(isClass(put("MyMaze.java")));
}

} // namespace
} // namespace clew
