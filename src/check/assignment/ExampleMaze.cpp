#include "check/assignment/ExampleMaze.h"

#include "check/assignment/BlockMazes.h"
#include "check/assignment/PrintedLists.h"
#include "formats/Read.h"
#include "formats/Source.h"

#include <QRegularExpression>

#include <algorithm>

namespace clew {
namespace {

/// The symbols of a file, and the lines of numbers around them.
struct ExampleGrid {
    std::string separator;
    QList<QStringList> rows; ///< Past the end of a short line, a symbol is empty.
    QString header;
    QString footer;

    Size size() const { return {static_cast<int>(rows.size()), static_cast<int>(rows[0].size())}; }
    const QString& at(Cell cell) const { return rows[cell.row][cell.col]; }
};

QStringList symbolsOfLine(const QString& line, const QString& separator)
{
    QStringList symbols;
    if (separator.isEmpty()) {
        for (const char32_t symbol : line.toStdU32String()) {
            symbols << QString::fromUcs4(&symbol, 1);
        }
    } else if (separator == " " && QRegularExpression("^(. )*.?$").match(line).hasMatch()) {
        for (qsizetype at = 0; at < line.size(); at += 2) { // A space may be the floor too.
            symbols << line.at(at);
        }
    } else {
        constexpr qsizetype longestSymbol = 3;
        symbols = line.trimmed().split(separator, Qt::SkipEmptyParts);
        if (std::ranges::any_of(symbols, [](const QString& one) {
                return one.size() > (one.toInt() != 0 ? longestSymbol : 1) || one.contains(' ');
            })) {
            return {};
        }
    }
    return symbols;
}

std::optional<ExampleGrid> gridOfExample(const QStringList& lines, const QString& separator)
{
    constexpr qsizetype fewest = 3;
    static const QRegularExpression digit(R"(\d)");
    QList<QStringList> rows;
    std::map<qsizetype, int> widths;
    for (const QString& line : lines) {
        rows << symbolsOfLine(line, separator);
        widths[rows.back().size()] += rows.back().size() >= fewest ? 1 : 0;
    }
    const qsizetype width =
        std::ranges::max_element(widths, {}, [](const auto& one) { return one.second; })->first;
    // Rows without a separator often differ in length, because editors drop the spaces at their
    // ends.
    const auto isRow = [&](qsizetype at) {
        return at < rows.size() &&
               (rows[at].size() == width ||
                (separator.isEmpty() && !rows[at].isEmpty() && !lines[at].contains(digit)));
    };
    qsizetype first = 0;
    for (; first < rows.size() && !(isRow(first) && isRow(first + 1)); ++first) {
    }
    qsizetype end = first;
    for (; isRow(end); ++end) {
    }
    if (end - first < fewest || width < fewest || first > end - first) {
        return std::nullopt;
    }
    ExampleGrid grid{separator.toStdString(), rows.mid(first, end - first),
                     lines.first(first).join('\n')};
    const QString after = lines.mid(end).join('\n');
    if (QRegularExpression(R"(\A[\s\d,()]*\d[\s,()]*\z)").match(after).hasMatch()) {
        grid.footer = after.trimmed();
    }
    const qsizetype widest =
        std::ranges::max(grid.rows, {}, [](const QStringList& row) { return row.size(); }).size();
    for (QStringList& row : grid.rows) {
        row.resize(widest);
    }
    return grid;
}

/// The symbol's place in `usual`, a list of symbols that many courses use. Others come last.
qsizetype rankAmong(const QString& symbol, QStringView usual)
{
    const qsizetype place = symbol.size() == 1 ? usual.indexOf(symbol.toUpper()) : -1;
    return place < 0 ? usual.size() : place;
}

Spot cornerOf(Size size, bool border, Cell cell)
{
    const int inset = border ? 1 : 0;
    const bool left = cell.col == inset;
    if (!left && cell.col != size.cols - 1 - inset) {
        return Spot::Anywhere;
    }
    return cell.row == inset                   ? (left ? Spot::TopLeft : Spot::TopRight)
           : cell.row == size.rows - 1 - inset ? (left ? Spot::BottomLeft : Spot::BottomRight)
                                               : Spot::Anywhere;
}

Spot sideOf(Size size, Cell cell)
{
    return cell.row == 0               ? Spot::Top
           : cell.row == size.rows - 1 ? Spot::Bottom
           : cell.col == 0             ? Spot::Left
                                       : Spot::Right;
}

/// Puts fields in place of the numbers around a grid: first the size, and then the two ends. A
/// number that fits none of them stays. `first` is the number of the file's top row: 0 or 1.
void nameNumbers(const ExampleGrid& grid, int first, ExampleMaze& example)
{
    const Maze& maze = example.maze;
    const std::string around = (grid.header + '\0' + grid.footer).toStdString();
    const std::vector<int> numbers = numbersIn(around);
    std::vector<std::string> fields(numbers.size());
    const auto namePair = [&](Cell values, const std::string& one, const std::string& other) {
        for (std::size_t at = 0; at + 1 < numbers.size(); ++at) {
            const bool isSwapped = Cell{numbers[at], numbers[at + 1]} != values;
            if (fields[at].empty() && fields[at + 1].empty() &&
                (!isSwapped || Cell{numbers[at + 1], numbers[at]} == values)) {
                fields[at] = isSwapped ? other : one;
                fields[at + 1] = isSwapped ? one : other;
                return true;
            }
        }
        return false;
    };
    if (!namePair({maze.rows(), maze.cols()}, "{rows}", "{cols}") && !numbers.empty()) {
        fields[0] = numbers[0] == maze.rows()   ? "{rows}"
                    : numbers[0] == maze.cols() ? "{cols}"
                                                : "";
        example.rules.square = maze.rows() == maze.cols() && !fields[0].empty();
    }
    const auto nameEnd = [&](Cell end, const std::string& name) {
        const std::string tail = first > 0 ? "+1}" : "}";
        namePair({end.row + first, end.col + first}, name + "_row" + tail, name + "_col" + tail);
    };
    nameEnd(maze.start(), "{start");
    nameEnd(maze.goals().front(), "{goal");
    std::string text = around;
    std::size_t from = 0;
    for (std::size_t at = 0; at < numbers.size(); ++at) {
        const std::string number = std::to_string(numbers[at]);
        const std::string& field = fields[at].empty() ? number : fields[at];
        from = text.find(number, from);
        text.replace(from, number.size(), field);
        from += field.size();
    }
    example.rules.header = text.substr(0, text.find('\0'));
    example.rules.footer = text.substr(text.find('\0') + 1);
}

/// Sets the rules for the ends. If the example has an end in a corner or on a side, it stays there,
/// because the program may rely on that.
void describeEnds(ExampleMaze& example)
{
    MazeRules& rules = example.rules;
    const Size size = example.maze.size();
    const Cell start = example.maze.start();
    const Cell goal = example.maze.goals().front();
    rules.startAt = cornerOf(size, rules.border, start);
    rules.goalAt = cornerOf(size, rules.border, goal);
    const Assignment told{.maze = rules};
    if (rules.startAt == Spot::TopLeft && rules.goalAt == Spot::BottomRight) {
        rules.ends = MazeRules::Ends::Corners;
        rules.startAt = rules.goalAt = Spot::Anywhere;
    } else if (rules.border && isOnEdge(size, start) && isOnEdge(size, goal)) {
        rules.ends = MazeRules::Ends::Gaps;
        rules.startAt = sideOf(size, start);
        rules.goalAt = sideOf(size, goal);
    } else if (rules.border && isOnEdge(size, start)) {
        rules.startAt = sideOf(size, start);
    } else if (rules.border && isOnEdge(size, goal) && told.tellsGoal()) {
        rules.goalAt = sideOf(size, goal);
    }
}

/// The cells that may be the ends: marked ones, then those that the numbers name, gaps, and
/// corners.
std::vector<std::pair<Cell, Cell>> likelyEnds(const ExampleGrid& grid, const Maze& maze,
                                              const std::vector<Cell>& marked,
                                              const std::vector<Cell>& gaps, bool border, int first)
{
    std::vector<Cell> named;
    std::vector<int> numbers = numbersIn((grid.header + ' ' + grid.footer).toStdString());
    const std::size_t lastFour = numbers.size() > 4 ? numbers.size() - 4 : numbers.size() % 2;
    for (const bool isSwapped : {false, true}) {
        for (std::size_t at = lastFour; at + 1 < numbers.size(); at += 2) {
            named.push_back({numbers[at + (isSwapped ? 1 : 0)] - first,
                             numbers[at + (isSwapped ? 0 : 1)] - first});
        }
    }
    std::vector<Cell> corners = cellsWhere(maze.size(), [&](Cell cell) {
        return cornerOf(maze.size(), border, cell) != Spot::Anywhere;
    });
    std::rotate(corners.begin() + 1, corners.end() - 1, corners.end()); // The far one comes second.
    std::vector<std::pair<Cell, Cell>> ends;
    for (std::vector<Cell> cells : {named, border ? gaps : std::vector<Cell>(), corners}) {
        std::erase_if(cells, [&](Cell cell) { return !maze.contains(cell) || maze.isSolid(cell); });
        cells.insert(cells.begin(), marked.begin(), marked.end());
        cells.resize(marked.size() > 1 ? marked.size() : cells.size());
        for (const Cell start : cells) {
            for (const Cell goal : cells) {
                const bool hasMark =
                    std::ranges::count(marked, start) + std::ranges::count(marked, goal) > 0;
                if (start != goal && hasMark != marked.empty() &&
                    std::ranges::count(ends, std::pair(start, goal)) == 0) {
                    ends.emplace_back(start, goal);
                }
            }
        }
    }
    return ends;
}

} // namespace

std::vector<ExampleMaze> readExample(std::string_view text)
{
    const QStringList lines = QString::fromUtf8(QByteArrayView(text)).remove('\r').split('\n');
    std::optional<ExampleGrid> grid;
    for (const char* separator : {", ", ",", ";", "\t", " ", ""}) {
        grid = grid ? grid : gridOfExample(lines, separator);
    }
    if (!grid) {
        return {};
    }
    const Size size = grid->size();
    std::map<QString, std::vector<Cell>> places;
    for (const Cell cell : cellsWhere(size, [&](Cell cell) { return !grid->at(cell).isEmpty(); })) {
        places[grid->at(cell)].push_back(cell);
    }
    QStringList common;
    std::vector<Cell> marked;
    for (const auto& [symbol, cells] : places) {
        cells.size() == 1 ? marked.push_back(cells[0]) : common.push_back(symbol);
    }
    constexpr std::size_t mostMarks = 4;
    constexpr qsizetype mostKinds = 6;
    if (common.size() < 2 || common.size() > mostKinds || marked.size() > mostMarks) {
        return {};
    }
    std::ranges::stable_sort(common, std::greater(),
                             [&](const QString& symbol) { return places[symbol].size(); });
    std::ranges::stable_sort(common.begin(), common.begin() + 2, {}, [](const QString& symbol) {
        return symbol == " " ? 99 : rankAmong(symbol, u"#%█X1W+|-@*");
    });
    std::ranges::stable_sort(marked, {},
                             [&](Cell cell) { return rankAmong(grid->at(cell), u"SAPRMI2O"); });

    std::vector<ExampleMaze> examples;
    const bool namesEnds = numbersIn((grid->header + ' ' + grid->footer).toStdString()).size() > 2;
    for (const auto& [which, first] : {std::pair(0, 0), {0, 1}, {1, 0}, {1, 1}}) {
        if (first > 0 && !namesEnds) {
            continue;
        }
        const QString& wall = common[which];
        const QString& floor = common[1 - which];
        const QString lineArt = "+-|";
        Maze maze = Maze::fromBlocks(size, [&](int row, std::span<Ground> cells) {
            for (int col = 0; col < size.cols; ++col) {
                const QString& symbol = grid->at({row, col});
                const bool isWall =
                    symbol == wall || (common.size() > 2 && lineArt.contains(wall) &&
                                       !symbol.isEmpty() && lineArt.contains(symbol));
                cells[col] = isWall ? Ground::Solid : Ground::Floor;
            }
        });
        const auto gaps = cellsWhere(size, [&](Cell cell) {
            return !maze.isSolid(cell) && !grid->at(cell).isEmpty() &&
                   (isOnEdge(size, cell) || grid->at({cell.row, cell.col + 1}).isEmpty());
        });
        const bool border = gaps.size() <= 2;
        for (const auto& [start, goal] : likelyEnds(*grid, maze, marked, gaps, border, first)) {
            const auto markAt = [&](Cell cell) {
                return std::ranges::count(marked, cell) > 0 ? grid->at(cell).toStdString() : "";
            };
            if (maze.isSolid(start) || maze.isSolid(goal)) {
                continue;
            }
            maze.setStart(start);
            maze.setGoals({goal});
            ExampleMaze example{{.legend = {wall.toStdString(), floor.toStdString(), markAt(start),
                                            markAt(goal), grid->separator},
                                 .border = border,
                                 .lastNewline = text.ends_with('\n')},
                                maze};
            nameNumbers(*grid, first, example);
            describeEnds(example);
            examples.push_back(std::move(example));
        }
    }
    // The likeliest reading has a route, and explains most of the numbers around its grid.
    std::ranges::stable_sort(examples, std::greater(), [](const ExampleMaze& one) {
        return std::pair(!shortestRouteIn(one.maze).empty(),
                         std::ranges::count(one.rules.header + one.rules.footer, '{'));
    });
    return examples;
}

std::string exampleText(const std::string& path)
{
    constexpr std::size_t mostBytes = 256 << 10;
    std::string text;
    withSourceOf(path, ignoreProgress, [&](Source& source) {
        if (source.peekBytes(mostBytes + 1).size() > mostBytes) {
            source.fail("an example may have at most 256 KB; choose a smaller maze");
        }
        text = source.peekText(mostBytes);
    });
    return text;
}

} // namespace clew
