#include "formats/picture/Finders.h"

#include "maze/Statistics.h"

#include <algorithm>
#include <climits>
#include <cmath>
#include <numeric>

namespace clew {
namespace {

constexpr double smallestSharpCell = 6; ///< In pixels. In a smaller one, blur reaches the middle.

/// Whether a pixel at this distance from the walls' colour is too close to it to be floor.
bool isWallColour(int distance, const WallColours& wallColours)
{
    constexpr int partsOfContrast = 6; // A shaded floor may be as close as a fifth.
    return partsOfContrast * distance <= wallColours.contrast;
}

/// How much darker the segment between two posts is than the floor on both sides of it, from 0 to
/// 100. Comparing with the nearby floor allows shaded cells, and a route that crosses the segment.
struct Stroke {
    /// The lower quartile of the samples; the next two are the median and the upper quartile.
    std::uint8_t faintest = 0;
    std::uint8_t middle = 0;
    std::uint8_t boldest = 0;
    bool covered = false; ///< A cell beside it is filled with the walls' colour.
};

/// Measures the grid lines of one direction. `cut` gives the lines, and `along` gives their posts.
class StrokeMeter {
public:
    enum class Lines { Horizontal, Vertical };

    StrokeMeter(const Bitmap& picture, const WallColours& wallColours, const Lattice& cut,
                const Lattice& along, Lines lines)
        : m_picture(picture), m_wallColours(wallColours), m_cut(cut), m_along(along), m_lines(lines)
    {
    }

    Stroke measure(int line, int cell) const
    {
        constexpr double sampled = 0.7; // The middle of the segment, away from its posts.
        const double corridor = m_along.pitch - m_along.thickness;
        const int samples = std::clamp(static_cast<int>(corridor * sampled), 1, mostSamples);
        // How many pixels the line may be from where the grid puts it.
        const double slack =
            m_cut.pitch < smallestSharpCell
                ? 0.3
                : std::min(1 + m_cut.pitch / 24, (m_cut.pitch - m_cut.thickness) / 5);
        int begin = static_cast<int>(std::floor(m_cut.cellEnd(line - 1) - slack + 0.5));
        int end = std::max(begin + 1, static_cast<int>(std::lround(m_cut.cellBegin(line) + slack)));
        // The area outside a gap in the outer wall may be dark, so do not look there.
        const int half = std::max(m_cut.thickness < 2 ? 1 : 2,
                                  static_cast<int>(std::lround(m_cut.thickness / 2)));
        if (line == 0) {
            begin = static_cast<int>(std::lround(m_cut.cellBegin(0))) - half;
        } else if (line == m_cut.cells) {
            end = static_cast<int>(std::lround(m_cut.cellEnd(line - 1))) + half;
        }

        std::array<std::uint8_t, mostSamples> darkness{};
        std::array<std::uint8_t, mostSamples> flanks{};
        int known = 0;
        int flanking = 0;
        for (int i = 0; i < samples; ++i) {
            const double share = (1 - sampled) / 2 + sampled * (i + 0.5) / samples;
            const int place = m_along.pixelIn(cell, share);
            const int before = line > 0 ? floorFrom(place, begin - 1, line - 1, -1) : INT_MAX;
            const int after = line < m_cut.cells ? floorFrom(place, end, line, 1) : INT_MAX;
            const int floor = std::min(before, after);
            if (!isWallColour(floor, m_wallColours)) {
                const int darker = floor - range(place, begin, end).first;
                // Against a dark floor, a small difference is noise.
                const bool noise =
                    darker < leastDifference ||
                    (2 * floor < m_wallColours.contrast && 100 * darker <= noiseOnDark * floor);
                darkness[known++] = static_cast<std::uint8_t>(noise ? 0 : 100 * darker / floor);
                // A route, or one of its dots, may lie on the middle of an opening.
                if (samples < mostSamples / 2 || std::abs(share - 0.5) > halfARoute) {
                    flanks[flanking++] = darkness[known - 1];
                }
            }
        }
        if (flanking == 0) {
            return {.covered = true};
        }
        std::sort(darkness.begin(), darkness.begin() + known);
        std::sort(flanks.begin(), flanks.begin() + flanking);
        return {darkness[known / 4], flanks[flanking / 2], flanks[flanking - 1 - flanking / 4],
                known < samples};
    }

    /// Whether an outer wall continues for another cell, so that the grid is only part of a maze.
    bool runsPastACorner(int threshold) const
    {
        const int length = m_lines == Lines::Horizontal ? m_picture.width() : m_picture.height();
        const auto goesOn = [&](int cell) {
            return m_along.cellBegin(cell) >= 0 && m_along.cellEnd(cell) <= length &&
                   (measure(0, cell).faintest > threshold ||
                    measure(m_cut.cells, cell).faintest > threshold);
        };
        return goesOn(-1) || goesOn(m_along.cells);
    }

private:
    static constexpr int mostSamples = 15;
    static constexpr double halfARoute = 0.17; ///< A route stays in the middle third of a corridor.
    static constexpr int leastDifference = 30; ///< A JPEG's noise can be nearly this large.
    static constexpr int noiseOnDark = 35;     ///< As a percentage of a dark floor's own contrast.

