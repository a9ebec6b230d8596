#include "formats/EndpointMarks.h"

#include "formats/Readers.h"

#include <algorithm>

namespace clew {
namespace {

constexpr TextView startMarks = U"SAP";
constexpr TextView goalMarks = U"GEFTB";
/// A letter that is commoner than this is scenery.
constexpr std::size_t mostMarks = 1'000'000;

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

void EndpointMarks::add(char32_t symbol, Cell cell)
{
    if (isMark(symbol)) {
        std::vector<Cell>& cells = m_cells[symbol];
        if (cells.size() <= mostMarks && (cells.empty() || cells.back() != cell)) {
            cells.push_back(cell);
        }
    } else if (symbol != U'*' && symbol != U' ' && m_others.size() <= mostHints * 4) {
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

void EndpointMarks::giveTo(Reading& reading) const
{
    const auto append = [this](std::vector<Cell>& cells, char32_t symbol) {
        if (const auto found = m_cells.find(symbol);
            found != m_cells.end() && found->second.size() <= mostMarks) {
            cells.insert(cells.end(), found->second.begin(), found->second.end());
        }
    };
    for (const char32_t shift : {U'\0', char32_t{U'a' - U'A'}}) {
        for (const char32_t mark : startMarks) {
            if (reading.starts.empty()) {
                append(reading.starts, mark + shift);
            }
        }
        if (reading.goals.empty()) {
            for (const char32_t mark : goalMarks) {
                append(reading.goals, mark + shift);
            }
        }
    }
    std::ranges::sort(reading.starts);
    reading.starts.erase(std::ranges::unique(reading.starts).begin(), reading.starts.end());

    std::vector<Hint> hints;
    for (const auto& [symbol, cells] : m_others) {
        for (const Cell cell : cells.size() <= 2 ? cells : std::vector<Cell>()) {
            hints.push_back({.cells = {cell},
                             .what = "there is a " + quotation(symbol) + " at " + toString(cell)});
        }
    }
    if (hints.size() <= mostHints) {
        reading.hints = std::move(hints);
    }
}

} // namespace clew
