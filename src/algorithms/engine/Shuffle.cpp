#include "algorithms/engine/Shuffle.h"

#include <algorithm>

namespace clew {

Shuffle::Shuffle(std::uint32_t count, Random& random) : m_count(count)
{
    while (m_side * m_side < count) {
        ++m_side;
    }
    for (std::size_t round = 0; round < rounds; ++round) {
        for (std::uint32_t line = 0; line < m_side; ++line) {
            m_rowSlides[round].push_back(random.below(m_side));
            m_colSlides[round].push_back(random.below(m_side));
        }
    }
}

std::span<const std::uint32_t> Shuffle::next()
{
    constexpr std::uint32_t few = 128;
    const std::uint32_t side = m_side;
    const auto wrapped = [side](std::uint32_t place) { return std::min(place, place - side); };
    const std::uint32_t places = std::min(few, side - m_col);
    // A round at a time, so that the processor can work on many places at once.
    std::array<std::uint32_t, few> rows{};
    std::array<std::uint32_t, few> cols{};
    for (std::uint32_t place = 0; place < places; ++place) {
        rows[place] = m_row;
        cols[place] = m_col + place;
    }
    for (std::size_t round = 0; round < rounds; ++round) {
        for (std::uint32_t place = 0; place < places; ++place) {
            rows[place] = wrapped(rows[place] + m_colSlides[round][cols[place]]);
            cols[place] = wrapped(cols[place] + m_rowSlides[round][rows[place]]);
        }
    }
    m_numbers.clear();
    for (std::uint32_t place = 0; place < places; ++place) {
        if (const std::uint32_t number = rows[place] * side + cols[place]; number < m_count) {
            m_numbers.push_back(number);
        }
    }
    m_col = wrapped(m_col + places);
    m_row += m_col == 0 ? 1 : 0;
    return m_numbers;
}

} // namespace clew
