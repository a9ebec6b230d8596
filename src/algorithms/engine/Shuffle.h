#pragma once

#include "maze/Random.h"

#include <array>
#include <vector>

namespace clew {

/// The numbers below a count, each once, in a random order and without a list of them all. They are
/// laid out in a square, whose rows and columns are then slid round by random amounts several times
/// over (a Feistel network), so the memory needed is that of one side.
class Shuffle {
public:
    Shuffle(std::uint32_t count, Random& random);

    bool done() const { return m_row == m_side; }
    /// The next few numbers; perhaps none.
    std::span<const std::uint32_t> next();

private:
    static constexpr std::size_t rounds = 4;

    std::uint32_t m_count;
    std::uint32_t m_side = 8; ///< A smaller square has too few slides to mix well.
    std::array<std::vector<std::uint32_t>, rounds> m_rowSlides;
    std::array<std::vector<std::uint32_t>, rounds> m_colSlides;
    std::uint32_t m_row = 0;
    std::uint32_t m_col = 0;
    std::vector<std::uint32_t> m_numbers;
};

} // namespace clew
