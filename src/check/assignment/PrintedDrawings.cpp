#include "check/assignment/PrintedDrawings.h"

#include "check/assignment/BlockMazes.h"

#include <algorithm>
#include <set>

namespace clew {
namespace {

/// The ways to cut a printed line into cells.
enum class Cutting {
    Characters,
    Words,     ///< Separated by spaces, commas, quotes or brackets, as in [1, 0, '*'].
    WideCells, ///< Two spaces are one cell, beside symbols that are twice as wide.
};

/// Where the cells are in the lines.
struct Spacing {
    std::size_t margin;
    std::size_t across;
    std::size_t down;
};

/// Gives a word of several letters one symbol, from Unicode's private range.
char32_t symbolOfWord(TextView word)
{
    constexpr char32_t first = 0xF0000;
    return word.size() == 1 ? word[0] : first + std::hash<TextView>()(word) % 0xFFFE;
}

Text cutLine(Text line, Cutting cutting, TextView route)
{
    // "-1" and "10" are each one symbol, where "<>^v" is four.
    const bool isNumber = route.size() > 1 && numberIn(route);
    Text cells;
    if (cutting == Cutting::Words) {
        for (const TextView word : wordsOf(line, U" \t,;[]'\"|")) {
            cells += word == route ? routeSymbol : symbolOfWord(word);
        }
    } else {
        for (std::size_t at = 0; at < line.size(); ++at) {
            cells += line[at];
            at += cutting == Cutting::WideCells && line[at] == U' ' && line[at + 1] == U' ' ? 1 : 0;
        }
    }
    std::ranges::replace_if(
        cells, [&](char32_t symbol) { return !isNumber && isOneOf(symbol, route); }, routeSymbol);
    return cells;
}

class DrawingSearch {
public:
    DrawingSearch(const Maze& maze, TextView route)
        : m_maze(maze), m_blank(isOneOf(U' ', route) ? routeSymbol : U' '),
          m_walls(cellsWhere(maze.size(), [&](Cell cell) { return maze.isSolid(cell); }))
    {
    }

    /// The drawing whose first row is lines[0], if there is one.
    std::optional<PrintedDrawing> at(std::span<const Text> lines, Spacing spacing) const
    {
        // A prompt that did not end its line pushes the first row to the right.
        const std::size_t second = lines[spacing.down].size();
        const std::size_t prompt = lines[0].size() - std::min(lines[0].size(), second);
        auto drawing = at(lines, spacing, 0);
        return drawing || prompt == 0 ? drawing : at(lines, spacing, prompt);
    }

private:
    std::optional<PrintedDrawing> at(std::span<const Text> lines, Spacing spacing,
                                     std::size_t prompt) const
    {
        const auto columnOf = [&](Cell cell) {
            return spacing.margin + cell.col * spacing.across + (cell.row == 0 ? prompt : 0);
        };
        const auto symbolAt = [&](Cell cell) {
            const Text& line = lines[cell.row * spacing.down];
            return columnOf(cell) < line.size() ? line[columnOf(cell)] : m_blank;
        };
        char32_t wall = routeSymbol;
        std::size_t crossed = 0;
        for (const Cell cell : m_walls) {
            const char32_t symbol = symbolAt(cell);
            wall = wall == routeSymbol ? symbol : wall;
            if (symbol == routeSymbol ? 2 * ++crossed > m_walls.size() + 1 : symbol != wall) {
                return std::nullopt;
            }
        }
        // Ordinary text can match a few walls by chance. So with few walls, the floor may have only
        // a few symbols, and no other text may follow a row.
        constexpr std::size_t wallsBeyondChance = 20;
        constexpr std::size_t mostFloorSymbols = 3;
        const bool isInDoubt = m_walls.size() < wallsBeyondChance;
        std::set<char32_t> floors;
        PrintedDrawing drawing{.mayBeChance = isInDoubt,
                               .penalty = crossed + spacing.margin + spacing.across + spacing.down};
        for (Cell cell; cell.row < m_maze.rows(); ++cell.row) {
            Text& row = drawing.rows.emplace_back();
            for (cell.col = 0; cell.col < m_maze.cols(); ++cell.col) {
                row += symbolAt(cell);
                drawing.penalty += columnOf(cell) < lines[cell.row * spacing.down].size() ? 0 : 1;
                if (!m_maze.isSolid(cell) && cell != m_maze.start() && !m_maze.isGoal(cell) &&
                    row.back() != routeSymbol) {
                    floors.insert(row.back());
                }
            }
            // Some show only the route, with one symbol for walls and floor alike.
            if (floors.contains(wall) &&
                (floors.size() > 1 || wall == U' ' || symbolAt(m_maze.start()) != routeSymbol)) {
                return std::nullopt;
            }
            const std::size_t end = lines[cell.row * spacing.down].find_last_not_of(U' ') + 1;
            if ((isInDoubt || floors.contains(wall)) &&
                (floors.size() > mostFloorSymbols ||
                 (cell.row + 1 < m_maze.rows() && end > columnOf(cell) + 2))) {
                return std::nullopt;
            }
        }
        return isInDoubt && wall == U' ' && floors.empty() ? std::nullopt
                                                           : std::optional(std::move(drawing));
    }

