#include "check/run/Recording.h"

#include "check/run/java/Fields.h"
#include "text/PlainText.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>

namespace clew {
namespace {

std::optional<Recording::Event> eventIn(const Fields& fields, const Recording& seen)
{
    using Kind = Recording::Event::Kind;
    const std::string_view word = fields[0];
    Recording::Event event{.number = fields.number(1), .statement = fields.statement(2)};
    if (word == "print" || word == "output") {
        event.text = fields.text(3);
        return event;
    }
    if (word == "put" || word == "take") {
        constexpr std::size_t mostFields = 24;
        event.kind = word == "put" ? Kind::Put : Kind::Take;
        event.container = static_cast<std::size_t>(fields.number(3));
        for (std::size_t at = 4; at < std::min(fields.size(), mostFields); ++at) {
            if (fields[at] == "cell") {
                event.cellsInItem |= 1U << event.item.size();
            } else {
                event.item.push_back(fields.number(at));
            }
        }
        return event.container < seen.containers.size() ? std::optional(event) : std::nullopt;
    }
    const auto flag = static_cast<unsigned>(fields.number(5));
    event.kind = word == "paint"                ? Kind::Paint
                 : flag == CellStates::markFlag ? Kind::Mark
                                                : Kind::Wall;
    event.cell = {fields.number(3), fields.number(4)};
    event.side = static_cast<Direction>(std::countr_zero(flag) & 3);
    event.rgb = static_cast<std::uint32_t>(fields.number(6));
    event.on = event.rgb != 0;
    const bool isKnown =
        (word == "paint" || word == "set") && seen.cells.size().contains(event.cell);
    return isKnown ? std::optional(event) : std::nullopt;
}

Recording::End endNamed(std::string_view name)
{
    constexpr auto names = std::to_array<std::string_view>(
        {"returned", "threw", "exhausted", "endless", "hung", "starved", "flooded"});
    const auto found = std::ranges::find(names, name);
    return static_cast<Recording::End>(found == names.end() ? 0 : found - names.begin());
}

std::string exceptionInWords(const Recording& seen)
{
    std::string what = plainLine(seen.detail, 240);
    for (const std::string_view package : {"java.lang.", "java.util."}) {
        what.erase(0, what.starts_with(package) ? package.size() : 0);
    }
    const Failure inner = seen.blaming(seen.innermost, {});
    return fmt::format(
        "Your program threw {}{}.", what,
        inner.line == 0 || seen.innermost == seen.last
            ? ""
            : fmt::format(", from {}:{}, which this line calls", inner.file, inner.line));
}

} // namespace

Failure blame(const Sources& sources, Statement statement, Failure failure)
{
    const Evidence evidence{sources};
    if (const auto line = evidence.lineOf(statement)) {
        failure.file = line->file;
        failure.line = line->line;
        failure.source = evidence.quote(line->file, line->line);
    }
    return failure;
}

std::optional<Failure> Recording::runError() const
{
    const auto at = [&](Fault fault, std::string message) {
        return blaming(last, {fault, std::move(message)});
    };
    switch (end) {
    case End::Returned:
        break;
    case End::Threw:
    case End::Exhausted:
        return at(Fault::Crash, exceptionInWords(*this));
    case End::Endless:
        return at(Fault::Timeout, "This loop never ends: it repeated a million times without "
                                  "reaching a new cell.");
    case End::Hung:
        return at(Fault::Timeout, fmt::format("Your program was still here after {}.", detail));
    case End::OutOfInput:
        return at(Fault::Timeout, "Your program keeps asking for input here.");
    case End::WroteTooMuch:
        return at(Fault::OutputLimit, "Your program wrote over 16 MB to files, and was still in "
                                      "this loop.");
    }
    return std::nullopt;
}

Recording parseRecording(std::span<const std::string> lines)
{
    Recording seen;
    for (const std::string& line : lines) {
        const Fields fields(line);
        const std::string_view word = fields[0];
        if (word == "end") {
            seen = {endNamed(fields[1]), fields.statement(2), fields.statement(3), fields.text(4)};
        } else if (word == "state" && seen.cells.empty()) {
            seen.cells = CellStates::parse(fields[1]);
        } else if (word == "number") {
            seen.numbers[fields.text(1)] = fields.number(2);
        } else if (word == "colours" || word == "centres") {
            auto& colours = word == "colours" ? seen.colours : seen.centres;
            colours.resize(static_cast<std::size_t>(seen.cells.size().cells()));
            for (std::size_t place = 0; place < colours.size(); ++place) {
                colours[place] = static_cast<std::uint32_t>(fields.number(place + 1));
            }
        } else if (word == "container") {
            seen.containers.push_back(
                {fields[1] == "1", fields[2] == "1", fields[3] == "1", fields.number(4)});
        } else if (word == "call") {
            seen.calls.push_back({fields.text(1), fields.number(2), fields.number(3),
                                  fields.number(4), fields.number(5), fields.textsFrom(6)});
        } else if (word == "drawn") {
            seen.drawn = CellStates::parse(fields[1]);
        } else if (auto event = eventIn(fields, seen)) {
            (word == "output" ? seen.output : seen.events).push_back(std::move(*event));
        } else if (!word.empty() && word != "done") {
            seen.extra.push_back(line);
        }
    }
    return seen;
}

} // namespace clew
