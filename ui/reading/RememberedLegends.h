#pragma once

#include "formats/Read.h"

namespace clew::ui {

using MazeReader = std::function<MazeFile(const ReadOptions&)>;

/// Saves the symbols' roles, for the next file that has exactly these symbols.
void rememberLegend(std::vector<FoundSymbol> symbols);

/// Wraps `read` to use the saved legend for a file's symbols, instead of asking or assuming.
MazeReader withRememberedLegends(MazeReader read);

} // namespace clew::ui
