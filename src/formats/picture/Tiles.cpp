#include "formats/Glyphs.h"
#include "formats/picture/Finders.h"

#include <algorithm>
#include <numeric>

namespace clew {
namespace {

constexpr double smallestTile = 5; ///< In pixels.
constexpr int fewestTiles = 3;     ///< Along a side.
constexpr int sampledTileLines = 300;
constexpr double tileTolerance = 0.05; ///< Between the width and the height of a tile.
/// How much the colour may vary in one tile, or between two walls: twice a JPEG's noise.
constexpr int mostVariation = 2 * faintDifference;
// As percentages of a tile's lightness: a line that can be seen, and one as dark as a wall.
constexpr int ruledLine = 75;
constexpr int wallLine = 35;
constexpr int mostTilesDrawnOn = 4; ///< The endpoints, a player and a key.

class TileFinder {
public:
    TileFinder(const Bitmap& picture, const std::function<bool(Rgb)>& isWall)
        : m_picture(picture), m_isWall(isWall), m_colours(picture.colours())
    {
        for (std::size_t one = 0; one < m_colours.size(); ++one) {
            for (std::size_t other = 0; other < m_colours.size(); ++other) {
                m_differ[one][other] =
                    distanceBetween(m_colours[one], m_colours[other]) > faintDifference;
            }
        }
    }

    std::optional<Tiling> find() const
    {
        const PixelBox inside = insideMargin();
        auto whole = tilingIn(m_picture.box());
        // A margin may happen to be a whole number of tiles wide.
        const bool margin = inside.left > 0 && inside.top > 0 && inside.right < m_picture.width() &&
                            inside.bottom < m_picture.height();
        if (!margin ||
            (whole && whole->ruled && lineBeside(whole->found, {0, 0}, Direction::East).visible)) {
            return whole;
        }
        // If the wall colours are known, a border of floor is a margin only around an outer wall.
        auto inner = tilingIn(inside);
        const bool walled = inner && walledSides(inner->found.maze, mostGapPercent) == 4;
        return m_isWall && whole && !walled ? std::move(whole) : std::move(inner);
    }

private:
    bool differ(Shade one, Shade other) const { return m_differ[one][other]; }

    /// The box inside a light margin that has the colour of the top-left pixel.
    PixelBox insideMargin() const
    {
        const Shade background = m_picture.at(0, 0);
        if (m_colours[background].lightness() < midGrey) {
            return m_picture.box();
        }
        PixelBox box{m_picture.width(), m_picture.height(), 0, 0};
        for (int y = 0; y < m_picture.height(); ++y) {
            const std::span row(m_picture.row(y), m_picture.width());
            const auto isForeground = [&](Shade shade) { return differ(shade, background); };
            if (const auto first = std::ranges::find_if(row, isForeground); first != row.end()) {
                const auto last = std::find_if(row.rbegin(), row.rend(), isForeground).base();
                box = {std::min<int>(box.left, first - row.begin()), std::min(box.top, y),
                       std::max<int>(box.right, last - row.begin()), y + 1};
            }
        }
        return box;
    }

    /// The lattices on whose lines the colour changes, the coarsest first.
    template <typename ShadeAt>
    std::vector<Lattice> latticesAlong(int begin, int end, int breadth, ShadeAt shadeAt) const
    {
        const std::vector<int> zeroes(end - begin);
        WallProfile edges{{}, zeroes, zeroes};
        const int lines = std::min(breadth, sampledTileLines);
        for (int line = 0; line < lines; ++line) {
            const auto across = static_cast<int>(std::int64_t{line} * breadth / lines);
            // Skip the edges: the outer line of a ruled grid is not on the lattice.
            const int rim = std::clamp((end - begin) / 100, 2, 6);
            for (int at = begin + rim + 1; at < end - rim; ++at) {
                edges.rises[at - begin] += differ(shadeAt(at - 1, across), shadeAt(at, across));
            }
        }
        // A JPEG blurs the edge between two bright colours. So with a legend a loose fit is enough,
        // and tilesOn() confirms it.
        const double shareOnLines = m_isWall ? 0.4 : 0.85;
        std::vector<Lattice> lattices = latticesFor(edges, {begin, begin, end}, 0, shareOnLines);
        std::erase_if(lattices, [](const Lattice& lattice) {
            return lattice.pitch < smallestTile || lattice.cells < fewestTiles;
        });
        return lattices;
    }

    /// The side of the largest squares that are each one shade, exactly.
    int exactPitchIn(PixelBox box) const
    {
        int pitch = std::gcd(box.width(), box.height());
        for (int y = box.top; y < box.bottom && pitch > 1; ++y) {
            for (int x = box.left; x < box.right; ++x) {
                const Shade shade = m_picture.at(x, y);
                pitch = x > box.left && m_picture.at(x - 1, y) != shade
                            ? std::gcd(pitch, x - box.left)
                            : pitch;
                pitch = y > box.top && m_picture.at(x, y - 1) != shade
                            ? std::gcd(pitch, y - box.top)
                            : pitch;
            }
        }
        return pitch;
    }

    std::optional<Tiling> tilingIn(PixelBox box) const
    {
        // Prefer a ruled grid, because its lines would also be exact squares of a finer grid.
        std::optional<Tiling> tiling = measuredTilingIn(box);
        const int pitch = m_isWall && !(tiling && tiling->ruled) ? exactPitchIn(box) : 1;
        const auto lattice = [=](double begin, int length) {
            return Lattice{begin, static_cast<double>(pitch), 0, length / pitch};
        };
        return pitch > 1 ? tilingOn(lattice(box.left, box.width()), lattice(box.top, box.height()))
                         : std::move(tiling);
    }

