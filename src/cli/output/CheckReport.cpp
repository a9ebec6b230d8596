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

namespace clew::cli {
namespace {

enum class Ink { Green = 32, Red = 31 };

std::string inked(std::string_view text, Ink ink)
{
    return useColour() ? fmt::format("\x1b[1;{}m{}\x1b[0m", static_cast<int>(ink), text)
                       : std::string(text);
}

/// Prints a blank line and a paragraph. In a file or a pipe it stays one line, for grep's sake.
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

/// Prints whole lines under a heading, without the middle if there are many.
void printQuoted(std::string_view heading, std::string_view text)
{
    constexpr std::ptrdiff_t shownAtEachEnd = 12;
    if (text.find_first_not_of(" \n") == std::string_view::npos) {
        return;
    }
    print(fmt::format("\n{}\n", heading));
    const std::ptrdiff_t lines = std::ranges::count(text, '\n');
    for (std::ptrdiff_t place = 0; place < lines; ++place) {
        const std::string_view line = text.substr(0, text.find('\n') + 1);
        text.remove_prefix(line.size());
        if (place < shownAtEachEnd || place >= lines - shownAtEachEnd) {
            print(fmt::format("    {}", line));
        } else if (place == shownAtEachEnd) {
            print("    ...\n");
        }
    }
}

void printFinding(const Finding& finding, const std::string& label, const std::string& quoted)
{
    printParagraph(label + placeOf(finding.failure) + finding.failure.message);
    if (!quoted.empty()) {
        print(fmt::format("\n{:>6} | {}\n", finding.failure.line, quoted));
    }
    if (!finding.drawing.empty()) {
        print('\n' + finding.drawing);
    }
}

void printEvidence(const FailedTrial& trial)
{
    printQuoted("The last lines from your program:", trial.excerpt);
    printQuoted("Its standard error:", trial.errors);
}

void printNotes(const Report& report)
{
    if (report.skipped() > 0 && !report.failed.back().endsCheck) {
        printParagraph(fmt::format(
            "After three timeouts in a row, the last {} not tried. If your "
            "program is only slow, raise --timeout.",
            report.skipped() == 1 ? "one was" : fmt::format("{} were", report.skipped())));
    }
    for (const std::string& note : report.notes) {
        printParagraph("Note: " + note);
    }
}

void printMazeList(const Report& report, std::span<const TestMaze> mazes)
{
    std::size_t width = 0;
    for (const TestMaze& test : mazes) {
        width = std::max(width, test.name.size());
    }
    for (std::size_t place = 0; place < report.trials - report.skipped(); ++place) {
        const auto failed = std::ranges::find(report.failed, place, &FailedTrial::place);
        if (failed == report.failed.end()) {
            print(fmt::format("{}    {}\n", inked("ok", Ink::Green), mazes[place].name));
            continue;
        }
        const Failure& failure = failed->findings.front().failure;
        const std::string when =
            failure.step == 0
                ? ""
                : fmt::format(" {} step {}", isWrongStep(failure.fault) ? "at" : "after",
                              failure.step);
        print(fmt::format("{}  {:<{}}  {}{}\n", inked("FAIL", Ink::Red), failed->name, width,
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
    } catch (const Error& error) { // The verdict stands without it.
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

void printWithNotes(nlohmann::ordered_json object, const Report& report)
{
    object["skipped"] = report.skipped();
    object["notes"] = report.notes;
    print(object.dump() + '\n');
}

} // namespace

void printSolverReport(const Report& report, std::span<const TestMaze> mazes, SearchKind kind,
                       const Program& program)
{
    printMazeList(report, mazes);
    const std::string total = counted(std::ssize(mazes), "maze");
    if (report.allPassed()) {
        printParagraph(fmt::format("{} {}: every step was one that a {}-first search could take.",
                                   inked("Passed", Ink::Green),
                                   mazes.size() > 1 ? "all " + total : total,
                                   kind == SearchKind::DepthFirst ? "depth" : "breadth"));
        printNotes(report);
        return;
    }
    const FailedTrial& smallest =
        *std::ranges::min_element(report.failed, {}, [&](const FailedTrial& trial) {
            return mazes[trial.place].maze.size().cells();
        });
    if (mazes.size() > 1) {
        printParagraph(fmt::format(
            "{} {} of {}. {} \"{}\".", inked("Failed", Ink::Red), report.failed.size(), total,
            report.failed.size() > 1 ? "The smallest is" : "It is", smallest.name));
    }
    printFinding(smallest.findings.front(), "", smallest.quoted);
    printEvidence(smallest);
    printNotes(report);
    printWindowCommand(mazes[smallest.place], kind, program);
}

void printSolverJson(const Report& report)
{
    auto failures = nlohmann::ordered_json::array();
    for (const FailedTrial& trial : report.failed) {
        const Failure& failure = trial.findings.front().failure;
        failures.push_back({{"maze", trial.name}, {"step", failure.step}});
        addFault(failures.back(), failure);
    }
    printWithNotes({{"passed", report.allPassed()},
                    {"mazes", report.trials},
                    {"failures", failures},
                    {"mazes_passed", report.passed}},
                   report);
}

void printPrintoutReport(const Report& report, const PrintoutRules& rules)
{
    const bool several = report.trials > 1;
    if (report.allPassed()) {
        print(fmt::format("{}{}.\n", inked("Passed", Ink::Green),
                          several ? fmt::format(" all {} runs", report.trials) : ""));
        printParagraph("The outer wall is open at the entrance and the exit alone, one route joins "
                       "any two cells, and the backtracker could have carved the maze." +
                       std::string(rules.wallsOnly
                                       ? ""
                                       : " The stars are the cells that a queue search visits."));
        printNotes(report);
        return;
    }
    const FailedTrial& first = report.failed.front();
    print(inked("Failed", Ink::Red) +
          (several ? fmt::format(" {} of {} runs. {} {}.\n", report.failed.size(), report.trials,
                                 report.failed.size() > 1 ? "The first was" : "It was", first.name)
                   : ".\n"));
    for (const Finding& finding : first.findings) {
        printFinding(finding, fmt::format("[{}] ", nameOf(finding.failure.fault)), first.quoted);
    }
    printEvidence(first);
    printNotes(report);
}

void printPrintoutJson(const Report& report)
{
    auto failures = nlohmann::ordered_json::array();
    if (!report.failed.empty()) {
        for (const Finding& finding : report.failed.front().findings) {
            addFault(failures.emplace_back(), finding.failure);
            failures.back()["run"] = report.failed.front().place + 1;
        }
    }
    printWithNotes({{"passed", report.allPassed()},
                    {"failures", failures},
                    {"runs", report.trials},
                    {"runs_passed", report.passed}},
                   report);
}

void printLabReport(const LabVerdict& verdict, const std::string& path)
{
    print(fmt::format("The {} lab, in {}\n\n", verdict.lab == Lab::Swing ? "Swing" : "terminal",
                      verdict.mainFile));
    for (const PartVerdict& part : verdict.parts) {
        const std::string word = part.verdict == Verdict::Passed   ? inked("ok  ", Ink::Green)
                                 : part.verdict == Verdict::Failed ? inked("FAIL", Ink::Red)
                                                                   : "--  ";
        print(fmt::format("{}  {:<10} {:>3} of {}{}{}\n", word, nameOf(part.part), part.points,
                          part.outOf, part.isExtraCredit ? " extra" : "",
                          part.verdict == Verdict::NotAttempted ? ", not attempted" : ""));
    }
    bool hasRun = false;
    for (const PartVerdict& part : verdict.parts) {
        for (const LabFailure& failed : part.failures) {
            const bool isRepeat =
                failed.failure.fault == Fault::Compile && &part != &verdict.parts.front();
            if (!isRepeat) {
                printParagraph(placeOf(failed.failure) + failed.failure.message);
                print(evidenceOf(failed));
            }
            hasRun = hasRun || failed.run;
        }
    }
    for (const PartVerdict& part : verdict.parts) {
        for (const std::string& note : part.notes) {
            printParagraph(fmt::format("Note on the {}: {}", nameOf(part.part), note));
        }
    }
    printParagraph(
        fmt::format("{}: {} of {} points.",
                    verdict.passed() ? inked("Passed", Ink::Green) : inked("Failed", Ink::Red),
                    verdict.points(), verdict.outOf()));
    if (hasRun) {
        print(fmt::format("\nTo step through your run in the window:\n    clew {}\n",
                          plainLine(joinCommand({"--lab", path}), std::string::npos)));
    }
}

} // namespace clew::cli
