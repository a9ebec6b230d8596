#include "formats/blocks/GridLines.h"

#include "formats/NumberSymbols.h"

#include <algorithm>

namespace clew {
namespace {

constexpr TextView digitSymbols = U"0123456789";

/// The value after "m[0] =" or "maze.append(", if it is a row and not a cell such as the start.
/// Otherwise the whole line.
TextView assignedRow(TextView line)
{
    const TextView text = trimmed(line);
    if (text.empty() || !isLetter(text[0])) {
        return line;
    }
    const std::size_t sign = isOneOf(U'=', text) ? text.find(U'=') : text.find(U'(');
    if (sign == TextView::npos || roleOfLabel(text.substr(0, sign)) != Role::None) {
        return line;
    }
    TextView value = trimmed(text.substr(sign + 1));
    if (value.starts_with(U"new ") || value.starts_with(U"np.") || value.starts_with(U"vec!")) {
        value.remove_prefix(std::min(value.find(isOneOf(U'{', value) ? U'{' : U'['), value.size()));
    }
    if (text[sign] == U'(') {
        value = value.substr(0, value.rfind(U')'));
    }
    return !value.empty() && isOneOf(value[0], U"[{(\"'") ? value : line;
}

/// Whether the line has a word, ignoring the letters that are symbols of the grid.
bool holdsOtherWord(TextView line, TextView symbols)
{
    Text masked(line);
    std::ranges::replace_if(
        masked, [&](char32_t symbol) { return isLetter(symbol) && isOneOf(symbol, symbols); },
        U' ');
    return holdsWord(masked);
}

/// The line must have a space too, because in a grid whose floor is dashes, "->" is two cells.
bool endsInArrow(TextView cells)
{
    const TextView text = trimmed(cells);
    return isOneOf(U' ', cells) &&
           (text.starts_with(U"->") || text.starts_with(U"-->") || text.starts_with(U"<-") ||
            text.ends_with(U"->") || text.ends_with(U"<-") || text.ends_with(U"<--"));
}

void takeLabels(GridRow& row, TextView symbols)
{
    Text cells = row.cells;
    const auto inLabel = [&](char32_t symbol) {
        return isOneOf(symbol, U" <>-=:←→") || (isLetter(symbol) && !isOneOf(symbol, symbols));
    };
    const auto take = [&](std::size_t from, std::size_t to) {
        const TextView label = TextView(cells).substr(from, to - from);
        const Role role = holdsWord(label) || isOneOf(U'-', label)
                              ? roleBeside(from == 0 ? Direction::West : Direction::East, label)
                              : Role::None;
        if (role != Role::None) {
            cells.replace(from, to - from, to - from, U' ');
        }
        return role;
    };
    const Role before = take(0, std::ranges::find_if_not(cells, inLabel) - cells.begin());
    const auto last = std::find_if_not(cells.rbegin(), cells.rend(), inLabel);
    const Role after = take(cells.rend() - last, cells.size());
    // "Start: 1 1" is a header and "# = start" is a legend, so neither is a row with a label.
    const bool arrow = row.cells.find_first_of(U"<>←→") != Text::npos;
    if (arrow ? countOf(cells, symbols) > 0
              : countOf(cells, symbols) > 1 && countOf(cells, digitSymbols) == 0) {
        row = {std::move(cells), row.line, before, after};
    }
}

} // namespace

bool isUsualWall(char32_t symbol)
{
    return isOneOf(symbol, U"#%@Xx*█▓▒▇▉▀▄■◼⬛🧱") || symbol == symbolOfNumber(-1);
}

bool isUsualFloor(char32_t symbol)
{
    return isOneOf(symbol, U" .-_·░");
}

bool isUsualTrail(char32_t symbol)
{
    return isOneOf(symbol, U"*.o+•<>^v←→↑↓");
}

TextView unquoted(TextView text)
{
    const bool quoted =
        text.size() >= 2 && isOneOf(text[0], U"'\"") && text.find(text[0], 1) == text.size() - 1;
    return quoted ? text.substr(1, text.size() - 2) : text;
}

TextView unwrapped(TextView line)
{
    line = assignedRow(line);
    TextView inner = line;
    if (const std::size_t open = line.find_first_not_of(U" \t");
        open != TextView::npos && isOneOf(line[open], U"[{(")) {
        const std::size_t from = line.find_first_not_of(U"[{( ", open);
        const std::size_t to = line.find_first_of(U"]})");
        const TextView rest =
            line.substr(std::min(line.find_first_not_of(U"]}),; \t", to), line.size()));
        if (to != TextView::npos && from < to &&
            (rest.empty() || rest.starts_with(U"//") || rest.starts_with(U"# "))) {
            inner = line.substr(from, to - from);
        }
    } else if (line.ends_with(U"\"];") || line.ends_with(U"\"]") || line.ends_with(U"\"};")) {
        inner = line.substr(0, line.rfind(U'"') + 1);
    }
    const TextView string = trimmed(inner.substr(0, inner.find_last_not_of(U",;+ \t") + 1));
    return unquoted(string).size() < string.size() ? unquoted(string) : inner;
}

Role roleOfWord(TextView word)
{
    const std::string name = lowered(encoded(word.substr(0, longestCellName)));
    return isAmong(name, {"wall", "walls", "blocked", "obstacle"}) ? Role::Wall
           : isAmong(name, {"floor", "path", "open", "empty", "free", "space", "passage"})
               ? Role::Floor
           : std::ranges::all_of(word, isLetter) ? roleOfLabel(word)
                                                 : Role::None;
}

std::optional<char32_t> symbolOfField(TextView field)
{
    field = unquoted(trimmed(field));
    if (field.size() <= 1) {
        return field.empty() ? U' ' : field[0];
    }
    // Spreadsheets and numerical libraries write a digit as "1.0" or "1.000e+00".
    const std::size_t point = std::min(field.find_first_of(U".eE"), field.size());
    const auto number = numberIn(field.substr(0, point));
    if (number && (point == 1 || field[0] != U'0') && !isOneOf(field.back(), U"eE+") &&
        field.find_first_not_of(U"0eE+", point + 1) == TextView::npos) {
        return symbolOfNumber(*number);
    }
    if (const std::string name = lowered(encoded(field.substr(0, longestCellName)));
        isAmong(name, {"true", "false"})) {
        return name == "true" ? U'1' : U'0';
    }
    const Role role = roleOfWord(field);
    return role == Role::None ? std::nullopt : std::optional(symbolOfRole(role));
}

char32_t symbolOfName(TextView field)
{
    const auto symbol = symbolOfField(field);
    return symbol ? *symbol : symbolForWord(unquoted(field));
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
    const TextView first = text.substr(0, text.find_first_of(U" \t"));
    // "111 11" is walls on a floor of spaces, but "1 200 0 1" and "0 -1" are fields.
    const bool numbers = text.find(U"-1") != TextView::npos ||
                         (isDigit(first.empty() ? U' ' : first[0]) && hasTouchingSymbols(text) &&
                          text.find_first_of(highDigits) != TextView::npos);
    if (first.size() < text.size() &&
        (numbers || (first.size() > 1 && !numberIn(first) && symbolOfField(first)))) {
        Text cells;
        const auto words = wordsOf(text);
        for (const TextView word : words) {
            const bool run = word.size() > 1 && word.find_first_not_of(U"01") == TextView::npos;
            if (const auto symbol = symbolOfField(word); symbol && !run) {
                cells += {*symbol, U' '};
            }
        }
        // "start 3 0" and "start 3 0 end 0 3" are headings.
        const bool places =
            roleOfLabel(first) != Role::None && numbersIn(text).size() * 3 == words.size() * 2;
        if (cells.size() == 2 * words.size() && !places &&
            (words.size() > 3 || !isOnlyNumbers(text))) {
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
    const auto numbers = numbersIn(line.substr(0, lineStart));
    const auto skips = [](std::int64_t number, std::int64_t next) {
        return next != number + 1 && (number != 9 || next != 0);
    };
    // The last number may have been cut in two.
    const auto end = numbers.end() - (line.size() > lineStart && !numbers.empty() ? 1 : 0);
    const TextView start = trimmed(line).substr(0, 10);
    return (start.size() >= 3 && digitSymbols.starts_with(start)) ||
           (numbers.size() >= 3 && numbers[0] <= 1 &&
            std::adjacent_find(numbers.begin(), end, skips) == end);
}

bool isOneSymbol(TextView line)
{
    return line.empty() || line.find_first_not_of(line[0]) == TextView::npos;
}

bool isSolidRow(TextView row)
{
    const bool spaced = !hasTouchingSymbols(row);
    const std::int64_t cells = spaced ? (std::ssize(row) + 1) / 2 : std::ssize(row);
    if (cells < smallestGridSide || isUsualFloor(row[0])) {
        return false;
    }
    const std::int64_t walls = std::ranges::count(row, row[0]);
    return cells - walls <= std::max<std::int64_t>(1, cells / wallsForEachGap) &&
           (!spaced || row.find(U"  ") == TextView::npos || walls > 2);
}

bool takeAsRow(GridRow& row, TextView symbols)
{
    if (holdsOtherWord(row.cells, symbols) || endsInArrow(row.cells)) {
        takeLabels(row, symbols);
        if (holdsOtherWord(row.cells, symbols)) {
            return false;
        }
    }
    const std::ptrdiff_t known = countOf(row.cells, symbols);
    const std::ptrdiff_t shown = std::ssize(row.cells) - std::ranges::count(row.cells, U' ');
    if (2 * known > shown) {
        return true;
    }
    const std::ptrdiff_t unknown = std::ranges::count_if(row.cells, [&](char32_t symbol) {
        return symbol != U' ' && !isOneOf(symbol, symbols) && !isMark(symbol) &&
               !isUsualTrail(symbol);
    });
    const bool arrow = shown <= 2 && countOf(row.cells, U"v^↑↓") == shown;
    return known > 0 ? unknown <= known && (unknown < known || !isOnlyNumbers(row.cells))
                     : unknown == 0 && !arrow;
}

} // namespace clew
