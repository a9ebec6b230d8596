#pragma once

#include "algorithms/Catalogue.h"
#include "formats/exact/LessonLines.h"

#include <map>
#include <set>

namespace clew {

/// Which number an overlay gives each cell.
enum class Shading { None, VisitOrder, Distance, Cost };

/// How a maze is to be shown: the state of the window that a .clew file can keep beside it.
struct Lesson {
    static constexpr std::size_t longestTitle = 80;
    static constexpr std::size_t longestCaption = 500;

    std::string title;
    std::string caption; ///< Plain text, perhaps of several lines.
    const Solver* solver = solvers().data();
    const Solver* rival = nullptr;
    Order order = compass;
    std::optional<Step> step;
    Shading shading = Shading::None;
    std::set<Cell> breakCells;
    std::map<std::string, std::set<LineId>> breakLines; ///< By the solver's name.
    /// For each line that was ignored: "line 5: unknown solver 'bsf'; did you mean 'bfs'?"
    std::vector<std::string> problems;
};

Lesson lessonIn(const LessonLines& lines, Size maze);
LessonLines linesOf(const Lesson& lesson);

/// The paths of a folder's .clew files, in the order of their names, with 2 before 10. Throws Error
/// if there are none.
std::vector<std::string> lessonFilesIn(const std::string& folder);

} // namespace clew
