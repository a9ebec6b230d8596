#include "cli/Clew.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <fmt/core.h>

namespace clew {
namespace {

class Installed : public Clew {
protected:
    void SetUp() override
    {
        // Naming the component leaves the manifest of a real installation alone. The lock keeps
        // tests that run side by side from writing the man page at the same time.
        const Ran ran = shell(fmt::format(
            R"(DESTDIR=. flock "{1}" "{0}" --install "{1}" --prefix /opt --component Unspecified)",
            CLEW_CMAKE, CLEW_BUILD_FOLDER));
        ASSERT_EQ(ran.status, 0) << ran.err;
    }

    /// The first group of each match of `pattern`, in which ^ is the start of any line.
    static std::vector<std::string> matches(const std::string& text, const char* pattern)
    {
        std::vector<std::string> found;
        const QRegularExpression expression(pattern, QRegularExpression::MultilineOption);
        for (const auto& match : expression.globalMatch(QString::fromStdString(text))) {
            found.push_back(match.captured(1).toStdString());
        }
        return found;
    }

    std::vector<std::string> commands() const
    {
        return matches(clew("--help").out, "^  ([a-z]+)  +[A-Z]");
    }

    std::vector<std::string> flagsOf(const std::string& command) const
    {
        std::string names;
        for (const std::string& entry : matches(clew(command + " --help").out, "^  (-\\S+)")) {
            names += entry + ' ';
        }
        return matches(names, "(--[a-z-]+)");
    }

    /// What bash offers for the last of `words`, which are written as in a shell.
    std::vector<std::string> offered(const std::string& words) const
    {
        write("complete.bash", fmt::format(R"(
            source opt/share/bash-completion/completions/clew
            COMP_WORDS=(opt/bin/clew {})
            COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
            _clew opt/bin/clew "${{COMP_WORDS[-1]}}" "${{COMP_WORDS[-2]}}"
            printf '%s\n' "${{COMPREPLY[@]}}")",
                                           words));
        const Ran ran = shell("bash complete.bash");
        EXPECT_EQ(ran.err, "") << words;
        return matches(ran.out, "^(.+)");
    }
};

TEST_F(Installed, HasTheProgramAndWhatADesktopNeeds)
{
    for (const std::string name :
         {"applications/clew.desktop", "doc/clew/LICENSE", "doc/clew/install.md",
          "icons/hicolor/48x48/apps/clew.png", "icons/hicolor/scalable/apps/clew.svg",
          "metainfo/org.clew.clew.metainfo.xml", "mime/packages/clew.xml"}) {
        EXPECT_GT(QFileInfo(path("opt/share/" + name)).size(), 0) << name;
    }
    EXPECT_EQ(shell("opt/bin/clew starter python").out, clew("starter python").out);

    const auto started =
        matches(read("opt/share/applications/clew.desktop"), "^Exec=/opt/bin/clew (\\S+)");
    EXPECT_THAT(started, testing::ElementsAre(testing::AnyOfArray(flagsOf(""))));
    const auto releases = matches(read("opt/share/metainfo/org.clew.clew.metainfo.xml"),
                                  "<release version=\"([^\"]+)");
    EXPECT_EQ(clew("--version").out, "clew " + releases.at(0) + "\n");
}

TEST_F(Installed, TheChangelogBeginsWithThisVersion)
{
    const auto headings = matches(read("opt/share/doc/clew/CHANGELOG.md"), "^## (.*)");
    EXPECT_EQ(clew("--version").out, "clew " + headings.at(0) + "\n");
    EXPECT_THAT(headings, testing::Each(testing::MatchesRegex(R"([0-9]+\.[0-9]+\.[0-9]+)")));
}

TEST_F(Installed, TheMenuEntryQuotesAnOddPrefix)
{
    const Ran ran = shell(fmt::format(
        R"(flock "{1}" "{0}" --install "{1}" --prefix 'my $5 apps' --component Unspecified)",
        CLEW_CMAKE, CLEW_BUILD_FOLDER));
    ASSERT_EQ(ran.status, 0) << ran.err;
    EXPECT_THAT(matches(read("my $5 apps/share/applications/clew.desktop"), "^Exec=(.*)"),
                testing::ElementsAre('"' + QFileInfo(path(".")).canonicalFilePath().toStdString() +
                                     R"(/my \\$5 apps/bin/clew" --stay-open %f)"));
}

TEST_F(Installed, HelpFitsATerminal)
{
    for (const std::string& command : commands()) {
        EXPECT_THAT(matches(clew(command + " --help").out, "^(.{81,})"), testing::IsEmpty());
    }
    EXPECT_THAT(clew("grade --help").out,
                testing::HasSubstr("Usage: clew grade [OPTIONS] KIND CLASS [FILE...] [-- PROGRAM"));
}

TEST_F(Installed, ManPageNamesEveryFlagUnderItsCommand)
{
    const std::string page =
        QString::fromStdString(read("opt/share/man/man1/clew.1")).remove('\\').toStdString();
    const auto expectFlags = [&](const std::string& command, const std::string& heading) {
        const std::size_t start = page.find(heading);
        ASSERT_NE(start, std::string::npos) << heading;
        const std::string section = page.substr(start, page.find("\n.S", start) - start);
        EXPECT_THAT(matches(section, "(?:^fB|,)(--[a-z-]+)(?=f[IR]|,)"),
                    testing::UnorderedElementsAreArray(flagsOf(command)))
            << heading;
        EXPECT_THAT(section, testing::HasSubstr(".nf\n  clew " + command));
    };
    expectFlags("", ".SH OPTIONS");
    ASSERT_THAT(commands(), testing::IsSupersetOf({"generate", "render", "list"}));
    for (const std::string& command : commands()) {
        expectFlags(command, ".SS clew " + command);
    }
    EXPECT_THAT(matches(page, "^fB(\\S+)fI"),
                testing::IsSupersetOf(matches(clew("list").out, "^\\w+ +(\\S+)")));
}

TEST_F(Installed, CompletionOffersEveryCommandAndItsFlags)
{
    EXPECT_EQ(offered("''"), commands());
    EXPECT_EQ(offered("--"), flagsOf(""));
    for (const std::string& command : commands()) {
        EXPECT_THAT(offered(command + " --"),
                    testing::AllOf(testing::Contains("--help"), flagsOf(command)));
    }
}

TEST_F(Installed, CompletionOffersValuesThatTheProgramTakes)
{
    using Words = std::vector<std::string>;
    EXPECT_EQ(offered("solve --solver b"), (Words{"bfs", "bidirectional"}));
    EXPECT_EQ(offered("--generator = w"), Words{"wilson"});
    EXPECT_EQ(offered("convert --from un"), (Words{"unicode", "underscore"}));
    EXPECT_EQ(offered("convert --format un"), Words{"unicode"});
    EXPECT_EQ(offered("solve --json --tr"), Words{"--trace"});
    EXPECT_THAT(offered("check dfs -- bas"), testing::Contains("bash"));
    EXPECT_EQ(offered("check dfs -- python3 --"), Words{});

    // The help words these in its own way.
    for (const std::string words : {"--check", "solve --mark", "worksheet --kind", "check", "grade",
                                    "worksheet --paper", "worksheet --per-page", "starter"}) {
        const Words values = offered(words + " ''");
        EXPECT_GE(values.size(), 2U) << words;
        const std::string command = words[0] == '-' ? "" : words.substr(0, words.find(' '));
        EXPECT_THAT(matches(clew(command + " --help").out, "(\\w+)"),
                    testing::IsSupersetOf(values));
    }
}

} // namespace
} // namespace clew
