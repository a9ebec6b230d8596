#include "check/assignment/Draft.h"

#include "check/assignment/BlockMazes.h"
#include "check/assignment/CourseMazes.h"
#include "check/assignment/MatchAnswer.h"
#include "check/assignment/MazeFile.h"
#include "check/assignment/WorkingCopy.h"
#include "check/run/Locate.h"
#include "platform/FileNames.h"
#include "text/PlainText.h"

#include <QRegularExpression>
#include <fmt/core.h>

#include <algorithm>

namespace clew {
namespace {

class Drafter {
public:
    Drafter(const DraftRequest& request, const Progress& progress)
        : m_progress(progress), m_text(exampleText(request.example)),
          m_examples(readExample(m_text))
    {
        namespace fs = std::filesystem;
        if (m_examples.empty()) {
            throw Error(fmt::format("{}: this is not a grid with one symbol for each wall and each "
                                    "floor cell, and with a start and a goal that Clew can find",
                                    plainLine(request.example)));
        }
        const fs::path folder = fs::weakly_canonical(folderOf({{}, request.folder}));
        const fs::path example =
            fs::weakly_canonical(fs::absolute(platform::nativePath(request.example)));
        const fs::path inside = example.lexically_relative(folder);
        // The maze keeps the example's name, because the program may have that name in its source.
        const std::string file = platform::pathText(
            inside.empty() || *inside.begin() == ".." ? example.filename() : inside);
        std::vector<std::string> words = request.command;
        for (std::string& word : words) {
            std::error_code ignored;
            word = fs::equivalent(folder / platform::nativePath(word), example, ignored) ? "{maze}"
                                                                                         : word;
        }
        Assignment& assignment = m_draft.assignment;
        assignment = {.name = plainLine(platform::pathText(folder.filename()), 80),
                      .run = commandText(words),
                      .input = request.input,
                      .maze = {.file = file}};
        if (!splitCommand(request.build).empty()) {
            assignment.build = {request.build};
        }
        constexpr double seconds = 5; // A program that gets no input often loops forever.
        m_copy.emplace(request.folder, assignment, seconds, progress);
        if (const auto& fault = m_copy->buildFault()) {
            throw Error(placeOf(*fault) + fault->message);
        }
    }

    Draft draft() &&
    {
        runExample();
        const Size size = m_examples.front().maze.size();
        MazeRules& rules = m_draft.assignment.maze;
        // A program's arrays may have room for little more than its own mazes.
        const int most = std::clamp(std::min(size.rows, size.cols), 9, rules.most.rows);
        rules.most = {most, most};
        if (m_draft.printed.ending.way <= Termination::Way::Crashed) {
            if (m_draft.answer == Draft::Answer::NotFound) {
                findNoRoute(); // Its answer may be a yes or a no.
            }
            findHeaderOrder();
            findFixedSize(size);
            findFixedEnds();
            if (m_draft.answer != Draft::Answer::NotFound &&
                m_draft.assignment.answer.noRoute.empty()) {
                findNoRoute();
            }
        }
        m_draft.assignment.isConfirmed = isShownToFit();
        for (const BuiltInAssignment& one : builtInAssignments()) {
            const MazeRules known = loadAssignment(std::string(one.name)).maze;
            if (known.legend == rules.legend && rules.border && !known.border &&
                rules.ends == known.ends && rules.header == known.header) {
                rules.border = false;
                m_draft.borderFrom = one.name;
            }
        }
        return std::move(m_draft);
    }

private:
    /// Tries the usual ways to give a program its maze, until one gets an answer.
    void runExample()
    {
        struct Way {
            std::string input;
            bool isPiped = false;
            bool addsArgument = false;
        };
        const Assignment given = m_draft.assignment;
        std::vector<Way> ways = {{given.input}};
        if (!given.hasField("maze")) {
            ways.insert(ways.end(), {{given.input, false, true}, {given.input, true}});
        }
        if (given.input.empty()) {
            ways.insert(ways.end(), {{"{maze}\n"}, {"1\n"}});
        }
        for (const Way& way : ways) {
            const auto filled = [&](const std::string& text) {
                return withFields(text, m_examples.front().maze, given.maze.file);
            };
            Program program = m_copy->program();
            Draft draft{given};
            if (way.addsArgument) {
                program.words.emplace_back("{maze}");
                draft.assignment.run += " {maze}";
            }
            Program forExample = program;
            std::ranges::transform(program.words, forExample.words.begin(), filled);
            draft.printed = m_copy->run(
                m_text, forExample, (way.isPiped ? m_text : "") + filled(way.input), m_progress);
            matchAnswer(draft, m_examples);
            draft.assignment.input = way.input;
            draft.assignment.maze.file = way.isPiped ? "-" : given.maze.file;
            const bool isStuck = draft.printed.ending.way == Termination::Way::Stalled;
            // If no way gives an answer, prefer one in which the program ended without an error.
            if (&way == &ways.front() || draft.answer != Draft::Answer::NotFound ||
                (failureOf(m_draft.printed.ending) && !failureOf(draft.printed.ending))) {
                m_draft = std::move(draft);
                m_program = std::move(program);
            }
            if (m_draft.answer != Draft::Answer::NotFound || isStuck) {
                return;
            }
        }
    }

