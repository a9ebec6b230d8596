#include "check/LastDrawing.h"

#include "formats/Glyphs.h"
#include "formats/Source.h"
#include "maze/Error.h"

#include <algorithm>
#include <deque>

namespace clew {
namespace {

using TextLines = std::deque<Text>;

bool isProse(TextView line)
{
    return holdsWord(line) || line.find(U"****") != TextView::npos;
}

bool hasDashes(TextView line)
{
    return (glyphsIn(line) & glyph::dash) != 0;
}

bool isUnbroken(TextView line)
{
    Text starless(trimmed(line));
    std::ranges::replace(starless, U'*', U' ');
    return hasDashes(line) && starless.find(U"   ") == Text::npos;
}

/// Whether a drawing begins at `lower`, for no drawing has two lines of walls in a row, unless each
/// cell draws all its own walls or underscores are the cells' floors.
bool beginsAnother(TextView upper, TextView lower)
{
    const bool floors = upper.find(U'_') != TextView::npos && lower.find(U'_') != TextView::npos;
    return upper == lower || floors ? isUnbroken(upper) && isUnbroken(lower)
                                    : hasDashes(upper) && hasDashes(lower);
}

/// A prompt without a line break pushes the top wall to the right.
Text withoutPrompt(TextView line, TextView bottom)
{
    std::size_t from = line.size();
    while (from > 0 && glyphOf(line[from - 1]) != glyph::other) {
        --from;
    }
    return Text(bottom.find_first_not_of(U' '), U' ') + Text(trimmed(line.substr(from)));
}

/// The lines of the last thing that has bars, from its top wall to its bottom wall.
TextLines lastBlockOf(TextLines lines)
{
    Text below;
    while (!lines.empty() && (glyphsIn(lines.back()) & glyph::bar) == 0) {
        below = trimmed(lines.back()).empty() ? below : lines.back();
        lines.pop_back();
    }
    if (lines.empty() || isProse(lines.back())) {
        return {};
    }
    if (!hasDashes(lines.back())) {
        if (!hasDashes(below) || isProse(below)) {
            return {};
        }
        lines.push_back(below);
    }
    std::size_t top = lines.size() - 1;
    for (std::size_t above = top; above-- > 0;) {
        if (trimmed(lines[above]).empty()) {
            continue;
        }
        const bool prose = isProse(lines[above]);
        if (prose) {
            lines[above] = withoutPrompt(lines[above], lines.back());
        }
        if ((prose && !hasDashes(lines[above])) || beginsAnother(lines[above], lines[top])) {
            break;
        }
        top = above;
        if (prose) {
            break;
        }
    }
    lines.erase(lines.begin(), lines.begin() + static_cast<std::ptrdiff_t>(top));
    return lines;
}

/// Where each cell draws all its own walls, every inner line of walls comes twice.
TextLines withWallsOnce(const TextLines& block)
{
    TextLines once;
    for (std::size_t place = 0; place < block.size(); ++place) {
        if (place == 0 || place % 3 != 0) {
            once.push_back(block[place]);
        } else if (block[place] != block[place - 1]) {
            return block;
        }
    }
    return block.size() % 3 == 0 ? once : block;
}

/// Where stars stand among the underscores of their cells' floors, a line can pass for either cells
/// or walls. This gives the floors a line of their own.
TextLines withFloorsApart(const TextLines& block)
{
    if (std::ranges::none_of(block, [](TextView line) {
            return line.find(U"_*") != TextView::npos || line.find(U"*_") != TextView::npos;
        })) {
        return block;
    }
    TextLines apart = {block.front()};
    for (std::size_t place = 1; place < block.size(); ++place) {
        Text cells = block[place];
        Text floors = cells + U' ';
        for (std::size_t at = 1; at < cells.size(); ++at) {
            if (floors[at] == U'*') {
                floors[at] = cells[at - 1] == U'_' || floors[at + 1] == U'_' ? U'_' : U' ';
            }
        }
        std::ranges::replace(cells, U'_', U' ');
        apart.insert(apart.end(), {cells, floors});
    }
    return apart;
}

/// Lines of walls and of cells in turn, with cells three characters wide.
class LabGrid {
public:
    /// The pitch is 4, or 5 where the bars are doubled.
    LabGrid(TextLines lines, int pitch) : m_lines(std::move(lines)), m_pitch(pitch)
    {
        std::size_t indent = Text::npos;
        for (const Text& line : m_lines) {
            indent = std::min(indent, line.find_first_not_of(U' '));
        }
        std::size_t width = 0;
        for (Text& line : m_lines) {
            line.erase(0, indent);
            width = std::max(width, line.find_last_not_of(U' ') + 1);
        }
        m_size = {static_cast<int>(m_lines.size() / 2), (static_cast<int>(width) + 1) / pitch};
        m_fits = m_lines.size() % 2 == 1 && m_size.cells() > 0 &&
                 static_cast<int>(width) <= m_size.cols * pitch + 1 &&
                 std::max(m_size.rows, m_size.cols) <= largestSide;
        for (Text& line : m_lines) {
            line.resize(m_fits ? width + pitch : 0, U' ');
        }
    }

