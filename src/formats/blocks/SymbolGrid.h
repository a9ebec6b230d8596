#pragma once

#include "formats/Source.h"
#include "maze/Direction.h"

#include <array>
#include <climits>

namespace clew {

/// Rows of symbols, which may differ in length. Each symbol takes one byte.
class SymbolGrid {
public:
    /// Where a row's symbols begin and end, and where its trailing spaces end.
    struct Extent {
        int begin = 0;
        int end = 0;
        int length = 0;
        int line = 0;

        bool blank() const { return begin == end; }
    };

    SymbolGrid();

    /// Throws Error if the grid gets more different symbols than fit in a byte.
    void addRow(TextView cells, int line, const Source& source);

    int rows() const { return static_cast<int>(m_rows.size()); }
    /// The length of the longest row without its trailing spaces, or the width that crop() set.
    int cols() const { return m_cols; }
    /// The most cells from the first symbol of a row to its last.
    int widest() const { return m_widest; }
    Size size() const { return {rows(), m_cols}; }
    const Extent& extentOf(int row) const { return m_rows[row].extent; }

    /// Gives a space for any cell outside the rows.
    char32_t at(Cell cell) const
    {
        if (cell.row < 0 || cell.row >= rows()) {
            return U' ';
        }
        const Row& row = m_rows[cell.row];
        const auto place = static_cast<std::size_t>(cell.col - row.extent.begin);
        return place < row.codes.size() ? m_symbols[row.codes[place]] : U' ';
    }

    /// The symbols that occur, the commonest first, without the space.
    Text ranking() const;
    /// Spaces count only between a row's symbols.
    std::int64_t count(char32_t symbol) const;

    /// The least indentation of any row.
    int indent() const;
    /// Keeps the columns from `left` up to `right`, which must include every symbol.
    void crop(int left, int right);
    void alignRowsLeft();
    void dropBlankRows(int shorterThan = INT_MAX);
    /// How many blank rows there are at the north or the south end.
    int blankRowsAt(Direction end) const;
    void dropBlankRowsAt(Direction end);
    /// Keeps the first `count` rows. The rest must be blank.
    void keepRows(int count) { m_rows.resize(count); }

private:
    struct Row {
        std::vector<std::uint8_t> codes;
        Extent extent;
    };

    static constexpr std::uint8_t unseen = 255;
    /// Gives a new symbol the next code, or `unseen` if none is left.
    std::uint8_t codeOf(char32_t symbol);

    std::vector<Row> m_rows;
    int m_cols = 0;
    int m_widest = 0;
    Text m_symbols = U" ";
    std::array<std::uint8_t, 128> m_asciiCodes{};
    std::array<std::int64_t, 256> m_counts{};
};

} // namespace clew