    Printed runUnder(const Assignment& assignment, const Maze& maze)
    {
        m_copy->setAssignment(assignment);
        return m_copy->run(maze, m_program, m_progress);
    }

    bool solves(const Assignment& assignment, Size size, std::uint32_t seed)
    {
        return solves(assignment, courseMaze(assignment, size, seed));
    }

    bool solves(const Assignment& assignment, const Maze& maze)
    {
        if (m_slowRuns > 2) {
            return false;
        }
        const Printed printed = runUnder(assignment, maze);
        m_slowRuns += printed.ending.way > Termination::Way::Crashed ? 1 : 0;
        AnswerRules byCells = assignment.answer;
        byCells.counts = AnswerRules::Counts::Cells;
        return judgeAnswer(assignment.answer, maze, printed).isRight ||
               judgeAnswer(byCells, maze, printed).isRight;
    }

    /// True if Clew understands every number around the grid, and the program solves a maze that
    /// Clew wrote.
    bool isShownToFit()
    {
        static const QRegularExpression unexplained(R"((?<!\+)\d)");
        constexpr int mostTries = 8;
        const Assignment& assignment = m_draft.assignment;
        if (m_draft.answer == Draft::Answer::NotFound ||
            QString::fromStdString(assignment.maze.header + assignment.maze.footer)
                .contains(unexplained)) {
            return false;
        }
        int tries = 0;
        m_slowRuns = 0;
        return std::ranges::any_of(mazesFor(assignment), [&](const Maze& maze) {
            return shortestRouteIn(maze).size() > 3 && ++tries <= mostTries &&
                   solves(assignment, maze);
        });
    }

    /// A square example does not show whether rows or columns come first in its header.
    void findHeaderOrder()
    {
        const auto swapped = [](Assignment assignment, std::initializer_list<const char*> names) {
            for (std::string* text : {&assignment.maze.header, &assignment.maze.footer}) {
                QString fields = QString::fromStdString(*text);
                for (const QString name : names) {
                    const QString row = name.arg("row");
                    const QString col = name.arg("col");
                    fields.replace(row, "\r").replace(col, row).replace("\r", col);
                }
                *text = fields.toStdString();
            }
            return assignment;
        };
        const Assignment given = m_draft.assignment;
        if (!given.hasField("cols") || given.maze.square ||
            m_draft.answer == Draft::Answer::NotFound) {
            return;
        }
        const Assignment bySize = swapped(given, {"{%1s}"});
        for (const Assignment& one : {given, swapped(bySize, {"{start_%1", "{goal_%1"}), bySize,
                                      swapped(given, {"{start_%1", "{goal_%1"})}) {
            if (solves(one, {5, 9}, 1) || solves(one, {9, 5}, 2)) {
                m_draft.assignment = one;
                return;
            }
        }
    }

