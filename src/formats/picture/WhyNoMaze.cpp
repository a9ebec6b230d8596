#include "formats/picture/Finders.h"

#include <algorithm>
#include <cmath>
#include <complex>
#include <utility>

namespace clew {
namespace {

// These rough thresholds separated a set of sample pictures. They only choose an error message.
constexpr int fewestEdges = 20;
constexpr double leastEdgeStrength = 3e6;
constexpr double leastAgreement = 0.8;
constexpr double squareEnough = 0.75;
constexpr double roundEnough = 0.5;
constexpr double sixfoldEnough = 0.6;
constexpr double leastTilt = 0.06; ///< Four times the angle, in radians: about one degree.

using Complex = std::complex<double>;

/// A point at which the lightness changes sharply, in the direction `across`.
struct Edge {
    Complex place;
    Complex across; ///< Of length 1.
};

/// Whether it is like a photograph. In a drawing, a few colours fill nearly all of the picture.
bool hasManyTones(const Bitmap& picture)
{
    const ByShade<Rgb> colours = picture.colours();
    ByShade<std::int64_t> counts = picture.counts();
    constexpr int sameTone = 25;         // Half the step between two shades.
    constexpr int mostOtherPercent = 28; // Allows for the blurred edges of a drawing's lines.
    std::int64_t left = picture.box().area();
    for (int tone = 0; tone < 3; ++tone) {
        const Rgb commonest = colours[commonestOf(counts)];
        for (std::size_t shade = 0; shade < counts.size(); ++shade) {
            left -= distanceBetween(colours[shade], commonest) < sameTone
                        ? std::exchange(counts[shade], 0)
                        : 0;
        }
    }
    return 100 * left > mostOtherPercent * picture.box().area();
}

/// The direction of the lightness gradient around a point, if it is strong and consistent.
std::optional<Complex> slopeAround(const Bitmap& picture, const ByShade<int>& lightness, int x,
                                   int y, int reach)
{
    Complex doubled;
    double strength = 0;
    for (int row = y - reach; row <= y + reach; ++row) {
        for (int col = x - reach; col <= x + reach; ++col) {
            const auto at = [&](int right, int down) {
                return lightness[picture.at(col + right, row + down)];
            };
            const Complex slope(
                3 * (at(1, -1) + at(1, 1) - at(-1, -1) - at(-1, 1)) + 10 * (at(1, 0) - at(-1, 0)),
                3 * (at(-1, 1) + at(1, 1) - at(-1, -1) - at(1, -1)) + 10 * (at(0, 1) - at(0, -1)));
            // Squaring doubles the angle, so the gradients on the two sides of a line add up.
            doubled += slope * slope;
            strength += std::norm(slope);
        }
    }
    const bool sharp =
        strength > leastEdgeStrength && std::abs(doubled) > leastAgreement * strength;
    return sharp ? std::optional(std::sqrt(doubled / std::abs(doubled))) : std::nullopt;
}

std::vector<Edge> edgesOf(const Bitmap& picture)
{
    const ByShade<int> lightness = picture.byColour(&Rgb::lightness);
    constexpr int reach = 3;
    const int step = std::max(2, static_cast<int>(std::sqrt(picture.box().area() / 20'000.0)));
    std::vector<Edge> edges;
    for (int y = reach + 1; y + reach + 1 < picture.height(); y += step) {
        // Each row is shifted, so that the samples cannot line up with a grid.
        for (int x = reach + 1 + y * 7 / step % step; x + reach + 1 < picture.width(); x += step) {
            if (const auto across = slopeAround(picture, lightness, x, y, reach)) {
                edges.push_back({Complex(x, y), *across});
            }
        }
    }
    return edges;
}

/// Measures whether the edges' directions repeat after 1/`parts` of a turn. The result's length is
/// from 0 (not at all) to 1 (exactly), and its angle is `parts` times the edges' angle.
template <typename WayOf>
Complex symmetryOf(const std::vector<Edge>& edges, int parts, WayOf wayOf)
{
    Complex sum;
    for (const Edge& edge : edges) {
        sum += std::polar(1.0, parts * std::arg(wayOf(edge)));
    }
    return sum / static_cast<double>(edges.size());
}

const char* kindOf(const Bitmap& picture)
{
    const std::vector<Edge> edges = edgesOf(picture);
    if (edges.size() < fewestEdges) {
        return hasManyTones(picture) ? "a photograph" : nullptr;
    }
    Complex centre;
    for (const Edge& edge : edges) {
        centre += edge.place / static_cast<double>(edges.size());
    }
    const Complex square = symmetryOf(edges, 4, [](const Edge& edge) { return edge.across; });
    const double sixfold =
        std::abs(symmetryOf(edges, 6, [](const Edge& edge) { return edge.across; }));
    const double round = symmetryOf(edges, 4, [&](const Edge& edge) {
                             return edge.across * std::conj(edge.place - centre);
                         }).real();
    if (std::abs(square) > squareEnough) {
        return std::abs(std::arg(square)) > leastTilt ? "a tilted drawing or scan" : nullptr;
    }
    return round > roundEnough       ? "a round maze"
           : sixfold > sixfoldEnough ? "a maze of hexagons or triangles"
           : hasManyTones(picture)   ? "a photograph"
                                     : "a freehand drawing, or one with curved lines";
}

} // namespace

std::string whyNoMazeIn(const Bitmap& picture, const char* otherwise)
{
    const char* kind = kindOf(picture);
    return kind != nullptr
               ? std::string("this picture looks like ") + kind +
                     ", and shows no maze of horizontal and vertical walls on a square grid"
               : otherwise;
}

} // namespace clew
