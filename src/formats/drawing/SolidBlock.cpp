// When one symbol such as # draws every wall, only a line's position shows whether it holds walls
// or cells. The two kinds alternate, from the bottom wall up.

#include "formats/drawing/DrawingBlock.h"

#include <algorithm>

namespace clew {
namespace {

constexpr TextView solidSymbols = U"#█▓▒■X@%";

/// The drawing whose bottom wall is that line, if there is one.
TextLines solidBlockEndingAt(const TextLines& lines, std::size_t last)
{
    const TextView bottom = lines[last];
    const auto solid = std::ranges::find_if(
        solidSymbols, [=](char32_t one) { return std::ranges::count(bottom, one) >= 3; });
    // In "#---#---#" the symbol may be only the posts of a drawing with bars.
    if (last < 2 || solid == solidSymbols.end() ||
        (hasDashes(bottom) && hasBars(lines[last - 1]))) {
        return {};
    }
    const std::size_t left = bottom.find_first_not_of(U' ');
    const std::size_t width = trimmed(bottom).size();
    const auto redrawn = [&](TextView line, char32_t stroke) {
        Text text(line);
        std::ranges::replace(text, *solid, stroke);
        return text;
    };
    const auto strokesIn = [&](TextView line) {
        return std::ranges::count(redrawn(line, U'-'), glyph::dash, glyphOf);
    };
    // No vertical wall is four characters thick, and a row of cells has many spaces.
    const auto isWall = [&, most = strokesIn(bottom)](TextView line) {
        return line.find(Text(4, *solid)) != TextView::npos || 4 * strokesIn(line) > 3 * most;
    };
    const auto isRowOfCells = [&](TextView line) {
        const TextView cells = line.substr(std::min(left, line.size()), width); // Without labels.
        const bool drawn = hasBars(cells) || isOneOf(*solid, cells) || isOneOf(U'*', cells);
        return drawn && !isWall(cells) && !hasDashes(cells) && !holdsWord(redrawn(cells, U' '));
    };

    TextLines block = {redrawn(bottom, U'-')};
    bool prompted = false;
    for (std::size_t wall = last; !prompted && wall >= 2 && isRowOfCells(lines[wall - 1]);
         wall -= 2) {
        const TextView above = lines[wall - 2];
        prompted = holdsWord(redrawn(above, U' ')) ||
                   (trimmed(above).size() > width && trimmed(above).front() != bottom[left]);
        const Text walls = prompted ? withoutPrompt(above, bottom) : Text(above);
        const bool posts = (glyphsIn(walls) & glyph::upright) != 0;
        if (prompted ? !isWall(walls) : strokesIn(walls) == 0 && !posts) {
            break;
        }
        block.insert(block.begin(), {redrawn(walls, U'-'), redrawn(lines[wall - 1], U'|')});
    }
    return block.size() > 1 ? block : TextLines();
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
        // If a whole drawing ends one line earlier, this line is only a divider under it.
        if (TextLines sooner = solidBlockEndingAt(lines, bottom - 1);
            !sooner.empty() && sooner.front() == sooner.back()) {
            block = std::move(sooner);
        }
        if (wanted == SolidBlocks::Any || std::ranges::any_of(block, isRowWithStars)) {
            return block;
        }
        bottom -= block.size() - 2; // Its top line may belong to the drawing above.
    }
    return {};
}

} // namespace clew
