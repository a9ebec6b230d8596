#include "check/run/CellStates.h"

#include "check/judge/MazeCells.h"
#include "check/run/java/Fields.h"

#include <fmt/core.h>

#include <algorithm>

namespace clew {

CellStates::CellStates(Size size)
    : m_size(size), m_flags(static_cast<std::size_t>(size.cells()), Sides::all().bits())
{
}

CellStates::CellStates(const Maze& maze) : CellStates(maze.size())
{
    for (const Cell cell : cellsOf(maze)) {
        set(cell, maze.passages(cell).bits(), false);
    }
}

CellStates CellStates::parse(std::string_view text)
{
    const std::size_t first = text.find(' ');
    const std::size_t second = text.rfind(' ');
    if (first == second) {
        return {};
    }
    const Size size{numberIn(text.substr(0, first)).value_or(0),
                    numberIn(text.substr(first + 1, second - first - 1)).value_or(0)};
    text.remove_prefix(second + 1);
    if (size.rows <= 0 || size.cols <= 0 || size.cells() != std::ssize(text)) {
        return {};
    }
    CellStates states(size);
    std::ranges::transform(text, states.m_flags.begin(),
                           [](char flags) { return static_cast<std::uint8_t>(flags - '0'); });
    return states;
}

std::string CellStates::text() const
{
    std::string text = empty() ? "" : fmt::format("{} {} ", m_size.rows, m_size.cols);
    for (const std::uint8_t flags : m_flags) {
        text += static_cast<char>('0' + flags);
    }
    return text;
}

Maze CellStates::maze(Cell start, Cell goal) const
{
    Maze made(m_size);
    for (const Cell cell : cellsOf(made)) {
        for (const Direction side : {Direction::South, Direction::East}) {
            const Cell next = neighbour(cell, side);
            if (m_size.contains(next) && !hasWall(cell, side) && !hasWall(next, opposite(side))) {
                made.open(cell, side);
            }
        }
    }
    made.setStart(start);
    made.setGoals({goal});
    return made;
}

std::size_t CellStates::placeOf(Cell cell) const
{
    return static_cast<std::size_t>(std::int64_t{cell.row} * m_size.cols + cell.col);
}

void CellStates::set(Cell cell, unsigned flag, bool on)
{
    std::uint8_t& flags = m_flags[placeOf(cell)];
    flags = static_cast<std::uint8_t>(on ? flags | flag : flags & ~flag);
}

} // namespace clew
