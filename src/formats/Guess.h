#pragma once

#include "formats/Read.h"

#include <span>

namespace clew {

class Source;

/// Something that a reader decided without being told, and the other ways to decide it.
struct Guess {
    enum class Kind {
        Likely, ///< Kept, unless it gives no route and another choice gives one.
        Open,   ///< Kept only if no other choice gives a different answer.
        Repair, ///< The file may be damaged. A clearly better choice is taken without asking.
    };

    Kind kind = Kind::Likely;
    std::string cause;           ///< "cannot tell whether 0 or 1 is the wall"
    std::vector<Choice> choices; ///< The guess itself, and then the alternatives.
    bool usual = false;          ///< The guess wins if a repair is only equally good.
    bool mustAsk = false;        ///< Even a better repair is only offered, and never taken.
};

/// Lines that end before the outer wall does. They may have lost spaces at the start or the end.
struct ShortLines {
    int first = 0;
    int count = 1;
    int missing = 0;
};

/// The choice that says that a file is complete, although it looks cut short.
Choice wholeFile(std::string_view format);
/// The choice of one maze, in a file that holds several.
Choice mazeAtLine(int line);

// A reading depends on how its lines are aligned. These two add a guess about that, if needed.

void guessTabStops(Reading& reading, const Source& source, const ReadOptions& options);
/// `usual` means that such a short line is common in files that are not damaged.
void guessIndents(Reading& reading, std::span<const ShortLines> rows, bool usual,
                  const ReadOptions& options);

} // namespace clew
