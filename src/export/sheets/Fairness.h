#pragma once

#include "export/sheets/Puzzles.h"

namespace clew {

/// For each position in a book, the puzzles that could go there. Each position has at least one.
using Candidates = std::vector<std::vector<Puzzle>>;

/// Picks a puzzle for each position, and sets its level. Each puzzle has at least as many steps as
/// the one before, and more if the candidates allow. The positions are reordered if that is
/// necessary.
std::vector<Puzzle> fromEasyToHard(Candidates candidates);

/// Picks a puzzle for each position, so that the hardest has at most 10% more steps than the
/// easiest. Returns nullopt if that is impossible. Positions with the same recipe share their
/// candidates.
std::optional<std::vector<Puzzle>> equallyHard(std::span<const Recipe> recipes,
                                               const Candidates& candidates);

} // namespace clew
