#include "render/Render.h"

#include "render/Canvas.h"
#include "render/MeshShapes.h"
#include "render/Raster.h"
#include "render/Shapes.h"
#include "render/Symbols.h"

#include <QPainter>
#include <QScopeGuard>

#include <cmath>

namespace clew {
namespace {

/// How far a marker reaches from the middle of its cell.
constexpr int markerReach = 8;

/// For cells without symbols: the endpoints and the current cell, in plain colour.
void paintMarkers(QPainter& painter, const Scene& scene, const Viewport& view, const QRect& area,
                  const PaintOptions& options)
{
    const Colours& colours = Colours::of(options.colouring);
    const QRectF nearby = area.adjusted(-markerReach, -markerReach, markerReach, markerReach);
    const auto paint = [&](Cell cell, QRgb colour) {
        const QRectF floor = view.floorOf(cell);
        if (!nearby.intersects(floor)) {
            return;
        }
        if (options.medium == Medium::Screen) {
            paintMarker(painter, floor.center(), colour);
        } else {
            const int side = std::max(1, static_cast<int>(floor.width()));
            painter.fillRect(static_cast<int>(std::floor(floor.x())),
                             static_cast<int>(std::floor(floor.y())), side, side, QColor(colour));
        }
    };
    if (scene.maze().hasStart()) {
        paint(scene.maze().start(), options.medium == Medium::Screen
                                        ? colours.start
                                        : colours.tinyStart(view.cellSize()));
    }
    for (const Cell goal : scene.maze().goals()) {
        paint(goal,
              options.medium == Medium::Screen ? colours.goal : colours.tinyGoal(view.cellSize()));
    }
    if (options.current) {
        paint(*options.current, colours.current);
    }
}

} // namespace

void paintRingOn(QPainter& painter, const Viewport& view, Cell cell, QRgb colour)
{
    const QRectF floor = view.floorOf(cell);
    if (view.layout().isSquare()) {
        paintRing(painter, floor, colour);
        return;
    }
    const double width = std::max(2.0, std::round(floor.width() * 0.09));
    QPainterPath ring = pathOf(outlineOf(view, cell, 1 - (width + view.wall()) / view.cellSize()));
    ring.closeSubpath();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.strokePath(ring,
                       QPen(QColor(colour), width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

void paintScene(QPainter& painter, const Scene& scene, const Viewport& place, const QRect& area,
                const PaintOptions& options)
{
    const Viewport view = place.of(scene.maze().layout());
    const QRect shown = area & view.bounds(view.layout());
    painter.save();
    const auto restore = qScopeGuard([&] { painter.restore(); });
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(Qt::NoPen);
    if (options.medium != Medium::Vector) {
        painter.setClipRect(area, painter.hasClipping() ? Qt::IntersectClip : Qt::ReplaceClip);
    }
    const bool tiny = options.medium != Medium::Vector && view.cellSize() < smallestShape;
    if (!shown.isEmpty()) {
        if (!scene.maze().isSquare()) {
            paintMesh(painter, scene, view, shown, options);
        } else if (tiny) {
            painter.drawImage(shown.topLeft(), rasterise(scene, view, shown, options));
        } else {
            paintShapes(painter, scene, view, shown, options);
        }
    }
    if (tiny) {
        paintMarkers(painter, scene, view, area, options);
    } else if (options.current && !shown.isEmpty()) {
        paintRingOn(painter, view, *options.current, Colours::of(options.colouring).current);
    }
}

} // namespace clew
