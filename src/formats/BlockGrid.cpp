#include "formats/GridHeadings.h"
#include "formats/GridWalls.h"
#include "formats/Readers.h"
#include "maze/Statistics.h"
#include "maze/Words.h"

#include <fmt/core.h>

#include <algorithm>

namespace clew {
namespace {

class BlockGridReader {
public:
    BlockGridReader(Source& source, const ReadOptions& options, GridLayout layout)
        : m_source(source), m_options(options), m_layout(std::move(layout)),
          m_headings(m_layout, source)
    {
    }

    Reading read()
    {
        if (m_layout.problem) {
            m_source.failAt(m_layout.problem->line, m_layout.problem->cause);
        }
        readRows();
        const bool spaces = spacesAreFloor();
        if (!spaces) {
            requireEqualRows();
        }
        m_key = keyOf(m_grid, spaces, decoded(m_options.wallSymbols), m_source);
        if (spaces) {
            settleMargins();
        }
        Reading reading{.maze = buildMaze(), .format = "blocks", .blocks = true};
        requireJoinedFloor(reading.maze);
        findMarks(reading);
        checkWhole(reading);
        m_headings.addHints(reading.hints, reading.maze.size());
        reading.notes = std::move(m_notes);
        return reading;
    }

private:
    struct Label {
        int line = 0;
        Role before = Role::None;
        Role after = Role::None;
    };

    bool isWall(char32_t symbol) const
    {
        return std::ranges::find(m_key.walls, symbol) != m_key.walls.end();
    }

    void addRow(const GridRow& row)
    {
        const auto width = std::ssize(trimmed(row.cells));
        m_widest = std::max<std::int64_t>(m_widest, width);
        m_source.claimedSize(m_grid.rows() + 1, std::max<std::int64_t>(m_widest, 1), row.line);
        if (!m_grid.addRow(row.cells, row.line)) {
            m_source.failAt(row.line, "there are far more kinds of symbol than a maze needs");
        }
        if (row.labelBefore != Role::None || row.labelAfter != Role::None) {
            m_labels.push_back({row.line, row.labelBefore, row.labelAfter});
        }
    }

    void readRows()
    {
        for (const GridRow& row : m_layout.rows) {
            addRow(row);
        }
        m_source.skipLines(m_layout.rows.back().line + 1 - m_source.lineNumber());
        m_layout.rows = {};
        const auto rowAt = [&](int ahead) -> std::optional<GridRow> {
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
        };
        for (; m_layout.goesOn; m_source.skipLines()) {
            if (const auto row = rowAt(0)) {
                addRow(*row);
            } else if (const auto next = rowAt(1); next && !trimmed(next->cells).empty()) {
                m_source.failAt(m_source.lineNumber(),
                                "this line is in the grid, but is not a row");
            } else {
                break;
            }
        }
    }

    bool spacesAreFloor() const
    {
        Text ranking = m_grid.ranking();
        std::erase_if(ranking, [&](char32_t symbol) {
            return roleOfMark(symbol) != Role::None && m_grid.count(symbol) <= 4;
        });
        if (ranking.size() < 2) {
            return true;
        }
        std::int64_t spaces = m_grid.count(U' ');
        bool equal = true;
        const int indent = m_grid.indent();
        for (int row = 0; row < m_grid.rows(); ++row) {
            if (const auto& extent = m_grid.extentOf(row); !extent.blank()) {
                equal = equal && extent.end - extent.begin == m_widest;
                spaces += extent.begin - indent;
            }
        }
        const bool digits = isDigit(ranking[0]) && isDigit(ranking[1]);
        return !digits && (!equal || m_grid.count(U' ') != 0) &&
               10 * spaces >= m_grid.count(ranking[1]);
    }

    void requireEqualRows()
    {
        m_grid.dropBlankRows(SymbolGrid::Blanks::All);
        // A space in a side wall is a gap, not indentation.
        bool padded = m_grid.count(U' ') > 0 && isUsualWall(m_grid.at({0, m_grid.indent()}));
        for (int row = 0; row < m_grid.rows(); ++row) {
            padded = padded && m_grid.extentOf(row).length >= m_grid.cols();
        }
        if (padded) {
            m_grid.crop(m_grid.indent(), m_grid.cols());
            return;
        }
        m_grid.alignRowsLeft();
        const int width = m_grid.extentOf(0).end;
        for (int row = 1; row < m_grid.rows(); ++row) {
            if (const auto& extent = m_grid.extentOf(row); extent.end != width) {
                const bool cut = row == m_grid.rows() - 1 && extent.end < width;
                m_source.failAt(extent.line,
                                fmt::format("{}this row has {}, but the {} above {} {}",
                                            cut ? "the grid is cut short: " : "",
                                            counted(extent.end, "cell"), row > 1 ? "rows" : "row",
                                            row > 1 ? "have" : "has", width));
            }
        }
    }

