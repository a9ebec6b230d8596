#include "export/sheets/Contents.h"

#include "maze/Error.h"
#include "maze/Words.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace clew {
namespace {

/// A shape is clear if the cells differ from it by at most this fraction of its area. At this
/// value, each of the named shapes can just be recognised.
constexpr double mostShapeError = 0.12;
/// With this many cells on its shorter side, any shape counts as clear, even a detailed mask.
constexpr int alwaysClearSide = 30;

int wholeCells(double cells)
{
    return std::max(1, static_cast<int>(std::lround(cells)));
}

/// The width of the grid's picture divided by its height, for equal numbers of rows and columns.
double stretchOf(const GridKind& grid)
{
    const Point extent = Layout(grid, {100, 100}).extent();
    return extent.x / extent.y;
}

/// The size on `grid` with about the same proportions and number of cells as `squares`.
Size sizeOn(const GridKind& grid, Size squares)
{
    if (grid.takesShapes()) {
        const double root = std::sqrt(stretchOf(grid));
        return {wholeCells(squares.rows * root), wholeCells(squares.cols / root)};
    }
    int rows = 1;
    for (std::int64_t cells = grid.cellsInRow(0);
         cells + grid.cellsInRow(rows) / 2 < squares.cells(); ++rows) {
        cells += grid.cellsInRow(rows);
    }
    return {std::max(rows, 2), squares.cols};
}

bool isClear(const Shape& shape, const GridKind& grid, Size size)
{
    const double root = std::sqrt(stretchOf(grid));
    const Size squares{wholeCells(size.rows / root), wholeCells(size.cols * root)};
    if (std::min(squares.rows, squares.cols) >= alwaysClearSide) {
        return true;
    }
    constexpr int finer = 6;
    const Mask cells = shape.sampledAt(squares);
    const Mask exact = shape.sampledAt({squares.rows * finer, squares.cols * finer});
    std::int64_t wrong = 0;
    for (int row = 0; row < exact.size().rows; ++row) {
        for (int col = 0; col < exact.size().cols; ++col) {
            wrong += exact.has({row, col}) != cells.has({row / finer, col / finer}) ? 1 : 0;
        }
    }
    return static_cast<double>(wrong) <= mostShapeError * static_cast<double>(exact.cells());
}

/// The smallest size, from `asked` up and with its proportions, at which the shape is clear.
Size clearSize(const Shape& shape, const GridKind& grid, Size asked)
{
    const int shorter = std::min(asked.rows, asked.cols);
    Size size = asked;
    for (double side = shorter + 1; !isClear(shape, grid, size); ++side) {
        size = {wholeCells(asked.rows * side / shorter), wholeCells(asked.cols * side / shorter)};
        if (std::max(size.rows, size.cols) > longestWorksheetSide) {
            throw Error(
                fmt::format("a {} of {} is too thin to recognise; make its shorter side longer",
                            shape.name(), toString(asked)));
        }
    }
    return size;
}

/// The size of the maze at a place, counted from 0.
Size sizeAt(Size first, Size last, int place, int count)
{
    const int rises = std::max(last.rows - first.rows, last.cols - first.cols);
    if (rises == 0) {
        return first;
    }
    // With enough mazes, each size gets an equal number of them. Otherwise some sizes are skipped.
    const int level = place * (rises + 1) / count;
    const double share = count > rises ? level / static_cast<double>(rises) : place / (count - 1.0);
    const auto between = [share](int from, int to) {
        return from + static_cast<int>(std::lround(share * (to - from)));
    };
    return {between(first.rows, last.rows), between(first.cols, last.cols)};
}

struct Turn {
    Shape shape;
    const GridKind* grid;
};

/// The shape and the grid both change from one maze to the next, until every pair has been used.
std::vector<Turn> turnsOf(const Worksheet& sheet)
{
    const auto shapes = sheet.shapes.empty() ? std::vector{sheet.recipe.shape} : sheet.shapes;
    const auto grids = sheet.grids.empty() ? std::vector{sheet.recipe.grid} : sheet.grids;
    const auto takesShape = [&](const std::string& grid) {
        return grids.size() == 1 || gridNamed(grid).takesShapes();
    };
    const auto samePairAfter = std::lcm(shapes.size(), std::ranges::count_if(grids, takesShape));
    std::vector<Turn> turns;
    for (std::size_t shaped = 0; turns.size() < shapes.size() * grids.size();) {
        const std::string& grid = grids[turns.size() % grids.size()];
        turns.push_back({Shape(), &gridNamed(grid)});
        if (takesShape(grid)) {
            turns.back().shape = shapes[(shaped + shaped / samePairAfter) % shapes.size()];
            ++shaped;
        }
    }
    return turns;
}

/// The mazes of one shape on one grid.
struct Series {
    Recipe first;
    Size last;
};

Series seriesOf(const Worksheet& sheet, const Shape& shape, const GridKind& grid,
                std::vector<std::string>& notes)
{
    const bool mixed = sheet.grids.size() > 1;
    Series series{sheet.recipe, sheet.growTo.value_or(sheet.recipe.size)};
    Recipe& first = series.first;
    first.grid = grid.name;
    first.shape = shape;
    if (first.shape.ownSize() == first.size) { // The user drew exactly these cells.
        return series;
    }
    if (mixed) {
        first.size = sizeOn(grid, first.size);
        series.last = sizeOn(grid, series.last);
    }
    if (sheet.exercise == Exercise::Mazes && grid.takesShapes() && !shape.isRectangle()) {
        const Size asked = std::exchange(first.size, clearSize(shape, grid, first.size));
        if (first.size != asked) {
            notes.push_back(
                fmt::format("a {}{} of {} is too small to recognise, so the smallest is {}",
                            mixed ? std::string(grid.adjective) + ' ' : "", shape.name(),
                            toString(asked), toString(first.size)));
        }
    }
    series.last = {std::max(series.last.rows, first.size.rows),
                   std::max(series.last.cols, first.size.cols)};
    return series;
}

} // namespace

bool Contents::varies() const
{
    return std::ranges::adjacent_find(recipes, std::not_equal_to()) != recipes.end();
}

Contents contentsOf(const Worksheet& sheet)
{
    Contents contents;
    if (sheet.maze) {
        return contents;
    }
    const std::vector<Turn> turns = turnsOf(sheet);
    std::vector<Series> all;
    for (int place = 0; place < std::ssize(turns); ++place) {
        const auto& [shape, grid] = turns[place];
        if (place < sheet.count) {
            all.push_back(seriesOf(sheet, shape, *grid, contents.notes));
            continue;
        }
        const auto used = std::span(turns).first(sheet.count);
        const bool newGrid = std::ranges::count(used, grid, &Turn::grid) == 0;
        if (newGrid || std::ranges::count(used, shape, &Turn::shape) == 0) {
            throw Error(fmt::format("with {}, there is none left for the {}; ask for more",
                                    counted(sheet.count, "maze"),
                                    newGrid ? std::string(grid->name) + " grid" : shape.name()));
        }
    }
    for (int place = 0; place < sheet.count; ++place) {
        const Series& series = all[place % all.size()];
        contents.recipes.push_back(series.first);
        contents.recipes.back().size = sizeAt(series.first.size, series.last, place, sheet.count);
    }
    return contents;
}

} // namespace clew
