#pragma once

#include "formats/Cells.h"
#include "formats/EndpointMarks.h"
#include "formats/Guess.h"
#include "formats/Source.h"

namespace clew {

/// What a reader found, before the rules for endpoints are applied.
struct Reading {
    Maze maze;
    std::string_view format; ///< The format's name; one reader may read several formats.
    /// The endpoints that the file gives, by the rule `givenBy`.
    std::vector<Cell> starts;
    std::vector<Cell> goals;
    EndpointRule givenBy = EndpointRule::Marks;
    std::vector<Hint> hints;
    bool micromouse = false; ///< Unless marked, the route is from the bottom left to the centre.
    bool blocks = false;     ///< The walls are cells, and so are the gaps in the outer wall.
    std::optional<Recipe> recipe;
    LessonLines lesson;
    std::vector<std::string> notes;
    /// If several different letters could each mark the goals, the cells of each letter.
    std::vector<std::vector<Cell>> goalKinds;
    std::vector<Guess> guesses;
    std::vector<Choice> assumed;
    std::vector<FoundSymbol> symbols;
    std::string separator;
    /// If set, this reading is neither used nor offered as a choice, and the text says why: "this
    /// picture is too small to be sure of every wall".
    std::string doubt;

    /// Makes Clew ask the user about this reading. The first choice must confirm the reading.
    void askAbout(const std::string& cause, std::vector<Choice> choices)
    {
        doubt = cause;
        guesses.push_back({Guess::Kind::Open, cause, std::move(choices)});
    }
};

/// Reads the source in the format that the options name, or else in the detected format. If it is
/// not a maze, the Error says what it seems to be.
Reading readingOf(Source& source, const ReadOptions& options);

// A looksLike function only looks ahead in the source. A read function returns its likeliest
// reading, or throws Error. If it throws a Question, each choice is tried before it is offered.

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
/// The error message for a text that begins like JSON but is not well formed; otherwise empty.
std::string brokenJsonIn(Source& source);

bool looksLikePicture(Source& source, const ReadOptions& options);
/// Detects whether the walls are pixels or lines, unless the options say which.
Reading readPicture(Source& source, const ReadOptions& options);

bool looksLikeBlockGrid(Source& source, const ReadOptions& options);
Reading readBlockGrid(Source& source, const ReadOptions& options);
Reading readCosts(Source& source, const ReadOptions& options);

bool looksLikeDrawing(Source& source, const ReadOptions& options);
Reading readDrawing(Source& source, const ReadOptions& options);
/// Whether the text is mostly bars and dashes, as a line drawing is.
bool isMostlyLines(Source& source);

} // namespace clew
