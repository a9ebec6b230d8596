#include "formats/GridLayout.h"

#include "formats/Glyphs.h"

#include <fmt/core.h>

#include <algorithm>

namespace clew {
namespace {

enum class LineKind { Blank, Row, Other };

/// Lines `first` to `last`, which may be a grid.
struct Stretch {
    int first = 0;
    int last = 0;
    int rows = 0;
    std::int64_t width = 0;

    std::int64_t area() const { return rows * width; }
};

class GridFinder {
public:
    GridFinder(Source& source, TextView walls) : m_firstLine(source.lineNumber())
    {
        while (const Text* line = source.line(count())) {
            m_lines.emplace_back(*line);
        }
        m_seesEnd = !source.lookAheadIsFull();
        m_layout.syntax = syntaxOf(m_lines, walls);
    }

    std::optional<GridLayout> find()
    {
        if (symbols().empty()) {
            return std::nullopt;
        }
        classifyLines();
        const std::vector<Stretch> stretches = findStretches();
        if (stretches.empty()) {
            return std::nullopt;
        }
        Stretch best = *std::ranges::max_element(stretches, {}, [](const Stretch& stretch) {
            return std::pair(stretch.rows > 1, stretch.area());
        });
        if (!isConvincing(best)) {
            return std::nullopt;
        }
        for (const Stretch& other : stretches) {
            if (other.first != best.first && !m_layout.problem) {
                checkRival(best, other);
            }
        }
        recoverTopRow(best);
        checkNeighbour(best.first - 1, best);
        checkNeighbour(best.last + 1, best);
        if (m_layout.syntax.delimiter == 0 && isOnlyNumbers(m_lines[best.first]) &&
            countOf(shown(best.first), U",;") > 1) {
            m_layout.problem = {m_firstLine + best.first,
                                "this is a table of numbers, but a grid has one symbol for each "
                                "cell, such as 0 or 1"};
        }
        takeSurroundings(best);
        takeRows(best);
        m_layout.syntax.findSpacing(m_layout.rows);
        return std::move(m_layout);
    }

private:
    int count() const { return static_cast<int>(m_lines.size()); }
    TextView symbols() const { return m_layout.syntax.symbols; }
    TextView shown(int i) const { return trimmed(m_rows[i].cells); }
    std::int64_t widthOf(int i) const { return std::ssize(shown(i)); }
    bool is(int i, LineKind kind) const { return i >= 0 && i < count() && m_kinds[i] == kind; }

    void classifyLines()
    {
        for (int i = 0; i < count(); ++i) {
            auto cells = m_layout.syntax.cellsOf(m_lines[i]);
            const bool divided = cells.has_value();
            GridRow& row = m_rows.emplace_back(
                GridRow{divided ? std::move(*cells) : Text(m_lines[i]), m_firstLine + i});
            const bool isRow = divided && !isColumnNumbers(m_lines[i]) && takeAsRow(row, symbols());
            m_kinds.push_back(shown(i).empty() ? LineKind::Blank
                              : isRow          ? LineKind::Row
                                               : LineKind::Other);
        }
        // Between two rows, a line that fills the same frame is a row, whatever it spells.
        for (int i = 1; i < count(); ++i) {
            if (is(i, LineKind::Other) && is(i - 1, LineKind::Row) && is(i + 1, LineKind::Row) &&
                widthOf(i) == widthOf(i - 1) && widthOf(i) == widthOf(i + 1) &&
                shown(i).front() == shown(i - 1).front() &&
                shown(i).back() == shown(i + 1).back()) {
                m_kinds[i] = LineKind::Row;
            }
        }
    }

    bool isSolid(int i) const { return isSolidRow(shown(i)); }

