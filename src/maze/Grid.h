#pragma once

#include "maze/Cell.h"

#include <bit>
#include <cstddef>
#include <vector>

namespace clew {

/// A cell's index in the flat arrays that a Grid lays out. Inner loops use it instead of Cell.
enum class Index : std::uint32_t {};

constexpr std::size_t slot(Index index)
{
    return static_cast<std::size_t>(index);
}

/// The cell whose index is `step` greater.
constexpr Index shifted(Index cell, std::int32_t step)
{
    return static_cast<Index>(static_cast<std::int32_t>(cell) + step);
}

/// The layout of a flat array of cells, row by row, inside a border that is one cell thick. Every
/// cell therefore has four neighbours, and the inner loops need no bounds checks.
class Grid {
public:
    explicit Grid(Size size)
        : m_size(size), m_steps{-(size.cols + 2), size.cols + 2, 1, -1},
          m_shift(indexBits + static_cast<unsigned>(std::bit_width(stride()))),
          m_reciprocal(static_cast<std::uint32_t>((std::uint64_t{1} << m_shift) / stride() + 1))
    {
    }

    Size size() const { return m_size; }
    /// The distance between two rows.
    std::size_t stride() const { return static_cast<std::size_t>(m_steps[1]); }
    /// The length of the array, border included.
    std::size_t length() const { return stride() * (static_cast<std::size_t>(m_size.rows) + 2); }

    /// `cell` may lie in the border.
    Index indexOf(Cell cell) const
    {
        return static_cast<Index>((cell.row + 1) * m_steps[1] + cell.col + 1);
    }

    Cell cellAt(Index index) const
    {
        const auto place = static_cast<std::uint32_t>(index);
        const auto row = static_cast<int>(std::uint64_t{place} * m_reciprocal >> m_shift);
        return {row - 1, static_cast<int>(place) - row * m_steps[1] - 1};
    }

    Index neighbour(Index index, Direction side) const
    {
        return static_cast<Index>(static_cast<int>(index) + m_steps[ordinal(side)]);
    }

    /// An array in this layout, with one value in every cell and another in the border.
    template <typename Value>
    std::vector<Value> filled(Value inside, Value border) const
    {
        std::vector<Value> values(length(), inside);
        fillBorder(values, border);
        return values;
    }

    template <typename Value>
    void fillBorder(std::vector<Value>& values, Value border) const
    {
        for (int col = -1; col <= m_size.cols; ++col) {
            values[slot(indexOf({-1, col}))] = values[slot(indexOf({m_size.rows, col}))] = border;
        }
        for (int row = 0; row < m_size.rows; ++row) {
            values[slot(indexOf({row, -1}))] = values[slot(indexOf({row, m_size.cols}))] = border;
        }
    }

    bool operator==(const Grid&) const = default;

private:
    /// Enough for the largest maze and its border.
    static constexpr unsigned indexBits = 29;

    Size m_size;
    std::array<int, 4> m_steps;
    // These divide an index by the stride, exactly, and faster than a division would.
    unsigned m_shift;
    std::uint32_t m_reciprocal;
};

} // namespace clew
