#include "formats/blocks/GridSyntax.h"

#include "formats/NumberSymbols.h"

#include <algorithm>
#include <array>
#include <map>
#include <ranges>

namespace clew {
namespace {

/// The different symbols in a line. Empty if there are too many for a row of a grid.
Text fewSymbolsOf(TextView line)
{
    Text seen;
    std::ptrdiff_t letters = 0;
    for (const char32_t symbol : line) {
        letters += isLetter(symbol) ? 1 : 0;
        if (!isBlank(symbol) && std::ranges::find(seen, symbol) == seen.end()) {
            seen += symbol;
            // A grid of costs has many digits, so only two of them count.
            constexpr int mostKindsInRow = 7; // A wall, a floor, a trail and some marks.
            if (const auto digits = std::ranges::count_if(seen, isDigit);
                std::ssize(seen) - std::max<std::ptrdiff_t>(digits - 2, 0) > mostKindsInRow) {
                return {};
            }
        }
    }
    const std::ptrdiff_t kinds = std::ranges::count_if(seen, isLetter);
    constexpr int mostLetterKinds = 5;
    constexpr double leastRepeats = 1.5; // Letters repeat more in a row of a grid than in a word.
    return !holdsWord(line) || (kinds <= mostLetterKinds && letters >= leastRepeats * kinds)
               ? seen
               : Text();
}

bool hasRowNumbers(std::span<const TextView> lines)
{
    std::optional<std::int64_t> last;
    int run = 0;
    int longest = 0;
    int numbered = 0;
    for (const TextView line : lines) {
        const auto number =
            holdsWord(line.substr(0, lineStart)) && fewSymbolsOf(line.substr(0, lineStart)).empty()
                ? std::nullopt
                : rowNumberOf(line);
        run = number && last && *number == *last + 1 ? run + 1 : 1;
        longest = std::max(longest, number && *number <= run ? run : 0);
        numbered += number ? 1 : 0;
        last = number;
    }
    // In a grid of costs, a few rows count up by chance.
    constexpr int fewestInOrder = 4;
    constexpr int linesForEachInOrder = 3;
    return longest >= fewestInOrder && linesForEachInOrder * longest >= numbered - 2;
}

/// The delimiter that splits more than half of the text that looks like rows, or 0.
char32_t delimiterOf(std::span<const TextView> lines, bool numbered)
{
    for (const char32_t delimiter : {U',', U';', U'\t'}) {
        const GridSyntax syntax{.delimiter = delimiter, .numbered = numbered};
        std::ptrdiff_t lead = 0;
        for (const TextView line : lines) {
            const bool divided = isOneOf(delimiter, trimmed(line)) && syntax.cellsOf(line);
            if (divided) {
                lead += std::ssize(line);
            } else if (!isOneSymbol(line) && !fewSymbolsOf(line.substr(0, 4 * lineStart)).empty()) {
                lead -= std::ssize(line);
            }
        }
        if (lead > 0) {
            return delimiter;
        }
    }
    return 0;
}

/// Whether every row ends with the delimiter. Spaces may follow it, unless they look like a cell.
bool endsEachRow(std::span<const TextView> lines, char32_t delimiter)
{
    const auto fieldsIn = [=](TextView line) { return std::ranges::count(line, delimiter); };
    const auto most = fieldsIn(std::ranges::max(lines, {}, fieldsIn));
    return std::ranges::all_of(lines, [=](TextView line) {
        const TextView last = line.substr(line.rfind(delimiter) + 1);
        return fieldsIn(line) < most ||
               (trimmed(last).empty() &&
                line.find(delimiter + Text(last) + delimiter) == TextView::npos);
    });
}

/// The count of each symbol in the lines that may be rows, the commonest first.
std::vector<std::pair<std::int64_t, char32_t>> rankingOfRows(std::span<const TextView> lines,
                                                             const GridSyntax& syntax)
{
    std::vector<Text> rows;
    std::vector<Text> kinds;
    for (const TextView line : lines) {
        rows.emplace_back(trimmed(syntax.cellsOf(line).value_or(Text())));
        kinds.push_back(isColumnNumbers(line) ? Text() : fewSymbolsOf(rows.back()));
    }
    std::map<char32_t, std::int64_t> counts;
    std::map<char32_t, std::int64_t> withRules;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        // A line of one symbol is only a divider, unless it is as long as a row next to it.
        const auto matches = [&](std::size_t other) {
            return other < rows.size() && !kinds[other].empty() &&
                   rows[other].size() == rows[i].size();
        };
        for (const char32_t symbol : kinds[i]) {
            const auto count = std::ranges::count(rows[i], symbol);
            withRules[symbol] += count;
            if (!isOneSymbol(rows[i]) || matches(i - 1) || matches(i + 1)) {
                counts[symbol] += count;
            }
        }
    }
    std::vector<std::pair<std::int64_t, char32_t>> ranked;
    for (const auto& [symbol, count] :
         std::ranges::all_of(counts | std::views::keys, isMark) ? withRules : counts) {
        ranked.emplace_back(count, symbol);
    }
    std::ranges::sort(ranked, std::greater());
    return ranked;
}

using Spacing = GridSyntax::Spacing;

Spacing spacingOf(std::span<const GridRow> rows, TextView symbols)
{
    std::array<bool, 2> parities{};
    std::size_t touching = 0;
    bool wideGaps = false;
    bool spacedWall = false;
    for (const GridRow& row : rows) {
        touching += hasTouchingSymbols(row.cells) ? 1 : 0;
        wideGaps = wideGaps || trimmed(row.cells).find(U"   ") != TextView::npos;
        spacedWall = spacedWall || row.cells.find(Text{symbols[0], U' ', symbols[0], U' ',
                                                       symbols[0]}) != Text::npos;
        for (std::size_t i = 0; i < row.cells.size(); ++i) {
            parities[i % 2] = parities[i % 2] || row.cells[i] != U' ';
        }
    }
    // Digits are never drawn on a floor of spaces, so a missing space there is a typing error.
    const bool digits =
        symbols.size() >= 2 && isNumberSymbol(symbols[0]) && isNumberSymbol(symbols[1]);
    const bool twoSymbols = symbols.size() >= 2 && symbols[1] != U'*';
    const auto shownIn = [](const GridRow& row) {
        return std::ssize(row.cells) - countOf(row.cells, U" ");
    };
    const bool table =
        rows.size() >= smallestGridSide && std::ranges::all_of(rows, [&](const GridRow& row) {
            return shownIn(row) == shownIn(rows[0]) && shownIn(row) >= smallestGridSide;
        });
    // If the floor is dots, a row that is not aligned with the others has lost a cell.
    const bool aligned = parities[0] != parities[1] || isOneOf(U'.', symbols.substr(0, 2));
    if (digits ? 2 * touching < rows.size()
               : touching == 0 && twoSymbols && (table || (!wideGaps && aligned))) {
        return Spacing::Words;
    }
    if (parities[0] != parities[1] && spacedWall) {
        return parities[0] ? Spacing::EvenColumns : Spacing::OddColumns;
    }
    return Spacing::None;
}

/// Whether some fields between the first and the last are empty, and the same ones in every row.
bool hasOnlyEmptyColumns(std::span<const GridRow> rows)
{
    const auto bothOrNeither = [](char32_t a, char32_t b) { return (a == U' ') == (b == U' '); };
    TextView first;
    for (const GridRow& row : rows) {
        const TextView cells = TextView(row.cells).substr(0, row.cells.find_last_not_of(U' ') + 1);
        first = first.empty() ? cells : first;
        if (!cells.empty() && !std::ranges::equal(first, cells, bothOrNeither)) {
            return false;
        }
    }
    return isOneOf(U' ', trimmed(first));
}

} // namespace

