#include "formats/EndpointChoices.h"
#include "formats/NumberSymbols.h"
#include "formats/Readers.h"
#include "formats/blocks/GridHeadings.h"
#include "formats/blocks/GridLayout.h"
#include "formats/blocks/GridMargins.h"
#include "formats/blocks/GridMaze.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace clew {
namespace {

class BlockGridReader {
public:
    BlockGridReader(Source& source, const ReadOptions& options, GridLayout layout)
        : m_source(source), m_options(options), m_layout(std::move(layout)),
          m_headings(m_layout.above, m_layout.below, source)
    {
    }

    Reading read()
    {
        if (m_layout.problem) {
            m_source.ask(m_layout.problem->line, m_layout.problem->cause,
                         m_layout.problem->choices);
        }
        settleUnderline();
        readRows();
        if (m_grid.count(undecodable) > 0) {
            m_source.fail("the grid holds a symbol that is not known");
        }
        if (m_grid.ranking().empty()) {
            m_source.fail("there is no grid of symbols in it");
        }
        const bool full = m_options.legend.isFull();
        const bool named = namedBy(m_options.legend, U" ").roleOf(U' ') != Role::None;
        const bool spaces =
            full ? named : spacesAreFloor(m_grid) || (m_layout.framed && m_grid.count(U' ') > 0);
        const int blankLine = spaces ? 0 : firstBlankLine();
        if (!spaces) {
            requireEqualRows(m_grid, m_source);
        }
        if (full && !named && m_grid.count(U' ') > 0) {
            m_source.fail("' ' has no role in the legend; add a space to --floor or --wall");
        }
        m_key = keyOf(m_grid, spaces, legendOf(m_layout, m_grid), m_options, m_source);
        UnevenRows uneven;
        std::vector<std::string> notes;
        std::vector<Hint> gaps;
        if (spaces && m_layout.framed) {
            m_grid.crop(0, std::max(m_grid.cols(), m_grid.extentOf(0).length));
        } else if (spaces) {
            uneven = unevenRowsOf(m_grid, m_key, m_layout.syntax);
            if (cropToStated(m_grid, m_headings.sizes())) {
                gaps = gapsBehindMargin();
            } else {
                notes = settleMargins(m_grid, m_key, m_layout.syntax);
            }
        }
        Reading reading = readingOfGrid(m_grid, m_key, labels(), m_options, m_source);
        reading.separator = m_layout.syntax.separator();
        m_headings.addHints(reading.hints, reading.maze.size());
        reading.hints.insert(reading.hints.end(), gaps.begin(), gaps.end());
        if (blankLine != 0) {
            reading.askAbout(fmt::format("the empty line {} splits it in two, so it may be two "
                                         "mazes, or two tables of walls",
                                         blankLine),
                             {{"it is one grid", {.format = &formatNamed(reading.format)}},
                              mazeAtLine(m_grid.extentOf(0).line),
                              mazeAtLine(blankLine + 1)});
        }
        if (!full) {
            doubtSpaces(reading, uneven);
        }
        if (m_options.format != nullptr || full) {
            reading.notes = std::move(notes);
        } else if (!m_layout.framed) {
            for (const std::string& note : notes) {
                reading.assumed.push_back({note, wholeFile(reading.format).options});
            }
            doubtCompleteness(reading, uneven);
        }
        return reading;
    }

private:
    struct Label {
        int line = 0;
        Role before = Role::None;
        Role after = Role::None;
    };

    /// Hints for the gaps of a grid that has floor outside its outer wall. There, the gaps are more
    /// likely to be the endpoints than the corners are.
    std::vector<Hint> gapsBehindMargin() const
    {
        const Cell first{m_grid.blankRowsAt(Direction::North), m_grid.indent()};
        const Text top = edgeOf(m_grid, Direction::North);
        const Size drawn{m_grid.rows() - first.row - m_grid.blankRowsAt(Direction::South),
                         static_cast<int>(top.size())};
        std::vector<Hint> gaps;
        if (drawn == m_grid.size() || !m_key.isWalled(top)) {
            return gaps;
        }
        const auto isWall = [&](Cell cell) {
            return m_key.isWall(m_grid.at({first.row + cell.row, first.col + cell.col}));
        };
        for (const auto [row, col] : floorAtEdges(blocksWhere(drawn, isWall))) {
            if ((isWall({row - 1, col}) && isWall({row + 1, col})) ||
                (isWall({row, col - 1}) && isWall({row, col + 1}))) {
                const Cell gap{first.row + row, first.col + col};
                gaps.push_back({.cells = {gap}, .what = "there is a gap at " + toString(gap)});
            }
        }
        return gaps;
    }

