#pragma once

#include "formats/blocks/GridLayout.h"

namespace clew {

/// The numbers around a block grid: its size, and perhaps its endpoints.
class GridHeadings {
public:
    /// Throws Error for a size line past the limits.
    GridHeadings(const GridLayout& layout, const Source& source);

    /// Whether the size line, in either order, has this grid's columns but more rows.
    bool promiseMoreRows(Size size) const;
    void addHints(std::vector<Hint>& hints, Size size) const;

private:
    std::vector<std::int64_t> m_numbers; ///< From the lines that hold nothing else.
    std::vector<Hint> m_named;           ///< From lines such as "start: 3 4".
};

} // namespace clew
