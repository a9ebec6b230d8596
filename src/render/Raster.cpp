#include "render/Raster.h"

#include "render/Shapes.h"

#include <cmath>
#include <utility>

namespace clew {
namespace {

QRgb* scanLine(QImage& image, int y)
{
    return reinterpret_cast<QRgb*>(image.scanLine(y));
}

/// Cells of two pixels or more: a wall, then floor.
void writeWalled(QImage& image, const Scene& scene, const Viewport& view, const QRect& area,
                 const PaintOptions& options)
{
    const Maze& maze = scene.maze();
    const Colours& colours = Colours::of(options.colouring);
    const CellFills fills(scene, colours, options.overlay, CellFills::Detail::Tiny);
    const auto size = static_cast<int>(view.cellSize());
    const int thickness = view.wall();
    const QRect local = area.translated(-view.origin());
    const int firstCol = local.left() / size;
    const int lastCol = local.right() / size;

    // On screen, walls that take up half the pixels would hide a search's colours.
    const double wallShare =
        options.medium == Medium::Screen ? std::min(1.0, 0.2 * size + 0.05) : 1;

    // The row and column past the last are only the closing wall.
    std::vector<QRgb> wallLine(static_cast<std::size_t>(lastCol - firstCol + 1) * size);
    std::vector<QRgb> floorLine(wallLine.size());
    const auto writeRow = [&](int row) {
        QRgb lastFill = colours.wall;
        QRgb wall = colours.wall;
        bool northBefore = firstCol > 0 && showsWall(maze, {row, firstCol - 1}, Direction::North);
        for (int col = firstCol; col <= lastCol; ++col) {
            const Cell inside{std::min(row, maze.rows() - 1), std::min(col, maze.cols() - 1)};
            // In a file all blocks have one size, so the outer wall does not widen the last block.
            const bool spare = inside != Cell{row, col} && options.medium == Medium::Pixels &&
                               maze.isSolid(inside);
            const QRgb fill = spare ? colours.paper() : fills.of(maze.grid().indexOf(inside));
            if (wallShare < 1 && std::exchange(lastFill, fill) != fill) {
                wall = blend(fill, colours.wall, wallShare);
            }
            const bool north = col < maze.cols() && showsWall(maze, {row, col}, Direction::North);
            const bool west = row < maze.rows() && showsWall(maze, {row, col}, Direction::West);
            const bool above = row > 0 && showsWall(maze, {row - 1, col}, Direction::West);
            // Walls are unpredictable, so a table is much faster than a branch.
            const std::array<QRgb, 2> shade = {fill, wall};
            const std::size_t x = static_cast<std::size_t>(col - firstCol) * size;
            for (int inner = 0; inner < thickness; ++inner) {
                wallLine[x + inner] = shade[north | west | above | northBefore];
                floorLine[x + inner] = shade[west];
            }
            for (int inner = thickness; inner < size; ++inner) {
                wallLine[x + inner] = shade[north];
                floorLine[x + inner] = fill;
            }
            northBefore = north;
        }
    };
    for (int y = local.top(); y <= local.bottom(); ++y) {
        if (y == local.top() || y % size == 0) {
            writeRow(y / size);
        }
        std::copy_n(&(y % size < thickness ? wallLine : floorLine)[local.left() % size],
                    area.width(), scanLine(image, y - local.top()));
    }
}

std::array<QRgb, 256> patchColours(const Colours& colours)
{
    std::array<QRgb, 256> table{};
    for (int mark = 0; mark < markCount; ++mark) {
        for (int wall = 0; wall <= allWall; ++wall) {
            // Walls never hide the path or the frontier.
            const double share =
                static_cast<Mark>(mark) >= Mark::Queued ? 0 : wall / static_cast<double>(allWall);
            table[mark * 16 + wall] =
                blend(colours.tinyFill(static_cast<Mark>(mark)), colours.wall, share);
        }
    }
    return table;
}

/// For cells too small for walls. Each pixel shows a patch of the finest Overview level whose
/// patches all get a pixel.
void writePatches(QImage& image, const Scene& scene, const Viewport& view, const QRect& area,
                  const PaintOptions& options)
{
    const Maze& maze = scene.maze();
    const Overview* overview = view.cellSize() < 1 ? &scene.overview() : nullptr;
    int level = 0;
    while (overview != nullptr && std::ldexp(view.cellSize(), level) < 1 &&
           level < overview->levels()) {
        ++level;
    }
    const double patchSize = std::ldexp(view.cellSize(), level);
    const QRect local = area.translated(-view.origin());
    // The far edge of each pixel is sampled, so that a last, narrower patch gets one too.
    const auto patchAt = [&](int pixel, int cells) {
        return std::min(static_cast<int>((pixel + 0.999) / patchSize), (cells - 1) >> level);
    };
    std::vector<int> cols(static_cast<std::size_t>(area.width()));
    for (int x = 0; x < area.width(); ++x) {
        cols[x] = patchAt(local.left() + x, maze.cols());
    }

    const Colours& colours = Colours::of(options.colouring);
    const auto table = patchColours(colours);
    const CellFills fills(scene, colours, options.overlay, CellFills::Detail::Tiny);
    const bool overlaid = options.overlay.kind != Overlay::Kind::None;
    const bool tinted = overlaid || maze.hasCosts();
    std::vector<Patch> cellPatches(level == 0 ? maze.cols() : 0);
    for (int y = 0, rowAbove = -1; y < area.height(); ++y) {
        const int row = patchAt(local.top() + y, maze.rows());
        QRgb* line = scanLine(image, y);
        if (std::exchange(rowAbove, row) == row) {
            std::copy_n(scanLine(image, y - 1), area.width(), line);
            continue;
        }
        if (level == 0) {
            Overview::patchesOf(
                maze, scene.looks(), {row, cols.front()},
                std::span(cellPatches).subspan(cols.front(), cols.back() - cols.front() + 1));
        }
        const Patch* patches = level == 0 ? cellPatches.data() : overview->row(level, row).data();
        std::ranges::transform(cols, line, [&](int col) { return table[patches[col]]; });
        for (int x = 0; tinted && x < area.width(); ++x) {
            // A patch uses the overlay and the mud of its first cell.
            const Index cell = maze.grid().indexOf({row << level, cols[x] << level});
            const Mark mark = markOf(static_cast<Look>(patches[cols[x]]));
            if (overlaid && mark < Mark::Path) {
                line[x] = fills.of(cell);
            } else if (mark < Mark::Queued && maze.cost(cell) > plainCost) {
                line[x] = colours.muddied(line[x], mark);
            }
        }
    }
}

/// The same for other grids, where each pixel's cell must be looked up.
void writeMeshPatches(QImage& image, const Scene& scene, const Viewport& view, const QRect& area,
                      const PaintOptions& options)
{
    const Maze& maze = scene.maze();
    const Layout& layout = maze.layout();
    const double narrowest = view.cellSize() * layout.kind().symbolRoom;
    const Overview* overview = narrowest < 1 ? &scene.overview() : nullptr;
    int level = 0;
    while (overview != nullptr && std::ldexp(narrowest, level) < 1 && level < overview->levels()) {
        ++level;
    }
    const Colours& colours = Colours::of(options.colouring);
    const auto table = patchColours(colours);
    const CellFills fills(scene, colours, options.overlay, CellFills::Detail::Tiny);
    const bool overlaid = options.overlay.kind != Overlay::Kind::None;
    const auto colourOf = [&](Cell cell) {
        if (!maze.contains(cell) || maze.isSolid(cell)) {
            return colours.paper();
        }
        const Index index = maze.grid().indexOf(cell);
        const Mark mark = level == 0 ? scene.mark(cell)
                                     : markOf(static_cast<Look>(overview->row(
                                           level, cell.row >> level)[cell.col >> level]));
        if (overlaid && mark < Mark::Path) {
            return fills.of(index);
        }
        // A wall is shared by two cells, so it counts half. The texture shows that it is a maze.
        const Sides sides = maze.mesh().sidesOf(index);
        const int wall = allWall * sides.without(maze.passages(index)).count() / sides.count() / 2;
        const QRgb colour = table[static_cast<std::size_t>(mark) * 16 + wall];
        return mark < Mark::Queued && maze.cost(index) > plainCost ? colours.muddied(colour, mark)
                                                                   : colour;
    };
    const double pixelWidth = 1 / view.cellSize();
    std::vector<Cell> cells(static_cast<std::size_t>(area.width()));
    for (int y = 0; y < area.height(); ++y) {
        QRgb* line = scanLine(image, y);
        const Point first = pointOf(view.gridPoint(QPointF(0.5, area.top() + y + 0.5)));
        // Two short loops let the processor work on several pixels at once.
        for (int x = 0; x < area.width(); ++x) {
            cells[x] = layout.cellAt({first.x + (area.left() + x) * pixelWidth, first.y});
        }
        std::ranges::transform(cells, line, colourOf);
    }
}

} // namespace

QImage blankImage(QSize size)
{
    QImage image(size, QImage::Format_RGB32);
    if (image.isNull()) {
        throw std::bad_alloc();
    }
    return image;
}

QImage rasterise(const Scene& scene, const Viewport& view, const QRect& area,
                 const PaintOptions& options)
{
    QImage image = blankImage(area.size());
    (!scene.maze().isSquare() ? writeMeshPatches
     : view.wall() > 0        ? writeWalled
                              : writePatches)(image, scene, view, area, options);
    return image;
}

} // namespace clew
