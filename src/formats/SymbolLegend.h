#pragma once

#include "maze/Cell.h"
#include "maze/Limits.h"
#include "text/Text.h"

#include <map>
#include <span>

namespace clew {

class Maze;

/// What the symbols of a grid mean. A legend can both read a grid and write one.
///
/// A role may have several symbols, and the first is used for writing. They are listed side by
/// side, as in "#@". If the grid has a separator, symbols may be longer and are listed with commas,
/// as in "1,255". In a picture, a symbol is a colour. All are in UTF-8. An empty string means that
/// the role is not known.
struct Legend {
    enum class Role { None, Wall, Floor, Start, Goal };

    std::string wall;
    std::string floor;
    std::string start;
    std::string goal;
    std::string separator;            ///< The text between the cells of a row, such as ", ".
    std::map<std::string, int> costs; ///< Floor that costs more to enter.

    bool operator==(const Legend&) const = default;

    /// Whether it names both the walls and the floor, so that no wall is guessed.
    bool isFull() const { return !wall.empty() && (!floor.empty() || !costs.empty()); }

    /// The symbol of each cell in a line. An empty field is a space, and a separator at the end of
    /// the line adds no cell. The views point into `line`.
    std::vector<TextView> symbolsIn(TextView line) const;
    Role roleOf(TextView symbol) const;

    /// Reads a grid in the same way as a file with this legend's flags. Throws Error for a symbol
    /// without a role, or rows of different lengths.
    Maze read(std::string_view text) const;

    /// A line for each row. A maze that has thin walls is written as asBlocks() makes it. Where
    /// `start` or `goal` is empty, that endpoint is written as floor.
    std::string write(const Maze& maze) const;
};

/// A symbol or a colour that was found in a file, and the role that it was given.
struct FoundSymbol {
    std::string name;
    std::int64_t count = 0;
    Legend::Role role = Legend::Role::None;
    int cost = plainCost;
    std::optional<Cell> first; ///< Its first cell. Not set for a wall or the usual floor.
};

/// The legend that gives each symbol its role. One without a role is floor.
Legend legendOf(std::span<const FoundSymbol> symbols);

/// The same maze with a cell for each wall and each post (a corner where walls can meet). R x C
/// cells become 2R + 1 by 2C + 1, and the cell (r, c) becomes (2r + 1, 2c + 1), with its endpoint
/// and its cost. A gap becomes floor.
Maze asBlocks(const Maze& maze);

} // namespace clew
