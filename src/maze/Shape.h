#pragma once

#include "maze/Mask.h"

#include <memory>

namespace clew {

/// The outline that a maze is carved inside. It gives a mask at any size.
class Shape {
public:
    /// The whole grid.
    Shape() = default;

    /// Throws Error, with a suggestion, for an unknown name.
    static Shape named(std::string_view name);
    /// Exactly these cells. At any other size they are stretched.
    static Shape ofCells(Mask cells);
    /// A picture's pixels, which keep their proportions at any size.
    static Shape ofSilhouette(const Mask& pixels);

    /// One of shapeNames(), or "mask".
    const std::string& name() const { return m_name; }
    bool isRectangle() const { return *this == Shape(); }
    /// Whether it is the user's own.
    bool isDrawn() const { return m_drawn != nullptr; }
    /// The size of the cells given to ofCells(). Empty for other shapes.
    std::optional<Size> ownSize() const;

    /// The shape's cells, always in one piece. Small tips that are cut off at this size are
    /// dropped. Throws Error if a larger piece is cut off, or if nothing is left.
    Mask maskAt(Size size) const { return mainPiece(sampledAt(size).pieces(), size); }
    /// The two steps of maskAt(), for other grids. `pieces` must have the largest first.
    Mask sampledAt(Size size) const;
    Mask mainPiece(std::vector<Mask> pieces, Size size) const;

    bool operator==(const Shape& other) const;

private:
    std::string m_name = "rectangle";
    std::shared_ptr<const Mask> m_drawn;
    bool m_keepsProportions = false;
};

/// The shapes that have names, "rectangle" first.
std::vector<std::string> shapeNames();

} // namespace clew
