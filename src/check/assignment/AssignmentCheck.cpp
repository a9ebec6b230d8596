#include "check/assignment/AssignmentCheck.h"

#include "check/assignment/BlockMazes.h"
#include "check/assignment/CourseMazes.h"
#include "check/assignment/ErrorReports.h"
#include "check/assignment/RouteSketch.h"
#include "check/assignment/Shrinking.h"
#include "maze/Words.h"
#include "text/PlainText.h"

#include <QStringList>
#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace clew {
namespace {

using TriedMaze = AssignmentCheck::Tried;

bool reachedLimit(const Printed& printed)
{
    return printed.ending.way > Termination::Way::Crashed;
}

bool belongsTo(const std::string& part, const Maze& maze)
{
    return shortestRouteIn(maze).empty() == (part == "no-route");
}

/// A broken route counts against "shortest" only on the mazes that can test it: those with loops.
const std::optional<Failure>& failureIn(const TriedMaze& tried, const std::string& part)
{
    const bool isDetour = part == "shortest" && !(tried.judged.failure && hasLoop(tried.maze));
    return isDetour ? tried.judged.detour : tried.judged.failure;
}

} // namespace

AssignmentCheck::AssignmentCheck(const WorkingCopy& copy, Assignment assignment,
                                 const Progress& progress)
    : m_copy(copy), m_assignment(std::move(assignment)), m_sources(copy.sources()),
      m_notes(copy.notes())
{
    findGaps(partOf(progress, 0, 0));
    m_mazes = mazesFor(m_assignment);
    // A timeout is slow, so stop after one. If there is no answer yet, allow a few more.
    constexpr int mostTimeouts = 3;
    std::map<bool, int> timeouts;
    bool hasAnswered = false;
    for (std::size_t place = 0; place < m_mazes.size(); ++place) {
        const Maze& maze = m_mazes[place];
        int& soFar = timeouts[belongsTo("route", maze)];
        if (hasAnswered ? soFar > 0 : timeouts[true] >= mostTimeouts || timeouts[false] > 0) {
            continue;
        }
        const double share = static_cast<double>(place) / static_cast<double>(m_mazes.size());
        const Tried& tried = m_tried.emplace_back(attempt(maze, partOf(progress, share, share)));
        soFar += reachedLimit(tried.printed) ? 1 : 0;
        hasAnswered = hasAnswered || tried.judged.isReadable;
    }
    learnAnswerStyle();
    noteWhereItFails();
    tryRooms(partOf(progress, 1, 1));
}

AssignmentCheck::Tried AssignmentCheck::attempt(const Maze& maze, const Progress& progress) const
{
    Printed printed = m_copy.run(maze, progress);
    JudgedAnswer judged = judge(maze, printed);
    return {maze, std::move(printed), std::move(judged)};
}

/// Failing on only one kind of maze is a clue to the bug. Or the course never has such mazes, and
/// the assignment does not say so.
void AssignmentCheck::noteWhereItFails()
{
    const auto note = [&](bool (*isSuch)(const Maze&), const char* such, const char* setting) {
        std::map<bool, int> failed;
        for (const Tried& tried : m_tried) {
            failed[isSuch(tried.maze)] += tried.judged.failure ? 1 : 0;
        }
        if (failed[true] > 1 && failed[false] == 0) {
            m_notes.push_back(fmt::format("It fails only on mazes that {}. If your course has no "
                                          "such mazes, put {} under [maze] in the assignment.",
                                          such, setting));
        }
    };
    note(hasLoop, "have a loop", "loops = false");
    note([](const Maze& maze) { return maze.rows() != maze.cols(); }, "are not square",
         "square = true");
}

