#pragma once

#include "check/class/Roster.h"
#include "check/labs/CheckLab.h"

namespace clew {

/// A part of the assignment that a person marks by hand.
struct HandPoints {
    std::string name;
    double outOf = 0;
    std::optional<double> points;
};

/// The lecturer's edits to one student's row. Marking the class again keeps them.
struct Changes {
    std::optional<double> points; ///< Replaces Clew's points, and closes a review.
    std::vector<HandPoints> byHand;
    std::string comment;

    bool isEmpty() const;
};

/// One student's row.
struct Grade {
    Student student;
    /// Has no runs or sources, to save memory. It has no parts if the check could not run.
    Verdict verdict;
    std::string reason; ///< Why the work could not be checked, as plain text.
    std::string review; ///< Why Clew gives no mark, if it gives none.
    int mazes = 0;      ///< A copy of Exam::mazes.
    Changes changes;
    std::string picture;     ///< A PNG of the first failure, if one was asked for.
    std::string code;        ///< From fingerprintOf(), to detect that the code has changed.
    bool hasNewCode = false; ///< The changes were made for other code, or another rubric.
    bool isMissing = false;  ///< The student was not in the download that was marked last.
    std::string download;    ///< The path of the class's folder or zip.
    std::string assignment;  ///< The assignment's name or path, if one was given.

    bool isChecked() const { return !verdict.parts.empty(); }
    bool needsReview() const { return !review.empty() && !changes.points; }
    bool passed() const;
    std::optional<double> clewPoints() const;
    /// The mark, with the lecturer's changes. There is none while it needs review.
    std::optional<double> points() const;
    /// The maximum mark. A part that is marked by hand counts only when its points are entered.
    double outOf() const;
    /// The first of these that exists: `review`; `reason`; the parts not attempted and the first
    /// failure; the notes.
    std::string message() const;
    /// A warning to read before the mark is used, or "".
    std::string warning() const;
    /// The name with the id or the folder, since two students may have the same name.
    std::string label() const;
};

/// The check to run on each student's work.
struct Exam {
    /// Is called on several threads at once.
    std::function<Verdict(const std::string& folder, const Progress& progress)> check;
    Wanted wanted = [](std::string_view /*name*/) { return true; };
    /// The number of mazes or runs, if the check only counts passes. 0 if it gives points.
    int mazes = 0;
    bool drawsPictures = false; ///< This needs a QGuiApplication.
    std::string assignment;     ///< Is copied to Grade::assignment.
    std::function<std::vector<HandPoints>(const Verdict&)> byHand;
};

/// `assignment` is a name or a path. If it is empty, each student may have either built-in lab.
/// Throws NoJdk, or Error if the assignment cannot be read.
Exam labExam(const LabOptions& options = {}, const std::string& assignment = "");

/// How to run the marking. Its functions are called on the thread that calls gradeClass().
struct Grading {
    int jobs = 0; ///< How many students to check at once; 0 for one on every core.
    /// Gets each row when it is finished, with the student's index in the roster.
    std::function<void(std::size_t, const Grade&)> finished = [](std::size_t, const Grade&) {};
    /// It may throw Cancelled, which ends every student's program. No row is given after that.
    Progress progress = ignoreProgress;
};

/// Returns a row for every student, in order, even if their work cannot be checked. Throws
/// CommandNotFound, NoJdk or DiskFull, since those are not a student's fault.
std::vector<Grade> gradeClass(const Roster& roster, const Exam& exam, const Grading& grading = {});

/// "through a wall (12), a neighbour was missed (3)": the faults that most students have.
std::string commonFaults(std::span<const Grade> grades);

std::string gradesAsTable(std::span<const Grade> grades);
std::string gradesAsCsv(std::span<const Grade> grades);
std::string gradesAsJson(std::span<const Grade> grades);

} // namespace clew
