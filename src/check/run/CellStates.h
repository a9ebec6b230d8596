#pragma once

#include "maze/Maze.h"

namespace clew {

/// The walls and the marks that a lab's cells hold. Two neighbours may disagree on a wall.
class CellStates {
public:
    CellStates() = default;
    /// Every wall is closed, and no cell is marked.
    explicit CellStates(Size size);
    /// The maze's passages, inside a closed outer wall.
    explicit CellStates(const Maze& maze);

    /// Reads the text form that the JVM sends. Any other text gives no cells.
    static CellStates parse(std::string_view text);
    std::string text() const;

    Size size() const { return m_size; }
    bool empty() const { return m_flags.empty(); }
    bool hasWall(Cell cell, Direction side) const { return has(cell, Sides(side).bits()); }
    bool isMarked(Cell cell) const { return has(cell, markFlag); }
    void setWall(Cell cell, Direction side, bool on) { set(cell, Sides(side).bits(), on); }
    void setMark(Cell cell, bool on) { set(cell, markFlag, on); }

    /// A maze with a passage wherever both cells have the wall open. Its outer wall is closed.
    Maze maze(Cell start, Cell goal) const;

    static constexpr unsigned markFlag = 16;

private:
    std::size_t placeOf(Cell cell) const;
    bool has(Cell cell, unsigned flag) const { return (m_flags[placeOf(cell)] & flag) != 0; }
    void set(Cell cell, unsigned flag, bool on);

    Size m_size;
    std::vector<std::uint8_t> m_flags;
};

} // namespace clew
