#pragma once

#include "check/class/Roster.h"
#include "check/class/SideBySide.h"
#include "check/labs/CheckLab.h"

namespace clew {

/// One student's row.
struct Grade {
    Student student;
    /// Without its runs and sources, which a large class has no room for. It has no parts if the
    /// work could not be checked.
    Verdict verdict;
    std::string reason; ///< Why the work could not be checked, as plain text.
    std::string review; ///< Why Clew gives no mark, if it gives none.
    int mazes = 0;      ///< As in the Exam.

    bool isChecked() const { return !verdict.parts.empty(); }
    bool needsReview() const { return !review.empty(); }
    bool passed() const { return isChecked() && review.empty() && verdict.passed(); }
    /// The review, the reason, the first failure and the parts not attempted, or else the notes.
    std::string message() const;
};

/// What every student's work is put through.
struct Exam {
    /// Is called on several threads at once.
    std::function<Verdict(const std::string& folder, const Progress& progress)> check;
    Wanted wanted = [](std::string_view /*name*/) { return true; };
    /// For a check that gives no points, and only counts passes: how many mazes or runs it has.
    int mazes = 0;
};

/// Throws NoJdk.
Exam labExam(const LabOptions& options = {});

/// Gives a row for each student, in their order, whatever they handed in. Throws CommandNotFound,
/// NoJdk or DiskFull, since no student is to blame for those.
std::vector<Grade> gradeClass(std::span<const Student> students, const Exam& exam,
                              const Grading<Grade>& grading = {});

std::string gradesAsTable(std::span<const Grade> grades);
std::string gradesAsCsv(std::span<const Grade> grades);
std::string gradesAsJson(std::span<const Grade> grades);

} // namespace clew
