#include "check/assignment/Draft.h"

#include "check/assignment/ExampleMaze.h"
#include "check/assignment/MazeFile.h"
#include "maze/Random.h"

#include <gmock/gmock.h>

namespace clew {
namespace {

/// The likeliest reading, after it has been written as a draft and read again.
MazeRules rulesDraftedFrom(const std::string& example)
{
    const Draft draft{
        {.run = "a", .maze = readExample(example).at(0).rules, .answer = {.route = "*"}}};
    return parseAssignment(textOf(draft), "").maze;
}

TEST(ExampleMaze, FindsTheSymbolsOfARaggedFile)
{
    const MazeRules rules = rulesDraftedFrom("##B\r\n#  ##\r\n# #\r\n#  A#\r\n#####");
    EXPECT_EQ(rules.legend, (Legend{"#", " ", "A", "B"}));
    EXPECT_TRUE(rules.border);
    EXPECT_FALSE(rules.lastNewline);
}

TEST(ExampleMaze, NamesTheNumbersOfAHeader)
{
    const MazeRules rules = rulesDraftedFrom("5 3\n1 0\n0 3\n"
                                             "1,1,1,0,1\n"
                                             "0,0,0,0,1\n"
                                             "1,1,1,1,1\n");
    EXPECT_EQ(rules.header, "{cols} {rows}\n{start_row} {start_col}\n{goal_row} {goal_col}");
    EXPECT_EQ(rules.legend, (Legend{"1", "0", "", "", ","}));
    EXPECT_EQ(rules.ends, MazeRules::Ends::Gaps);
    EXPECT_TRUE(rulesDraftedFrom("3\nS.#\n#.#\n#.G\n").square);
}

TEST(ExampleMaze, NamesEndsThatCountFromOne)
{
    const std::string example = "3 4\n1 2 3 4\n*..*\n..*.\n*...\n";
    const ExampleMaze read = readExample(example).at(0);
    EXPECT_EQ(rulesDraftedFrom(example).header,
              "{rows} {cols}\n{start_row+1} {start_col+1} {goal_row+1} {goal_col+1}");
    EXPECT_EQ(read.maze.start(), (Cell{0, 1}));
    EXPECT_EQ(mazeFileText(read.rules, read.maze), example);
}

TEST(ExampleMaze, PutsUnmarkedEndsInTheGapsOrTheCorners)
{
    const MazeRules gaps = rulesDraftedFrom("#####\n...##\n##...\n#####\n");
    EXPECT_EQ(gaps.startAt, Spot::Left);
    EXPECT_EQ(gaps.goalAt, Spot::Right);
    EXPECT_EQ(rulesDraftedFrom("0 0 1\n1 0 1\n1 0 0\n").ends, MazeRules::Ends::Corners);
    EXPECT_THAT(readExample("This is a letter,\nand not a maze\nof any kind.\n"),
                testing::IsEmpty());
}

TEST(AssignmentReaders, AnswerOrRefuseWhateverIsChanged)
{
    Random random(1);
    const auto damaged = [&](std::string text) {
        constexpr std::string_view pieces = "[]{}\"'\\=.,#\n\n 01-*SG(\xC3";
        for (std::uint32_t edits = 1 + random.below(3); edits > 0; --edits) {
            text.replace(random.below(text.size()), random.below(3), random.below(3),
                         pieces[random.below(pieces.size())]);
        }
        return text;
    };
    const std::string file = loadAssignment("pacman").text + "[points]\nby_hand = { a = 1 }\n";
    const Maze maze = Legend{"#", ".", "S", "G"}.read("S..#\n.#.G\n...#\n");
    int assignments = 0;
    int examples = 0;
    int answers = 0;
    for (int round = 0; round < 1000; ++round) {
        try {
            assignments += parseAssignment(damaged(file), "a.toml").rubric.empty() ? 0 : 1;
        } catch (const Error& error) {
            EXPECT_THAT(error.what(), testing::StartsWith("a.toml"));
        }
        examples += readExample(damaged("4 5\n1 1\n#####\n#...#\n#.#.G\n#####\n")).empty() ? 0 : 1;
        const JudgedAnswer judged = judgeAnswer(
            {.form = static_cast<AnswerRules::Form>(round % 4), .route = "*", .letters = "UDRL"},
            maze, {damaged("S**#\n.#*G\n...#\n(0, 1) (0, 2) (1, 2)\nMoves: RRDR\nLength: 4\n")});
        EXPECT_NE(judged.isRight, judged.failure.has_value());
        answers += judged.isRight ? 1 : 0;
    }
    EXPECT_GT(assignments, 100);
    EXPECT_GT(examples, 300);
    EXPECT_GT(answers, 400);
}

} // namespace
} // namespace clew
