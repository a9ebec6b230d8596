#pragma once

#include "maze/Cell.h"

#include <vector>

namespace clew {

/// A set of a grid's cells. It is stored as spans, so its memory grows only with its outline.
class Mask {
public:
    /// Cells side by side, from the column `first` up to `end`.
    struct Span {
        int row = 0;
        int first = 0;
        int end = 0;

        friend auto operator<=>(const Span&, const Span&) = default;
    };

    /// A run of one or more cells along a row, in one direction.
    struct Sweep {
        Cell from;
        Direction heading = Direction::East;
        int length = 0;
    };

    /// With no cells.
    explicit Mask(Size size) : m_size(size) {}

    /// For a reader that learns the size as it goes. The grid must hold every span.
    void resize(Size size) { m_size = size; }

    /// Spans are added in reading order. An empty one adds nothing.
    void add(Span span);

    /// Adds the cells of a row whose column `isIn` accepts.
    template <typename IsIn>
    void addRow(int row, IsIn isIn)
    {
        for (int col = 0; col < m_size.cols; ++col) {
            const int first = col;
            while (col < m_size.cols && isIn(col)) {
                ++col;
            }
            add({row, first, col});
        }
    }

    Size size() const { return m_size; }
    const std::vector<Span>& spans() const { return m_spans; }
    std::int64_t cells() const { return m_cells; }
    bool isFull() const { return m_cells == m_size.cells(); }
    bool has(Cell cell) const;

    /// These three require a mask that is not empty.
    Cell first() const { return {m_spans.front().row, m_spans.front().first}; }
    /// The middle cell of the middle span.
    Cell middle() const;
    /// Without the empty rows and columns around it.
    Mask cropped() const;

    Mask inverted() const;
    /// Stretched to the size `inner`, in the middle of a grid of the size `outer`.
    Mask scaled(Size inner, Size outer) const;

    /// The groups of cells that share sides, the largest first.
    std::vector<Mask> pieces() const;
    /// The cells of the piece that holds the first cell, ordered so that each later cell touches an
    /// earlier one, and otherwise in reading order.
    std::vector<Sweep> sweeps() const;

    bool operator==(const Mask&) const = default;

private:
    /// Calls `visit(span, column)` for each span of a piece, and the column at which it touches an
    /// earlier one.
    template <typename Visit>
    void spreadFrom(std::size_t origin, std::vector<bool>& reached, Visit visit) const;

    Size m_size;
    std::vector<Span> m_spans;
    std::int64_t m_cells = 0;
};

} // namespace clew