/// A program that is not told where the gaps are expects them on fixed sides. This finds which.
void AssignmentCheck::findGaps(const Progress& progress)
{
    const MazeRules& rules = m_assignment.maze;
    if (rules.ends != MazeRules::Ends::Gaps || m_assignment.tellsStart() ||
        rules.startAt != Spot::Anywhere || rules.goalAt != Spot::Anywhere) {
        return;
    }
    for (const auto& [start, goal] : {std::pair(Spot::Top, Spot::Bottom),
                                      {Spot::Left, Spot::Right},
                                      {Spot::Bottom, Spot::Top}}) {
        Assignment other = m_assignment;
        other.maze.startAt = start;
        other.maze.goalAt = goal;
        const Maze maze = mazesFor(other).front();
        if (attempt(maze, progress).judged.isRight) {
            m_assignment = std::move(other);
            break;
        }
    }
    m_notes.push_back(fmt::format(
        "The assignment does not say where the gaps are, so they were at the {} and the {}. "
        "start_at and goal_at say so.",
        nameOf(rules.startAt == Spot::Anywhere ? Spot::Top : rules.startAt),
        nameOf(rules.goalAt == Spot::Anywhere ? Spot::Bottom : rules.goalAt)));
}

void AssignmentCheck::learnAnswerStyle()
{
    const auto judgeAgain = [&] {
        for (Tried& tried : m_tried) {
            tried.judged = judge(tried.maze, tried.printed);
        }
    };
    AnswerRules& rules = m_assignment.answer;
    if (rules.form == AnswerRules::Form::Length && !rules.counts) {
        using Counted = AnswerRules::Counts;
        rules.counts = std::ranges::max(
            {Counted::Moves, Counted::Cells, Counted::Between}, {}, [&](Counted counts) {
                AnswerRules other = rules;
                other.counts = counts;
                return std::ranges::count_if(m_tried, [&](const Tried& tried) {
                    return judgeAnswer(other, tried.maze, tried.printed).isRight;
                });
            });
        if (rules.counts != Counted::Moves) {
            m_notes.push_back(fmt::format(
                "Your length counts the cells {}, not its moves. The assignment allows either.",
                rules.counts == Counted::Cells ? "of the route" : "between the ends of the route"));
            judgeAgain();
        }
    }
    // An error after every answer has nothing to do with the search. Often a library is missing.
    const auto answered = std::ranges::find_if(
        m_tried, [](const Tried& tried) { return tried.judged.isRight && !tried.judged.isEmpty; });
    if (answered != m_tried.end() && std::ranges::all_of(m_tried, [](const Tried& tried) {
            return !tried.judged.isRight || tried.judged.failure;
        })) {
        m_usualError = answered->judged.failure->message;
        m_notes.push_back("An error came after each answer, but you lose no points for it. " +
                          *m_usualError);
        judgeAgain();
    }
    m_showsDeadEnds =
        std::ranges::any_of(m_tried, [](const Tried& tried) { return tried.judged.hasDeadEnds; });
    if (m_showsDeadEnds && !rules.shortest) {
        m_notes.emplace_back("Your route also includes dead ends that the search went into.");
    }
}

void AssignmentCheck::tryRooms(const Progress& progress)
{
    if (m_assignment.maze.rooms || std::ranges::any_of(m_tried, [](const Tried& tried) {
            return tried.judged.failure.has_value();
        })) {
        return;
    }
    for (const Maze& room : roomsFor(m_assignment)) {
        if (const auto failure = attempt(room, progress).judged.failure) {
            m_notes.push_back(
                fmt::format("It goes wrong on a maze with an open area, but you lose no points for "
                            "that: {}. To see that maze, put rooms = true under "
                            "[maze] in the assignment.",
                            shortTextOf(failure->fault)));
            return;
        }
    }
}

JudgedAnswer AssignmentCheck::judge(const Maze& maze, const Printed& printed) const
{
    JudgedAnswer judged = judgeAnswer(m_assignment.answer, maze, printed);
    if (judged.isRight && judged.failure && m_usualError &&
        (!judged.isEmpty || judged.failure->message == m_usualError)) {
        judged.failure.reset();
    }
    return judged;
}

