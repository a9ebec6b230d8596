#include "check/assignment/JudgedAnswer.h"

#include "check/assignment/AnswerReadings.h"
#include "check/assignment/BlockMazes.h"
#include "maze/Words.h"
#include "text/PlainText.h"

#include <QRegularExpression>
#include <fmt/core.h>

#include <algorithm>
#include <tuple>

namespace clew {
namespace {

using PrintedForm = AnswerRules::Form;

/// The pieces of the output that the assignment's pattern selects.
struct MatchedText {
    std::vector<std::string> pieces; ///< The last match first. Empty if it does not match.
    std::string lines;               ///< The whole lines of the last match.
};

MatchedText matchedTextOf(const AnswerRules& rules, const std::string& output)
{
    if (rules.pattern.empty()) {
        return {{output}, output};
    }
    const QString text = QString::fromStdString(output);
    const QRegularExpression pattern(QString::fromStdString(rules.pattern),
                                     QRegularExpression::MultilineOption);
    QStringList all;
    QRegularExpressionMatch last;
    for (const auto& match : pattern.globalMatch(text)) {
        last = match;
        all << match.capturedTexts().mid(match.lastCapturedIndex() > 0 ? 1 : 0).join(',');
    }
    if (all.isEmpty()) {
        return {};
    }
    const qsizetype from = text.left(last.capturedStart()).lastIndexOf('\n') + 1;
    const qsizetype to = text.indexOf('\n', std::max(from, last.capturedEnd() - 1));
    MatchedText matched{{all.back().toStdString()},
                        text.mid(from, to < 0 ? -1 : to - from).toStdString()};
    if (rules.form != PrintedForm::Length) { // It may match each item of a list,
        matched.pieces.push_back(all.join('\n').toStdString());
    }
    if (pattern.captureCount() == 0) { // or only the words before the answer.
        matched.pieces.push_back(text.mid(last.capturedEnd()).toStdString());
    }
    return matched;
}

bool holdsWords(std::string_view text, const std::string& words)
{
    const QString wanted = QString::fromStdString(words).simplified();
    const auto boundary = [](QChar letter) { return letter.isLetterOrNumber() ? "\\b" : ""; };
    // "No solutions" is accepted for "no solution".
    return !wanted.isEmpty() &&
           QRegularExpression(boundary(wanted.front()) + QRegularExpression::escape(wanted) + "s?" +
                                  boundary(wanted.back()),
                              QRegularExpression::CaseInsensitiveOption |
                                  QRegularExpression::UseUnicodePropertiesOption)
               .match(QString::fromUtf8(QByteArrayView(text)).simplified())
               .hasMatch();
}

/// Many programs say "no route" with an exception. The indented lines of a stack trace are ignored,
/// because they only quote the source.
bool errorsSay(const std::string& errors, const std::string& words)
{
    static const QRegularExpression quoted("^ .*$", QRegularExpression::MultilineOption);
    return holdsWords(QString::fromStdString(errors).remove(quoted).toStdString(), words);
}

/// The shortest right reading, or else the wrong one that is most like a route.
const AnswerReading* bestOf(const AnswerReadings& readings)
{
    const auto rank = [](const AnswerReading& one) {
        return one.failure ? std::tuple(one.isReadable ? 2 : 0, one.score)
                           : std::tuple(one.isEmpty ? 1 : 3, -one.moves);
    };
    const AnswerReading* best = nullptr;
    for (const AnswerReading& reading : readings) {
        best = best == nullptr || rank(reading) >= rank(*best) ? &reading : best;
    }
    return best;
}

} // namespace

JudgedAnswer judgeAnswer(const AnswerRules& rules, const Maze& maze, const Printed& printed)
{
    const int shortest = static_cast<int>(shortestRouteIn(maze).size()) - 1;
    const std::optional<Failure> runError = failureOf(printed.ending);
    JudgedAnswer judged{.failure = runError};
    if (runError && printed.ending.way > Termination::Way::Crashed) {
        return judged;
    }
    const MatchedText matched = matchedTextOf(rules, printed.output);
    const AnswerReadings readings = readingsOf(rules, maze, matched.pieces, shortest);
    const AnswerReading* best = bestOf(readings);
    const bool isYesOrNo = rules.form == PrintedForm::YesOrNo;
    judged.saysNoRoute =
        holdsWords(isYesOrNo && best != nullptr ? matched.lines : printed.output, rules.noRoute) ||
        errorsSay(printed.ending.errors, rules.noRoute);
    const bool isRight = shortest > 0 && best != nullptr && !best->failure &&
                         !(judged.saysNoRoute && (best->isEmpty || isYesOrNo));
    const bool isReadable = best != nullptr && best->isReadable && !(runError && best->isEmpty);
    judged.isReadable =
        judged.saysNoRoute || isReadable || (isRight && best->moves > 2 && !best->isEmpty);

    if (best != nullptr && (isRight || !judged.saysNoRoute)) {
        judged.route = best->cells;
    }
    if (isRight) {
        judged.isEmpty = best->isEmpty;
        judged.hasDeadEnds = best->hasDeadEnds;
        judged.marksAll = rules.form == PrintedForm::Drawing && best->hasDeadEnds &&
                          best->moves + 1 == maze.floorCells();
        judged.isRight = true;
        if (best->moves > shortest) {
            judged.detour = {
                .fault = Fault::NotShortest,
                .message = fmt::format("Your route takes {}{}, but the shortest takes {}.",
                                       counted(best->moves, "move"),
                                       best->hasDeadEnds ? " with its dead ends" : "", shortest)};
        }
        return judged;
    }
    if (judged.saysNoRoute) {
        judged.failure.reset();
        if (shortest > 0) {
            judged.failure = {Fault::WrongAnswer,
                              fmt::format("Your program said \"{}\", but there is a route.",
                                          plainLine(rules.noRoute))};
        }
    } else if (runError && !(isReadable && isWrongStep(best->failure.value_or(*runError).fault))) {
        // The error is the failure: the program may have stopped in the middle of its answer.
    } else if (shortest < 0) {
        const bool claimsOne = isReadable || (best != nullptr && best->moves > 1);
        judged.failure = {claimsOne ? Fault::WrongAnswer : Fault::NoAnswer,
                          fmt::format("This maze has no route, but your program {}. It should "
                                      "say \"{}\".",
                                      claimsOne ? "claims one" : "did not say so",
                                      plainLine(rules.noRoute))};
    } else if (best != nullptr) {
        judged.failure = best->failure;
    } else {
        judged.failure = {Fault::NoAnswer, fmt::format("Clew found no answer in what your program "
                                                       "printed. It looked for {}.",
                                                       expectedInWords(rules))};
    }
    return judged;
}

std::string expectedInWords(const AnswerRules& rules)
{
    const std::array forms = {
        fmt::format("the maze, with \"{}\" on the route", rules.route),
        fmt::format("the cells of the route, each as ({})",
                    rules.columnFirst ? "x, y" : "row, col"),
        fmt::format("moves, with the letters {} for north, south, east and west", rules.letters),
        std::string("the length of the route"),
        fmt::format("a yes, or else \"{}\"", rules.noRoute)};
    return plainLine(forms.at(static_cast<std::size_t>(rules.form)) +
                     (rules.pattern.empty() ? "" : ", at the pattern '" + rules.pattern + "'") +
                     (rules.file.empty() ? "" : ", in the file " + rules.file));
}

} // namespace clew
