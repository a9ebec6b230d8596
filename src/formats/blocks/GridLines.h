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

/// An outer wall with more gaps than one in this many cells is no longer a wall at a glance.
inline constexpr int wallsForEachGap = 8;

/// A size, a start and a goal.
inline constexpr std::size_t mostHeaderNumbers = 6;

bool isUsualWall(char32_t symbol);
bool isUsualFloor(char32_t symbol);
/// What solvers leave on the floor: stars, dots and arrows.
bool isUsualTrail(char32_t symbol);

/// A letter that occurs more often may be the wall or the floor.
inline bool isLoneMark(char32_t symbol, std::int64_t count)
{
    return isMark(symbol) && count <= static_cast<int>(mostHints);
}

TextView unquoted(TextView text);
/// The line without the brackets and quotes that make it a row of an array in a program.
TextView unwrapped(TextView line);

/// The role that a word such as "wall", "floor", "start" or "exit" names.
Role roleOfWord(TextView word);
/// The symbol for a field that is one character, a small number, such a word, "true" or "false".
std::optional<char32_t> symbolOfField(TextView field);

/// The same, for a field that may be any word.
char32_t symbolOfName(TextView field);

/// A symbol for each field, and a space for an empty one, if no field holds more.
std::optional<Text> fieldsOf(TextView line, char32_t delimiter);

/// A line without delimiters, as it shows. "1.0 0.0" becomes "1 0".
Text plainRow(TextView line);

/// The number that a line begins with, and the line with spaces in its place.
std::optional<std::int64_t> rowNumberOf(TextView line);
Text withoutRowNumber(TextView line);

/// Every run of digits in the line.
std::vector<std::int64_t> numbersIn(TextView line);
/// Whether there are numbers, and nothing else but what separates them.
bool isOnlyNumbers(TextView line);

/// Whether it counts the columns, as in "0 1 2 3".
bool isColumnNumbers(TextView line);

bool hasTouchingSymbols(TextView cells);

/// Whether it is one symbol, over and over.
bool isRule(TextView line);

/// Whether a trimmed row is one symbol nearly all the way across, as an outer wall is.
bool isSolidRow(TextView row);

/// Whether the cells could be a row of a grid that is mostly made of `symbols`. Labels beside the
/// row are replaced with spaces, and noted in it.
bool takeAsRow(GridRow& row, TextView symbols);

} // namespace clew
