#include "formats/picture/Ink.h"

#include <algorithm>
#include <numeric>

namespace clew {
namespace {

constexpr int leastContrast = plainDifference / 2;
constexpr std::size_t mostWallColours = 5; ///< Each one needs its own search of the picture.
constexpr int pixelsForEachOfAWall = 400;  ///< Even very thin walls cover more than 1 pixel in 400.
constexpr int sampledLines = 512;          ///< Enough to show the usual length of a run.

/// Candidates for the walls' colour: the darkest, the lightest and the commonest. Each is clearly
/// different from those before it.
std::vector<Rgb> wallColoursOf(const Bitmap& picture, const std::vector<Shade>& byCount)
{
    const ByShade<Rgb> colours = picture.colours();
    const std::int64_t enough = picture.box().area() / pixelsForEachOfAWall;
    std::vector<Rgb> chosen;
    const auto choose = [&](Shade shade) {
        if (chosen.size() < mostWallColours && std::ranges::none_of(chosen, [&](Rgb other) {
                return distanceBetween(other, colours[shade]) < leastContrast;
            })) {
            chosen.push_back(colours[shade]);
        }
    };
    std::vector<Shade> shades = byCount;
    std::ranges::sort(shades, {}, [&](Shade shade) {
        return std::pair(colours[shade].red + colours[shade].green + colours[shade].blue, shade);
    });
    for (int end = 0; end < 2; ++end, std::ranges::reverse(shades)) {
        std::int64_t seen = 0;
        choose(*std::ranges::find_if(
            shades, [&](Shade shade) { return (seen += picture.counts()[shade]) > enough; }));
    }
    for (const Shade shade : byCount) {
        if (picture.counts()[shade] > enough) {
            choose(shade);
        }
    }
    return chosen;
}

/// The same guess, but with bright colours counted as floor, so that coloured text is ignored.
/// Nothing if the picture has no bright colours, or has many.
std::optional<Ink> withoutColours(const Bitmap& picture, Ink ink, Rgb wall, Rgb floor)
{
    const ByShade<Rgb> colours = picture.colours();
    std::int64_t coloured = 0;
    std::int64_t walls = 0;
    for (std::size_t shade = 0; shade < colours.size(); ++shade) {
        if (colours[shade].chroma() > std::max(wall.chroma(), floor.chroma()) + 40) {
            ink.distance[shade] = ink.contrast;
            ink.isWall[shade] = false;
            coloured += picture.counts()[shade];
        }
        walls += ink.isWall[shade] ? picture.counts()[shade] : 0;
    }
    return coloured > 0 && 2 * coloured < walls ? std::optional(ink) : std::nullopt;
}

/// The mean of the lengths near the commonest one. Scaling rounds some lengths up and some down.
double usualLength(const std::vector<int>& counts)
{
    const int mode = static_cast<int>(std::ranges::max_element(counts) - counts.begin());
    const int reach = 1 + mode / 8;
    double sum = 0;
    double runs = 0;
    for (int length = std::max(mode - reach, 1);
         length <= mode + reach && length < std::ssize(counts); ++length) {
        sum += static_cast<double>(length) * counts[length];
        runs += counts[length];
    }
    return runs > 0 ? sum / runs : 0;
}

/// The range of lines (rows or columns) that holds the main figure. Empty lines split the profile
/// into bands, and this takes the band with the most wall pixels. It then removes the lines at both
/// ends that have fewer than `strong` wall pixels.
std::pair<int, int> mainStretchOf(const std::vector<int>& ink, int strong, Pieces pieces)
{
    struct Band {
        int from = 0;
        int to = 0;
        int fullest = 0;
        std::int64_t sum = 0;
    };
    std::vector<Band> bands;
    for (int line = 0; line < std::ssize(ink); ++line) {
        if (ink[line] > 0) {
            Band& band =
                line > 0 && ink[line - 1] > 0 ? bands.back() : bands.emplace_back(Band{line});
            band = {band.from, line + 1, std::max(band.fullest, ink[line]), band.sum + ink[line]};
        }
    }
    if (bands.empty()) {
        return {};
    }
    const Band main = *std::ranges::max_element(bands, {}, &Band::sum);
    std::pair best(main.from, main.to);
    for (const Band& band : bands) {
        if (pieces == Pieces::Alike && 4 * std::abs(band.fullest - main.fullest) <= main.fullest) {
            best = {std::min(best.first, band.from), std::max(best.second, band.to)};
        }
    }
    while (best.first < best.second && ink[best.first] < strong) {
        ++best.first;
    }
    while (best.first < best.second && ink[best.second - 1] < strong) {
        --best.second;
    }
    return best;
}

/// The thickness of the outer wall at one end of a profile.
template <typename Iterator>
int outerThickness(const Iterator& first, const Iterator& last)
{
    constexpr int leastPercent = 70; // Of the fullest line. A line inside a maze has about half.
    const auto isInside = [fullest = 0](int ink) mutable {
        fullest = std::max(fullest, ink);
        return 100 * ink < leastPercent * fullest;
    };
    return static_cast<int>(std::find_if(first, last, isInside) - first);
}

} // namespace

std::vector<Ink> inksOf(const Bitmap& picture)
{
    const ByShade<Rgb> colours = picture.colours();
    std::vector<Shade> byCount(colours.size());
    std::iota(byCount.begin(), byCount.end(), Shade{0});
    std::erase_if(byCount, [&](Shade shade) { return picture.counts()[shade] == 0; });
    std::ranges::sort(byCount, {},
                      [&](Shade shade) { return std::pair(-picture.counts()[shade], shade); });

    std::vector<Ink> inks;
    for (const Rgb wall : wallColoursOf(picture, byCount)) {
        Ink ink;
        ink.distance = picture.byColour([&](Rgb colour) { return distanceBetween(colour, wall); });
        std::ranges::transform(colours, ink.distance, ink.isMarking.begin(),
                               [](Rgb colour, int distance) {
                                   return colour.chroma() > brightChroma && distance > brightChroma;
                               });
        // Blurred walls have many paler pixels, which must not be chosen as the floor's colour.
        constexpr int commonestForEachStray = 50; // A shade that is rarer is a mark, or noise.
        int farthest = 0;
        for (const Shade shade : byCount) {
            if (commonestForEachStray * picture.counts()[shade] >= picture.counts()[byCount[0]]) {
                farthest = std::max(farthest, ink.distance[shade]);
            }
        }
        const auto floor = std::ranges::find_if(byCount, [&](Shade shade) {
            return ink.distance[shade] >= std::max(leastContrast, farthest / 3);
        });
        if (floor == byCount.end()) {
            continue;
        }
        ink.contrast = ink.distance[*floor];
        ink.dark = wall.lightness() < colours[*floor].lightness();
        // Try three thresholds. Thin smoothed walls are pale, and a shaded floor may be nearly as
        // dark as the walls.
        for (const int percent : {50, 75, 20}) {
            std::ranges::transform(ink.distance, ink.isWall.begin(), [&](int distance) {
                return 100 * distance <= percent * ink.contrast;
            });
            ink.halfway = percent == 50;
            const auto isSame = [&](const Ink& other) {
                return std::ranges::all_of(
                    byCount, [&](Shade shade) { return other.isWall[shade] == ink.isWall[shade]; });
            };
            if (std::ranges::none_of(inks, isSame)) {
                inks.push_back(ink);
            }
        }
        if (const auto plain = inks.size() <= 3
                                   ? withoutColours(picture, inks[0], wall, colours[*floor])
                                   : std::nullopt) {
            inks.push_back(*plain);
        }
    }
    return inks;
}

RunLengths runLengthsIn(const Bitmap& picture, const Ink& ink, PixelBox box)
{
    const int longest = std::max(box.width(), box.height());
    std::array<std::vector<int>, 2> counts;
    counts.fill(std::vector<int>(longest + 1));
    const auto measure = [&](int length, const auto& isWall) {
        for (int from = 0, to = 0; from < length; from = to) {
            const bool wall = isWall(from);
            while (to < length && isWall(to) == wall) {
                ++to;
            }
            // A run that reaches the edge is a margin or an outer wall, so its length is not
            // counted.
            counts[wall ? 1 : 0][to - from] += from > 0 && to < length ? 1 : 0;
        }
    };
    // The samples are spread unevenly, so that they cannot line up with the grid.
    const auto sample = [](int i, int length) {
        return length <= sampledLines
                   ? i
                   : static_cast<int>(std::int64_t{i} * 40'503 % 65'536 * length >> 16);
    };
    for (int i = 0; i < std::min(box.height(), sampledLines); ++i) {
        const Shade* row = picture.row(box.top + sample(i, box.height())) + box.left;
        measure(box.width(), [&](int x) { return ink.isWall[row[x]]; });
    }
    for (int i = 0; i < std::min(box.width(), sampledLines); ++i) {
        const int x = box.left + sample(i, box.width());
        measure(box.height(), [&](int y) { return ink.isWall[picture.at(x, box.top + y)]; });
    }
    return {usualLength(counts[1]), usualLength(counts[0]),
            static_cast<int>(std::ranges::max_element(counts[0]) - counts[0].begin())};
}

InkProfiles profilesOf(const Bitmap& picture, const Ink& ink, PixelBox box)
{
    const auto blank = [](int length) {
        const std::vector<int> zeroes(length);
        return InkProfile{zeroes, zeroes, zeroes};
    };
    InkProfiles profiles{blank(box.width()), blank(box.height())};
    auto& [columns, rows] = profiles;
    std::vector<std::uint8_t> above(box.width());
    for (int y = 0; y < box.height(); ++y) {
        const Shade* shades = picture.row(box.top + y) + box.left;
        int before = 0;
        int total = 0;
        int rises = 0;
        int falls = 0;
        for (int x = 0; x < box.width(); ++x) {
            const int here = ink.isWall[shades[x]] ? 1 : 0;
            columns.ink[x] += here;
            columns.rises[x] += here & ~before;
            columns.falls[x] += before & ~here;
            total += here;
            rises += here & ~above[x];
            falls += above[x] & ~here;
            before = here;
            above[x] = static_cast<std::uint8_t>(here);
        }
        rows.ink[y] = total;
        rows.rises[y] = rises;
        rows.falls[y] = falls;
    }
    return profiles;
}

std::optional<PixelBox> frameIn(const Bitmap& picture, const Ink& ink, PixelBox box, Pieces pieces)
{
    // Crop the rows at empty lines, then the columns. Then remove what sticks out of the walls.
    for (int round = 0; round < 3; ++round) {
        const auto [columns, rows] = profilesOf(picture, ink, box);
        const auto strong = [&](const std::vector<int>& lines) {
            return round == 2 ? std::ranges::max(lines) * 2 / 5 : 0;
        };
        if (round != 1) {
            const auto [top, bottom] = mainStretchOf(rows.ink, strong(rows.ink), pieces);
            box = {box.left, box.top + top, box.right, box.top + bottom};
        }
        if (round != 0) {
            const auto [left, right] = mainStretchOf(columns.ink, strong(columns.ink), pieces);
            box = {box.left + left, box.top, box.left + right, box.bottom};
        }
        if (box.width() < 3 || box.height() < 3) {
            return std::nullopt;
        }
    }
    return box;
}

PixelBox insideOf(PixelBox frame, const InkProfiles& profiles)
{
    const std::vector<int>& columns = profiles.columns.ink;
    const std::vector<int>& rows = profiles.rows.ink;
    return {frame.left + outerThickness(columns.begin(), columns.end()),
            frame.top + outerThickness(rows.begin(), rows.end()),
            frame.right - outerThickness(columns.rbegin(), columns.rend()),
            frame.bottom - outerThickness(rows.rbegin(), rows.rend())};
}

} // namespace clew