std::optional<Text> GridSyntax::cellsOf(TextView line) const
{
    Text storage;
    if (numbered) {
        line = storage = withoutRowNumber(line);
    }
    line = unwrapped(line);
    if (delimiter == 0) {
        return plainRow(line);
    }
    const bool ended = trailing && trimmed(line).ends_with(delimiter);
    return fieldsOf(ended ? line.substr(0, line.rfind(delimiter)) : line, delimiter);
}

bool GridSyntax::isBareRow(TextView line) const
{
    if (delimiter != 0 || numbered || spacing != Spacing::None) {
        return false;
    }
    constexpr char32_t notAscii = 128;
    std::array<bool, notAscii + 1> bare{};
    for (const char32_t symbol : symbols + U' ') {
        if (symbol < notAscii) {
            bare[symbol] = isUsualWall(symbol) || isUsualFloor(symbol) || isDigit(symbol);
        }
    }
    return std::ranges::all_of(line,
                               [&](char32_t symbol) { return bare[std::min(symbol, notAscii)]; });
}

void GridSyntax::findSpacing(std::span<GridRow> rows)
{
    spacing = delimiter == 0                                     ? spacingOf(rows, symbols)
              : symbols.size() >= 2 && hasOnlyEmptyColumns(rows) ? Spacing::Words
                                                                 : Spacing::None;
    for (GridRow& row : rows) {
        row.cells = withoutSpacing(std::move(row.cells));
    }
}

