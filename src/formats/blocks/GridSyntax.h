#pragma once

#include "formats/blocks/GridLines.h"

#include <span>

namespace clew {

/// How the lines of a text spell the rows of a block grid.
struct GridSyntax {
    enum class Spacing {
        None,
        Words, ///< Spaces, or empty fields, only separate the cells.
        // Every other column is a cell, which may itself be a space.
        EvenColumns,
        OddColumns,
    };

    char32_t delimiter = 0;
    Spacing spacing = Spacing::None;
    bool numbered = false; ///< Each row begins with its number.
    bool trailing = false; ///< Each row ends with the delimiter, and no cell follows that.
    Text symbols;          ///< What the rows are mostly made of, the commonest first. No space.

    bool isSpacedOut() const
    {
        return spacing == Spacing::EvenColumns || spacing == Spacing::OddColumns;
    }

    std::string separator() const
    {
        return delimiter != 0 ? encoded({&delimiter, 1}) : spacing != Spacing::None ? " " : "";
    }

    /// Empty if the line is not divided as the rows are.
    std::optional<Text> cellsOf(TextView line) const;

    /// Whether the line is its own cells, as nearly all of a large grid's are. This is quick to
    /// tell.
    bool isBareRow(TextView line) const;

    /// Sets the spacing that all of these rows have, and takes it out of them.
    void findSpacing(std::span<GridRow> rows);
    Text withoutSpacing(Text cells) const;
};

/// `walls` are symbols that are known to belong to the grid.
GridSyntax syntaxOf(std::span<const TextView> lines, TextView walls);

} // namespace clew
