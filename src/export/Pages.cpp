#include "export/Pages.h"

#include "maze/Error.h"
#include "render/Raster.h"

#include <QImage>
#include <QPainter>
#include <QScopeGuard>

namespace clew {
namespace {

/// A larger maze is printed as a bitmap, because its walls are finer than a printer can draw.
constexpr int longestPrintedSide = 600;
constexpr int printedPixels = 4200;

void numberEachCell(QPainter& painter, const QRectF& place, const Maze& maze, Lettering lettering)
{
    const Layout& layout = maze.layout();
    const double unit = place.width() / layout.extent().x;
    lettering.size = std::min(lettering.size, 0.18 * unit);
    lettering.align = Qt::AlignHCenter;
    lettering.colour = Colours::of().wall;
    constexpr double smallestFigures = 5 * pt;
    for (Cell cell; cell.row < layout.rows && lettering.size >= smallestFigures; ++cell.row) {
        for (cell.col = 0; cell.col < layout.cellsInRow(cell.row); ++cell.col) {
            if (maze.isSolid(cell)) {
                continue;
            }
            // Above the symbol in the middle.
            const auto [x, y] = layout.centreOf(cell);
            writeLine(painter,
                      {place.left() + (x - 0.5) * unit, place.top() + (y - 0.46) * unit, unit,
                       0.3 * unit},
                      QStringLiteral("%1,%2").arg(cell.row).arg(cell.col), lettering);
        }
    }
}

} // namespace

std::unique_ptr<QPdfWriter> pdfWriter(QIODevice& device, const QPageLayout& layout,
                                      const QString& title)
{
    auto pdf = std::make_unique<QPdfWriter>(&device);
    pdf->setCreator("Clew");
    pdf->setTitle(title.isEmpty() ? "Maze" : title);
    pdf->setResolution(static_cast<int>(72 * pt));
    pdf->setPageLayout(layout);
    return pdf;
}

QPageLayout pageLayoutOf(QSizeF points)
{
    // Qt expects the page size in portrait orientation.
    const bool wide = points.width() > points.height();
    return {
        QPageSize(wide ? points.transposed() : points, QPageSize::Point, {}, QPageSize::ExactMatch),
        wide ? QPageLayout::Landscape : QPageLayout::Portrait,
        {}};
}

QRectF placeOnPage(const Layout& layout, const QRectF& room, double largestCell)
{
    const auto [width, height] = layout.extent();
    const double cell = std::min({room.width() / width, room.height() / height, largestCell});
    return {room.center().x() - cell * width / 2, room.top(), cell * width, cell * height};
}

QRectF paintOnPage(QPainter& painter, const Scene& scene, const QRectF& room, double largestCell,
                   PaintOptions options, std::optional<double> wallShare)
{
    const Layout& layout = scene.maze().layout();
    const QRectF place = placeOnPage(layout, room, largestCell);
    const int side = longerSideOf(layout);
    painter.save();
    const auto restore = qScopeGuard([&] { painter.restore(); });
    if (side > longestPrintedSide) {
        const Viewport view(printedPixels / static_cast<double>(side), {}, wallShare);
        QImage image = blankImage(view.bounds(layout).size());
        QPainter imagePainter(&image);
        options.medium = view.wall() > 0 ? Medium::Pixels : Medium::Screen;
        paintScene(imagePainter, scene, view, image.rect(), options);
        imagePainter.end();
        painter.setRenderHint(QPainter::LosslessImageRendering);
        painter.drawImage(place, image);
        return place;
    }
    // The smaller a cell, the larger the share of it that a wall needs in order to print well.
    const int units = side <= 12 ? 36 : side <= 60 ? 24 : side <= 150 ? 10 : smallestShape;
    // A wall is a whole number of units, so a chosen wall width needs more units to a cell.
    const Viewport view(wallShare ? 100 : units, {}, wallShare);
    const QSizeF whole = view.bounds(layout).size();
    const double scale =
        wallShare ? std::min(place.width() / whole.width(), place.height() / whole.height())
                  : place.width() / layout.extent().x / units;
    painter.translate(place.center());
    painter.scale(scale, scale);
    painter.translate(-whole.width() / 2, -whole.height() / 2);
    options.medium = Medium::Vector;
    paintScene(painter, scene, view, view.bounds(layout), options);
    return place;
}

void numberRowsAndColumns(QPainter& painter, const QRectF& place, const Maze& maze,
                          Lettering lettering)
{
    if (!maze.isSquare()) {
        numberEachCell(painter, place, maze, lettering);
        return;
    }
    const double cell = place.width() / maze.cols();
    const double gutter = lettering.size * 14 / 9;
    const int stride = cell >= 1.7 * lettering.size ? 1 : cell >= 0.4 * lettering.size ? 5 : 10;
    lettering.align = Qt::AlignHCenter;
    for (int row = 0; row < maze.rows(); row += stride) {
        writeLine(painter, {place.left() - gutter - 2 * pt, place.top() + row * cell, gutter, cell},
                  QString::number(row), lettering);
    }
    const double width = std::max(cell, gutter);
    for (int col = 0; col < maze.cols(); col += stride) {
        const double left = place.left() + col * cell + (cell - width) / 2;
        writeLine(painter, {left, place.top() - gutter - pt, width, gutter}, QString::number(col),
                  lettering);
    }
}

QImage pageImage(QSizeF paper, QSize room, const std::function<void(QPainter&)>& paint)
{
    // Painting it larger and shrinking it keeps hairline walls even.
    const double scale = 3 * std::min(room.width() / paper.width(), room.height() / paper.height());
    QImage image = blankImage((paper * scale).toSize());
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(scale, scale);
    paint(painter);
    painter.end();
    return image.scaled(room, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

void printSubject(QPagedPaintDevice& device, const Subject& subject, Colouring colouring,
                  const Progress& progress)
{
    const Snapshot snapshot(subject, progress);
    // Cannot be cancelled from here on, because the printer would print half a page.
    QPainter painter;
    if (!painter.begin(&device)) {
        throw Error("the printer cannot be reached; check that it is on, or choose another");
    }
    const double inch = device.logicalDpiX();
    const double margin = std::min({inch / 2, device.width() / 10.0, device.height() / 10.0});
    const QRectF room =
        QRectF(0, 0, device.width(), device.height()).adjusted(margin, margin, -margin, -margin);
    const double spare = room.height() - placeOnPage(subject.layout, room, inch).height();
    paintOnPage(
        painter, snapshot.scene(), room.translated(0, spare / 2), inch,
        {.colouring = colouring, .routeLine = RouteLine::Dotted, .current = snapshot.current()});
}

} // namespace clew
