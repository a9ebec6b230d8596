#include "render/Render.h"

#include "render/Raster.h"
#include "render/Shapes.h"
#include "render/Symbols.h"

#include <QPainter>

namespace clew {
namespace {

/// Below this a QPainter call for each cell is too slow, and its symbols too small to read.
constexpr double smallestShape = 8;

/// For cells without symbols: the endpoints and the current cell, in plain colour.
void paintLandmarks(QPainter& painter, const Scene& scene, const Viewport& view,
                    const PaintOptions& options)
{
    const Colours& colours = Colours::of(options.colouring);
    const auto paint = [&](Cell cell, QRgb colour) {
        if (options.medium == Medium::Screen) {
            paintBeacon(painter, view.floorOf(cell).center(), colour);
        } else {
            painter.fillRect(view.floorOf(cell), QColor(colour));
        }
    };
    if (scene.maze().hasStart()) {
        paint(scene.maze().start(),
              options.medium == Medium::Screen ? colours.start : colours.tinyFill(Mark::Path));
    }
    for (const Cell goal : scene.maze().goals()) {
        paint(goal, colours.goal);
    }
    if (options.current) {
        paint(*options.current, colours.current);
    }
}

} // namespace

void paintScene(QPainter& painter, const Scene& scene, const Viewport& view, const QRect& area,
                const PaintOptions& options)
{
    const QRect shown = area & view.bounds(scene.maze().size());
    if (shown.isEmpty()) {
        return;
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(Qt::NoPen);
    if (options.medium == Medium::Vector || view.cellSize() >= smallestShape) {
        paintShapes(painter, scene, view, shown, options);
    } else {
        painter.drawImage(shown.topLeft(), rasterise(scene, view, shown, options));
        paintLandmarks(painter, scene, view, options);
    }
    painter.restore();
}

} // namespace clew
