#include "formats/Guess.h"

#include "formats/Readers.h"

#include <fmt/core.h>

namespace clew {

Choice wholeFile(std::string_view format)
{
    return {"the file is complete", {.format = &formatNamed(format)}};
}

Choice mazeAtLine(int line)
{
    return {fmt::format("you mean the maze at line {}", line), {.topLine = line}};
}

void guessTabStops(Reading& reading, const Source& source, const ReadOptions& options)
{
    if (source.sawTabs() && options.tabStop == 0) {
        reading.guesses.push_back({Guess::Kind::Repair,
                                   "cannot tell how wide its tabs are",
                                   {{"tab stops are 8 apart", {.tabStop = 8}},
                                    {"tab stops are 4 apart", {.tabStop = 4}}}});
        reading.assumed.push_back(reading.guesses.back().choices[0]);
    }
}

void guessIndents(Reading& reading, std::span<const ShortLines> rows, bool usual,
                  const ReadOptions& options)
{
    // Only the entrance and the exit leave spaces at the start of a line.
    if (rows.empty() || rows.size() > 2 || options.indents.contains(rows[0].first) ||
        options.indents.contains(rows.back().first)) {
        return;
    }
    Guess guess{.kind = Guess::Kind::Repair,
                .cause = fmt::format("line {} is short, and may have lost the spaces at its start",
                                     rows[0].first),
                .choices = {{"no spaces were lost", {.indents = {{rows[0].first, 0}}}}},
                .usual = usual};
    for (unsigned subset = 1; subset < 1U << rows.size(); ++subset) {
        Choice& choice = guess.choices.emplace_back();
        for (std::size_t i = 0; i < rows.size(); ++i) {
            for (int line = 0; line < rows[i].count && (subset >> i & 1U) != 0; ++line) {
                choice.options.indents[rows[i].first + line] = rows[i].missing;
            }
        }
        choice.meaning =
            subset == 3 ? fmt::format("lines {} and {} lost spaces", rows[0].first, rows[1].first)
                        : fmt::format("line {} lost spaces", rows[subset - 1].first);
    }
    reading.guesses.push_back(std::move(guess));
}

} // namespace clew
