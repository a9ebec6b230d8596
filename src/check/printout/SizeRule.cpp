#include "check/printout/SizeRule.h"

#include <fmt/core.h>

#include <sstream>

namespace clew {

SizeRule::SizeRule(std::string input) : m_input(std::move(input))
{
    constexpr int longestSide = 100'000;
    std::istringstream words(m_input);
    Size size;
    std::string more;
    if (words >> size.rows >> size.cols && !(words >> more) && std::min(size.rows, size.cols) > 0 &&
        std::max(size.rows, size.cols) < longestSide) {
        m_asked = size;
    }
}

std::optional<Failure> SizeRule::faultOf(Size drawn, const Probe& probe)
{
    const bool swapped = m_asked == Size{drawn.cols, drawn.rows};
    // If the larger number is first and the maze is wide, the user gave the columns first.
    if (drawn == m_asked || (swapped && drawn.cols > drawn.rows)) {
        return std::nullopt;
    }
    if (m_asked && !m_follows) {
        const char between = m_input.find('\n') + 1 < m_input.size() ? '\n' : ' ';
        const auto other =
            probe(fmt::format("{}{}{}\n", m_asked->rows + 2, between, m_asked->cols + 3));
        m_follows = other && other != drawn && probe(m_input) == drawn;
    }
    if (m_follows.value_or(false)) {
        return Failure{Fault::WrongSize,
                       fmt::format("Your program was asked for {}, but it drew {}. {}",
                                   toString(*m_asked), toString(drawn),
                                   swapped ? "Rows come first; if it asks for the columns first, "
                                             "give them first with --input."
                                           : "Look at the bounds of your loops, and the size of "
                                             "your array.")};
    }
    constexpr int fewestCells = 9;
    if (drawn.rows < 2 || drawn.cols < 2 || drawn.cells() < fewestCells) {
        return Failure{Fault::WrongSize,
                       fmt::format("Your maze is {}, which is too small to show whether the "
                                   "generator and the search are right. The lab's is 5 x 20.",
                                   toString(drawn))};
    }
    if (m_asked) {
        m_note = fmt::format("Your program does not take its size from its input, so it was judged "
                             "at its own, {}.",
                             toString(drawn));
    }
    return std::nullopt;
}

} // namespace clew
