#pragma once

#include "formats/Source.h"

namespace clew {

/// A post is a corner where walls can meet, such as each + in "+---+". This is its columns in the
/// text: two if the bars are doubled.
struct Post {
    int first = 0;
    int last = 0;
};

/// One way to divide a line drawing into cells.
struct DrawingLayout {
    /// How the lines of text make up a row of cells.
    enum class Rows {
        Fixed,    ///< `cellLines` lines of cells, then a line of walls.
        ToPosts,  ///< Any number of lines of cells, up to the next line of posts.
        Floored,  ///< One line, in which an underscore is a cell's floor.
        ArmsOnly, ///< Only lines of box-drawing posts, whose arms are the walls.
    };

    Text top; ///< The top wall, aligned with the other lines and without any prompt.
    std::vector<Post> posts;
    Rows rows = Rows::Fixed;
    int cellLines = 1;
    char32_t dash = U'-';
    char32_t post = 0;      ///< The symbol of the top wall's posts, if it has any.
    bool everyPost = false; ///< The top wall shows each post.
    bool commas = false;    ///< A comma follows every character.
    /// The text is known to be exactly one drawing. So its posts may be any symbol or missing, and
    /// its outer wall may have many gaps.
    bool loose = false;
    /// Blank lines are parsed too. Without posts, a line of walls that are all open is blank.
    bool keepsBlankLines = false;
    /// If the drawing does not show its cell size: the other sizes of maze that fit it.
    std::vector<Size> otherSizes;

    int cols() const { return static_cast<int>(posts.size()) - 1; }
    int left() const { return posts.front().first; }
    int right() const { return posts.back().last; }
};

/// The line with its tabs replaced by spaces, or without its separating commas if `commas` is set.
TextView shownLine(TextView line, bool commas, Text& storage);

/// The layouts that may fit a drawing whose top wall is `source.line(ahead)`, the likeliest first.
std::vector<DrawingLayout> layoutsAt(Source& source, int ahead);

/// The loose layouts for a text that is one drawing: one for each usual cell size.
std::vector<DrawingLayout> looseLayoutsOf(const std::vector<TextView>& lines);

} // namespace clew
