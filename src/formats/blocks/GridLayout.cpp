#include "formats/blocks/GridLayout.h"

#include "formats/blocks/RowRanges.h"

#include <fmt/core.h>

#include <algorithm>

namespace clew {
namespace {

/// Chooses the range of rows that is the grid, and looks for reasons to doubt it.
class GridFinder {
public:
    GridFinder(Source& source, TextView walls)
        : m_firstLine(source.lineNumber()), m_text(source, walls),
          m_seesEnd(!source.lookAheadIsFull()), m_layout{.syntax = m_text.syntax()}
    {
    }

    std::optional<GridLayout> find(int topLine)
    {
        const std::vector<RowRange>& ranges = m_text.ranges();
        if (ranges.empty()) {
            return std::nullopt;
        }
        RowRange best = *std::ranges::max_element(ranges, {}, [](const RowRange& range) {
            return std::pair(range.rows > 1, range.area());
        });
        const auto chosen = std::ranges::find(ranges, topLine - m_firstLine, &RowRange::first);
        if (chosen != ranges.end()) {
            best = *chosen;
        } else if (!isConvincing(best)) {
            return std::nullopt;
        }
        for (const RowRange& other : ranges) {
            if (other.first != best.first && !m_layout.problem && chosen == ranges.end()) {
                checkOtherGrid(best, other);
            }
        }
        recoverTopRow(best);
        checkNeighbour(best.first - 1, best);
        checkNeighbour(best.last + 1, best);
        if (m_layout.syntax.delimiter == 0 && isOnlyNumbers(m_text.line(best.first)) &&
            countOf(m_text.shown(best.first), U",;") > 1) {
            m_layout.problem = {m_firstLine + best.first, std::string(tableOfNumbers)};
        }
        takeSurroundings(best);
        takeRows(best);
        m_layout.syntax.findSpacing(m_layout.rows);
        return std::move(m_layout);
    }

private:
    TextView symbols() const { return m_layout.syntax.symbols; }

    /// Whether the range is large enough to be a grid. Most texts have a few row-like lines.
    bool isConvincing(const RowRange& grid) const
    {
        // With more other lines, the text is about something else.
        constexpr std::int64_t otherLinesForEachRow = 10;
        constexpr std::int64_t otherLinesForTinyGrid = 4;
        std::int64_t others = -grid.rows;
        for (int i = 0; i < m_text.count(); ++i) {
            others += m_text.is(i, LineKind::Blank) ? 0 : 1;
        }
        if (m_text.holds(grid, Role::Start) && grid.area() >= 3) {
            return others <= 2 * otherLinesForEachRow * grid.rows && (grid.rows > 1 || others == 0);
        }
        const char32_t main = symbols()[0];
        const bool usual = isUsualWall(main) || isUsualFloor(main) || isDigit(main);
        return grid.rows >= smallestGridSide && grid.width >= smallestGridSide
                   ? others <= otherLinesForEachRow * grid.rows
                   : grid.rows >= 2 && others <= otherLinesForTinyGrid && usual;
    }

    void checkOtherGrid(RowRange& best, const RowRange& other)
    {
        if (m_text.isCopy(best, other)) {
            best = other.first < best.first ? other : best;
            return;
        }
        const RowRange& upper = other.first < best.first ? other : best;
        const RowRange& lower = other.first < best.first ? best : other;
        const bool bothClosed = m_text.isSolid(upper.last) && m_text.isSolid(lower.first);
        if (lower.first == upper.last + 2 && other.width == best.width && !bothClosed &&
            !m_text.is(upper.last + 1, LineKind::Blank)) {
            refuseLine(upper.last + 1);
        } else if (other.rows >= 2 && ignoredAreaRatio * other.area() >= best.area()) {
            const int line = m_firstLine + upper.first;
            m_layout.problem = {
                m_firstLine + lower.first,
                fmt::format("a second grid begins here, after the one at line {}", line),
                {mazeAtLine(line), mazeAtLine(m_firstLine + lower.first)}};
        }
    }

    void refuseLine(int i)
    {
        m_layout.problem = {m_firstLine + i, fmt::format("{} is in the grid, but is not a row with "
                                                         "one symbol for each cell",
                                                         quotation(trimmed(m_text.line(i))))};
    }