    /// Whether a line at the edge of a stretch is a size, a place or a rule, and no row.
    bool isHeading(int i, int inner, std::int64_t width) const
    {
        const TextView row = shown(i);
        const bool numeric = isOnlyNumbers(m_lines[i]);
        if (numeric && std::ranges::none_of(shown(inner), isDigit)) {
            return true;
        }
        const std::size_t length = m_rows[i].cells.size();
        if (widthOf(i) == width ||
            (length == m_rows[inner].cells.size() && countOf(row, U"23456789") == 0)) {
            return false;
        }
        if (numeric) {
            const auto numbers = numbersIn(m_lines[i]);
            const bool modest = std::ranges::max(numbers) < 1000 && widthOf(i) + 1 != width;
            const bool spacesAreFloor =
                isOneOf(U' ', shown(inner)) && hasTouchingSymbols(shown(inner));
            return (countOf(row, U"23456789") > 0 && numbers.size() <= 3) ||
                   (!spacesAreFloor && numbers.size() <= 2 && modest) ||
                   (numbers.size() >= 2 && numbers.size() <= 6 && 2 * widthOf(i) < width);
        }
        if (countOf(row, symbols()) == 0) {
            return widthOf(i) > 1 && !isOneOf(U' ', row) && !isOneOf(U' ', shown(inner));
        }
        return isRule(row) && (!isOneOf(row[0], symbols().substr(0, 2)) ||
                               (isSolid(inner) && hasTouchingSymbols(shown(inner)) &&
                                std::abs(widthOf(i) - widthOf(inner)) > 2));
    }

    /// The lines that touch, without their headings.
    std::vector<Stretch> findRuns()
    {
        std::vector<Stretch> runs;
        for (int next = 0; next < count(); ++next) {
            if (!is(next, LineKind::Row)) {
                continue;
            }
            Stretch run{next, next};
            std::vector<std::int64_t> widths;
            for (; is(next, LineKind::Row); ++next) {
                widths.push_back(widthOf(next));
            }
            std::ranges::sort(widths);
            run.last = next - 1;
            run.width = widths[widths.size() / 2];
            while (run.first < run.last && isHeading(run.first, run.first + 1, run.width)) {
                m_kinds[run.first++] = LineKind::Other;
            }
            // A short last row of digits is more likely cut off than a pair of numbers.
            while (run.first < run.last && isHeading(run.last, run.last - 1, run.width) &&
                   (!isOnlyNumbers(m_lines[run.last]) || isSolid(run.last - 1) ||
                    countOf(shown(run.last), U"23456789") > 0)) {
                m_kinds[run.last--] = LineKind::Other;
            }
            run.rows = run.last - run.first + 1;
            runs.push_back(run);
        }
        return runs;
    }

    bool holds(const Stretch& stretch, Role role) const
    {
        for (int i = stretch.first; i <= stretch.last; ++i) {
            if (std::ranges::any_of(shown(i), [&](char32_t symbol) {
                    return roleOfMark(symbol) == role && !isOneOf(symbol, symbols());
                })) {
                return true;
            }
        }
        return false;
    }

    /// Whether two runs that have only blank lines between them are parts of one grid.
    bool belongTogether(const Stretch& upper, const Stretch& lower) const
    {
        if (upper.rows >= 3 && lower.rows >= 3 && upper.rows <= 4 * lower.rows &&
            ((isSolid(upper.last) && isSolid(lower.first) && isSolid(upper.first)) ||
             isCopy(upper, lower) || (holds(upper, Role::Start) && holds(lower, Role::Start)))) {
            return false;
        }
        const bool rowOfSpaces =
            m_rows[upper.last + 1].cells.size() == m_rows[upper.last].cells.size();
        const bool doubleSpaced = lower.rows == 1 && upper.rows > 1 &&
                                  lower.first == upper.last + 2 &&
                                  is(upper.last - 1, LineKind::Blank);
        if (upper.width == lower.width || rowOfSpaces || doubleSpaced) {
            return true;
        }
        const auto hasSpaces = [&](int i) {
            return isOneOf(U' ', m_rows[i].cells) && !isOnlyNumbers(m_lines[i]);
        };
        const auto isLone = [&](const Stretch& run) {
            return isOnlyNumbers(m_lines[run.first]) || (run.rows == 1 && !hasSpaces(run.first));
        };
        const bool closed = (upper.rows >= 3 && isSolid(upper.last) && isSolid(upper.first)) ||
                            (lower.rows >= 3 && isSolid(lower.first) && isSolid(lower.last));
        return !closed && (hasSpaces(upper.last) || hasSpaces(lower.first)) &&
               !isOnlyNumbers(m_lines[upper.last]) && !isOnlyNumbers(m_lines[lower.first]) &&
               (!isLone(upper) || isOneOf(shown(upper.first)[0], symbols()));
    }

