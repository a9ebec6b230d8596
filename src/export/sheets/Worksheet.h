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

/// Whether an optional part of a book is there.
enum class OnPaper { No, Yes };

enum class Purpose {
    Study,
    /// The mazes need about as many steps as each other. The exercises' file has no answer, and
    /// nothing by which to make them again.
    Exam,
};

inline constexpr int mostWorksheetMazes = 1000;
inline constexpr std::array mazesPerPage = {1, 2, 4, 6};
inline constexpr int mostAnswersPerPage = 30;
/// Beyond this, corridors are narrower than a third of a millimetre even with a page to themselves.
inline constexpr int longestWorksheetSide = 600;
inline constexpr int mostDeadEnds = longestWorksheetSide * longestWorksheetSide;
inline constexpr int longestTracingSide = 8;
inline constexpr Size usualTracingSize{4, 4};

struct Worksheet {
    Exercise exercise = Exercise::Mazes;
    /// Of the first maze. The others are chosen from the seeds that follow.
    Recipe recipe;
    /// If there are any, the mazes take these in turn, and not the recipe's own.
    std::vector<Shape> shapes;
    std::vector<std::string> grids;
    ReadOptions endpoints;            ///< These move every generated maze's.
    std::shared_ptr<const Maze> maze; ///< One ready-made maze, in place of the recipe's.
    int count = 1;
    std::optional<Size> growTo; ///< The size of the last maze.
    /// The fewest that the search must meet. By default a ready-made maze is taken as it is, and
    /// others have usualDeadEnds().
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
    const Solver* solver = nullptr; ///< By default, answers are cheapest routes and tracings dfs.
    Order order = compass;
    Colouring colouring = Colouring::Colour;
    std::optional<double> wallShare; ///< Of a cell's width.

    Size size() const { return maze ? maze->size() : recipe.size; }
    /// The search that is traced, and whose dead ends are counted.
    const Solver& search() const { return solver != nullptr ? *solver : solvers()[0]; }
};

/// Throws Error, with the way out, if the sheets cannot be made as asked.
void checkWorksheet(const Worksheet& sheet);

// These need a QGuiApplication, and may be called on any thread. They throw Error or Cancelled.

/// Saves a PDF atomically, and with it the file of answers if there is one. Returns notes on
/// whatever is not quite as it was asked for.
std::vector<std::string> saveWorksheet(const std::string& path, const Worksheet& sheet,
                                       const Progress& progress = ignoreProgress);

/// The first page of mazes, after any title page, as large as fits `room`.
QImage worksheetPreview(const Worksheet& sheet, QSize room,
                        const Progress& progress = ignoreProgress);

} // namespace clew