    /// Refuses a line next to the grid that is almost a row, so that it is not ignored as a title.
    void checkNeighbour(int i, const RowRange& grid)
    {
        const char32_t delimiter = m_layout.syntax.delimiter;
        if (!m_text.is(i, LineKind::Other) || isColumnNumbers(m_text.line(i))) {
            return;
        }
        // Without a delimiter, only words such as "wall" show that the line is a row. A cell then
        // takes two columns: its symbol and a space.
        const std::int64_t width = delimiter == 0 ? grid.width / 2 : grid.width;
        const auto isCell = [&](TextView field) {
            return (delimiter != 0 || holdsWord(field)) &&
                   isOneOf(symbolOfField(field).value_or(U' '), symbols());
        };
        const auto cells = std::ranges::count_if(
            wordsOf(m_text.line(i), Text(1, delimiter == 0 ? U' ' : delimiter)), isCell);
        if (cells >= smallestGridSide && 2 * cells > width) {
            refuseLine(i);
        }
    }

    /// Realigns a top row that a prompt pushed to the right, or that lost its indentation.
    void recoverTopRow(RowRange& grid)
    {
        const auto indentOf = [&](int i) { return m_text.row(i).cells.find_first_not_of(U' '); };
        std::size_t indent = Text::npos;
        int fullRows = 0;
        for (int i = grid.first + 1; i <= grid.last; ++i) {
            indent = std::min(indent, indentOf(i));
            fullRows += m_text.widthOf(i) == m_text.widthOf(grid.first) ? 1 : 0;
        }
        if (grid.rows < 2) {
            return;
        }
        if (indentOf(grid.first) == 0 && 2 * fullRows > grid.rows && m_text.isSolid(grid.first)) {
            m_text.row(grid.first).cells.insert(0, indent, U' ');
        }
        const int above = grid.first - 1;
        if (!m_text.is(above, LineKind::Other)) {
            return;
        }
        const TextView line = m_text.line(above);
        const std::size_t prompt = line.find_last_of(U":?>");
        if (prompt == TextView::npos) {
            return;
        }
        const TextView rest =
            line.substr(prompt + (line.substr(prompt + 1).starts_with(U' ') ? 2 : 1));
        GridRow tail{m_layout.syntax.cellsOf(rest).value_or(Text()), m_firstLine + above};
        const bool sameLength = tail.cells.size() == m_text.row(grid.first).cells.size();
        if ((sameLength || std::ssize(trimmed(tail.cells)) == grid.width) &&
            countOf(tail.cells, symbols().substr(0, 2)) > 0 && takeAsRow(tail, symbols())) {
            m_text.setRow(above,
                          sameLength ? tail.cells : Text(indent, U' ') + Text(trimmed(tail.cells)));
            --grid.first;
            ++grid.rows;
        }
    }

    void takeSurroundings(const RowRange& grid)
    {
        const auto take = [&](std::vector<GridRow>& lines, int from, int step) {
            for (int i = from; i >= 0 && i < m_text.count() && std::ssize(lines) < mostHeadings;
                 i += step) {
                if (!m_text.is(i, LineKind::Blank)) {
                    lines.push_back({Text(trimmed(m_text.line(i))), m_firstLine + i});
                }
            }
        };
        take(m_layout.above, grid.first - 1, -1);
        std::ranges::reverse(m_layout.above);
        take(m_layout.below, grid.last + 1, 1);
        m_layout.continues = !m_seesEnd && m_layout.below.empty();
    }

    void takeRows(RowRange grid)
    {
        // Rows are double-spaced if the same number of blank lines follows each.
        const int step =
            grid.rows >= smallestGridSide ? (grid.last - grid.first) / (grid.rows - 1) : 1;
        bool doubleSpaced = step > 1;
        for (int i = grid.first; i <= grid.last && doubleSpaced; ++i) {
            doubleSpaced = m_text.is(i, LineKind::Row) == ((i - grid.first) % step == 0);
        }
        // A line of as many spaces as a row has cells may be a row of floor.
        const std::size_t length = m_text.row(grid.first).cells.size();
        const auto isSpaces = [&](int i) {
            return m_text.is(i, LineKind::Blank) && m_text.row(i).cells.size() == length;
        };
        while (isSpaces(grid.first - 1)) {
            --grid.first;
        }
        while (isSpaces(grid.last + 1)) {
            ++grid.last;
        }
        for (int i = grid.first; i <= grid.last; ++i) {
            if (m_text.is(i, LineKind::Row) || !doubleSpaced || isSpaces(i)) {
                m_layout.rows.push_back(std::move(m_text.row(i)));
            }
        }
    }

    int m_firstLine;
    RowRanges m_text;
    bool m_seesEnd;
    GridLayout m_layout;
};

} // namespace

std::optional<GridLayout> findGrid(Source& source, const ReadOptions& options)
{
    const Legend& legend = options.legend;
    Text known = options.format != nullptr && options.format->name == "costs" ? U"0123456789" : U"";
    for (const Text& name : namesIn(legend.isFull() ? legend : Legend{legend.wall, legend.floor})) {
        known += symbolOfField(name).value_or(U' ');
    }
    return GridFinder(source, known).find(options.topLine);
}

} // namespace clew