Text GridSyntax::withoutSpacing(Text cells) const
{
    if (spacing == Spacing::Words) {
        std::erase(cells, U' ');
    } else if (isSpacedOut()) {
        std::size_t kept = 0;
        for (std::size_t i = spacing == Spacing::OddColumns ? 1 : 0; i < cells.size(); i += 2) {
            cells[kept++] = cells[i];
        }
        cells.resize(kept);
    }
    return cells;
}

GridSyntax syntaxOf(std::span<const TextView> lines, TextView walls)
{
    GridSyntax syntax{.numbered = hasRowNumbers(lines)};
    syntax.delimiter = delimiterOf(lines, syntax.numbered);
    syntax.trailing = syntax.delimiter != 0 && endsEachRow(lines, syntax.delimiter);
    const auto ranked = rankingOfRows(lines, syntax);
    Text& symbols = syntax.symbols;
    for (const auto& [count, symbol] : ranked) {
        const bool usual = isUsualWall(symbol) || isUsualFloor(symbol) || isOneOf(symbol, U"01");
        const bool mark = isLoneMark(symbol, count);
        constexpr int cellsForEachRare =
            8; // Compared with the commonest symbol. A rarer one may belong to a title.
        constexpr std::size_t mostCommonSymbols = 3; // A wall, a floor and a route.
        const bool common = count > mostOfAMark && symbols.size() < mostCommonSymbols &&
                            cellsForEachRare * count >= ranked[0].first;
        if (!mark && (usual || common || (count > 1 && symbols.size() < 2))) {
            symbols += symbol;
        }
    }
    for (const char32_t symbol : walls) {
        if (symbol != U' ' && !isOneOf(symbol, symbols)) {
            symbols += symbol;
        }
    }
    // In a grid of costs, every digit is a symbol, however rare it is.
    constexpr int rareWeight = 4; // So the rarer digits must be over a fifth of all the digits.
    std::int64_t rarerLead = 0;
    for (std::size_t i = 0; i < ranked.size(); ++i) {
        rarerLead += !isDigit(ranked[i].second) ? 0
                     : i < 2                    ? -ranked[i].first
                                                : rareWeight * ranked[i].first;
    }
    if (ranked.size() >= 4 && isDigit(ranked[0].second) && rarerLead > 0) {
        std::ranges::copy_if(TextView(U"0123456789"), std::back_inserter(symbols),
                             [known = symbols](char32_t digit) { return !isOneOf(digit, known); });
    }
    return syntax;
}

} // namespace clew
