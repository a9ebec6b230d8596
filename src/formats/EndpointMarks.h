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

/// The role that a label such as "START -->" or "<- exit" gives to the gap beside it.
Role roleOfLabel(TextView text);

/// Something in a file that may place an endpoint, but that no rule can interpret. A rule that
/// would put the endpoint somewhere else is not applied.
struct Hint {
    Role role = Role::None;  ///< None if it could be either.
    std::vector<Cell> cells; ///< What it could mean.
    std::string what;        ///< "there is a '3' at (3, 4)"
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
    /// small letters count only where there are no capitals.
    void giveTo(Reading& reading) const;

private:
    std::map<char32_t, std::vector<Cell>> m_cells;
    std::map<char32_t, std::vector<Cell>> m_others;
};

} // namespace clew
