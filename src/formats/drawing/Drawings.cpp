#include "formats/drawing/Drawings.h"

#include "formats/Readers.h"
#include "formats/drawing/DrawingParser.h"
#include "maze/Error.h"
#include "maze/Statistics.h"

#include <algorithm>
#include <set>
#include <tuple>
#include <utility>

namespace clew {
namespace {

using Verdict = DrawingParser::Verdict;

/// Whether the drawing leaves no real doubt about the cell size. Posts show it, and so do spaces in
/// their place. Otherwise each of several lines between the columns must have a wall on it, or the
/// maze must be perfect and more than a corridor.
bool showsCellSize(const DrawingLayout& layout, const Maze& maze)
{
    if (layout.post != 0 || layout.top.find(Text{layout.dash, U' ', layout.dash}) != Text::npos) {
        return true;
    }
    std::set<int> walledLines;
    for (const Cell cell : everyCell({maze.rows(), maze.cols() - 1})) {
        if (!maze.isOpen(cell, Direction::East)) {
            walledLines.insert(cell.col);
        }
    }
    return (maze.cols() > 2 && std::ssize(walledLines) == maze.cols() - 1) ||
           (std::min(maze.rows(), maze.cols()) > 1 && statisticsOf(maze).perfect());
}

/// The result of parsing with one layout.
struct LayoutTrial {
    DrawingLayout layout;
    /// Compared in order: the lines parsed, the verdict, whether it has the wanted size, whether
    /// every symbol is explained, and whether every blank line is.
    std::tuple<int, Verdict, bool, bool, bool> fit;
    std::int64_t flaws = 0;
    Size size; ///< Set only if the whole drawing was parsed.
    bool sizeIsShown = true;
};

/// The layout that fits best, and then has the fewest flaws, if a drawing starts here.
std::optional<DrawingLayout> bestLayoutAt(Source& source, int ahead, Size wanted = {})
{
    std::vector<LayoutTrial> trials;
    const auto attempt = [&](const DrawingLayout& layout) {
        DrawingParser parser(source, layout, DrawingParser::Mode::Trial, ahead);
        const Verdict verdict = parser.parse();
        const bool ended = parser.linesUnderstood() < DrawingParser::trialLines;
        // Box drawing shows where its posts are, so an open room does not suggest larger cells.
        const bool judged = verdict == Verdict::Whole && parser.lastLineWasWalls() &&
                            !isBoxDrawing(layout.dash) && (ended || layout.post == 0);
        LayoutTrial trial{layout};
        if (judged) {
            const Maze maze = parser.takeDrawing().maze;
            trial.flaws = flawsIn(maze);
            trial.size = maze.size();
            trial.sizeIsShown = !ended || showsCellSize(layout, maze);
        }
        trial.fit = {parser.linesUnderstood(), verdict, judged && trial.size == wanted,
                     judged && !parser.sawUnknownSymbols(), !parser.skippedBlankLine()};
        if (verdict != Verdict::NoDrawing) {
            trials.push_back(std::move(trial));
        }
        return parser.skippedBlankLine();
    };
    const auto attemptWithBlankLines = [&](DrawingLayout layout) {
        if (attempt(layout) && layout.rows == DrawingLayout::Rows::Fixed && !layout.everyPost) {
            layout.keepsBlankLines = true;
            attempt(layout);
        }
    };
    const auto best = [&]() -> const LayoutTrial& {
        return *std::ranges::max_element(trials, {}, [](const LayoutTrial& trial) {
            return std::pair(trial.fit, -trial.flaws);
        });
    };
    std::vector<DrawingLayout> layouts = layoutsAt(source, ahead);
    std::ranges::for_each(layouts, attemptWithBlankLines);
    if (trials.empty()) {
        return std::nullopt;
    }
    // A missing post is a fault, but it is more likely than cells of the wrong size.
    for (DrawingLayout& layout : layouts) {
        if (std::exchange(layout.everyPost, false) &&
            std::get<Verdict>(best().fit) == Verdict::Whole) {
            attemptWithBlankLines(layout);
        }
    }
    const LayoutTrial& winner = best();
    DrawingLayout chosen = winner.layout;
    for (const LayoutTrial& other : trials) {
        if (!winner.sizeIsShown && other.fit == winner.fit && other.size != winner.size &&
            std::ranges::count(chosen.otherSizes, other.size) == 0) {
            chosen.otherSizes.push_back(other.size);
        }
    }
    return chosen;
}

bool isRowOfCells(TextView line)
{
    return (glyphsIn(line) & (glyph::bar | glyph::dash | glyph::junction)) == glyph::bar &&
           !holdsWord(line);
}

/// Searches a text, and reports each whole drawing.
class DrawingScanner {
public:
    DrawingScanner(Source& source, DrawingParser::Mode mode, Size wanted)
        : m_source(source), m_mode(mode), m_wanted(wanted)
    {
    }

    /// Returns the problem, if the last drawing had one.
    std::optional<DrawingProblem> scan(const OnDrawing& found)
    {
        while (m_source.line() != nullptr) {
            const std::optional<DrawingLayout> layout = bestLayoutAt(m_source, 0, m_wanted);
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
    Size m_wanted;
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
                                           const OnDrawing& found, Size wanted)
{
    return DrawingScanner(source, mode, wanted).scan(found);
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
