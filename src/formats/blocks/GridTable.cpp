#include "formats/NumberSymbols.h"
#include "formats/blocks/GridLayout.h"

#include <algorithm>
#include <map>
#include <set>

namespace clew {
namespace {

using Symbols = std::vector<TextView>;
using SymbolSet = std::set<Text, std::less<>>;

/// The few symbols that make up most of the lines. Empty if no few symbols do.
SymbolSet commonSymbols(const std::vector<Symbols>& lines)
{
    constexpr std::size_t mostCommon = 6; // A wall, a floor and a few kinds of ground.
    constexpr int cellsForEachRare = 20;  // A rarer symbol is a mark, or a word of a title.
    std::map<TextView, std::int64_t> counts;
    std::int64_t total = 0;
    for (const Symbols& line : lines) {
        for (const TextView symbol : line) {
            ++counts[symbol];
        }
        total += std::ssize(line);
    }
    SymbolSet common;
    std::int64_t covered = 0;
    for (const auto& [symbol, count] : counts) {
        if (count > mostOfAMark && cellsForEachRare * count >= total) {
            common.emplace(symbol);
            covered += count;
        }
    }
    return common.size() >= 2 && common.size() <= mostCommon && isMostOf(covered, total)
               ? common
               : SymbolSet();
}

std::optional<GridLayout> tableOf(const std::vector<Symbols>& lines, const SymbolSet& known,
                                  Source& source, int topLine)
{
    const auto knownIn = [&](const Symbols& line) {
        return std::ranges::count_if(line, [&](TextView symbol) { return known.contains(symbol); });
    };
    const auto isRow = [&](const Symbols& line) { return 2 * knownIn(line) > std::ssize(line); };
    std::vector<int> rows;
    for (int i = std::max(topLine - source.lineNumber(), 0); i < std::ssize(lines); ++i) {
        // A line that is mostly marks is still a row, if it is as long as a row next to it.
        const auto follows = [&](int other) {
            return other >= 0 && other < std::ssize(lines) && isRow(lines[other]) &&
                   lines[other].size() == lines[i].size();
        };
        if (isRow(lines[i]) || (knownIn(lines[i]) > 0 && (follows(i - 1) || follows(i + 1)))) {
            rows.push_back(i);
        } else if (topLine != 0) {
            break;
        }
    }
    // A line with a size or coordinates may use the same digits as the grid.
    constexpr std::size_t longestSizeLine = 7; // "100 100"
    const int middle = rows.empty() ? 0 : rows[rows.size() / 2];
    const std::size_t width = lines[middle].size();
    std::erase_if(rows, [&](int i) {
        const TextView line = *source.line(i);
        const bool size =
            i < middle && numbersIn(line).size() <= 2 && line.size() <= longestSizeLine;
        return lines[i].size() != width && isOnlyNumbers(line) &&
               (size || knownIn(lines[i]) < std::ssize(lines[i]));
    });
    std::set<TextView> kinds;
    for (const int i : rows) {
        kinds.insert(lines[i].begin(), lines[i].end());
        if (lines[i].size() != width || kinds.size() > mostKindsOfCell) {
            return std::nullopt;
        }
    }
    if (rows.empty() || kinds.contains(U"") ||
        std::ranges::any_of(kinds, [](TextView kind) { return kind.size() > longestCellName; })) {
        return std::nullopt;
    }
    GridLayout layout;
    for (int i = 0; i < std::ssize(lines); ++i) {
        GridRow row{.line = source.lineNumber() + i};
        if (std::ranges::binary_search(rows, i)) {
            std::ranges::transform(lines[i], std::back_inserter(row.cells), symbolOfName);
            layout.rows.push_back(std::move(row));
        } else if (i > rows[0] && i < rows.back()) {
            // Unless the cells are words, leave a grid with an empty line to findGrid().
            if (std::ranges::count(lines[i], U" ") < std::ssize(lines[i]) ||
                std::ranges::none_of(kinds, holdsWord)) {
                return std::nullopt;
            }
            layout.rows.push_back(std::move(row));
        } else if (row.cells = trimmed(*source.line(i)); !row.cells.empty()) {
            (i < rows[0] ? layout.above : layout.below).push_back(std::move(row));
        }
    }
    return layout;
}

} // namespace

SymbolSet namesIn(const Legend& legend)
{
    std::string spellings =
        legend.wall + ',' + legend.floor + ',' + legend.start + ',' + legend.goal;
    for (const auto& [spelling, cost] : legend.costs) {
        spellings += ',' + spelling;
    }
    SymbolSet names;
    for (const Text text = decoded(spellings); const TextView word : wordsOf(text, U",")) {
        names.emplace(trimmed(word));
        for (const char32_t symbol : word) {
            names.emplace(1, symbol);
        }
    }
    if (isAmong(",", {legend.wall, legend.floor, legend.start, legend.goal})) {
        names.emplace(U",");
    }
    return names;
}

bool namesBrackets(const Legend& legend)
{
    return (legend.wall + legend.floor).find_first_of("[{(\"'") != std::string::npos;
}

std::optional<GridLayout> findTable(Source& source, const ReadOptions& options)
{
    const SymbolSet named = namesIn(options.legend);
    std::vector<TextView> text = source.lines();
    if (!namesBrackets(options.legend)) {
        std::ranges::transform(text, text.begin(), unwrapped);
    }
    const bool full = options.legend.isFull();
    for (const char* separator : {",", ";", "\t", "|", " ", ""}) {
        const Text mark = decoded(separator);
        const auto divided = std::ranges::count_if(
            text, [&](TextView line) { return trimmed(line).find(mark) != TextView::npos; });
        if (source.lookAheadIsFull() || divided == 0 || (!mark.empty() && named.contains(mark))) {
            continue;
        }
        const Legend splitter{.separator = separator};
        std::vector<Symbols> lines;
        lines.reserve(text.size());
        for (const TextView line : text) {
            lines.push_back(splitter.symbolsIn(named.contains(U" ") ? line : trimmed(line)));
            std::ranges::transform(lines.back(), lines.back().begin(), unquoted);
        }
        auto layout = tableOf(lines, full ? named : commonSymbols(lines), source, options.topLine);
        if (layout && layout->rows[0].cells.size() >= (full ? 2 : smallestGridSide) &&
            (full || layout->rows.size() >= smallestGridSide)) {
            layout->syntax.delimiter = mark.empty() ? 0 : mark[0];
            return layout;
        }
    }
    return std::nullopt;
}

} // namespace clew
