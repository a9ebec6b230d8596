#include "check/assignment/JudgedAnswer.h"

#include <gmock/gmock.h>

namespace clew {
namespace {

using TestedForm = AnswerRules::Form;

/// The fault's name, or "right".
std::string outcomeOf(const AnswerRules& rules, const std::string& output,
                      const std::string& drawn = "S..#\n"
                                                 ".#.G\n"
                                                 "...#\n",
                      const Termination& ending = {})
{
    const JudgedAnswer judged =
        judgeAnswer(rules, Legend{"#", ".", "S", "G"}.read(drawn), {output, ending});
    const auto& failure = judged.failure ? judged.failure : judged.detour;
    return failure ? std::string(nameOf(failure->fault)) : "right";
}

void expectOutcomes(const AnswerRules& rules,
                    const std::vector<std::pair<std::string, std::string>>& cases)
{
    for (const auto& [output, outcome] : cases) {
        EXPECT_EQ(outcomeOf(rules, output), outcome) << output;
    }
}

TEST(JudgedAnswer, FindsADrawingByItsWalls)
{
    expectOutcomes({.form = TestedForm::Drawing, .route = "*", .noRoute = "No way"},
                   {{"S**#\n.#*G\n...#\n", "right"},
                    {"Maze:\nS..#\n.#.G\n...#\n\nA**█\n █*B\n   █\nDone * 2", "right"},
                    {"File? * * * 1\n0 1 * *\n0 0 0 1", "right"},
                    {"['S', '*', '*', '#']\n['.', '#', '*', 'G']\n['.', '.', '.', '#']", "right"},
                    {"[200, '*', '*', 1]\n[0, 1, '*', 201]\n[0, 0, 0, 1]", "right"},
                    {"SS****██\n\n  ██**GG\n\n      ██\n", "right"},
                    {"+----+\n|S**#|\n| #*G|\n|   #|\n+----+", "right"},
                    {"S**#\n.#*G\n...#\nVisited:\nS**#\n*#*G\n**.#\n", "right"},
                    {"* * * 0\n0 0 * *\n0 0 0 0\n", "right"},
                    {"* * 0 0\n0 0 * *\n0 0 0 0\n", "gap"},
                    {"No ways were found.", "wrong-answer"},
                    {"S..#\n*#*G\n***#\n", "not-shortest"},
                    {"S*.#\n.#*G\n...#\n", "gap"},
                    {"S**#\n.#*G\n*..#\n", "gap"},
                    {"S*.#\n.**G\n...#\n", "wall"},
                    {"S..#\n.#.G\n...#\n", "no-answer"},
                    {"S..#\n.#.G\n...#\nno way!", "wrong-answer"}});
}

TEST(JudgedAnswer, FindsADrawingWithOneWallBeforeOtherText)
{
    const std::string after = "\nMoves: 3\nTurns: 1\nExplored: 87 per cent\nLongest queue: 2\n";
    const AnswerRules rules{.form = TestedForm::Drawing, .route = "*"};
    EXPECT_EQ(outcomeOf(rules, "Solution:\n   \n #S\nG**\n" + after, "...\n.#S\nG..\n"), "right");
    EXPECT_EQ(outcomeOf(rules, "Solution:\n   \n #S\nG *\n" + after, "...\n.#S\nG..\n"), "gap");
}

TEST(JudgedAnswer, ReadsCellsAmongOtherNumbers)
{
    expectOutcomes({.form = TestedForm::Cells},
                   {{"[(0, 0), (0, 1), (0, 2), (1, 2), (1, 3)]", "right"},
                    {"Goal (1,3), in 4 moves: (0,1)->(0,2)->(1,2) in 0.25 s", "right"},
                    {"1 3\n1 2\n0 2\n0 1\n0 0\n", "right"},
                    {"1,1 1,2 1,3 2,3 2,4", "right"},
                    {"Step 1: row 0, col 1\nStep 2: row 0, col 2\nStep 3: row 1, col 2", "right"},
                    {"Seen [0, 0] [1, 0] [0, 1]\nPath [0, 0] [0, 1] [0, 2] [1, 2] [1, 3]", "right"},
                    {"(0,0) (1,0) (2,0) (2,1) (2,2) (1,2) (1,3)", "not-shortest"},
                    {"(0,0) (1,0) (0,1) (2,0) (0,2) (1,2) (1,3)", "gap"},
                    {"(0,0) (0,1) (0,2)", "gap"},
                    {"(0,0) (1,0) (1,1) (1,2) (1,3)", "wall"},
                    {"(0,0) (0,-1) (1,-1) (1,3)", "outside"},
                    {"Done.", "no-answer"}});
    expectOutcomes(
        {.form = TestedForm::Cells, .columnFirst = true},
        {{"(0,0) (1,0) (2,0) (2,1) (3,1)", "right"}, {"(0,2) (1,2) (2,2) (2,1) (3,1)", "right"}});
    expectOutcomes({.form = TestedForm::Cells, .pattern = R"(at (\d+)/(\d+))"},
                   {{"at 0/1 at 0/2 at 1/2", "right"}});
}

TEST(JudgedAnswer, ReadsMovesAsLettersOrWords)
{
    expectOutcomes({.form = TestedForm::Moves, .letters = "NSEW"},
                   {{"Path: EESE\nS..#\n.#.E\n", "right"},
                    {"['E', 'E', 'S', 'E']", "right"},
                    {"Go east\nGo east\nGo south\nGo east\nWe are done", "right"},
                    {"SSEENE", "not-shortest"},
                    {"SEEE", "wall"},
                    {"NEE", "outside"},
                    {"EES", "gap"}});
    expectOutcomes({.form = TestedForm::Moves, .letters = "^v><"}, {{">>v>", "right"}});
}

TEST(JudgedAnswer, ReadsALengthAtItsPattern)
{
    expectOutcomes({.form = TestedForm::Length, .pattern = R"(cost of (\d+))"},
                   {{"12 nodes, cost of 4 in 0.1 s", "right"},
                    {"cost of 6", "not-shortest"},
                    {"cost of 5", "wrong-answer"},
                    {"cost of 2", "wrong-answer"},
                    {"4", "no-answer"}});
}

TEST(JudgedAnswer, TakesNoForAnAnswerOnlyWithoutARoute)
{
    const AnswerRules rules{.form = TestedForm::YesOrNo, .pattern = "path", .noRoute = "No path"};
    expectOutcomes(rules, {{"A path!", "right"}, {"No path", "wrong-answer"}, {"", "no-answer"}});
    EXPECT_EQ(outcomeOf(rules, "No path.", "S#G"), "right");
    EXPECT_EQ(outcomeOf(rules, "A path!", "S#G"), "wrong-answer");
    EXPECT_EQ(outcomeOf(rules, "", "S#G", {.status = 1, .errors = "Exception: no path\n"}),
              "right");
    EXPECT_EQ(outcomeOf(rules, "", "S#G", {.status = 1, .errors = "  f('no path')\nNameError\n"}),
              "crash");
}

} // namespace
} // namespace clew
