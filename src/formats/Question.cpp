#include "formats/Question.h"

#include "maze/Words.h"
#include "text/Text.h"

#include <algorithm>

namespace clew {
namespace {

/// As they must be typed in a shell.
std::string flagsFor(const ReadOptions& options)
{
    std::string flags = options.format != nullptr ? " --from " : "";
    flags += options.format != nullptr ? options.format->name : "";
    if (const Text walls = decoded(options.wallSymbols); !walls.empty()) {
        const bool plain = std::ranges::all_of(
            walls, [](char32_t symbol) { return isDigit(symbol) || isLetter(symbol); });
        flags += " --wall " + (plain ? options.wallSymbols : quotation(walls));
    }
    return flags.erase(0, 1);
}

std::string advice(const std::vector<Choice>& choices)
{
    std::vector<std::string> flags;
    std::ranges::transform(choices, std::back_inserter(flags), flagsFor, &Choice::options);
    return (choices.size() == 1 ? "; if " + choices[0].meaning + ", pass " : "; pass ") +
           listed(flags, "or");
}

} // namespace

Question::Question(const std::string& cause, std::vector<Choice> choices)
    : Error(cause + advice(choices)), m_cause(cause), m_choices(std::move(choices))
{
}

ReadOptions withChoice(ReadOptions options, const Choice& choice)
{
    const ReadOptions& said = choice.options;
    options.format = said.format != nullptr ? said.format : options.format;
    options.wallSymbols = said.wallSymbols.empty() ? options.wallSymbols : said.wallSymbols;
    return options;
}

} // namespace clew
