#include "cli/output/CheckReport.h"

#include "cli/output/Terminal.h"
#include "maze/Error.h"
#include "maze/Words.h"
#include "platform/Platform.h"
#include "text/PlainText.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cctype>
#include <set>
#include <utility>

namespace clew::cli {
namespace {

enum class Colour { Green = 32, Red = 31, Yellow = 33 };

std::string coloured(std::string_view text, Colour colour)
{
    return useColour() ? fmt::format("\x1b[1;{}m{}\x1b[0m", static_cast<int>(colour), text)
                       : std::string(text);
}

/// Prints a blank line and a paragraph. In a file or a pipe it stays one line, so that grep can
/// find it.
void printParagraph(std::string text)
{
    constexpr std::size_t width = 80;
    if (platform::isTerminal(platform::Stream::Out)) {
        std::size_t lineStart = 0;
        std::size_t lastSpace = 0;
        for (std::size_t at = 1; at < text.size(); ++at) {
            const bool insideCell = at >= 2 && text[at - 1] == ',' &&
                                    std::isdigit(static_cast<unsigned char>(text[at - 2])) != 0;
            if (text[at] == ' ' && !insideCell) {
                lastSpace = at;
            }
            if (at - lineStart >= width && lastSpace > lineStart) {
                text[lastSpace] = '\n';
                lineStart = lastSpace + 1;
            }
        }
    }
    print('\n' + text + '\n');
}

void printFailure(const Failure& failure, Fix fix = Fix::Hidden, std::string label = "")
{
    for (const Passage& passage : passagesOf(failure, fix)) {
        passage.kind == Passage::Kind::Fixed
            ? print('\n' + passage.text + '\n')
            : printParagraph(std::exchange(label, "") + passage.text);
    }
}

int mazesFailed(const JudgedPart& report)
{
    return report.mazes - report.mazesPassed - report.mazesSkipped;
}

void printNotes(const JudgedPart& report)
{
    if (report.mazesSkipped > 0 && mazesFailed(report) > 1) {
        printParagraph(fmt::format(
            "After three timeouts in a row, the last {} not tried. If your "
            "program is only slow, raise --timeout.",
            report.mazesSkipped == 1 ? "one was" : fmt::format("{} were", report.mazesSkipped)));
    }
    for (const std::string& note : report.notes) {
        printParagraph("Note: " + note);
    }
}

void printMazeList(const JudgedPart& report, std::span<const TestMaze> mazes)
{
    std::size_t width = 0;
    for (const TestMaze& test : mazes) {
        width = std::max(width, test.name.size());
    }
    for (int place = 0; place < report.mazes - report.mazesSkipped; ++place) {
        const auto failed = std::ranges::find(report.failures, place, &Failure::trial);
        if (failed == report.failures.end()) {
            print(fmt::format("{}    {}\n", coloured("ok", Colour::Green),
                              mazes[static_cast<std::size_t>(place)].name));
            continue;
        }
        const Failure& failure = *failed;
        const std::string when =
            failure.step == 0
                ? ""
                : fmt::format(" {} step {}", isWrongStep(failure.fault) ? "at" : "after",
                              failure.step);
        print(fmt::format("{}  {:<{}}  {}{}\n", coloured("FAIL", Colour::Red), failure.maze, width,
                          nameOf(failure.fault), when));
    }
}

void printWindowCommand(const TestMaze& test, SearchKind kind, const Program& program)
{
    try {
        std::vector<std::string> words = argumentsToOpen(test);
        words.insert(words.end(), {"--check", std::string(nameOf(kind)), "--"});
        words.insert(words.end(), program.words.begin(), program.words.end());
        print(fmt::format("\nTo step through this run in the window:\n    clew {}\n",
                          plainLine(joinCommand(words), std::string::npos)));
    } catch (const Error& error) { // The verdict has already been printed.
        tell(fmt::format("this maze could not be saved for the window: {}", error.what()));
    }
}

void addFault(nlohmann::ordered_json& object, const Failure& failure)
{
    object["fault"] = nameOf(failure.fault);
    object["message"] = plainLine(failure.message, std::string::npos);
    if (failure.cell) {
        object["cell"] = {failure.cell->row, failure.cell->col};
    }
    if (failure.line > 0) {
        object["file"] = plainLine(failure.file, std::string::npos);
        object["line"] = failure.line;
    }
}

void printWithNotes(nlohmann::ordered_json object, const JudgedPart& report)
{
    object["skipped"] = report.mazesSkipped;
    object["notes"] = report.notes;
    print(object.dump() + '\n');
}

} // namespace

void printSolverReport(const JudgedPart& report, std::span<const TestMaze> mazes, SearchKind kind,
                       const Program& program)
{
    printMazeList(report, mazes);
    const std::string total = counted(std::ssize(mazes), "maze");
    if (report.result == Result::Passed) {
        printParagraph(fmt::format("{} {}: every step was one that a {}-first search could take.",
                                   coloured("Passed", Colour::Green),
                                   mazes.size() > 1 ? "all " + total : total,
                                   kind == SearchKind::DepthFirst ? "depth" : "breadth"));
        printNotes(report);
        return;
    }
    const auto mazeOf = [&](const Failure& failure) -> const TestMaze& {
        return mazes[static_cast<std::size_t>(failure.trial)];
    };
    const Failure& smallest = *std::ranges::min_element(
        report.failures, {}, [&](const Failure& one) { return mazeOf(one).maze.size().cells(); });
    if (mazes.size() > 1) {
        printParagraph(fmt::format(
            "{} {} of {}. {} \"{}\".", coloured("Failed", Colour::Red), mazesFailed(report), total,
            mazesFailed(report) > 1 ? "The smallest is" : "It is", smallest.maze));
    }
    printFailure(smallest);
    printNotes(report);
    printWindowCommand(mazeOf(smallest), kind, program);
}

void printSolverJson(const JudgedPart& report)
{
    auto failures = nlohmann::ordered_json::array();
    for (const Failure& failure : report.failures) {
        failures.push_back({{"maze", failure.maze}, {"step", failure.step}});
        addFault(failures.back(), failure);
    }
    printWithNotes({{"passed", report.result == Result::Passed},
                    {"mazes", report.mazes},
                    {"failures", failures},
                    {"mazes_passed", report.mazesPassed}},
                   report);
}

void printPrintoutReport(const JudgedPart& report, const PrintoutRules& rules)
{
    const bool several = report.mazes > 1;
    if (report.result == Result::Passed) {
        print(fmt::format("{}{}.\n", coloured("Passed", Colour::Green),
                          several ? fmt::format(" all {} runs", report.mazes) : ""));
        printParagraph("The outer wall is open at the entrance and the exit alone, one route joins "
                       "any two cells, and the backtracker could have carved the maze." +
                       std::string(rules.wallsOnly
                                       ? ""
                                       : " The stars are the cells that a queue search visits."));
        printNotes(report);
        return;
    }
    const Failure& first = report.failures.front();
    print(coloured("Failed", Colour::Red) +
          (several ? fmt::format(" {} of {} runs. {} {}.\n", mazesFailed(report), report.mazes,
                                 mazesFailed(report) > 1 ? "The first was" : "It was", first.maze)
                   : ".\n"));
    for (const Failure& failure : report.failures) {
        if (failure.trial == first.trial) {
            printFailure(failure, Fix::Hidden, fmt::format("[{}] ", nameOf(failure.fault)));
        }
    }
    printNotes(report);
}

void printPrintoutJson(const JudgedPart& report)
{
    auto failures = nlohmann::ordered_json::array();
    for (const Failure& failure : report.failures) {
        if (failure.trial == report.failures.front().trial) {
            addFault(failures.emplace_back(), failure);
            failures.back()["run"] = failure.trial + 1;
        }
    }
    printWithNotes({{"passed", report.result == Result::Passed},
                    {"failures", failures},
                    {"runs", report.mazes},
                    {"runs_passed", report.mazesPassed}},
                   report);
}

void printLabReport(const Verdict& verdict, const std::vector<std::string>& arguments, Fix fix,
                    std::span<const HandMark> byHand)
{
    print(fmt::format("{}{}\n\n",
                      verdict.lab == "swing"      ? "The Swing lab"
                      : verdict.lab == "terminal" ? "The terminal lab"
                                                  : verdict.lab,
                      verdict.file.empty() ? "" : ", in " + verdict.file));
    for (const JudgedPart& part : verdict.parts) {
        const bool isOpen = part.result == Result::Review;
        const std::string word = part.result == Result::Passed   ? coloured("ok  ", Colour::Green)
                                 : part.result == Result::Failed ? coloured("FAIL", Colour::Red)
                                 : isOpen                        ? coloured("?   ", Colour::Yellow)
                                                                 : "--  ";
        print(fmt::format("{}  {:<10} {:>3} of {}{}{}\n", word, part.name,
                          isOpen ? "?" : pointsInWords(part.points), pointsInWords(part.outOf),
                          part.isExtraCredit ? " extra" : "",
                          part.result == Result::NotAttempted ? ", not attempted"
                          : isOpen                            ? ", for review"
                                                              : ""));
    }
    for (const HandMark& mark : byHand) {
        print(fmt::format("      {:<10} {:>3} more, marked by hand\n", mark.name,
                          pointsInWords(mark.points)));
    }

    bool hasRun = false;
    std::set<std::string> said; // A compile error is in every part, but is printed once.
    for (const JudgedPart& part : verdict.parts) {
        if (!part.review.empty() && said.insert(part.review).second) {
            printParagraph(part.review);
        }
        for (const Failure& failure : part.failures) {
            if (said.insert(placeOf(failure) + failure.message).second) {
                printFailure(failure, fix);
            }
            hasRun = hasRun || failure.run;
        }
    }
    for (const JudgedPart& part : verdict.parts) {
        for (const std::string& note : part.notes) {
            printParagraph(fmt::format("Note on the {}: {}", part.name, note));
        }
    }
    printParagraph(verdict.needsReview()
                       ? coloured("Review", Colour::Yellow) +
                             ": Clew gives no mark. A person must review this lab."
                       : fmt::format("{}: {} of {} points.",
                                     verdict.passed() ? coloured("Passed", Colour::Green)
                                                      : coloured("Failed", Colour::Red),
                                     pointsInWords(verdict.points()),
                                     pointsInWords(verdict.outOf())));
    if (hasRun) {
        print(fmt::format("\nTo step through your run in the window:\n    clew {}\n",
                          plainLine(joinCommand(arguments), std::string::npos)));
    }
}

} // namespace clew::cli
