#include "maze/Direction.h"

#include <cctype>

namespace clew {

std::string_view nameOf(Direction direction)
{
    constexpr std::array<std::string_view, 4> names = {"north", "south", "east", "west"};
    return names[ordinal(direction)];
}

std::optional<Order> parseOrder(std::string_view letters)
{
    Order order{};
    if (letters.size() != order.size()) {
        return std::nullopt;
    }
    Sides named;
    for (std::size_t place = 0; place < order.size(); ++place) {
        for (const Direction direction : compass) {
            if (std::toupper(static_cast<unsigned char>(letters[place])) == letterOf(direction)) {
                order[place] = direction;
                named = named.with(direction);
            }
        }
    }
    return named == Sides::all() ? std::optional(order) : std::nullopt;
}

std::string toString(const Order& order)
{
    std::string letters;
    for (const Direction direction : order) {
        letters += letterOf(direction);
    }
    return letters;
}

} // namespace clew
