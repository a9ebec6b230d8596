#pragma once

#include "check/class/Roster.h"
#include "check/class/SideBySide.h"
#include "check/verdict/Verdict.h"

namespace clew {

/// One student's row.
struct Grade {
    std::string folder; ///< Its name alone, as plain text.
    std::size_t trials = 0;
    std::size_t passed = 0;
    std::optional<Failure> firstFailure;
    std::string failedTrial; ///< The name of the maze or the run with that fault.
    std::vector<std::string> notes;

    bool allPassed() const { return passed == trials; }
    /// The first fault's message, or else the notes.
    std::string message() const;
};

/// What every student's folder is put through.
struct Exam {
    std::size_t trials = 0;
    /// Is called on several threads at once. An Error becomes that student's row.
    std::function<Verdict(const std::string& folder, const Progress& progress)> check;
};

/// Gives a row for each student, in their order. Throws CommandNotFound, since no student is to
/// blame for that.
std::vector<Grade> gradeClass(std::span<const Student> students, const Exam& exam,
                              const Grading<Grade>& grading = {});

std::string gradesAsTable(std::span<const Grade> grades);
std::string gradesAsCsv(std::span<const Grade> grades);
std::string gradesAsJson(std::span<const Grade> grades);

} // namespace clew
