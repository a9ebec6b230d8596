#include "formats/json/JsonParts.h"
#include "formats/write/Writers.h"
#include "maze/Error.h"
#include "maze/Mask.h"
#include "text/PlainText.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace clew {
namespace {

/// A small file could name a few cells of a huge grid, which would waste memory.
constexpr std::int64_t mostGraphPlaces = std::int64_t{1} << 24;

std::array<int, 2> graphPairIn(const JsonValue& value, std::string_view key)
{
    if (!value.is_array() || value.size() != 2 || wholeNumberOf(&value[0]).value_or(-1) < 0 ||
        wholeNumberOf(&value[1]).value_or(-1) < 0) {
        throw Error(fmt::format("each of its '{}' must be two whole numbers from 0 up", key));
    }
    return {*wholeNumberOf(&value[0]), *wholeNumberOf(&value[1])};
}

/// A maze of just these cells, with every wall closed.
Maze walledGraph(const JsonValue& document, std::vector<Cell> cells)
{
    std::ranges::sort(cells);
    const JsonValue* grid = fieldOf(document, {"grid"});
    const GridKind& kind =
        grid != nullptr && grid->is_string()
            ? gridNamed(lowered(plainLine(encoded(trimmed(decoded(grid->get<std::string>()))), 40)))
            : squareGrid;
    const int rows = wholeNumberOf(fieldOf(document, {"rows"})).value_or(cells.back().row + 1);
    const int cols = wholeNumberOf(fieldOf(document, {"cols"}))
                         .value_or(std::ranges::max(cells, {}, &Cell::col).col + 1);
    const Layout layout(kind, {rows, cols});
    if (layout.cells() > mostGraphPlaces) {
        throw Error(fmt::format("{} is too large for a graph; use a .clew file", toString(layout)));
    }
    if (const auto twice = std::ranges::adjacent_find(cells); twice != cells.end()) {
        throw Error(fmt::format("the cell {} is listed twice", toString(*twice)));
    }
    Mask mask(layout);
    for (const Cell cell : cells) {
        if (!layout.has(cell)) {
            throw Error(fmt::format("the cell {} is outside the maze", toString(cell)));
        }
        mask.add({cell.row, cell.col, cell.col + 1});
    }
    Maze maze = Maze::blank(layout);
    maze.cutTo(mask);
    return maze;
}

Reading graphIn(const JsonValue& document)
{
    std::vector<Cell> cells;
    for (const JsonValue& cell : document["cells"]) {
        const auto [row, col] = graphPairIn(cell, "cells");
        cells.push_back({row, col});
    }
    const auto cellAt = [&](std::optional<int> index, std::string_view key) {
        if (!index || *index < 0 || *index >= std::ssize(cells)) {
            throw Error(fmt::format("its '{}' must name cells by their places, from 0 to {}", key,
                                    cells.size() - 1));
        }
        return cells[*index];
    };
    Reading reading{
        .maze = walledGraph(document, cells), .format = "graph", .givenBy = EndpointRule::Stated};
    Maze& maze = reading.maze;
    for (const std::string_view key : {"passages", "walls"}) {
        for (const JsonValue& pair : *fieldOf(document, {key})) {
            const auto [one, other] = graphPairIn(pair, key);
            const Cell from = cellAt(one, key);
            const Cell to = cellAt(other, key);
            const auto side = maze.sideTo(from, to);
            if (!side) {
                throw Error(fmt::format("{} and {} are in its '{}', but do not touch on a {} grid",
                                        toString(from), toString(to), key,
                                        maze.layout().kind().adjective));
            }
            if (key == "passages") {
                maze.open(from, *side);
            } else if (maze.isOpen(from, *side)) {
                throw Error(fmt::format("{} and {} have both a passage and a wall between them",
                                        toString(from), toString(to)));
            }
        }
    }
    if (const JsonValue* costs = fieldOf(document, {"costs"})) {
        if (!costs->is_array() || costs->size() != cells.size()) {
            throw Error("its 'costs' must have a number for each cell");
        }
        for (std::size_t place = 0; place < cells.size(); ++place) {
            maze.setCost(cells[place], wholeNumberOf(&(*costs)[place]).value_or(0));
        }
    }
    if (const JsonValue* start = fieldOf(document, {"start"});
        start != nullptr && !start->is_null()) {
        reading.starts = {cellAt(wholeNumberOf(start), "start")};
    }
    if (const JsonValue* goals = fieldOf(document, {"goals"})) {
        for (const JsonValue& goal : *goals) {
            reading.goals.push_back(cellAt(wholeNumberOf(&goal), "goals"));
        }
    }
    if (!maze.isSquare() && (reading.starts.empty() || reading.goals.empty())) {
        throw Error("it needs a 'start' and 'goals'");
    }
    return reading;
}

bool isGraph(const JsonValue& document)
{
    const auto lists = [&](const char* key) {
        return document.contains(key) && document[key].is_array();
    };
    return lists("cells") && lists("passages") && lists("walls") && !document["cells"].empty() &&
           document["cells"][0].is_array();
}

/// A graph that has other text around it, as when it is copied from a terminal.
std::optional<JsonValue> graphAmongLines(Source& source)
{
    std::string text;
    for (int ahead = 0; (ahead < mostTitleLines || !text.empty()) && source.line(ahead) != nullptr;
         ++ahead) {
        const TextView line = trimmed(*source.line(ahead));
        if (!text.empty() || line.starts_with(U'{')) {
            text += encoded(line);
        }
        if (!text.empty() && line.ends_with(U'}')) { // A graph has no nested object.
            JsonValue document = JsonValue::parse(text, nullptr, false);
            return isGraph(document) ? std::optional<JsonValue>(std::in_place, std::move(document))
                                     : std::nullopt;
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Reading> readingOfGraph(const JsonValue& document, const Source& source)
{
    if (!isGraph(document)) {
        return std::nullopt;
    }
    try {
        return graphIn(document);
    } catch (const Error& error) {
        source.fail(error.what());
    }
}

bool looksLikeGraph(Source& source, const ReadOptions& /*options*/)
{
    return graphAmongLines(source).has_value();
}

Reading readGraph(Source& source, const ReadOptions& options)
{
    if (source.peekBytes(1) == "{") { // It may be too long to look at line by line.
        return readJson(source, options);
    }
    if (const auto document = graphAmongLines(source)) {
        return *readingOfGraph(*document, source);
    }
    source.fail("it holds no JSON object with 'cells', 'passages' and 'walls'");
}

void writeGraph(const Maze& maze, Output& output, const WriteOptions& options)
{
    const Mask floor = maze.mask();
    std::vector<std::uint32_t> places(maze.grid().length());
    const auto placeOf = [&](Cell cell) -> std::uint32_t& {
        return places[slot(maze.grid().indexOf(cell))];
    };
    std::string text;
    const char* comma = "";
    const auto add = [&]<typename... Values>(fmt::format_string<Values...> format,
                                             Values&&... values) {
        text += std::exchange(comma, ",");
        fmt::format_to(std::back_inserter(text), format, std::forward<Values>(values)...);
    };
    double listsDone = 0;
    const auto writeList = [&](std::string_view key, auto addFor) {
        text = fmt::format(",\n  \"{}\": [", key);
        comma = "";
        for (const auto [row, first, end] : floor.spans()) {
            for (int col = first; col < end; ++col) {
                addFor(Cell{row, col});
            }
            output.write(std::exchange(text, {}));
            options.progress((listsDone + 1.0 * row / maze.rows()) / 5);
        }
        output.write(text + ']');
        ++listsDone;
    };
    const auto addPairs = [&](Cell cell, Sides sides) {
        for (const Side side : sides) {
            if (const Cell beyond = maze.across(cell, side);
                beyond > cell && !maze.isSolid(beyond)) {
                add("[{},{}]", placeOf(cell), placeOf(beyond));
            }
        }
    };

    output.write(fmt::format("{{\n  \"grid\": \"{}\",\n  \"rows\": {},\n  \"cols\": {}",
                             maze.layout().kind().name, maze.rows(), maze.cols()));
    std::uint32_t count = 0;
    writeList("cells", [&](Cell cell) {
        placeOf(cell) = count++;
        add("[{},{}]", cell.row, cell.col);
    });
    writeList("passages", [&](Cell cell) { addPairs(cell, maze.passages(cell)); });
    writeList("walls",
              [&](Cell cell) { addPairs(cell, maze.sidesOf(cell).without(maze.passages(cell))); });
    if (maze.hasCosts()) {
        writeList("costs", [&](Cell cell) { add("{}", maze.cost(cell)); });
    }
    output.write(",\n  \"start\": " +
                 (maze.hasStart() ? std::to_string(placeOf(maze.start())) : "null"));
    writeList("goals", [&](Cell cell) {
        if (maze.isGoal(cell)) {
            add("{}", placeOf(cell));
        }
    });
    output.write("\n}\n");
}

} // namespace clew
