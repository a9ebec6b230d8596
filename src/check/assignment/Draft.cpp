#include "check/assignment/Draft.h"

#include "check/archive/Gather.h"
#include "check/assignment/CourseMazes.h"
#include "check/assignment/ExampleMaze.h"
#include "check/assignment/PrintedDrawings.h"
#include "check/assignment/WorkingCopy.h"
#include "check/run/Locate.h"
#include "formats/Formats.h"
#include "platform/FileNames.h"
#include "text/PlainText.h"

#include <QFile>
#include <QRegularExpression>
#include <fmt/core.h>

#include <algorithm>

namespace clew {
namespace {

using DraftedForm = AnswerRules::Form;

/// The symbols that a printed maze shows on only a part of its floor, the rarest first.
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
        likely.push_back({.form = DraftedForm::Drawing, .route = route});
    }
    return likely;
}

/// A pattern for each number that words such as "length" go with, or that stands alone.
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
                likely.push_back({.form = DraftedForm::Length,
                                  .pattern = pattern.toStdString(),
                                  .counts = counts});
            }
        }
    }
    return likely;
}

std::vector<AnswerRules> likelyAnswers(DraftedForm form, const ExampleMaze& example,
                                       const std::string& output)
{
    std::vector<AnswerRules> likely;
    if (form == DraftedForm::Drawing) {
        likely = likelyDrawings(example, output);
    } else if (form == DraftedForm::Cells) {
        likely = {{.form = form}, {.form = form, .columnFirst = true}};
    } else if (form == DraftedForm::Moves) {
        for (const char* letters : {"UDRL", "NSEW", "^v><", "↑↓→←"}) {
            likely.push_back({.form = form, .letters = letters});
        }
    } else {
        likely = likelyLengths(output);
    }
    return likely;
}

