#pragma once

#include "formats/Cells.h"
#include "formats/EndpointMarks.h"
#include "formats/Guess.h"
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
    /// Where several kinds of mark could each mean the goals, the cells of each kind.
    std::vector<std::vector<Cell>> goalKinds;
    std::vector<Guess> guesses;
    std::vector<Choice> assumed;
    std::vector<FoundSymbol> symbols;
    std::string separator;
    /// Why it is not to be taken unasked, nor offered: "the maze explains little of the ink".
    std::string doubt;

    /// Doubts it for this cause. The first choice is the one that says that it is right.
    void askAbout(const std::string& cause, std::vector<Choice> choices)
    {
        doubt = cause;
        guesses.push_back({Guess::Kind::Open, cause, std::move(choices)});
    }
};

/// Reads the source in the format that the options name, or else in the one that it looks like.
/// What is no maze is refused as what it seems to be.
Reading readingOf(Source& source, const ReadOptions& options);

// A looksLike function only looks ahead. A read function gives its likeliest reading, or throws
// Error. The choices of a Question that it throws are tried before they are offered.

bool looksLikeClew(Source& source, const ReadOptions& options);
Reading readClew(Source& source, const ReadOptions& options);

bool looksLikeMovingAi(Source& source, const ReadOptions& options);
Reading readMovingAi(Source& source, const ReadOptions& options);

bool looksLikeMaz(Source& source, const ReadOptions& options);
Reading readMaz(Source& source, const ReadOptions& options);

bool looksLikeNum(Source& source, const ReadOptions& options);
Reading readNum(Source& source, const ReadOptions& options);

bool looksLikePyamaze(Source& source, const ReadOptions& options);
Reading readPyamaze(Source& source, const ReadOptions& options);

bool looksLikeHexWalls(Source& source, const ReadOptions& options);
Reading readHexWalls(Source& source, const ReadOptions& options);

bool looksLikeSchool21(Source& source, const ReadOptions& options);
Reading readSchool21(Source& source, const ReadOptions& options);

bool looksLikeGraph(Source& source, const ReadOptions& options);
Reading readGraph(Source& source, const ReadOptions& options);

bool looksLikeJson(Source& source, const ReadOptions& options);
Reading readJson(Source& source, const ReadOptions& options);
/// Where a text that begins as JSON does is not well formed, as a message; otherwise nothing.
std::string brokenJsonIn(Source& source);

bool looksLikePicture(Source& source, const ReadOptions& options);
/// Reads it as pixels or as lines, whichever it shows, unless the options say.
Reading readPicture(Source& source, const ReadOptions& options);

bool looksLikeBlockGrid(Source& source, const ReadOptions& options);
Reading readBlockGrid(Source& source, const ReadOptions& options);
Reading readCosts(Source& source, const ReadOptions& options);

bool looksLikeDrawing(Source& source, const ReadOptions& options);
Reading readDrawing(Source& source, const ReadOptions& options);
/// Whether the text is mostly bars and dashes, as a line drawing is.
bool isMostlyLines(Source& source);

} // namespace clew