    /// The distance of a cell's floor from the walls' colour, sampled from `edge` towards the
    /// middle. The floor nearest the line is preferred, because a filled cell may have a light
    /// symbol on it.
    int floorFrom(int place, int edge, int cell, int step) const
    {
        const auto lightest = [&](int depth) {
            const int last = edge + step * depth;
            return range(place, std::min(edge, last), std::max(edge, last) + 1).second;
        };
        const int toMiddle = std::max(0, step * (m_cut.pixelIn(cell, 0.5) - edge));
        const int nearby = lightest(std::min(toMiddle, std::max(1, toMiddle / 6)));
        return isWallColour(nearby, m_wallColours) ? lightest(toMiddle) : nearby;
    }

    Shade shadeAt(int place, int at) const
    {
        return m_lines == Lines::Horizontal ? m_picture.at(place, at) : m_picture.at(at, place);
    }

    /// The least and greatest distance from the walls' colour, on a path across the line.
    std::pair<int, int> range(int place, int from, int to) const
    {
        std::pair<int, int> range{INT_MAX, 0};
        for (int at = from; at < to; ++at) {
            const int distance = m_wallColours.distance[shadeAt(place, at)];
            range = {std::min(range.first, distance), std::max(range.second, distance)};
        }
        return range;
    }

    const Bitmap& m_picture;
    const WallColours& m_wallColours;
    const Lattice& m_cut;
    const Lattice& m_along;
    Lines m_lines;
};

/// The darkness that separates walls from openings, if the histogram `counts` has a clear gap.
std::optional<int> wallThreshold(const std::array<std::int64_t, 101>& counts)
{
    const std::int64_t total = std::reduce(counts.begin(), counts.end());
    // Openings may have faint grid lines, and thin walls are paler than thick ones. So a gap in the
    // histogram just above the faint strokes is preferred to a wider gap between two dark groups.
    constexpr int faintest = 30; // A stroke up to this darkness may be a grid line in an opening.
    constexpr int gapAboveFaint = 12; // More than the noise of a JPEG.
    constexpr int gapAmongBold = 30;
    constexpr int mostSidesForEachOpening = 10; // In a perfect maze, about half the sides are open.
    std::optional<int> best;
    std::pair<bool, int> bestRank;
    std::int64_t below = 0;
    for (int darkness = 0, last = 0; darkness < std::ssize(counts); ++darkness) {
        if (counts[darkness] == 0) {
            continue;
        }
        const std::pair rank(last <= faintest, darkness - last);
        if (mostSidesForEachOpening * below >= total &&
            rank.second >= (rank.first ? gapAboveFaint : gapAmongBold) && rank > bestRank) {
            bestRank = rank;
            best = (last + darkness) / 2;
        }
        below += counts[darkness];
        last = darkness;
    }
    return best;
}

class LineReader {
public:
    LineReader(const Bitmap& picture, const WallColours& wallColours, const Lattice& across,
               const Lattice& down)
        : m_picture(picture), m_wallColours(wallColours), m_across(across), m_down(down),
          m_size{down.cells, across.cells},
          m_horizontal(picture, wallColours, down, across, StrokeMeter::Lines::Horizontal),
          m_vertical(picture, wallColours, across, down, StrokeMeter::Lines::Vertical)
    {
    }

    std::optional<Maze> read()
    {
        std::array<std::int64_t, 101> counts{};
        forEachSide([&](Cell cell, Direction side) {
            const Stroke stroke = strokeAt(cell, side);
            // An arrow may be drawn in a gap of the outer wall.
            const bool outer = !m_size.contains(neighbour(cell, side));
            counts[stroke.middle] +=
                stroke.covered || (outer && m_size.cells() > tinyMazeCells) ? 0 : 1;
            return true;
        });
        const auto threshold = wallThreshold(counts);
        if (!threshold) {
            return std::nullopt;
        }
        m_threshold = *threshold;
        if (m_horizontal.runsPastACorner(m_threshold) || m_vertical.runsPastACorner(m_threshold)) {
            return std::nullopt;
        }
        Maze maze(m_size);
        for (const Cell cell : everyCell(m_size)) {
            maze.setGround(cell, isFilled(cell) ? Ground::Solid : Ground::Floor);
        }
        if (!forEachSide([&](Cell cell, Direction side) { return readSide(maze, cell, side); })) {
            return std::nullopt;
        }
        return fillsItsGrid(maze) && isEnclosedMaze(maze) && !hasFalseSide(maze) &&
                       !hasRouteForWalls(maze)
                   ? std::optional(std::move(maze))
                   : std::nullopt;
    }

private:
    /// Visits each wall once, until `visit` returns false.
    template <typename Visit>
    bool forEachSide(Visit visit) const
    {
        return std::ranges::all_of(everyCell(m_size), [&](Cell cell) {
            return visit(cell, Direction::North) && visit(cell, Direction::West) &&
                   (cell.row < m_size.rows - 1 || visit(cell, Direction::South)) &&
                   (cell.col < m_size.cols - 1 || visit(cell, Direction::East));
        });
    }

