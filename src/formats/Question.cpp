#include "formats/Question.h"

#include "text/Text.h"

#include <fmt/core.h>

#include <algorithm>

namespace clew {
namespace {

std::string shellWord(const std::string& symbols)
{
    const Text text = decoded(symbols);
    if (numberIn(text) || std::ranges::all_of(text, [](char32_t symbol) {
            return isDigit(symbol) || isLetter(symbol);
        })) {
        return symbols;
    }
    return isOneOf(U'\'', text) ? '"' + symbols + '"' : quotation(text);
}

std::string flagsOfChoice(const Choice& choice)
{
    const ReadOptions& options = choice.options;
    std::string flags;
    if (options.format != nullptr) {
        flags += fmt::format(" --from {}", options.format->name);
    }
    if (!options.wallSymbols.empty()) {
        flags += " --wall " + shellWord(options.wallSymbols);
    }
    if (options.tabStop != 0) {
        flags += fmt::format(" --tabs {}", options.tabStop);
    }
    for (const auto& [line, spaces] : options.indents) {
        flags += fmt::format(" --indent {},{}", line, spaces);
    }
    if (options.topLine != 0) {
        flags += fmt::format(" --line {}", options.topLine);
    }
    if (options.start) {
        flags += fmt::format(" --start {},{}", options.start->row, options.start->col);
    }
    for (const Cell goal : options.goals) {
        flags += fmt::format(" --goal {},{}", goal.row, goal.col);
    }
    if (choice.maze && !choice.maze->hasEndpoints()) {
        flags += " with --start R,C and --goal R,C";
    }
    return flags.erase(0, 1);
}

std::string advice(const std::vector<Choice>& choices)
{
    return (choices.size() == 1 ? "; if " + choices[0].meaning + ", pass " : "; pass ") +
           flagsFor(choices);
}

} // namespace

Question::Question(const std::string& cause, std::vector<Choice> choices)
    : Error(cause + advice(choices)), m_cause(cause), m_choices(std::move(choices))
{
}

std::string flagsFor(const std::vector<Choice>& choices)
{
    std::string flags;
    for (const Choice& choice : choices) {
        flags += (flags.empty() ? "" : " or ") + flagsOfChoice(choice);
    }
    return flags;
}

ReadOptions withChoice(ReadOptions options, const Choice& choice)
{
    const auto take = [&]<typename Value>(Value ReadOptions::* field) {
        if (choice.options.*field != Value{}) {
            options.*field = choice.options.*field;
        }
    };
    take(&ReadOptions::format);
    take(&ReadOptions::wallSymbols);
    take(&ReadOptions::start);
    take(&ReadOptions::goals);
    take(&ReadOptions::tabStop);
    take(&ReadOptions::topLine);
    options.indents.insert(choice.options.indents.begin(), choice.options.indents.end());
    return options;
}

} // namespace clew
