#include "formats/drawing/DrawingParser.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace clew {
namespace {

using RowForm = DrawingLayout::Rows;

constexpr int tallestCell = 4;

} // namespace

DrawingParser::DrawingParser(Source& source, const DrawingLayout& layout, Mode mode, int ahead)
    : m_source(source), m_layout(layout), m_mode(mode), m_ahead(ahead), m_cols(layout.cols()),
      m_rows(m_cols), m_open(m_cols), m_everyPost(layout.everyPost)
{
}

DrawingParser::Verdict DrawingParser::parse()
{
    const bool gridOfPosts = m_layout.everyPost && m_cols > 1;
    try {
        readRows();
    } catch (const DrawingProblem& fault) {
        m_problem = fault;
        m_skippedBlankLine = m_skippedBlankLine || m_afterBlank;
        if (m_mode == Mode::Trial && m_source.lookAheadIsFull() && !peek()) {
            m_linesUnderstood = trialLines;
            return Verdict::Whole;
        }
        // A table or a banner has words in it, and a divider line has no bars under it.
        const bool words = m_rows.rows() <= 1 && peek() && holdsWord(inFrame());
        const bool begun = m_lastLine > 0 && (gridOfPosts || (m_sawBars && m_sawWalls));
        return begun && !words ? Verdict::Broken : Verdict::NoDrawing;
    }
    const bool onlyAFrame = !m_layout.loose && !gridOfPosts && !m_sawWalls && m_sawUnknownSymbols;
    return onlyAFrame ? Verdict::NoDrawing : Verdict::Whole;
}

MarkedDrawing DrawingParser::takeDrawing()
{
    m_stars.resize(m_sawStars ? m_stars.size() : 0);
    std::ranges::sort(m_stars);
    m_stars.erase(std::ranges::unique(m_stars).begin(), m_stars.end());
    return {{m_rows.build(), std::move(m_stars)}, std::move(m_marks)};
}

/// Makes m_line the next line, if there is one. It skips blank lines unless the layout keeps them.
bool DrawingParser::peek()
{
    while (!m_peeked && m_source.line(m_ahead) != nullptr) {
        m_line = shownLine(*m_source.line(m_ahead), m_layout.commas, m_storage);
        if (trimmed(m_line).empty() && !m_layout.loose && !m_layout.keepsBlankLines) {
            m_afterBlank = true;
            ++m_ahead;
            continue;
        }
        if (std::ssize(m_line) <= m_layout.right()) {
            m_storage = Text(m_line);
            m_line = m_storage.append(m_layout.right() + 1 - m_line.size(), U' ');
        }
        m_peeked = true;
    }
    return m_peeked;
}

void DrawingParser::advance()
{
    m_lastLine = lineReached();
    m_skippedBlankLine = m_skippedBlankLine || m_afterBlank;
    m_peeked = m_afterBlank = false;
    ++m_ahead;
    m_linesUnderstood += trimmed(m_line).empty() ? 0 : 1;
    if (m_mode != Mode::Trial) {
        noteLength();
        m_source.skipLines(std::exchange(m_ahead, 0));
    }
}

void DrawingParser::noteLength()
{
    constexpr std::size_t mostNoted = 3;
    const TextView line = *m_source.line(m_ahead - 1);
    if (m_linesUnderstood == 1 || trimmed(line).empty() || m_layout.commas ||
        isOneOf(U'\t', line)) {
        return;
    }
    m_keptIndent = m_keptIndent || line[0] == U' ';
    const int missing = m_layout.right() + 1 - static_cast<int>(line.size());
    if (missing <= 0 || glyphOf(line.back()) != glyph::bar) {
        return;
    }
    if (m_layout.rows != RowForm::Floored && !m_shortRows.empty() &&
        m_shortRows.back().first + m_shortRows.back().count == m_lastLine) {
        ++m_shortRows.back().count;
    } else if (m_shortRows.size() < mostNoted) {
        m_shortRows.push_back({m_lastLine, 1, missing});
    }
}

