#include "formats/blocks/GridLines.h"
#include "formats/json/JsonParts.h"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>

namespace clew {
namespace {

constexpr std::size_t mostObjectsSearched = 32;

void appendPlaces(std::vector<JsonPlace>& places, const JsonValue& value)
{
    if (const auto named = cellNamedIn(value)) {
        places.push_back({*named});
    } else if (value.is_array() && value.size() == 2 && wholeNumberOf(&value[0]) &&
               wholeNumberOf(&value[1])) {
        places.push_back({{*wholeNumberOf(&value[0]), *wholeNumberOf(&value[1])}, true});
    } else if (const JsonValue* inner = fieldOf(value, {"position", "pos", "cell", "location"})) {
        appendPlaces(places, *inner);
    } else if (value.is_string()) {
        const auto numbers = numbersIn(decoded(value.get_ref<const std::string&>()));
        if (numbers.size() == 2) {
            appendPlaces(places, JsonValue(numbers));
        }
    } else if (value.is_array()) {
        for (const JsonValue& element : value) {
            appendPlaces(places, element);
        }
    }
}

std::vector<JsonPlace> placesIn(std::span<const JsonValue* const> owners, JsonKeys names)
{
    std::vector<JsonPlace> places;
    for (const JsonValue* owner : std::views::reverse(owners)) {
        for (const std::string_view word : names) {
            const std::string name(word);
            const JsonValue* value =
                fieldOf(*owner, {name, name + "s", name + "pos", name + "position", name + "point",
                                 name + "cell"});
            if (const auto named = cellNamedIn(*owner, name)) {
                places.push_back({*named});
            } else if (value != nullptr) {
                appendPlaces(places, *value);
            }
            if (!places.empty()) {
                return places;
            }
        }
    }
    return places;
}

/// The orders of a pair (true for swapped) in which every place passes the test.
template <typename Test>
std::vector<bool> ordersWhere(const JsonEnds& ends, int origin, Test test)
{
    std::vector<bool> orders;
    for (const bool swapped : {false, true}) {
        const auto passes = [&](JsonPlace place) { return test(place.under(swapped, origin)); };
        if (std::ranges::all_of(ends.starts, passes) && std::ranges::all_of(ends.goals, passes)) {
            orders.push_back(swapped);
        }
    }
    return orders;
}

} // namespace

JsonEnds endsIn(std::span<const JsonValue* const> owners)
{
    const JsonKeys starts = {"start", "entrance", "entry", "begin", "source", "from", "player"};
    const JsonKeys goals = {"goal", "end", "exit", "finish", "target", "destination", "to"};
    // The endpoints may also be in an object beside the grid, such as "config".
    std::vector<const JsonValue*> objects;
    for (const JsonValue* owner : owners) {
        for (const JsonValue& field : *owner) {
            if (field.is_object() && objects.size() < mostObjectsSearched) {
                objects.push_back(&field);
            }
        }
    }
    objects.insert(objects.end(), owners.begin(), owners.end());
    JsonEnds ends{placesIn(objects, starts), placesIn(objects, goals)};
    if (owners.empty() || (!ends.starts.empty() && !ends.goals.empty())) {
        return ends;
    }
    for (auto field = owners.back()->begin(); field != owners.back()->end(); ++field) {
        const std::string key = plainKey(field.key());
        Hint hint{.what = "the file has a key " + quotation(decoded(field.key())),
                  .outweighsGaps = true};
        std::vector<JsonPlace> places;
        if (field->is_structured() && field->size() == 2) {
            appendPlaces(places, *field);
        }
        if (isAmong(key, starts) || isAmong(key, goals)) {
            if (field->is_number() && (isAmong(key, starts) ? ends.starts : ends.goals).empty()) {
                ends.unexplained.push_back(std::move(hint));
            }
        } else if (places.size() == 1 && ends.unexplained.size() < mostHints &&
                   key.find("size") == std::string::npos && !key.starts_with("dim") &&
                   key != "shape") {
            hint.cells = {places[0].cell};
            ends.unexplained.push_back(std::move(hint));
        }
    }
    return ends;
}

Text floorUnder(const JsonEnds& ends, const SymbolGrid& grid)
{
    Text symbols;
    for (const bool swapped :
         ordersWhere(ends, 0, [&](Cell cell) { return grid.size().contains(cell); })) {
        if (!ends.starts.empty() && !ends.goals.empty()) {
            symbols += {grid.at(ends.starts[0].under(swapped, 0)),
                        grid.at(ends.goals[0].under(swapped, 0))};
        }
    }
    return isOneSymbol(symbols) ? symbols.substr(0, 1) : Text();
}

void placeJsonEnds(Reading& reading, const JsonEnds& ends, int origin)
{
    const std::vector<bool> orders =
        ordersWhere(ends, origin, [&](Cell cell) { return isFloorIn(reading.maze, cell); });
    const auto cellsOf = [&](const std::vector<JsonPlace>& places, bool swapped) {
        std::vector<Cell> cells(places.size());
        std::ranges::transform(places, cells.begin(),
                               [&](JsonPlace place) { return place.under(swapped, origin); });
        return cells;
    };
    const bool settled =
        orders.size() == 1 ||
        (orders.size() == 2 && cellsOf(ends.starts, false) == cellsOf(ends.starts, true) &&
         cellsOf(ends.goals, false) == cellsOf(ends.goals, true));
    const auto give = [&](std::vector<Cell>& cells, const std::vector<JsonPlace>& places,
                          Role role) {
        if (places.empty() || !cells.empty()) {
            return;
        }
        if (settled) {
            cells = cellsOf(places, orders[0]);
            reading.givenBy = EndpointRule::Stated;
            if (orders.size() == 1 && places[0].bare && role == Role::Start) {
                reading.assumed.push_back(
                    {orders[0] ? "a pair is x and then y" : "a pair is a row and then a column"});
            }
            return;
        }
        // If neither order lands on floor, the file may count from 1.
        const int shift = orders.empty() ? 1 : origin;
        reading.hints.push_back({role,
                                 {places[0].under(false, shift), places[0].under(true, shift)},
                                 fmt::format("the file gives the numbers {} and {}",
                                             places[0].cell.row, places[0].cell.col)});
    };
    give(reading.starts, ends.starts, Role::Start);
    give(reading.goals, ends.goals, Role::Goal);
    reading.hints.insert(reading.hints.end(), ends.unexplained.begin(), ends.unexplained.end());
}

} // namespace clew
