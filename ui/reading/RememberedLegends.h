#pragma once

#include "formats/Read.h"

namespace clew::ui {

using MazeReader = std::function<MazeFile(const ReadOptions&)>;

/// Saves the symbols' roles, for the next file that has exactly these symbols.
void rememberLegend(std::vector<FoundSymbol> symbols);

/// Wraps `read`. Where Clew would ask or assume something, it uses the saved legend for the file's
/// symbols instead.
MazeReader withRememberedLegends(MazeReader read);

} // namespace clew::ui