    std::optional<Tiling> measuredTilingIn(PixelBox box) const
    {
        constexpr int longestSide = 8192;
        if (std::min(box.width(), box.height()) < fewestTiles * smallestTile ||
            std::max(box.width(), box.height()) > longestSide) {
            return std::nullopt;
        }
        const auto downs = latticesAlong(box.top, box.bottom, box.width(), [&](int y, int x) {
            return m_picture.at(box.left + x, y);
        });
        for (const Lattice& across :
             latticesAlong(box.left, box.right, box.height(),
                           [&](int x, int y) { return m_picture.at(x, box.top + y); })) {
            for (const Lattice& down : downs) {
                if (auto tiling = isNear(across.pitch, down.pitch, tileTolerance)
                                      ? tilingOn(across, down)
                                      : std::nullopt) {
                    return tiling;
                }
            }
        }
        return std::nullopt;
    }

    /// The shade of each tile. Empty if more than a few tiles have something drawn on them.
    std::vector<Shade> tilesOn(const Lattice& across, const Lattice& down) const
    {
        const double edge = std::min(0.4, 0.12 + 1.5 / across.pitch);
        std::vector<Shade> tiles;
        int uneven = 0;
        for (const Cell cell : everyCell({down.cells, across.cells})) {
            const auto at = [&](double x, double y) {
                return m_picture.at(across.pixelIn(cell.col, x), down.pixelIn(cell.row, y));
            };
            const Shade tile = at(edge, edge);
            bool even = true;
            for (const double y : {edge, 0.5, 1 - edge}) {
                for (const double x : {edge, 0.5, 1 - edge}) {
                    even = even &&
                           distanceBetween(m_colours[at(x, y)], m_colours[tile]) < mostVariation;
                }
            }
            if (!even && ++uneven > mostTilesDrawnOn) {
                return {};
            }
            tiles.push_back(tile);
        }
        return tiles;
    }

    struct Line {
        bool visible = false;
        bool dark = false;
        bool black = false;
    };

    /// The line between a tile and its neighbour on that side, which has the same colour.
    Line lineBeside(const PicturedMaze& found, Cell cell, Direction side) const
    {
        const bool east = side == Direction::East;
        const int x = found.across.pixelIn(cell.col, 0.5);
        const int y = found.down.pixelIn(cell.row, 0.5);
        const Shade tile = m_picture.at(x, y);
        Line line;
        for (int step = 1; step < (east ? found.across : found.down).pitch; ++step) {
            const Shade shade = m_picture.at(east ? x + step : x, east ? y : y + step);
            if (!differ(shade, tile) && m_isWall) {
                continue;
            }
            line.visible = line.visible || differ(shade, tile);
            const int percent =
                100 * m_colours[shade].lightness() / (1 + m_colours[tile].lightness());
            line.dark = line.dark || percent < ruledLine;
            line.black = line.black || percent < wallLine;
        }
        return line;
    }

    std::optional<Tiling> tilingOn(const Lattice& across, const Lattice& down) const
    {
        const std::vector<Shade> tiles = tilesOn(across, down);
        const auto isDark = [&](Shade shade) {
            const Rgb colour = m_colours[shade];
            return m_isWall ? m_isWall(colour) : colour.isDark();
        };
        const std::int64_t dark = std::ranges::count_if(tiles, isDark);
        const auto unlikeFirst = [&, first = std::ranges::find_if(tiles, isDark)](Shade shade) {
            return isDark(shade) &&
                   distanceBetween(m_colours[shade], m_colours[*first]) > mostVariation;
        };
        // A maze's walls are neither very few nor nearly all of its tiles, and have one colour.
        constexpr double fewestWalls = 0.125;
        constexpr double mostWalls = 0.8;
        if (tiles.empty() || (!m_isWall && (dark < fewestWalls * std::ssize(tiles) ||
                                            dark > mostWalls * std::ssize(tiles) ||
                                            std::ranges::any_of(tiles, unlikeFirst)))) {
            return std::nullopt;
        }
        const auto tileAt = [&](Cell cell) { return tiles[cell.row * across.cells + cell.col]; };
        const auto isSolid = [&](Cell cell) { return isDark(tileAt(cell)); };
        Tiling tiling{{blocksWhere({down.cells, across.cells}, isSolid), across, down}};

        // Dark lines between some floor tiles, but not all, are the thin walls of another maze.
        int pairs = 0;
        int visible = 0;
        int shaded = 0;
        int black = 0;
        for (const Cell cell : everyFloorOf(tiling.found.maze)) {
            for (const Direction side : {Direction::East, Direction::South}) {
                if (tiling.found.maze.passages(cell).has(side) &&
                    !differ(tileAt(cell), tileAt(neighbour(cell, side)))) {
                    const Line line = lineBeside(tiling.found, cell, side);
                    ++pairs;
                    visible += line.visible ? 1 : 0;
                    shaded += line.dark ? 1 : 0;
                    black += line.black ? 1 : 0;
                }
            }
        }
        // Scaling may lose a few of the lines.
        constexpr int nearlyAllPercent = 90;
        tiling.ruled = pairs > 0 && isMostOf(visible, pairs);
        const bool plain =
            shaded == 0 ||
            (tiling.ruled && (black == 0 || 100 * shaded >= nearlyAllPercent * pairs));
        return (pairs > 0 || m_isWall) && plain ? std::optional(std::move(tiling)) : std::nullopt;
    }

    const Bitmap& m_picture;
    const std::function<bool(Rgb)>& m_isWall;
    ByShade<Rgb> m_colours;
    ByShade<ByShade<bool>> m_differ{};
};

} // namespace

std::optional<Tiling> tilingOf(const Bitmap& picture, const std::function<bool(Rgb)>& isWall)
{
    return TileFinder(picture, isWall).find();
}

} // namespace clew
