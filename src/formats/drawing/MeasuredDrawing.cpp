#include "formats/drawing/MeasuredDrawing.h"

#include <algorithm>
#include <limits>

namespace clew {
namespace {

/// Widths, in characters.
struct CellPitch {
    int outerWall;
    int cell;
    int innerWall;

    int pitch() const { return cell + innerWall; }
};

/// The lab's, the lab's with doubled bars, and then the widest first.
constexpr auto spacings = std::to_array<CellPitch>({{1, 3, 1},
                                                    {1, 3, 2},
                                                    {1, 7, 1},
                                                    {1, 5, 1},
                                                    {3, 3, 3},
                                                    {1, 4, 1},
                                                    {2, 2, 2},
                                                    {1, 2, 1},
                                                    {1, 1, 1}});
constexpr int mostLinesInACell = 3;
/// Far beyond any terminal. It bounds the maze that many short lines and one long one can claim.
constexpr int mostCellsAlongASide = 1000;

/// A wall is the same from either end, as "---" and " - " are. A gap may hold a star.
bool isWallOrGap(TextView part, int width)
{
    if (!hasDashes(part)) {
        return (glyphsIn(part) & ~(glyph::blank | glyph::other)) == 0;
    }
    Text wall(part);
    wall.resize(width, U' ');
    return (glyphsIn(wall) & ~(glyph::blank | glyph::dash)) == 0 &&
           std::equal(wall.begin(), wall.end(), wall.rbegin());
}

/// A block under one guess at the size of its cells.
class Ruler {
public:
    Ruler(const TextLines& block, CellPitch spacing, int cellLines)
        : m_block(block), m_spacing(spacing), m_rowLines(cellLines + 1)
    {
        // Row numbers and labels may stand beside the cells.
        int right = 0;
        for (int line = 0; line < std::ssize(block); ++line) {
            for (int at = 0; at < std::ssize(block[line]); ++at) {
                const unsigned kind = glyphOf(block[line][at]);
                if (isWallLine(line) ? kind != glyph::blank : kind == glyph::bar) {
                    m_left = std::min(m_left, at);
                    right = std::max(right, at + 1);
                }
            }
        }
        m_width = std::max(right - m_left, 0);
        m_size = {(static_cast<int>(block.size()) - 1) / m_rowLines,
                  (m_width - 2 * spacing.outerWall + spacing.pitch() - 1) / spacing.pitch()};
    }

    bool fits() const
    {
        if (std::min(m_size.rows, m_size.cols) < 1 ||
            std::max(m_size.rows, m_size.cols) > mostCellsAlongASide ||
            !isWallLine(static_cast<int>(m_block.size()) - 1) || !hasDashes(m_block.front()) ||
            m_width > m_size.cols * m_spacing.pitch() + m_spacing.outerWall) {
            return false;
        }
        for (int line = 0; line < std::ssize(m_block); ++line) {
            for (int col = 0; col < m_size.cols; ++col) {
                if (!(isWallLine(line) ? isWallOrGap(inside(line, col), m_spacing.cell)
                                       : isPartOfCell(line, col))) {
                    return false;
                }
            }
        }
        return true;
    }

    Drawing read() const
    {
        Drawing drawing{Maze(m_size)};
        bool anyStar = false;
        for (Cell cell; cell.row < m_size.rows; ++cell.row) {
            for (cell.col = 0; cell.col < m_size.cols; ++cell.col) {
                for (const Direction side : compass) {
                    if (!hasWall(cell, side)) {
                        drawing.maze.open(cell, side);
                    }
                }
                const Text contents = contentsOf(cell);
                const bool star = contents.find(U'*') != Text::npos;

                // A letter such as S or E stands where the cell's star would be.
                if (star || (contents.size() == 1 && roleOfMark(contents[0]) != Role::None)) {
                    drawing.stars.push_back(cell);
                }
                anyStar = anyStar || star;
            }
        }
        if (!anyStar) {
            drawing.stars.clear();
        }
        return drawing;
    }

private:
    bool isWallLine(int line) const { return line % m_rowLines == 0; }

    TextView part(int line, int from, int length) const
    {
        const TextView text = m_block[line];
        return text.substr(std::min<std::size_t>(m_left + from, text.size()), length);
    }

    TextView inside(int line, int col) const
    {
        return part(line, m_spacing.outerWall + col * m_spacing.pitch(), m_spacing.cell);
    }

    TextView before(int line, int col) const
    {
        const int end = m_spacing.outerWall + col * m_spacing.pitch();
        const int from = std::max(end - m_spacing.innerWall, 0);
        return part(line, from, end - from);
    }

    bool hasBarBefore(int line, int col) const { return hasBars(before(line, col)); }

    /// Where even the outer wall is thick, a bar fills its place.
    bool isSideSound(int line, int col) const
    {
        return m_spacing.outerWall == 1 || !hasBarBefore(line, col) ||
               before(line, col) == Text(m_spacing.innerWall, U'|');
    }

    /// No wall runs through a cell, and all its lines have the same sides.
    bool isPartOfCell(int line, int col) const
    {
        const int first = line - line % m_rowLines + 1;
        return (glyphsIn(inside(line, col)) & ~(glyph::blank | glyph::other)) == 0 &&
               isSideSound(line, col) && isSideSound(line, col + 1) &&
               hasBarBefore(line, col) == hasBarBefore(first, col) &&
               hasBarBefore(line, col + 1) == hasBarBefore(first, col + 1);
    }

    bool hasWall(Cell cell, Direction side) const
    {
        const int top = cell.row * m_rowLines;
        if (side == Direction::North || side == Direction::South) {
            return hasDashes(inside(side == Direction::North ? top : top + m_rowLines, cell.col));
        }
        return hasBarBefore(top + 1, side == Direction::West ? cell.col : cell.col + 1);
    }

    Text contentsOf(Cell cell) const
    {
        Text contents;
        for (int line = 1; line < m_rowLines; ++line) {
            contents += trimmed(inside(cell.row * m_rowLines + line, cell.col));
        }
        return contents;
    }

    const TextLines& m_block;
    CellPitch m_spacing;
    int m_rowLines; ///< With the line of walls above the row.
    int m_left = std::numeric_limits<int>::max();
    int m_width = 0;
    Size m_size;
};

/// With neither a bottom wall nor an exit, it is more likely the top of a longer drawing.
bool isOnlyTheTop(const Maze& maze)
{
    return !maze.isOpen(maze.size().lastCell(), Direction::East) &&
           std::ranges::count(maze.gaps(), Direction::South, &Gap::side) > 1;
}

} // namespace

std::optional<Drawing> likeliestDrawing(const TextLines& block, std::optional<Drawing> parsed)
{
    std::optional<Drawing> best = std::move(parsed);
    for (const CellPitch spacing : spacings) {
        for (int cellLines = mostLinesInACell; cellLines > 0; --cellLines) {
            const Ruler ruler(block, spacing, cellLines);
            if (!ruler.fits()) {
                continue;
            }
            Drawing drawing = ruler.read();
            if (best && best->maze == drawing.maze && best->stars.size() < drawing.stars.size()) {
                best->stars = std::move(drawing.stars);
            } else if (!isOnlyTheTop(drawing.maze) &&
                       (!best || flawsIn(drawing.maze) < flawsIn(best->maze))) {
                best = std::move(drawing);
            }
        }
    }
    return best;
}

} // namespace clew