    std::vector<Stretch> findStretches()
    {
        std::vector<Stretch> stretches;
        for (const Stretch& run : findRuns()) {
            int above = run.first - 1;
            while (is(above, LineKind::Blank)) {
                --above;
            }
            if (stretches.empty() || stretches.back().last != above ||
                !belongTogether(stretches.back(), run)) {
                stretches.push_back(run);
                continue;
            }
            Stretch& whole = stretches.back();
            whole = {whole.first, run.last, whole.rows + run.rows,
                     std::max(whole.width, run.width)};
        }
        return stretches;
    }

    /// Most texts have a line or two that could be a row.
    bool isConvincing(const Stretch& grid) const
    {
        const auto others = count() - std::ranges::count(m_kinds, LineKind::Blank) - grid.rows;
        if (holds(grid, Role::Start) && grid.area() >= 3) {
            return others <= 20 * std::int64_t{grid.rows} && (grid.rows > 1 || others == 0);
        }
        const char32_t main = symbols()[0];
        const bool usual = isUsualWall(main) || isUsualFloor(main) || isDigit(main);
        return grid.rows >= 3 && grid.width >= 3 ? others <= 10 * std::int64_t{grid.rows}
                                                 : grid.rows >= 2 && others <= 4 && usual;
    }

    /// A solver prints the maze a second time, with its route drawn in.
    bool isCopy(const Stretch& first, const Stretch& second) const
    {
        if (first.last - first.first != second.last - second.first) {
            return false;
        }
        const auto keeps = [&](char32_t symbol) {
            const auto same = [=](char32_t a, char32_t b) {
                return (a == symbol) == (b == symbol);
            };
            for (int i = 0; i <= first.last - first.first; ++i) {
                const TextView a = shown(first.first + i);
                const TextView b = shown(second.first + i);
                if (a.size() == b.size() ? !std::ranges::equal(a, b, same)
                                         : countOf(a, {&symbol, 1}) != countOf(b, {&symbol, 1})) {
                    return false;
                }
            }
            return !isUsualFloor(symbol) && symbol != U'*';
        };
        return std::ranges::any_of(symbols().substr(0, 3), keeps) ||
               std::ranges::equal(std::span(m_lines).subspan(first.first, first.rows),
                                  std::span(m_lines).subspan(second.first, first.rows));
    }

    void checkRival(Stretch& best, const Stretch& other)
    {
        if (isCopy(best, other)) {
            best = other.first < best.first ? other : best;
            return;
        }
        const Stretch& upper = other.first < best.first ? other : best;
        const Stretch& lower = other.first < best.first ? best : other;
        const bool bothClosed = isSolid(upper.last) && isSolid(lower.first);
        if (lower.first == upper.last + 2 && other.width == best.width && !bothClosed) {
            refuseLine(upper.last + 1);
        } else if (other.rows >= 2 && 4 * other.area() >= best.area()) {
            m_layout.problem = {m_firstLine + lower.first,
                                fmt::format("a second grid begins here, after the one at line {}; "
                                            "keep one maze in a file",
                                            m_firstLine + upper.first)};
        }
    }

    void refuseLine(int i)
    {
        m_layout.problem = {m_firstLine + i, fmt::format("{} is in the grid, but is not a row with "
                                                         "one symbol for each cell",
                                                         quotation(trimmed(m_lines[i])))};
    }

    /// A line beside the grid that is nearly a row must not be passed over as a title.
    void checkNeighbour(int i, const Stretch& grid)
    {
        const char32_t delimiter = m_layout.syntax.delimiter;
        if (!is(i, LineKind::Other) || delimiter == 0 || isColumnNumbers(m_lines[i])) {
            return;
        }
        const auto cells =
            std::ranges::count_if(wordsOf(m_lines[i], {&delimiter, 1}), [&](TextView field) {
                return trimmed(field).size() == 1 && isOneOf(trimmed(field)[0], symbols());
            });
        if (cells > 2 && 2 * cells > grid.width) {
            refuseLine(i);
        }
    }

