#include "formats/drawing/LastDrawing.h"

#include "formats/Source.h"
#include "formats/drawing/MeasuredDrawing.h"
#include "maze/Error.h"
#include "maze/Statistics.h"

#include <algorithm>

namespace clew {
namespace {

/// Where each cell draws all its own walls, every inner line of walls comes twice.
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

/// Where stars stand among the underscores of their cells' floors, a line can pass for either cells
/// or walls. This gives the floors a line of their own.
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

std::optional<Drawing> readAsMazeFile(const TextLines& block)
{
    std::string text;
    for (const Text& line : block) {
        text += encoded(line) + '\n';
    }
    FoundDrawings found = findDrawings(text);
    if (found.lastProblem || found.drawings.size() != 1 || found.drawings.front().line != 1) {
        return std::nullopt;
    }
    return std::move(found.drawings.front());
}

std::int64_t flawsIn(const Drawing& drawing)
{
    const Statistics statistics = statisticsOf(drawing.maze);
    return statistics.loops + statistics.regions + std::ssize(drawing.maze.gaps());
}

/// A drawing that is small or has no posts may fit several sizes of cell. The wrong size makes it
/// full of loops and holes, so the reading with the fewest is what its author meant.
FoundDrawings bestOf(std::vector<Drawing> readings)
{
    return {{std::move(*std::ranges::min_element(readings, {}, flawsIn))}};
}

FoundDrawings unreadable()
{
    return {{}, DrawingProblem{0, "it is cut short, or its walls do not line up"}};
}

bool endsInStars(const FoundDrawings& found)
{
    return !found.lastProblem && !found.drawings.empty() && !found.drawings.back().stars.empty();
}

/// An empty frame is a perfect maze too, but only of one row.
bool endsInPerfectMaze(const FoundDrawings& found)
{
    return !found.drawings.empty() && found.drawings.back().maze.rows() > 1 &&
           statisticsOf(found.drawings.back().maze).perfect();
}

/// The lines as a terminal shows them. Gives none for a text that is far larger than the lab's.
TextLines linesOfPrintout(std::string_view text)
{
    const std::string bytes = asPrinted(text);
    TextLines lines;
    std::size_t characters = 0;
    Text storage;
    try {
        for (Source source("", bytes); source.line() != nullptr; source.skipLines()) {
            characters += lines.emplace_back(withTabsExpanded(*source.line(), storage)).size();
            if (characters > maxLookAhead) {
                return {};
            }
        }
    } catch (const Error&) {
        return {};
    }
    return lines;
}

FoundDrawings readSolidBlock(const TextLines& block)
{
    std::vector<Drawing> readings = measuredDrawings(block);
    return readings.empty() ? unreadable() : bestOf(std::move(readings));
}

FoundDrawings lastLineDrawing(TextLines lines, std::string_view text)
{
    const TextLines block = withFloorsApart(withWallsOnce(lastBlockOfBars(std::move(lines))));
    std::vector<Drawing> readings = measuredDrawings(block);
    if (auto parsed = readAsMazeFile(block)) {
        readings.push_back(std::move(*parsed));
    }
    if (!readings.empty()) {
        return bestOf(std::move(readings));
    }
    // The block may have been cut wrongly. But the bare drawing must not pass for a starred one.
    FoundDrawings found = findDrawings(text);
    const bool bare = !found.lastProblem && !found.drawings.empty() && !endsInStars(found);
    return bare && std::ranges::any_of(block, isRowWithStars) ? unreadable() : std::move(found);
}

} // namespace

FoundDrawings findLastDrawing(std::string_view text)
{
    TextLines lines = linesOfPrintout(text);
    const TextLines block = lastSolidBlock(lines, SolidBlocks::Any);
    if (block.empty()) {
        return lastLineDrawing(std::move(lines), text);
    }
    FoundDrawings last = readSolidBlock(block);
    if (std::ranges::any_of(block, isRowWithStars) || endsInPerfectMaze(last)) {
        return last;
    }
    // Large letters are drawn with the same symbols, and may follow the solved maze.
    const TextLines starred = lastSolidBlock(lines, SolidBlocks::WithStars);
    FoundDrawings earlier =
        starred.empty() ? lastLineDrawing(std::move(lines), text) : readSolidBlock(starred);
    return std::move(endsInStars(earlier) ? earlier : last);
}

} // namespace clew
