#pragma once

#include "maze/Cell.h"
#include "trace/Event.h"

#include <set>
#include <span>
#include <string>

namespace clew {

/// One of a student's files.
struct SourceFile {
    std::string name;               ///< As in Failure::file.
    std::vector<std::string> lines; ///< UTF-8, without line breaks. Tabs are as they were typed.
};

/// A statement in a student's source.
struct Statement {
    std::size_t file = 0; ///< An index into the sources.
    int line = 0;         ///< From 1, or 0 if it is not known.

    bool operator==(const Statement&) const = default;
};

/// A statement identified by its file's name, so that it stays valid from one run to the next.
struct SourceLine {
    std::string file;
    int line = 0;

    bool operator==(const SourceLine&) const = default;
    bool operator<(const SourceLine& other) const
    {
        return file != other.file ? file < other.file : line < other.line;
    }
};

/// The student's program gave a cell a colour.
struct Paint {
    Step afterStep = 0; ///< 0 before the first step.
    Cell cell;
    std::uint32_t rgb = 0; ///< 0xRRGGBB. Every cell begins white.
    Statement statement;
};

/// A printed line that was not a step, as plain text.
struct LogLine {
    Step afterStep = 0;
    std::string text;
};

struct LineTrace;

/// The details of a student's run besides its steps: source, colours, printed output and errors.
struct Evidence {
    std::shared_ptr<const std::vector<SourceFile>> sources; ///< May be null. The main one is first.
    std::vector<Statement> statements; ///< Step n was made by statements[n - 1], if there is one.
    std::vector<Paint> paints;         ///< In order.
    /// In order. A very long log ends with a line that says the rest was dropped.
    std::vector<LogLine> log;
    std::string errors;                     ///< Standard error, as plain text.
    std::shared_ptr<const LineTrace> lines; ///< Null unless the run was recorded line by line.

    /// The lines printed between that step and the next.
    std::span<const LogLine> logAfter(Step step) const;
    /// Null if there is no such file.
    const SourceFile* sourceNamed(std::string_view name) const;
    /// A line of a file as plain text, without its indent. Empty if there is no such line.
    std::string quote(std::string_view file, int line) const;
    std::optional<SourceLine> lineOf(Statement statement) const;
    /// The line that made a step.
    std::optional<SourceLine> lineAt(Step step) const;
    /// The lines of a file that make a step or paint a cell, which are those that a run can stop
    /// at.
    std::set<int> activeLines(std::string_view file) const;
    /// The first of these lines that runs in a step.
    std::optional<SourceLine> lineAmong(const std::set<SourceLine>& wanted, Step step) const;
    /// The first step past `after`, up to `limit`, in which one of these lines runs.
    std::optional<Step> nextStepAt(const std::set<SourceLine>& wanted, Step after,
                                   Step limit) const;
};

} // namespace clew
