#include "formats/Readers.h"
#include "formats/blocks/GridHeadings.h"
#include "formats/blocks/GridMargins.h"
#include "maze/Statistics.h"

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
        if (m_grid.count(undecodable) > 0) {
            m_source.fail("the grid holds a symbol that is not known");
        }
        const bool spaces = spacesAreFloor(m_grid);
        if (!spaces) {
            requireEqualRows(m_grid, m_source);
        }
        m_key = keyOf(m_grid, spaces, decoded(m_options.wallSymbols), m_source);
        if (spaces) {
            m_notes = settleMargins(m_grid, m_key, m_layout.syntax);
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
        for (; m_layout.goesOn; m_source.skipLines()) {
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

    Maze buildMaze() const
    {
        const Size size = m_source.claimedSize(m_grid.rows(), m_grid.cols());
        return Maze::fromBlocks(size, [&](int row, std::span<Ground> cells) {
            for (int col = 0; col < size.cols; ++col) {
                cells[col] = m_key.isWall(m_grid.at({row, col})) ? Ground::Solid : Ground::Floor;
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
               (m_key.isWall(U'%') && (food || (dots && m_grid.count(U' ') > 0)) &&
                !goalsBesides(U"G")) ||
               (food && m_grid.count(U'.') == 1 && !goalsBesides(U""));
    }

    void findMarks(Reading& reading)
    {
        const Maze& maze = reading.maze;
        const bool pacMan = isPacMan();
        EndpointMarks marks;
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
            return m_key.isWall(symbol) || symbol == m_key.floor || isUsualFloor(symbol) ||
                   isUsualTrail(symbol) || isMark(symbol);
        });
        if (!strangers.empty() && !pacMan && m_options.wallSymbols.empty()) {
            m_notes.push_back(fmt::format("{} was taken for floor; --wall names the walls",
                                          quotation(strangers)));
        }
    }

    void addLabels(EndpointMarks& marks, const Maze& maze) const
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
                if (std::abs(line.line - m_grid.extentOf(row).line) <= 2 &&
                    m_key.openingsIn(edge) == 1) {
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
        if (m_options.format != nullptr || m_key.isWalled(edgeOf(m_grid, Direction::South))) {
            return;
        }
        const std::ptrdiff_t openings = m_key.openingsIn(edgeOf(m_grid, Direction::North)) +
                                        m_key.openingsIn(edgeOf(m_grid, Direction::West)) +
                                        m_key.openingsIn(edgeOf(m_grid, Direction::East));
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
            m_source.ask(last.line, cause + ", so it looks cut short", {wholeFile("blocks")});
        }
        m_notes.push_back(cause + "; is it cut short?");
    }

    Source& m_source;
    const ReadOptions& m_options;
    GridLayout m_layout;
    GridHeadings m_headings;
    SymbolGrid m_grid;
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
