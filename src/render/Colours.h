#pragma once

#include "maze/Statistics.h"
#include "trace/Scene.h"

#include <QRgb>

namespace clew {

enum class Colouring { Colour, BlackAndWhite };

/// The maze's colours. They match the labs, and are the same in light and dark themes.
struct Colours {
    QRgb wall;
    QRgb start;
    QRgb goal;
    /// For endpoints of a single pixel: bright or pale enough not to be mistaken for a wall.
    QRgb startPixel;
    QRgb goalPixel;
    QRgb mud;
    QRgb mudStroke;
    QRgb current;
    std::array<QRgb, markCount> fills;
    std::array<QRgb, markCount> strokes; ///< For the line or symbol that goes with each fill.

    static const Colours& of(Colouring colouring = Colouring::Colour);

    QRgb fill(Mark mark) const { return fills[static_cast<std::size_t>(mark)]; }
    QRgb stroke(Mark mark) const { return strokes[static_cast<std::size_t>(mark)]; }
    QRgb paper() const { return fill(Mark::None); }
    /// For cells too small to carry a line, where the path needs a stronger shade.
    QRgb tinyFill(Mark mark) const;
    QRgb tinyStart(double cellSize) const
    {
        return cellSize < 3 ? startPixel : tinyFill(Mark::Path);
    }
    QRgb tinyGoal(double cellSize) const { return cellSize < 3 ? goalPixel : goal; }
    /// The fill of a cell with this mark, when it is also mud and too small for a rim.
    QRgb muddied(QRgb plain, Mark mark) const;
    QRgb mudFill() const { return muddied(paper(), Mark::None); }
};

/// The colour that is the fraction `share` of the way from `from` to `to`.
QRgb blend(QRgb from, QRgb to, double share);

/// A student's colour, 0xRRGGBB, made pale enough for walls and symbols to show on it.
QRgb paintColour(std::uint32_t rgb);

/// The colour of one of the sets that Kruskal's and Eller's algorithms keep.
QRgb setColour(std::uint32_t set);

/// A number for each cell, shown as a shade and, where it fits, in digits.
struct Overlay {
    enum class Kind {
        None,
        Heat,   ///< From pale at 0 to deep at `highest`.
        Sets,   ///< A colour for each number, on carved cells, without digits.
        Paints, ///< Each number is a colour from a student's program, shown in place of the mark.
    };

    Kind kind = Kind::None;
    std::span<const std::uint32_t> numbers; ///< In the grid's layout.
    std::uint32_t highest = 0;              ///< Heat leaves out the numbers above it.
};

/// Computes each cell's fill from its mark, its mud and the overlay. In full detail, mud has its
/// own fill, and the mark or the overlay shows in the middle of the cell.
class CellFills {
public:
    enum class Detail { Tiny, Full };

    CellFills(const Scene& scene, const Colours& colours, const Overlay& overlay, Detail detail);

    QRgb of(Index cell) const;
    /// The fill that it would have without its mud.
    QRgb clean(Index cell) const;
    /// The cell's number in a heat overlay, or noNumber.
    std::uint32_t numberAt(Index cell) const;

private:
    const Maze& m_maze;
    std::span<const Look> m_looks;
    Overlay m_overlay;
    Detail m_detail;
    const Colours& m_colours;
    bool m_underWay; ///< During a run, the overlay is pale on unvisited cells.
    std::array<QRgb, markCount> m_plain{};
};

} // namespace clew
