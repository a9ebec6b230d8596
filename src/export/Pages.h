#pragma once

#include "export/Figure.h"
#include "export/Lettering.h"

#include <QPageLayout>
#include <QPdfWriter>

namespace clew {

/// Pages are painted in tenths of a point, because a font's size is a whole number of units.
inline constexpr double pt = 10;

/// A PDF whose units are those.
std::unique_ptr<QPdfWriter> pdfWriter(QIODevice& device, const QPageLayout& layout,
                                      const QString& title);

/// A page of exactly this size, in points, with no margins.
QPageLayout pageLayoutOf(QSizeF points);

/// Paints a scene on paper, as large as `room` and `largestCell` allow, in the middle of the top.
/// Returns the rectangle that the maze takes. Walls of a chosen width stay inside it.
QRectF paintOnPage(QPainter& painter, const Scene& scene, const QRectF& room, double largestCell,
                   PaintOptions options, std::optional<double> wallShare = {});

/// Where paintOnPage() puts such a maze.
QRectF placeOnPage(const Layout& layout, const QRectF& room, double largestCell);

/// Writes numbers above and to the left of a maze that lies in `place`: for every row and column,
/// or for as many as have room. The rows of other grids are not straight, so their cells hold their
/// own numbers, if those are large enough to read.
void numberRowsAndColumns(QPainter& painter, const QRectF& place, const Maze& maze,
                          Lettering lettering);

/// A picture, as large as fits `room`, of what `paint` puts on white paper of this size.
QImage pageImage(QSizeF paper, QSize room, const std::function<void(QPainter&)>& paint);

/// Paints a page that shows the subject alone, on a printer or a PDF.
void printSubject(QPagedPaintDevice& device, const Subject& subject, Colouring colouring,
                  const Progress& progress = ignoreProgress);

} // namespace clew
