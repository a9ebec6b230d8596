#pragma once

#include "check/class/Roster.h"
#include "check/class/SideBySide.h"
#include "check/labs/CheckLab.h"

namespace clew {

/// One student's row, for a lab.
struct LabGrade {
    Student student;
    /// Without its runs and sources, which a large class has no room for. To play one, gather() the
    /// student's files and check them again.
    std::optional<Verdict> verdict;
    std::string reason; ///< Why there is no verdict, as plain text.

    bool allPassed() const { return verdict && verdict->passed(); }
    /// The first in a part that counts, or else in the extra credit. Null if there is none.
    const Failure* firstFailure() const;
    /// The reason, or the first failure, or which parts were not attempted, or the notes.
    std::string message() const;
};

/// Gives a row for each student, in their order, whatever they handed in. Throws NoJdk.
std::vector<LabGrade> gradeLabs(std::span<const Student> students, const LabOptions& options = {},
                                const Grading<LabGrade>& grading = {});

std::string gradesAsTable(std::span<const LabGrade> grades);
std::string gradesAsCsv(std::span<const LabGrade> grades);
std::string gradesAsJson(std::span<const LabGrade> grades);

} // namespace clew
