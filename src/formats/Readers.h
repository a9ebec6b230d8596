#pragma once

#include "formats/EndpointMarks.h"
#include "formats/Read.h"
#include "formats/Source.h"

namespace clew {

/// What a reader found, before the rules for endpoints are applied.
struct Reading {
    Maze maze;
    std::string_view format; ///< Its name; one reader may serve several.
    /// The endpoints that the file gives, by the rule `givenBy`.
    std::vector<Cell> starts;
    std::vector<Cell> goals;
    EndpointRule givenBy = EndpointRule::Marks;
    std::vector<Hint> hints;
    bool micromouse = false; ///< Runs from the bottom left to the centre, unless it is marked.
    bool blocks = false;     ///< Its walls are cells, and so are the gaps in its outer wall.
    std::optional<Recipe> recipe;
    LessonLines lesson;
    std::vector<std::string> notes;
};

/// For a file that looks cut short.
inline Choice wholeFile(std::string_view format)
{
    return {"it is whole", {.format = &formatNamed(format)}};
}

// A looksLike function only looks ahead. A read function throws Error.

bool looksLikeClew(Source& source, const ReadOptions& options);
Reading readClew(Source& source, const ReadOptions& options);

bool looksLikeMovingAi(Source& source, const ReadOptions& options);
Reading readMovingAi(Source& source, const ReadOptions& options);

bool looksLikeMaz(Source& source, const ReadOptions& options);
Reading readMaz(Source& source, const ReadOptions& options);

bool looksLikeNum(Source& source, const ReadOptions& options);
Reading readNum(Source& source, const ReadOptions& options);

bool looksLikePicture(Source& source, const ReadOptions& options);
/// Reads it as pixels or as lines, whichever it shows, unless the options say.
Reading readPicture(Source& source, const ReadOptions& options);

bool looksLikeBlockGrid(Source& source, const ReadOptions& options);
Reading readBlockGrid(Source& source, const ReadOptions& options);

bool looksLikeDrawing(Source& source, const ReadOptions& options);
Reading readDrawing(Source& source, const ReadOptions& options);
/// Whether the text is mostly bars and dashes, as a line drawing is.
bool isMostlyLines(Source& source);
/// Whether a drawing of this maze, without marks, would be taken for the top part of a taller one.
bool looksCutShort(const Maze& maze);

} // namespace clew
