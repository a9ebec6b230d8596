#include "formats/drawing/DrawingBlock.h"

#include "formats/EndpointMarks.h"

#include <algorithm>

namespace clew {
namespace {

/// Whether the line has words, or is a divider such as "********".
bool isProse(TextView line)
{
    const auto isDividerFrom = [line](std::size_t at) {
        return glyphOf(line[at]) == glyph::other && line.substr(at, 4) == Text(4, line[at]);
    };
    for (std::size_t at = hasBars(line) ? line.size() : 0; at < line.size(); ++at) {
        if (isDividerFrom(at)) {
            return true;
        }
    }
    return holdsWord(line);
}

bool isNotWallSymbol(char32_t symbol, TextView wallSymbols)
{
    return glyphOf(symbol) == glyph::other && !isOneOf(symbol, wallSymbols);
}

/// The different symbols of a wall. They are quicker to search than the whole wall.
Text symbolsOf(TextView wall)
{
    constexpr std::size_t mostSymbols = 16;
    Text symbols;
    for (const char32_t symbol : wall) {
        if (symbols.size() < mostSymbols && !isOneOf(symbol, symbols)) {
            symbols += symbol;
        }
    }
    return symbols;
}

/// A heading need not hold a word: it may be column numbers, or in another alphabet.
bool isHeading(TextView line, TextView wallSymbols)
{
    return (glyphsIn(line) & ~(glyph::blank | glyph::other)) == 0 &&
           std::ranges::any_of(line, [&](char32_t symbol) {
               return isNotWallSymbol(symbol, wallSymbols) && symbol != U'*' &&
                      roleOfMark(symbol) == Role::None;
           });
}

bool isUnbroken(TextView line)
{
    Text starless(trimmed(line));
    std::ranges::replace(starless, U'*', U' ');
    return hasDashes(line) && starless.find(U"   ") == Text::npos;
}

/// Whether a new drawing begins at `lower`. One drawing never has two lines of walls in a row,
/// unless each cell draws all its own walls, or underscores are the cells' floors.
bool beginsAnother(TextView upper, TextView lower, TextView bottom)
{
    const bool floors = upper.find(U'_') != TextView::npos && lower.find(U'_') != TextView::npos;
    if (upper == lower || floors) {
        return (isUnbroken(upper) && isUnbroken(lower)) || (upper == bottom && lower == bottom);
    }
    return hasDashes(upper) && hasDashes(lower);
}

/// Removes the arrows in a row's gaps and the words beside it. Other lines are not changed.
Text withoutLabels(TextView line, TextView bottom)
{
    Text row(line);
    for (std::size_t at = 0; (at = row.find_first_of(U"<>", at)) != Text::npos;) {
        const int toTail = row[at] == U'<' ? 1 : -1;
        row[at] = U' ';
        for (std::size_t tail = at + toTail; tail < row.size() && isOneOf(row[tail], U"-=");
             tail += toTail) {
            row[tail] = U' ';
        }
    }
    // A label's word may reach into the gap of the entrance or the exit.
    const std::size_t left = std::min(bottom.find_first_not_of(U' '), row.size());
    const std::size_t right = std::min(left + trimmed(bottom).size(), row.size());
    const Text cells = row.substr(left, right - left);
    const Text beside = row.substr(0, left) + row.substr(right);
    const bool wallsBeside = hasBars(beside) || hasDashes(beside);
    const bool isRow = (hasBars(cells) || isOneOf(U'*', cells)) && !isProse(cells) &&
                       cells.find_first_of(U"-=") == Text::npos;
    return isRow && !wallsBeside ? Text(left, U' ') + cells : Text(line);
}

/// Removes the lines after the last bottom wall. Returns false if there is no bottom wall.
bool endAtBottomWall(TextLines& lines)
{
    Text below;
    const auto isOfDrawing = [&](Text& line) {
        line = hasDashes(below) ? withoutLabels(line, below) : line;
        return hasBars(line) && (!isSentence(line) || hasDashes(withoutPrompt(line, U"|")));
    };
    while (!lines.empty() && !isOfDrawing(lines.back())) {
        below = trimmed(lines.back()).empty() ? below : lines.back();
        lines.pop_back();
    }
    if (!lines.empty() && !hasDashes(lines.back()) && !isProse(lines.back())) {
        lines.push_back(below);
    }
    return !lines.empty() && hasDashes(lines.back()) && !isProse(lines.back());
}

} // namespace

bool isSentence(TextView line)
{
    return holdsWord(line) && 4 * std::ranges::count_if(line, isLetter) > std::ssize(trimmed(line));
}

Text withoutPrompt(TextView line, TextView bottom)
{
    const Text symbols = symbolsOf(bottom);
    std::size_t from = line.size();
    while (from > 0 && !isNotWallSymbol(line[from - 1], symbols)) {
        --from;
    }
    TextView top = trimmed(line.substr(from));
    // The prompt may end in the symbol of the posts, as "Solving..." does.
    while (top.size() > trimmed(bottom).size() && glyphOf(top.front()) == glyph::other) {
        top = trimmed(top.substr(1));
    }
    // Above a bottom wall such as |___|___| the top wall may have no corners.
    std::size_t indent = bottom.find_first_not_of(U' ');
    if (hasDashes(top.substr(0, 1)) && hasDashes(bottom.substr(indent + 1, 1)) &&
        !hasDashes(bottom.substr(indent, 1))) {
        ++indent;
    }
    return Text(indent, U' ') + Text(top);
}

TextLines lastBlockOfBars(TextLines lines)
{
    if (!endAtBottomWall(lines)) {
        return {};
    }
    const TextView bottom = lines.back();
    const Text symbols = symbolsOf(bottom);
    const std::size_t width = trimmed(bottom).size();
    std::size_t top = lines.size() - 1;
    for (std::size_t above = top; above-- > 0;) {
        Text& line = lines[above];
        // A line that equals the bottom wall may be the top wall, with no row above it.
        if (lines[top] != bottom || top + 1 == lines.size()) {
            line = withoutLabels(line, bottom);
        }
        const TextView shown = trimmed(line);
        if (shown.empty()) {
            continue;
        }
        const bool prompted = isProse(line) || isHeading(line, symbols) ||
                              (hasDashes(line) && shown.size() > width &&
                               isNotWallSymbol(shown.front(), symbols) && shown.front() != U'*');
        if (prompted) {
            line = withoutPrompt(line, bottom);
        }
        if ((prompted && !hasDashes(line)) || beginsAnother(line, lines[top], bottom)) {
            break;
        }
        top = above;
        if (prompted) {
            break;
        }
    }
    lines.erase(lines.begin(), lines.begin() + static_cast<std::ptrdiff_t>(top));
    return lines;
}

} // namespace clew
