#include "formats/picture/Bitmap.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace clew {
namespace {

// The shades are a cube of 6 x 6 x 6 colours, then a finer scale of greys, then transparent.
constexpr int cubeStep = 51;
constexpr int firstGrey = 216;
constexpr int greySteps = 38;
constexpr int leastAlpha = 32;  ///< A pixel with less alpha counts as transparent.
constexpr int leastChroma = 28; ///< Half a step of the cube. A colour with less is a grey.
constexpr int lightGrey = 200;  ///< A lighter colour is hard to see on white.

Shade shadeOf(const unsigned char* rgba)
{
    const int alpha = rgba[3];
    if (alpha < leastAlpha) {
        return transparentShade;
    }
    const auto onWhite = [=](int value) { return 255 - (255 - value) * alpha / 255; };
    const Rgb colour{onWhite(rgba[0]), onWhite(rgba[1]), onWhite(rgba[2])};
    if (colour.chroma() < leastChroma) {
        return static_cast<Shade>(firstGrey + (colour.lightness() * greySteps + 127) / 255);
    }
    const auto level = [](int value) { return (value + cubeStep / 2) / cubeStep; };
    return static_cast<Shade>(36 * level(colour.red) + 6 * level(colour.green) +
                              level(colour.blue));
}

} // namespace

int Rgb::chroma() const
{
    return std::max({red, green, blue}) - std::min({red, green, blue});
}

bool Rgb::isDark() const
{
    return lightness() < midGrey && chroma() <= brightChroma;
}

int distanceBetween(Rgb one, Rgb other)
{
    return static_cast<int>(
        std::hypot(one.red - other.red, one.green - other.green, one.blue - other.blue));
}

void Bitmap::setPixels(int y, const unsigned char* rgba, int first, int step)
{
    m_rows[y].resize(width());
    Shade* shades = m_rows[y].data();
    // Most pictures have two colours, so cache the shades of the last light and dark pixels.
    std::array<std::uint32_t, 2> lastPixel{};
    std::array<Shade, 2> lastShade = {transparentShade, transparentShade};
    for (int x = first, end = width(); x < end; x += step, rgba += 4) {
        std::uint32_t pixel = 0;
        std::copy_n(rgba, 4, reinterpret_cast<unsigned char*>(&pixel));
        const unsigned half = rgba[1] >> 7U;
        if (pixel != lastPixel[half]) {
            lastPixel[half] = pixel;
            lastShade[half] = shadeOf(rgba);
        }
        shades[x] = lastShade[half];
        ++m_counts[lastShade[half]];
    }
}

void Bitmap::repaint(const std::function<Rgb(Rgb)>& change)
{
    const ByShade<Rgb> before = colours();
    const ByShade<std::int64_t> counts = std::exchange(m_counts, {});
    ByShade<Shade> after{};
    for (std::size_t shade = 0; shade < after.size(); ++shade) {
        const auto [red, green, blue] = change(before[shade]);
        const std::array rgba = {static_cast<unsigned char>(red), static_cast<unsigned char>(green),
                                 static_cast<unsigned char>(blue), static_cast<unsigned char>(255)};
        after[shade] = shadeOf(rgba.data());
        m_counts[after[shade]] += counts[shade];
    }
    for (std::vector<Shade>& row : m_rows) {
        std::ranges::transform(row, row.begin(), [&](Shade shade) { return after[shade]; });
    }
}

int Bitmap::shadesUsed() const
{
    return static_cast<int>(std::ssize(m_counts) - std::ranges::count(m_counts, 0));
}

ByShade<Rgb> Bitmap::colours() const
{
    ByShade<Rgb> colours;
    std::int64_t dark = 0;
    std::int64_t opaque = 0;
    for (int shade = 0; shade < transparentShade; ++shade) {
        const int grey = (shade - firstGrey) * 255 / greySteps;
        colours[shade] = shade >= firstGrey ? Rgb{grey, grey, grey}
                                            : Rgb{shade / 36 * cubeStep, shade / 6 % 6 * cubeStep,
                                                  shade % 6 * cubeStep};
        opaque += m_counts[shade];
        dark += colours[shade].lightness() < lightGrey ? m_counts[shade] : 0;
    }
    constexpr int opaqueForEachDark = 100; // With fewer dark pixels, the drawing is light.
    colours[transparentShade] = opaqueForEachDark * dark < opaque ? Rgb{} : Rgb{255, 255, 255};
    return colours;
}

std::int64_t detailIn(const Bitmap& picture, PixelBox box)
{
    constexpr int clearStep = 40; // In lightness: more than a JPEG's noise.
    const ByShade<int> lightness = picture.byColour(&Rgb::lightness);
    const int step = 1 + 2 * (picture.height() / 1000); // About 500 rows are enough.
    std::int64_t changes = 0;
    for (int y = box.top + 1; y < box.bottom; y += step) {
        const Shade* above = picture.row(y - 1);
        const Shade* row = picture.row(y);
        for (int x = box.left + 1; x < box.right; ++x) {
            const int here = lightness[row[x]];
            changes +=
                std::abs(here - lightness[row[x - 1]]) + std::abs(here - lightness[above[x]]) >
                clearStep;
        }
    }
    return changes * step;
}

} // namespace clew