    /// The first empty line that splits the rows into tables of about equal height, or 0.
    int firstBlankLine() const
    {
        int rows = 0;
        int above = 0;
        int line = 0;
        for (int row = 0; row < m_grid.rows(); ++row) {
            if (!m_grid.extentOf(row).blank()) {
                ++rows;
            } else if (above == 0) {
                above = rows;
                line = m_grid.extentOf(row).line;
            }
        }
        const bool tables =
            above > 1 && rows > above + 1 && (rows % above == 0 || std::abs(rows - 2 * above) == 1);
        return tables && m_options.format == nullptr ? line : 0;
    }

    /// Whether the first row may be a title's underline. It is then one repeated wall symbol,
    /// between a title and a second row of walls, and the bottom wall is only one row thick.
    bool mayBeUnderlined() const
    {
        const std::vector<GridRow>& rows = m_layout.rows;
        if (rows.size() <= smallestGridSide || m_layout.framed || m_layout.syntax.delimiter != 0 ||
            m_layout.above.empty() || m_layout.above.back().line + 1 != rows[0].line ||
            isOnlyNumbers(m_layout.above.back().cells)) {
            return false;
        }
        const TextView rule = trimmed(rows[0].cells);
        if (rule.size() < smallestWalledSide || !isOneSymbol(rule) || isDigit(rule[0]) ||
            isUsualFloor(rule[0])) {
            return false;
        }
        const auto isWall = [&](const GridRow& row) {
            return countOf(row.cells, rule.substr(0, 1)) + 1 >= std::ssize(rule);
        };
        return isWall(rows[1]) && (m_layout.continues || !isWall(rows[rows.size() - 2]));
    }

    void settleUnderline()
    {
        if (!mayBeUnderlined() || m_options.topLine == m_layout.rows[0].line) {
            return;
        }
        const int rule = m_layout.rows[0].line;
        const int next = m_layout.rows[1].line;
        if (m_options.topLine != next) {
            m_source.ask(rule, "cannot tell whether this line underlines the title or is a row",
                         {{"it underlines the title", {.topLine = next}},
                          {"it is the top row", {.topLine = rule}}});
        }
        m_layout.rows.erase(m_layout.rows.begin());
    }

    void addCells(TextView cells, int line)
    {
        const auto width = std::max<std::int64_t>({1, m_grid.widest(), std::ssize(trimmed(cells))});
        m_source.claimedSize(m_grid.rows() + 1, width, line);
        m_grid.addRow(cells, line, m_source);
    }

    void addRow(const GridRow& row)
    {
        addCells(row.cells, row.line);
        if (row.labelBefore != Role::None || row.labelAfter != Role::None) {
            m_labels.push_back({row.line, row.labelBefore, row.labelAfter});
        }
    }

    std::optional<GridRow> rowAt(int ahead)
    {
        const Text* line = m_source.line(ahead);
        auto cells = line != nullptr ? m_layout.syntax.cellsOf(*line) : std::nullopt;
        if (!cells) {
            return std::nullopt;
        }
        GridRow row{std::move(*cells), m_source.lineNumber() + ahead};
        if (!takeAsRow(row, m_layout.syntax.symbols) && !trimmed(row.cells).empty()) {
            return std::nullopt;
        }
        row.cells = m_layout.syntax.withoutSpacing(std::move(row.cells));
        return row;
    }

    void readRows()
    {
        for (const GridRow& row : m_layout.rows) {
            addRow(row);
        }
        m_source.skipLines(m_layout.rows.back().line + 1 - m_source.lineNumber());
        m_layout.rows = {};
        for (; m_layout.continues; m_source.skipLines()) {
            if (const Text* line = m_source.line();
                line != nullptr && m_layout.syntax.isBareRow(*line)) {
                addCells(*line, m_source.lineNumber());
            } else if (const auto row = rowAt(0)) {
                addRow(*row);
            } else if (const auto next = rowAt(1); next && !trimmed(next->cells).empty()) {
                m_source.failAt(m_source.lineNumber(),
                                "this line is in the grid, but is not a row");
            } else {
                break;
            }
        }
    }

