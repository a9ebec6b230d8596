#include "formats/EndpointMarks.h"

#include "formats/NumberSymbols.h"
#include "formats/Readers.h"

#include <algorithm>

namespace clew {
namespace {

constexpr TextView startMarks = U"SAP";
constexpr TextView goalMarks = U"GEFTB";
/// A letter that is commoner than this is scenery.
constexpr std::size_t mostMarks = 1'000'000;
/// More arrows than two are a route, of which only the ends matter.
constexpr std::size_t mostArrows = 4096;

std::optional<Direction> headingOf(char32_t symbol)
{
    constexpr std::array<TextView, 4> arrows = {U"^↑⬆▲⇑", U"vV↓⬇▼⇓", U">→➡►▶⇒", U"<←⬅◄◀⇐"};
    for (const Direction side : compass) {
        if (isOneOf(symbol, arrows[ordinal(side)])) {
            return side;
        }
    }
    return std::nullopt;
}

bool isGapOn(Direction side, Cell cell, const Reading& reading)
{
    const Maze& maze = reading.maze;
    if (maze.contains(neighbour(cell, side))) {
        return false;
    }
    const auto isWall = [&](Cell beside) { return maze.contains(beside) && maze.isSolid(beside); };
    return reading.blocks
               ? isWall(neighbour(cell, leftOf(side))) && isWall(neighbour(cell, rightOf(side)))
               : maze.isOpen(cell, side);
}

/// Some symbols lean to one role, though not enough to be given it.
Hint hintOfSymbol(char32_t symbol, Cell cell)
{
    return {.role = isOneOf(upper(symbol), U"@I")     ? Role::Start
                    : isOneOf(upper(symbol), U"$XDZ") ? Role::Goal
                                                      : Role::None,
            .cells = {cell},
            .what = "there is a " + quotedSymbols({&symbol, 1}) + " at " + toString(cell),
            .outweighsGaps = isLetter(symbol) || isNumberSymbol(symbol)};
}

} // namespace

Role roleOfMark(char32_t symbol)
{
    return isOneOf(upper(symbol), startMarks)  ? Role::Start
           : isOneOf(upper(symbol), goalMarks) ? Role::Goal
                                               : Role::None;
}

Role roleOfLabel(TextView text)
{
    const auto words = wordsOf(text, U" \t<>-=|^:()[]←→↑↓");
    const auto isArrowHead = [](TextView word) { return word == U"v" || word == U"V"; };
    const auto word = std::ranges::find_if_not(words, isArrowHead);
    if (word == words.end() || !std::all_of(word + 1, words.end(), isArrowHead)) {
        return Role::None;
    }
    const std::string label = lowered(encoded(*word));
    const auto among = [&](std::initializer_list<std::string_view> names) {
        return std::ranges::find(names, label) != names.end();
    };
    return among({"s", "start", "in", "enter", "entry", "entrance", "begin"}) ? Role::Start
           : among({"e", "f", "g", "end", "exit", "goal", "finish", "out"})   ? Role::Goal
                                                                              : Role::None;
}

Role roleBeside(Direction side, TextView text)
{
    const auto words = wordsOf(text, U" \t-=|");
    const auto heading =
        words.size() == 1 && words[0].size() == 1 ? headingOf(words[0][0]) : std::nullopt;
    return heading == side             ? Role::Goal
           : heading == opposite(side) ? Role::Start
                                       : roleOfLabel(text);
}

void EndpointMarks::add(char32_t symbol, Cell cell)
{
    if (isMark(symbol)) {
        std::vector<Cell>& cells = m_cells[symbol];
        if (cells.size() <= mostMarks && (cells.empty() || cells.back() != cell)) {
            cells.push_back(cell);
        }
    } else if (headingOf(symbol)) {
        if (m_arrows.size() < mostArrows && (m_arrows.empty() || m_arrows.back().cell != cell)) {
            m_arrows.push_back({cell, symbol});
        }
    } else if (symbol != U' ' && m_others.size() <= mostHints * 4) {
        if (std::vector<Cell>& cells = m_others[symbol]; cells.size() <= 2) {
            cells.push_back(cell);
        }
    }
}

void EndpointMarks::add(Role role, Cell cell)
{
    if (role != Role::None) {
        add(role == Role::Start ? U'S' : U'G', cell);
    }
}

std::vector<Cell> EndpointMarks::cellsOf(char32_t symbol) const
{
    const auto found = m_cells.find(symbol);
    std::vector<Cell> cells;
    if (found != m_cells.end() && found->second.size() <= mostMarks) {
        cells = found->second;
    }
    std::ranges::sort(cells);
    cells.erase(std::ranges::unique(cells).begin(), cells.end());
    return cells;
}

void EndpointMarks::giveTo(Reading& reading) const
{
    giveLetters(reading);
    giveArrows(reading);
    giveHints(reading);
}

void EndpointMarks::giveLetters(Reading& reading) const
{
    Text goalLetters;
    for (const char32_t shift : {U'\0', char32_t{U'a' - U'A'}}) {
        for (const char32_t mark : startMarks) {
            if (reading.starts.empty()) {
                reading.starts = cellsOf(mark + shift);
            }
        }
        for (const char32_t mark : goalLetters.empty() ? goalMarks : TextView()) {
            if (!cellsOf(mark + shift).empty()) {
                goalLetters += static_cast<char32_t>(mark + shift);
            }
        }
    }
    if (reading.starts.empty() && (goalLetters == U"EB" || goalLetters == U"eb")) {
        reading.starts = cellsOf(goalLetters[1]);
        goalLetters.pop_back();
    }
    for (const char32_t letter : goalLetters) {
        std::vector<Cell> cells = cellsOf(letter);
        if (goalLetters.size() == 1) {
            reading.goals = std::move(cells);
        } else if (std::ranges::find(reading.goalKinds, cells) == reading.goalKinds.end()) {
            reading.hints.push_back(hintOfSymbol(letter, cells[0]));
            reading.goalKinds.push_back(std::move(cells));
        }
    }
    // A label and a letter may name the same cell.
    if (reading.goalKinds.size() == 1) {
        reading.goals = std::move(reading.goalKinds[0]);
        reading.goalKinds.clear();
        reading.hints.pop_back();
    }
}

/// An arrow in a gap points in at the start, and out at the goal.
void EndpointMarks::giveArrows(Reading& reading) const
{
    std::vector<Cell> entrances;
    std::vector<Cell> exits;
    for (const auto& [cell, symbol] : m_arrows) {
        const Direction heading = *headingOf(symbol);
        if (isGapOn(opposite(heading), cell, reading)) {
            entrances.push_back(cell);
        } else if (isGapOn(heading, cell, reading)) {
            exits.push_back(cell);
        } else if (m_arrows.size() <= 2) {
            reading.hints.push_back(hintOfSymbol(symbol, cell));
            reading.hints.back().outweighsGaps = true;
        }
    }
    if (reading.starts.empty()) {
        reading.starts = std::move(entrances);
    }
    if (reading.goals.empty() && reading.goalKinds.empty()) {
        reading.goals = std::move(exits);
    }
}

void EndpointMarks::giveHints(Reading& reading) const
{
    std::vector<Hint> hints;
    int numbers = 0;
    for (const auto& [symbol, cells] : m_others) {
        for (const Cell cell : cells.size() <= 2 ? cells : std::vector<Cell>()) {
            hints.push_back(hintOfSymbol(symbol, cell));
        }
        numbers += cells.size() == 1 && isNumberSymbol(symbol) ? 1 : 0;
    }
    // Of two numbers, the start is likely to be the lower.
    if (hints.size() == 2 && numbers == 2) {
        hints[0].role = Role::Start;
        hints[1].role = Role::Goal;
    }
    if (hints.size() <= mostHints) {
        reading.hints.insert(reading.hints.end(), hints.begin(), hints.end());
    }
}

} // namespace clew
