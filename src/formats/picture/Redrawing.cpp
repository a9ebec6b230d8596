#include "formats/picture/Finders.h"
#include "maze/Statistics.h"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>

namespace clew {
namespace {

// The numbers here were chosen on thousands of Clew's own pictures, scaled, blurred and compressed.
constexpr double thinWall = 2.5;   ///< In pixels. Scaling may lose such a wall completely.
constexpr double boldWall = 1.9;   ///< Scaling has lost no wall if sharp walls are this thick.
constexpr double smallCell = 7;    ///< In pixels. Blur may join such a cell's mark to its walls.
constexpr double smallestCell = 4; ///< Below this, blur moves walls.
constexpr int faintestWall = 20;   ///< As a percentage of the usual wall's strength.
constexpr int boldestOpening = 40;
// One corridor can be misread as this many cells: two beside its route, or three with its walls.
constexpr int linesOfCorridor = 2;
constexpr int blocksOfCorridor = 3;

std::optional<std::string> differenceOfBlocks(const Bitmap& picture, const PicturedMaze& found)
{
    constexpr int otherChroma = 60; // More than a JPEG leaks from the next cell.
    const Maze& maze = found.maze;
    if ((picture.shadesUsed() > 2 && found.across.pitch > 1 &&
         std::min(maze.rows(), maze.cols()) <= blocksOfCorridor) ||
        (picture.shadesUsed() > mostExactShades && found.across.pitch < thinWall &&
         !isOneBlockWide(maze))) {
        return "this picture is too blurred to tell how large its cells are";
    }
    ByShade<std::int64_t> counts{};
    ByShade<Cell> places{};
    for (const Cell cell : everyCell(picture.shadesUsed() > 2 ? maze.size() : Size())) {
        if (maze.isSolid(cell)) {
            const Shade shade = found.shadeIn(picture, cell);
            ++counts[shade];
            places[shade] = cell;
        }
    }
    // A solid cell in a brighter colour than the rest is a mark or a route, however dark it is.
    const ByShade<Rgb> colours = picture.colours();
    const Rgb wall = colours[commonestOf(counts)];
    for (std::size_t shade = 0; shade < counts.size(); ++shade) {
        if (counts[shade] > 0 && distanceBetween(colours[shade], wall) > clearDifference &&
            colours[shade].chroma() > wall.chroma() + otherChroma) {
            return toString(places[shade]) +
                   " seems solid, but does not have the colour of the walls";
        }
    }
    return std::nullopt;
}

/// Compares the maze with the picture along the grid lines of one direction: those on the north
/// sides of the cells, or those on the west sides.
class Overlay {
public:
    Overlay(const Bitmap& picture, const PicturedMaze& found, Direction side)
        : m_picture(picture), m_maze(found.maze), m_side(side),
          m_horizontal(side == Direction::North), m_cut(m_horizontal ? found.down : found.across),
          m_along(m_horizontal ? found.across : found.down)
    {
        // Measure the outer wall only if there is no other, as it may have no floor outside it.
        std::vector<int> walls;
        for (int line = m_cut.cells - 1; line > 0 || (line == 0 && walls.empty()); --line) {
            const std::size_t before = walls.size();
            for (int place = 0; place < m_along.cells; ++place) {
                if (hasWall(line, place)) {
                    walls.push_back(strengthAt(line, place));
                }
            }
            m_hasBareLine = m_hasBareLine || walls.size() == before;
        }
        std::ranges::sort(walls);
        m_usualStrength = walls.empty() ? 0 : walls[walls.size() / 2];
    }

    /// Scaling can blur walls into marks, or drop whole rows of pixels. That is not a risk if the
    /// pitch is a whole number, because every cell is then scaled in the same way.
    bool mayHaveLostWalls(bool nearlyPerfect) const
    {
        constexpr double halfAPixel = 0.5;
        const double drift = std::abs(m_cut.pitch - std::round(m_cut.pitch)) * m_cut.cells;
        const bool bold = m_cut.thickness > boldWall && m_cut.pitch > 2 * smallCell &&
                          m_picture.shadesUsed() <= mostExactShades;
        return drift > halfAPixel && ((nearlyPerfect && !bold) || m_cut.pitch < smallCell ||
                                      (m_hasBareLine && m_cut.thickness < thinWall));
    }

    bool hasLineOutside() const
    {
        return std::ranges::any_of(std::array{-1, m_cut.cells + 1}, [&](int line) {
            int drawn = 0;
            for (int place = 0; place < m_along.cells; ++place) {
                drawn += percentAt(line, place) > boldestOpening ? 1 : 0;
            }
            return drawn >= m_along.cells - 1; // It may have a gap.
        });
    }

