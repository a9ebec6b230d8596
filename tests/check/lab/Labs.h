#pragma once

#include "check/labs/CheckLab.h"

#include "check/verdict/Wording.h"

#include <gtest/gtest.h>

namespace clew {

/// The text of a lab in tests/check/lab/labs, with changes. A wrong lab has "// here" on the line
/// at which it must be caught.
class LabText {
public:
    explicit LabText(Lab lab);

    /// Replaces the first place where `old` stands.
    LabText& change(std::string_view old, std::string_view fresh);
    /// Replaces what stands between "//<name" and "//>".
    LabText& section(std::string_view name, std::string_view fresh);
    /// Puts "// here" on the first line that has this text.
    LabText& blame(std::string_view text);

    Lab lab() const { return m_lab; }
    const std::string& text() const { return m_text; }
    std::string fileName() const
    {
        return m_lab == Lab::Swing ? "MazeGridPanel.java" : "MyMaze.java";
    }
    int blamedLine() const;

private:
    Lab m_lab;
    std::string m_text;
};

inline LabText swingLab()
{
    return LabText(Lab::Swing);
}

inline LabText terminalLab()
{
    return LabText(Lab::Terminal);
}

void writeLabFile(const std::string& path, std::string_view bytes);

/// Starting a JVM takes far longer than judging a lab, so these tests share one.
class LabTest : public testing::Test {
protected:
    void SetUp() override;

    static LabChecker& checker();
    static Verdict checked(const std::string& path);
    static Verdict checked(const LabText& lab);

    /// "passed failed", for each part in turn.
    static std::string verdictsOf(const Verdict& verdict);
    static const JudgedPart& partOf(const Verdict& verdict, const std::string& part);
    static std::string notesOf(const Verdict& verdict, const std::string& part);

    /// Expects every part to pass.
    static Verdict expectRight(const LabText& lab);
    /// Expects that part alone to fail, first with that fault and at the blamed line.
    static Failure expectCaught(const LabText& lab, const std::string& part, Fault fault);
};

} // namespace clew
