#include "formats/blocks/RowRanges.h"

#include <algorithm>

namespace clew {
namespace {

/// Appends the line. If it is a whole array such as "[[1,0], [0,1]]", appends each row as a line.
void appendRows(std::vector<TextView>& lines, TextView line)
{
    for (std::size_t end = line.find_first_of(U"]}"); end != TextView::npos;) {
        const std::size_t next = line.find_first_not_of(U", ", end + 1);
        if (next != TextView::npos && line[end + 1] == U',' && isOneOf(line[next], U"[{")) {
            lines.push_back(line.substr(0, next));
            line.remove_prefix(next);
            end = 0;
        }
        end = line.find_first_of(U"]}", end + 1);
    }
    lines.push_back(line);
}

} // namespace

RowRanges::RowRanges(Source& source, TextView walls)
{
    for (const TextView line : source.lines()) {
        appendRows(m_lines, line);
    }
    m_syntax = syntaxOf(m_lines, walls);
    if (symbols().empty()) {
        return;
    }
    classifyLines(source.lineNumber());
    for (int next = 0; next < count(); ++next) {
        if (is(next, LineKind::Row)) {
            addRun(runFrom(next));
            next = m_ranges.back().last;
        }
    }
}

void RowRanges::setRow(int i, Text cells)
{
    m_rows[i].cells = std::move(cells);
    m_kinds[i] = LineKind::Row;
}

void RowRanges::classifyLines(int firstLine)
{
    for (int i = 0; i < count(); ++i) {
        auto cells = m_syntax.cellsOf(m_lines[i]);
        const bool divided = cells.has_value();
        GridRow& row = m_rows.emplace_back(
            GridRow{divided ? std::move(*cells) : Text(m_lines[i]), firstLine + i});
        const bool isRow = divided && !isColumnNumbers(m_lines[i]) && takeAsRow(row, symbols());
        m_kinds.push_back(shown(i).empty() ? LineKind::Blank
                          : isRow          ? LineKind::Row
                                           : LineKind::Other);
    }
    // A line of digits next to an equally long row of digits is a row, even if its digits are rare.
    const auto acceptIfLike = [&](int i, int beside) {
        if (is(i, LineKind::Other) && is(beside, LineKind::Row) && widthOf(i) == widthOf(beside) &&
            widthOf(i) - countOf(shown(i), U" ") >= smallestGridSide && isDigit(symbols()[0]) &&
            isOnlyNumbers(shown(i)) && isOnlyNumbers(shown(beside)) &&
            countOf(shown(i), U" ,") == countOf(shown(beside), U" ,") &&
            (!isColumnNumbers(m_lines[i]) || countOf(shown(beside), highDigits) > 1)) {
            m_kinds[i] = LineKind::Row;
        }
    };
    for (int i = 0; i < count() && !m_syntax.numbered; ++i) {
        acceptIfLike(i, i - 1);
        acceptIfLike(count() - 1 - i, count() - i);
    }
    // A line between two rows is a row too, if it has their width and their outer symbols.
    for (int i = 1; i < count(); ++i) {
        if (is(i, LineKind::Other) && is(i - 1, LineKind::Row) && is(i + 1, LineKind::Row) &&
            widthOf(i) == widthOf(i - 1) && widthOf(i) == widthOf(i + 1) &&
            shown(i).front() == shown(i - 1).front() && shown(i).back() == shown(i + 1).back()) {
            m_kinds[i] = LineKind::Row;
        }
    }
}

/// The consecutive rows from `first` on, without any headings at either end.
RowRange RowRanges::runFrom(int first)
{
    RowRange run{first, first - 1};
    std::vector<std::int64_t> widths;
    while (is(run.last + 1, LineKind::Row)) {
        widths.push_back(widthOf(++run.last));
    }
    std::ranges::sort(widths);
    run.width = widths[widths.size() / 2];
    // A line of wall symbols can be recognised as a heading only if the grid has an outer wall.
    int walls = 0;
    for (int i = run.first; i <= run.last; ++i) {
        walls += widthOf(i) == run.width && isSolid(i) ? 1 : 0;
    }
    const bool walled =
        walls >= 2 && 2 * std::ranges::count(widths, run.width) > std::ssize(widths);
    const auto isUnderline = [&](int i, int inner) {
        const TextView rule = shown(i);
        const bool ruled = isOneSymbol(rule) && isOneOf(rule[0], U"-=~_*─═") && rule.size() > 2 &&
                           (isSolid(inner) || (rule[0] != U'*' && is(i - 1, LineKind::Other)));
        if (ruled && isSolid(inner) && shown(inner)[0] != rule[0] && is(i - 1, LineKind::Other)) {
            return true;
        }
        for (int other = run.first; ruled && other <= run.last; ++other) {
            if (isOneOf(rule[0], shown(other)) && (other == inner || !isOneSymbol(shown(other)))) {
                return false;
            }
        }
        return ruled;
    };
    if (run.last - run.first + 1 >= smallestGridSide && isUnderline(run.first, run.first + 1)) {
        m_kinds[run.first++] = LineKind::Other;
    }
    if (run.last - run.first + 1 >= smallestGridSide && isUnderline(run.last, run.last - 1)) {
        m_kinds[run.last--] = LineKind::Other;
    }
    while (run.first < run.last && isHeading(run.first, run.first + 1, run.width, walled)) {
        m_kinds[run.first++] = LineKind::Other;
    }
    // A short last line of digits is more likely to be a cut-off row than a pair of numbers.
    while (run.first < run.last && isHeading(run.last, run.last - 1, run.width, walled) &&
           (!isOnlyNumbers(m_lines[run.last]) || isSolid(run.last - 1) ||
            countOf(shown(run.last), highDigits) > 0)) {
        m_kinds[run.last--] = LineKind::Other;
    }
    run.rows = run.last - run.first + 1;
    return run;
}

/// Whether line `i`, at one end of a range, is not a row but a size, a cell's coordinates or a
/// divider such as "-----". `inner` is its neighbour in the range.
bool RowRanges::isHeading(int i, int inner, std::int64_t width, bool walled) const
{
    const TextView row = shown(i);
    const bool numeric = isOnlyNumbers(m_lines[i]);
    if (numeric && std::ranges::none_of(shown(inner), isDigit)) {
        return true;
    }
    const std::size_t length = m_rows[i].cells.size();
    if (widthOf(i) == width ||
        (length == m_rows[inner].cells.size() && countOf(row, highDigits) == 0)) {
        return false;
    }
    if (numeric) {
        const auto numbers = numbersIn(m_lines[i]);
        constexpr int largestUsualSide = 999; // A longer run of digits is more likely a row.
        const bool smallNumbers =
            std::ranges::max(numbers) <= largestUsualSide && widthOf(i) + 1 != width;
        const bool spacesAreFloor = isOneOf(U' ', shown(inner)) && hasTouchingSymbols(shown(inner));
        return (countOf(row, highDigits) > 0 && numbers.size() <= 3) ||
               (!spacesAreFloor && numbers.size() <= 2 && smallNumbers) ||
               (numbers.size() >= 2 && numbers.size() <= mostHeaderNumbers &&
                2 * widthOf(i) < width);
    }
    if (countOf(row, symbols()) == 0) {
        const bool endpoints = widthOf(i) == 2 && isMark(row[0]) && isMark(row[1]);
        return widthOf(i) > 1 && !endpoints && !isOneOf(U' ', row) && !isOneOf(U' ', shown(inner));
    }
    return isOneSymbol(row) && (!isOneOf(row[0], symbols().substr(0, 2)) ||
                                (walled && isSolid(inner) && hasTouchingSymbols(shown(inner)) &&
                                 std::abs(widthOf(i) - widthOf(inner)) > 2));
}

bool RowRanges::holds(const RowRange& range, Role role) const
{
    for (int i = range.first; i <= range.last; ++i) {
        if (std::ranges::any_of(shown(i), [&](char32_t symbol) {
                return roleOfMark(symbol) == role && !isOneOf(symbol, symbols());
            })) {
            return true;
        }
    }
    return false;
}

/// Whether two runs that have only blank lines between them are parts of one grid.
bool RowRanges::belongTogether(const RowRange& upper, const RowRange& lower) const
{
    bool hasFloor = false;
    for (int i = upper.first; i <= upper.last && !hasFloor; ++i) {
        hasFloor = !isOneSymbol(shown(i));
    }
    if (hasFloor && upper.rows >= smallestGridSide && lower.rows >= smallestGridSide &&
        upper.rows <= ignoredAreaRatio * lower.rows &&
        ((isSolid(upper.last) && isSolid(lower.first) && isSolid(upper.first)) ||
         isCopy(upper, lower) || (holds(upper, Role::Start) && holds(lower, Role::Start)))) {
        return false;
    }
    const bool rowOfSpaces = m_rows[upper.last + 1].cells.size() == m_rows[upper.last].cells.size();
    const bool doubleSpaced = lower.rows == 1 && upper.rows > 1 && lower.first == upper.last + 2 &&
                              is(upper.last - 1, LineKind::Blank);
    if (upper.width == lower.width || rowOfSpaces || doubleSpaced) {
        return true;
    }
    const auto isClosed = [&](const RowRange& run) {
        return run.rows >= smallestGridSide && isSolid(run.first) && isSolid(run.last) &&
               widthOf(run.first) == widthOf(run.last);
    };
    const TextView top = shown(upper.first);
    const bool title = upper.rows == 1 && !mayHaveSpaces(upper) && countOf(top, symbols()) == 0 &&
                       (top.size() > 1 || !isMark(top[0]));
    return !isClosed(upper) && !isClosed(lower) && (mayHaveSpaces(upper) || mayHaveSpaces(lower)) &&
           !title && !isOnlyNumbers(m_lines[upper.last]) && !isOnlyNumbers(m_lines[lower.first]);
}

/// Whether the floor may be spaces, so that an empty line could be a row.
bool RowRanges::mayHaveSpaces(const RowRange& range) const
{
    // Look only at the first few rows, because this is called again for each run that is added.
    constexpr int rowsTested = 16;
    for (int i = range.first; i <= std::min(range.last, range.first + rowsTested); ++i) {
        if (isOneOf(U' ', m_rows[i].cells) && !isOnlyNumbers(m_lines[i])) {
            return true;
        }
    }
    return false;
}

void RowRanges::addRun(const RowRange& run)
{
    int above = run.first - 1;
    while (is(above, LineKind::Blank)) {
        --above;
    }
    if (m_ranges.empty() || m_ranges.back().last != above ||
        !belongTogether(m_ranges.back(), run)) {
        m_ranges.push_back(run);
        return;
    }
    RowRange& whole = m_ranges.back();
    whole = {whole.first, run.last, whole.rows + run.rows, std::max(whole.width, run.width)};
}

bool RowRanges::isCopy(const RowRange& first, const RowRange& second) const
{
    if (first.last - first.first != second.last - second.first) {
        return false;
    }
    const auto keeps = [&](char32_t symbol) {
        const auto same = [=](char32_t a, char32_t b) { return (a == symbol) == (b == symbol); };
        // Ignore the ends of the row: one copy may have a route where the other has spaces.
        const auto spanIn = [&](int i) {
            const TextView cells = shown(i).substr(0, shown(i).rfind(symbol) + 1);
            return cells.substr(std::min(cells.find(symbol), cells.size()));
        };
        std::int64_t kept = 0;
        for (int i = 0; i <= first.last - first.first; ++i) {
            if (!std::ranges::equal(spanIn(first.first + i), spanIn(second.first + i), same)) {
                return false;
            }
            kept += countOf(spanIn(first.first + i), {&symbol, 1});
        }
        return kept > first.rows && !isUsualFloor(symbol) && symbol != U'*';
    };
    return std::ranges::any_of(symbols().substr(0, 3), keeps) ||
           std::ranges::equal(std::span(m_lines).subspan(first.first, first.rows),
                              std::span(m_lines).subspan(second.first, first.rows));
}

} // namespace clew
