#include "check/labs/terminal/MazeNumbers.h"

#include "text/Text.h"

#include <algorithm>

namespace clew {
namespace {

std::optional<MazeNumber> meaningOfName(std::string_view written)
{
    using enum MazeNumber;
    using Words = std::initializer_list<std::string_view>;
    const std::string name = lowered(std::string(written));
    const auto begins = [&](Words words) {
        return std::ranges::any_of(words, [&](auto word) { return name.starts_with(word); });
    };
    const auto has = [&](Words words) {
        return std::ranges::any_of(words, [&](auto word) { return name.find(word) != name.npos; });
    };
    if (begins({"start", "entr", "begin", "rowstart", "srow"}) && !has({"col"})) {
        return StartRow;
    }
    if (begins({"end", "exit", "finish", "rowend", "erow"}) && !has({"col"})) {
        return EndRow;
    }
    if (has({"rows", "height"})) {
        return Rows;
    }
    return has({"cols", "columns", "width"}) ? std::optional(Cols) : std::nullopt;
}

/// Of two fields such as endX and endY, one holds the column, which is known.
std::optional<int> rowFieldIn(const Observation& seen, MazeNumber meaning, int column)
{
    std::optional<int> row;
    for (const auto& [field, value] : seen.numbers) {
        if (meaningOfName(field) != meaning) {
            continue;
        }
        if (lowered(field).ends_with("row")) {
            return value;
        }
        if (!row || row == column) {
            row = value;
        }
    }
    const auto given = seen.numbers.find(meaning == MazeNumber::StartRow ? "<start>" : "<end>");
    return row || given == seen.numbers.end() ? row : given->second;
}

} // namespace

std::vector<std::optional<MazeNumber>> meaningsOfParameters(const LabMethod& method)
{
    std::vector<std::optional<MazeNumber>> meanings;
    for (std::string_view rest = method.numberNames; !rest.empty();) {
        const std::string_view name = rest.substr(0, rest.find(','));
        meanings.push_back(meaningOfName(name));
        rest.remove_prefix(std::min(name.size() + 1, rest.size()));
    }
    return meanings;
}

std::vector<MazeNumber> orderOfParameters(const LabMethod& method, int count)
{
    using enum MazeNumber;
    std::vector<MazeNumber> taught = {Rows, Cols, StartRow, EndRow};
    taught.resize(std::min(taught.size(), static_cast<std::size_t>(count)));
    std::vector<MazeNumber> named;
    for (const auto meaning : meaningsOfParameters(method)) {
        if (!meaning) {
            return taught;
        }
        named.push_back(*meaning);
    }
    return std::ranges::is_permutation(named, taught) ? named : taught;
}

std::optional<int> startRowIn(const Observation& seen)
{
    return rowFieldIn(seen, MazeNumber::StartRow, 0);
}

std::optional<int> endRowIn(const Observation& seen)
{
    return rowFieldIn(seen, MazeNumber::EndRow, seen.cells.size().cols - 1);
}

} // namespace clew
