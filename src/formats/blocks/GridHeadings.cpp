#include "formats/blocks/GridHeadings.h"

#include "maze/Limits.h"

#include <fmt/core.h>

#include <algorithm>

namespace clew {
namespace {

/// A hint for two numbers. The row may come first or second, and counting may start at 0 or at 1.
Hint hintAtPlace(Role role, std::int64_t first, std::int64_t second)
{
    const auto a = static_cast<int>(std::min<std::int64_t>(first, maxSide + 1));
    const auto b = static_cast<int>(std::min<std::int64_t>(second, maxSide + 1));
    return {role,
            {{a, b}, {b, a}, {a - 1, b - 1}, {b - 1, a - 1}},
            fmt::format("the file gives the numbers {} and {}", first, second)};
}

} // namespace

GridHeadings::GridHeadings(const std::vector<GridRow>& above, const std::vector<GridRow>& below,
                           const Source& source)
{
    for (const auto* lines : {&above, &below}) {
        for (const GridRow& line : *lines) {
            const TextView text = line.cells;
            const auto numbers = numbersIn(text);
            if (isOnlyNumbers(text) && numbers.size() <= mostHeaderNumbers &&
                !isColumnNumbers(text)) {
                if (m_numbers.empty() && numbers.size() == 2 && lines == &above &&
                    std::min(numbers[0], numbers[1]) > 0) {
                    source.claimedSize(numbers[0], numbers[1], line.line);
                }
                m_numbers.insert(m_numbers.end(), numbers.begin(), numbers.end());
            }
            readNamedPlaces(text);
        }
    }
}

/// Numbers belong to the word before them, or else to the only word after them.
void GridHeadings::readNamedPlaces(TextView line)
{
    std::vector<std::int64_t> loose;
    Role role = Role::None;
    for (const TextView word : wordsOf(line.substr(0, longestHeading), U" \t,;:=_()[]{}#/\"")) {
        if (const auto number = numberIn(word); number >= 0) {
            (role == Role::None ? loose : m_named[role]).push_back(*number);
        } else if (const Role named = roleOfLabel(word); named != Role::None && word != U"in") {
            role = named;
        }
    }
    if (loose.size() == 2 && role != Role::None && !m_named.contains(role)) {
        m_named[role] = loose;
    } else if (loose.size() >= 2 || isOnlyNumbers(line)) {
        m_unnamed.insert(m_unnamed.end(), loose.begin(), loose.end());
    }
}

std::vector<Size> GridHeadings::sizes() const
{
    const auto side = [&](int i) {
        return static_cast<int>(std::min<std::int64_t>(m_numbers[i], maxSide + 1));
    };
    return m_numbers.size() < 2 ? std::vector<Size>()
                                : std::vector<Size>{{side(0), side(1)}, {side(1), side(0)}};
}

bool GridHeadings::claimMoreRows(Size size) const
{
    return std::ranges::any_of(
        sizes(), [&](Size stated) { return stated.cols == size.cols && stated.rows > size.rows; });
}

void GridHeadings::addHints(std::vector<Hint>& hints, Size size) const
{
    for (const auto& [role, numbers] : m_named) {
        if (numbers.size() == 2) {
            hints.push_back(hintAtPlace(role, numbers[0], numbers[1]));
        }
    }
    // The size is one or two numbers. The next two are the start, and the two after those the goal.
    constexpr std::size_t twoPairs = 4;
    const bool plain = m_numbers.size() >= twoPairs && m_numbers.size() <= mostHeaderNumbers;
    const std::vector<std::int64_t>& numbers = plain ? m_numbers : m_unnamed;
    const std::size_t count = numbers.size();
    if (count < twoPairs) {
        return;
    }
    const bool sized =
        std::minmax({numbers[0], numbers[1]}) == std::minmax<std::int64_t>({size.rows, size.cols});
    std::size_t from =
        sized && count != twoPairs + 1 ? 2 : std::min<std::size_t>(count - twoPairs, 2);
    for (const Role role : {Role::Start, Role::Goal}) {
        if (from + 1 < count) {
            hints.push_back(hintAtPlace(role, numbers[from], numbers[from + 1]));
            hints.back().onlyGivesOrder = !plain;
        }
        from += 2;
    }
}

} // namespace clew
