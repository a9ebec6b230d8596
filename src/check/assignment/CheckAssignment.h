#pragma once

#include "check/archive/Gather.h"
#include "check/assignment/Assignment.h"

namespace clew {

/// Checks the work in a folder under any assignment, and writes nothing there. It may be called on
/// several threads at once. It throws the errors of checkLab() for the two built-in labs, and
/// those of WorkingCopy for any other.
///
/// Each failure has its `run`, which holds the maze and the student's route.
Verdict checkAssignment(const std::string& folder, const Assignment& assignment,
                        const LabOptions& options = {}, const Progress& progress = ignoreProgress);

/// What gather() should look for in work that is handed in for this assignment.
Wanted wantedFor(const Assignment& assignment);

/// How to run the program on a maze that has been saved at `path`, in sentences and commands.
std::string howToRun(const Assignment& assignment, const Maze& maze, const std::string& path);

} // namespace clew
