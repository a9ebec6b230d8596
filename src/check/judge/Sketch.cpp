#include "check/judge/Sketch.h"

#include <fmt/core.h>

#include <algorithm>

namespace clew {
namespace {

/// The lab's 20 x 20 is drawn whole.
constexpr int mostShown = 20;

struct Span {
    int first;
    int last;
};

Span spanAround(int centre, int length)
{
    const int shown = std::min(length, mostShown);
    const int first = std::clamp(centre - shown / 2, 0, length - shown);
    return {first, first + shown - 1};
}

std::string wallLine(const Maze& maze, int row, Span cols, Direction side)
{
    std::string line = "|";
    for (int col = cols.first; col <= cols.last; ++col) {
        line += maze.isOpen({row, col}, side) ? "   |" : "---|";
    }
    return line;
}

} // namespace

std::string sketchOf(const Maze& maze, const Failure& failure, const CellMap<char>& symbols,
                     std::string_view key)
{
    const Cell centre = failure.cell.value_or(Cell{});
    const Span rows = spanAround(centre.row, maze.rows());
    const Span cols = spanAround(centre.col, maze.cols());

    std::string text;
    const auto addLine = [&](std::string_view label, std::string_view line) {
        text += fmt::format("{:>{}} {}", label, std::to_string(rows.last).size(), line);
        text.erase(text.find_last_not_of(' ') + 1);
        text += '\n';
    };

    std::string ruler;
    const int every = cols.last < 1000 ? 1 : 2;
    for (int col = cols.first; col <= cols.last; col += every) {
        ruler += fmt::format("{:<{}}", fmt::format("{:>3}", col), 4 * every);
    }
    addLine("", ruler);
    addLine("", wallLine(maze, rows.first, cols, Direction::North));
    for (int row = rows.first; row <= rows.last; ++row) {
        std::string line = maze.isOpen({row, cols.first}, Direction::West) ? " " : "|";
        for (Cell cell{row, cols.first}; cell.col <= cols.last; ++cell.col) {
            const bool solid = maze.isSolid(cell);
            const std::string_view frame = cell == failure.cell    ? "[]"
                                           : cell == failure.other ? "()"
                                           : solid                 ? "##"
                                                                   : "  ";
            line += {frame[0], solid ? '#' : symbols[cell], frame[1],
                     maze.isOpen(cell, Direction::East) ? ' ' : '|'};
        }
        addLine(std::to_string(row), line);
        addLine("", wallLine(maze, row, cols, Direction::South));
    }
    if (maze.rows() > mostShown || maze.cols() > mostShown) {
        text += fmt::format("(part of {})\n", toString(maze.size()));
    }
    text += key;
    if (failure.cell) {
        text += "   [ ] is " + toString(*failure.cell);
    }
    if (failure.other && failure.other != failure.cell) {
        text += "   ( ) is " + toString(*failure.other);
    }
    return text + '\n';
}

std::string sketchOf(const Maze& maze, const Failure& failure)
{
    const std::string_view key = failure.involved.empty()              ? "Your walls"
                                 : failure.fault == Fault::Unreachable ? "x cut off"
                                 : failure.fault == Fault::Loop        ? "o the loop"
                                                                       : "o the two branches";
    CellMap<char> symbols(maze, ' ');
    for (const Cell cell : failure.involved) {
        symbols[cell] = key.front();
    }
    return sketchOf(maze, failure, symbols, key);
}

std::string sketchOf(const Maze& maze, const StudentRun& run)
{
    if (run.work == StudentRun::Work::Carving) {
        return sketchOf(maze, *run.failure);
    }
    CellMap<char> symbols(maze, ' ');
    CellMap<int> copies(maze);
    for (const auto [action, cell] :
         std::span(run.steps).first(run.steps.size() - (run.endsInWrongStep() ? 1 : 0))) {
        copies[cell] += action == Action::Push ? 1 : -1;
        symbols[cell] = copies[cell] > 0 ? 'o' : '.';
    }
    symbols[maze.start()] = 'S';
    symbols[run.goal] = 'G';
    const Terms& terms = termsOf(run.kind);
    return sketchOf(
        maze, *run.failure, symbols,
        fmt::format("S start   G goal   o in your {}   . {}", terms.container, terms.popped));
}

} // namespace clew