    std::ptrdiff_t openingsIn(TextView edge) const
    {
        return std::ranges::count_if(edge, [&](char32_t symbol) { return !isWall(symbol); });
    }

    bool isWalled(Direction side) const
    {
        const Text edge = edgeOf(m_grid, side);
        return openingsIn(edge) <= std::max<std::ptrdiff_t>(2, std::ssize(edge) / 4);
    }

    /// Decides which of the spaces around the symbols are cells.
    void settleMargins()
    {
        Text border;
        for (const Direction side : compass) {
            border += edgeOf(m_grid, side);
        }
        const bool outerWall = 5 * openingsIn(border) <= 2 * std::ssize(border);
        if (outerWall) {
            m_grid.dropBlankRows(SymbolGrid::Blanks::Short);
        }
        int length = 0;
        bool equal = true;
        for (int row = 0; row < m_grid.rows(); ++row) {
            if (const auto& extent = m_grid.extentOf(row); !extent.blank()) {
                equal = equal && (length == 0 || extent.length == length);
                length = extent.length;
            }
        }
        if (equal) {
            m_grid.dropBlankRows(SymbolGrid::Blanks::Short);
        }
        // One column of spaces beside an open edge is a corridor, whatever the other edges are.
        const auto keeps = [&](Direction side, int margin) {
            return equal && (!outerWall || (margin == 1 && !isWalled(side)));
        };
        const int indent = m_grid.indent();
        const bool spaced = m_layout.syntax.spacing == GridSyntax::Spacing::Columns;
        const bool indented =
            m_layout.syntax.numbered || (indent >= (spaced ? 2 : 4) && length == m_grid.cols());
        const int left = keeps(Direction::West, indent) && !indented ? 0 : indent;
        const int right = keeps(Direction::East, length - m_grid.cols()) ? length : m_grid.cols();
        if (left < indent || right > m_grid.cols()) {
            m_notes.emplace_back("there is no outer wall, so the spaces at the sides are cells");
        }
        if (!equal || outerWall) {
            m_grid.dropBlankRows(SymbolGrid::Blanks::AtTheEnds);
        }
        if (!outerWall && left > 0) {
            m_notes.emplace_back("the spaces that begin every line were taken for indentation");
        }
        for (int row = 0; row < m_grid.rows() && !equal; ++row) {
            if (m_grid.extentOf(row).length == 0) {
                m_notes.push_back(fmt::format("the empty line {} was taken for a row of floor",
                                              m_grid.extentOf(row).line));
                break;
            }
        }
        m_grid.crop(left, right);
    }

    Maze buildMaze() const
    {
        const Size size = m_source.claimedSize(m_grid.rows(), m_grid.cols());
        return Maze::fromBlocks(size, [&](int row, std::span<Ground> cells) {
            for (int col = 0; col < size.cols; ++col) {
                cells[col] = isWall(m_grid.at({row, col})) ? Ground::Solid : Ground::Floor;
            }
        });
    }

    /// A field with scattered obstacles has a closed border too, but of floor.
    void requireJoinedFloor(const Maze& maze) const
    {
        if (m_key.byBorder && maze.size().cells() <= 1'000'000) {
            const Statistics statistics = statisticsOf(maze);
            if ((statistics.regions > 2 ? 6 : 3) * statistics.regions > statistics.floorCells) {
                askWhichIsWall(m_key.walls[0], m_key.floor, m_source);
            }
        }
    }

    bool isPacMan() const
    {
        const auto goalsBesides = [&](TextView ghosts) {
            return std::ranges::any_of(m_grid.ranking(), [&](char32_t symbol) {
                return roleOfMark(symbol) == Role::Goal && !isOneOf(symbol, ghosts);
            });
        };
        if (m_grid.count(U'P') == 0) {
            return false;
        }
        const bool dots = m_grid.count(U'.') > 0;
        const bool food = dots && m_key.floor == U' ';
        return extensionOf(m_source.name()) == ".lay" ||
               (isWall(U'%') && (food || (dots && m_grid.count(U' ') > 0)) &&
                !goalsBesides(U"G")) ||
               (food && m_grid.count(U'.') == 1 && !goalsBesides(U""));
    }

