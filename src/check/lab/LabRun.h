#pragma once

#include "check/solver/StudentRun.h"

namespace clew {

enum class Lab { Swing, Terminal };
enum class LabPart { Generator, Printout, Solver, Structures };

/// As reports spell them: "swing", "generator".
std::string_view nameOf(Lab lab);
std::string_view nameOf(LabPart part);

/// What one part of a lab did on one maze.
struct LabRun {
    Lab lab = Lab::Swing;
    LabPart part = LabPart::Solver;
    /// For a solver, what it was given. Otherwise what the generator had carved when it ended.
    std::shared_ptr<const Maze> maze;
    StudentRun run;
};

} // namespace clew
