#include "check/archive/InScratchFolder.h"
#include "check/archive/Zip.h"
#include "support/ErrorOf.h"
#include "support/ZipOf.h"

namespace clew {
namespace {

using testing::StartsWith;

class Gathering : public InScratchFolder {
protected:
    Contents unpacked(const std::string& zip) const
    {
        return contentsOf(gather(put("lab.zip", zip), isLabSourceName).folder);
    }

    std::string refusalOf(const std::string& zip) const
    {
        return errorOf([&] { unpacked(zip); });
    }
};

TEST_F(Gathering, UnpacksAZipAndDeletesItsFilesAfterwards)
{
    std::string folder;
    {
        const std::string zip = zipOf({{"src/", "", 040755},
                                       {"src/MyMaze.java", "class"},
                                       {"run", "#!", 0100755},
                                       {"__MACOSX/src/._MyMaze.java", "fork"},
                                       {".DS_Store", "view"}});
        const Gathered gathered = gather(put("Lab.ZIP", zip), isLabSourceName);
        folder = gathered.folder;
        EXPECT_EQ(contentsOf(folder), (Contents{{"run", "#!"}, {"src/MyMaze.java", "class"}}));
        EXPECT_NE(std::filesystem::status(folder + "/run").permissions() &
                      std::filesystem::perms::owner_exec,
                  std::filesystem::perms::none);
    }
    EXPECT_FALSE(std::filesystem::exists(folder));
}

TEST_F(Gathering, NeverWritesALinkOrOutsideTheFolder)
{
    const std::string bytes = zipOf({{"../up", "x"},
                                     {"a/../../up", "x"},
                                     {"..\\up", "x"},
                                     {".. /up", "x"},
                                     {"C:\\up", "x"},
                                     {at("absolute"), "x"},
                                     {"link", at(""), 0120777},
                                     {"link/through", "stays inside"},
                                     {"./a//b", "kept"}});
    const std::string zip = put("lab.zip", bytes);
    std::vector<ZipEntry> entries = listZip(zip);
    unzip(zip, entries, at("in"));
    EXPECT_EQ(
        contentsOf(at(".")),
        (Contents{{"lab.zip", bytes}, {"in/a/b", "kept"}, {"in/link/through", "stays inside"}}));
}

TEST_F(Gathering, ReadsNamesAsEachSystemWritesThem)
{
    EXPECT_EQ(unpacked(zipOf({{"M\x81ller\\", ""},
                              {"M\x81ller\\a.txt", "Windows"},
                              {"M\xC3\xB6ller/b.txt", "Linux"},
                              {"\xE6\x9D\x8E/c.txt", "marked", 0100644, 0x800},
                              {"Jos\x82.txt", "Windows again"}})),
              (Contents{{"M\xC3\xBCller/a.txt", "Windows"},
                        {"M\xC3\xB6ller/b.txt", "Linux"},
                        {"\xE6\x9D\x8E/c.txt", "marked"},
                        {"Jos\xC3\xA9.txt", "Windows again"}}));
}

TEST_F(Gathering, KeepsTheLaterOfTwoFilesWithOneName)
{
    EXPECT_EQ(
        unpacked(zipOf({{"MyMaze.java", "the first try"}, {"MyMaze.java", "the second try"}})),
        (Contents{{"MyMaze.java", "the second try"}}));
}

TEST_F(Gathering, SaysWhyAZipCannotBeUnpacked)
{
    const std::string good = zipOf({{"MyMaze.java", "class MyMaze {}"}});
    const std::string noZip =
        "lab.zip: is not a zip, or is incomplete; download it or make it again";
    EXPECT_EQ(refusalOf("Rar!"), noZip);
    EXPECT_EQ(refusalOf(good.substr(0, good.size() - 30)), noZip);
    EXPECT_THAT(refusalOf(std::string(good).replace(good.find("class"), 1, "g")),
                StartsWith("lab.zip: MyMaze.java is damaged ("));
    EXPECT_THAT(refusalOf(zipOf({{.name = "a", .content = "too long", .claimedSize = 3}})),
                StartsWith("lab.zip: a is damaged ("));
    EXPECT_EQ(refusalOf(zipOf({{.name = "MyMaze.java", .content = "ciphered text", .flags = 1}})),
              "lab.zip: MyMaze.java is protected by a password; make the zip again without one");
    EXPECT_THAT(refusalOf(zipOf({{"a", "file"}, {"a/b", "under it"}})),
                StartsWith("lab.zip: a/b cannot be unpacked: "));
}

TEST_F(Gathering, IgnoresABrokenFileThatIsNotCode)
{
    EXPECT_EQ(unpacked(zipOf({{std::string(300, 'n') + ".png", "x"}, {"MyMaze.java", "kept"}})),
              (Contents{{"MyMaze.java", "kept"}}));
}

TEST_F(Gathering, RefusesAZipPastEachLimit)
{
    const Zipped large{.name = "zeros", .content = "0", .claimedSize = 300'000'000};
    EXPECT_EQ(refusalOf(zipOf({large, large})),
              "lab.zip: holds more than the 500 MB that are allowed");
    EXPECT_EQ(refusalOf(zipOf(std::vector<Zipped>(50'001, {"a"}))),
              "lab.zip: holds more than the 50,000 files and folders that are allowed");

    std::string deep;
    while (deep.size() <= 200) {
        deep += "d/";
    }
    EXPECT_THAT(refusalOf(zipOf({{deep + "a"}})), testing::EndsWith("more than 100 folders deep"));

    std::string nested = zipOf({{"MyMaze.java", "found"}});
    for (int zips = 1; zips < 4; ++zips) {
        nested = zipOf({{"z.zip", nested}});
    }
    EXPECT_EQ(unpacked(nested), (Contents{{"z/z/z/MyMaze.java", "found"}}));
    EXPECT_EQ(refusalOf(zipOf({{"z.zip", nested}})),
              "lab.zip: holds zips inside zips more than 4 deep");
}

TEST_F(Gathering, OpensInnerZipsOnlyUntilTheWorkShows)
{
    EXPECT_EQ(unpacked(zipOf({{"MyMaze.java", "new"}, {"old.zip", "broken"}})),
              (Contents{{"MyMaze.java", "new"}, {"old.zip", "broken"}}));
    put("own/a.zip", "broken");
    put("own/b.zip", zipOf({{"MyMaze.java", "zipped"}}));
    EXPECT_EQ(contentsOf(gather(at("own"), isLabSourceName).folder),
              (Contents{{"b/MyMaze.java", "zipped"}}));
    EXPECT_EQ(contentsOf(at("own")).size(), 2);

    put("own/src/MyMaze.java");
    EXPECT_EQ(gather(at("own"), isLabSourceName).folder, at("own"));
}

#ifdef __linux__ // Other systems have no such names.
TEST_F(Gathering, CopiesWorkWhosePathIsNotUtf8)
{
    put("M\x81ller/MyMaze.java", "outer");
    put("own/\x9A bung/MyMaze.java", "inner");
    const Gathered outer = gather(at("M\x81ller"), isLabSourceName);
    EXPECT_NE(outer.copy, nullptr);
    EXPECT_EQ(contentsOf(outer.folder), (Contents{{"MyMaze.java", "outer"}}));
    EXPECT_EQ(contentsOf(gather(at("own"), isLabSourceName).folder),
              (Contents{{"%9A bung/MyMaze.java", "inner"}}));
}
#endif

} // namespace
} // namespace clew