StudentRun AssignmentCheck::shownRun(const Tried& tried, std::optional<Failure> failure) const
{
    constexpr qsizetype mostLines = 2000;
    StudentRun run;
    run.maze = std::make_shared<const Maze>(tried.maze);
    run.sources = m_sources;
    run.work = StudentRun::Work::Showing;
    run.goal = tried.maze.goals().front();
    run.hasRoute = !shortestRouteIn(tried.maze).empty();
    run.answer = tried.judged.route;
    run.errors = tried.printed.ending.errors;
    const std::string output = plainText(tried.printed.output);
    const QStringList lines = QString::fromStdString(output).split('\n');
    for (const QString& line : lines.last(std::min(lines.size(), mostLines))) {
        run.log.push_back({0, line.toStdString()});
    }
    if (failure) {
        placeCrash(*failure, run.errors);
        failure->source = run.quote(failure->file, failure->line);
        failure->maze = toString(tried.maze.size());
        failure->drawingTitle = fmt::format("On this maze of {}:", failure->maze);
        failure->drawing = routesSideBySide(tried.maze, run.answer, *failure);
        failure->output = output;
        failure->errors = run.errors;
    }
    run.failure = std::move(failure);
    return run;
}

Failure AssignmentCheck::shownFailure(const Tried& tried, const Failure& failure) const
{
    const auto run = std::make_shared<const StudentRun>(shownRun(tried, failure));
    Failure shown = *run->failure;
    shown.run = run;
    return shown;
}

StudentRun AssignmentCheck::runOn(const Maze& maze, const Progress& progress) const
{
    const Tried tried = attempt(maze, progress);
    const JudgedAnswer& judged = tried.judged;
    return shownRun(tried, judged.failure || !m_assignment.answer.shortest ? judged.failure
                                                                           : judged.detour);
}

/// Why no mark can be given. Empty if one can.
std::string AssignmentCheck::reasonForReview() const
{
    const Tried& first = m_tried.front();
    const auto isStalled = [](const Tried& tried) {
        return tried.printed.ending.way == Termination::Way::Stalled;
    };
    const auto all = [&](const auto& test) { return std::ranges::all_of(m_tried, test); };
    if (first.printed.ending.errors.find("Missing parentheses in call to") != std::string::npos) {
        return "The program seems to be written for Python 2, but Python 3 ran it. If it is, "
               "name that Python in the assignment's run command.";
    }
    if (syntaxFault(first.printed) || endsInOwnFault(first.printed.ending)) {
        return "";
    }
    if (std::ranges::any_of(m_tried, isStalled) &&
        all([&](const Tried& tried) { return !tried.judged.failure || isStalled(tried); })) {
        return "The program slept or waited for too long, perhaps to show its steps or for a "
               "window to close. Turn that off, or give it more time with --timeout.";
    }
    if (all([](const Tried& tried) { return !tried.judged.isReadable; })) {
        return failureOf(first.printed.ending)
                   ? "The program stopped with an error before any answer. It may need a library "
                     "or a display that is not here, or other input than the assignment gives."
                   : fmt::format("The program ran, but gave no answer that Clew could read on any "
                                 "of {}. Clew looked for {}. Check that the assignment describes "
                                 "this program.",
                                 counted(std::ssize(m_tried), "maze"),
                                 expectedInWords(m_assignment.answer));
    }
    if (m_assignment.answer.form != AnswerRules::Form::YesOrNo && !first.judged.saysNoRoute &&
        m_tried.size() > 1 &&
        all([&](const Tried& tried) { return tried.printed.output == first.printed.output; })) {
        return "The program printed the same for every maze, so it may be reading a maze of its "
               "own. Check that the assignment names the file that it opens.";
    }
    if (first.judged.marksAll && all([](const Tried& tried) {
            return tried.judged.marksAll || !tried.judged.hasDeadEnds;
        })) {
        return "The program marks every open cell, so Clew cannot tell its route. Check that the "
               "assignment names the symbol of the route, and not that of the floor.";
    }
    return "";
}

AssignmentCheck::Tried AssignmentCheck::shrunk(Tried tried, const std::string& part,
                                               const Progress& progress) const
{
    const Fault fault = failureIn(tried, part)->fault;
    bool isSlow = reachedLimit(tried.printed);
    shrinkMaze(m_assignment, tried.maze, [&](const Maze& maze) {
        if (isSlow) {
            return false;
        }
        Tried other = attempt(maze, progress);
        isSlow = reachedLimit(other.printed);
        // On a tiny maze, a wrong answer can be too short to tell from a prompt.
        const bool isSame = failureIn(other, part) && failureIn(other, part)->fault == fault &&
                            other.judged.isReadable >= tried.judged.isReadable;
        if (isSame) {
            tried = std::move(other);
        }
        return isSame;
    });
    return tried;
}

