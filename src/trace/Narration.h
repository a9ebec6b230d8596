#pragma once

#include "trace/Timeline.h"

#include <string>

namespace clew {

/// The data structure that an algorithm's lanes stand for.
enum class Structure {
    None,
    Stack,
    Queue,
    PriorityQueue,            ///< A lane for each key; the oldest entry of the lowest leaves first.
    PriorityQueueNewestFirst, ///< The same, but the newest of them leaves first.
    TwoQueues,                ///< Lane 0 spreads from the start and lane 1 from the goals.
    List,                     ///< Cells in no particular order.
    Walk,                     ///< A path of cells; the last is the walker's position.
    Chambers,                 ///< A stack of rectangles, each pushed as two corners.
    Sets,                     ///< The regions of the maze so far. Only their number is recorded.
    RowSets,                  ///< The same, within the current row.
};

struct PseudocodeLine {
    /// A line that is not a step, such as "while the stack is not empty:".
    PseudocodeLine(const char* heading) : text(heading) {}

    template <typename Line>
    PseudocodeLine(std::string words, Line line) : text(std::move(words)), id(lineId(line))
    {
    }

    std::string text; ///< Indented with two spaces a level.
    LineId id = LineId::None;
};

struct LegendEntry {
    Mark mark = Mark::None;
    std::string label;
    std::optional<std::uint32_t> rgb; ///< If a student's program has its own colour for it.
};

/// A step that has just been taken, with helpers for describing it in a sentence.
struct Moment {
    const Scene& scene; ///< After the step.
    std::span<const Event> events;
    Step step = 0;
    Order order = compass;

    /// A wall that the step opened or closed, from the cell that it entered.
    struct Crossing {
        Cell from;
        Cell to;
        Side side;            ///< Of `from`.
        std::string_view way; ///< That side's name: "east".
    };

    template <typename Line>
    Line line() const
    {
        return static_cast<Line>(static_cast<int>(events.back().line) - 1);
    }

    /// The last cell that the step was about, and the same as text.
    Cell cell() const;
    std::string here() const { return toString(cell()); }
    Cell firstCell() const;
    /// The cell at the back of the current lane, which must not be empty.
    Cell top() const;
    /// The step's first push from a neighbour, or its first wall. There must be one.
    Crossing crossing() const;
    /// How many of the step's events have this operation, or this flag.
    std::int64_t count(Op op) const;
    std::int64_t count(Event::Flag flag) const;
};

/// The texts that describe an algorithm, for the window and the exports.
struct Narration {
    std::string title;
    std::string description;
    Structure structure = Structure::None;
    std::string structureTitle; ///< "Stack". With Structure::None, the reason why there is none.
    std::string keyTitle;       ///< What a priority queue's keys mean.
    /// The h of a key that is g + h.
    Key (*estimate)(const Maze&, Cell) = nullptr;
    std::string callName; ///< For a call stack, the function whose calls it holds.
    std::vector<PseudocodeLine> pseudocode;
    std::vector<LegendEntry> legend;
    /// One plain sentence for a step.
    std::function<std::string(const Moment&)> explain;
    Order order = compass;
    std::string id; ///< The algorithm's name in the catalogue. A student's program has none.
};

/// An entry of the structure: "(3, 4)", or in a call stack "solve(3, 4)".
std::string entryText(const Narration& narration, Cell cell);

/// An entry's key as text: "13" or "4 + 9 = 13". Empty if there are no keys.
std::string keyText(const Narration& narration, const Maze& maze, Cell cell, Key key);

/// The sentence for the timeline's current step; at step 0, the description.
std::string sentenceAt(const Timeline& timeline, const Narration& narration);

/// The cell that the algorithm is at, at the timeline's current step.
std::optional<Cell> currentCell(const Timeline& timeline, const Narration& narration);

LineId currentLine(const Timeline& timeline);

} // namespace clew
