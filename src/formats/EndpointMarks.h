#pragma once

#include "maze/Cell.h"
#include "text/Text.h"

#include <map>

namespace clew {

struct Reading;

enum class Role { None, Start, Goal };

/// S, A and P mark the start, and G, E, F, T and B the goals, in either case.
Role roleOfMark(char32_t symbol);

inline bool isMark(char32_t symbol)
{
    return roleOfMark(symbol) != Role::None;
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
};

/// More odd symbols than this are scenery.
inline constexpr std::size_t mostHints = 4;

/// Collects the marks in a maze, and decides which of them count.
class EndpointMarks {
public:
    /// A symbol that is no mark becomes a hint, if it is rare.
    void add(char32_t symbol, Cell cell);
    void add(Role role, Cell cell);

    /// Sets the reading's starts and goals. The start is the first of S, A and P that occurs, and
    /// small letters count only where there are no capitals. Its maze must be in it.
    void giveTo(Reading& reading) const;

private:
    struct Arrow {
        Cell cell;
        char32_t symbol = 0;
    };

    std::vector<Cell> cellsOf(char32_t symbol) const;
    void giveLetters(Reading& reading) const;
    void giveArrows(Reading& reading) const;
    void giveHints(Reading& reading) const;

    std::vector<Arrow> m_arrows;
    std::map<char32_t, std::vector<Cell>> m_cells;
    std::map<char32_t, std::vector<Cell>> m_others;
};

} // namespace clew
