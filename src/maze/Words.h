#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace clew {

/// "1,234,567", whatever the locale.
std::string grouped(std::int64_t number);

/// "1 move" or "1,200 moves".
std::string counted(std::int64_t number, std::string_view noun);

/// "a", "a and b" or "a, b and c".
std::string listed(std::span<const std::string> items, std::string_view conjunction = "and");

std::string capitalised(std::string text);

/// The names of the entries that `wanted` accepts, in a table such as the solvers.
template <typename Table, typename Wanted>
std::vector<std::string> namesOf(const Table& table, Wanted wanted)
{
    std::vector<std::string> names;
    for (const auto& entry : table) {
        if (std::invoke(wanted, entry)) {
            names.emplace_back(entry.name);
        }
    }
    return names;
}

template <typename Table>
std::vector<std::string> namesOf(const Table& table)
{
    return namesOf(table, [](const auto& /*entry*/) { return true; });
}

/// "unknown solver 'bsf'; did you mean 'bfs'?", or the list of names when none is close.
std::string unknownName(std::string_view kind, std::string_view given,
                        std::span<const std::string> names);

} // namespace clew
