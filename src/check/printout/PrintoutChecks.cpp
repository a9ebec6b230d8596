#include "check/printout/Pacer.h"
#include "check/printout/SizeRule.h"
#include "maze/Error.h"
#include "maze/Words.h"
#include "text/PlainText.h"

#include <fmt/core.h>

#include <utility>

namespace clew {
namespace {

/// The end of an output in which Clew has no maze of its own to draw.
std::string tailOf(std::string_view output)
{
    constexpr int mostLines = 12;
    std::size_t from = output.size();
    for (int line = 0; line < mostLines && from > 1; ++line) {
        from = output.rfind('\n', from - 2) + 1;
    }
    std::string text;
    LineSplitter lines([&](std::string_view line) { text += plainLine(line, 160) + '\n'; });
    lines.add(output.substr(from));
    lines.finish();
    return text;
}

/// Most programs for the lab ask for the size, so a hang or a crash may be about the input.
Finding mishapOfLabProgram(Failure failure, const PrintoutOptions& options)
{
    if (failure.fault != Fault::Crash) {
        failure.message += fmt::format(" Its whole input was \"{}\"; if it asks for more, pass "
                                       "--input.",
                                       plainLine(options.input, 40));
    }
    return {std::move(failure), ""};
}

struct LabProgramRun {
    std::string output;
    std::string errors;
    JudgedPrintout seen;
};

LabProgramRun runLabProgram(const ReadyProgram& program, const PrintoutOptions& options,
                            const Progress& progress)
{
    if (const auto& fault = program.compileFault()) {
        return {"", program.compilerOutput(), {{{*fault, ""}}}};
    }
    RunLimits limits;
    limits.seconds = options.seconds.value_or(limits.seconds);
    LabProgramRun run;
    const auto keep = [&](std::string_view bytes) { run.output += bytes; };
    const auto goOn = [&] {
        progress(0);
        return true;
    };
    const Termination termination =
        runProgram(program.program(), options.input, limits, {keep, goOn}, Feed::ByLine);
    run.errors = termination.errors;
    try {
        const auto mishap = failureOf(termination);
        run.seen = mishap ? JudgedPrintout{{mishapOfLabProgram(*mishap, options)}}
                          : judgePrintout(run.output, options.rules);
    } catch (const Error& misplaced) { // Here it is the program's maze that is too small.
        run.seen.findings = {{{Fault::Opening, capitalised(misplaced.what()) + '.'}, ""}};
    }
    return run;
}

} // namespace

Report checkPrintouts(const Program& program, const PrintoutOptions& options,
                      const Progress& progress)
{
    const ReadyProgram ready(program, partOf(progress, 0, 0));
    Pacer pacer;
    SizeRule sizeRule(options.input);
    bool anyFailed = false;
    const auto trial = [&](std::size_t place, const Progress& part) -> std::optional<FailedTrial> {
        const auto sizeFor = [&](const std::string& input) {
            const auto maze =
                runLabProgram(ready, {.input = input, .seconds = options.seconds}, part).seen.maze;
            return maze ? std::optional(maze->size()) : std::nullopt;
        };
        pacer.beforeRun(part);
        auto [output, errors, seen] = runLabProgram(ready, options, part);
        if (const auto fault =
                seen.maze ? sizeRule.faultOf(seen.maze->size(), sizeFor) : std::nullopt) {
            seen.findings.insert(seen.findings.begin(), {*fault, ""});
        }
        pacer.afterRun(seen);
        if (seen.findings.empty()) {
            return std::nullopt;
        }
        FailedTrial failed{place, fmt::format("run {}", place + 1)};
        // Only the first bad run is shown, and there may be thousands.
        if (std::exchange(anyFailed, true)) {
            failed.findings = {{{seen.findings.front().failure.fault}}};
            return failed;
        }
        failed.excerpt = seen.findings.front().drawing.empty() ? tailOf(output) : "";
        failed.findings = std::move(seen.findings);
        failed.errors = errors;
        if (!seen.maze) {
            pointToLab(failed, program, Lab::Swing);
        }
        return failed;
    };
    Report report = runTrials(static_cast<std::size_t>(options.runs), progress, trial);
    if (const auto note = sizeRule.note()) {
        report.notes.push_back(*note);
    }
    if (report.allPassed() && report.trials > 1 && !pacer.mazesVaried()) {
        report.notes.emplace_back("Every run printed the same maze, so a fault that comes only now "
                                  "and then could be hiding. Is your random seed fixed?");
    }
    return report;
}

Report checkPrintout(std::string_view text, const PrintoutRules& rules)
{
    JudgedPrintout seen = judgePrintout(text, rules);
    Report report{1, seen.findings.empty() ? 1U : 0U};
    if (!seen.findings.empty()) {
        report.failed.push_back({0, "the printout", std::move(seen.findings)});
    }
    return report;
}

} // namespace clew
