#pragma once

#include "formats/Text.h"
#include "maze/Cell.h"

#include <map>

namespace clew {

struct Reading;

enum class Role { None, Start, Goal };

/// S, A and P mark the start, and G, E, F, T and B the goals, in either case.
Role roleOfMark(char32_t symbol);

/// The role that a label such as "START -->" or "<- exit" gives to the gap beside it.
Role roleOfLabel(TextView text);

/// Collects the marks in a maze, and decides which of them count.
class Marks {
public:
    /// A symbol that is no mark is ignored.
    void add(char32_t symbol, Cell cell);
    void add(Role role, Cell cell);

    /// Sets the reading's starts and goals. The start is the first of S, A and P that occurs, and
    /// small letters count only where there are no capitals.
    void giveTo(Reading& reading) const;

private:
    std::map<char32_t, std::vector<Cell>> m_cells;
};

} // namespace clew
