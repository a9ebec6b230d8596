#include "formats/MazeRows.h"
#include "formats/json/JsonParts.h"

#include <algorithm>

namespace clew {
namespace {

/// The orders in which programs list four walls without naming them.
constexpr std::array<std::string_view, 4> listOrders = {"NESW", "NSEW", "NSWE", "WENS"};

/// The side that a name such as "N", "top", "wallLeft" or "has_east_wall" means.
std::optional<Direction> sideInName(std::string_view name)
{
    constexpr std::array<std::array<std::string_view, 4>, 4> names = {
        {{"n", "north", "top", "up"},
         {"s", "south", "bottom", "down"},
         {"e", "east", "right", "right"},
         {"w", "west", "left", "left"}}};
    std::string plain = plainKey(name);
    for (const std::string_view filler : {"has", "wall", "open"}) {
        if (const std::size_t at = plain.find(filler); at != std::string::npos) {
            plain.erase(at, filler.size());
        }
    }
    for (const Direction side : compass) {
        if (std::ranges::count(names[ordinal(side)], plain) > 0) {
            return side;
        }
    }
    return std::nullopt;
}

/// The sides that are true or listed, which may be the walls or the openings.
std::optional<Sides> sidesSetIn(const JsonValue& cell, const Order& order)
{
    const JsonValue* nested = fieldOf(cell, {"walls", "wall", "sides", "borders", "open", "links"});
    const JsonValue& sides = nested != nullptr && nested->is_structured() ? *nested : cell;
    Sides set;
    Sides named;
    if (sides.is_object()) {
        for (auto field = sides.begin(); field != sides.end(); ++field) {
            const auto side = sideInName(field.key());
            if (side && (field->is_boolean() || field->is_number())) {
                named = named.with(*side);
                set = isSet(&*field) ? set.with(*side) : set;
            }
        }
        return named.count() == 4 ? std::optional(set) : std::nullopt;
    }
    if (!cell.is_object()) {
        return std::nullopt;
    }
    for (std::size_t i = 0; i < sides.size(); ++i) {
        if (sides[i].is_string()) {
            const auto side = sideInName(sides[i].get_ref<const std::string&>());
            if (!side) {
                return std::nullopt;
            }
            set = set.with(*side);
        } else if (sides.size() != order.size() || sides[i].is_structured()) {
            return std::nullopt;
        } else if (isSet(&sides[i])) {
            set = set.with(order[i]);
        }
    }
    return set;
}

/// Decides what "true" means from the outer wall, most of which must be closed.
bool trueMeansWall(const std::vector<ListedCell>& cells)
{
    std::int64_t lead = 0;
    for (const auto& [cell, set] : cells) {
        lead += cell.row == 0 ? (set.has(Direction::North) ? 1 : -1) : 0;
        lead += cell.col == 0 ? (set.has(Direction::West) ? 1 : -1) : 0;
    }
    return lead >= 0;
}

/// Whether the file's rows and columns are swapped.
enum class Axes { Usual, Swapped };

Reading readingUnder(std::span<const JsonCell> cells, const Order& order, Axes axes, int origin,
                     const Source& source)
{
    std::vector<ListedCell> listed;
    std::vector<Cell> starts;
    std::vector<Cell> goals;
    for (const auto& [value, place] : cells) {
        const auto set = sidesSetIn(*value, order);
        const Cell named =
            cellNamedIn(*value).value_or(Cell{place.row + origin, place.col + origin});
        const Cell usual{named.row - origin, named.col - origin};
        if (!set || usual.row < 0 || usual.col < 0) {
            source.fail("the cell " + toString(named) +
                        " needs its coordinates and all four walls");
        }
        const Cell cell = axes == Axes::Usual ? usual : Cell{usual.col, usual.row};
        listed.push_back({cell, *set});
        if (const Role role = roleFlaggedIn(*value); role != Role::None) {
            (role == Role::Start ? starts : goals).push_back(cell);
        }
    }
    using Counting = ListedCells::Counting;
    ListedCells all(source, origin == 0 ? Counting::FromZero : Counting::FromOne);
    for (const bool walls = trueMeansWall(listed); const auto& [cell, set] : listed) {
        all.add({cell, walls ? Sides::all().without(set) : set});
    }
    return {.maze = all.build(), .format = "json", .starts = starts, .goals = goals};
}

} // namespace

bool hasFourWalls(const JsonValue& value)
{
    return sidesSetIn(value, compass).has_value();
}

Reading readingOfJsonWalls(std::span<const JsonCell> cells, int& origin, const Source& source)
{
    const auto countsFromOne = [](const JsonCell& cell) {
        const auto named = cellNamedIn(*cell.value);
        return named && named->row > 0 && named->col > 0;
    };
    origin = std::ranges::all_of(cells, countsFromOne) ? 1 : 0;
    // With a wrong order or wrong axes, neighbours disagree. If all fail, report the first failure.
    std::optional<Error> failure;
    for (const Axes axes : {Axes::Usual, Axes::Swapped}) {
        for (const std::string_view order : listOrders) {
            try {
                return readingUnder(cells, *parseOrder(order), axes, origin, source);
            } catch (const Error& error) {
                failure = failure.value_or(error);
            }
        }
    }
    throw Error(*failure);
}

} // namespace clew