    std::optional<Drawing> read() const
    {
        if (!m_fits || !linesUp()) {
            return std::nullopt;
        }
        Drawing drawing{Maze(m_size)};
        for (Cell cell; cell.row < m_size.rows; ++cell.row) {
            for (cell.col = 0; cell.col < m_size.cols; ++cell.col) {
                for (const Direction side : compass) {
                    if (!hasWall(cell, side)) {
                        drawing.maze.open(cell, side);
                    }
                }
                if (inside(2 * cell.row + 1, cell.col).find(U'*') != TextView::npos) {
                    drawing.stars.push_back(cell);
                }
            }
        }
        // With neither a bottom wall nor an exit, it is more likely the top of a longer drawing.
        if (!isUnbroken(m_lines.back()) && hasWall(m_size.lastCell(), Direction::East)) {
            return std::nullopt;
        }
        return drawing;
    }

private:
    /// Far beyond any terminal. It bounds the padding of many short lines to one long one.
    static constexpr int largestSide = 1000;

    TextView inside(int line, int col) const
    {
        return TextView(m_lines[line]).substr(col * m_pitch + 1, 3);
    }

    bool hasWall(Cell cell, Direction side) const
    {
        const int line = 2 * cell.row + 1;
        if (side == Direction::North || side == Direction::South) {
            return hasDashes(inside(side == Direction::North ? line - 1 : line + 1, cell.col));
        }
        const int next = side == Direction::West ? cell.col : cell.col + 1;
        const int from = std::max((next - 1) * m_pitch + 4, 0);
        const TextView post = TextView(m_lines[line]).substr(from, next * m_pitch - from + 1);
        return (glyphsIn(post) & glyph::bar) != 0;
    }

    bool linesUp() const
    {
        for (int line = 0; line < std::ssize(m_lines); ++line) {
            const unsigned allowed = glyph::blank | (line % 2 == 0 ? glyph::dash : glyph::other);
            for (int col = 0; col < m_size.cols; ++col) {
                const TextView part = inside(line, col);
                const bool partlyDrawn = line % 2 == 0 && part.front() != part.back();
                if ((glyphsIn(part) & ~allowed) != 0 || partlyDrawn) {
                    return false;
                }
            }
        }
        return hasDashes(m_lines.front());
    }

    TextLines m_lines;
    int m_pitch;
    Size m_size;
    bool m_fits = false;
};

std::optional<Drawing> readBlock(const TextLines& block)
{
    std::string text;
    for (const Text& line : block) {
        text += encoded(line) + '\n';
    }
    FoundDrawings found = findDrawings(text);
    if (!found.lastProblem && found.drawings.size() == 1 && found.drawings.front().line == 1) {
        return std::move(found.drawings.front());
    }
    auto drawing = LabGrid(block, 4).read();
    return drawing ? drawing : LabGrid(block, 5).read();
}

/// Gives nothing for a text that is binary or far larger than the lab's.
TextLines linesOfPrintout(std::string_view text)
{
    TextLines lines;
    try {
        for (Source source("", text); source.line(static_cast<int>(lines.size())) != nullptr;) {
            lines.push_back(*source.line(static_cast<int>(lines.size())));
            if (source.lookAheadIsFull()) {
                return {};
            }
        }
    } catch (const Error&) {
        return {};
    }
    return lines;
}

} // namespace

FoundDrawings findLastDrawing(std::string_view text)
{
    const TextLines block = withFloorsApart(withWallsOnce(lastBlockOf(linesOfPrintout(text))));
    if (auto drawing = readBlock(block)) {
        return {{std::move(*drawing)}};
    }
    return findDrawings(text);
}

} // namespace clew
