#include "formats/EndpointMarks.h"

#include "formats/NumberSymbols.h"
#include "formats/Readers.h"

#include <algorithm>
#include <set>

namespace clew {
namespace {

constexpr TextView startMarks = U"SAP";
constexpr TextView goalMarks = U"GEFTB";
/// These letters often mean something other than the goal: fire, food, a trap or a tree.
constexpr TextView weakGoalMarks = U"FTft";
/// A symbol that occurs more often than this is decoration.
constexpr std::int64_t mostMarks = 1'000'000;
/// With more different symbols than this, the rest are ordinary text.
constexpr std::size_t mostKindsOfMark = 255;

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

/// Some symbols suggest a role, but not strongly enough to decide it.
Hint hintOfSymbol(char32_t symbol, Cell cell)
{
    return {.role = isOneOf(upper(symbol), U"@I")     ? Role::Start
                    : isOneOf(upper(symbol), U"$XDZ") ? Role::Goal
                                                      : Role::None,
            .cells = {cell},
            .what = "there is a " + quotedSymbols({&symbol, 1}) + " at " + toString(cell),
            .outweighsGaps = isLetter(symbol) || isNumberSymbol(symbol) || isWordSymbol(symbol)};
}

} // namespace

Role NamedSymbols::roleOf(char32_t symbol) const
{
    return isOneOf(symbol, starts)                             ? Role::Start
           : isOneOf(symbol, goals)                            ? Role::Goal
           : isOneOf(symbol, walls)                            ? Role::Wall
           : isOneOf(symbol, floors) || costs.contains(symbol) ? Role::Floor
                                                               : Role::None;
}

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
    return isAmong(label, {"s", "start", "in", "enter", "entry", "entrance", "begin"}) ? Role::Start
           : isAmong(label, {"e", "f", "g", "end", "exit", "goal", "finish", "out"})   ? Role::Goal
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
    if (symbol == U' ' || (m_symbols.size() == mostKindsOfMark && !m_symbols.contains(symbol))) {
        return;
    }
    Seen& seen = m_symbols[symbol];
    if ((seen.cells.empty() || seen.cells.back() != cell) && ++seen.count <= mostMarks) {
        seen.cells.push_back(cell);
    }
}

void EndpointMarks::add(Role role, Cell cell)
{
    if (role != Role::None) {
        add(symbolOfRole(role), cell);
    }
}

std::vector<Cell> EndpointMarks::cellsOf(TextView symbols) const
{
    std::vector<Cell> cells;
    for (const auto& [symbol, seen] : m_symbols) {
        if (isOneOf(symbol, symbols) && seen.count <= mostMarks) {
            cells.insert(cells.end(), seen.cells.begin(), seen.cells.end());
        }
    }
    std::ranges::sort(cells);
    cells.erase(std::ranges::unique(cells).begin(), cells.end());
    return cells;
}

void EndpointMarks::giveTo(Reading& reading, const NamedSymbols& named)
{
    for (const auto& [symbol, seen] : m_symbols) {
        reading.symbols.push_back({.name = spellingOf({&symbol, 1}),
                                   .count = seen.count,
                                   .role = named.roleOf(symbol),
                                   .first = seen.cells[0]});
    }
    reading.starts = cellsOf(named.starts);
    const std::vector<Cell> goals = cellsOf(named.goals);
    std::erase_if(m_symbols,
                  [&](const auto& entry) { return named.roleOf(entry.first) != Role::None; });
    giveLetters(reading);
    if (!goals.empty()) {
        reading.goals = goals;
        reading.goalKinds.clear();
    }
    // One symbol may mark both ends.
    if (reading.starts == goals && goals.size() == 2) {
        reading.starts.pop_back();
        reading.goals = {goals[1]};
        reading.assumed.push_back(
            {"the first of the two marks is the start", {.start = goals[0], .goals = {goals[1]}}});
    }
    giveArrows(reading);
    giveHints(reading, named);
}

void EndpointMarks::giveLetters(Reading& reading) const
{
    Text goalLetters;
    for (const char32_t shift : {U'\0', char32_t{U'a' - U'A'}}) {
        for (const char32_t mark : startMarks) {
            if (reading.starts.empty()) {
                reading.starts = cellsOf(Text(1, mark + shift));
            }
        }
        for (const char32_t mark : goalLetters.empty() ? goalMarks : TextView()) {
            if (!cellsOf(Text(1, mark + shift)).empty()) {
                goalLetters += static_cast<char32_t>(mark + shift);
            }
        }
    }
    if (reading.starts.empty() && (goalLetters == U"EB" || goalLetters == U"eb")) {
        reading.starts = cellsOf(goalLetters.substr(1));
        goalLetters.pop_back();
    }
    for (const char32_t letter : goalLetters) {
        std::vector<Cell> cells = cellsOf({&letter, 1});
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
    std::set<std::pair<Cell, char32_t>> arrows;
    for (const auto& [symbol, seen] : m_symbols) {
        for (const Cell cell : headingOf(symbol) ? seen.cells : std::vector<Cell>()) {
            arrows.emplace(cell, symbol);
        }
    }
    for (const auto& [cell, symbol] : arrows) {
        const Direction heading = *headingOf(symbol);
        if (isGapOn(opposite(heading), cell, reading)) {
            entrances.push_back(cell);
        } else if (isGapOn(heading, cell, reading)) {
            exits.push_back(cell);
        } else if (arrows.size() <= 2) { // More arrows show a route.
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

void EndpointMarks::giveHints(Reading& reading, const NamedSymbols& named) const
{
    std::vector<Hint> hints;
    int numbers = 0;
    const bool weakGoal = !reading.goals.empty() && reading.goals == cellsOf(weakGoalMarks);
    for (const auto& [symbol, seen] : m_symbols) {
        const bool spare = roleOfMark(symbol) == Role::Start && !named.starts.empty();
        if (seen.count > 2 || headingOf(symbol) || (isMark(symbol) && !spare)) {
            continue;
        }
        for (const Cell cell : seen.cells) {
            hints.push_back(hintOfSymbol(symbol, cell));
        }
        // If the goal is only an F or a T, any other single letter may be the real endpoint.
        hints.back().competesWithMarks = weakGoal && isLetter(symbol) && seen.count == 1;
        numbers += seen.count == 1 && isNumberSymbol(symbol) ? 1 : 0;
    }
    // If there are two numbers, the lower one is probably the start.
    if (hints.size() == 2 && numbers == 2) {
        hints[0].role = Role::Start;
        hints[1].role = Role::Goal;
    }
    std::ranges::copy_if(hints, std::back_inserter(reading.hints), [&](const Hint& hint) {
        return hints.size() <= mostHints || hint.competesWithMarks;
    });
}

} // namespace clew
