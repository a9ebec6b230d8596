#include "formats/drawing/Drawings.h"

#include "formats/Readers.h"
#include "formats/drawing/DrawingParser.h"
#include "maze/Error.h"
#include "maze/Statistics.h"

#include <algorithm>
#include <utility>

namespace clew {
namespace {

using Verdict = DrawingParser::Verdict;

/// The layout that parses the most lines with the fewest flaws, if a drawing starts here.
std::optional<DrawingLayout> bestLayoutAt(Source& source, int ahead)
{
    std::optional<DrawingLayout> best;
    std::tuple<int, Verdict, bool, std::int64_t> bestScore;
    const auto attempt = [&](const DrawingLayout& layout) {
        DrawingParser trial(source, layout, DrawingParser::Mode::Trial, ahead);
        const Verdict verdict = trial.parse();
        // Box drawing shows where its posts are, so an open room does not suggest larger cells.
        const bool judged = verdict == Verdict::Whole && trial.lastLineWasWalls() &&
                            !isBoxDrawing(layout.dash) &&
                            trial.linesUnderstood() < DrawingParser::trialLines;
        const std::tuple score(trial.linesUnderstood(), verdict,
                               judged && !trial.sawUnknownSymbols(),
                               judged ? -flawsIn(trial.takeDrawing().maze) : 0);
        if (verdict != Verdict::NoDrawing && score > bestScore) {
            bestScore = score;
            best = layout;
        }
    };
    std::vector<DrawingLayout> layouts = layoutsAt(source, ahead);
    std::ranges::for_each(layouts, attempt);
    // A missing post is a fault, but it is more likely than cells of the wrong size.
    for (DrawingLayout& layout : layouts) {
        if (std::exchange(layout.everyPost, false) &&
            std::get<Verdict>(bestScore) == Verdict::Whole) {
            attempt(layout);
        }
    }
    return best;
}

bool isRowOfCells(TextView line)
{
    return (glyphsIn(line) & (glyph::bar | glyph::dash | glyph::junction)) == glyph::bar &&
           !holdsWord(line);
}

/// Searches a text, and reports each whole drawing.
class DrawingScanner {
public:
    DrawingScanner(Source& source, DrawingParser::Mode mode) : m_source(source), m_mode(mode) {}

    /// Returns the problem, if the last drawing had one.
    std::optional<DrawingProblem> scan(const OnDrawing& found)
    {
        while (m_source.line() != nullptr) {
            const std::optional<DrawingLayout> layout = bestLayoutAt(m_source, 0);
            if (layout && !m_belowCells) {
                read(*layout, found);
                continue;
            }
            // Lines under a row of cells are the rest of a drawing, even if they look complete.
            if (layout && !m_broken) {
                m_problem = {m_source.lineNumber() - 1, "this drawing has no top wall"};
                m_broken = true;
            }
            skipLine();
        }
        return m_problem;
    }

private:
    void read(const DrawingLayout& layout, const OnDrawing& found)
    {
        const int top = m_source.lineNumber();
        DrawingParser parser(m_source, layout, m_mode);
        if (parser.parse() == Verdict::Whole) {
            m_problem.reset();
            m_broken = false;
            found(parser, layout, top, m_label);
        } else if (!(m_broken || m_belowBars) || m_source.lineNumber() > top + 1) {
            // A single wall under other bars is only the end of a table, or of a broken drawing.
            m_problem = parser.problem();
            m_broken = true;
        }
        m_label = Role::None;
        m_belowBars = false;
        m_belowCells = m_broken && !parser.lastLineWasWalls();
        spend(std::int64_t{m_source.lineNumber() - top} * layout.cols() / 256 + 2000);
        if (m_source.lineNumber() == top) {
            skipLine();
        }
    }

    void skipLine()
    {
        const Text& line = *m_source.line();
        const bool hasBars = (glyphsIn(line) & glyph::upright) != 0;
        m_belowCells = isRowOfCells(line) || (m_belowCells && trimmed(line).empty() && !m_broken);
        m_broken = m_broken && hasBars;
        m_belowBars = hasBars;
        if (hasBars || trimmed(line).size() > 1 || m_label == Role::None) {
            m_label = roleBeside(Direction::North, line);
        }
        spend(std::ssize(line) + (hasBars ? 200 : 0));
        m_source.skipLines();
    }

    /// Limits the total work, to stop an endless stream. One unit is one character of other text.
    void spend(std::int64_t work)
    {
        m_work += work;
        if (m_work > 8 * static_cast<std::int64_t>(maxLookAhead)) {
            m_source.failAt(m_source.lineNumber(), "there is far more text than a maze needs");
        }
    }

    Source& m_source;
    DrawingParser::Mode m_mode;
    std::optional<DrawingProblem> m_problem;
    bool m_broken = false; ///< Still inside the drawing that had the problem.
    bool m_belowBars = false;
    bool m_belowCells = false;
    Role m_label = Role::None;
    std::int64_t m_work = 0;
};

} // namespace

std::int64_t flawsIn(const Maze& maze)
{
    const Statistics statistics = statisticsOf(maze);
    return statistics.loops + statistics.regions + std::ssize(maze.gaps());
}

std::optional<DrawingProblem> scanDrawings(Source& source, DrawingParser::Mode mode,
                                           const OnDrawing& found)
{
    return DrawingScanner(source, mode).scan(found);
}

FoundDrawings findDrawings(std::string_view text)
{
    Source source("", text);
    FoundDrawings found;
    try {
        const auto keep = [&](DrawingParser& parser, const DrawingLayout&, int line, Role) {
            found.drawings.emplace_back(parser.takeDrawing()).line = line;
        };
        found.lastProblem = scanDrawings(source, DrawingParser::Mode::WithStars, keep);
    } catch (const Error& error) {
        found.lastProblem = {0, error.what()};
    }
    return found;
}

bool isMostlyLines(Source& source)
{
    std::int64_t bars = 0;
    std::int64_t lead = 0;
    for (const TextView line : source.lines()) {
        if (holdsWord(line)) {
            continue;
        }
        // A single corridor has posts, but no bar.
        const TextView wall = trimmed(line);
        const bool posts = wall.size() >= 3 && isOneOf(wall[0], U"+o") && wall.back() == wall[0];
        bars += posts && wall[1] == U'-' ? 1 : 0;
        for (const char32_t symbol : line) {
            const unsigned kind = glyphOf(symbol);
            bars += kind == glyph::bar || isBoxDrawing(symbol) ? 1 : 0;
            lead += kind == glyph::blank || isOneOf(symbol, U",;\t") ? 0
                    : kind == glyph::other                           ? -1
                                                                     : 2;
        }
    }
    return bars > 0 && lead > 0;
}

bool looksLikeDrawing(Source& source, const ReadOptions& /*options*/)
{
    // Trials are slow, so limit them for a long text that is full of dashes.
    int trials = 2000;
    for (int ahead = 0; trials > 0 && source.line(ahead) != nullptr; ++ahead) {
        if ((glyphsIn(*source.line(ahead)) & (glyph::dash | glyph::junction)) != 0) {
            --trials;
            if (bestLayoutAt(source, ahead)) {
                return true;
            }
        }
    }
    return false;
}

} // namespace clew
