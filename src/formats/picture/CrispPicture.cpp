#include "formats/picture/Finders.h"
#include "formats/write/Writers.h"

#include <algorithm>
#include <numeric>

namespace clew {
namespace {

Shade darkestShadeOf(const Bitmap& picture)
{
    const ByShade<Rgb> colours = picture.colours();
    const auto darkest = std::ranges::min_element(colours, {}, [&](const Rgb& colour) {
        return std::pair(picture.counts()[&colour - colours.data()] == 0, colour.lightness());
    });
    return static_cast<Shade>(darkest - colours.begin());
}

/// Finds the outer wall, and leaves out any title. The bottom wall is the lowest row with wall
/// pixels. The top wall is the highest row that is as wide, and is mostly wall pixels.
PixelBox outerWallIn(const Bitmap& picture, Shade wallShade)
{
    struct Line {
        int left = 0;
        int right = 0;
        std::ptrdiff_t wallPixels = 0;
    };
    const auto lineAt = [&](int y) {
        const std::string_view row(reinterpret_cast<const char*>(picture.row(y)), picture.width());
        const auto symbol = static_cast<char>(wallShade);
        return Line{static_cast<int>(std::min(row.find(symbol), row.size())),
                    static_cast<int>(row.rfind(symbol) + 1), std::ranges::count(row, symbol)};
    };
    int bottom = picture.height();
    while (lineAt(bottom - 1).wallPixels == 0) {
        --bottom;
    }
    // A solid cell in the last row or column has no wall after it, so it ends one pixel earlier.
    const Line floor = lineAt(std::max(bottom - 2, 0));
    const Line last = lineAt(bottom - 1);
    const int left = std::min(floor.left, last.left);
    const int right = std::max(floor.right, last.right);
    for (int top = 0; top < bottom; ++top) {
        const Line line = lineAt(top);
        if (line.left == left && std::abs(line.right - right) <= 1 &&
            2 * line.wallPixels > right - left) {
            return {left, top, std::max(right, line.right), bottom};
        }
    }
    return {};
}

/// Whether the grid is no finer than the walls need. Rectangular cells also fit a finer grid of
/// square cells, but then some grid lines are never used.
bool usesEveryLine(const Maze& maze)
{
    Size step = maze.size();
    bool innerWalls = false;
    for (const Cell cell : everyCell(maze.size())) {
        const bool north = cell.row > 0 && !maze.isOpen(cell, Direction::North);
        const bool west = cell.col > 0 && !maze.isOpen(cell, Direction::West);
        const auto endsWall = [&](Direction side, Direction back) {
            return maze.isOpen(cell, side) != maze.isOpen(neighbour(cell, back), side);
        };
        if (north || (cell.row > 0 && endsWall(Direction::West, Direction::North))) {
            step.rows = std::gcd(step.rows, cell.row);
        }
        if (west || (cell.col > 0 && endsWall(Direction::North, Direction::West))) {
            step.cols = std::gcd(step.cols, cell.col);
        }
        innerWalls = innerWalls || north || west;
        if (step.cells() == 1 && innerWalls) {
            return true;
        }
    }
    // An empty box is only a frame, unless a gap or its corridor shape shows the cell size.
    const bool corridor = (maze.rows() == 1) != (maze.cols() == 1);
    return !innerWalls && (corridor || (!maze.gaps().empty() && maze.gaps().size() <= usualGaps));
}

/// Closes each gap that is a floor cell between two solid border cells. No thin wall is drawn
/// across such a cell, so it only looks like a gap.
void closeFalseGaps(Maze& maze)
{
    for (const Gap gap : maze.gaps()) {
        const auto isBlock = [&](Direction side) {
            const Cell beside = neighbour(gap.cell, side);
            return maze.contains(beside) && maze.isSolid(beside);
        };
        if (isBlock(leftOf(gap.side)) && isBlock(rightOf(gap.side))) {
            maze.close(gap.cell, gap.side);
        }
    }
}

bool isCrispBlockMaze(const Maze& maze)
{
    return isWalledBlockMaze(maze) && isOneBlockWide(maze);
}

/// Reads the picture on one grid. `pitch` is the distance from one cell to the next, in pixels.
class CrispReader {
public:
    CrispReader(const Bitmap& picture, Shade wallShade, PixelBox frame, int thickness, int pitch)
        : m_picture(picture), m_colours(picture.colours()), m_wallShade(wallShade), m_frame(frame),
          m_thickness(thickness), m_pitch(pitch), m_floor(pitch - thickness),
          m_size{frame.height() / pitch, frame.width() / pitch}
    {
    }

