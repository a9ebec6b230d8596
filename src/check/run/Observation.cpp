#include "check/run/Observation.h"

#include "check/run/java/JavaFile.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>

namespace clew {
namespace {

using Fields = std::vector<std::string_view>;

int numberAt(const Fields& fields, std::size_t place)
{
    return place < fields.size() ? literalIn(fields[place]).value_or(0) : 0;
}

std::optional<Deed> deedIn(const Fields& fields, const Observation& seen)
{
    const std::string_view word = fields[0];
    Deed deed{.statement = statementAt(fields[1]),
              .cell = {numberAt(fields, 2), numberAt(fields, 3)}};
    const auto first = static_cast<unsigned>(numberAt(fields, 4));
    const auto second = static_cast<unsigned>(numberAt(fields, 5));
    const bool isInside = seen.cells.size().contains(deed.cell);
    if (word == "print" || word == "ink") {
        deed.text = unescapedField(fields.back());
    } else if (word == "put" || word == "take") {
        deed.kind = word == "put" ? Deed::Kind::Put : Deed::Kind::Take;
        deed.container = first;
        deed.item = static_cast<Deed::Item>(second & 3U);
        return first < seen.containers.size() ? std::optional(deed) : std::nullopt;
    } else if (word == "paint" && isInside) {
        deed.kind = Deed::Kind::Paint;
        deed.rgb = second;
    } else if (word == "set" && isInside) {
        deed.kind = first == CellStates::markFlag ? Deed::Kind::Mark : Deed::Kind::Wall;
        deed.side = static_cast<Direction>(std::countr_zero(first) & 3);
        deed.on = second != 0;
    } else {
        return std::nullopt;
    }
    return deed;
}

Observation::End endNamed(std::string_view name)
{
    using enum Observation::End;
    return name == "returned"    ? Returned
           : name == "threw"     ? Threw
           : name == "exhausted" ? Exhausted
           : name == "endless"   ? Endless
           : name == "hung"      ? Hung
           : name == "starved"   ? Starved
                                 : Died;
}

} // namespace

CellStates::CellStates(Size size)
    : m_size(size), m_flags(static_cast<std::size_t>(size.cells()), Sides::all().bits())
{
}

CellStates::CellStates(const Maze& maze) : CellStates(maze.size())
{
    for (Cell cell; cell.row < maze.rows(); ++cell.row) {
        for (cell.col = 0; cell.col < maze.cols(); ++cell.col) {
            set(cell, maze.passages(cell).bits(), false);
        }
    }
}

CellStates CellStates::parse(std::string_view text)
{
    const std::size_t first = text.find(' ');
    const std::size_t second = text.rfind(' ');
    if (first == second) {
        return {};
    }
    const Size size{literalIn(text.substr(0, first)).value_or(0),
                    literalIn(text.substr(first + 1, second - first - 1)).value_or(0)};
    text.remove_prefix(second + 1);
    if (size.rows <= 0 || size.cols <= 0 || size.cells() != std::ssize(text)) {
        return {};
    }
    CellStates states(size);
    std::ranges::transform(text, states.m_flags.begin(),
                           [](char flags) { return static_cast<std::uint8_t>(flags - '0'); });
    return states;
}

std::string CellStates::text() const
{
    std::string text = empty() ? "" : fmt::format("{} {} ", m_size.rows, m_size.cols);
    for (const std::uint8_t flags : m_flags) {
        text += static_cast<char>('0' + flags);
    }
    return text;
}

Maze CellStates::maze(Cell start, Cell goal) const
{
    Maze made(m_size);
    for (Cell cell; cell.row < m_size.rows; ++cell.row) {
        for (cell.col = 0; cell.col < m_size.cols; ++cell.col) {
            for (const Direction side : {Direction::South, Direction::East}) {
                const Cell next = neighbour(cell, side);
                if (m_size.contains(next) && !hasWall(cell, side) &&
                    !hasWall(next, opposite(side))) {
                    made.open(cell, side);
                }
            }
        }
    }
    made.setStart(start);
    made.setGoals({goal});
    return made;
}

std::size_t CellStates::placeOf(Cell cell) const
{
    return static_cast<std::size_t>(std::int64_t{cell.row} * m_size.cols + cell.col);
}

void CellStates::set(Cell cell, unsigned flag, bool on)
{
    std::uint8_t& flags = m_flags[placeOf(cell)];
    flags = static_cast<std::uint8_t>(on ? flags | flag : flags & ~flag);
}

std::vector<std::string_view> fieldsOfReply(std::string_view line)
{
    Fields fields;
    fields.reserve(6);
    for (std::size_t from = 0; from <= line.size(); from += fields.back().size() + 1) {
        fields.push_back(line.substr(from, line.find('\t', from) - from));
    }
    return fields;
}

std::string escapedField(std::string_view text)
{
    std::string field;
    for (const char letter : text) {
        if (letter == '\\' || letter == '\n' || letter == '\t') {
            field += '\\';
        }
        field += letter == '\n' ? 'n' : letter == '\t' ? 't' : letter;
    }
    return field;
}

std::string unescapedField(std::string_view field)
{
    std::string text;
    for (std::size_t at = 0; at < field.size(); ++at) {
        if (field[at] == '\\' && at + 1 < field.size()) {
            const char code = field[++at];
            text += code == 'n' ? '\n' : code == 't' ? '\t' : code;
        } else {
            text += field[at];
        }
    }
    return text;
}

Statement statementAt(std::string_view site)
{
    constexpr unsigned lineBits = 20;
    const auto number = static_cast<unsigned>(literalIn(site).value_or(0));
    return {number >> lineBits, static_cast<int>(number & ((1U << lineBits) - 1))};
}

Observation parseObservation(std::span<const std::string> lines)
{
    Observation seen;
    for (const std::string& line : lines) {
        const Fields fields = fieldsOfReply(line);
        const std::string_view word = fields[0];
        if (fields.size() < 2) {
            continue;
        }
        if (word == "end" && fields.size() == 5) {
            seen = {endNamed(fields[1]), statementAt(fields[2]), statementAt(fields[3]),
                    unescapedField(fields[4])};
        } else if (word == "state" && seen.cells.empty()) {
            seen.cells = CellStates::parse(fields[1]);
            seen.flagsFound = static_cast<unsigned>(numberAt(fields, 2));
        } else if (word == "number") {
            seen.numbers[std::string(fields[1])] = numberAt(fields, 2);
        } else if (word == "colours" || word == "centres") {
            auto& colours = word == "colours" ? seen.colours : seen.centres;
            colours.resize(static_cast<std::size_t>(seen.cells.size().cells()));
            for (std::size_t place = 0; place < colours.size(); ++place) {
                colours[place] = static_cast<std::uint32_t>(numberAt(fields, place + 1));
            }
        } else if (word == "container") {
            seen.containers.emplace_back(fields[1]);
        } else if (word == "drawn") {
            seen.drawn = CellStates::parse(fields[1]);
        } else if (auto deed = deedIn(fields, seen)) {
            (word == "ink" ? seen.ink : seen.deeds).push_back(std::move(*deed));
        }
    }
    return seen;
}

} // namespace clew
