#pragma once

#include "export/Figure.h"

#include <QPageLayout>
#include <QPdfWriter>

namespace clew {

/// Pages are painted in tenths of a point, because a font's size is a whole number of units.
inline constexpr double pt = 10;

/// A PDF whose units are those.
std::unique_ptr<QPdfWriter> pdfWriter(QIODevice& device, const QPageLayout& layout,
                                      const QString& title);

/// Paints a scene on paper, as large as `room` and `largestCell` allow, in the middle of the top.
/// Returns the rectangle that the maze takes.
QRectF paintOnPage(QPainter& painter, const Scene& scene, const QRectF& room, double largestCell,
                   PaintOptions options);

/// Where paintOnPage() puts a maze of this size.
QRectF placeOnPage(Size size, const QRectF& room, double largestCell);

/// Paints a page that shows the subject alone, on a printer or a PDF.
void printSubject(QPagedPaintDevice& device, const Subject& subject, Colouring colouring,
                  const Progress& progress = ignoreProgress);

} // namespace clew
