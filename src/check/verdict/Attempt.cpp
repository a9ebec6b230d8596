#include "check/verdict/Attempt.h"

#include "check/judge/Sketch.h"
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

StudentRun attemptWith(const Maze& maze, const Observation& seen, const Observer& observer,
                       std::span<const std::size_t> deedOfStep)
{
    StudentRun run;
    run.maze = std::make_shared<const Maze>(maze);
    run.costly = seen.end == Observation::End::Exhausted || seen.end == Observation::End::Hung ||
                 seen.end == Observation::End::Died;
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
    return run;
}

} // namespace clew