    void findMarks(Reading& reading)
    {
        const Maze& maze = reading.maze;
        const bool pacMan = isPacMan();
        Marks marks;
        for (int row = 0; row < maze.rows(); ++row) {
            for (int col = 0; col < maze.cols(); ++col) {
                const char32_t symbol = m_grid.at({row, col});
                if (pacMan && (symbol == U'.' || symbol == U'P')) {
                    marks.add(symbol == U'P' ? Role::Start : Role::Goal, {row, col});
                } else if (!pacMan && symbol != m_key.floor && !maze.isSolid(Cell{row, col})) {
                    marks.add(symbol, {row, col});
                }
            }
        }
        addLabels(marks, maze);
        marks.giveTo(reading);

        Text strangers = m_grid.ranking();
        std::erase_if(strangers, [&](char32_t symbol) {
            return isWall(symbol) || symbol == m_key.floor || isUsualFloor(symbol) ||
                   isUsualTrail(symbol) || roleOfMark(symbol) != Role::None;
        });
        if (!strangers.empty() && !pacMan && m_options.wallSymbols.empty()) {
            m_notes.push_back(fmt::format("{} was taken for floor; --wall names the walls",
                                          quotation(strangers)));
        }
    }

    void addLabels(Marks& marks, const Maze& maze) const
    {
        const auto addIfFloor = [&](Role role, Cell cell) {
            if (!maze.isSolid(cell)) {
                marks.add(role, cell);
            }
        };
        for (int row = 0; row < maze.rows() && !m_labels.empty(); ++row) {
            const int line = m_grid.extentOf(row).line;
            for (const Label& label : std::ranges::equal_range(m_labels, line, {}, &Label::line)) {
                addIfFloor(label.before, {row, 0});
                addIfFloor(label.after, {row, maze.cols() - 1});
            }
        }
        // A label on a line of its own belongs to the one gap in the wall beside it.
        const auto labelGap = [&](const std::vector<GridRow>& lines, Direction side, int row) {
            const Text edge = edgeOf(m_grid, side);
            for (const GridRow& line : lines) {
                if (std::abs(line.line - m_grid.extentOf(row).line) <= 2 && openingsIn(edge) == 1) {
                    const auto col = static_cast<int>(edge.find_first_not_of(m_key.walls));
                    addIfFloor(roleOfLabel(line.cells), {row, m_grid.indent() + col});
                }
            }
        };
        labelGap(m_layout.above, Direction::North, 0);
        labelGap(m_layout.below, Direction::South, maze.rows() - 1);
    }

    void checkWhole(const Reading& reading)
    {
        const Size size = m_grid.size();
        if (m_options.format != nullptr || isWalled(Direction::South)) {
            return;
        }
        const std::ptrdiff_t openings = openingsIn(edgeOf(m_grid, Direction::North)) +
                                        openingsIn(edgeOf(m_grid, Direction::West)) +
                                        openingsIn(edgeOf(m_grid, Direction::East));
        const auto& last = m_grid.extentOf(size.rows - 1);
        const bool shortLine = last.length < size.cols;
        const bool threeWalls = size.rows >= 2 && size.cols >= 5 &&
                                openings <= (size.rows >= 5 ? 2 : 1) + (shortLine ? 1 : 0);
        const bool fewerRows = m_headings.promiseMoreRows(size);
        if (!threeWalls && !fewerRows) {
            return;
        }
        const std::string cause = fewerRows
                                      ? "the grid has fewer rows than its size line says"
                                      : "the grid has no bottom wall, but has the other three";
        if (reading.starts.empty() || reading.goals.empty() || (shortLine && size.rows >= 5)) {
            m_source.failAt(last.line, fmt::format("{}, so it looks cut short; if it is whole, "
                                                   "pass --from blocks",
                                                   cause));
        }
        m_notes.push_back(cause + "; is it cut short?");
    }

    Source& m_source;
    const ReadOptions& m_options;
    GridLayout m_layout;
    GridHeadings m_headings;
    SymbolGrid m_grid;
    std::int64_t m_widest = 0;
    GridKey m_key;
    std::vector<Label> m_labels;
    std::vector<std::string> m_notes;
};

} // namespace

bool looksLikeBlockGrid(Source& source, const ReadOptions& options)
{
    return (!options.wallSymbols.empty() || !isMostlyLines(source)) &&
           findGrid(source, decoded(options.wallSymbols));
}

Reading readBlockGrid(Source& source, const ReadOptions& options)
{
    auto layout = findGrid(source, decoded(options.wallSymbols));
    if (!layout) {
        source.fail("there is no grid of symbols in it");
    }
    return BlockGridReader(source, options, std::move(*layout)).read();
}

} // namespace clew
