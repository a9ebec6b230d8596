#pragma once

#include "algorithms/Lesson.h"
#include "export/Picture.h"

namespace clew {

inline constexpr Step mostSlides = 2000; ///< Of one run.
inline constexpr Step mostSlidesInDeck = 10000;
/// In a larger maze, a projector of 768 lines has fewer than six pixels for each cell.
inline constexpr int longestSlideSide = 100;

/// From one step to another, both included.
struct StepRange {
    Step first = 1;
    Step last = 1;

    Step count() const { return last - first + 1; }
    bool operator==(const StepRange&) const = default;
};

/// A 16:9 page for each step of a run, or of a race.
struct Slides {
    Layout layout;
    RunPlan plan;
    std::optional<StepRange> steps; ///< By default, from the first to the last.
    std::string title;              ///< Plain text; by default, the algorithm's name.
    Colouring colouring = Colouring::Colour;
    std::optional<RunPlan> rival; ///< Shown beside `plan`, at the same step.
    std::string caption;          ///< Plain text under the title, perhaps of several lines.
    Shading shading = Shading::None;
};

void checkSlideSize(const Layout& layout);

/// The steps of the longer run.
Step lengthOf(const Slides& slides);

/// The steps that get a page: those asked for, as far as the run goes. Throws Error, with advice,
/// if there are none or too many.
StepRange checkedSteps(const Slides& slides);

// These need a QGuiApplication, and may be called on any thread. They throw Error or Cancelled.

/// Saves all the slides as one PDF, atomically.
void saveSlides(const std::string& path, const std::vector<Slides>& deck,
                const Progress& progress = ignoreProgress);

/// The first page, as large as fits `room`.
QImage slidesPreview(const Slides& slides, QSize room, const Progress& progress = ignoreProgress);

} // namespace clew