    /// A prompt pushes the top row to the right, and pasting may strip its indentation.
    void recoverTopRow(Stretch& grid)
    {
        const auto indentOf = [&](int i) { return m_rows[i].cells.find_first_not_of(U' '); };
        std::size_t indent = Text::npos;
        int fullRows = 0;
        for (int i = grid.first + 1; i <= grid.last; ++i) {
            indent = std::min(indent, indentOf(i));
            fullRows += widthOf(i) == widthOf(grid.first) ? 1 : 0;
        }
        if (grid.rows < 2) {
            return;
        }
        if (indentOf(grid.first) == 0 && 2 * fullRows > grid.rows && isSolid(grid.first)) {
            m_rows[grid.first].cells.insert(0, indent, U' ');
        }
        const int above = grid.first - 1;
        if (!is(above, LineKind::Other)) {
            return;
        }
        const TextView line = m_lines[above];
        const std::size_t prompt = line.find_last_of(U":?>");
        if (prompt == TextView::npos) {
            return;
        }
        const TextView rest =
            line.substr(prompt + (line.substr(prompt + 1).starts_with(U' ') ? 2 : 1));
        GridRow tail{m_layout.syntax.cellsOf(rest).value_or(Text()), m_firstLine + above};
        const bool sameLength = tail.cells.size() == m_rows[grid.first].cells.size();
        if ((sameLength || std::ssize(trimmed(tail.cells)) == grid.width) &&
            countOf(tail.cells, symbols().substr(0, 2)) > 0 && takeAsRow(tail, symbols())) {
            m_rows[above].cells =
                sameLength ? tail.cells : Text(indent, U' ') + Text(trimmed(tail.cells));
            m_kinds[above] = LineKind::Row;
            --grid.first;
            ++grid.rows;
        }
    }

    void takeSurroundings(const Stretch& grid)
    {
        const auto take = [&](std::vector<GridRow>& lines, int from, int step) {
            for (int i = from; i >= 0 && i < count() && lines.size() < 8; i += step) {
                if (!is(i, LineKind::Blank)) {
                    lines.push_back({Text(trimmed(m_lines[i])), m_firstLine + i});
                }
            }
        };
        take(m_layout.above, grid.first - 1, -1);
        std::ranges::reverse(m_layout.above);
        take(m_layout.below, grid.last + 1, 1);
        m_layout.goesOn = !m_seesEnd && m_layout.below.empty();
    }

    void takeRows(Stretch grid)
    {
        bool doubleSpaced = grid.rows >= 3;
        for (int i = grid.first; i < grid.last; ++i) {
            doubleSpaced = doubleSpaced && !(is(i, LineKind::Row) && is(i + 1, LineKind::Row));
        }
        // A line of as many spaces as a row has cells may be a row of floor.
        const std::size_t length = m_rows[grid.first].cells.size();
        const auto isSpaces = [&](int i) {
            return is(i, LineKind::Blank) && m_rows[i].cells.size() == length;
        };
        while (isSpaces(grid.first - 1)) {
            --grid.first;
        }
        while (isSpaces(grid.last + 1)) {
            ++grid.last;
        }
        for (int i = grid.first; i <= grid.last; ++i) {
            if (is(i, LineKind::Row) || !doubleSpaced || isSpaces(i)) {
                m_layout.rows.push_back(std::move(m_rows[i]));
            }
        }
    }

    int m_firstLine;
    bool m_seesEnd = false;
    std::vector<TextView> m_lines;
    std::vector<GridRow> m_rows;
    std::vector<LineKind> m_kinds;
    GridLayout m_layout;
};

} // namespace

std::optional<GridLayout> findGrid(Source& source, TextView walls)
{
    return GridFinder(source, walls).find();
}

} // namespace clew
