#include "formats/drawing/LastDrawing.h"

#include "formats/drawing/DrawingBlock.h"
#include "formats/drawing/DrawingParser.h"
#include "maze/Statistics.h"

#include <algorithm>

namespace clew {
namespace {

/// Removes the second copy of each inner line of walls, if each cell draws all its own walls.
TextLines withWallsOnce(const TextLines& block)
{
    TextLines once;
    for (std::size_t place = 0; place < block.size(); ++place) {
        if (place == 0 || place % 3 != 0) {
            once.push_back(block[place]);
        } else if (block[place] != block[place - 1]) {
            return block;
        }
    }
    return block.size() % 3 == 0 ? once : block;
}

/// If stars are mixed with the underscores that are their cells' floors, a line holds both cells
/// and walls. This moves the floors to a line of their own.
TextLines withFloorsApart(const TextLines& block)
{
    const auto hasStarOnFloor = [](TextView line) {
        return line.find(U"_*") != TextView::npos || line.find(U"*_") != TextView::npos;
    };
    // Stars in the top wall are posts.
    if (std::ranges::none_of(block, hasStarOnFloor) || hasStarOnFloor(block.front())) {
        return block;
    }
    TextLines apart = {block.front()};
    for (std::size_t place = 1; place < block.size(); ++place) {
        Text cells = block[place];
        Text floors = cells + U' ';
        for (std::size_t at = 1; at < cells.size(); ++at) {
            if (floors[at] == U'*') {
                floors[at] = cells[at - 1] == U'_' || floors[at + 1] == U'_' ? U'_' : U' ';
            }
        }
        std::ranges::replace(cells, U'_', U' ');
        apart.insert(apart.end(), {cells, floors});
    }
    return apart;
}

std::string textOf(const TextLines& lines)
{
    std::string text;
    for (const Text& line : lines) {
        text += encoded(line) + '\n';
    }
    return text;
}

/// The drawing with the fewest flaws, among `best` and the result of each loose layout.
std::optional<Drawing> likeliestDrawing(const TextLines& block, std::optional<Drawing> best = {})
{
    const std::string text = textOf(block);
    for (const DrawingLayout& layout : looseLayoutsOf({block.begin(), block.end()})) {
        Source source("", text);
        DrawingParser parser(source, layout, DrawingParser::Mode::WithStars);
        if (parser.parse() == DrawingParser::Verdict::Whole) {
            if (Drawing drawing = parser.takeDrawing();
                !best || flawsIn(drawing.maze) < flawsIn(best->maze)) {
                best = std::move(drawing);
            }
        }
    }
    return best;
}

FoundDrawings only(std::optional<Drawing> drawing)
{
    return drawing ? FoundDrawings{{std::move(*drawing)}}
                   : FoundDrawings{{}, {{0, "it is cut short, or its walls do not line up"}}};
}

bool endsInStars(const FoundDrawings& found)
{
    return !found.lastProblem && !found.drawings.empty() && !found.drawings.back().stars.empty();
}

/// An empty frame of one row is a perfect maze too, so it does not count.
bool endsInPerfectMaze(const FoundDrawings& found)
{
    return !found.drawings.empty() && found.drawings.back().maze.rows() > 1 &&
           statisticsOf(found.drawings.back().maze).perfect();
}

/// For a drawing that has a tab after each piece: removes the tabs, and pads each piece to the
/// width of the widest piece in its column.
TextLines withPiecesJoined(TextLines lines)
{
    constexpr std::size_t widestPiece = 10;
    std::vector<std::size_t> widths;
    const auto join = [&](TextView line) {
        const bool measured = !holdsWord(line);
        Text joined;
        for (std::size_t column = 0; isOneOf(U'\t', line); ++column) {
            Text piece(line.substr(0, line.find(U'\t')));
            line.remove_prefix(piece.size() + 1);
            piece.erase(piece.find_last_not_of(U' ') + 1);
            widths.resize(std::max(widths.size(), column + 1), 1);
            if (measured && piece.size() <= widestPiece) {
                widths[column] = std::max(widths[column], piece.size());
            }
            piece.resize(std::max(piece.size(), widths[column]), U' ');
            joined += piece;
        }
        return joined + Text(line);
    };
    std::ranges::for_each(lines, join); // The first pass only finds the widths.
    std::ranges::transform(lines, lines.begin(), join);
    return lines;
}

/// The lines with their tabs expanded, or unchanged if `tabStop` is 0. Returns no lines for a text
/// that is far larger than a lab's output.
TextLines linesOfPrintout(std::string_view text, int tabStop)
{
    try {
        Source source("", text);
        source.restoreSpaces(tabStop, {});
        const std::vector<TextView> lines = source.lines();
        return source.lookAheadIsFull() ? TextLines() : TextLines(lines.begin(), lines.end());
    } catch (const Error&) {
        return {};
    }
}

FoundDrawings lastLineDrawing(const TextLines& lines, std::string_view text)
{
    const TextLines block = withFloorsApart(withWallsOnce(lastBlockOfBars(lines)));
    if (FoundDrawings found = findDrawings(textOf(block));
        !found.lastProblem && found.drawings.size() == 1 && found.drawings.front().line == 1) {
        return only(likeliestDrawing(block, std::move(found.drawings.front())));
    }
    if (auto loose = likeliestDrawing(block)) {
        return only(std::move(loose));
    }
    // The block may have been cut out wrongly, so search the whole text. But do not return an
    // unsolved drawing in place of the one with stars.
    FoundDrawings found = findDrawings(text);
    const bool bare = !found.lastProblem && !found.drawings.empty() && !endsInStars(found);
    return bare && std::ranges::any_of(block, isRowWithStars) ? only({}) : std::move(found);
}

FoundDrawings lastDrawingIn(const TextLines& lines, std::string_view text)
{
    const TextLines block = lastSolidBlock(lines, SolidBlocks::Any);
    if (block.empty()) {
        return lastLineDrawing(lines, text);
    }
    FoundDrawings last = only(likeliestDrawing(block));
    if (std::ranges::any_of(block, isRowWithStars) || endsInPerfectMaze(last)) {
        return last;
    }
    // A banner in large letters uses the same symbols, and may follow the solved maze.
    const TextLines starred = lastSolidBlock(lines, SolidBlocks::WithStars);
    FoundDrawings earlier =
        starred.empty() ? lastLineDrawing(lines, text) : only(likeliestDrawing(starred));
    return std::move(endsInStars(earlier) ? earlier : last);
}

std::int64_t flawsInLast(const FoundDrawings& found)
{
    return found.lastProblem || found.drawings.empty() ? INT64_MAX
                                                       : flawsIn(found.drawings.back().maze);
}

} // namespace

FoundDrawings findLastDrawing(std::string_view text)
{
    // An empty cell may be a zero byte, the default value of a Java char. But UTF-16 text has zero
    // bytes too, and must keep them.
    std::string bytes(text);
    if (!text.starts_with("\xFF\xFE") && !text.starts_with("\xFE\xFF")) {
        std::ranges::replace(bytes, '\0', ' ');
    }
    // Tab stops are eight columns apart in a terminal, and four in the consoles of many editors.
    FoundDrawings best = lastDrawingIn(linesOfPrintout(bytes, 8), bytes);
    if (bytes.find('\t') != std::string::npos) {
        for (const TextLines& lines :
             {linesOfPrintout(bytes, 4), withPiecesJoined(linesOfPrintout(bytes, 0))}) {
            if (FoundDrawings other = lastDrawingIn(lines, bytes);
                flawsInLast(other) < flawsInLast(best)) {
                best = std::move(other);
            }
        }
    }
    return best;
}

} // namespace clew
