#pragma once

#include "check/class/Roster.h"
#include "check/class/SideBySide.h"
#include "check/labs/CheckLab.h"

namespace clew {

/// Points that the assignment leaves to a person.
struct HandPoints {
    std::string name;
    double outOf = 0;
    std::optional<double> points;
};

/// The lecturer's work on one row, which marking again never changes.
struct Changes {
    std::optional<double> points; ///< In place of Clew's. It settles a review.
    std::vector<HandPoints> byHand;
    std::string comment;

    bool isEmpty() const;
};

/// One student's row.
struct Grade {
    Student student;
    /// Without its runs and sources, which a large class has no room for. It has no parts if the
    /// work could not be checked.
    Verdict verdict;
    std::string reason; ///< Why the work could not be checked, as plain text.
    std::string review; ///< Why Clew gives no mark, if it gives none.
    int mazes = 0;      ///< As in the Exam.
    Changes changes;
    std::string picture;     ///< A PNG of the first failure, if one was asked for.
    std::string code;        ///< The fingerprint of the work.
    bool hasNewCode = false; ///< The changes were made for other code, or another rubric.
    bool isMissing = false;  ///< The student was not in the download that was marked last.
    std::string download;    ///< The path of the class.
    std::string assignment;  ///< Its name or its path, if one was given.

    bool isChecked() const { return !verdict.parts.empty(); }
    bool needsReview() const { return !review.empty() && !changes.points; }
    bool passed() const;
    std::optional<double> clewPoints() const;
    /// The mark, with the lecturer's changes. There is none while it needs review.
    std::optional<double> points() const;
    /// With those parts by hand that have been entered.
    double outOf() const;
    /// The review, the reason, the first failure and the parts not attempted, or else the notes.
    std::string message() const;
    /// What the lecturer should know before the mark is used, or nothing.
    std::string warning() const;
    /// The name, and what distinguishes it from another student with that name.
    std::string label() const;
};

/// What every student's work is put through.
struct Exam {
    /// Is called on several threads at once.
    std::function<Verdict(const std::string& folder, const Progress& progress)> check;
    Wanted wanted = [](std::string_view /*name*/) { return true; };
    /// For a check that gives no points, and only counts passes: how many mazes or runs it has.
    int mazes = 0;
    bool drawsPictures = false; ///< This needs a QGuiApplication.
    std::string assignment;     ///< As in a Grade.
    std::function<std::vector<HandPoints>(const Verdict&)> byHand;
};

/// `assignment` is a name or a path. Without one, each student has either built-in lab. Throws
/// NoJdk, or Error if the assignment cannot be read.
Exam labExam(const LabOptions& options = {}, const std::string& assignment = "");

/// Gives a row for each student, in their order, whatever they handed in. Throws CommandNotFound,
/// NoJdk or DiskFull, since no student is to blame for those.
std::vector<Grade> gradeClass(const Roster& roster, const Exam& exam,
                              const Grading<Grade>& grading = {});

/// "through a wall (12), a neighbour was missed (3)": the faults that most students have.
std::string commonFaults(std::span<const Grade> grades);

std::string gradesAsTable(std::span<const Grade> grades);
std::string gradesAsCsv(std::span<const Grade> grades);
std::string gradesAsJson(std::span<const Grade> grades);

} // namespace clew
