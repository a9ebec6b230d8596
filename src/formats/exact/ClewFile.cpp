#include "formats/MazeRows.h"
#include "formats/Readers.h"
#include "formats/write/Writers.h"
#include "maze/Error.h"
#include "maze/Words.h"
#include "text/PlainText.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <locale>
#include <sstream>

namespace clew {
namespace {

/// Version 2 adds other grids. Squares stay in version 1, which older programs read.
constexpr int clewVersion = 2;
/// Indexed by a cell's open sides, or by solidBit.
constexpr std::string_view sideDigits = "0123456789ABCDEF#";

class ClewReader {
public:
    explicit ClewReader(Source& source) : m_source(source) {}

    Reading read()
    {
        readVersion();
        readHeader();
        Reading reading{.maze = m_layout.isSquare() ? readSides() : readMeshSides(),
                        .format = "clew",
                        .givenBy = EndpointRule::Stated};
        if (nextLine() == U"costs") {
            readCosts(reading.maze);
            nextLine();
        }
        if (m_line != U"end") {
            fail(fmt::format("expected 'end' after {}, but found {}", counted(m_size.rows, "row"),
                             quotation(m_line)));
        }
        reading.starts = checkedCells(m_starts, reading.maze, "start");
        reading.goals = checkedCells(m_goals, reading.maze, "goal");
        if (m_hasGenerator && m_hasSeed) {
            reading.recipe = m_recipe.fittedTo(m_layout);
        }
        if (m_shape && m_layout.kind().takesShapes()) {
            giveShape(reading);
        }
        if (m_shape || !m_layout.isSquare()) {
            openGaps(reading.maze);
        }
        reading.lesson = std::move(m_lesson);
        return reading;
    }

private:
    struct StatedCell {
        Cell cell;
        int line = 0;
    };

    [[noreturn]] void fail(std::string_view cause) const
    {
        m_source.failAt(m_source.lineNumber(), cause);
    }

    /// Moves to the next line that is not blank.
    TextView nextLine()
    {
        m_source.skipLines(m_line.empty() ? 0 : 1);
        m_line = m_source.filledLine();
        if (m_line.empty()) {
            m_source.failAt(m_source.lineNumber() - 1,
                            "the file is cut short: it has no 'end' line");
        }
        return m_line;
    }

    void readVersion()
    {
        const auto words = wordsOf(nextLine());
        const auto version = words.size() == 2 ? numberIn(words[1]).value_or(0) : 0;
        if (words[0] != U"clew" || version < 1) {
            fail(fmt::format("a Clew file begins with 'clew 1' or 'clew 2', not {}",
                             quotation(m_line)));
        }
        if (version > clewVersion) {
            fail(fmt::format("this is version {} of the format, which is newer than this program "
                             "(version {}); update Clew",
                             version, clewVersion));
        }
        m_version = version;
    }

    void readHeader()
    {
        std::size_t otherText = 0;
        while (nextLine() != U"sides") {
            const auto words = wordsOf(m_line);
            const TextView key = words[0];
            if (key == U"size") {
                requireFirst(m_size.rows == 0, "size");
                const auto [rows, cols] = twoNumbers(words);
                m_size = m_source.claimedSize(rows, cols, m_source.lineNumber());
            } else if (key == U"start") {
                requireFirst(m_starts.empty(), "start");
                m_starts.push_back(statedCell(words));
            } else if (key == U"goal") {
                m_goals.push_back(statedCell(words));
            } else if (key == U"grid" && m_version >= 2) {
                requireFirst(m_kind == nullptr, "grid");
                const std::string name =
                    lowered(plainLine(encoded(trimmed(m_line.substr(key.size()))), 40));
                orFail([&] { m_kind = &gridNamed(name); });
                m_recipe.grid = name;
            } else if (key == U"shape" && words.size() == 2) {
                m_shape = encoded(words[1]);
            } else if (const auto gap = gapIn(words)) {
                m_gaps.push_back(*gap);
            } else if (words.size() != 2 || !readRecipeLine(key, encoded(words[1]))) {
                keepIfOfLesson(key);
                otherText += m_line.size();
            }
            if (key == U"end" || otherText > maxLookAhead) {
                fail("there is no 'sides' line");
            }
        }
        if (m_size.rows == 0) {
            fail("there is no 'size' line before 'sides'");
        }
        if (m_version >= 2 && m_kind == nullptr) {
            fail("there is no 'grid' line before 'sides'");
        }
        orFail([&] { m_layout = Layout(gridNamed(m_recipe.grid), m_size); });
        if (m_layout.cols != m_size.cols) {
            fail(fmt::format("a {} maze of {} has {}, but the size line says {}", m_kind->adjective,
                             counted(m_size.rows, "row"), counted(m_layout.cols, "column"),
                             m_size.cols));
        }
        if (!m_layout.isSquare() && (m_starts.empty() || m_goals.empty())) {
            fail(fmt::format("there is no '{}' line before 'sides'",
                             m_starts.empty() ? "start" : "goal"));
        }
    }

