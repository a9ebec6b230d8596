#pragma once

#include "formats/Source.h"
#include "formats/blocks/GridLines.h"

namespace clew {

/// The numbers around a maze: its size, and perhaps its endpoints.
class GridHeadings {
public:
    /// Throws Error for a size line past the limits.
    GridHeadings(const std::vector<GridRow>& above, const std::vector<GridRow>& below,
                 const Source& source);

    /// The sizes that the size line may mean: rows first, or columns first.
    std::vector<Size> sizes() const;
    /// Whether the size line, in either order, has this grid's columns but more rows.
    bool claimMoreRows(Size size) const;
    void addHints(std::vector<Hint>& hints, Size size) const;

private:
    void readNamedPlaces(TextView line);

    std::vector<std::int64_t> m_numbers; ///< From the lines that have only numbers.
    std::vector<std::int64_t> m_unnamed; ///< The same, and also numbers after unknown words.
    std::map<Role, std::vector<std::int64_t>> m_named; ///< From lines such as "start: 3 4".
};

} // namespace clew
