#include "check/lab/Labs.h"
#include "maze/Random.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <sstream>

namespace clew {
namespace {

using testing::HasSubstr;

struct Planted {
    Lab lab;
    const char* part;
    const char* right;
    const char* wrong;
};

class CauseLabTest : public LabTest {
protected:
    static Verdict withCauses(const LabText& lab)
    {
        const ScratchFolder folder;
        writeLabFile(folder.path() + '/' + lab.fileName(), lab.text());
        Verdict verdict = checked(folder.path());
        const double points = verdict.points();
        checker().findCauses(verdict);
        EXPECT_EQ(verdict.points(), points);
        return verdict;
    }

    /// The lab as a student would have it after typing in the corrected lines.
    static Verdict checkedWith(const Cause& cause, const LabText& lab)
    {
        const auto replaced = std::ranges::count(cause.edit, '\n') + 1;
        std::string text;
        std::istringstream lines(lab.text());
        std::string line;
        for (int number = 1; std::getline(lines, line); ++number) {
            const bool isReplaced = number >= cause.editFrom && number < cause.editFrom + replaced;
            text += number == cause.editFrom ? cause.edit + '\n' : isReplaced ? "" : line + '\n';
        }
        const ScratchFolder folder;
        writeLabFile(folder.path() + '/' + lab.fileName(), text);
        return checked(folder.path());
    }
};

TEST_F(CauseLabTest, EachProvenEditIsOnThePlantedLineAndReallyPasses)
{
    // One is drawn from each row, which is a kind of mistake.
    const std::vector<std::vector<Planted>> kinds = {
        {{Lab::Swing, "solver", "!here.northWall &&", "!here.southWall &&"},
         {Lab::Swing, "generator", "to.westWall = false", "to.eastWall = false"},
         {Lab::Terminal, "solver", "here[1] + step[1]", "here[0] + step[1]"}},
        {{Lab::Terminal, "printout", "col == cols - 1;", "col == cols;"},
         {Lab::Terminal, "generator", "row >= 0 &&", "row > 0 &&"}},
        {{Lab::Terminal, "solver", "== last && here", "== last || here"},
         {Lab::Swing, "solver", "!visited(here.row + 1", "visited(here.row + 1"}},
        {{Lab::Swing, "solver", "stack.pop();", ";"}, {Lab::Terminal, "solver", "break;", ";"}},
        {{Lab::Terminal, "generator", "random.nextInt(free.size())",
          "(int) Math.random() * free.size()"},
         {Lab::Swing, "solver", "visited(here.row, here.col + 1)",
          "visited(here.col + 1, here.row)"}},
        {{Lab::Swing, "solver", "!here.westWall && !visited", "here.col > 0 && !visited"}}};
    Random random(21);
    for (const std::vector<Planted>& kind : kinds) {
        const auto [which, part, right, wrong] =
            kind[random.below(static_cast<std::uint32_t>(kind.size()))];
        SCOPED_TRACE(wrong);
        const int line = LabText(which).blame(right).blamedLine();
        const LabText lab = LabText(which).change(right, wrong);
        const Cause cause = partOf(withCauses(lab), part).failures.at(0).cause.value();
        EXPECT_TRUE(cause.proven);
        EXPECT_NEAR(cause.line, line, std::string_view(wrong) == ";" ? 1 : 0);
        EXPECT_EQ(nameOf(partOf(checkedWith(cause, lab), part).result), "passed") << cause.edit;
    }
}

TEST_F(CauseLabTest, TheReportLeadsWithAHintAndGivesTheFixOnlyOnRequest)
{
    const Verdict verdict =
        withCauses(swingLab()
                       .section("carve", "")
                       .change("!here.northWall &&", "here.row > 0 && !here.southWall &&"));
    const std::string report = reportOf(verdict.parts.front());
    EXPECT_THAT(report, testing::StartsWith("Failed.\n\nThe cause is on line "));
    EXPECT_THAT(report, HasSubstr("because `here.southWall` was true."));
    EXPECT_THAT(report + jsonOf(verdict).dump(), testing::Not(HasSubstr("northWall")));
    EXPECT_THAT(
        jsonOf(verdict, Fix::Shown)["parts"][0]["failures"][0]["cause"]["edit"].get<std::string>(),
        HasSubstr("!here.northWall"));
}

TEST_F(CauseLabTest, BlamesAVariableThatIsSetBeforeItsLoop)
{
    const LabText lab =
        swingLab()
            .section("carve", "")
            .change("Cell here = stack.peek();\n            here.setBackground(Color.GREEN);",
                    "here.setBackground(Color.GREEN);")
            .change(
                "while (!stack.isEmpty() && stack.peek() != finish)",
                "Cell here = stack.peek();\nwhile (!stack.isEmpty() && stack.peek() != finish)");
    const Cause cause = withCauses(lab).firstFailure()->cause.value();
    EXPECT_TRUE(cause.proven);
    EXPECT_EQ(cause.source, "Cell here = stack.peek();");
}

TEST_F(CauseLabTest, FixesAMissingBreakAndAStatementThatWasCopiedWithTheWrongName)
{
    const LabText drawn = terminalLab().section("print", R"(
        System.out.println("|---".repeat(cols) + "|");
        for (int row = 0; row < rows; row++) {
            String top = row == first ? " " : "|";
            String bottom = "|";
            for (int col = 0; col < cols; col++) {
                top = top + (path && at(row, col).getVisited() ? " * " : "   ");
                top = top + (at(row, col).getRight() && !(row == last && col == cols - 1) ? "|" : " ");
                switch (at(row, col).getBottom() ? 1 : 0) {
                    case 1:
                        bottom = bottom + "---|";
                        break;
                    default:
                        bottom = bottom + "   |";
                }
            }
            System.out.println(top);
            System.out.println(bottom);
        })");
    for (const auto& [right, wrong, fixed] :
         {std::tuple(R"(bottom = bottom + "   |";)", R"(top = top + "   |";)",
                     R"(bottom = bottom + "   |";)"),
          {"\"---|\";\n                        break;", "\"---|\";",
           R"(bottom = bottom + "---|"; break;)"}}) {
        const Verdict verdict = withCauses(LabText(drawn).change(right, wrong));
        const Cause cause = partOf(verdict, "printout").failures.at(0).cause.value();
        EXPECT_TRUE(cause.proven);
        EXPECT_EQ(cause.edit, fixed);
    }
}

TEST_F(CauseLabTest, ADrawingWhoseWallsAreShiftedByAMissingPostFails)
{
    const Verdict verdict = withCauses(terminalLab().change(R"(print("\n|"))", R"(print("\n"))"));
    EXPECT_EQ(verdictsOf(verdict), "passed failed passed passed");
    EXPECT_TRUE(verdict.firstFailure()->cause.value().proven);
}

TEST_F(CauseLabTest, OfTwoMistakesOneIsGivenAsLikely)
{
    const LabText lab = swingLab()
                            .section("carve", "")
                            .change("!here.northWall &&", "here.row > 0 && !here.southWall &&")
                            .change("!here.westWall &&", "here.col > 0 && !here.eastWall &&");
    const Cause cause = withCauses(lab).firstFailure()->cause.value();
    EXPECT_FALSE(cause.proven);
    EXPECT_THAT(cause.line, testing::AnyOf(LabText(lab).blame("here.row > 0 &&").blamedLine(),
                                           LabText(lab).blame("here.col > 0 &&").blamedLine()));
}

} // namespace
} // namespace clew
