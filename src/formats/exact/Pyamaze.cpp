#include "formats/MazeRows.h"
#include "formats/Readers.h"
#include "formats/blocks/GridLines.h"

#include <fmt/core.h>

#include <algorithm>

namespace clew {
namespace {

constexpr Order pyamazeOrder = {Direction::East, Direction::West, Direction::North,
                                Direction::South};

std::vector<TextView> pyamazeFields(TextView line)
{
    return wordsOf(line.substr(0, longestHeading), U" \t,;\"'()");
}

/// The sides that a line such as "cell,E,W,N,S" names.
std::optional<Order> orderInHeader(TextView line)
{
    const auto fields = pyamazeFields(line);
    if (fields.size() != 5 || lowered(encoded(fields[0])) != "cell") {
        return std::nullopt;
    }
    return parseOrder(
        encoded(Text(fields[1]).append(fields[2]).append(fields[3]).append(fields[4])));
}

bool beginsWithPlace(TextView line)
{
    return trimmed(line).starts_with(U"\"(") || trimmed(line).starts_with(U'(');
}

std::optional<ListedCell> pyamazeCellOf(TextView line, const Order& order)
{
    const auto fields = pyamazeFields(line);
    if (fields.size() != 6 || !beginsWithPlace(line) ||
        countOf(line.substr(0, line.find(U')')), U",;") != 1) {
        return std::nullopt;
    }
    ListedCell listed{{coordinateIn(fields[0]) - 1, coordinateIn(fields[1]) - 1}};
    for (std::size_t i = 0; i < order.size(); ++i) {
        const auto symbol = symbolOfField(fields[2 + i]);
        if (symbol != U'0' && symbol != U'1') {
            return std::nullopt;
        }
        listed.open = symbol == U'1' ? listed.open.with(order[i]) : listed.open;
    }
    return std::min(listed.cell.row, listed.cell.col) >= 0 ? std::optional(listed) : std::nullopt;
}

} // namespace

bool looksLikePyamaze(Source& source, const ReadOptions& /*options*/)
{
    const auto isOwn = [](TextView line) {
        return orderInHeader(line) || pyamazeCellOf(line, pyamazeOrder);
    };
    return source.findLine(isOwn).has_value();
}

Reading readPyamaze(Source& source, const ReadOptions& /*options*/)
{
    Order order = pyamazeOrder;
    ListedCells cells(source, ListedCells::Counting::FromOne);
    int count = 0;
    for (; source.line() != nullptr; source.skipLines()) {
        const TextView line = *source.line();
        if (const auto listed = pyamazeCellOf(line, order)) {
            cells.add(*listed, source.lineNumber());
            source.allowLines(maxLines + 2 * ++count);
        } else if (beginsWithPlace(line)) {
            source.failAt(source.lineNumber(),
                          "expected '\"(row, col)\",E,W,N,S', counted from 1 and with 0 or 1 for "
                          "each side, but found " +
                              quotation(trimmed(line)));
        } else {
            order = orderInHeader(line).value_or(order);
        }
    }
    if (count == 0) {
        source.fail("there is no line of the form '\"(row, col)\",E,W,N,S' in it");
    }
    Maze maze = cells.build();
    if (const std::vector<Gap> gaps = maze.gaps(); !gaps.empty()) {
        const Cell cell = gaps[0].cell;
        source.fail(fmt::format("the cell {} is open to the {}, but has no neighbour there; is the "
                                "file cut short?",
                                toString(Cell{cell.row + 1, cell.col + 1}), nameOf(gaps[0].side)));
    }
    const Cell last = maze.size().lastCell();
    return {.maze = std::move(maze),
            .format = "pyamaze",
            .starts = {last},
            .goals = {Cell{0, 0}},
            .givenBy = EndpointRule::Pyamaze};
}

} // namespace clew
