#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace clew {

/// North is up. Opposite directions differ in their lowest bit only.
enum class Direction : std::uint8_t { North, South, East, West };

/// A side of a cell on any grid. A square's sides are the four Directions. Other cells number their
/// sides clockwise from 0, and only their Maze knows where a side leads and what it is called.
using Side = Direction;
inline constexpr unsigned mostSides = 8;

/// The order in which a search tries a cell's neighbours.
using Order = std::array<Direction, 4>;

inline constexpr Order compass = {Direction::North, Direction::South, Direction::East,
                                  Direction::West};

constexpr unsigned ordinal(Direction direction)
{
    return static_cast<unsigned>(direction);
}

constexpr Direction opposite(Direction direction)
{
    return static_cast<Direction>(ordinal(direction) ^ 1U);
}

constexpr Direction rightOf(Direction heading)
{
    constexpr Order turned = {Direction::East, Direction::West, Direction::South, Direction::North};
    return turned[ordinal(heading)];
}

constexpr Direction leftOf(Direction heading)
{
    return opposite(rightOf(heading));
}

constexpr char letterOf(Direction direction)
{
    return "NSEW"[ordinal(direction)];
}

/// "north", "south", "east" or "west".
std::string_view nameOf(Direction direction);

/// Reads the four letters N, S, E and W, in any order and either case.
std::optional<Order> parseOrder(std::string_view letters);
std::string toString(const Order& order);

/// A set of a cell's sides. Its bits are those of a .clew file: north 1, south 2, east 4, west 8.
class Sides {
public:
    class Iterator {
    public:
        constexpr explicit Iterator(unsigned bits) : m_bits(bits) {}
        constexpr Direction operator*() const
        {
            return static_cast<Direction>(std::countr_zero(m_bits));
        }
        constexpr void operator++() { m_bits &= m_bits - 1; }
        constexpr bool operator==(const Iterator&) const = default;

    private:
        unsigned m_bits;
    };

    constexpr Sides() = default;
    constexpr Sides(Direction side) : m_bits(1U << ordinal(side)) {}

    /// A square's sides, from the low four bits.
    static constexpr Sides fromBits(unsigned bits) { return ofAnyCell(bits & 0xFU); }
    static constexpr Sides all() { return fromBits(0xF); }
    static constexpr Sides ofAnyCell(unsigned bits)
    {
        Sides sides;
        sides.m_bits = bits;
        return sides;
    }
    /// All the sides of a cell that has `count` sides.
    static constexpr Sides first(unsigned count) { return ofAnyCell((1U << count) - 1); }

    constexpr unsigned bits() const { return m_bits; }
    constexpr bool empty() const { return m_bits == 0; }
    constexpr bool has(Direction side) const { return (m_bits >> ordinal(side) & 1U) != 0; }

    /// The constant is a table of sixteen counts, because not every processor counts bits quickly.
    constexpr int count() const
    {
        constexpr std::uint64_t counts = 0x4332322132212110ULL;
        return static_cast<int>((counts >> (m_bits % 16 * 4) & 0xFU) +
                                (counts >> (m_bits / 16 * 4) & 0xFU));
    }

    constexpr Sides with(Sides other) const { return ofAnyCell(m_bits | other.m_bits); }
    constexpr Sides without(Sides other) const { return ofAnyCell(m_bits & ~other.m_bits); }

    constexpr Iterator begin() const { return Iterator(m_bits); }
    constexpr Iterator end() const { return Iterator(0); }

    constexpr bool operator==(const Sides&) const = default;

private:
    unsigned m_bits = 0;
};

} // namespace clew
