#pragma once

#include "formats/Read.h"

#include <span>

namespace clew {

class Source;

/// Something that a reader decided without being told, and the other ways to decide it.
struct Guess {
    enum class Kind {
        Likely, ///< It stands, unless it has no route and a rival has one.
        Open,   ///< It stands only if no rival gives another answer.
        Repair, ///< The file may be damaged. A rival that is plainly sounder is taken unasked.
    };

    Kind kind = Kind::Likely;
    std::string cause;           ///< "cannot tell whether 0 or 1 is the wall"
    std::vector<Choice> choices; ///< What was guessed, and then its rivals.
    bool usual = false;          ///< A repair must be sounder than it, not just as sound.
    bool mustAsk = false;        ///< Even a sounder repair is only offered.
};

/// Lines that end before the outer wall does. They may have lost the spaces at either end.
struct ShortLines {
    int first = 0;
    int count = 1;
    int missing = 0;
};

/// For a file that looks cut short.
Choice wholeFile(std::string_view format);
/// For a file that holds several mazes.
Choice mazeAtLine(int line);

// These add a guess to a reading whose lines were laid over each other, if there is one to make.

void guessTabStops(Reading& reading, const Source& source, const ReadOptions& options);
/// `usual` says that such a line is common in files that are not damaged.
void guessIndents(Reading& reading, std::span<const ShortLines> rows, bool usual,
                  const ReadOptions& options);

} // namespace clew
