#pragma once

#include "formats/Source.h"

#include <array>

#include <algorithm>

namespace clew {

struct Rgb {
    int red = 0;
    int green = 0;
    int blue = 0;

    int lightness() const { return (3 * red + 6 * green + blue) / 10; }
    /// How colourful it is: 0 for a grey, and up to 255.
    int chroma() const;
    /// Dark and not colourful, as most walls are.
    bool isDark() const;
};

/// From 0 to 441.
int distanceBetween(Rgb one, Rgb other);

/// In a JPEG, colours that are closer than this may be the same colour. Shades are 51 apart.
inline constexpr int faintDifference = 45;
/// Colours that are farther apart than this are clearly different.
inline constexpr int clearDifference = 120;
/// A colour with more chroma than this is bright. Marks and routes often are, but walls rarely.
inline constexpr int brightChroma = 100;
inline constexpr int midGrey = 128;
/// A picture with more shades than this has been blurred or compressed.
inline constexpr int mostExactShades = 16;

/// A colour, rounded to one of 256 so that a pixel takes one byte.
using Shade = std::uint8_t;
inline constexpr Shade transparentShade = 255;
template <typename Value>
using ByShade = std::array<Value, 256>;

inline Shade commonestOf(const ByShade<std::int64_t>& counts)
{
    return static_cast<Shade>(std::ranges::max_element(counts) - counts.begin());
}

/// The pixels from `left` up to `right`, and from `top` up to `bottom`.
struct PixelBox {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    int width() const { return right - left; }
    int height() const { return bottom - top; }
    std::int64_t area() const { return std::int64_t{width()} * height(); }
    bool operator==(const PixelBox&) const = default;
};

/// A decoded picture. A row takes memory only once its pixels have arrived.
class Bitmap {
public:
    explicit Bitmap(Size size) : m_size(size), m_rows(size.rows) {}

    int width() const { return m_size.cols; }
    int height() const { return m_size.rows; }
    PixelBox box() const { return {0, 0, width(), height()}; }

    /// Sets every `step`th pixel of a row, starting at `first`, from its four RGBA bytes.
    void setPixels(int y, const unsigned char* rgba, int first = 0, int step = 1);

    void repaint(const std::function<Rgb(Rgb)>& change);

    const Shade* row(int y) const { return m_rows[y].data(); }
    /// Coordinates outside the picture give the nearest pixel of its edge.
    Shade at(int x, int y) const
    {
        return m_rows[std::clamp(y, 0, height() - 1)][std::clamp(x, 0, width() - 1)];
    }
    const ByShade<std::int64_t>& counts() const { return m_counts; }
    int shadesUsed() const;
    /// The colour of each shade. Transparent is white, or black if the drawing is light.
    ByShade<Rgb> colours() const;
    /// The result of `measure` for the colour of each shade.
    template <typename Measure>
    auto byColour(const Measure& measure) const
    {
        ByShade<std::invoke_result_t<Measure, Rgb>> values{};
        std::ranges::transform(colours(), values.begin(), measure);
        return values;
    }

private:
    Size m_size;
    std::vector<std::vector<Shade>> m_rows;
    ByShade<std::int64_t> m_counts{};
};

/// An estimate of how many pixels in a box differ clearly from the pixel above or to the left.
std::int64_t detailIn(const Bitmap& picture, PixelBox box);

/// The picture format that the source's first bytes show, such as "PNG". Empty if there is none.
std::string_view pictureKindOf(Source& source);

/// Throws Error. A size past the limits is refused before any pixel is decoded.
Bitmap decodePicture(Source& source);

} // namespace clew
