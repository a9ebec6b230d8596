#pragma once

#include "maze/Maze.h"
#include "trace/Evidence.h"

#include <map>

namespace clew {

/// The walls and the marks that a lab's cells hold. Two neighbours may disagree on a wall.
class CellStates {
public:
    CellStates() = default;
    /// Every wall is closed, and no cell is marked.
    explicit CellStates(Size size);
    /// The maze's passages, inside a closed outer wall.
    explicit CellStates(const Maze& maze);

    /// The observer's form. Anything else gives no cells.
    static CellStates parse(std::string_view text);
    std::string text() const;

    Size size() const { return m_size; }
    bool empty() const { return m_flags.empty(); }
    bool hasWall(Cell cell, Direction side) const { return has(cell, Sides(side).bits()); }
    bool isMarked(Cell cell) const { return has(cell, markFlag); }
    void setWall(Cell cell, Direction side, bool on) { set(cell, Sides(side).bits(), on); }
    void setMark(Cell cell, bool on) { set(cell, markFlag, on); }

    /// With the walls that are open from both sides, and no gaps.
    Maze maze(Cell start, Cell goal) const;

    static constexpr unsigned markFlag = 16;

private:
    std::size_t placeOf(Cell cell) const;
    bool has(Cell cell, unsigned flag) const { return (m_flags[placeOf(cell)] & flag) != 0; }
    void set(Cell cell, unsigned flag, bool on);

    Size m_size;
    std::vector<std::uint8_t> m_flags;
};

/// One thing that a lab did.
struct Deed {
    enum class Kind { Put, Take, Paint, Wall, Mark, Print };
    /// What was put or taken, as far as the observer could read it. Numbers are in `cell`.
    enum class Item { Unknown, Number, Pair, Cell };

    Kind kind = Kind::Print;
    Statement statement;
    Cell cell;
    std::size_t container = 0;
    Item item = Item::Cell;
    std::uint32_t rgb = 0;
    Direction side = Direction::North;
    bool on = false; ///< What a wall or a mark was set to.
    std::string text;

    bool usesContainer() const { return kind == Kind::Put || kind == Kind::Take; }
};

/// What the observer saw of one method's run.
struct Observation {
    enum class End {
        Returned,
        Threw,
        Exhausted, ///< It ran out of memory.
        Endless,   ///< It turned and turned without doing anything new.
        Hung,      ///< It reached the limit on time.
        Starved,   ///< It asked for more input than there was.
        Died,      ///< The JVM ended.
    };

    End end = End::Died;
    /// Where it ended. After a return, the statement that left the loop that made the last step.
    Statement last;
    Statement innermost; ///< Where an exception began, which may be in the course's own code.
    std::string detail;  ///< The exception.

    CellStates cells;
    unsigned flagsFound = 0; ///< Which flags the lab's Cell has fields for.
    /// The int fields of the lab's object. "<start>" and "<end>" are the last two of the four ints
    /// that its constructor was given.
    std::map<std::string, int> numbers;
    std::vector<std::uint32_t> colours; ///< Each cell's background, in reading order.
    std::vector<std::uint32_t> centres; ///< What each paints at its centre, if that may differ.

    /// Their classes, the busiest first. The calls of a recursive method are one with no name.
    std::vector<std::string> containers;
    std::vector<Deed> deeds;

    /// The cells as the last printMaze() began, and what it printed.
    std::optional<CellStates> drawn;
    std::vector<Deed> ink;
};

/// A line of the observer's, cut at its tabs.
std::vector<std::string_view> fieldsOfReply(std::string_view line);
std::string escapedField(std::string_view text);
std::string unescapedField(std::string_view field);
Statement statementAt(std::string_view site);

/// Lines that make no sense are passed over, since the student's program could have written them.
Observation parseObservation(std::span<const std::string> lines);

} // namespace clew
