#pragma once

#include "check/Checks.h"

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
    std::function<Report(const std::string& folder, const Progress& progress)> check;
};

/// Examines each subfolder that is not hidden, `jobs` at a time (0 for one on every core), and
/// gives the rows in the order of their names. `progress` is called on the calling thread.
/// Throws Error if there is no such folder, or it has no subfolders.
std::vector<Grade> gradeClass(const std::string& folder, const Exam& exam, int jobs = 0,
                              const Progress& progress = ignoreProgress);

std::string gradesAsTable(std::span<const Grade> grades);
std::string gradesAsCsv(std::span<const Grade> grades);
std::string gradesAsJson(std::span<const Grade> grades);

} // namespace clew
