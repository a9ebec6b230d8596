#include "cli/arguments/Values.h"

#include "maze/Error.h"
#include "maze/Words.h"
#include "text/Text.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <limits>
#include <locale>
#include <sstream>

namespace clew::cli {
namespace {

template <typename Number>
std::optional<Number> digitsOf(std::string_view text)
{
    Number number{};
    const char* begin = text.data();
    const char* end = begin + text.size();
    const auto [stop, error] = std::from_chars(begin, end, number);
    return error == std::errc() && stop == end ? std::optional(number) : std::nullopt;
}

} // namespace

std::int64_t wholeNumber(const std::string& text, std::int64_t lowest, std::int64_t highest)
{
    const auto number = digitsOf<std::int64_t>(text);
    if (!number || *number < lowest || *number > highest) {
        throw Error(fmt::format("'{}' is not a whole number from {} to {}", text, grouped(lowest),
                                grouped(highest)));
    }
    return *number;
}

double decimalNumber(const std::string& text, double lowest, double highest)
{
    std::string pointed = text;
    std::ranges::replace(pointed, ',', '.');
    std::istringstream stream(pointed);
    stream.imbue(std::locale::classic());
    double number = 0;
    if (!(stream >> number) || !stream.eof() || number < lowest || number > highest) {
        throw Error(fmt::format("'{}' is not a number from {} to {}", text, lowest, highest));
    }
    return number;
}

Seed seedValue(const std::string& text)
{
    if (const auto seed = digitsOf<Seed>(text)) {
        return *seed;
    }
    throw Error(fmt::format("'{}' is not a whole number from 0 to {}", text,
                            std::numeric_limits<Seed>::max()));
}

Cell cellValue(const std::string& text)
{
    std::string bare = text;
    if (bare.starts_with('(') && bare.ends_with(')')) { // As Clew itself prints a cell.
        bare = bare.substr(1, bare.size() - 2);
    }
    if (const std::size_t comma = bare.find(','); comma != std::string::npos) {
        const std::size_t second = std::min(bare.find_first_not_of(' ', comma + 1), bare.size());
        const auto row = digitsOf<int>(std::string_view(bare).substr(0, comma));
        const auto col = digitsOf<int>(std::string_view(bare).substr(second));
        if (row && col) {
            return {*row, *col};
        }
    }
    throw Error(fmt::format("'{}' is not a cell; give its row and column, such as 0,4", text));
}

std::string typedLines(std::string text)
{
    for (std::size_t at = 0; (at = text.find("\\n", at)) != std::string::npos;) {
        text.replace(at, 2, "\n");
    }
    return text.empty() || text.ends_with('\n') ? text : text + '\n';
}

Option choiceOption(Option option, std::string kind, std::vector<std::string> names,
                    std::function<void(std::size_t place)> take)
{
    option.choices = names;
    option.take = [kind = std::move(kind), names = std::move(names),
                   take = std::move(take)](const std::string& text) {
        const auto found = std::ranges::find(names, lowered(text));
        if (found == names.end()) {
            throw Error(unknownName(kind, text, names));
        }
        take(found - names.begin());
    };
    return option;
}

} // namespace clew::cli
