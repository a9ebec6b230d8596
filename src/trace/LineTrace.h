#pragma once

#include "trace/Evidence.h"

namespace clew {

/// A variable or an expression in a student's code, with its value at one moment.
struct Variable {
    std::string name;
    std::string value; ///< One short line of plain text, as the student's language would show it.
    /// The cell that it holds, which may lie outside the maze. In a pair such as `row` and `col`,
    /// both hold the cell that they make up.
    std::optional<Cell> cell;
    bool changed = false; ///< It is new, or has changed since the last line of the same call.

    bool operator==(const Variable&) const = default;
};

/// One operand of the `&&` and `||` in a condition.
struct ConditionPart {
    std::string text;            ///< As it was written, with its `!`: "!cell.southWall".
    std::optional<bool> outcome; ///< Empty if an earlier part had already decided.
    /// The values that it compared or passed on: "row + 1" was 2. Constants are left out.
    std::vector<Variable> values;
};

struct Condition {
    bool outcome = false;
    std::vector<ConditionPart> parts; ///< From left to right.
};

/// The place of a line in LineTrace::lines.
using LineIndex = std::size_t;

/// One execution of one statement. A loop's own line runs again before each iteration.
struct RanLine {
    Statement statement;
    Step afterStep = 0; ///< The steps made before it began.
    std::string function;
    /// The line that called the function. Follow these for the call stack.
    std::optional<LineIndex> caller;
    /// Indexes into LineTrace::variables, just before the line runs. Locals come before fields.
    std::vector<std::uint32_t> variables;
    std::optional<Condition> condition; ///< The test on this line, and its result.
};

/// Every line that a student's program ran, in any language.
struct LineTrace {
    /// The most lines that are kept: those just before the failure, or else the first ones. Earlier
    /// lines on their call stack are also kept.
    static constexpr std::size_t limit = 50'000;

    std::vector<RanLine> lines;      ///< In the order in which they began.
    std::vector<Variable> variables; ///< Lines share them. `changed` is not set here.
    std::int64_t dropped = 0;        ///< Lines before the first that was kept.
    bool endsEarly = false;          ///< More lines ran after the last that was kept.

    /// The variables as a line begins, with the changed ones marked.
    std::vector<Variable> variablesAt(LineIndex line) const;
    /// That line, then its caller, and so on.
    std::vector<LineIndex> stackAt(LineIndex line) const;
    /// The line that ran before this one in the same call.
    std::optional<LineIndex> previousInCall(LineIndex line) const;
    /// The first line that began after that step, or lines.size() if there is none.
    LineIndex firstAfter(Step step) const;
    /// The line that was running when a step was made, unless it has been dropped.
    std::optional<LineIndex> lineOfStep(Step step, Statement madeBy = {}) const;
};

} // namespace clew
