#pragma once

#include "formats/Glyphs.h"
#include "formats/SymbolLegend.h"

#include <map>

namespace clew {

struct Reading;

using Role = Legend::Role;

/// A legend in a grid's own symbols, as the flags or the file give it.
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

/// '#', '.', 'S' or 'G', which every reader takes to have that role.
inline char32_t symbolOfRole(Role role)
{
    return U" #.SG"[static_cast<int>(role)];
}

/// The role that a word such as "START -->" or "<- exit" names.
Role roleOfLabel(TextView text);
/// The same for what stands outside a gap on that side, where a bare arrow tells too.
Role roleBeside(Direction side, TextView text);

/// Something in a file that may place an endpoint, but that no rule can interpret. A rule that
/// would put the endpoint somewhere else is not applied.
struct Hint {
    Role role = Role::None;  ///< None if it could be either.
    std::vector<Cell> cells; ///< What it could mean.
    std::string what;        ///< "there is a '3' at (3, 4)"
    /// Two gaps say more than a spot or an ornament does, but less than a letter or a digit.
    bool outweighsGaps = false;
    /// Numbers that need not be a place count only if they turn the endpoints round.
    bool onlyGivesOrder = false;
    /// It is as likely an endpoint as the marks are, so it counts even if both ends are marked.
    bool rivalsMarks = false;
};

/// More odd symbols than this are scenery.
inline constexpr std::size_t mostHints = 4;

/// Collects the marks in a maze, and decides which of them count.
class EndpointMarks {
public:
    /// A symbol that is no mark becomes a hint, if it is rare.
    void add(char32_t symbol, Cell cell);
    void add(Role role, Cell cell);

    /// Sets the reading's starts and goals, and lists the symbols in it. Unless they are named, the
    /// start is the first of S, A and P that occurs, and small letters count only where there are
    /// no capitals. Its maze must be in it.
    void giveTo(Reading& reading, const NamedSymbols& named);

private:
    std::vector<Cell> cellsOf(TextView symbols) const;
    void giveLetters(Reading& reading) const;
    void giveArrows(Reading& reading) const;
    void giveHints(Reading& reading, const NamedSymbols& named) const;

    struct Seen {
        std::int64_t count = 0;
        std::vector<Cell> cells; ///< The first of them.
    };
    std::map<char32_t, Seen> m_symbols;
};

} // namespace clew
