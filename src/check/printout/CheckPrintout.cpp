#include "check/labs/CheckLab.h"
#include "check/printout/Pacer.h"
#include "check/printout/SizeRule.h"
#include "check/protocol/Protocol.h"
#include "check/run/ReadyProgram.h"
#include "check/verdict/Trials.h"
#include "maze/Error.h"
#include "maze/Words.h"
#include "text/PlainText.h"

#include <fmt/core.h>

#include <utility>

namespace clew {
namespace {

/// The last lines of the output. They are shown if Clew cannot draw the maze.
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

/// Most programs for the lab ask for the size, so a timeout or endless output may mean that input
/// is missing.
Failure runErrorOfLabProgram(Failure failure, const PrintoutOptions& options)
{
    if (failure.fault != Fault::Crash) {
        failure.message += fmt::format(" Its whole input was \"{}\"; if it asks for more, pass "
                                       "--input.",
                                       plainLine(options.input, 40));
    }
    return failure;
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
        return {"", program.compilerOutput(), {{*fault}}};
    }
    RunLimits limits;
    limits.seconds = options.seconds.value_or(limits.seconds);
    LabProgramRun run;
    const Termination termination = runProgram(program.program(), options.input, limits,
                                               collectInto(run.output, progress), Feed::ByLine);
    run.errors = termination.errors;
    try {
        const auto runError = failureOf(termination);
        run.seen = runError ? JudgedPrintout{{runErrorOfLabProgram(*runError, options)}}
                            : judgePrintout(run.output, options.rules);
    } catch (const Error& misplaced) { // The program's maze is too small for the endpoints.
        run.seen.failures = {{Fault::Opening, capitalised(misplaced.what()) + '.'}};
    }
    return run;
}

} // namespace

Verdict checkPrintouts(const Program& program, const PrintoutOptions& options,
                       const Progress& progress)
{
    const ReadyProgram ready(program, partOf(progress, 0, 0));
    Pacer pacer;
    SizeRule sizeRule(options.input);
    bool anyFailed = false;
    const auto trial = [&](std::size_t place, const Progress& share) -> TrialResult {
        const auto sizeFor = [&](const std::string& input) {
            const auto maze =
                runLabProgram(ready, {.input = input, .seconds = options.seconds}, share).seen.maze;
            return maze ? std::optional(maze->size()) : std::nullopt;
        };
        pacer.beforeRun(share);
        auto [output, errors, seen] = runLabProgram(ready, options, share);
        if (const auto fault =
                seen.maze ? sizeRule.faultOf(seen.maze->size(), sizeFor) : std::nullopt) {
            seen.failures.insert(seen.failures.begin(), *fault);
        }
        pacer.afterRun(seen);
        if (seen.failures.empty()) {
            return {};
        }
        // Only the first bad run is shown, and there may be thousands.
        if (std::exchange(anyFailed, true)) {
            return {{{seen.failures.front().fault}}};
        }
        for (Failure& failure : seen.failures) {
            failure.maze = fmt::format("run {}", place + 1);
        }
        seen.failures.back().output = seen.failures.front().drawing.empty() ? tailOf(output) : "";
        seen.failures.back().errors = errors;
        const bool isOtherLab =
            !seen.maze && pointToLab(seen.failures.front(), program, Lab::Swing);
        return {seen.failures, isOtherLab};
    };
    JudgedPart part = tryEach("printout", static_cast<std::size_t>(options.runs), progress, trial);
    if (const auto note = sizeRule.note()) {
        part.notes.push_back(*note);
    }
    if (part.result == Result::Passed && part.mazes > 1 && !pacer.mazesVaried()) {
        part.notes.emplace_back("Every run printed the same maze, so Clew may have missed a fault "
                                "that happens only sometimes. Is your random seed fixed?");
    }
    return {.parts = {part}};
}

Verdict checkPrintout(std::string_view text, const PrintoutRules& rules)
{
    std::vector<Failure> failures = judgePrintout(text, rules).failures;
    for (Failure& failure : failures) {
        failure.maze = "the printout";
    }
    return {.parts = {tryEach("printout", 1, ignoreProgress,
                              [&](std::size_t /*place*/, const Progress& /*share*/) {
                                  return TrialResult{failures};
                              })}};
}

} // namespace clew
