#include "formats/drawing/DrawingLayout.h"

#include "formats/Glyphs.h"

#include <algorithm>
#include <climits>

namespace clew {
namespace {

/// The pitch is the number of columns from one post to the next.
constexpr int widestPitch = 10;
constexpr int widestUsualPitch = 5; ///< With a wider pitch, a post between the two may be missing.
constexpr int mostCellLines = 3;    ///< The limit where no posts show how tall a cell is.
using glyph::upright;
/// Symbols that count as posts only if the top wall uses them as posts.
constexpr TextView occasionalPosts = U"oO0.,*#:·•xX@";

/// A range of columns, including both ends.
struct LineSpan {
    int left = INT_MAX;
    int right = -1;

    bool empty() const { return right < left; }
    int width() const { return right - left; }
    void include(int column)
    {
        left = std::min(left, column);
        right = std::max(right, column);
    }
    bool operator==(const LineSpan&) const = default;
};

bool hasCommaAfterEach(TextView line)
{
    bool separated = line.size() >= 5;
    for (std::size_t i = 1; separated && i < line.size(); i += 2) {
        separated = line[i] == line[1] && isOneOf(line[i], U",;\t");
    }
    return separated;
}

/// The part of the line that has the most dashes, when it is split at words and numbers.
LineSpan wallRangeOf(TextView line)
{
    const auto alphanumeric = [&](int i) {
        return i >= 0 && i < std::ssize(line) && (isLetter(line[i]) || isDigit(line[i]));
    };
    LineSpan best;
    int most = 0;
    for (int i = 0, from = 0, dashes = 0; i <= std::ssize(line); ++i) {
        if (i == std::ssize(line) ||
            (alphanumeric(i) && (alphanumeric(i - 1) || alphanumeric(i + 1)))) {
            if (dashes > most) {
                best = {from, i - 1};
                most = dashes;
            }
            from = i + 1;
            dashes = 0;
        } else if (glyphOf(line[i]) == glyph::dash || armsOf(line[i]).has(Direction::East)) {
            ++dashes;
        }
    }
    return best;
}

/// Sets the layout's dash and post, erases the text around the top wall, and returns its columns.
LineSpan isolateTopWall(DrawingLayout& layout)
{
    Text& top = layout.top;
    const LineSpan range = wallRangeOf(top);
    LineSpan wall;
    int firstDash = -1;
    for (int x = range.left; x <= range.right; ++x) {
        const unsigned kind = glyphOf(top[x]);
        if (kind == glyph::dash && firstDash < 0) {
            firstDash = x;
            layout.dash = top[x];
        }
        const bool endsDashes = x > range.left && glyphOf(top[x - 1]) == glyph::dash;
        if (layout.post == 0 &&
            ((kind & upright) != 0 || (endsDashes && isOneOf(top[x], occasionalPosts)))) {
            layout.post = top[x];
        }
    }
    for (int x = range.left; x <= range.right; ++x) {
        if ((glyphOf(top[x]) & (upright | glyph::dash)) != 0 || top[x] == layout.post) {
            wall.include(x);
        }
    }
    if (!wall.empty()) {
        top.resize(wall.right + 1);
        std::fill_n(top.begin(), wall.left, U' ');
    }
    return wall;
}

/// The columns that the bars and posts cover in the lines under the top wall.
LineSpan bodyExtent(Source& source, int ahead, const DrawingLayout& layout)
{
    constexpr int sampleLines = 8; // Enough to include a row without a gap.
    LineSpan body;
    Text storage;
    for (int i = 1; i <= sampleLines && source.line(ahead + i) != nullptr; ++i) {
        const TextView line = shownLine(*source.line(ahead + i), layout.commas, storage);
        bool any = false;
        for (int x = 0; x < std::ssize(line); ++x) {
            if ((glyphOf(line[x]) & upright) != 0) {
                body.include(x);
                any = true;
            }
        }
        // A line of walls without posts has no bar, and nor has a corridor from entrance to exit.
        const bool walls = layout.post == 0 && glyphsIn(line) == (glyph::dash | glyph::blank);
        if (!any && !walls && !trimmed(line).empty() && (i > 1 || holdsWord(line))) {
            break;
        }
    }
    return body;
}

/// Realigns a top wall that a prompt pushed to the right, or that lost its indentation.
LineSpan alignedTop(DrawingLayout& layout, LineSpan wall, LineSpan body, bool prompted)
{
    const int spare = body.empty() ? -1 : body.width() - wall.width();
    const bool outside = wall.left < body.left || wall.right > body.right;
    const bool fits = spare == 0 || (spare > 0 && spare <= 2 && (prompted || wall.left == 0));
    if (!outside || !fits) {
        return wall;
    }
    const int left = body.left + (spare + 1) / 2;
    layout.top = Text(left, U' ') + layout.top.substr(wall.left);
    return {left, left + wall.width()};
}

/// The posts of the top wall. Empty unless they are evenly spaced, so that none can be missing.
std::vector<Post> shownPosts(const DrawingLayout& layout, LineSpan wall)
{
    std::vector<Post> posts;
    for (int x = wall.left; x <= wall.right; ++x) {
        if ((glyphOf(layout.top[x]) & upright) == 0 && layout.top[x] != layout.post) {
            continue;
        }
        if (!posts.empty() && posts.back().first == x - 1) {
            posts.back().last = x;
        } else {
            posts.push_back({x, x});
        }
    }
    LineSpan pitches;
    for (std::size_t i = 1; i < posts.size(); ++i) {
        pitches.include(posts[i].first - posts[i - 1].last);
    }
    const bool regular = !pitches.empty() && pitches.left >= 2 && pitches.right <= widestPitch &&
                         pitches.right < 2 * pitches.left && posts.front().first == wall.left &&
                         posts.back().last == wall.right;
    return regular ? posts : std::vector<Post>();
}

void addRowForms(std::vector<DrawingLayout>& layouts, DrawingLayout layout, bool armsOnly)
{
    using Rows = DrawingLayout::Rows;
    const int pitch = layout.posts[1].first - layout.posts[0].last;
    const auto add = [&](Rows rows, int cellLines) {
        layout.rows = rows;
        layout.cellLines = cellLines;
        layouts.push_back(layout);
    };
    if (armsOnly) {
        add(Rows::ArmsOnly, 0);
        return;
    }
    const bool floored = layout.dash == U'_';
    if (floored && pitch == 2) {
        add(Rows::Floored, 0);
    }
    for (int lines = 1; lines <= mostCellLines; ++lines) {
        add(Rows::Fixed, lines);
    }
    if (floored && pitch > 2) {
        add(Rows::Floored, 0);
    }
    if (layout.everyPost && glyphOf(layout.post) != glyph::bar) {
        add(Rows::ToPosts, 0);
    }
}

/// Adds a layout for each pitch that fits the frame. Wider cells are likelier, and come first.
void addEvenLayouts(std::vector<DrawingLayout>& layouts, DrawingLayout layout, LineSpan frame,
                    bool armsOnly)
{
    // But cells 3 wide (a pitch of 4) are the most common, even where wider ones fit too.
    for (const int pitch : {4, 10, 9, 7, 6, 5, 8, 3, 2, 1}) {
        const bool fits = frame.left >= 0 && frame.width() >= pitch && frame.width() % pitch == 0;
        if (fits && (pitch > 1 || armsOnly)) {
            layout.posts.clear();
            for (int x = frame.left; x <= frame.right; x += pitch) {
                layout.posts.push_back({x, x});
            }
            addRowForms(layouts, layout, armsOnly);
        }
    }
}

} // namespace

TextView shownLine(TextView line, bool commas, Text& storage)
{
    if (!commas) {
        return withTabsExpanded(line, storage);
    }
    storage.clear();
    for (std::size_t i = 0; i < line.size(); i += 2) {
        storage += line[i];
    }
    return storage;
}

std::vector<DrawingLayout> layoutsAt(Source& source, int ahead)
{
    const Text& line = *source.line(ahead);
    if ((glyphsIn(line) & (glyph::dash | glyph::junction)) == 0) {
        return {};
    }
    Text storage;
    DrawingLayout layout{.commas = hasCommaAfterEach(line)};
    layout.top = shownLine(line, layout.commas, storage);
    const auto indent = static_cast<int>(layout.top.find_first_not_of(U' '));
    LineSpan wall = isolateTopWall(layout);
    if (wall.empty()) {
        return {};
    }
    const LineSpan body = bodyExtent(source, ahead, layout);
    if (body.empty() && layout.post == 0) {
        return {};
    }
    wall = alignedTop(layout, wall, body, indent < wall.left);

    const bool box = isBoxDrawing(layout.post) || isBoxDrawing(layout.dash);
    const Text* next = source.line(ahead + 1);
    const bool armsOnly = box && next != nullptr && std::ranges::any_of(*next, [](char32_t symbol) {
                              return isBoxDrawing(symbol) && glyphOf(symbol) != glyph::bar;
                          });
    std::vector<DrawingLayout> layouts;
    // Box drawing shows a post only where walls meet.
    if (layout.posts = shownPosts(layout, wall);
        !layout.posts.empty() && !isBoxDrawing(layout.post)) {
        layout.everyPost = true;
        addRowForms(layouts, layout, false);
        // Do not try narrower cells, because a broken drawing could fit them.
        if (layout.posts[1].first - layout.posts[0].last <= widestUsualPitch &&
            (layout.cols() >= 3 || layout.post == U'|')) {
            return layouts;
        }
        layout.everyPost = false;
    }

    // The corners of the top wall may be missing, and so may a whole cell's wall at either end.
    const auto outward = [&](int x) { return glyphOf(layout.top[x]) == glyph::dash ? 1 : 0; };
    const LineSpan widened{wall.left - outward(wall.left), wall.right + outward(wall.right)};
    std::vector<LineSpan> frames;
    for (const LineSpan frame : {body, wall, widened}) {
        const bool holdsWall = frame.left <= wall.left && frame.right >= wall.right;
        if (holdsWall && std::ranges::find(frames, frame) == frames.end()) {
            frames.push_back(frame);
            addEvenLayouts(layouts, layout, frame, armsOnly);
        }
    }
    return layouts;
}

std::vector<DrawingLayout> looseLayoutsOf(const std::vector<TextView>& lines)
{
    // The widths of the left wall, a cell and the other walls. First the lab's widths, then the
    // lab's with doubled bars, and then the others, the widest first.
    constexpr auto widths = std::to_array<std::array<int, 3>>({{1, 3, 1},
                                                               {1, 3, 2},
                                                               {1, 7, 1},
                                                               {1, 5, 1},
                                                               {3, 3, 3},
                                                               {1, 4, 1},
                                                               {2, 2, 2},
                                                               {1, 2, 1},
                                                               {1, 1, 1}});
    // Far more than a terminal shows. Without it, a small text could give a huge maze.
    constexpr int mostCellsAlongASide = 1000;
    // Row numbers and labels may be beside a line of cells, but not beside a line of walls.
    std::array<LineSpan, mostCellLines> frames;
    for (int line = 0; line < std::ssize(lines); ++line) {
        for (int x = 0; x < std::ssize(lines[line]); ++x) {
            for (int cellLines = 1; cellLines <= mostCellLines; ++cellLines) {
                const unsigned kind = glyphOf(lines[line][x]);
                if (line % (cellLines + 1) == 0 ? kind != glyph::blank : kind == glyph::bar) {
                    frames[cellLines - 1].include(x);
                }
            }
        }
    }
    std::vector<DrawingLayout> layouts;
    for (const auto [outer, cell, inner] : widths) {
        for (int cellLines = mostCellLines; cellLines > 0; --cellLines) {
            const LineSpan frame = frames[cellLines - 1];
            const int pitch = cell + inner;
            const int cols = frame.empty() ? 0 : (frame.width() - 2 * outer + pitch) / pitch;
            if (cols < 1 ||
                std::max<std::int64_t>(cols, std::ssize(lines) / (cellLines + 1)) >
                    mostCellsAlongASide ||
                frame.width() >= cols * pitch + outer) {
                continue;
            }
            layouts.push_back({.top = Text(lines[0]), .cellLines = cellLines, .loose = true});
            for (int end = frame.left + outer; layouts.back().cols() < cols; end += pitch) {
                layouts.back().posts.push_back({std::max(end - inner, frame.left), end - 1});
            }
        }
    }
    return layouts;
}

} // namespace clew
