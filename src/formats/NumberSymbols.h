#pragma once

#include "text/Text.h"

namespace clew {

// A grid has one character for each cell. A cell that is a word, or a number such as -1 or 200, is
// stored as a special character that never occurs in text.

/// A digit is its own symbol. Nothing for a number outside -999 to 999.
std::optional<char32_t> symbolOfNumber(std::int64_t number);
/// A table with more different words, or with longer ones, is text or data and not a maze.
inline constexpr std::size_t mostKindsOfCell = 24;
inline constexpr std::size_t longestCellName = 16;

/// The same word always gets the same symbol.
char32_t symbolForWord(TextView word);
bool isWordSymbol(char32_t symbol);

/// Whether the symbol stands for a number of several characters.
bool isLongNumber(char32_t symbol);

inline bool isNumberSymbol(char32_t symbol)
{
    return isDigit(symbol) || isLongNumber(symbol);
}

/// The symbols as the file spells them and as --wall takes them: "#@", or "1,255" if any is long.
std::string spellingOf(TextView symbols);
std::string quotedSymbols(TextView symbols);

} // namespace clew
