#pragma once

#include "check/labs/Submission.h"

namespace clew {

struct ChosenCopy {
    const Submission::Copy* copy = nullptr;
    Verdict verdict;
};

/// Chooses which copy of the lab in a folder is the student's answer. An untouched skeleton does
/// not count. If two copies are equally likely and get different marks, the verdict is a review.
/// Throws NoLab if `judge` does so for every copy.
ChosenCopy chooseCopy(std::span<const Submission::Copy> copies,
                      const std::function<Verdict(const Submission::Copy&)>& judge);

} // namespace clew