    const Maze& m_maze;
    char32_t m_blank;
    std::vector<Cell> m_walls;
};

} // namespace

std::vector<PrintedDrawing> drawingsIn(std::string_view output, const Maze& maze, TextView route)
{
    constexpr std::size_t mostLines = 20'000;
    // With few walls, the text after a drawing can match many times before the drawing is reached.
    constexpr std::size_t mostDrawings = 24;
    constexpr std::size_t mostByChance = 2'000;
    constexpr std::size_t widestCell = 6; // "'#', " takes five.
    constexpr std::size_t widestMargin = 12;
    constexpr char32_t emojiStyle = U'\uFE0F'; // It follows a symbol, and takes no column.

    Text text = decoded(output);
    std::erase(text, emojiStyle);
    Text marks(route);
    std::erase(marks, emojiStyle);
    std::vector<TextView> lines;
    for (TextView left = text; lines.size() < mostLines;) {
        const std::size_t lineBreak = left.rfind(U'\n');
        lines.push_back(left.substr(lineBreak + 1));
        if (lineBreak == left.npos) {
            break;
        }
        left = left.substr(0, lineBreak);
    }
    std::ranges::reverse(lines);

    constexpr std::array cuttings = {Cutting::Characters, Cutting::Words, Cutting::WideCells};
    std::array<std::vector<Text>, cuttings.size()> cut;
    for (std::size_t way = 0; way < cut.size(); ++way) {
        for (const TextView line : lines) {
            cut[way].push_back(cutLine(Text(line), cuttings[way], marks));
        }
        cut[way].resize(lines.size() + 2 * static_cast<std::size_t>(maze.rows()) + 2);
    }
    const DrawingSearch search(maze, marks);
    std::vector<PrintedDrawing> drawings;
    const auto hasRoom = [&] {
        return drawings.empty() ||
               drawings.size() < (drawings.back().mayBeChance ? mostByChance : mostDrawings);
    };
    for (std::size_t top = lines.size(); top-- > 0 && hasRoom();) {
        for (std::size_t way = 0; way < cut.size(); ++way) {
            const auto below = std::span<const Text>(cut[way]).subspan(top);
            const std::size_t widest = cuttings[way] == Cutting::Characters ? widestCell : 1;
            for (Spacing spacing{0, 1, 1}; spacing.down <= 2; ++spacing.down) {
                if (top + spacing.down * (maze.rows() - 1) >= lines.size()) {
                    break;
                }
                for (spacing.across = 1; spacing.across <= widest; ++spacing.across) {
                    for (spacing.margin = 0; spacing.margin <= widestMargin; ++spacing.margin) {
                        if (auto drawing = search.at(below, spacing)) {
                            drawings.push_back(std::move(*drawing));
                        }
                    }
                }
            }
        }
    }
    return drawings;
}

} // namespace clew