    void orFail(const std::function<void()>& step) const
    {
        try {
            step();
        } catch (const Error& error) {
            fail(error.what());
        }
    }

    void keepIfOfLesson(TextView word)
    {
        const std::string key = lowered(encoded(word));
        if (std::ranges::count(lessonKeys, key) > 0) {
            m_lesson.push_back(
                {key, encoded(trimmed(m_line.substr(word.size()))), m_source.lineNumber()});
        }
    }

    void requireFirst(bool first, std::string_view key) const
    {
        if (!first) {
            fail(fmt::format("this is a second '{}' line, but a maze has only one", key));
        }
    }

    std::array<std::int64_t, 2> twoNumbers(const std::vector<TextView>& words) const
    {
        if (words.size() != 3 || !numberIn(words[1]) || !numberIn(words[2])) {
            fail(fmt::format("expected two whole numbers, as in '{} 3 4', but found {}",
                             encoded(words[0]), quotation(m_line)));
        }
        return {*numberIn(words[1]), *numberIn(words[2])};
    }

    StatedCell statedCell(const std::vector<TextView>& words) const
    {
        const auto [row, col] = twoNumbers(words);
        if (std::min(row, col) < 0 || std::max(row, col) >= maxSide) {
            fail(fmt::format("the {} ({}, {}) is outside the maze", encoded(words[0]), row, col));
        }
        return {{static_cast<int>(row), static_cast<int>(col)}, m_source.lineNumber()};
    }

    /// "gap 3 4 W", or with the number of the side on other grids.
    std::optional<Gap> gapIn(const std::vector<TextView>& words) const
    {
        if (words.size() != 4 || words[0] != U"gap" || words[3].size() != 1) {
            return std::nullopt;
        }
        const Cell cell{coordinateIn(words[1]), coordinateIn(words[2])};
        if (const int side = coordinateIn(words[3]); m_version >= 2 && side >= 0) {
            return Gap{cell, static_cast<Side>(side)};
        }
        const auto side = std::ranges::find(compass, upper(words[3][0]), [](Direction way) {
            return static_cast<char32_t>(letterOf(way));
        });
        return side == compass.end() ? std::nullopt : std::optional(Gap{cell, *side});
    }

    void openGaps(Maze& maze)
    {
        std::ranges::sort(m_gaps);
        for (const Gap gap : m_gaps) {
            if (maze.contains(gap.cell) && maze.sidesOf(gap.cell).has(gap.side)) {
                maze.openGap(gap);
            }
        }
    }

    void giveShape(Reading& reading)
    {
        reading.maze.setShaped();
        if (reading.recipe) {
            reading.recipe->shape = std::ranges::count(shapeNames(), *m_shape) > 0
                                        ? Shape::named(*m_shape)
                                        : Shape::ofCells(reading.maze.mask());
        }
    }

    /// The recipe is only for information, so an invalid line of it is ignored.
    bool readRecipeLine(TextView key, const std::string& value)
    {
        if (key == U"generator") {
            m_recipe.generator = value;
            m_hasGenerator = value.size() <= 32 && std::ranges::all_of(value, [](char letter) {
                                 return isLetter(letter) || isDigit(letter) || letter == '-';
                             });
        } else if (key == U"seed") {
            const char* end = value.data() + value.size();
            const auto result = std::from_chars(value.data(), end, m_recipe.seed);
            m_hasSeed = result.ec == std::errc() && result.ptr == end;
        } else if (key == U"braid" || key == U"mud") {
            std::istringstream stream(value);
            stream.imbue(std::locale::classic());
            if (double share = 0; stream >> share && share >= 0 && share <= 1) {
                (key == U"mud" ? m_recipe.mud : m_recipe.braid) = share;
            }
        } else {
            return false;
        }
        return value.size() <= 32;
    }

    TextView nextRow(int row, std::string_view section, int digitsPerCell = 1)
    {
        nextLine();
        if (m_line == U"end" || m_line == U"costs") {
            fail(fmt::format("'{}' has {}, but the size line says {}", section, counted(row, "row"),
                             m_size.rows));
        }
        if (const int length = digitsPerCell * m_layout.cellsInRow(row);
            std::ssize(m_line) != length) {
            const bool cut = m_source.line(1) == nullptr && std::ssize(m_line) < length;
            fail(fmt::format("{}this row has {}, but {} {}", cut ? "the file is cut short: " : "",
                             counted(std::ssize(m_line), m_layout.isSquare() ? "cell" : "digit"),
                             m_layout.isSquare() ? "the size line says" : "needs", length));
        }
        return m_line;
    }

