#pragma once

#include "export/sheets/Puzzles.h"

namespace clew {

/// For each place in a book, the puzzles that could stand there. Each place has at least one.
using Candidates = std::vector<std::vector<Puzzle>>;

/// One for each place, with its level. No puzzle has fewer steps than the one before, and it has
/// more if the candidates allow. Where that cannot be done in the places' order, the order changes.
std::vector<Puzzle> fromEasyToHard(Candidates candidates);

/// One for each place, of which the hardest has at most a tenth more steps than the easiest, if
/// there are such. Places with the same recipe share their candidates.
std::optional<std::vector<Puzzle>> equallyHard(std::span<const Recipe> recipes,
                                               const Candidates& candidates);

} // namespace clew
