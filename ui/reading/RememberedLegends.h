#pragma once

#include "formats/Read.h"

namespace clew::ui {

using MazeReader = std::function<MazeFile(const ReadOptions&)>;

/// Keeps the symbols' roles, for the next file that has just these symbols.
void rememberLegend(std::vector<FoundSymbol> symbols);

/// Reads as `read` does, but with the legend that is remembered for a file's symbols, wherever
/// Clew would otherwise ask or assume something.
MazeReader withRememberedLegends(MazeReader read);

} // namespace clew::ui
