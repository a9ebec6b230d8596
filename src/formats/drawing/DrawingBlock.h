#pragma once

#include "formats/Glyphs.h"

#include <deque>

namespace clew {

using TextLines = std::deque<Text>;

// A block is the lines of one drawing, from its top wall to its bottom wall, without any prompt.
// The two "last" functions return no lines if the last drawing is not of their kind.

/// The last drawing whose vertical walls are bars.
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

/// Whether a line is mostly words, even if it quotes wall symbols as a legend does.
bool isSentence(TextView line);

/// A prompt without a line break pushes the top wall to the right. This removes the prompt, and
/// aligns the top wall with `bottom`, which also shows the symbols that walls are made of.
Text withoutPrompt(TextView line, TextView bottom);

} // namespace clew
