#pragma once

#include "algorithms/Catalogue.h"
#include "export/sheets/Paper.h"
#include "formats/Read.h"
#include "maze/Recipe.h"
#include "render/Colours.h"

#include <QSize>

class QImage;

namespace clew {

enum class Exercise {
    Mazes,   ///< Find the route.
    Tracing, ///< Write down the stack or the queue at every step.
};

constexpr std::string_view usualTitle(Exercise exercise)
{
    return exercise == Exercise::Mazes ? "Find the way through" : "Trace the search";
}

/// A search that never turns back shows nothing of its stack or queue.
constexpr int usualDeadEnds(Exercise exercise)
{
    return exercise == Exercise::Mazes ? 0 : 1;
}

/// Whether an optional part of a book is printed.
enum class OnPaper { No, Yes };

enum class Purpose {
    Study,
    /// All the mazes need about the same number of steps. The file of exercises has no answers, and
    /// no seed or recipe from which to make the mazes again.
    Exam,
};

inline constexpr int mostWorksheetMazes = 1000;
inline constexpr std::array mazesPerPage = {1, 2, 4, 6};
inline constexpr int mostAnswersPerPage = 30;
/// In a larger maze, corridors are narrower than a third of a millimetre even on a full page.
inline constexpr int longestWorksheetSide = 600;
inline constexpr int mostDeadEnds = longestWorksheetSide * longestWorksheetSide;
inline constexpr int longestTracingSide = 8;
inline constexpr Size usualTracingSize{4, 4};

struct Worksheet {
    Exercise exercise = Exercise::Mazes;
    /// Of the first maze. The others are chosen from the seeds that follow.
    Recipe recipe;
    /// If not empty, the mazes use these in turn instead of the recipe's shape and grid.
    std::vector<Shape> shapes;
    std::vector<std::string> grids;
    ReadOptions endpoints;            ///< Applied to every generated maze.
    std::shared_ptr<const Maze> maze; ///< One ready-made maze, in place of the recipe's.
    int count = 1;
    std::optional<Size> growTo; ///< The size of the last maze.
    /// The fewest dead ends that the search must meet. The default is 0 for a ready-made maze, and
    /// usualDeadEnds() for others.
    std::optional<int> deadEnds;
    int perPage = 1;
    std::optional<int> answersPerPage; ///< By default, as many as there are exercises.
    Paper paper;
    double gutter = 0; ///< More margin on the side of the binding, in points.
    std::string title; ///< Plain text; by default, usualTitle().
    OnPaper titlePage = OnPaper::No;
    std::string author; ///< For the title page.
    OnPaper nameLine = OnPaper::Yes;
    OnPaper seeds = OnPaper::Yes; ///< With the rest of the recipe.
    Purpose purpose = Purpose::Study;
    /// A file for the answers. Without one they follow the exercises, and an exam has none.
    std::optional<std::string> answersPath;
    const Solver* solver = nullptr; ///< By default: dfs for tracing, otherwise the cheapest route.
    Order order = compass;
    Colouring colouring = Colouring::Colour;
    std::optional<double> wallShare; ///< Of a cell's width.

    Size size() const { return maze ? maze->size() : recipe.size; }
    /// The search that is traced, and whose dead ends are counted.
    const Solver& search() const { return solver != nullptr ? *solver : solvers()[0]; }
};

/// Throws Error, with advice, if the sheets cannot be made as asked.
void checkWorksheet(const Worksheet& sheet);

// These need a QGuiApplication, and may be called on any thread. They throw Error or Cancelled.

/// Saves a PDF atomically, and the file of answers if there is one. Returns a note for each thing
/// that differs from the request.
std::vector<std::string> saveWorksheet(const std::string& path, const Worksheet& sheet,
                                       const Progress& progress = ignoreProgress);

/// The first page of mazes, after any title page, as large as fits `room`.
QImage worksheetPreview(const Worksheet& sheet, QSize room,
                        const Progress& progress = ignoreProgress);

} // namespace clew
