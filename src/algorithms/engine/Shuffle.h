#pragma once

#include "maze/Random.h"

#include <array>
#include <vector>

namespace clew {

/// Every number below `count` once, in a random order, without storing them all. The numbers are
/// laid out in a square, whose rows and columns are rotated by random amounts several times (a
/// Feistel network). So the memory needed grows only with the side of the square.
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
