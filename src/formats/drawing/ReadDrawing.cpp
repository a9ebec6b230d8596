#include "formats/EndpointChoices.h"
#include "formats/Readers.h"
#include "formats/blocks/GridHeadings.h"
#include "formats/drawing/DrawingParser.h"
#include "maze/Statistics.h"

#include <fmt/core.h>

namespace clew {
namespace {

std::string_view styleOf(const DrawingLayout& layout)
{
    return layout.dash == U'_'                                      ? "underscore"
           : isBoxDrawing(layout.dash) || isBoxDrawing(layout.post) ? "unicode"
           : layout.post == U'|'                                    ? "lab"
           : layout.post == U'o'                                    ? "micromouse"
                                                                    : "plus";
}

/// A label on a line of its own marks the gap in the nearest wall, if that has just one gap.
void labelGap(EndpointMarks& marks, const Maze& maze, Direction side, Role role)
{
    if (const std::vector<Cell> gaps = cellsAtGaps(maze, side); gaps.size() == 1) {
        marks.add(role, gaps[0]);
    }
}

/// A mark in an underscore drawing usually means that its cell has no floor. But if that gives
/// loops, and floors under some of the marks make the maze perfect, this adds those floors.
void restoreHiddenFloors(Reading& reading, std::vector<Cell> cells, const Source& source)
{
    std::erase_if(cells, [&](Cell cell) { return cell.row == reading.maze.rows() - 1; });
    if (cells.empty() || cells.size() > mostHints || statisticsOf(reading.maze).loops == 0) {
        return;
    }
    std::optional<Maze> restored;
    for (unsigned subset = 1; subset < 1U << cells.size(); ++subset) {
        Maze maze = reading.maze;
        for (std::size_t i = 0; i < cells.size(); ++i) {
            if ((subset >> i & 1U) != 0) {
                maze.close(cells[i], Direction::South);
            }
        }
        if (!statisticsOf(maze).perfect()) {
            continue;
        }
        const Endpoints ends{cells.front(), {cells.back()}};
        if (restored && fewestMoves(*restored, ends) != fewestMoves(maze, ends)) {
            source.fail(fmt::format("cannot tell whether the mark at {} or the one at {} hides an "
                                    "underscore; take them out, and pass --start and --goal",
                                    toString(cells.front()), toString(cells.back())));
        }
        restored = std::move(maze);
    }
    if (restored) {
        reading.maze = std::move(*restored);
        reading.assumed.push_back({"a mark hides an underscore", wholeFile("underscore").options});
    }
}

/// Chooses a drawing in a file: the last of the largest ones, unless the options name one.
class DrawingChooser {
public:
    DrawingChooser(Source& source, const ReadOptions& options)
        : m_source(source), m_options(options)
    {
    }

    Reading read()
    {
        const auto problem =
            scanDrawings(m_source, DrawingParser::Mode::Walls,
                         std::bind_front(&DrawingChooser::take, this), m_options.drawingSize);
        if (problem && (!m_chosen || m_options.topLine == 0)) {
            m_source.failAt(problem->line, problem->cause);
        }
        if (!m_chosen) {
            m_source.fail(m_options.topLine == 0
                              ? "there is no line drawing of a maze in it"
                              : fmt::format("no drawing begins at line {}", m_options.topLine));
        }
        if (const Size size = m_chosen->maze.size();
            m_options.drawingSize != Size() && m_options.drawingSize != size) {
            m_source.failAt(m_line,
                            fmt::format("this drawing cannot be read as {}; it seems to be {}",
                                        toString(m_options.drawingSize), toString(size)));
        }
        addGuesses(*m_chosen);
        return std::move(*m_chosen);
    }

private:
    void take(DrawingParser& parser, const DrawingLayout& layout, int line, Role above)
    {
        if (m_options.topLine != 0 && line != m_options.topLine) {
            return;
        }
        MarkedDrawing drawing = parser.takeDrawing();
        Reading reading{.maze = std::move(drawing.maze), .format = styleOf(layout)};
        const std::int64_t cells = reading.maze.size().cells();
        if (m_chosen && m_chosen->maze.size().cells() > cells) {
            m_others.push_back({line, cells});
            return;
        }
        labelGap(drawing.marks, reading.maze, Direction::North, above);
        if (const Text* below = m_source.line()) {
            labelGap(drawing.marks, reading.maze, Direction::South,
                     roleBeside(Direction::South, *below));
        }
        const Legend& legend = m_options.legend;
        drawing.marks.giveTo(reading, {.floors = decoded(legend.floor),
                                       .starts = decoded(legend.start),
                                       .goals = decoded(legend.goal)});
        for (const Hint& hint : reading.hints) {
            if (!reading.starts.empty() && !reading.goals.empty()) {
                reading.assumed.push_back({hint.what + ", and it is not an endpoint"});
            }
        }
        restoreHiddenFloors(reading, parser.hiddenFloors(), m_source);
        if (m_chosen && m_chosen->maze == reading.maze) {
            // A solver's stars may have replaced the marks of the first drawing.
            reading.starts = reading.starts.empty() ? m_chosen->starts : reading.starts;
            reading.goals = reading.goals.empty() ? m_chosen->goals : reading.goals;
        } else if (m_chosen) {
            // A program that prints each step of generation begins with a maze of many regions.
            m_carving = m_chosen->maze.size() == reading.maze.size() &&
                        (m_carving || isUncarved(m_chosen->maze));
            if (!m_carving) {
                m_others.push_back({m_line, m_chosen->maze.size().cells()});
            }
        }
        m_chosen = std::move(reading);
        m_line = line;
        m_end = m_source.lineNumber() - 1;
        m_shortRows = parser.shortRows();
        m_commas = layout.commas;
        m_otherSizes = layout.otherSizes;
    }