    /// Nothing if some segment between two posts is neither a wall nor open.
    std::optional<Maze> walls() const
    {
        // Most wrong grids fail in the first rows, so test those before allocating a maze.
        if (std::ranges::any_of(everyCell({std::min(m_size.rows, 2), m_size.cols}),
                                [&](Cell cell) { return !isSolid(cell) && !openSidesOf(cell); })) {
            return std::nullopt;
        }
        Maze maze(m_size);
        for (const Cell cell : everyCell(m_size)) {
            if (isSolid(cell)) {
                maze.setGround(cell, Ground::Solid);
            } else if (const auto open = openSidesOf(cell)) {
                for (const Direction side : *open) {
                    maze.open(cell, side);
                }
            } else {
                return std::nullopt;
            }
        }
        return maze;
    }

    /// Whether all other pixels in the walls' colour are symbols or routes.
    bool explainsTheRest(const Maze& maze) const
    {
        return std::ranges::all_of(everyCell(m_size), [&](Cell cell) {
            return maze.isSolid(cell) || isClear(cell, maze.openSides(cell));
        });
    }

    PicturedMaze picturedMaze(Maze maze) const
    {
        closeFalseGaps(maze);
        const bool blocks = isBlockGrid(maze) && maze.gaps().empty();
        const auto lattice = [&](double begin, int cells) {
            return Lattice{begin + m_thickness, static_cast<double>(m_pitch),
                           static_cast<double>(m_thickness), cells};
        };
        return {std::move(maze), lattice(m_frame.left, m_size.cols),
                lattice(m_frame.top, m_size.rows),
                blocks ? PicturedMaze::Walls::Blocks : PicturedMaze::Walls::Lines};
    }

private:
    enum class Segment { Wall, Open, Neither };
    static constexpr int smallestRing = 7;           ///< In pixels.
    static constexpr int floorForEachClearPixel = 6; ///< Symbols keep this far from the walls.

    /// A pixel of a cell, `depth` pixels in from one side. The wall is at depths below 0.
    Shade at(Cell cell, Direction side, int along, int depth) const
    {
        const bool before = side == Direction::North || side == Direction::West;
        const bool horizontal = isNorthOrSouth(side);
        const int across = before ? depth : m_floor - 1 - depth;
        return m_picture.at(
            m_frame.left + m_thickness + cell.col * m_pitch + (horizontal ? along : across),
            m_frame.top + m_thickness + cell.row * m_pitch + (horizontal ? across : along));
    }

    /// A route stays in the middle third of a corridor.
    bool isOnRoute(int along) const
    {
        return 3 * along >= m_floor && 3 * (along + 1) <= 2 * m_floor;
    }

    /// Whether it is drawn as a search's current cell: a rounded ring, or filled if it is small.
    bool isRinged(Cell cell) const
    {
        const int aside = (m_floor - 1) / 2 - m_floor / 12;
        const auto touches = [&](Direction side) {
            return at(cell, side, aside, 0) == m_wallShade &&
                   at(cell, side, m_floor - 1 - aside, 0) == m_wallShade;
        };
        const bool round = at(cell, Direction::North, 0, 0) != m_wallShade;
        return round ? std::ranges::all_of(compass, touches)
                     : m_floor < smallestRing && isFilled(cell);
    }

    bool isFilled(Cell cell) const
    {
        for (int depth = 0; depth < m_floor; ++depth) {
            // If the cell is not completely filled, one of these diagonals or edges shows it.
            for (const int along : {0, depth, m_floor - 1 - depth, m_floor - 1}) {
                if (at(cell, Direction::North, along, depth) != m_wallShade ||
                    at(cell, Direction::West, along, depth) != m_wallShade) {
                    return false;
                }
            }
        }
        return true;
    }

    /// A solid cell covers the grid lines to its north and west, but not the other two.
    bool isSolid(Cell cell) const
    {
        const auto covers = [&](Direction side) { return at(cell, side, 0, -1) == m_wallShade; };
        const auto leavesOpen = [&](Direction side) {
            const Cell next = neighbour(cell, side);
            return !m_size.contains(next) || at(cell, side, 0, -m_thickness) != m_wallShade ||
                   at(next, side, 0, 0) == m_wallShade;
        };
        return isFilled(cell) &&
               (m_thickness == 0 || (covers(Direction::North) && covers(Direction::West) &&
                                     leavesOpen(Direction::South) && leavesOpen(Direction::East)));
    }