TextView DrawingParser::between(int col) const
{
    const int from = m_layout.posts[col].last + 1;
    return {m_line.data() + from, static_cast<std::size_t>(m_layout.posts[col + 1].first - from)};
}

TextView DrawingParser::inFrame() const
{
    return m_line.substr(m_layout.left(), m_layout.right() - m_layout.left() + 1);
}

bool DrawingParser::hasBarAt(Post post) const
{
    return ((glyphOf(m_line[post.first]) | glyphOf(m_line[post.last])) & glyph::bar) != 0;
}

bool DrawingParser::hasWall() const
{
    for (int col = 0; col < m_cols; ++col) {
        if (glyphsIn(between(col)) == glyph::dash || between(col) == m_wallPattern) {
            return true;
        }
    }
    return false;
}

bool DrawingParser::showsPosts() const
{
    const auto shown = std::ranges::count_if(
        m_layout.posts, [&](Post post) { return m_line[post.first] == m_layout.post; });
    return 2 * shown > m_cols + 1;
}

void DrawingParser::readRows()
{
    m_storage = m_layout.top;
    m_storage.resize(std::max<std::size_t>(m_storage.size(), m_layout.right() + 1), U' ');
    m_line = m_storage;
    m_peeked = true;
    for (int col = 0; col < m_cols && m_layout.everyPost; ++col) {
        const TextView wall = between(col);
        if (glyphsIn(wall) == (glyph::dash | glyph::blank) &&
            std::equal(wall.begin(), wall.end(), wall.rbegin())) {
            m_wallPattern = wall;
        }
    }
    readWallLine();
    m_topGaps = static_cast<int>(std::ranges::count(m_open, 1));
    if ((!m_layout.loose && !isWallWithGaps(m_topGaps, m_cols)) ||
        (m_topGaps == m_cols && m_layout.post == 0)) {
        fail("the top wall is missing");
    }
    m_sawWalls = false;
    advance();

    while (anotherRow()) {
        if (m_mode == Mode::Trial && m_linesUnderstood >= trialLines) {
            m_linesUnderstood = trialLines;
            return;
        }
        if (m_mode != Mode::Trial) {
            m_source.claimedSize(m_rows.rows() + 1, m_cols, lineReached());
        }
        readRow();
    }
    checkBottom();
}

bool DrawingParser::anotherRow()
{
    if (!peek() || m_layout.loose) {
        return m_peeked;
    }
    if (m_layout.rows == RowForm::ArmsOnly) {
        return std::ranges::any_of(m_lastPosts, reachesSouth);
    }
    const bool isWall = m_layout.rows != RowForm::Floored && hasWall();
    if (!isWall && (glyphsIn(inFrame()) & glyph::bar) != 0) {
        return hasBarAt(m_layout.posts.front()) || hasBarAt(m_layout.posts.back()) ||
               !holdsWord(inFrame());
    }
    // This line is either after the drawing, or a row without bars: a corridor open at both ends.
    const bool joined = m_topGaps == 0 && !m_sideGaps && std::ranges::count(m_open, 1) > 0;
    if (m_rows.rows() > 0 && !joined) {
        return false;
    }
    if (isWall || (m_layout.everyPost && showsPosts())) {
        return m_afterBlank && m_layout.post != 0;
    }
    return m_layout.post != 0 && (glyphsIn(inFrame()) & glyph::junction) == 0 &&
           !holdsWord(inFrame());
}

