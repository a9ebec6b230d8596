#include "formats/picture/Lattice.h"

#include <algorithm>
#include <climits>
#include <cmath>
#include <tuple>

namespace clew {
namespace {

/// Prefix sums of a profile, which give the number of edges between any two places in a span.
class EdgeSums {
public:
    EdgeSums(const std::vector<int>& edges, CellSpan span, int margin) : m_begin(span.begin)
    {
        for (int at = span.begin; at < span.end; ++at) {
            const bool inner = at > span.begin + margin && at < span.end - margin;
            m_sums.push_back(m_sums.back() + (inner ? edges[at - span.profileBegin] : 0));
        }
    }

    std::int64_t total() const { return m_sums.back(); }
    std::int64_t upTo(double place) const
    {
        const auto count = static_cast<std::ptrdiff_t>(std::floor(place)) + 1 - m_begin;
        return m_sums[std::clamp<std::ptrdiff_t>(count, 0, std::ssize(m_sums) - 1)];
    }
    std::int64_t nearby(double place, double reach) const
    {
        return upTo(place + reach) - upTo(place - reach);
    }

private:
    int m_begin;
    std::vector<std::int64_t> m_sums{0};
};

} // namespace

PixelBox PicturedMaze::boxIn(const Bitmap& picture) const
{
    const auto pixel = [](double place, int most) {
        return std::clamp(static_cast<int>(place), 0, most);
    };
    const double rim = 2 * across.thickness + 2;
    return {pixel(across.origin - rim, picture.width()), pixel(down.origin - rim, picture.height()),
            pixel(across.cellEnd(across.cells - 1) + rim, picture.width()),
            pixel(down.cellEnd(down.cells - 1) + rim, picture.height())};
}

std::vector<Lattice> latticesFor(const WallProfile& profile, CellSpan span, double thickness,
                                 double share)
{
    // The outer wall's own edge may be uneven, and does not help to find the pitch.
    const int margin = thickness > 0 ? 1 : 0;
    const EdgeSums rises(profile.rises, span, margin);
    const EdgeSums falls(profile.falls, span, margin);
    const auto edges = static_cast<double>(rises.total() + falls.total());
    const double allowedMisses = (1 - share) * edges;
    constexpr double exactFit = 0.97; // All but a few stray edges lie on its lines.
    // Of the best fit. A route or a title can lower it this much.
    constexpr double nearlyBest = 0.85;
    constexpr std::size_t mostLattices = 8; // Each is tried with each lattice of the other axis.
    constexpr double narrowestFloor = 1.5;  // In pixels. Any picture fits a finer lattice.
    constexpr int largestMultiple = 4;
    constexpr int linesBetweenChecks = 16; // A lattice with too many misses is dropped early.
    std::vector<Lattice> found;
    double bestFit = 0;
    for (int cells = 1, most = INT_MAX; cells <= most; ++cells) {
        Lattice lattice{static_cast<double>(span.begin),
                        (span.end - span.begin + thickness) / cells, thickness, cells};
        if (lattice.pitch - thickness < narrowestFloor) {
            break;
        }
        // How many pixels an edge may be from a line, and still count as on it.
        const double reach = std::clamp(lattice.pitch / 6, 0.6, 1.2 + lattice.pitch / 16);
        std::int64_t hits = 0;
        const auto missesUpTo = [&](double place) {
            return static_cast<double>(rises.upTo(place) + falls.upTo(place) - hits);
        };
        for (int line = 1; line < cells; ++line) {
            hits += rises.nearby(lattice.cellEnd(line - 1), reach) +
                    falls.nearby(lattice.cellBegin(line), reach);
            if (line % linesBetweenChecks == 0 &&
                missesUpTo(lattice.cellBegin(line) + reach) > allowedMisses) {
                break;
            }
        }
        if (missesUpTo(span.end) <= allowedMisses) {
            lattice.fit = 1 - missesUpTo(span.end) / std::max(edges, 1.0);
            found.push_back(lattice);
            bestFit = std::max(bestFit, lattice.fit);
            // After an exact fit, only its multiples can fit as well, so stop soon.
            most = lattice.fit > exactFit ? std::min(most, largestMultiple * cells) : most;
        }
    }
    // Small cells fit by chance. So keep a lattice only if it, or a finer one that contains its
    // lines, fits nearly best. The finer one's extra lines may be a route.
    std::vector<Lattice> likely;
    for (const Lattice& lattice : found) {
        const auto explains = [&](const Lattice& finer) {
            return finer.fit >= nearlyBest * bestFit && finer.cells % lattice.cells == 0;
        };
        if (likely.size() < mostLattices && std::ranges::any_of(found, explains)) {
            likely.push_back(lattice);
        }
    }
    return likely;
}

std::vector<std::pair<Lattice, Lattice>> gridsFor(const WallProfiles& profiles, PixelBox frame,
                                                  PixelBox inside, double thickness)
{
    const auto aspectRatio = [](const Lattice& across, const Lattice& down) {
        return std::max(across.pitch, down.pitch) / std::min(across.pitch, down.pitch);
    };
    // Square cells may fit loosely, as much may be drawn in them. Rectangular cells are accepted
    // only if they are many and fit well.
    constexpr double nearlySquare = 1.1;
    constexpr double mostAspectRatio = 3;
    constexpr double looseFit = 0.35;
    std::vector<std::pair<Lattice, Lattice>> grids;
    const auto downs =
        latticesFor(profiles.rows, {frame.top, inside.top, inside.bottom}, thickness, looseFit);
    for (const Lattice& across : latticesFor(
             profiles.columns, {frame.left, inside.left, inside.right}, thickness, looseFit)) {
        for (const Lattice& down : downs) {
            const double most = std::min(across.fit, down.fit) > closeFit &&
                                        across.cells * down.cells >= fewestCellsOfAMaze
                                    ? mostAspectRatio
                                    : nearlySquare;
            if (aspectRatio(across, down) < most && std::min(across.cells, down.cells) > 1) {
                grids.emplace_back(across, down);
            }
        }
    }
    std::ranges::sort(grids, {}, [&](const auto& grid) {
        return std::tuple(aspectRatio(grid.first, grid.second) >= nearlySquare,
                          grid.first.cells * grid.second.cells, grid.first.cells);
    });
    return grids;
}

} // namespace clew
