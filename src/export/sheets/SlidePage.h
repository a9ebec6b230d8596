#pragma once

#include "export/Pages.h"
#include "export/sheets/Slides.h"

namespace clew {

inline constexpr QSizeF slideSize(960 * pt, 540 * pt);

QString titleOf(const Slides& slides);

/// The timeline's current step, of a run of `length`: the maze, the pseudocode with its line lit,
/// the stack or queue, and the sentence. Nothing moves from one page to the next unless it changes.
void paintSlide(QPainter& painter, const Slides& slides, const Timeline& timeline, Step length);

} // namespace clew
