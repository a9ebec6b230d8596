#pragma once

#include "formats/Formats.h"
#include "formats/SymbolLegend.h"
#include "formats/exact/LessonLines.h"
#include "maze/Maze.h"
#include "maze/Progress.h"
#include "maze/Recipe.h"

#include <map>
#include <memory>

namespace clew {

struct ReadOptions {
    const Format* format = nullptr; ///< --from; null detects the format from the content.
    Legend legend; ///< --wall, --floor and --cost; --start and --goal, if they name symbols.
    std::optional<Cell> start;  ///< --start
    std::vector<Cell> goals;    ///< --goal
    bool farthest = false;      ///< --ends farthest
    bool openEnds = false;      ///< --open-ends
    bool swapEnds = false;      ///< --swap-ends
    int tabStop = 0;            ///< --tabs
    std::map<int, int> indents; ///< --indent: the spaces to put before a line, by its number.
    int topLine = 0;            ///< --line: the line of the top wall of the maze to read.
    Size drawingSize;           ///< --drawing-size
    Progress progress = ignoreProgress;
};

/// One way to read a file.
struct Choice {
    std::string meaning;              ///< "0 is the wall"
    ReadOptions options;              ///< The options to add to those that were already given.
    std::shared_ptr<const Maze> maze; ///< The maze that this gives, once it has been tried.
};

/// Which rule placed an endpoint.
enum class EndpointRule {
    Flags,
    Stated,
    Marks,
    Micromouse,
    Pyamaze,
    Gaps,
    Corners,
    Shape,
    Grid,
    Farthest,
    None
};

/// "the marks in the drawing"
std::string_view describe(EndpointRule rule);

struct MazeFile {
    Maze maze; ///< Lacks the endpoints whose rule is None.
    const Format* format = nullptr;
    EndpointRule startRule = EndpointRule::None;
    EndpointRule goalRule = EndpointRule::None;
    std::optional<Recipe> recipe;   ///< If the file says how it was generated.
    std::vector<std::string> notes; ///< Decisions of the reader that the user may want to know.
    LessonLines lesson;
    std::vector<Choice> endpointChoices; ///< If the maze lacks endpoints, the likeliest ones.
    /// What neither the file nor a flag stated. Each has the options that would state it.
    std::vector<Choice> assumed;
    std::vector<FoundSymbol> symbols; ///< Of a grid, or the marks in a drawing.
    Legend legend;                    ///< Of a grid: the roles of its symbols, and its separator.
};

/// The meaning of each assumption: "'1' is the wall".
std::vector<std::string> assumptionsOf(const MazeFile& file);

/// Calls `read` with the file at a UTF-8 path, or with standard input for "-".
void withSourceOf(const std::string& path, const Progress& progress,
                  const std::function<void(Source&)>& read);

/// Reads the file at a UTF-8 path, or standard input for "-". Throws Error, naming the file,
/// or a Question if it can be read in several ways.
MazeFile readMazeFile(const std::string& path, const ReadOptions& options = {});

/// Reads pasted text or a pasted picture's bytes. `name` is used as the file's name in messages.
MazeFile readMaze(std::string_view bytes, const std::string& name, const ReadOptions& options = {});

} // namespace clew
