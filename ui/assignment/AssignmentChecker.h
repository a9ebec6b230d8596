#pragma once

#include "ui/lab/Checker.h"

namespace clew {
struct Assignment;
}

namespace clew::ui {

/// For any course's program, under an assignment that is not one of the two built-in labs.
std::unique_ptr<Checker> assignmentChecker(const Assignment& assignment);

} // namespace clew::ui
