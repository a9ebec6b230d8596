#include "trace/LineTrace.h"

#include <algorithm>

namespace clew {

std::vector<Variable> LineTrace::variablesAt(LineIndex line) const
{
    const std::optional<LineIndex> previous = previousInCall(line);
    std::vector<Variable> result;
    for (const std::uint32_t place : lines[line].variables) {
        Variable now = variables[place];
        now.changed =
            previous && std::ranges::none_of(lines[*previous].variables, [&](std::uint32_t old) {
                return variables[old].name == now.name && variables[old].value == now.value;
            });
        result.push_back(std::move(now));
    }
    return result;
}

std::vector<LineIndex> LineTrace::stackAt(LineIndex line) const
{
    std::vector<LineIndex> stack;
    for (std::optional at = line; at; at = lines[*at].caller) {
        stack.push_back(*at);
    }
    return stack;
}

std::optional<LineIndex> LineTrace::previousInCall(LineIndex line) const
{
    const RanLine& now = lines[line];
    for (LineIndex at = line; at > (now.caller ? *now.caller + 1 : 0);) {
        if (lines[--at].caller == now.caller) {
            return lines[at].function == now.function ? std::optional(at) : std::nullopt;
        }
    }
    return std::nullopt;
}

LineIndex LineTrace::firstAfter(Step step) const
{
    return static_cast<LineIndex>(std::ranges::lower_bound(lines, step, {}, &RanLine::afterStep) -
                                  lines.begin());
}

std::optional<LineIndex> LineTrace::lineOfStep(Step step, Statement madeBy) const
{
    const LineIndex after = firstAfter(step);
    if (after == 0 || (endsEarly && after == lines.size())) {
        return std::nullopt;
    }
    // In `stack.push(next(cell))`, the last line to begin is one of next().
    for (const LineIndex line : stackAt(after - 1)) {
        if (lines[line].statement == madeBy) {
            return line;
        }
    }
    return after - 1;
}

} // namespace clew
