#pragma once

#include "formats/Glyphs.h"

#include <deque>

namespace clew {

using TextLines = std::deque<Text>;

// A block is the lines of one drawing, from its top wall to its bottom wall, without any prompt.
// These give no lines if the last drawing is not of their kind.

/// The last thing that has bars.
TextLines lastBlockOfBars(TextLines lines);

enum class SolidBlocks { Any, WithStars };

/// The last drawing whose walls are a symbol such as #, drawn again with dashes and bars.
TextLines lastSolidBlock(const TextLines& lines, SolidBlocks wanted);

inline bool hasDashes(TextView line)
{
    return (glyphsIn(line) & glyph::dash) != 0;
}

inline bool hasBars(TextView line)
{
    return (glyphsIn(line) & glyph::bar) != 0;
}

inline bool isRowWithStars(TextView line)
{
    return hasBars(line) && !hasDashes(line) && isOneOf(U'*', line);
}

/// Whether a line is mostly words, as a legend is, whatever symbols it quotes.
bool isSentence(TextView line);

/// A prompt without a line break pushes the top wall to the right. This puts it back above the
/// bottom wall, which shows what symbols a wall is made of.
Text withoutPrompt(TextView line, TextView bottom);

} // namespace clew
