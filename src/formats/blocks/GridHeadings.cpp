#include "formats/blocks/GridHeadings.h"

#include "maze/Limits.h"

#include <fmt/core.h>

#include <algorithm>

namespace clew {
namespace {

/// Files differ on whether the row comes first, and on whether they count from 0 or from 1.
Hint hintAtPlace(Role role, std::int64_t first, std::int64_t second)
{
    const auto a = static_cast<int>(std::min<std::int64_t>(first, maxSide + 1));
    const auto b = static_cast<int>(std::min<std::int64_t>(second, maxSide + 1));
    return {role,
            {{a, b}, {b, a}, {a - 1, b - 1}, {b - 1, a - 1}},
            fmt::format("the file gives the numbers {} and {}", first, second)};
}

} // namespace

GridHeadings::GridHeadings(const GridLayout& layout, const Source& source)
{
    for (const auto* lines : {&layout.above, &layout.below}) {
        for (const GridRow& line : *lines) {
            const TextView text = line.cells;
            const auto numbers = numbersIn(text);
            if (isOnlyNumbers(text) && numbers.size() <= 6 && !isColumnNumbers(text)) {
                if (m_numbers.empty() && numbers.size() == 2 && lines == &layout.above &&
                    std::min(numbers[0], numbers[1]) > 0) {
                    source.claimedSize(numbers[0], numbers[1], line.line);
                }
                m_numbers.insert(m_numbers.end(), numbers.begin(), numbers.end());
            } else if (numbers.size() == 2) {
                const Role role = roleOfLabel(text.substr(0, text.find_first_of(U"0123456789")));
                if (role != Role::None) {
                    m_named.push_back(hintAtPlace(role, numbers[0], numbers[1]));
                }
            }
        }
    }
}

bool GridHeadings::promiseMoreRows(Size size) const
{
    const auto promises = [&](std::int64_t rows, std::int64_t cols) {
        return cols == size.cols && rows > size.rows;
    };
    return m_numbers.size() >= 2 &&
           (promises(m_numbers[0], m_numbers[1]) || promises(m_numbers[1], m_numbers[0]));
}

void GridHeadings::addHints(std::vector<Hint>& hints, Size size) const
{
    hints.insert(hints.end(), m_named.begin(), m_named.end());
    // After a size of one or two numbers, two more are a start, and another two a goal.
    const std::size_t count = m_numbers.size();
    if (count < 4 || count > 6) {
        return;
    }
    const bool sized = std::minmax({m_numbers[0], m_numbers[1]}) ==
                       std::minmax<std::int64_t>({size.rows, size.cols});
    const std::size_t from = count == 4 && sized ? 2 : count - 4;
    hints.push_back(hintAtPlace(Role::Start, m_numbers[from], m_numbers[from + 1]));
    if (from + 4 == count) {
        hints.push_back(hintAtPlace(Role::Goal, m_numbers[from + 2], m_numbers[from + 3]));
    }
}

} // namespace clew