    static bool isUncarved(const Maze& maze)
    {
        return 2 * statisticsOf(maze).regions > maze.size().cells();
    }

    void addGuesses(Reading& reading) const
    {
        std::vector<Choice> mazes = {mazeAtLine(m_line)};
        for (const auto& [line, cells] : m_others) {
            if (ignoredAreaRatio * cells >= reading.maze.size().cells() &&
                mazes.size() <= mostHints) {
                mazes.push_back(mazeAtLine(line));
            }
        }
        if (mazes.size() > 1) {
            reading.askAbout("it holds different mazes", std::move(mazes));
        }
        if (!m_otherSizes.empty()) {
            const auto sized = [](Size size) {
                return Choice{"it is " + toString(size), {.drawingSize = size}};
            };
            std::vector<Choice> sizes = {sized(reading.maze.size())};
            std::ranges::transform(m_otherSizes, std::back_inserter(sizes), sized);
            reading.askAbout("the drawing has no corner posts, and fits several sizes",
                             std::move(sizes));
        }
        if (!m_commas) {
            guessTabStops(reading, m_source, m_options);
        }
        const bool usual = m_shortRows.size() == 1 && m_shortRows[0].first > m_line + 1;
        guessIndents(reading, m_shortRows, usual, m_options);
        if (m_options.format == nullptr &&
            ((reading.goals.empty() && looksCutShort(reading.maze)) ||
             isSplitAtBottom(reading.maze))) {
            reading.askAbout(
                fmt::format(
                    "the drawing has gaps in its bottom wall, so it looks cut short after line {}",
                    m_end),
                {wholeFile(reading.format)});
        }
    }

    struct Other {
        int line = 0;
        std::int64_t cells = 0;
    };

    Source& m_source;
    const ReadOptions& m_options;
    std::optional<Reading> m_chosen;
    int m_line = 0;
    int m_end = 0;
    std::vector<ShortLines> m_shortRows;
    std::vector<Size> m_otherSizes;
    bool m_commas = false;
    bool m_carving = false;
    std::vector<Other> m_others;
};

} // namespace

Reading readDrawing(Source& source, const ReadOptions& options)
{
    std::vector<GridRow> above;
    for (const TextView line : source.lines(mostHeadings)) {
        if ((glyphsIn(line) & glyph::upright) != 0) {
            break;
        }
        above.push_back(
            {Text(isColumnNumbers(line) ? U"" : line), static_cast<int>(above.size()) + 1});
    }
    const GridHeadings headings(above, {}, source);
    Reading chosen = DrawingChooser(source, options).read();
    headings.addHints(chosen.hints, chosen.maze.size());
    const bool named = options.format != nullptr ? options.format->name == "micromouse"
                                                 : extensionOf(source.name()) == ".map";
    if (named) {
        chosen.format = "micromouse";
    }
    chosen.micromouse = named || (options.format == nullptr && chosen.format == "micromouse");
    return chosen;
}

} // namespace clew