/// Takes the reading of the example and the form under which the output is best.
void matchAnswer(Draft& draft, std::span<const ExampleMaze> examples)
{
    const Printed printed{draft.printed.output, {}}; // However it ended.
    const auto take = [&](const ExampleMaze& example, AnswerRules rules, Draft::Answer answer) {
        draft.assignment.maze = example.rules;
        draft.assignment.answer = std::move(rules);
        draft.assignment.answer.counts.reset();
        draft.answer = answer;
    };
    take(examples.front(), {.route = "*"}, Draft::Answer::NotFound);
    // Of the wrong readings, the likeliest keeps closest to the shortest route.
    const std::vector<Cell> shortest = shortestRouteIn(examples.front().maze);
    std::optional<std::ptrdiff_t> closest;
    const auto closenessOf = [&](const std::vector<Cell>& route) {
        const auto isOnIt = [&](Cell cell) { return std::ranges::count(shortest, cell) > 0; };
        return 2 * std::ranges::count_if(route, isOnIt) - std::ssize(route);
    };
    // A route without dead ends says most: the cells that were visited hold a route too.
    for (const bool allowsDeadEnds : {false, true}) {
        for (const auto form :
             {DraftedForm::Drawing, DraftedForm::Cells, DraftedForm::Moves, DraftedForm::Length}) {
            for (const ExampleMaze& example : examples) {
                for (const AnswerRules& rules : likelyAnswers(form, example, printed.output)) {
                    const JudgedAnswer judged = judgeAnswer(rules, example.maze, printed);
                    if (rules.route == example.rules.legend.floor &&
                        (!judged.isRight || judged.hasDeadEnds)) {
                        continue; // It is only the bare maze.
                    }
                    const bool isWeak = judged.hasDeadEnds || form == DraftedForm::Length;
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
        // Under its own name, the maze reaches the program however that finds it.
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
        constexpr double seconds = 5; // A program that gets no input often spins.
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
            settleOrder();
            settleSize(size);
            settleEnds();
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
        if (!given.tells("maze")) {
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
            // Without an answer, the way on which it ended well is the likeliest.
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

    /// Clew understands every number round the grid, and the program solves a maze that it wrote.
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
    void settleOrder()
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
        if (!given.tells("cols") || given.maze.square ||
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
    void settleSize(Size size)
    {
        constexpr int largest = 201;
        Assignment& assignment = m_draft.assignment;
        const auto solvesOther = [&](int side) {
            return Size{side, side} != size && solves(assignment, {side, side}, side);
        };
        if (m_draft.answer == Draft::Answer::Right && !assignment.tells("rows") &&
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

    /// The example's ends may stand where they do by chance, or because the program needs that.
    void settleEnds()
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
            m_draft.assignment.answer.form = DraftedForm::YesOrNo;
            m_draft.answer = Draft::Answer::Right;
        }
    }

    const Progress& m_progress;
    std::string m_text;
    std::vector<ExampleMaze> m_examples;
    std::optional<WorkingCopy> m_copy;
    Program m_program;
    Draft m_draft;
    int m_slowRuns = 0; ///< That reached a limit. Drafting must not take minutes.
};

QString sampleOfFile(const std::string& folder, const std::string& name)
{
    constexpr qint64 mostBytes = 256 << 10;
    const std::string path = folder + '/' + name;
    QFile file(platform::nativePath(path));
    std::error_code ignored; // A pipe would never end.
    return std::filesystem::is_regular_file(platform::nativePath(path), ignored) &&
                   file.open(QIODevice::ReadOnly)
               ? QString::fromUtf8(file.read(mostBytes))
               : QString();
}

/// The first files of a folder, those at its top first.
std::vector<std::string> nearestFilesIn(const std::string& folder)
{
    constexpr std::size_t mostFiles = 300;
    std::vector<std::string> names;
    try {
        names = listFolder(folder, 3);
    } catch (const Error&) {
        return {}; // It is far too large to be one lab's.
    }
    std::erase_if(names, [](const std::string& name) { return name.ends_with('/'); });
    std::ranges::stable_sort(names, {},
                             [](const std::string& name) { return std::ranges::count(name, '/'); });
    names.resize(std::min(names.size(), mostFiles));
    return names;
}

bool isExampleFile(const std::string& folder, const std::string& name)
{
    return !isProgramSourceName(name) &&
           !readExample(sampleOfFile(folder, name).toStdString()).empty();
}

} // namespace

std::string commandText(const std::vector<std::string>& words)
{
    std::string text;
    for (const std::string& word : words) {
        const char* quote = word.find('"') != word.npos                               ? "'"
                            : word.empty() || word.find_first_of(" \t'") != word.npos ? "\""
                                                                                      : "";
        text += (text.empty() ? "" : " ") + (quote + word + quote);
    }
    return text;
}

std::string mazeFileNamedIn(const std::string& folder, const std::vector<std::string>& command)
{
    const std::vector<std::string> names = nearestFilesIn(folder);
    QString sources = QString::fromStdString(commandText(command));
    for (const std::string& name : names) {
        sources += isProgramSourceName(name) ? sampleOfFile(folder, name) : "";
    }
    const auto found = std::ranges::find_if(names, [&](const std::string& name) {
        return sources.contains(QString::fromStdString(lastPartOf(name))) &&
               isExampleFile(folder, name);
    });
    return found == names.end() ? "" : *found;
}

Draft draftAssignment(const DraftRequest& request, const Progress& progress)
{
    return Drafter(request, progress).draft();
}

DraftRequest suggestedRequest(const std::string& folder)
{
    static const QRegularExpression entry(R"(__main__|\bmain\s*\(|sys\.argv)");
    static const QRegularExpression package(R"(^\s*package\s+([\w.]+))",
                                            QRegularExpression::MultilineOption);
    const std::vector<std::string> names = nearestFilesIn(folder);
    std::string main;
    QString source;
    for (const std::string& name : names) {
        const QString text = isProgramSourceName(name) ? sampleOfFile(folder, name) : "";
        if (!text.isEmpty() &&
            (main.empty() || (text.contains(entry) && !source.contains(entry)))) {
            main = name;
            source = text;
        }
    }
    DraftRequest request{folder};
    std::string example = mazeFileNamedIn(folder, {});
    for (const std::string& name : names) {
        example = example.empty() && isExampleFile(folder, name) ? name : example;
    }
    request.example = example.empty() ? "" : folder + '/' + example;
    const std::string extension = extensionOf(main);
    const std::string beside = main.substr(0, main.rfind('/') + 1);
    std::vector<std::string> needed;
    bool needsAll = true;
    bool isUtf8 = true;
    for (const std::string& name : names) {
        if (extensionOf(name) == extension && name == beside + lastPartOf(name)) {
            // A unit test needs a library, and a C program can have only one main().
            const QString text = sampleOfFile(folder, name);
            const bool isOther =
                extension == ".java" ? text.contains("junit") : text.contains(entry);
            if (name == main || !isOther) {
                needed.push_back(name);
                isUtf8 = isUtf8 && !text.contains(QChar::ReplacementCharacter);
            } else {
                needsAll = false;
            }
        }
    }
    const std::string all = commandText(needsAll ? std::vector{beside + '*' + extension} : needed);
    if (extension == ".py") {
        request.command = {"python3", main};
    } else if (extension == ".java") {
        const std::string inside = package.match(source).captured(1).toStdString();
        const std::string file = lastPartOf(main);
        request.build =
            fmt::format("javac {}-d classes {}", isUtf8 ? "" : "-encoding ISO-8859-1 ", all);
        request.command = {"java", "-cp", "classes",
                           (inside.empty() ? "" : inside + '.') + file.substr(0, file.rfind('.'))};
    } else if (extension == ".c" || extension == ".cpp" || extension == ".cc") {
        request.build = extension == ".c" ? "cc -o solver " + all + " -lm" : "c++ -o solver " + all;
        request.command = {"./solver"};
    }
    return request;
}

} // namespace clew