void DrawingParser::readRow()
{
    const std::span<Tile> tiles = m_rows.addRow();
    m_sawWalls = m_sawWalls || (m_rows.rows() > 1 && std::ranges::count(m_open, 0) > 0);
    for (int col = 0; col < m_cols; ++col) {
        addSide(tiles[col], Direction::North, m_open[col] != 0);
    }
    if (m_layout.rows == RowForm::ArmsOnly) {
        readRowFromArms();
    } else if (m_layout.rows == RowForm::Floored) {
        readCellLine(true);
    } else if (m_afterBlank && (hasWall() || (m_layout.post != U'|' && showsPosts()))) {
        for (Tile& tile : tiles) {
            addSide(tile, Direction::East);
            addSide(tile, Direction::West);
        }
    } else {
        const bool toPosts = m_layout.rows == RowForm::ToPosts;
        int lines = 0;
        do {
            readCellLine(lines == 0);
            advance();
            if (!peek()) {
                fail("the drawing is cut short: it ends here, without a bottom wall");
            }
            ++lines;
        } while (toPosts ? lines < tallestCell && !showsPosts() : lines < m_layout.cellLines);
    }
    m_sideGaps = m_sideGaps || hasSide(tiles.front(), Direction::West) ||
                 hasSide(tiles.back(), Direction::East);
    readWallLine();
    advance();
    for (int col = 0; col < m_cols; ++col) {
        addSide(tiles[col], Direction::South, m_open[col] != 0);
    }
}

void DrawingParser::readRowFromArms()
{
    const std::span<Tile> tiles = m_rows.row(m_rows.rows() - 1);
    for (int post = 0; post <= m_cols; ++post) {
        const int x = m_layout.posts[post].first;
        const bool wall = reachesSouth(m_lastPosts[post]);
        if (wall != armsOf(m_line[x]).has(Direction::North)) {
            failAtColumn(x);
        }
        m_sawBars = m_sawBars || wall;
        addSide(tiles[std::min(post, m_cols - 1)], Direction::West, !wall && post < m_cols);
        addSide(tiles[std::max(post - 1, 0)], Direction::East, !wall && post > 0);
    }
}

void DrawingParser::readCellLine(bool first)
{
    const int row = m_rows.rows() - 1;
    const std::span<Tile> tiles = m_rows.row(row);
    const bool floored = m_layout.rows == RowForm::Floored;
    int innerBars = 0;
    for (int col = 0; col <= m_cols; ++col) {
        const Post post = m_layout.posts[col];
        const bool open = !hasBarAt(post);
        const bool outer = col == 0 || col == m_cols;
        if (glyphOf(m_line[post.first]) == glyph::junction && !floored && !m_layout.loose) {
            fail("this line has posts, but should be a row of cells");
        }
        // If even the outer wall is thick, a bar must fill all the columns of its post.
        if (const Post left = m_layout.posts.front();
            m_layout.loose && left.first < left.last && !open &&
            glyphsIn(m_line.substr(post.first, post.last + 1 - post.first)) != glyph::bar) {
            failAtColumn(post.first);
        }
        if (col < m_cols) {
            if (!first && (!outer || m_layout.loose || m_layout.keepsBlankLines) &&
                open != hasSide(tiles[col], Direction::West)) {
                fail("this line has other walls than the one above; is a line of walls missing?");
            }
            addSide(tiles[col], Direction::West, open);
        }
        if (col > 0) {
            addSide(tiles[col - 1], Direction::East, open);
        }
        innerBars += open || outer ? 0 : 1;
        if (outer) {
            m_sawBars = m_sawBars || !open;
            readContents(m_line.substr(post.first, 1), {row, std::min(col, m_cols - 1)});
        } else {
            noteLetterAt(post);
        }
    }
    m_sawWalls = m_sawWalls || innerBars > 0;
    m_sawBars = m_sawBars || innerBars > 0;
    for (int col = 0; col < m_cols && !floored; ++col) {
        const TextView inside = between(col);
        const unsigned glyphs = glyphsIn(inside);
        if (glyphs == glyph::blank) {
            continue;
        }
        if (glyphs == glyph::dash || inside == m_wallPattern ||
            (m_layout.loose && (glyphs & glyph::dash) != 0)) {
            fail("this line has walls, but should be a row of cells");
        }
        readContents(inside, {row, col});
        // A letter such as S or E takes the place of the cell's star.
        if (m_mode == Mode::WithStars && trimmed(inside).size() == 1 &&
            isMark(trimmed(inside)[0])) {
            m_stars.push_back({row, col});
        }
    }
    checkMargins();
}

/// A letter at a post suggests that this layout's cells are too small.
void DrawingParser::noteLetterAt(Post post)
{
    const char32_t symbol = m_line[post.first];
    m_sawUnknownSymbols = m_sawUnknownSymbols || (isLetter(symbol) && symbol != m_layout.post);
}

