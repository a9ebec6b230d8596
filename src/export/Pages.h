#pragma once

#include "export/Figure.h"
#include "export/Lettering.h"

#include <QPageLayout>
#include <QPdfWriter>

namespace clew {

/// Pages are painted in tenths of a point, because a font's size is a whole number of units.
inline constexpr double pt = 10;

/// A PDF writer that uses those units.
std::unique_ptr<QPdfWriter> pdfWriter(QIODevice& device, const QPageLayout& layout,
                                      const QString& title);

/// A page of exactly this size, in points, with no margins.
QPageLayout pageLayoutOf(QSizeF points);

/// Paints a scene on paper, as large as `room` and `largestCell` allow, centred at the top of
/// `room`. Returns the maze's rectangle. Walls of a chosen width stay inside it.
QRectF paintOnPage(QPainter& painter, const Scene& scene, const QRectF& room, double largestCell,
                   PaintOptions options, std::optional<double> wallShare = {});

/// Where paintOnPage() puts such a maze.
QRectF placeOnPage(const Layout& layout, const QRectF& room, double largestCell);

/// Numbers the rows and columns of a maze that lies in `place`, or as many as there is room for.
/// Other grids have no straight rows, so each cell shows its own numbers, if they are large enough
/// to read.
void numberRowsAndColumns(QPainter& painter, const QRectF& place, const Maze& maze,
                          Lettering lettering);

/// A preview of a page: what `paint` draws on white paper of this size, scaled to fit `room`.
QImage pageImage(QSizeF paper, QSize room, const std::function<void(QPainter&)>& paint);

/// Paints a page that shows the subject alone, on a printer or a PDF.
void printSubject(QPagedPaintDevice& device, const Subject& subject, Colouring colouring,
                  const Progress& progress = ignoreProgress);

} // namespace clew
