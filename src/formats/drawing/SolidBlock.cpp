// Where one symbol such as # draws every wall, only a line's place tells whether it holds walls or
// cells. They come in turn, from the bottom wall up.

#include "formats/drawing/DrawingBlock.h"

#include <algorithm>

namespace clew {
namespace {

constexpr TextView solidSymbols = U"#█▓▒■X@%";

/// Reads the lines above what may be the bottom wall of a drawing.
class SolidWalls {
public:
    SolidWalls(TextView bottom, char32_t symbol)
        : m_bottom(bottom), m_symbol(symbol), m_left(bottom.find_first_not_of(U' ')),
          m_width(trimmed(bottom).size()), m_ink(inkIn(bottom))
    {
    }

    TextLines blockEndingAt(const TextLines& lines, std::size_t bottom) const
    {
        TextLines block = {redrawn(m_bottom, U'-')};
        for (std::size_t wall = bottom; wall >= 2 && isRowOfCells(lines[wall - 1]); wall -= 2) {
            const TextView above = lines[wall - 2];
            const bool prompted = hasPrompt(above);
            const Text walls = prompted ? withoutPrompt(above, m_bottom) : Text(above);
            if (prompted ? !isWall(walls) : inkIn(walls) == 0 && !hasPosts(walls)) {
                break;
            }
            block.insert(block.begin(), {redrawn(walls, U'-'), redrawn(lines[wall - 1], U'|')});
            if (prompted) {
                break;
            }
        }
        return block.size() > 1 ? block : TextLines();
    }

private:
    std::ptrdiff_t inkIn(TextView line) const
    {
        return std::ranges::count_if(line, [this](char32_t symbol) {
            return symbol == m_symbol || glyphOf(symbol) == glyph::dash;
        });
    }

    static bool hasPosts(TextView line)
    {
        return (glyphsIn(line) & (glyph::bar | glyph::junction)) != 0;
    }

    /// Row numbers and labels may stand beside the drawing.
    TextView inFrame(TextView line) const
    {
        return line.substr(std::min(m_left, line.size()), m_width);
    }

    Text redrawn(TextView line, char32_t stroke) const
    {
        Text text(line);
        std::ranges::replace(text, m_symbol, stroke);
        return text;
    }

    /// No upright wall is four characters thick, and cells take up a good part of their row.
    bool isWall(TextView line) const
    {
        return line.find(Text(4, m_symbol)) != TextView::npos || 4 * inkIn(line) > 3 * m_ink;
    }

    bool isRowOfCells(TextView line) const
    {
        const TextView cells = inFrame(line);
        const bool drawn = hasBars(cells) || isOneOf(m_symbol, cells) || isOneOf(U'*', cells);
        return drawn && !isWall(cells) && !hasDashes(cells) && !holdsWord(redrawn(cells, U' '));
    }

    bool hasPrompt(TextView line) const
    {
        const TextView shown = trimmed(line);
        return holdsWord(redrawn(line, U' ')) ||
               (shown.size() > m_width && shown.front() != m_bottom[m_left]);
    }

    TextView m_bottom;
    char32_t m_symbol;
    std::size_t m_left;
    std::size_t m_width;
    std::ptrdiff_t m_ink;
};

TextLines solidBlockEndingAt(const TextLines& lines, std::size_t bottom)
{
    const TextView line = lines[bottom];
    // In "#---#---#" the symbol may be no more than the posts of a drawing with bars.
    if (bottom < 2 || (hasDashes(line) && hasBars(lines[bottom - 1]))) {
        return {};
    }
    const auto symbol = std::ranges::find_if(
        solidSymbols, [line](char32_t solid) { return std::ranges::count(line, solid) >= 3; });
    return symbol == solidSymbols.end() ? TextLines()
                                        : SolidWalls(line, *symbol).blockEndingAt(lines, bottom);
}

} // namespace

TextLines lastSolidBlock(const TextLines& lines, SolidBlocks wanted)
{
    for (std::size_t bottom = lines.size(); bottom-- > 0;) {
        if (isSentence(lines[bottom])) {
            continue;
        }
        TextLines block = solidBlockEndingAt(lines, bottom);
        if (block.empty()) {
            if (hasBars(lines[bottom])) {
                break;
            }
            continue;
        }
        // If a whole drawing ends a line sooner, this line is only a rule under it.
        if (TextLines sooner = solidBlockEndingAt(lines, bottom - 1);
            !sooner.empty() && sooner.front() == sooner.back()) {
            block = std::move(sooner);
        }
        if (wanted == SolidBlocks::Any || std::ranges::any_of(block, isRowWithStars)) {
            return block;
        }
        bottom -= block.size() - 2; // Its top line may belong to what is above.
    }
    return {};
}

} // namespace clew
