#pragma once

#include "formats/Source.h"
#include "formats/blocks/GridSyntax.h"

namespace clew {

enum class LineKind { Blank, Row, Other };

/// Lines `first` to `last`, which may be a grid.
struct RowRange {
    int first = 0;
    int last = 0;
    int rows = 0;
    std::int64_t width = 0;

    std::int64_t area() const { return rows * width; }
};

/// Sorts the lines of the look-ahead into rows and other text, and groups the rows into ranges.
class RowRanges {
public:
    /// `walls` are symbols that are known to belong to the grid.
    RowRanges(Source& source, TextView walls);

    const GridSyntax& syntax() const { return m_syntax; }
    const std::vector<RowRange>& ranges() const { return m_ranges; }

    int count() const { return static_cast<int>(m_lines.size()); }
    TextView line(int i) const { return m_lines[i]; }
    bool is(int i, LineKind kind) const { return i >= 0 && i < count() && m_kinds[i] == kind; }
    GridRow& row(int i) { return m_rows[i]; }
    /// Turns a line that was classified as other text into a row.
    void setRow(int i, Text cells);

    /// A line's cells without the spaces around them.
    TextView shown(int i) const { return trimmed(m_rows[i].cells); }
    std::int64_t widthOf(int i) const { return std::ssize(shown(i)); }
    bool isSolid(int i) const { return isSolidRow(shown(i)); }

    bool holds(const RowRange& range, Role role) const;
    /// Whether both show the same maze. A solver often prints it a second time, with its route.
    bool isCopy(const RowRange& first, const RowRange& second) const;

private:
    TextView symbols() const { return m_syntax.symbols; }

    void classifyLines(int firstLine);
    RowRange runFrom(int first);
    bool isHeading(int i, int inner, std::int64_t width, bool walled) const;
    bool belongTogether(const RowRange& upper, const RowRange& lower) const;
    bool mayHaveSpaces(const RowRange& range) const;
    void addRun(const RowRange& run);

    std::vector<TextView> m_lines;
    GridSyntax m_syntax;
    std::vector<GridRow> m_rows;
    std::vector<LineKind> m_kinds;
    std::vector<RowRange> m_ranges;
};

} // namespace clew
