#pragma once

#include "formats/Glyphs.h"
#include "formats/SymbolLegend.h"

#include <map>

namespace clew {

struct Reading;

using Role = Legend::Role;

/// A legend, from the flags or from the file, with one character for each symbol of the grid.
struct NamedSymbols {
    Text walls;
    Text floors;
    Text starts;
    Text goals;
    std::map<char32_t, int> costs;

    Role roleOf(char32_t symbol) const;
};

/// S, A and P mark the start, and G, E, F, T and B the goals, in either case.
Role roleOfMark(char32_t symbol);

inline bool isMark(char32_t symbol)
{
    return roleOfMark(symbol) != Role::None;
}

/// The standard symbol for a role, which every reader understands: '#', '.', 'S' or 'G'.
inline char32_t symbolOfRole(Role role)
{
    return U" #.SG"[static_cast<int>(role)];
}

/// The role that a word such as "START -->" or "<- exit" names.
Role roleOfLabel(TextView text);
/// The role that the text outside a gap on that side names. The text may be only an arrow.
Role roleBeside(Direction side, TextView text);

/// Something in a file that may mean an endpoint, but that no rule can interpret. Clew does not
/// guess an endpoint that disagrees with a hint.
struct Hint {
    Role role = Role::None;  ///< None if it could be the start or the goal.
    std::vector<Cell> cells; ///< The cells that it could mean.
    std::string what;        ///< For messages: "there is a '3' at (3, 4)".
    /// Whether it also stops the guess that two gaps are the endpoints. A letter or a digit does; a
    /// spot or a decoration does not.
    bool outweighsGaps = false;
    /// Set for numbers that may not be a cell. They count only if they would swap the endpoints.
    bool onlyGivesOrder = false;
    /// Set if it is as likely to be an endpoint as the marks are, so it makes them doubtful.
    bool competesWithMarks = false;
};

/// If a maze has more unknown symbols than this, they are decoration.
inline constexpr std::size_t mostHints = 4;

/// Collects the marks in a maze, and decides which of them count.
class EndpointMarks {
public:
    /// A symbol that is not a mark becomes a hint, if it is rare.
    void add(char32_t symbol, Cell cell);
    void add(Role role, Cell cell);

    /// Sets the reading's starts, goals and list of symbols. `reading.maze` must be set already.
    /// Unless the legend names it, the start is the first of S, A and P that occurs. Small letters
    /// count only where there are no capitals.
    void giveTo(Reading& reading, const NamedSymbols& named);

private:
    std::vector<Cell> cellsOf(TextView symbols) const;
    void giveLetters(Reading& reading) const;
    void giveArrows(Reading& reading) const;
    void giveHints(Reading& reading, const NamedSymbols& named) const;

    struct Seen {
        std::int64_t count = 0;
        std::vector<Cell> cells; ///< Only the first mostMarks cells.
    };
    std::map<char32_t, Seen> m_symbols;
};

} // namespace clew
