#pragma once

#include "algorithms/Catalogue.h"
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

enum class Paper { A4, Letter };

inline constexpr int mostWorksheetMazes = 1000;
inline constexpr std::array mazesPerPage = {1, 2, 4, 6};
/// Beyond this, corridors are narrower than a third of a millimetre even with a page to themselves.
inline constexpr int longestWorksheetSide = 600;
inline constexpr int longestTracingSide = 8;
inline constexpr Size usualTracingSize{4, 4};

struct Worksheet {
    Exercise exercise = Exercise::Mazes;
    /// Of the first maze. The others take the seeds that follow, but for any that repeat a maze.
    Recipe recipe;
    std::optional<Cell> start; ///< These move every generated maze's endpoints.
    std::vector<Cell> goals;
    std::shared_ptr<const Maze> maze; ///< One ready-made maze, in place of the recipe's.
    int count = 1;
    int perPage = 1;
    Paper paper = Paper::A4;
    std::string title;              ///< Plain text; by default, usualTitle().
    const Solver* solver = nullptr; ///< By default, answers are cheapest routes and tracings dfs.
    Order order = compass;
    Colouring colouring = Colouring::Colour;

    Size size() const { return maze ? maze->size() : recipe.size; }
};

/// Throws Error, with the way out, if the sheets cannot be made as asked.
void checkWorksheet(const Worksheet& sheet);

// These need a QGuiApplication, and may be called on any thread. They throw Error or Cancelled.

/// Saves a PDF atomically: the exercises, and then their answers.
void saveWorksheet(const std::string& path, const Worksheet& sheet,
                   const Progress& progress = ignoreProgress);

/// The first page, as large as fits `room`.
QImage worksheetPreview(Worksheet sheet, QSize room, const Progress& progress = ignoreProgress);

} // namespace clew
