#pragma once

#include "check/judge/StudentRun.h"

namespace clew {

enum class Result {
    Passed,
    Failed,
    NotAttempted,
    Review, ///< Clew cannot tell, so it gives no mark and a person must look.
};

/// "passed", "failed", "not-attempted" or "review".
std::string_view nameOf(Result result);

/// One part of a program's mark, such as its "solver".
struct JudgedPart {
    std::string name;
    Result result = Result::NotAttempted;
    double points = 0;
    double outOf = 0;
    bool isExtraCredit = false;
    bool partlyWorks = false; ///< It made a right move on some maze.
    int mazes = 0;            ///< How many it was to be tried on,
    int mazesPassed = 0;      ///< how many it passed,
    int mazesSkipped = 0;     ///< and how many were left out after a hang.
    std::string review;       ///< With Result::Review, the reason, in whole sentences.
    std::vector<std::string> notes;
    std::vector<Failure> failures;
    /// A run to play: a right run if the part passed, or the run that needs a review.
    std::shared_ptr<const StudentRun> example;
};

/// The full result of checking one program, for every kind of check.
struct Verdict {
    std::string lab;  ///< "swing", "terminal" or an assignment's name. Empty for other checks.
    std::string file; ///< The file that was judged, relative to the submission's folder.
    std::vector<JudgedPart> parts;
    std::shared_ptr<const std::vector<SourceFile>> sources; ///< May be null.

    double points() const; ///< With extra credit. It is not a mark if needsReview().
    double outOf() const;  ///< Without extra credit.
    bool passed() const;
    bool needsReview() const { return !review().empty(); }
    /// Why a person must look, or nothing.
    std::string review() const;
    /// The first failure in a required part, or else in the extra credit. Null if there is none.
    const Failure* firstFailure() const;
    /// Null if there is no such part.
    const JudgedPart* part(std::string_view name) const;
};

/// What one part is worth.
struct Worth {
    std::string part;
    double points = 0;
    double partialShare = 0; ///< The share of the points for a part that fails but partly works.
    bool isExtraCredit = false;
};

/// Gives each part the points that its outcome earns.
void awardPoints(Verdict& verdict, std::span<const Worth> rubric);

} // namespace clew