    /// Many programs have their maze's size in their source.
    void findFixedSize(Size size)
    {
        constexpr int largest = 201;
        Assignment& assignment = m_draft.assignment;
        const auto solvesOther = [&](int side) {
            return Size{side, side} != size && solves(assignment, {side, side}, side);
        };
        if (m_draft.answer == Draft::Answer::Right && !assignment.hasField("rows") &&
            std::max(size.rows, size.cols) <= largest &&
            std::ranges::none_of(std::array{9, 7, 5},
                                 [&](int side) {
                                     return solvesOther(side) &&
                                            solvesOther(side == 5 ? 9 : side - 2);
                                 }) &&
            solves(assignment, size, 1) && solves(assignment, size, 2)) {
            assignment.maze.fewest = assignment.maze.most = size;
        }
    }

    /// The example's ends may be where they are by chance, or because the program needs that.
    void findFixedEnds()
    {
        Assignment loose = m_draft.assignment;
        MazeRules& rules = loose.maze;
        if (m_draft.answer != Draft::Answer::Right || !loose.tellsStart() || !loose.tellsGoal() ||
            (rules.ends != MazeRules::Ends::Corners && rules.startAt == Spot::Anywhere &&
             rules.goalAt == Spot::Anywhere)) {
            return;
        }
        rules.ends = rules.ends == MazeRules::Ends::Gaps ? rules.ends : MazeRules::Ends::Anywhere;
        rules.startAt = rules.goalAt = Spot::Anywhere;
        if (std::ranges::all_of(std::array{1U, 2U, 3U}, [&](std::uint32_t seed) {
                return solves(loose, rules.most, seed);
            })) {
            m_draft.assignment = loose;
        }
    }

    /// Looks for words that the program says only of a maze without a route.
    void findNoRoute()
    {
        static const QRegularExpression denial(
            R"((?m:^-1$)|[\pL' ,;]*(\b(no|not|none|cannot|false|fail\w*|impossible|un(solv|reach)\w*|unable)\b|n't)[\pL' ,;]*)",
            QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression ofARoute(
            R"(sol[uv]|path|route|exit|escape|way|reach|goal|found|possible|^(no|none|false|-1)$)",
            QRegularExpression::CaseInsensitiveOption);
        Assignment asking = m_draft.assignment;
        asking.answer.noRoute = "?";
        const std::vector<Maze> mazes = mazesFor(asking);
        if (!shortestRouteIn(mazes.back()).empty()) {
            return;
        }
        const Printed printed = runUnder(asking, mazes.back());
        const QString error = QString::fromStdString(errorHeadline(printed.ending.errors).empty()
                                                         ? printed.ending.errors
                                                         : errorHeadline(printed.ending.errors));
        const QString said =
            QString::fromStdString(printed.output) + '\n' + (error.contains(ofARoute) ? error : "");
        const Printed withRoute = runUnder(asking, mazes.front());
        const auto isSaidIn = [&](const Printed& one) {
            return judgeAnswer(asking.answer, mazes.back(), one).saysNoRoute;
        };
        for (const auto& match : denial.globalMatch(said)) {
            asking.answer.noRoute = match.captured().trimmed().toStdString();
            // A program with a bug may also say it of some mazes that have a route. But an error on
            // such a maze may only mean that the program could not read it.
            if (match.captured().trimmed().contains(ofARoute) && isSaidIn(printed) &&
                !(isSaidIn(withRoute) &&
                  (failureOf(withRoute.ending) || isSaidIn(m_draft.printed)))) {
                m_draft.assignment.answer.noRoute = asking.answer.noRoute;
                break;
            }
        }
        if (m_draft.answer == Draft::Answer::NotFound &&
            !m_draft.assignment.answer.noRoute.empty()) {
            m_draft.assignment.answer.form = AnswerRules::Form::YesOrNo;
            m_draft.answer = Draft::Answer::Right;
        }
    }

    const Progress& m_progress;
    std::string m_text;
    std::vector<ExampleMaze> m_examples;
    std::optional<WorkingCopy> m_copy;
    Program m_program;
    Draft m_draft;
    int m_slowRuns = 0; ///< Runs that reached a limit. Drafting must not take minutes.
};

} // namespace

Draft draftAssignment(const DraftRequest& request, const Progress& progress)
{
    return Drafter(request, progress).draft();
}

} // namespace clew
