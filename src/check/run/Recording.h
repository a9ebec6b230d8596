#pragma once

#include "check/judge/Fault.h"
#include "check/run/CellStates.h"
#include "trace/Evidence.h"

#include <map>

namespace clew {

using Sources = std::shared_ptr<const std::vector<SourceFile>>;

/// Gives a failure the file, the line and the text of a statement.
Failure blame(const Sources& sources, Statement statement, Failure failure);

/// The events of one run of a program. It does not say whether they are right.
struct Recording {
    /// One thing that the program did.
    struct Event {
        enum class Kind { Put, Take, Paint, Wall, Mark, Print };

        Kind kind = Kind::Print;
        int number = 0; ///< Increases through the run. A Tape uses it to match events to lines.
        Statement statement;
        Cell cell; ///< The cell that was painted or changed.
        std::size_t container = 0;
        /// The numbers in the item that was put or taken. A Cell object gives its row and column.
        std::vector<int> item;
        unsigned cellsInItem = 0; ///< Bit n is set if item[n] is the row of a Cell object.
        std::uint32_t rgb = 0;
        Direction side = Direction::North;
        bool on = false; ///< What a wall or a mark was set to.
        std::string text;

        bool usesContainer() const { return kind == Kind::Put || kind == Kind::Take; }
        /// Whether it sets a cell's mark, or paints a cell in a colour other than white.
        bool marksCell() const
        {
            constexpr std::uint32_t white = 0xFFFFFF;
            return (kind == Kind::Paint && rgb != white) || (kind == Kind::Mark && on);
        }
    };

    /// A stack, a queue or a list.
    struct Container {
        bool isCalls = false;   ///< It is the call stack of a recursive method.
        bool feedsBack = false; ///< Something was put in after something was read from it.
        bool isPartlySeen = false;
        int firstRead = 0; ///< An event's number.
    };

    /// A call of one of the lab's methods, and what happened during it.
    struct Call {
        std::string method; ///< "<init>" for a constructor.
        int depth = 0;
        int wallsOpened = 0;
        int moves = 0; ///< Puts, takes, paints and marks.
        int linesPrinted = 0;
        std::vector<std::string> arguments; ///< Those that are ints, booleans or strings.
    };

    enum class End {
        Returned,
        Threw,
        Exhausted,    ///< It ran out of memory.
        Endless,      ///< It looped without reaching a new cell.
        Hung,         ///< It reached the limit on time.
        OutOfInput,   ///< It asked for more input than there was.
        WroteTooMuch, ///< It wrote too much to files.
    };

    End end = End::Returned;
    /// Where the run ended. After a normal return, the statement that left the search's loop.
    Statement last;
    Statement innermost; ///< Where an exception began, which may be in the course's own code.
    std::string detail;  ///< The exception, or the limit on time.
    Sources sources;

    CellStates cells;
    /// The int fields of the lab's object, and its constructor's arguments as "<0>", "<1>"...
    std::map<std::string, int> numbers;
    std::vector<std::uint32_t> colours; ///< Each cell's background, in reading order.
    std::vector<std::uint32_t> centres; ///< The colour at each cell's centre, if that may differ.

    std::vector<Container> containers;
    std::vector<Event> events;
    std::vector<Call> calls; ///< Only in a survey: a run that just lists the calls.

    /// The cells when the method that prints the maze was last called, and that call's output.
    std::optional<CellStates> drawn;
    std::vector<Event> output;

    std::vector<std::string> extra; ///< The lines that a pass has added to the reply.
    /// Turns a place in the lab's array into a cell of its maze. If it is null, they are the same.
    std::function<Cell(Cell)> inMaze;

    Failure blaming(Statement statement, Failure failure) const
    {
        return blame(sources, statement, std::move(failure));
    }
    /// The crash or the limit, if that is how the run ended.
    std::optional<Failure> runError() const;
};

/// From the JVM's reply to a run.
Recording parseRecording(std::span<const std::string> lines);

} // namespace clew
