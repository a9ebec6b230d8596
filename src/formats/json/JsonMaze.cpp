#include "formats/NumberSymbols.h"
#include "formats/blocks/GridLines.h"
#include "formats/blocks/GridMaze.h"
#include "formats/json/JsonParts.h"
#include "maze/Words.h"

#include <fmt/core.h>

#include <algorithm>

namespace clew {
namespace {

/// An array that may be the maze, and the objects that contain it, the innermost last.
struct JsonGrid {
    const JsonValue* array = nullptr;
    std::vector<const JsonValue*> owners;
    std::size_t flatWidth = 0; ///< Set if it is one list of cells, and not a list of rows.
    std::size_t cells = 0;
    bool named = false; ///< Its key is a word such as "maze".
};

/// How many cells an array would have as a maze.
std::size_t cellsIn(JsonGrid& grid)
{
    const JsonValue& array = *grid.array;
    const JsonValue& first = array.front();
    if (first.is_array()) {
        // A list of coordinates or edges has two or three numbers in a row, and some are over 1.
        const bool pairs =
            first.size() <= 3 && std::ranges::any_of(array, [&](const JsonValue& row) {
                return row.is_array() && std::ranges::any_of(row, [](const JsonValue& entry) {
                           return wholeNumberOf(&entry) > 1;
                       });
            });
        const bool cells = !first.empty() && !first.front().is_array() && (!pairs || grid.named);
        return cells ? array.size() * first.size() : 0;
    }
    if (first.is_string() && first.get_ref<const std::string&>().size() > 1 &&
        !symbolOfField(decoded(first.get_ref<const std::string&>()))) {
        Text row = decoded(first.get_ref<const std::string&>());
        std::erase_if(row, isMark);
        return array.size() > 1 && (grid.named || !holdsWord(row))
                   ? array.size() * first.get_ref<const std::string&>().size()
                   : 0;
    }
    const int width =
        grid.owners.empty()
            ? 0
            : wholeNumberOf(fieldOf(*grid.owners.back(), {"width", "cols", "columns", "w"}))
                  .value_or(0);
    if (hasFourWalls(first) && cellNamedIn(first)) {
        grid.flatWidth = array.size();
    } else if (width > 0 && array.size() % width == 0 && std::ssize(array) > std::max(width, 3) &&
               (!first.is_object() || hasFourWalls(first))) {
        grid.flatWidth = width;
    }
    return grid.flatWidth > 0 ? array.size() : 0;
}

void collectGrids(std::vector<JsonGrid>& grids, const JsonValue& value, const std::string& key,
                  std::vector<const JsonValue*>& owners)
{
    if (!value.is_structured() || value.empty() ||
        isAmong(key, {"path", "solution", "route", "visited", "edges", "nodes", "start", "end",
                      "goal", "goals", "exits"})) {
        return;
    }
    if (value.is_array()) {
        JsonGrid grid{.array = &value,
                      .owners = owners,
                      .named = isAmong(key, {"maze", "grid", "map", "cells", "board", "layout",
                                             "matrix", "tiles", "rows", "costs", "weights"})};
        grid.cells = cellsIn(grid);
        if (grid.cells > 0) {
            grids.push_back(std::move(grid));
            return;
        }
        for (const JsonValue& element : value) {
            collectGrids(grids, element, key, owners);
        }
        return;
    }
    owners.push_back(&value);
    for (auto field = value.begin(); field != value.end(); ++field) {
        collectGrids(grids, *field, plainKey(field.key()), owners);
    }
    owners.pop_back();
}

/// Replaces each object that holds only a row, such as {"row": [1, 0, 1]}, with that row.
void unwrapRows(JsonValue& value)
{
    const auto wrapsRow = [](const JsonValue& row) {
        return row.is_object() && row.size() == 1 && row.front().is_array() && !hasFourWalls(row) &&
               !row.front().empty() && row.front().front().is_primitive();
    };
    const bool wrapped = value.is_array() && std::ranges::all_of(value, wrapsRow);
    for (JsonValue& element : value) {
        if (wrapped) {
            element = JsonValue(element.front());
        } else if (element.is_structured()) {
            unwrapRows(element);
        }
    }
}

JsonGrid mazeArrayIn(const JsonValue& document, const Source& source)
{
    std::vector<JsonGrid> grids;
    std::vector<const JsonValue*> owners;
    collectGrids(grids, document, "", owners);
    if (grids.empty()) {
        const bool graph =
            fieldOf(document, {"edges", "nodes", "links", "walls", "obstacles"}) != nullptr ||
            (document.is_array() && !document.empty() && document[0].is_array());
        source.fail(graph ? "it seems to be a list of edges or of coordinates, not rows of cells"
                          : "it is JSON, but holds no rows of cells");
    }
    const JsonGrid& best = *std::ranges::max_element(
        grids, {}, [](const JsonGrid& grid) { return std::pair(grid.named, grid.cells); });
    if (std::ranges::any_of(grids, [&](const JsonGrid& other) {
            return other.named == best.named && ignoredAreaRatio * other.cells >= best.cells &&
                   *other.array != *best.array;
        })) {
        // No cell has more than four neighbours or walls.
        const bool lists =
            grids.size() >= 3 && std::ranges::all_of(grids, [](const JsonGrid& grid) {
                return std::min(grid.array->size(), grid.cells / grid.array->size()) <= 4;
            });
        source.fail(lists ? "its JSON holds many short lists, such as each cell's neighbours, "
                            "and no one grid with a symbol or four walls for each cell"
                          : "its JSON holds several different grids; keep one maze in a file");
    }
    return best;
}

std::optional<char32_t> symbolOfValue(const JsonValue& value)
{
    if (value.is_object()) {
        const JsonValue* kind = fieldOf(value, {"type", "value", "state", "kind"});
        const JsonValue* wall = fieldOf(value, {"wall", "iswall", "blocked"});
        if (wall != nullptr && wall->is_boolean()) {
            const Role role = roleFlaggedIn(value);
            return symbolOfRole(role != Role::None ? role : isSet(wall) ? Role::Wall : Role::Floor);
        }
        return kind != nullptr ? symbolOfValue(*kind) : std::nullopt;
    }
    if (value.is_string()) {
        const Text word = decoded(value.get_ref<const std::string&>());
        const bool name =
            word.size() <= longestCellName && std::ranges::none_of(word, [](char32_t symbol) {
                return symbol == U',' || symbol < U' ';
            });
        return name ? symbolOfName(word) : symbolOfField(word);
    }
    if (value.is_boolean()) {
        return value.get<bool>() ? U'1' : U'0';
    }
    const auto number = wholeNumberOf(&value);
    return number ? symbolOfNumber(*number) : std::nullopt;
}

void requireRowLength(std::size_t row, std::size_t cells, std::size_t first, const Source& source)
{
    if (cells != first) {
        source.fail(fmt::format("row {} does not have the {} of the first row", row,
                                counted(static_cast<std::int64_t>(first), "cell")));
    }
}

/// The entries of a grid whose rows are not strings.
std::vector<JsonCell> entriesOf(const JsonGrid& grid, const Source& source)
{
    const JsonValue& array = *grid.array;
    const auto width = static_cast<int>(grid.flatWidth);
    std::vector<JsonCell> cells;
    for (int i = 0; i < std::ssize(array); ++i) {
        if (width > 0) {
            cells.push_back({&array[i], {i / width, i % width}});
            continue;
        }
        requireRowLength(i, array[i].is_array() ? array[i].size() : 0, array[0].size(), source);
        for (int col = 0; col < std::ssize(array[i]); ++col) {
            cells.push_back({&array[i][col], {i, col}});
        }
    }
    return cells;
}

std::vector<Text> symbolRowsOf(const JsonGrid& grid, const Source& source)
{
    std::vector<Text> rows;
    if (grid.flatWidth == 0 && grid.array->front().is_string()) {
        for (const JsonValue& line : *grid.array) {
            Text row = line.is_string() ? decoded(line.get_ref<const std::string&>()) : Text();
            if (std::ranges::any_of(row, isDigit) && countOf(row, U"#") == 0) {
                std::erase_if(row, [](char32_t symbol) { return isOneOf(symbol, U" ,"); });
            }
            rows.push_back(std::move(row));
            requireRowLength(rows.size() - 1, rows.back().size(), rows[0].size(), source);
        }
        return rows;
    }
    Text words;
    for (const auto& [value, cell] : entriesOf(grid, source)) {
        const auto symbol = symbolOfValue(*value);
        if (symbol && isWordSymbol(*symbol) && !isOneOf(*symbol, words)) {
            words += *symbol;
        }
        if (!symbol || words.size() > mostKindsOfCell) {
            source.fail(fmt::format(
                "the cell {} is not a small whole number, symbol or set of walls", toString(cell)));
        }
        rows.resize(cell.row + 1);
        rows.back() += *symbol;
    }
    return rows;
}

Reading readingOfJsonRows(const JsonGrid& found, const JsonEnds& ends, const Source& source,
                          const ReadOptions& options)
{
    const std::vector<Text> rows = symbolRowsOf(found, source);
    const Size size = source.claimedSize(std::ssize(rows), std::ssize(rows[0]));
    SymbolGrid grid;
    bool spaces = false;
    for (const Text& row : rows) {
        grid.addRow(row, 0, source);
        spaces = spaces || isOneOf(U' ', row);
    }
    grid.crop(0, size.cols);
    if (grid.ranking().empty() || grid.count(undecodable) > 0 ||
        (grid.count(U'|') > 0 && !options.legend.isFull())) {
        source.fail("its JSON holds no grid with a known symbol for each cell");
    }
    const GridKey key = keyOf(grid, spaces, {.floors = floorUnder(ends, grid)}, options, source);
    Reading reading = readingOfGrid(grid, key, {}, options, source);
    reading.format = key.costs ? "costs" : "json";
    return reading;
}

} // namespace

Reading readJson(Source& source, const ReadOptions& options)
{
    if (isLongJsonArray(source)) {
        return readBlockGrid(source, options);
    }
    JsonValue document = parsedJson(source);
    if (auto graph = readingOfGraph(document, source)) {
        return std::move(*graph);
    }
    unwrapRows(document);
    const JsonGrid found = mazeArrayIn(document, source);
    const JsonEnds ends = endsIn(found.owners);
    const JsonValue& first = found.array->front();
    int origin = 0;
    Reading reading = hasFourWalls(first.is_array() ? first.front() : first)
                          ? readingOfJsonWalls(entriesOf(found, source), origin, source)
                          : readingOfJsonRows(found, ends, source, options);
    placeJsonEnds(reading, ends, origin);
    return reading;
}

} // namespace clew
