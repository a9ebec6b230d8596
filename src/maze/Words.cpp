#include "maze/Words.h"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <vector>

namespace clew {
namespace {

/// The edit distance, ignoring case. A swap of two neighbouring letters counts as one edit.
std::size_t typosBetween(std::string_view a, std::string_view b)
{
    const auto same = [](unsigned char x, unsigned char y) {
        return std::tolower(x) == std::tolower(y);
    };
    std::vector table(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
    for (std::size_t i = 0; i <= a.size(); ++i) {
        for (std::size_t j = 0; j <= b.size(); ++j) {
            if (i == 0 || j == 0) {
                table[i][j] = i + j;
                continue;
            }
            table[i][j] = std::min({table[i - 1][j] + 1, table[i][j - 1] + 1,
                                    table[i - 1][j - 1] + (same(a[i - 1], b[j - 1]) ? 0 : 1)});
            if (i > 1 && j > 1 && same(a[i - 1], b[j - 2]) && same(a[i - 2], b[j - 1])) {
                table[i][j] = std::min(table[i][j], table[i - 2][j - 2] + 1);
            }
        }
    }
    return table[a.size()][b.size()];
}

} // namespace

std::string grouped(std::int64_t number)
{
    std::string digits = std::to_string(number);
    const std::size_t sign = number < 0 ? 1 : 0;
    for (std::size_t end = digits.size(); end > sign + 3; end -= 3) {
        digits.insert(end - 3, 1, ',');
    }
    return digits;
}

std::string counted(std::int64_t number, std::string_view noun)
{
    return fmt::format("{} {}{}", grouped(number), noun, number == 1 ? "" : "s");
}

std::string listed(std::span<const std::string> items, std::string_view conjunction)
{
    std::string text;
    for (std::size_t place = 0; place < items.size(); ++place) {
        if (place > 0) {
            text += place + 1 == items.size() ? fmt::format(" {} ", conjunction) : ", ";
        }
        text += items[place];
    }
    return text;
}

std::string capitalised(std::string text)
{
    if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') {
        text[0] = static_cast<char>(text[0] - 'a' + 'A');
    }
    return text;
}

std::string unknownName(std::string_view kind, std::string_view given,
                        std::span<const std::string> names)
{
    const auto typos = [given](const std::string& name) { return typosBetween(given, name); };
    const auto closest = std::ranges::min_element(names, {}, typos);
    if (closest != names.end() && typos(*closest) <= (given.size() > 4 ? 2U : 1U)) {
        return fmt::format("unknown {} '{}'; did you mean '{}'?", kind, given, *closest);
    }
    return fmt::format("unknown {} '{}'; choose {}", kind, given, listed(names, "or"));
}

} // namespace clew