    Maze readSides()
    {
        constexpr std::uint8_t invalid = 0xFF;
        std::array<std::uint8_t, 128> values{};
        for (char32_t symbol = 0; symbol < values.size(); ++symbol) {
            values[symbol] =
                static_cast<std::uint8_t>(sideDigits.find(static_cast<char>(upper(symbol))));
        }
        MazeRows rows(m_size.cols);
        for (int row = 0; row < m_size.rows; ++row) {
            const TextView digits = nextRow(row, "sides");
            const std::span<Tile> tiles = rows.addRow();
            for (int col = 0; col < m_size.cols; ++col) {
                const char32_t digit = digits[col];
                if (digit >= values.size() || values[digit] == invalid) {
                    fail(fmt::format("cell {} is {}, but must be a hex digit or #",
                                     toString(Cell{row, col}), quotation(digit)));
                }
                tiles[col] = Tile{values[digit]};
            }
            rows.requireAgreement(m_source, row, m_source.lineNumber());
        }
        return rows.build();
    }

    /// Two hex digits for each cell, or "##". The maze is allocated only after every row is read.
    Maze readMeshSides()
    {
        constexpr int solid = -1;
        std::vector<std::vector<std::int16_t>> rows;
        std::vector<int> lines;
        for (int row = 0; row < m_size.rows; ++row) {
            const TextView digits = nextRow(row, "sides", 2);
            lines.push_back(m_source.lineNumber());
            auto& cells = rows.emplace_back();
            for (Cell cell{row, 0}; cell.col < m_layout.cellsInRow(row); ++cell.col) {
                const std::string pair = encoded(digits.substr(2 * cells.size(), 2));
                std::uint8_t bits = 0;
                const char* end = pair.data() + pair.size();
                if (pair != "##" && (std::from_chars(pair.data(), end, bits, 16).ptr != end ||
                                     bits >> m_kind->neighbours(cell).size() != 0)) {
                    fail(fmt::format(
                        "cell {} is {}, but must be ## or two hex digits for its {} sides",
                        toString(cell), quotation(digits.substr(2 * cells.size(), 2)),
                        m_kind->neighbours(cell).size()));
                }
                cells.push_back(static_cast<std::int16_t>(pair == "##" ? solid : bits));
            }
        }
        Maze maze = Maze::blank(m_layout);
        const auto isOpen = [&](Cell cell, Side side) {
            return m_layout.has(cell) && rows[cell.row][cell.col] != solid &&
                   Sides::ofAnyCell(rows[cell.row][cell.col]).has(side);
        };
        for (Cell cell; cell.row < m_size.rows; ++cell.row) {
            for (cell.col = 0; cell.col < m_layout.cellsInRow(cell.row); ++cell.col) {
                if (rows[cell.row][cell.col] == solid) {
                    maze.setGround(cell, Ground::Solid);
                }
                for (const Side side : maze.sidesOf(cell)) {
                    if (!isOpen(cell, side)) {
                        continue;
                    }
                    if (const Cell beyond = maze.across(cell, side);
                        !isOpen(beyond, maze.backOf(cell, side))) {
                        m_source.failAt(lines[cell.row],
                                        disagreementOf(toString(cell), toString(beyond)));
                    }
                    maze.open(cell, side);
                }
            }
        }
        return maze;
    }

    void readCosts(Maze& maze)
    {
        for (int row = 0; row < m_size.rows; ++row) {
            const TextView digits = nextRow(row, "costs");
            for (int col = 0; col < std::ssize(digits); ++col) {
                const Cell cell{row, col};
                if (digits[col] > U'1' && digits[col] <= U'9') {
                    maze.setCost(cell, static_cast<int>(digits[col] - U'0'));
                } else if (digits[col] != U'1' && (digits[col] != U'#' || !maze.isSolid(cell))) {
                    fail(fmt::format("cell {} costs {}, but a cost must be from 1 to 9",
                                     toString(cell), quotation(digits[col])));
                }
            }
        }
    }

    std::vector<Cell> checkedCells(const std::vector<StatedCell>& stated, const Maze& maze,
                                   std::string_view role) const
    {
        std::vector<Cell> cells;
        for (const auto& [cell, line] : stated) {
            if (!maze.contains(cell) || maze.isSolid(cell)) {
                m_source.failAt(
                    line, fmt::format("the {} {} is {}", role, toString(cell),
                                      m_layout.has(cell) ? "a solid cell" : "outside the maze"));
            }
            cells.push_back(cell);
        }
        return cells;
    }

