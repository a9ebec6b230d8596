#pragma once

#include "formats/Formats.h"
#include "formats/exact/LessonLines.h"
#include "formats/write/Output.h"
#include "maze/Maze.h"
#include "maze/Progress.h"
#include "maze/Recipe.h"

namespace clew {

struct WriteOptions {
    /// Whether a drawing puts a star in a cell. The function may be empty.
    std::function<bool(Cell)> starred;
    /// Recorded by the formats that can hold it.
    std::optional<Recipe> recipe;
    LessonLines lesson;
    bool closed = false; ///< Leaves no gap in the outer wall.
    Progress progress = ignoreProgress;
};

/// The lab printout, or a block grid for a maze with solid cells. Other grids cannot be drawn in
/// text, so they use a .clew file.
const Format& defaultFormatFor(const Maze& maze);

/// What `format` cannot hold of this maze, a noun phrase each: "the costs".
std::vector<std::string> leftOut(const Maze& maze, const Format& format,
                                 const LessonLines& lesson = {});

/// Writes row by row. Throws Error if the format cannot be written, or the output fails.
void writeMaze(const Maze& maze, const Format& format, Output& output,
               const WriteOptions& options = {});

} // namespace clew
