#pragma once

#include "formats/Cells.h"
#include "formats/EndpointMarks.h"
#include "formats/Guess.h"
#include "formats/MazeRows.h"
#include "formats/drawing/DrawingLayout.h"
#include "formats/drawing/Drawings.h"

namespace clew {

/// Reads one line drawing, row by row, under one layout.
class DrawingParser {
public:
    enum class Mode {
        Trial,     ///< Only looks ahead, and not far.
        Walls,     ///< Consumes the lines of the source.
        WithStars, ///< The same, and collects the stars.
    };

    enum class Verdict { NoDrawing, Broken, Whole };
    static constexpr int trialLines = 400;

    /// The top wall is `source.line(ahead)`. `ahead` must be 0 unless the mode is Trial.
    DrawingParser(Source& source, const DrawingLayout& layout, Mode mode, int ahead = 0);

    Verdict parse();

    /// How many lines were parsed, without blank ones. It is used to choose between layouts.
    int linesUnderstood() const { return m_linesUnderstood; }
    bool lastLineWasWalls() const { return m_lastWallLine == m_lastLine; }
    bool skippedBlankLine() const { return m_skippedBlankLine; }
    bool sawUnknownSymbols() const { return m_sawUnknownSymbols; }
    const DrawingProblem& problem() const { return m_problem; }

    /// Call it once, after parse() has returned Whole.
    MarkedDrawing takeDrawing();
    /// The cells in which a symbol may hide an underscore.
    const std::vector<Cell>& hiddenFloors() const { return m_hiddenFloors; }
    /// The rows of cells that may have lost the spaces at their start.
    std::vector<ShortLines> shortRows() const
    {
        return m_keptIndent ? std::vector<ShortLines>() : m_shortRows;
    }

private:
    int lineReached() const { return m_source.lineNumber() + m_ahead; }
    bool peek();
    void advance();
    void noteLength();
    [[noreturn]] void fail(std::string cause) const;
    [[noreturn]] void failAtColumn(int column) const;

    void readRows();
    bool anotherRow();
    void readRow();
    void readRowFromArms();
    void readCellLine(bool first);
    void noteLetterAt(Post post);
    void readWallLine();
    bool isMixedWallOpen(int col);
    bool isLooseWallOpen(int col) const;
    void checkMargins();
    void checkWallLine();
    void checkPosts();
    void checkBottom();
    void readContents(TextView contents, Cell cell);

    TextView between(int col) const;
    TextView inFrame() const;
    bool hasWall() const;
    bool showsPosts() const;
    bool hasBarAt(Post post) const;

    Source& m_source;
    const DrawingLayout& m_layout;
    Mode m_mode;
    int m_ahead;
    int m_cols;

    TextView m_line; ///< Padded with spaces to the right-hand wall.
    Text m_storage;
    bool m_peeked = false;
    bool m_afterBlank = false;
    bool m_skippedBlankLine = false;
    int m_lastLine = 0;
    int m_lastWallLine = 0;
    int m_linesUnderstood = 0;

    MazeRows m_rows;
    /// For each column: 1 if the last line of walls is open there.
    std::vector<std::uint8_t> m_open;
    Text m_lastPosts;
    Text m_wallPattern; ///< How the top wall draws a wall, if that has spaces in it: " - ".
    int m_topGaps = 0;
    bool m_sideGaps = false;
    bool m_everyPost;
    bool m_sawBars = false;
    bool m_sawWalls = false;
    bool m_sawUnknownSymbols = false;
    bool m_sawStars = false;
    bool m_keptIndent = false;
    std::vector<ShortLines> m_shortRows;
    std::vector<Cell> m_hiddenFloors;
    EndpointMarks m_marks;
    std::vector<Cell> m_stars;
    DrawingProblem m_problem;
};

/// Receives a whole drawing, the number of its first line, and the role of the label above it.
using OnDrawing = std::function<void(DrawingParser&, const DrawingLayout&, int line, Role above)>;

/// Finds each drawing in the rest of a text. Returns the last drawing's problem, if it has one.
/// A drawing that fits several sizes is read at the size `wanted`, if that is one of them.
std::optional<DrawingProblem> scanDrawings(Source& source, DrawingParser::Mode mode,
                                           const OnDrawing& found, Size wanted = {});

} // namespace clew