    Source& m_source;
    TextView m_line;
    std::int64_t m_version = 1;
    Size m_size;
    const GridKind* m_kind = nullptr; ///< Null if there is no 'grid' line.
    Layout m_layout;
    std::vector<StatedCell> m_starts;
    std::vector<StatedCell> m_goals;
    std::optional<std::string> m_shape;
    std::vector<Gap> m_gaps;
    Recipe m_recipe;
    LessonLines m_lesson;
    bool m_hasGenerator = false;
    bool m_hasSeed = false;
};

std::string clewHeader(const Maze& maze, const std::optional<Recipe>& recipe)
{
    std::string text =
        maze.isSquare() ? "clew 1\n" : fmt::format("clew 2\ngrid {}\n", maze.layout().kind().name);
    text += fmt::format("size {} {}\n", maze.rows(), maze.cols());
    if (maze.hasStart()) {
        text += fmt::format("start {} {}\n", maze.start().row, maze.start().col);
    }
    for (const Cell goal : maze.goals()) {
        text += fmt::format("goal {} {}\n", goal.row, goal.col);
    }
    if (maze.isShaped()) {
        text += fmt::format("shape {}\n", recipe ? recipe->shape.name() : "mask");
    }
    for (const auto [cell, side] : maze.shapeGaps()) {
        text += fmt::format("gap {} {} {}\n", cell.row, cell.col,
                            maze.isSquare() ? letterOf(side) : sideDigits[ordinal(side)]);
    }
    if (recipe) {
        text += fmt::format("generator {}\nseed {}\n", recipe->generator, recipe->seed);
        text += recipe->braid > 0 ? fmt::format("braid {}\n", recipe->braid) : "";
        text += recipe->mud > 0 ? fmt::format("mud {}\n", recipe->mud) : "";
    }
    return text;
}

/// How many lines, such as a title, come before the version line.
std::optional<int> linesBeforeVersion(Source& source)
{
    return source.findLine([](TextView line) {
        const auto words = wordsOf(trimmed(line).substr(0, longestHeading));
        return words.size() == 2 && words[0] == U"clew" && numberIn(words[1]);
    });
}

} // namespace

bool looksLikeClew(Source& source, const ReadOptions& /*options*/)
{
    return linesBeforeVersion(source).has_value();
}

Reading readClew(Source& source, const ReadOptions& /*options*/)
{
    source.skipLines(linesBeforeVersion(source).value_or(0));
    return ClewReader(source).read();
}

void writeClew(const Maze& maze, Output& output, const WriteOptions& options)
{
    std::string line;
    const auto writeRows = [&](const Progress& progress, auto symbolsOf) {
        constexpr std::size_t width = sizeof(symbolsOf(Cell()));
        for (int row = 0; row < maze.rows(); ++row) {
            const int cells = maze.layout().cellsInRow(row);
            line.assign(width * cells + 1, '\n');
            for (int col = 0; col < cells; ++col) {
                std::ranges::copy(symbolsOf(Cell{row, col}), &line[width * col]);
            }
            output.write(line);
            progress(static_cast<double>(row) / maze.rows());
        }
    };
    const double sidesShare = maze.hasCosts() ? 0.5 : 1;
    const Cell last = maze.size().lastCell();
    output.write(clewHeader(maze, options.recipe));
    for (const LessonLine& kept : options.lesson) {
        output.write(kept.key + (kept.value.empty() ? "" : " ") + kept.value + '\n');
    }
    output.write("sides\n");
    if (maze.isSquare()) {
        writeRows(partOf(options.progress, 0, sidesShare), [&](Cell cell) {
            const bool atEdge =
                cell.row == 0 || cell.col == 0 || cell.row == last.row || cell.col == last.col;
            const Sides sides = atEdge ? maze.openSides(cell) : maze.passages(cell);
            return std::array{sideDigits[maze.isSolid(cell) ? solidBit : sides.bits()]};
        });
    } else {
        writeRows(partOf(options.progress, 0, sidesShare), [&](Cell cell) {
            const unsigned bits = maze.passages(cell).bits();
            return maze.isSolid(cell) ? std::array{'#', '#'}
                                      : std::array{sideDigits[bits / 16], sideDigits[bits % 16]};
        });
    }
    if (maze.hasCosts()) {
        output.write("costs\n");
        writeRows(partOf(options.progress, sidesShare, 1),
                  [&](Cell cell) { return std::array{static_cast<char>('0' + maze.cost(cell))}; });
    }
    output.write("end\n");
}

} // namespace clew
