#include "check/lab/Attempt.h"

#include "check/Sketch.h"
#include "text/PlainText.h"

#include <fmt/core.h>

#include <algorithm>

namespace clew {
namespace {

/// As an editor's console shows it, so that a drawing keeps its shape.
std::string withTabStops(std::string_view line)
{
    std::string text;
    for (const char letter : line) {
        text.append(letter == '\t' ? 4 - text.size() % 4 : 1, letter == '\t' ? ' ' : letter);
    }
    return text;
}

std::string exceptionInWords(const Observation& seen, const Observer& observer)
{
    std::string what = plainLine(seen.detail, 240);
    for (const std::string_view package : {"java.lang.", "java.util."}) {
        what.erase(0, what.starts_with(package) ? package.size() : 0);
    }
    const Failure inner = observer.blaming(seen.innermost, {});
    return fmt::format(
        "Your program threw {}{}.", what,
        inner.line == 0 || seen.innermost == seen.last
            ? ""
            : fmt::format(", from {}:{}, which this line calls", inner.file, inner.line));
}

} // namespace

std::optional<Failure> mishapIn(const Observation& seen, const Observer& observer)
{
    const auto at = [&](Fault fault, std::string message) {
        return observer.blaming(seen.last, {fault, std::move(message)});
    };
    switch (seen.end) {
    case Observation::End::Returned:
        break;
    case Observation::End::Threw:
    case Observation::End::Exhausted:
        return at(Fault::Crash, exceptionInWords(seen, observer));
    case Observation::End::Endless:
        return at(Fault::Timeout, "This loop never ends: it went round a million times without "
                                  "reaching a new cell.");
    case Observation::End::Hung:
        return at(Fault::Timeout,
                  fmt::format("Your program was still here after {:.3g} s.", observer.seconds()));
    case Observation::End::Starved:
        return at(Fault::Timeout, "Your program keeps asking for input here.");
    case Observation::End::Died:
        return at(Fault::Crash, "Your program brought Java itself to an end.");
    }
    return std::nullopt;
}

Attempt attemptWith(const Maze& maze, const Observation& seen, const Observer& observer,
                    std::span<const std::size_t> deedOfStep)
{
    Attempt attempt{.maze = std::make_shared<const Maze>(maze),
                    .costly = seen.end == Observation::End::Exhausted ||
                              seen.end == Observation::End::Hung ||
                              seen.end == Observation::End::Died};
    StudentRun& run = attempt.run;
    run.sources = observer.sources();
    run.goal = maze.goals().front();

    Step step = 0;
    LineSplitter lines(
        [&](std::string_view line) { run.log.push_back({step, plainLine(withTabStops(line))}); });
    for (std::size_t place = 0; place < seen.deeds.size(); ++place) {
        step = std::ranges::upper_bound(deedOfStep, place) - deedOfStep.begin();
        const Deed& deed = seen.deeds[place];
        if (deed.kind == Deed::Kind::Paint && maze.contains(deed.cell)) {
            run.paints.push_back({step, deed.cell, deed.rgb, deed.statement});
        } else if (deed.kind == Deed::Kind::Print) {
            lines.add(deed.text);
        }
    }
    step = std::ssize(deedOfStep);
    for (const Deed& deed : seen.ink) {
        lines.add(deed.text);
    }
    lines.finish();
    return attempt;
}

void endAtFault(StudentRun& run)
{
    const Step last = run.failure->step;
    run.steps.resize(static_cast<std::size_t>(last));
    run.statements.resize(run.steps.size());
    std::erase_if(run.log, [last](const LogLine& line) { return line.afterStep > last; });
    std::erase_if(run.paints, [last](const Paint& paint) { return paint.afterStep > last; });
    std::erase_if(run.detours, [last](const Detour& detour) { return detour.step > last; });
}

std::string drawingOf(const Attempt& attempt)
{
    const StudentRun& run = attempt.run;
    const Maze& maze = *attempt.maze;
    const Failure& failure = *run.failure;
    if (run.work == StudentRun::Work::Showing) {
        constexpr std::size_t mostLines = 60;
        std::string printed;
        for (const LogLine& line : run.log) {
            const bool shown =
                run.log.size() <= mostLines && !(printed.empty() && line.text.empty());
            printed += shown ? line.text + '\n' : "";
        }
        return printed;
    }
    if (run.steps.empty() && !failure.cell) {
        return "";
    }
    CellMap<char> symbols(maze, ' ');
    std::string key;
    if (run.work == StudentRun::Work::Carving) {
        const bool cutOff = failure.fault == Fault::Unreachable;
        for (const Cell cell : failure.involved) {
            symbols[cell] = cutOff ? 'x' : 'o';
        }
        key = failure.involved.empty()       ? "Your walls"
              : cutOff                       ? "x cut off"
              : failure.fault == Fault::Loop ? "o the loop"
                                             : "o the two branches";
    } else {
        CellMap<int> copies(maze);
        for (const auto [action, cell] :
             std::span(run.steps).first(run.steps.size() - (run.endsInWrongStep() ? 1 : 0))) {
            copies[cell] += action == Action::Push ? 1 : -1;
            symbols[cell] = copies[cell] > 0 ? 'o' : '.';
        }
        const Terms& terms = termsOf(run.kind);
        symbols[maze.start()] = 'S';
        symbols[run.goal] = 'E';
        key = fmt::format("S start   E exit   o in your {}   . {}", terms.container, terms.popped);
    }
    return sketch(maze, failure, [&](Cell cell) { return symbols[cell]; }) + key +
           keyToMarks(failure);
}

} // namespace clew