JudgedPart AssignmentCheck::part(const std::string& name, const Progress& progress) const
{
    JudgedPart part{.name = name};
    std::vector<const Tried*> failed;
    for (const Tried& tried : m_tried) {
        if (belongsTo(name, tried.maze)) {
            const bool passed = !failureIn(tried, name);
            part.mazesPassed += passed ? 1 : 0;
            part.partlyWorks =
                part.partlyWorks || (passed && !tried.judged.failure &&
                                     (!tried.judged.isEmpty || tried.judged.isReadable));
            if (!passed) {
                failed.push_back(&tried);
            } else if (!part.example && (name != "shortest" || hasLoop(tried.maze))) {
                part.example = std::make_shared<const StudentRun>(shownRun(tried, std::nullopt));
            }
        }
    }
    part.mazes = static_cast<int>(
        std::ranges::count_if(m_mazes, [&](const Maze& maze) { return belongsTo(name, maze); }));
    part.mazesSkipped = part.mazes - part.mazesPassed - static_cast<int>(failed.size());
    part.result = part.mazesPassed == part.mazes ? Result::Passed : Result::Failed;
    std::ranges::stable_sort(failed, {}, [](const Tried* tried) {
        return std::pair(!tried->judged.isReadable, tried->maze.size().cells());
    });
    std::set<Fault> seen;
    for (const Tried* tried : failed) {
        const Fault fault = failureIn(*tried, name)->fault;
        const bool isWorthShowing = name == "shortest" ? fault == Fault::NotShortest
                                                       : fault != Fault::NoAnswer || seen.empty();
        if (isWorthShowing && seen.insert(fault).second) {
            const Tried small = shrunk(*tried, name, progress);
            part.failures.push_back(shownFailure(small, *failureIn(small, name)));
        }
    }
    return part;
}

std::vector<JudgedPart> AssignmentCheck::parts(const Progress& progress) const
{
    const std::string why = reasonForReview();
    const auto unreadable = why.empty() ? syntaxFault(m_tried.front().printed) : std::nullopt;
    std::vector<JudgedPart> parts;
    for (const Worth& worth : m_assignment.rubric) {
        if (worth.part == "steps") {
            continue;
        }
        if (unreadable) {
            parts.push_back(
                {.name = worth.part, .result = Result::Failed, .failures = {*unreadable}});
        } else if (!why.empty()) {
            parts.push_back({.name = worth.part, .result = Result::Review, .review = why});
        } else {
            parts.push_back(part(worth.part, progress));
        }
    }
    JudgedPart& route = parts.front();
    route.notes = m_notes;
    if (!why.empty()) {
        const auto failed = std::ranges::find_if(
            m_tried, [](const Tried& tried) { return tried.judged.failure.has_value(); });
        if (failed != m_tried.end()) {
            route.failures = {shownFailure(*failed, *failed->judged.failure)};
        } else {
            route.example = std::make_shared<const StudentRun>(shownRun(m_tried.front(), {}));
        }
    }
    const bool alwaysSaysNo =
        std::ranges::all_of(m_tried, [](const Tried& tried) { return tried.judged.saysNoRoute; });
    for (JudgedPart& other : std::span(parts).subspan(1)) {
        // These parts mean nothing for a program that finds no route at all.
        const bool isPointless = other.name == "no-route" ? alwaysSaysNo : !route.partlyWorks;
        if (route.result == Result::Failed && isPointless) {
            other.result = Result::Failed;
            other.partlyWorks = false;
        } else if (other.name == "no-route" && alwaysSaysNo && other.result == Result::Passed) {
            other.result = Result::Review;
            other.review = fmt::format("The program says \"{}\" even when it finds a route.",
                                       plainLine(m_assignment.answer.noRoute));
        }
        if (other.result == Result::Failed && other.failures.empty()) {
            other.failures = route.failures;
        }
    }
    return parts;
}

} // namespace clew