    Stroke strokeAt(Cell cell, Direction side) const
    {
        return isNorthOrSouth(side)
                   ? m_horizontal.measure(cell.row + (side == Direction::South ? 1 : 0), cell.col)
                   : m_vertical.measure(cell.col + (side == Direction::East ? 1 : 0), cell.row);
    }

    /// Whether the walls really use this grid. If the grid is too fine, many posts touch no wall
    /// (but that is also true in a room). If the outer wall is only a page's border, no wall
    /// touches it.
    bool fillsItsGrid(const Maze& maze) const
    {
        std::int64_t barePosts = 0;
        bool joinsOuterWall = false;
        // Each inner post is at the bottom right of a cell.
        for (const Cell cell : everyCell({m_size.rows - 1, m_size.cols - 1})) {
            const Sides before = maze.passages(cell);
            const Sides after = maze.passages(Cell{cell.row + 1, cell.col + 1});
            const bool north = !before.has(Direction::East);
            const bool west = !before.has(Direction::South);
            const bool south = !after.has(Direction::West);
            const bool east = !after.has(Direction::North);
            const Shade post = m_picture.at(
                static_cast<int>(m_across.cellBegin(cell.col + 1) - m_across.thickness / 2),
                static_cast<int>(m_down.cellBegin(cell.row + 1) - m_down.thickness / 2));
            barePosts += north || west || south || east || m_wallColours.isWall[post] ? 0 : 1;
            joinsOuterWall = joinsOuterWall || (north && cell.row == 0) ||
                             (west && cell.col == 0) || (south && cell.row == m_size.rows - 2) ||
                             (east && cell.col == m_size.cols - 2);
        }
        constexpr int cellsForEachBarePost =
            8; // A perfect maze has none, and one with loops a few.
        constexpr double mostBareInRooms = 2.0 / 3;
        constexpr double squareTolerance = 0.15;
        const bool rooms = !maze.hasSolidCells() && barePosts <= mostBareInRooms * m_size.cells() &&
                           hasCorridors(maze);
        const bool rectangular = !isNear(m_across.pitch, m_down.pitch, squareTolerance);
        if (rectangular &&
            (maze.hasSolidCells() || !hasCorridors(maze) || statisticsOf(maze).regions > 2)) {
            return false;
        }
        // In cells this small, a blurred route or symbol looks like a solid cell.
        if (maze.hasSolidCells() && std::min(m_across.pitch, m_down.pitch) < smallestSharpCell) {
            return false;
        }
        // A maze may have a corridor all around it. Unlike a page's border, its outer wall has gaps
        // and is on the grid.
        const bool corridorAllRound = m_wallColours.dark && !maze.gaps().empty() &&
                                      std::min(m_across.fit, m_down.fit) > closeFit &&
                                      statisticsOf(maze).regions == 1;
        return (joinsOuterWall || corridorAllRound) &&
               (cellsForEachBarePost * (barePosts - 1) <= m_size.cells() || rooms);
    }

    bool isFilled(Cell cell) const
    {
        for (const double y : {0.1, 0.5, 0.9}) {
            for (const double x : {0.1, 0.5, 0.9}) {
                const Shade shade =
                    m_picture.at(m_across.pixelIn(cell.col, x), m_down.pixelIn(cell.row, y));
                if (!isWallColour(m_wallColours.distance[shade], m_wallColours)) {
                    return false;
                }
            }
        }
        return true;
    }

    bool readSide(Maze& maze, Cell cell, Direction side) const
    {
        const Cell beyond = neighbour(cell, side);
        const bool outer = !m_size.contains(beyond);
        if (maze.isSolid(cell) || (!outer && maze.isSolid(beyond))) {
            return true;
        }
        const Stroke stroke = strokeAt(cell, side);
        if (stroke.faintest > m_threshold) {
            return true;
        }
        maze.open(cell, side);
        return !stroke.covered && (outer ? stroke.middle : stroke.boldest) <= m_threshold;
    }

    const Bitmap& m_picture;
    const WallColours& m_wallColours;
    const Lattice& m_across;
    const Lattice& m_down;
    Size m_size;
    StrokeMeter m_horizontal;
    StrokeMeter m_vertical;
    int m_threshold = 0;
};

} // namespace

std::optional<Maze> mazeOnLines(const Bitmap& picture, const WallColours& wallColours,
                                const Lattice& across, const Lattice& down)
{
    return LineReader(picture, wallColours, across, down).read();
}

} // namespace clew