void DrawingParser::readWallLine()
{
    for (int col = 0; col < m_cols; ++col) {
        noteLetterAt(m_layout.posts[col]);
        const unsigned glyphs = glyphsIn(between(col));
        const bool plain = glyphs == glyph::blank || glyphs == glyph::dash;
        m_open[col] = (plain            ? glyphs == glyph::blank
                       : m_layout.loose ? isLooseWallOpen(col)
                                        : isMixedWallOpen(col))
                          ? 1
                          : 0;
    }
    if (m_layout.rows != RowForm::Floored && !m_layout.loose) {
        checkWallLine();
    }
    m_lastWallLine = lineReached();
}

/// Whether a wall is open, if the text between its two posts is neither all dashes nor all spaces.
bool DrawingParser::isMixedWallOpen(int col)
{
    const TextView wall = between(col);
    const int x = m_layout.posts[col].last;
    if (wall.empty()) {
        return !armsOf(m_line[x]).has(Direction::East);
    }
    if (wall == m_wallPattern) {
        return false;
    }
    const unsigned glyphs = glyphsIn(wall);
    const bool floors = m_layout.dash == U'_' && m_rows.rows() > 0;
    if (glyphs == (glyph::dash | glyph::blank)) {
        fail(fmt::format("the wall in column {} is only partly drawn", x + 2));
    }
    const bool filled = wall.size() > 1 && wall.find_first_not_of(wall[0]) == TextView::npos;
    if (filled && isOneOf(wall[0], U"#█X")) {
        failAtColumn(x + 1);
    }
    // On a line of walls, a mark or a star belongs to a cell only if it is in a gap of the outer
    // wall. This line may turn out to be the bottom wall, so a mark goes to the cell above it. A
    // star is not kept, because the cell above most likely has its own.
    const std::size_t stars = m_stars.size();
    readContents(wall, {std::max(m_rows.rows() - 1, 0), col});
    if (!floors && m_rows.rows() > 0) {
        m_stars.resize(stars);
    }
    const bool marked = std::ranges::any_of(wall, isMark);
    if (m_layout.rows == RowForm::Floored && floors && wall.size() == 1) {
        m_hiddenFloors.push_back({m_rows.rows() - 1, col});
    }
    return (glyphs & glyph::dash) == 0 || (marked && !floors);
}

/// A wall must be symmetric, as " - " is. A gap may hold a star.
bool DrawingParser::isLooseWallOpen(int col) const
{
    const TextView wall = between(col);
    const unsigned glyphs = glyphsIn(wall) & ~glyph::blank;
    if (glyphs != glyph::other &&
        (glyphs != glyph::dash || !std::equal(wall.begin(), wall.end(), wall.rbegin()))) {
        failAtColumn(m_layout.posts[col].last + 1);
    }
    return glyphs == glyph::other;
}

void DrawingParser::readContents(TextView contents, Cell cell)
{
    const bool insideCell =
        contents.size() > 1 || m_layout.posts[cell.col].last + 1 == contents.data() - m_line.data();
    if (contents.size() > 2 && holdsWord(contents) && !m_layout.loose) {
        const Role role = roleOfLabel(contents);
        if (role == Role::None) {
            fail(fmt::format("{} is not part of a maze", quotation(trimmed(contents))));
        }
        m_marks.add(role, cell);
        return;
    }
    for (const char32_t& symbol : contents) {
        const unsigned kind = glyphOf(symbol);
        if (symbol == U'*') {
            m_sawStars = true;
            m_marks.add(symbol, cell);
            if (m_mode == Mode::WithStars) {
                m_stars.push_back(cell);
            }
        } else if (kind == glyph::other) {
            m_marks.add(symbol, cell);
            m_sawUnknownSymbols = m_sawUnknownSymbols || !isMark(symbol);
        } else if ((kind & glyph::upright) != 0 && insideCell) {
            failAtColumn(static_cast<int>(&symbol - m_line.data()));
        }
    }
}

} // namespace clew
