#pragma once

#include "export/Pages.h"

namespace clew {

/// The room that the labels need on each side of a maze.
inline constexpr double labelMargin = 14 * pt;

/// Writes "Start" and "Exit" beside the endpoints of the maze that lies in `place`, and puts a
/// patch of colour on small ones. An endpoint far from the edge is explained in a key below the
/// maze.
void labelEnds(QPainter& painter, const Maze& maze, const QRectF& place, Colouring colouring);

} // namespace clew