    EndpointMarks labels() const
    {
        EndpointMarks marks;
        const auto addIfFloor = [&](Role role, Cell cell) {
            if (!m_key.isWall(m_grid.at(cell))) {
                marks.add(role, cell);
            }
        };
        for (int row = 0; row < m_grid.rows() && !m_labels.empty(); ++row) {
            const int line = m_grid.extentOf(row).line;
            for (const Label& label : std::ranges::equal_range(m_labels, line, {}, &Label::line)) {
                addIfFloor(label.before, {row, 0});
                addIfFloor(label.after, {row, m_grid.cols() - 1});
            }
        }
        // A label on a line of its own marks the gap in the nearest wall, if that has just one gap.
        constexpr int farthestLabel = 2; // In lines, which leaves room for an arrow.
        const auto labelGap = [&](const std::vector<GridRow>& lines, Direction side, int row) {
            const Text edge = edgeOf(m_grid, side);
            for (const GridRow& line : lines) {
                if (std::abs(line.line - m_grid.extentOf(row).line) <= farthestLabel &&
                    m_key.openingsIn(edge) == 1) {
                    const auto col = static_cast<int>(edge.find_first_not_of(m_key.walls));
                    addIfFloor(roleBeside(side, line.cells), {row, m_grid.indent() + col});
                }
            }
        };
        labelGap(m_layout.above, Direction::North, 0);
        labelGap(m_layout.below, Direction::South, m_grid.rows() - 1);
        return marks;
    }

    /// Adds guesses about tabs and lost spaces, which editors and web pages often change.
    void doubtSpaces(Reading& reading, const UnevenRows& uneven) const
    {
        std::vector<Guess> others = std::exchange(reading.guesses, {});
        if (m_layout.syntax.delimiter == 0) {
            guessTabStops(reading, m_source, m_options);
        }
        // An empty line may be a corridor from side to side, if the outer wall has no other gap.
        if (reading.starts.empty() && std::ranges::all_of(compass, [&](Direction edge) {
                return uneven.emptyLines.empty() || m_key.openingsIn(edgeOf(m_grid, edge)) == 0;
            })) {
            guessIndents(reading, uneven.emptyLines, true, m_options);
        }
        if (!uneven.keptIndent) {
            guessIndents(reading, uneven.shortRows, uneven.usual, m_options);
        }
        std::ranges::move(others, std::back_inserter(reading.guesses));
    }

    void doubtCompleteness(Reading& reading, const UnevenRows& uneven) const
    {
        std::string cause;
        if (const int line = firstUnevenLine(reading, uneven); line != 0) {
            cause = fmt::format("its rows differ in length from line {} on, which breaks the outer "
                                "wall; spaces may have been lost",
                                line);
        } else if (const std::string_view lack = whyCutShort(reading); !lack.empty()) {
            cause = fmt::format("{}, so it looks cut short after line {}", lack,
                                m_grid.extentOf(m_grid.rows() - 1).line);
        } else {
            return;
        }
        reading.askAbout(cause, {wholeFile(reading.format)});
    }

    /// The first line of uneven length, if there are more such lines than two gaps explain;
    /// otherwise 0. In a file with tabs, one is enough, because a wrong tab width is likelier than
    /// a typing error.
    int firstUnevenLine(const Reading& reading, const UnevenRows& uneven) const
    {
        std::vector<int> lines = uneven.longRows;
        const bool marked = !reading.starts.empty() && !reading.goals.empty();
        const bool tabs = m_source.sawTabs() && (!lines.empty() || marked);
        std::ranges::transform(uneven.shortRows, std::back_inserter(lines), &ShortLines::first);
        return lines.size() > (tabs ? 0 : usualGaps) ? std::ranges::min(lines) : 0;
    }

