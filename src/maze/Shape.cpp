#include "maze/Shape.h"

#include "maze/Error.h"
#include "maze/Words.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace clew {
namespace {

// The named shapes are all symmetric from left to right. They are computed in whole numbers, so
// that a recipe gives the same cells on every processor.

using Length = std::int64_t;

/// A shape is this high, and reaches this far to each side of its axis.
constexpr Length extent = 1 << 20;

constexpr Length thousandths(Length count)
{
    return count * extent / 1000;
}

/// The part of a horizontal line that is inside a shape, as distances from the axis.
struct Reach {
    Length inner = 0;
    Length outer = 0;
};

/// Half the width of a circle, at a distance from its centre.
Length halfChord(Length radius, Length distance)
{
    const Length square = std::max<Length>(radius * radius - distance * distance, 0);
    return static_cast<Length>(std::sqrt(static_cast<double>(square)));
}

/// In thousandths.
struct Corner {
    Length y;
    Length x;
};

/// The x at height `y` of the line through `corners`, listed from the top. 0 above the first.
Length edgeAt(Length y, std::initializer_list<Corner> corners)
{
    for (const Corner* to = corners.begin() + 1; to != corners.end(); ++to) {
        const Corner& from = to[-1];
        if (y >= thousandths(from.y) && y <= thousandths(to->y)) {
            return thousandths(from.x) +
                   (y - thousandths(from.y)) * (to->x - from.x) / (to->y - from.y);
        }
    }
    return 0;
}

Reach heartAt(Length y)
{
    // Two round lobes, and from them a straight line down to the point.
    if (y > thousandths(480)) {
        return {0, edgeAt(y, {{480, 885}, {1000, 0}})};
    }
    const Length lobe = halfChord(thousandths(540), (y - thousandths(297)) * 540 / 297);
    return {y < thousandths(297) ? std::max<Length>(thousandths(465) - lobe, 0) : 0,
            thousandths(465) + lobe};
}

Reach starAt(Length y)
{
    // Wider than a regular star, so that its arms have room for corridors.
    return {edgeAt(y, {{825, 0}, {1000, 620}}),
            edgeAt(y, {{0, 0}, {325, 305}, {380, 1000}, {635, 495}, {1000, 620}})};
}

struct Outline {
    std::string_view name;
    Reach (*at)(Length y);
};

constexpr std::array<Outline, 7> outlines = {{
    {"rectangle", [](Length) { return Reach{0, extent}; }},
    {"circle", [](Length y) { return Reach{0, halfChord(extent, 2 * y - extent)}; }},
    {"ring",
     [](Length y) {
         return Reach{halfChord(thousandths(420), 2 * y - extent),
                      halfChord(extent, 2 * y - extent)};
     }},
    {"diamond", [](Length y) { return Reach{0, extent - std::abs(2 * y - extent)}; }},
    {"triangle", [](Length y) { return Reach{0, y}; }},
    {"star", starAt},
    {"heart", heartAt},
}};

Mask traced(const Outline& outline, Size size)
{
    // The number of columns whose centres are farther left of the axis than `reach`.
    const auto columnsBeyond = [&](Length reach) {
        return static_cast<int>((std::max<Length>(extent - reach, 0) * size.cols + extent - 1) /
                                (2 * extent));
    };
    Mask mask(size);
    for (int row = 0; row < size.rows; ++row) {
        const Reach reach = outline.at((2 * row + 1) * extent / size.rows / 2);
        const int first = columnsBeyond(reach.outer);
        if (reach.inner == 0) { // Even a point is a cell or two wide.
            const int margin = std::min(first, (size.cols - 1) / 2);
            mask.add({row, margin, size.cols - margin});
        } else {
            const int end = columnsBeyond(reach.inner);
            mask.add({row, first, end});
            mask.add({row, size.cols - end, size.cols - first});
        }
    }
    return mask;
}

/// The largest size with the proportions of `shape` that fits in `room`.
Size fitted(Size shape, Size room)
{
    const auto share = [](Length side, Length part, Length all) {
        return static_cast<int>(std::max<Length>((2 * side * part + all) / (2 * all), 1));
    };
    return {std::min(room.rows, share(room.cols, shape.rows, shape.cols)),
            std::min(room.cols, share(room.rows, shape.cols, shape.rows))};
}

} // namespace

std::vector<std::string> shapeNames()
{
    return namesOf(outlines);
}

Shape Shape::named(std::string_view name)
{
    if (std::ranges::count(outlines, name, &Outline::name) == 0) {
        throw Error(unknownName("shape", name, shapeNames()));
    }
    Shape shape;
    shape.m_name = name;
    return shape;
}

Shape Shape::ofCells(Mask cells)
{
    Shape shape;
    shape.m_name = "mask";
    shape.m_drawn = std::make_shared<const Mask>(std::move(cells));
    return shape;
}

Shape Shape::ofSilhouette(const Mask& pixels)
{
    Shape shape = ofCells(pixels.cropped());
    shape.m_keepsProportions = true;
    return shape;
}

std::optional<Size> Shape::ownSize() const
{
    return isDrawn() && !m_keepsProportions ? std::optional(m_drawn->size()) : std::nullopt;
}

Mask Shape::sampledAt(Size size) const
{
    if (!isDrawn()) {
        return traced(*std::ranges::find(outlines, m_name, &Outline::name), size);
    }
    return m_drawn->scaled(m_keepsProportions ? fitted(m_drawn->size(), size) : size, size);
}

Mask Shape::mainPiece(std::vector<Mask> pieces, Size size) const
{
    if (pieces.empty()) {
        throw Error(fmt::format("at {} nothing is left of the {}; ask for more rows and columns",
                                toString(size), m_name));
    }
    constexpr int tipsInShape = 5; // A piece that is this many times smaller is only a tip.
    if (pieces.size() > 1 && tipsInShape * pieces[1].cells() > pieces[0].cells()) {
        throw Error(fmt::format("at {} the {} falls apart, with one piece at {} and another at {}; "
                                "ask for more rows and columns",
                                toString(size), m_name, toString(pieces[0].first()),
                                toString(pieces[1].first())));
    }
    return std::move(pieces[0]);
}

bool Shape::operator==(const Shape& other) const
{
    return m_name == other.m_name && m_keepsProportions == other.m_keepsProportions &&
           (m_drawn == other.m_drawn || *m_drawn == *other.m_drawn);
}

} // namespace clew
