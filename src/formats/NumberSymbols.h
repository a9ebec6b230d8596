#pragma once

#include "text/Text.h"

namespace clew {

// A grid has one symbol for each cell. Where a cell is a number such as -1 or 200, or a word, a
// character that no text holds stands for it.

/// A digit stands for itself. Nothing for a number that is too far from 0.
std::optional<char32_t> symbolOfNumber(std::int64_t number);
/// With more kinds of word, or with longer ones, a table is writing or data.
inline constexpr std::size_t mostKindsOfCell = 24;
inline constexpr std::size_t longestCellName = 16;

/// The same word always gets the same symbol.
char32_t symbolForWord(TextView word);
bool isWordSymbol(char32_t symbol);

/// Whether it stands for a number of several characters.
bool isLongNumber(char32_t symbol);

inline bool isNumberSymbol(char32_t symbol)
{
    return isDigit(symbol) || isLongNumber(symbol);
}

/// As the file spells them, and as --wall takes them: "#@", or "1,255" if any is long.
std::string spellingOf(TextView symbols);
std::string quotedSymbols(TextView symbols);

} // namespace clew