    /// Why the grid seems to have lost its last rows; empty if it seems complete.
    std::string_view whyCutShort(const Reading& reading) const
    {
        const Size size = m_grid.size();
        const Text bottom = edgeOf(m_grid, Direction::South);
        const bool walled = m_key.isWalled(bottom) && m_key.openingsIn(bottom) < std::ssize(bottom);
        if (m_headings.claimMoreRows(size) && (!walled || m_key.openingsIn(bottom) > 1)) {
            return "the grid has fewer rows than its size line says";
        }
        const std::ptrdiff_t openings = m_key.openingsIn(edgeOf(m_grid, Direction::North)) +
                                        m_key.openingsIn(edgeOf(m_grid, Direction::West)) +
                                        m_key.openingsIn(edgeOf(m_grid, Direction::East));
        const bool shortLine = m_grid.extentOf(size.rows - 1).length < size.cols;
        if (size.rows < 2 || size.cols < smallestWalledSide ||
            openings > (size.rows >= smallestWalledSide ? usualGaps : 1) + (shortLine ? 1 : 0)) {
            return {};
        }
        const Maze& maze = reading.maze;
        bool cut = shortLine && size.rows >= smallestWalledSide && m_key.openingsIn(bottom) > 0;
        if (reading.starts.empty() || reading.goals.empty()) {
            cut = cut || !walled || isSplitAtBottom(maze) ||
                  (openings > 0 && reading.goals.empty() && gapsIn(bottom) > 1);
        } else if (size.rows > smallestWalledSide && !walled && hasPostPattern(maze)) {
            cut = true;
        } else if (size.rows > smallestGridSide && isSplitAtBottom(maze)) {
            // A hand-drawn maze that has both its marks does not need a bottom wall.
            cut = cut || hasPostPattern(maze) ||
                  (!walled && m_key.floor != U'.' &&
                   !fewestMoves(maze, {reading.starts[0], reading.goals}));
        }
        return cut ? "the grid has no bottom wall, but has the other three" : "";
    }

    std::ptrdiff_t gapsIn(Text edge) const
    {
        const auto bothOpen = [&](char32_t a, char32_t b) {
            return !m_key.isWall(a) && !m_key.isWall(b);
        };
        edge.erase(std::unique(edge.begin(), edge.end(), bothOpen), edge.end());
        return m_key.openingsIn(edge);
    }

    Source& m_source;
    const ReadOptions& m_options;
    GridLayout m_layout;
    GridHeadings m_headings;
    SymbolGrid m_grid;
    GridKey m_key;
    std::vector<Label> m_labels;
};

std::optional<GridLayout> boundedGrid(Source& source)
{
    auto keyed = gridUnderKey(source);
    return keyed ? std::move(keyed) : gridInFrame(source);
}

/// Finds the grid. findTable() wins if the cells are words, or if the legend explains every symbol.
/// Otherwise findGrid() is tried first, because findTable() does not handle frames, labels or
/// numbered rows.
std::optional<GridLayout> gridIn(Source& source, const ReadOptions& options)
{
    if (auto bounded = boundedGrid(source); bounded && !namesIn(options.legend).contains(U"|")) {
        return bounded;
    }
    std::optional<GridLayout> table = findTable(source, options);
    if (!table) {
        return findGrid(source, options);
    }
    Text cells;
    for (const GridRow& row : table->rows) {
        cells += row.cells;
    }
    // One or two words in a grid of digits are damage, and findGrid() reports their line.
    const bool words = std::ranges::count_if(cells, isWordSymbol) > 2 ||
                       (options.legend.isFull() && std::ranges::any_of(cells, isWordSymbol));
    std::ranges::sort(cells);
    cells.erase(std::ranges::unique(cells).begin(), cells.end());
    const NamedSymbols named = namedBy(options.legend, cells);
    const bool explained = options.legend.isFull() && !isOneOf(U' ', cells) &&
                           std::ranges::all_of(cells, [&](char32_t symbol) {
                               return named.roleOf(symbol) != Role::None || isMark(symbol);
                           });
    auto grid = words || explained || (options.topLine != 0 && !isOneOf(U' ', cells))
                    ? std::nullopt
                    : findGrid(source, options);
    return grid ? std::move(grid) : std::move(table);
}

} // namespace

bool looksLikeBlockGrid(Source& source, const ReadOptions& options)
{
    return boundedGrid(source) ||
           ((!options.legend.wall.empty() || !isMostlyLines(source)) && findGrid(source, options));
}

Reading readBlockGrid(Source& source, const ReadOptions& options)
{
    auto layout = gridIn(source, options);
    if (!layout) {
        source.fail("there is no grid of symbols in it");
    }
    return BlockGridReader(source, options, std::move(*layout)).read();
}

Reading readCosts(Source& source, const ReadOptions& options)
{
    return looksLikeJson(source, options) ? readJson(source, options)
                                          : readBlockGrid(source, options);
}

} // namespace clew
