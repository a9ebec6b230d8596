#include "check/class/Roster.h"

#include "check/archive/InScratchFolder.h"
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

TEST_F(OpenClass, KeepsAStudentsTroubleInTheirOwnRow)
{
    const std::string zip =
        zipOf({{.name = "al/zeros", .content = "0", .claimedSize = 4'000'000'000},
               {"bo.zip", "Rar!"},
               {.name = "cy/MyMaze.java", .content = "ciphered text", .flags = 1},
               {"di_4_1_MyMaze.java", "d"},
               {"di_4_2_pictures.zip", "broken"}});
    EXPECT_THAT(
        rowsOf(put("class.zip", zip)),
        ElementsAre("al: al: holds more than the 500 MB that are allowed",
                    "bo: bo.zip: is not a zip, or was cut short; download it or make it again",
                    "cy: cy/MyMaze.java is protected by a password; make the zip again without one",
                    "di: MyMaze.java=d"));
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
