#pragma once

#include "formats/blocks/GridLines.h"

#include <span>

namespace clew {

/// How the lines of a text spell the rows of a block grid.
struct GridSyntax {
    enum class Spacing {
        None,
        Words, ///< Spaces, or empty fields, only separate the cells.
        // In these two, every second column is a cell, and a cell may be a space.
        EvenColumns,
        OddColumns,
    };

    char32_t delimiter = 0;
    Spacing spacing = Spacing::None;
    bool numbered = false; ///< Each row begins with its number.
    bool trailing = false; ///< Each row ends with the delimiter, and no cell follows that.
    Text symbols;          ///< The main symbols of the rows, the commonest first. Never a space.

    bool isSpacedOut() const
    {
        return spacing == Spacing::EvenColumns || spacing == Spacing::OddColumns;
    }

    std::string separator() const
    {
        return delimiter != 0 ? encoded({&delimiter, 1}) : spacing != Spacing::None ? " " : "";
    }

    /// The symbol of each cell. Nothing if the line does not have this syntax.
    std::optional<Text> cellsOf(TextView line) const;

    /// A quick test for a line that needs no parsing, because each character is a cell. Nearly all
    /// lines of a large grid are like that.
    bool isBareRow(TextView line) const;

    /// Detects the spacing that all of these rows have, and removes it from them.
    void findSpacing(std::span<GridRow> rows);
    Text withoutSpacing(Text cells) const;
};

/// `walls` are symbols that are known to belong to the grid.
GridSyntax syntaxOf(std::span<const TextView> lines, TextView walls);

} // namespace clew