    /// Describes the first side that does not match the picture, after ignoring `allowed` of them.
    std::optional<std::string> unclearSide(std::int64_t allowed) const
    {
        for (int line = 1; line < m_cut.cells; ++line) {
            for (int place = 0; place < m_along.cells; ++place) {
                // Skip open rooms, which may have text in them.
                if (m_maze.passages(cellAt(line, place)) == Sides::all() ||
                    m_maze.passages(cellAt(line - 1, place)) == Sides::all()) {
                    continue;
                }
                constexpr double slack =
                    0.08; // Of a cell. A thick outer wall can shift the grid this far.
                const bool differs =
                    hasWall(line, place)
                        ? std::ranges::none_of(std::array{0.0, -slack, slack},
                                               [&](double shift) {
                                                   return percentAt(line + shift, place) >=
                                                          faintestWall;
                                               })
                        : percentAt(line, place, {0.12, 0.3, 0.7, 0.88}) > boldestOpening;
                if (differs && !m_maze.isSolid(cellAt(line, place)) &&
                    !m_maze.isSolid(cellAt(line - 1, place)) && allowed-- == 0) {
                    return fmt::format(
                        "the {} side of {} is neither clearly a wall nor clearly open",
                        nameOf(m_side), toString(cellAt(line, place)));
                }
            }
        }
        return std::nullopt;
    }

private:
    /// Points between two posts, from 0 to 1. They avoid the middle, where a route would cross.
    using Fractions = std::initializer_list<double>;

    Cell cellAt(int line, int place) const
    {
        return m_horizontal ? Cell{line, place} : Cell{place, line};
    }
    bool hasWall(int line, int place) const { return !m_maze.isOpen(cellAt(line, place), m_side); }

    int percentAt(double line, int place, Fractions shares = {0.22, 0.78}) const
    {
        return m_usualStrength == 0 ? 0 : 100 * strengthAt(line, place, shares) / m_usualStrength;
    }

    /// How strongly a segment is drawn at its faintest point. It may be one pixel out of place.
    int strengthAt(double line, int place, Fractions shares = {0.22, 0.78}) const
    {
        const double middle = m_cut.origin + line * m_cut.pitch - m_cut.thickness / 2;
        // Once the walls are known to be dark or light, the opposite contrast does not count.
        const auto likeWalls = [this](int contrast) {
            return m_usualStrength == 0  ? std::abs(contrast)
                   : m_usualStrength > 0 ? contrast
                                         : -contrast;
        };
        const auto boldestAt = [&](double share) {
            const auto at = [&](double shift) {
                return ridgeAt(m_along.pixelIn(place, share), middle + shift);
            };
            return std::ranges::max({at(-0.7), at(0), at(0.7)}, {}, likeWalls);
        };
        return std::ranges::min(shares | std::views::transform(boldestAt), {}, likeWalls);
    }

    int lightnessAt(int along, double across) const
    {
        const auto at = static_cast<int>(across);
        return m_lightness[m_horizontal ? m_picture.at(along, at) : m_picture.at(at, along)];
    }

    /// How much darker a pixel is than the floor on both sides of its line; negative if lighter.
    int ridgeAt(int along, double across) const
    {
        const double toFloor = std::min(m_cut.thickness / 2 + thinWall, m_cut.pitch / 2);
        std::array<int, 2> darker{};
        std::array<int, 2> lighter{};
        for (int away = 1; away <= std::lround(toFloor); ++away) {
            for (const int side : {0, 1}) {
                const int step = lightnessAt(along, across + (side == 0 ? -away : away)) -
                                 lightnessAt(along, across);
                darker[side] = std::max(darker[side], step);
                lighter[side] = std::max(lighter[side], -step);
            }
        }
        return std::ranges::min(darker) - std::ranges::min(lighter);
    }

    const Bitmap& m_picture;
    const Maze& m_maze;
    Direction m_side;
    bool m_horizontal;
    const Lattice& m_cut;
    const Lattice& m_along;
    ByShade<int> m_lightness = m_picture.byColour(&Rgb::lightness);
    int m_usualStrength = 0;
    bool m_hasBareLine = false;
};

} // namespace

std::optional<std::string> differenceFrom(const Bitmap& picture, const PicturedMaze& found)
{
    if (found.walls == PicturedMaze::Walls::Blocks) {
        return differenceOfBlocks(picture, found);
    }
    // A missed wall makes a loop, and a false wall splits the maze.
    constexpr int errorsInAnyMaze = 3;
    constexpr int cellsForEachError = 50;
    constexpr int cellsForEachMark = 10;
    const Size size = found.maze.size();
    const Statistics statistics = statisticsOf(found.maze);
    const std::int64_t flaws = statistics.loops + statistics.regions - 1;
    if (std::min(found.across.pitch, found.down.pitch) < smallestCell ||
        std::min(size.rows, size.cols) <= linesOfCorridor) {
        return "this picture is too small to be sure of every wall";
    }
    for (const Direction side : {Direction::North, Direction::West}) {
        const Overlay overlay(picture, found, side);
        if (overlay.hasLineOutside()) {
            return "there is another line one cell beyond the outer wall";
        }
        if (flaws > 0 &&
            overlay.mayHaveLostWalls(flaws <= errorsInAnyMaze + size.cells() / cellsForEachError)) {
            return "this picture may have lost walls when it was scaled";
        }
        // A perfect maze was not misread, so a few unclear sides are a route or a watermark.
        if (auto unclear = overlay.unclearSide(flaws > 0 ? 0 : size.cells() / cellsForEachMark)) {
            return unclear;
        }
    }
    return std::nullopt;
}

} // namespace clew