    std::optional<Sides> openSidesOf(Cell cell) const
    {
        Sides open;
        for (const Direction side : compass) {
            const Segment segment = segmentAt(cell, side);
            if (segment == Segment::Neither) {
                return std::nullopt;
            }
            open = segment == Segment::Open ? open.with(side) : open;
        }
        return open;
    }

    Segment segmentAt(Cell cell, Direction side) const
    {
        const Cell next = neighbour(cell, side);
        const bool block = m_size.contains(next) && isSolid(next);
        const int thickness = block ? 0 : m_thickness;
        const bool wall = block || (thickness > 0 ? at(cell, side, 0, -1) == m_wallShade
                                                  : !m_size.contains(next));
        for (int along = 0; along < m_floor; ++along) {
            if (!wall && isOnRoute(along)) {
                continue;
            }
            for (int depth = -thickness; depth < 0; ++depth) {
                if ((at(cell, side, along, depth) == m_wallShade) != wall) {
                    return Segment::Neither;
                }
            }
            // If the grid is too coarse, walls reach into the cells.
            if (at(cell, side, along, 0) == m_wallShade && (m_thickness == 0 || !isRinged(cell))) {
                return Segment::Neither;
            }
        }
        return wall ? Segment::Wall : hasPalerWall(cell, side) ? Segment::Neither : Segment::Open;
    }

    bool hasPalerWall(Cell cell, Direction side) const
    {
        const auto lightness = [&](int depth) {
            return m_colours[at(cell, side, 0, depth)].lightness();
        };
        return m_size.contains(neighbour(cell, side)) &&
               lightness(-1) + faintDifference <
                   std::min(lightness(0), lightness(-1 - m_thickness));
    }

    bool isClear(Cell cell, Sides open) const
    {
        if (isRinged(cell)) {
            return !open.empty(); // Otherwise it may be solid.
        }
        for (const Direction side : compass) {
            for (int depth = 1; depth < m_floor / floorForEachClearPixel; ++depth) {
                for (int along = 0; along < m_floor; ++along) {
                    if (at(cell, side, along, depth) == m_wallShade &&
                        !(open.has(side) && isOnRoute(along))) {
                        return false;
                    }
                }
            }
        }
        return true;
    }

    const Bitmap& m_picture;
    ByShade<Rgb> m_colours;
    Shade m_wallShade;
    PixelBox m_frame;
    int m_thickness;
    int m_pitch;
    int m_floor;
    Size m_size;
};

} // namespace

std::optional<PicturedMaze> crispMazeIn(const Bitmap& picture)
{
    const Shade wallShade = darkestShadeOf(picture);
    const PixelBox frame = outerWallIn(picture, wallShade);
    // If a wall continues upward from a corner, this is only the lower part of a maze.
    if (frame.top > 0 && (picture.at(frame.left, frame.top - 1) == wallShade ||
                          picture.at(frame.right - 1, frame.top - 1) == wallShade)) {
        return std::nullopt;
    }
    constexpr int pitchForEachWallPixel = 3;
    for (int pitch = std::min(frame.width(), frame.height()); pitch >= 2; --pitch) {
        const int thickness = frame.width() % pitch;
        // Walls that are about as thick as the corridors are blocks, and not lines.
        if (frame.height() % pitch != thickness || thickness > pitch / pitchForEachWallPixel) {
            continue;
        }
        const CrispReader reader(picture, wallShade, frame, thickness, pitch);
        if (auto maze = reader.walls()) {
            const bool plausible =
                thickness == 0
                    ? isCrispBlockMaze(*maze)
                    : usesEveryLine(*maze) &&
                          (maze->hasSolidCells() ? hasEnoughFloor(*maze) : isEnclosedMaze(*maze));
            if (plausible && reader.explainsTheRest(*maze)) {
                return reader.picturedMaze(std::move(*maze));
            }
            // The coarsest grid misses walls in the middle of the maze, so try finer ones.
            if (maze->size().cells() > tinyMazeCells) {
                return std::nullopt;
            }
        }
    }
    // With only two shades, there is no doubt about which pixels are walls.
    if (picture.shadesUsed() <= 2 || std::min(frame.width(), frame.height()) < smallestFrame) {
        return std::nullopt;
    }
    ByShade<bool> isWall{};
    isWall[wallShade] = true;
    PicturedMaze pixels = mazeOfPixels(picture, isWall, frame);
    return isCrispBlockMaze(pixels.maze) ? std::optional(std::move(pixels)) : std::nullopt;
}

} // namespace clew
