#include "formats/picture/WallProfile.h"

#include <algorithm>

namespace clew {
namespace {

constexpr int sampledLines = 512; ///< Enough to show the usual length of a run.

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
std::pair<int, int> mainRangeOf(const std::vector<int>& pixels, int strong, Pieces pieces)
{
    struct Band {
        int from = 0;
        int to = 0;
        int fullest = 0;
        std::int64_t sum = 0;
    };
    std::vector<Band> bands;
    for (int line = 0; line < std::ssize(pixels); ++line) {
        if (pixels[line] > 0) {
            Band& band =
                line > 0 && pixels[line - 1] > 0 ? bands.back() : bands.emplace_back(Band{line});
            band = {band.from, line + 1, std::max(band.fullest, pixels[line]),
                    band.sum + pixels[line]};
        }
    }
    if (bands.empty()) {
        return {};
    }
    const Band main = *std::ranges::max_element(bands, {}, &Band::sum);
    constexpr double alikeTolerance = 0.25;
    std::pair best(main.from, main.to);
    for (const Band& band : bands) {
        if (pieces == Pieces::Alike &&
            std::abs(band.fullest - main.fullest) <= alikeTolerance * main.fullest) {
            best = {std::min(best.first, band.from), std::max(best.second, band.to)};
        }
    }
    while (best.first < best.second && pixels[best.first] < strong) {
        ++best.first;
    }
    while (best.first < best.second && pixels[best.second - 1] < strong) {
        --best.second;
    }
    return best;
}

/// The thickness of the outer wall at one end of a profile.
template <typename Iterator>
int outerThickness(const Iterator& first, const Iterator& last)
{
    constexpr int leastPercent = 70; // Of the fullest line. A line inside a maze has about half.
    const auto isInside = [fullest = 0](int pixels) mutable {
        fullest = std::max(fullest, pixels);
        return 100 * pixels < leastPercent * fullest;
    };
    return static_cast<int>(std::find_if(first, last, isInside) - first);
}

} // namespace

RunLengths runLengthsIn(const Bitmap& picture, const WallColours& wallColours, PixelBox box)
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
            // Do not count a run that reaches the edge: it is a margin or an outer wall.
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
        measure(box.width(), [&](int x) { return wallColours.isWall[row[x]]; });
    }
    for (int i = 0; i < std::min(box.width(), sampledLines); ++i) {
        const int x = box.left + sample(i, box.width());
        measure(box.height(),
                [&](int y) { return wallColours.isWall[picture.at(x, box.top + y)]; });
    }
    return {usualLength(counts[1]), usualLength(counts[0]),
            static_cast<int>(std::ranges::max_element(counts[0]) - counts[0].begin())};
}

WallProfiles profilesOf(const Bitmap& picture, const WallColours& wallColours, PixelBox box)
{
    const auto blank = [](int length) {
        const std::vector<int> zeroes(length);
        return WallProfile{zeroes, zeroes, zeroes};
    };
    WallProfiles profiles{blank(box.width()), blank(box.height())};
    auto& [columns, rows] = profiles;
    std::vector<std::uint8_t> above(box.width());
    for (int y = 0; y < box.height(); ++y) {
        const Shade* shades = picture.row(box.top + y) + box.left;
        int before = 0;
        int total = 0;
        int rises = 0;
        int falls = 0;
        for (int x = 0; x < box.width(); ++x) {
            const int here = wallColours.isWall[shades[x]] ? 1 : 0;
            columns.wallPixels[x] += here;
            columns.rises[x] += here & ~before;
            columns.falls[x] += before & ~here;
            total += here;
            rises += here & ~above[x];
            falls += above[x] & ~here;
            before = here;
            above[x] = static_cast<std::uint8_t>(here);
        }
        rows.wallPixels[y] = total;
        rows.rises[y] = rises;
        rows.falls[y] = falls;
    }
    return profiles;
}

std::optional<PixelBox> frameIn(const Bitmap& picture, const WallColours& wallColours, PixelBox box,
                                Pieces pieces)
{
    // Crop the rows at empty lines, then the columns. Then remove what sticks out of the walls.
    constexpr int strongPercent = 40; // Of the fullest line. An arrow or a title has less.
    for (int round = 0; round < 3; ++round) {
        const auto [columns, rows] = profilesOf(picture, wallColours, box);
        const auto strong = [&](const std::vector<int>& lines) {
            return round == 2 ? std::ranges::max(lines) * strongPercent / 100 : 0;
        };
        if (round != 1) {
            const auto [top, bottom] =
                mainRangeOf(rows.wallPixels, strong(rows.wallPixels), pieces);
            box = {box.left, box.top + top, box.right, box.top + bottom};
        }
        if (round != 0) {
            const auto [left, right] =
                mainRangeOf(columns.wallPixels, strong(columns.wallPixels), pieces);
            box = {box.left + left, box.top, box.left + right, box.bottom};
        }
        if (std::min(box.width(), box.height()) < smallestFrame) {
            return std::nullopt;
        }
    }
    return box;
}

PixelBox insideOf(PixelBox frame, const WallProfiles& profiles)
{
    const std::vector<int>& columns = profiles.columns.wallPixels;
    const std::vector<int>& rows = profiles.rows.wallPixels;
    return {frame.left + outerThickness(columns.begin(), columns.end()),
            frame.top + outerThickness(rows.begin(), rows.end()),
            frame.right - outerThickness(columns.rbegin(), columns.rend()),
            frame.bottom - outerThickness(rows.rbegin(), rows.rend())};
}

} // namespace clew
