#include "check/lab/Labs.h"

#include "platform/FileNames.h"

#include <algorithm>
#include <fstream>
#include <sstream>

namespace clew {
namespace {

std::string reportsOf(const Verdict& verdict)
{
    std::string text;
    for (const JudgedPart& part : verdict.parts) {
        text += std::string(part.name) + ": " + reportOf(part);
    }
    return text;
}

} // namespace

LabText::LabText(Lab lab) : m_lab(lab)
{
    std::ostringstream text;
    text << std::ifstream(platform::nativePath(CLEW_TEST_LABS "/" + fileName())).rdbuf();
    m_text = text.str();
}

LabText& LabText::change(std::string_view old, std::string_view fresh)
{
    m_text.replace(m_text.find(old), old.size(), fresh);
    return *this;
}

LabText& LabText::section(std::string_view name, std::string_view fresh)
{
    const std::size_t from = m_text.find("//<" + std::string(name));
    m_text.replace(from, m_text.find("//>", from) - from, std::string(fresh) + '\n');
    return *this;
}

LabText& LabText::blame(std::string_view text)
{
    m_text.insert(m_text.find('\n', m_text.find(text)), " // here");
    return *this;
}

int LabText::blamedLine() const
{
    return 1 + static_cast<int>(std::ranges::count(m_text.substr(0, m_text.find("// here")), '\n'));
}

void writeLabFile(const std::string& path, std::string_view bytes)
{
    std::filesystem::create_directories(platform::nativePath(path).parent_path());
    std::ofstream(platform::nativePath(path), std::ios::binary) << bytes;
}

void LabTest::SetUp()
{
    try {
        requireJdk();
    } catch (const NoJdk& lack) {
        GTEST_SKIP() << lack.what();
    }
}

LabChecker& LabTest::checker()
{
    static std::unique_ptr<LabChecker> checker;
    class Ender : public testing::EmptyTestEventListener {
        void OnTestProgramEnd(const testing::UnitTest& /*tests*/) override { checker.reset(); }
    };
    if (!checker) {
        checker = std::make_unique<LabChecker>();
        testing::UnitTest::GetInstance()->listeners().Append(new Ender);
    }
    return *checker;
}

Verdict LabTest::checked(const std::string& path)
{
    return checker().check(path);
}

Verdict LabTest::checked(const LabText& lab)
{
    const ScratchFolder folder;
    writeLabFile(folder.path() + '/' + lab.fileName(), lab.text());
    return checked(folder.path());
}

std::string LabTest::verdictsOf(const Verdict& verdict)
{
    std::string text;
    for (const JudgedPart& part : verdict.parts) {
        text += (text.empty() ? "" : " ") + std::string(nameOf(part.result));
    }
    return text;
}

const JudgedPart& LabTest::partOf(const Verdict& verdict, const std::string& part)
{
    return *std::ranges::find(verdict.parts, part, &JudgedPart::name);
}

std::string LabTest::notesOf(const Verdict& verdict, const std::string& part)
{
    std::string text;
    for (const std::string& note : partOf(verdict, part).notes) {
        text += note + '\n';
    }
    return text;
}

Verdict LabTest::expectRight(const LabText& lab)
{
    Verdict verdict = checked(lab);
    EXPECT_EQ(verdict.points(), lab.lab() == Lab::Swing ? 105 : 85) << reportsOf(verdict);
    return verdict;
}

Failure LabTest::expectCaught(const LabText& lab, const std::string& part, Fault fault)
{
    const Verdict verdict = checked(lab);
    SCOPED_TRACE(reportsOf(verdict));
    for (const JudgedPart& one : verdict.parts) {
        EXPECT_EQ(one.result == Result::Failed, one.name == part) << one.name;
    }
    const auto& failures = partOf(verdict, part).failures;
    Failure first = failures.empty() ? Failure() : failures.front();
    EXPECT_EQ(nameOf(first.fault), nameOf(fault));
    EXPECT_EQ(first.file, lab.fileName());
    EXPECT_EQ(first.line, lab.blamedLine());
    return first;
}

} // namespace clew
