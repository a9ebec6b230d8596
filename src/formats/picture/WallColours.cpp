#include "formats/picture/WallColours.h"

#include <algorithm>
#include <numeric>

namespace clew {
namespace {

constexpr std::array thresholdPercents = {50, 75, 20}; ///< Of the contrast.
constexpr int leastContrast = clearDifference / 2;
constexpr std::size_t mostWallColours = 5; ///< Each one needs its own search of the picture.
constexpr int pixelsForEachWallPixel =
    400; ///< Even very thin walls cover more than 1 pixel in 400.

/// Candidates for the walls' colour: the darkest, the lightest and the commonest. Each is clearly
/// different from those before it.
std::vector<Rgb> candidateColoursOf(const Bitmap& picture, const std::vector<Shade>& byCount)
{
    const ByShade<Rgb> colours = picture.colours();
    const std::int64_t enough = picture.box().area() / pixelsForEachWallPixel;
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
std::optional<WallColours> ignoringBrightColours(const Bitmap& picture, WallColours guess, Rgb wall,
                                                 Rgb floor)
{
    const ByShade<Rgb> colours = picture.colours();
    constexpr int extraChroma = 40; // Coloured text has this much more than the walls and floor.
    std::int64_t coloured = 0;
    std::int64_t walls = 0;
    for (std::size_t shade = 0; shade < colours.size(); ++shade) {
        if (colours[shade].chroma() > std::max(wall.chroma(), floor.chroma()) + extraChroma) {
            guess.distance[shade] = guess.contrast;
            guess.isWall[shade] = false;
            coloured += picture.counts()[shade];
        }
        walls += guess.isWall[shade] ? picture.counts()[shade] : 0;
    }
    return coloured > 0 && 2 * coloured < walls ? std::optional(guess) : std::nullopt;
}

} // namespace

std::vector<WallColours> guessWallColours(const Bitmap& picture)
{
    const ByShade<Rgb> colours = picture.colours();
    std::vector<Shade> byCount(colours.size());
    std::iota(byCount.begin(), byCount.end(), Shade{0});
    std::erase_if(byCount, [&](Shade shade) { return picture.counts()[shade] == 0; });
    std::ranges::sort(byCount, {},
                      [&](Shade shade) { return std::pair(-picture.counts()[shade], shade); });

    std::vector<WallColours> guesses;
    for (const Rgb wall : candidateColoursOf(picture, byCount)) {
        WallColours guess;
        guess.distance =
            picture.byColour([&](Rgb colour) { return distanceBetween(colour, wall); });
        std::ranges::transform(colours, guess.distance, guess.isMarking.begin(),
                               [](Rgb colour, int distance) {
                                   return colour.chroma() > brightChroma && distance > brightChroma;
                               });
        // Blurred walls have many paler pixels, which must not be chosen as the floor's colour.
        constexpr int commonestForEachStray = 50; // A shade that is rarer is a mark, or noise.
        int farthest = 0;
        for (const Shade shade : byCount) {
            if (commonestForEachStray * picture.counts()[shade] >= picture.counts()[byCount[0]]) {
                farthest = std::max(farthest, guess.distance[shade]);
            }
        }
        const auto floor = std::ranges::find_if(byCount, [&](Shade shade) {
            return guess.distance[shade] >= std::max(leastContrast, farthest / 3);
        });
        if (floor == byCount.end()) {
            continue;
        }
        guess.contrast = guess.distance[*floor];
        guess.dark = wall.lightness() < colours[*floor].lightness();
        // Thin smoothed walls are pale, and a shaded floor may be nearly as dark as the walls.
        for (const int percent : thresholdPercents) {
            std::ranges::transform(guess.distance, guess.isWall.begin(), [&](int distance) {
                return 100 * distance <= percent * guess.contrast;
            });
            guess.midThreshold = percent == thresholdPercents[0];
            const auto isSame = [&](const WallColours& other) {
                return std::ranges::all_of(byCount, [&](Shade shade) {
                    return other.isWall[shade] == guess.isWall[shade];
                });
            };
            if (std::ranges::none_of(guesses, isSame)) {
                guesses.push_back(guess);
            }
        }
        if (const auto plain =
                guesses.size() <= thresholdPercents.size()
                    ? ignoringBrightColours(picture, guesses[0], wall, colours[*floor])
                    : std::nullopt) {
            guesses.push_back(*plain);
        }
    }
    return guesses;
}

} // namespace clew
