#pragma once

#include "formats/EndpointMarks.h"

namespace clew {

/// A line of a block grid, with one symbol for each cell.
struct GridRow {
    Text cells;
    int line = 0;
    Role labelBefore = Role::None; ///< As in "START -->".
    Role labelAfter = Role::None;
};

inline constexpr std::string_view tableOfNumbers =
    "it seems to be a table of numbers, but a grid has a few symbols, such as 0 and 1, or costs "
    "from 1 to 9";

/// A row looks like an outer wall only if it has at most one gap in this many cells.
inline constexpr int wallsForEachGap = 8;

/// A symbol that occurs at most this often may mark the endpoints. A commoner one is wall or floor.
inline constexpr int mostOfAMark = 2;
/// The fewest rows or columns with room for floor between two walls.
inline constexpr int smallestGridSide = 3;
/// How much of a line is tested for row and column numbers.
inline constexpr std::size_t lineStart = 64;
/// Two numbers each for a size, a start and a goal.
inline constexpr std::size_t mostHeaderNumbers = 6;

/// The digits that a grid of 0 and 1 does not have.
inline constexpr TextView highDigits = U"23456789";

bool isUsualWall(char32_t symbol);
bool isUsualFloor(char32_t symbol);
/// The symbols with which solvers draw a route: stars, dots and arrows.
bool isUsualTrail(char32_t symbol);

/// Whether the symbol is a mark, and rare. A letter that occurs often may be the wall or the floor.
inline bool isLoneMark(char32_t symbol, std::int64_t count)
{
    return isMark(symbol) && count <= static_cast<int>(mostHints);
}

TextView unquoted(TextView text);
/// The line without the brackets and quotes that make it a row of an array in a program.
TextView unwrapped(TextView line);

/// The role that a word such as "wall", "floor", "start" or "exit" names.
Role roleOfWord(TextView word);
/// The symbol for a field that is one character, a small number, a role's word, "true" or "false".
std::optional<char32_t> symbolOfField(TextView field);

/// The same, for a field that may be any word.
char32_t symbolOfName(TextView field);

/// Splits the line into fields, and gives a symbol for each (a space for an empty one). Nothing if
/// some field has no symbol.
std::optional<Text> fieldsOf(TextView line, char32_t delimiter);

/// The cells of a line that has no delimiter. Tabs become spaces, and "1.0 0.0" becomes "1 0".
Text plainRow(TextView line);

/// The number that a line begins with, and the line with spaces in its place.
std::optional<std::int64_t> rowNumberOf(TextView line);
Text withoutRowNumber(TextView line);

/// Every run of digits in the line.
std::vector<std::int64_t> numbersIn(TextView line);
/// Whether there are numbers, and nothing else but what separates them.
bool isOnlyNumbers(TextView line);

/// Whether the line numbers the columns, as in "0 1 2 3".
bool isColumnNumbers(TextView line);

bool hasTouchingSymbols(TextView cells);

/// Whether the line is one repeated symbol, such as "-----".
bool isOneSymbol(TextView line);

/// Whether a trimmed row is one symbol nearly all the way across, as an outer wall is.
bool isSolidRow(TextView row);

/// Whether the cells could be a row of a grid that is mostly made of `symbols`. Labels beside the
/// row are replaced with spaces, and their roles are stored in `row`.
bool takeAsRow(GridRow& row, TextView symbols);

} // namespace clew
