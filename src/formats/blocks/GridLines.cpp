#include "formats/blocks/GridLines.h"

#include "formats/Glyphs.h"

#include <algorithm>

namespace clew {
namespace {

constexpr TextView digitSymbols = U"0123456789";

TextView unquoted(TextView text)
{
    const bool quoted =
        text.size() >= 2 && isOneOf(text[0], U"'\"") && text.find(text[0], 1) == text.size() - 1;
    return quoted ? text.substr(1, text.size() - 2) : text;
}

/// Spreadsheets and numerical libraries write a digit as "1.0" or "1.000e+00".
std::optional<char32_t> symbolOfField(TextView field)
{
    field = unquoted(trimmed(field));
    if (field.size() <= 1) {
        return field.empty() ? U' ' : field[0];
    }
    if (isDigit(field[0]) && isOneOf(field[1], U".eE") && isOneOf(field.back(), U".0") &&
        field.find_first_not_of(U"0eE+", 2) == TextView::npos) {
        return field[0];
    }
    const std::string word = field.size() <= 5 ? lowered(encoded(field)) : "";
    if (word == "true" || word == "false") {
        return word == "true" ? U'1' : U'0';
    }
    return std::nullopt;
}

/// Whether there is a word, apart from the letters that the grid is made of.
bool holdsProse(TextView line, TextView symbols)
{
    if (std::ranges::none_of(symbols, isLetter)) {
        return holdsWord(line);
    }
    Text masked(line);
    std::ranges::replace_if(
        masked, [&](char32_t symbol) { return isOneOf(symbol, symbols); }, U' ');
    return holdsWord(masked);
}

void takeLabels(GridRow& row, TextView symbols)
{
    Text cells = row.cells;
    const auto inLabel = [&](char32_t symbol) {
        return isOneOf(symbol, U" <>-=:←→") || (isLetter(symbol) && !isOneOf(symbol, symbols));
    };
    const auto take = [&](std::size_t from, std::size_t to) {
        const TextView label = TextView(cells).substr(from, to - from);
        const Role role = holdsWord(label) ? roleOfLabel(label) : Role::None;
        if (role != Role::None) {
            cells.replace(from, to - from, to - from, U' ');
        }
        return role;
    };
    const Role before = take(0, std::ranges::find_if_not(cells, inLabel) - cells.begin());
    const auto last = std::find_if_not(cells.rbegin(), cells.rend(), inLabel);
    const Role after = take(cells.rend() - last, cells.size());
    // "Start: 1 1" is a header, and "# = start" a key.
    const bool arrow = row.cells.find_first_of(U"<>←→") != Text::npos;
    if (arrow ? countOf(cells, symbols) > 0
              : countOf(cells, symbols) > 1 && countOf(cells, digitSymbols) == 0) {
        row = {std::move(cells), row.line, before, after};
    }
}

} // namespace

bool isUsualWall(char32_t symbol)
{
    return isOneOf(symbol, U"#%@Xx*█▓▒▇▉▀▄■◼⬛🧱");
}

bool isUsualFloor(char32_t symbol)
{
    return isOneOf(symbol, U" .-_·░");
}

bool isUsualTrail(char32_t symbol)
{
    return isOneOf(symbol, U"*.o+•<>^v←→↑↓");
}

TextView unwrapped(TextView line)
{
    TextView inner = line;
    if (const std::size_t open = line.find_first_of(U"[{"); open != TextView::npos) {
        const TextView before = trimmed(line.substr(0, open));
        const std::size_t from = line.find_last_of(U"[{") + 1;
        const std::size_t to = line.find_first_of(U"]}");
        if ((before.empty() || before.ends_with(U'=') || before.ends_with(U'(')) &&
            to != TextView::npos && from < to && line.find_first_not_of(U"[{ ", open) >= from &&
            line.find_first_not_of(U"]}),; \t", to) == TextView::npos) {
            inner = line.substr(from, to - from);
        }
    }
    const TextView string = trimmed(inner.substr(0, inner.find_last_not_of(U",;+ \t") + 1));
    return unquoted(string).size() < string.size() ? unquoted(string) : inner;
}

std::optional<Text> fieldsOf(TextView line, char32_t delimiter)
{
    Text cells;
    for (std::size_t from = 0; from <= line.size();) {
        const std::size_t to = std::min(line.find(delimiter, from), line.size());
        const auto symbol = symbolOfField(line.substr(from, to - from));
        if (!symbol) {
            return std::nullopt;
        }
        cells += *symbol;
        from = to + 1;
    }
    return cells;
}

Text plainRow(TextView line)
{
    const TextView text = trimmed(line);
    const TextView first = text.substr(0, text.find(U' '));
    if (first.size() > 1 && first.size() < text.size() && symbolOfField(first)) {
        Text cells;
        const auto words = wordsOf(text);
        for (const TextView word : words) {
            if (const auto symbol = symbolOfField(word)) {
                cells += {*symbol, U' '};
            }
        }
        if (cells.size() == 2 * words.size()) {
            return cells;
        }
    }
    Text storage;
    return Text(withTabsExpanded(line, storage));
}

std::optional<std::int64_t> rowNumberOf(TextView line)
{
    line = trimmed(line);
    const std::size_t end = line.find_first_not_of(digitSymbols);
    return end != TextView::npos && isOneOf(line[end], U" \t,;:|") ? numberIn(line.substr(0, end))
                                                                   : std::nullopt;
}

Text withoutRowNumber(TextView line)
{
    Text rest(line);
    if (rowNumberOf(line)) {
        std::size_t end = rest.find_first_not_of(digitSymbols, rest.find_first_of(digitSymbols));
        end += isOneOf(rest[end], U":|") ? 1 : 0;
        rest.replace(0, end, end, U' ');
    }
    return rest;
}

std::vector<std::int64_t> numbersIn(TextView line)
{
    std::vector<std::int64_t> numbers;
    for (std::size_t from = line.find_first_of(digitSymbols); from != TextView::npos;) {
        const std::size_t to = line.find_first_not_of(digitSymbols, from);
        numbers.push_back(*numberIn(line.substr(from, to - from)));
        from = line.find_first_of(digitSymbols, to);
    }
    return numbers;
}

bool isOnlyNumbers(TextView line)
{
    return line.find_first_not_of(U"0123456789 \t,;x×()") == TextView::npos &&
           std::ranges::any_of(line, isDigit) && std::ranges::count(line, U'x') <= 1;
}

bool hasTouchingSymbols(TextView cells)
{
    return std::ranges::adjacent_find(cells, [](char32_t left, char32_t right) {
               return left != U' ' && right != U' ';
           }) != cells.end();
}

bool isColumnNumbers(TextView line)
{
    if (!isOnlyNumbers(line)) {
        return false;
    }
    const auto numbers = numbersIn(line.substr(0, 64));
    const auto countsUp = [&](std::size_t i) { return numbers[i + 1] == numbers[i] + 1; };
    return trimmed(line).starts_with(U"012") ||
           (numbers.size() >= 3 && countsUp(0) && countsUp(1) &&
            (numbers.size() == 3 || countsUp(2)));
}

bool isRule(TextView line)
{
    return line.empty() || line.find_first_not_of(line[0]) == TextView::npos;
}

bool isSolidRow(TextView row)
{
    const bool spaced = !hasTouchingSymbols(row);
    const std::int64_t cells = spaced ? (std::ssize(row) + 1) / 2 : std::ssize(row);
    if (cells < 3 || isUsualFloor(row[0])) {
        return false;
    }
    const std::int64_t walls = std::ranges::count(row, row[0]);
    return cells - walls <= std::max<std::int64_t>(1, cells / 8) &&
           (!spaced || row.find(U"  ") == TextView::npos || walls > 2);
}

bool takeAsRow(GridRow& row, TextView symbols)
{
    if (holdsProse(row.cells, symbols)) {
        takeLabels(row, symbols);
        if (holdsProse(row.cells, symbols)) {
            return false;
        }
    }
    const std::ptrdiff_t known = countOf(row.cells, symbols);
    const std::ptrdiff_t shown = std::ssize(row.cells) - std::ranges::count(row.cells, U' ');
    if (2 * known > shown) {
        return true;
    }
    const std::ptrdiff_t strangers = std::ranges::count_if(row.cells, [&](char32_t symbol) {
        return symbol != U' ' && !isOneOf(symbol, symbols) && !isMark(symbol) &&
               !isUsualTrail(symbol);
    });
    const bool arrow = shown <= 2 && countOf(row.cells, U"v^↑↓") == shown;
    return known > 0 ? strangers <= known && (strangers < known || !isOnlyNumbers(row.cells))
                     : strangers == 0 && !arrow;
}

std::ptrdiff_t countOf(TextView text, TextView symbols)
{
    std::ptrdiff_t count = 0;
    for (const char32_t symbol : symbols) {
        count += std::ranges::count(text, symbol);
    }
    return count;
}

} // namespace clew
