#include "formats/Question.h"

#include "formats/EndpointChoices.h"
#include "maze/Words.h"
#include "text/PlainText.h"

#include <fmt/core.h>

#include <algorithm>

namespace clew {
namespace {

std::string shellWord(const std::string& value)
{
    if (numberIn(decoded(value)) || std::ranges::all_of(value, [](char symbol) {
            return isDigit(symbol) || isLetter(symbol) || symbol == ',';
        })) {
        return value;
    }
    std::string quoted = "'";
    for (const char symbol : plainLine(value)) {
        quoted += symbol == '\'' ? R"('\'')" : std::string(1, symbol);
    }
    return quoted + '\'';
}

std::string typedFlags(const ReadOptions& options)
{
    std::string typed;
    for (const auto& [flag, value] : flagsOf(options)) {
        typed += (typed.empty() ? "" : " ") + flag + ' ' + shellWord(value);
    }
    return typed;
}

std::string advice(const std::vector<Choice>& choices, const std::vector<FoundSymbol>& symbols)
{
    constexpr std::size_t mostListedSymbols = 16;
    std::string text = choices.empty()       ? ""
                       : choices.size() == 1 ? "; if " + choices[0].meaning + ", pass "
                                             : "; pass ";
    text += flagsFor(choices);
    const std::string legend = typedFlags({.legend = legendOf(symbols)});
    // If the symbols are only marks, the choices place them, so no legend is needed.
    if (std::ranges::count(symbols, Legend::Role::Wall, &FoundSymbol::role) == 0 &&
        !choices.empty()) {
        return text;
    }
    if (legend.empty() || symbols.size() > mostListedSymbols) {
        return text;
    }
    std::vector<std::string> counts;
    counts.reserve(symbols.size());
    for (const FoundSymbol& symbol : symbols) {
        counts.push_back(
            fmt::format("{} ({})", quotation(decoded(symbol.name)), grouped(symbol.count)));
    }
    return fmt::format("{}. It holds {}; a legend says what each means, such as {}", text,
                       listed(counts), legend);
}

} // namespace

Question::Question(const std::string& cause, std::vector<Choice> choices,
                   std::vector<FoundSymbol> symbols)
    : Error(cause + advice(choices, symbols)), m_cause(cause), m_choices(std::move(choices)),
      m_symbols(std::move(symbols))
{
}

std::optional<Question> questionAbout(const MazeFile& file, const std::string& name)
{
    const Maze& maze = file.maze;
    const std::string place = name.empty() ? "" : name + ": ";
    if (maze.hasEndpoints()) {
        Choice stated = allAssumed(file);
        if (flagsOf(stated.options).empty() || fewestMoves(maze)) {
            return std::nullopt;
        }
        stated.maze = std::make_shared<Maze>(maze);
        return Question(place + "there is no route, but that depends on a guess", {stated},
                        file.symbols);
    }
    const bool both = !maze.hasStart() && maze.goals().empty();
    const std::string cause = fmt::format(
        "{}cannot tell where the {} in this {} maze{}", place,
        both              ? "start and the goal are"
        : maze.hasStart() ? "goal is"
                          : "start is",
        toString(maze.size()), file.notes.empty() ? "" : " (" + listed(file.notes) + ")");
    const char* flags = !file.endpointChoices.empty() ? ""
                        : both                        ? "; pass --start R,C and --goal R,C"
                        : maze.hasStart()             ? "; pass --goal R,C"
                                                      : "; pass --start R,C";
    return Question(cause + flags, file.endpointChoices, file.symbols);
}

std::vector<std::pair<std::string, std::string>> flagsOf(const ReadOptions& options)
{
    std::vector<std::pair<std::string, std::string>> flags;
    const auto add = [&](const char* flag, std::string_view value) {
        if (!value.empty()) {
            flags.emplace_back(flag, value);
        }
    };
    const auto pair = [](int first, int second) { return fmt::format("{},{}", first, second); };
    const Legend& legend = options.legend;
    add("--from", options.format != nullptr ? options.format->name : "");
    add("--wall", legend.wall);
    add("--floor", legend.floor);
    for (const auto& [symbol, cost] : legend.costs) {
        add("--cost", fmt::format("{}={}", symbol, cost));
    }
    add("--tabs", options.tabStop != 0 ? std::to_string(options.tabStop) : "");
    for (const auto& [line, spaces] : options.indents) {
        add("--indent", pair(line, spaces));
    }
    add("--line", options.topLine != 0 ? std::to_string(options.topLine) : "");
    const Size size = options.drawingSize;
    add("--drawing-size", size != Size() ? pair(size.rows, size.cols) : "");
    add("--start", options.start ? pair(options.start->row, options.start->col) : legend.start);
    add("--goal", legend.goal);
    for (const Cell goal : options.goals) {
        add("--goal", pair(goal.row, goal.col));
    }
    return flags;
}

std::string flagsFor(const std::vector<Choice>& choices)
{
    std::string flags;
    for (const Choice& choice : choices) {
        flags += (flags.empty() ? "" : " or ") + typedFlags(choice.options);
        if (choice.maze && !choice.maze->hasEndpoints()) {
            flags += " with --start R,C and --goal R,C";
        }
    }
    return flags;
}

ReadOptions withChoice(ReadOptions options, const Choice& choice)
{
    const auto take = []<typename Value>(Value& field, const Value& chosen) {
        if (chosen != Value{}) {
            field = chosen;
        }
    };
    const ReadOptions& chosen = choice.options;
    take(options.format, chosen.format);
    take(options.legend.wall, chosen.legend.wall);
    take(options.legend.floor, chosen.legend.floor);
    take(options.legend.start, chosen.legend.start);
    take(options.legend.goal, chosen.legend.goal);
    take(options.legend.costs, chosen.legend.costs);
    take(options.start, chosen.start);
    take(options.goals, chosen.goals);
    take(options.tabStop, chosen.tabStop);
    take(options.topLine, chosen.topLine);
    take(options.drawingSize, chosen.drawingSize);
    options.indents.insert(chosen.indents.begin(), chosen.indents.end());
    return options;
}

Choice allAssumed(const MazeFile& file)
{
    Choice all{listed(assumptionsOf(file))};
    for (const Choice& assumed : file.assumed) {
        all.options = withChoice(all.options, assumed);
    }
    return all;
}

} // namespace clew
