// The part of DrawingParser that finds a drawing's faults and puts them into words.

#include "formats/drawing/DrawingParser.h"
#include "maze/Words.h"

#include <fmt/core.h>

#include <algorithm>

namespace clew {

void DrawingParser::fail(std::string cause) const
{
    throw DrawingProblem{m_peeked ? lineReached() : m_lastLine, std::move(cause)};
}

void DrawingParser::failAtColumn(int column) const
{
    fail(fmt::format("the {} in column {} does not line up with the walls above it",
                     quotation(m_line[column]), column + 1));
}

void DrawingParser::checkWallLine()
{
    if (m_rows.rows() > 0 && (glyphsIn(inFrame()) & ~(glyph::other | glyph::blank)) == 0 &&
        !showsPosts() && !(m_layout.keepsBlankLines && trimmed(m_line).empty())) {
        fail("the drawing is cut short: this should be a line of walls");
    }
    checkMargins();
    checkPosts();
}

/// Row numbers and labels may be beside a drawing, but walls may not.
void DrawingParser::checkMargins()
{
    if (m_layout.loose) {
        return;
    }
    const TextView before = m_line.substr(0, m_layout.left());
    const TextView after = m_line.substr(m_layout.right() + 1);
    if ((glyphsIn(before) & glyph::upright) != 0) {
        fail("this line starts further left than the lines above it");
    }
    if (((glyphsIn(after) & glyph::upright) != 0 && !holdsWord(after)) ||
        after.starts_with(Text(3, m_layout.dash))) {
        fail(fmt::format("this line is longer than the rows above, which have {}",
                         counted(m_cols, "cell")));
    }
    if (const int row = m_rows.rows() - 1; row >= 0) {
        if (hasSide(m_rows.row(row).front(), Direction::West)) {
            m_marks.add(roleBeside(Direction::West, before), {row, 0});
        }
        if (hasSide(m_rows.row(row).back(), Direction::East)) {
            m_marks.add(roleBeside(Direction::East, after), {row, m_cols - 1});
        }
    }
}

void DrawingParser::checkPosts()
{
    m_lastPosts.resize(m_layout.posts.size());
    std::ranges::transform(m_layout.posts, m_lastPosts.begin(),
                           [&](Post post) { return m_line[post.first]; });
    const auto shown = static_cast<int>(std::min(m_lastPosts.find(U' '), m_lastPosts.size()));
    if (m_everyPost && shown <= m_cols) {
        const bool endsEarly =
            shown > 0 && m_lastPosts.find_first_not_of(U' ', shown) == Text::npos;
        if (endsEarly && (shown < m_cols || m_open.back() != 0) && m_cols > 2) {
            fail(fmt::format("this row has {}, but the rows above have {}",
                             counted(shown - 1, "cell"), m_cols));
        }
        m_everyPost = false;
    }
}

void DrawingParser::checkBottom()
{
    if (m_rows.rows() == 0) {
        throw DrawingProblem{m_lastLine, "no row of cells follows this wall"};
    }
    const auto gaps = std::ranges::count(m_open, 1);
    // Some programs end a wall with a full bar, which does not mean that a wall continues below.
    const auto branchesSouth = [](char32_t post) {
        return glyphOf(post) == glyph::junction && reachesSouth(post);
    };
    const bool wallsGoOn = gaps > 0 && m_layout.rows != DrawingLayout::Rows::Floored &&
                           !armsOf(m_layout.post).has(Direction::North) &&
                           std::ranges::any_of(m_lastPosts, branchesSouth);
    // Even a loose drawing is cut short if it has neither a bottom wall nor an exit.
    if (m_layout.loose
            ? gaps > 1 && !hasSide(m_rows.row(m_rows.rows() - 1).back(), Direction::East)
            : !isWallWithGaps(gaps, m_cols) || wallsGoOn ||
                  (gaps == m_cols && (m_layout.keepsBlankLines || (m_cols > 1 && m_topGaps > 0)))) {
        throw DrawingProblem{m_lastLine,
                             "the drawing is cut short: it ends here, without a bottom wall"};
    }
}

} // namespace clew
