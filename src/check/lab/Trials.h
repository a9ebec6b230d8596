#pragma once

#include "check/lab/Attempt.h"
#include "check/lab/CheckLab.h"

namespace clew {

/// How one part of a lab is tried.
struct Trials {
    Lab lab = Lab::Swing;
    LabPart part = LabPart::Solver;
    /// The sizes that the student's program uses. A fault at any other size is only a note.
    std::vector<Size> ownSizes;
    /// Tries the maze with this number. Nothing if the program does not take that size.
    std::function<std::optional<Attempt>(Size size, std::uint32_t number)> attempt;
    /// Whether it has a loop of its own, and so was attempted even if it does nothing.
    bool isWritten = false;
    /// How many cells the mazes of its own sizes have, all together.
    std::int64_t cells = 8000;

    /// Something that the lab does not ask for.
    struct Extra {
        std::string name; ///< "a maze with loops"
        std::function<std::optional<Attempt>()> attempt;
    };
    std::vector<Extra> extras;
};

struct TriedPart {
    PartVerdict verdict; ///< Without its points.
    bool moved = false;  ///< It made a right move on some maze.
};

TriedPart tryPart(const Trials& trials);

/// Whether the first few mazes pass, to see if another reading of the lab is worth trying in full.
bool seemsRight(const Trials& trials);

/// The perfect maze with this number. They come from several generators, so that a search has to go
/// in all four directions, and meets both long corridors and crossings.
Maze trialMaze(Size size, std::uint32_t number);
Maze mazeWithLoops(Size size);
Maze mazeWithNoRoute(Size size, Cell start, Cell goal);

/// With its line quoted, and no maze.
LabFailure labFailureOf(const Failure& failure, std::span<const SourceFile> sources);

} // namespace clew
