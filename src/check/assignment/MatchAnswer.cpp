#include "check/assignment/MatchAnswer.h"

#include "check/assignment/BlockMazes.h"
#include "check/assignment/PrintedDrawings.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace clew {
namespace {

using GuessedForm = AnswerRules::Form;

/// A symbol that covers only a part of the printed floor may be the route. The rarest come first.
std::vector<AnswerRules> likelyDrawings(const ExampleMaze& example, const std::string& output)
{
    const Maze& maze = example.maze;
    const auto floor = cellsWhere(maze.size(), [&](Cell cell) {
        return !maze.isSolid(cell) && cell != maze.start() && !maze.isGoal(cell);
    });
    std::map<char32_t, std::size_t> most;
    for (const PrintedDrawing& drawing : drawingsIn(output, maze, U"")) {
        std::map<char32_t, std::size_t> counts;
        for (const Cell cell : floor) {
            ++counts[drawing.at(cell)];
        }
        constexpr std::size_t mostSymbols = 7; // With more, it shows numbers and not a route.
        for (const auto& [symbol, count] : counts) {
            if (counts.size() <= mostSymbols) {
                most[symbol] = std::max(most[symbol], count);
            }
        }
    }
    std::multimap<std::size_t, std::string> routes;
    const bool isCorridor = shortestRouteIn(maze).size() == floor.size() + 2;
    for (const auto& [symbol, count] : most) {
        const std::string route = encoded({&symbol, 1});
        if (route != example.rules.legend.floor && symbol != U' ' &&
            (count < floor.size() || isCorridor) && output.find(route) != output.npos) {
            routes.emplace(count, route);
        }
        for (const TextView arrows : {U"^v><", U"↑↓→←", U"UDRL", U"NSEW"}) {
            if (isOneOf(symbol, arrows)) {
                routes.emplace(floor.size(), encoded(arrows));
            }
        }
    }
    routes.emplace(floor.size(), "1"); // A grid of zeros, with ones on the route.
    std::vector<AnswerRules> likely;
    for (const auto& [count, route] : routes) {
        likely.push_back({.form = GuessedForm::Drawing, .route = route});
    }
    return likely;
}

/// A pattern for each number that is next to a word such as "length", or is the whole output.
std::vector<AnswerRules> likelyLengths(const std::string& output)
{
    static const QRegularExpression number(
        R"(([^\d\n]{0,40}?)(?<![\d.])\d+(?!\.?\d)(?=( ?\pL+)?))");
    static const QRegularExpression length("length|cost|steps|moves|distance|shortest",
                                           QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression special(R"([\\^$.|?*+()\[\]{}])");
    constexpr std::size_t mostPatterns = 20;
    const QString text = QString::fromStdString(output);
    std::vector<AnswerRules> likely;
    for (const auto& match : number.globalMatch(text)) {
        QString before = match.captured(1);
        for (qsizetype at = before.size(); at-- > 0;) {
            before.insert(at, QString(before[at]).contains(special) ? "\\" : "");
        }
        const QString pattern = before.contains(length) ? before + R"((\d+))"
                                : match.captured(2).contains(length)
                                    ? R"((\d+))" + match.captured(2)
                                : match.captured() == text.trimmed() ? R"((\d+))"
                                                                     : "";
        for (const auto counts : {AnswerRules::Counts::Moves, AnswerRules::Counts::Cells}) {
            if (!pattern.isEmpty() && likely.size() < mostPatterns) {
                likely.push_back({.form = GuessedForm::Length,
                                  .pattern = pattern.toStdString(),
                                  .counts = counts});
            }
        }
    }
    return likely;
}

std::vector<AnswerRules> likelyAnswers(GuessedForm form, const ExampleMaze& example,
                                       const std::string& output)
{
    std::vector<AnswerRules> likely;
    if (form == GuessedForm::Drawing) {
        likely = likelyDrawings(example, output);
    } else if (form == GuessedForm::Cells) {
        likely = {{.form = form}, {.form = form, .columnFirst = true}};
    } else if (form == GuessedForm::Moves) {
        for (const char* letters : {"UDRL", "NSEW", "^v><", "↑↓→←"}) {
            likely.push_back({.form = form, .letters = letters});
        }
    } else {
        likely = likelyLengths(output);
    }
    return likely;
}

} // namespace

void matchAnswer(Draft& draft, std::span<const ExampleMaze> examples)
{
    const Printed printed{draft.printed.output, {}}; // An error at the end is ignored here.
    const auto take = [&](const ExampleMaze& example, AnswerRules rules, Draft::Answer answer) {
        draft.assignment.maze = example.rules;
        draft.assignment.answer = std::move(rules);
        draft.assignment.answer.counts.reset();
        draft.answer = answer;
    };
    take(examples.front(), {.route = "*"}, Draft::Answer::NotFound);
    // If every reading is wrong, take the one that stays closest to the shortest route.
    const std::vector<Cell> shortest = shortestRouteIn(examples.front().maze);
    std::optional<std::ptrdiff_t> closest;
    const auto closenessOf = [&](const std::vector<Cell>& route) {
        const auto isOnIt = [&](Cell cell) { return std::ranges::count(shortest, cell) > 0; };
        return 2 * std::ranges::count_if(route, isOnIt) - std::ssize(route);
    };
    // Look first for a route without dead ends, because the visited cells also contain a route.
    for (const bool allowsDeadEnds : {false, true}) {
        for (const auto form :
             {GuessedForm::Drawing, GuessedForm::Cells, GuessedForm::Moves, GuessedForm::Length}) {
            for (const ExampleMaze& example : examples) {
                for (const AnswerRules& rules : likelyAnswers(form, example, printed.output)) {
                    const JudgedAnswer judged = judgeAnswer(rules, example.maze, printed);
                    if (rules.route == example.rules.legend.floor &&
                        (!judged.isRight || judged.hasDeadEnds)) {
                        continue; // This is only the maze, printed without a route.
                    }
                    const bool isWeak = judged.hasDeadEnds || form == GuessedForm::Length;
                    if (judged.isRight && !judged.isEmpty && (allowsDeadEnds || !isWeak)) {
                        take(example, rules, Draft::Answer::Right);
                        return;
                    }
                    if (judged.isReadable && !judged.isRight && &example == &examples.front() &&
                        closenessOf(judged.route) > closest) {
                        closest = closenessOf(judged.route);
                        take(example, rules, Draft::Answer::Wrong);
                    }
                }
            }
        }
    }
}

} // namespace clew
