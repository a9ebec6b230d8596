#include "formats/Readers.h"
#include "formats/blocks/GridLayout.h"

#include <algorithm>
#include <set>

namespace clew {
namespace {

/// Counts of what the first lines of a text contain.
struct LineCounts {
    int lines = 0;       ///< Only those that are not blank.
    int edges = 0;       ///< Lines such as "3 7", "3,7,2" or "a -> b".
    int tableRows = 0;   ///< Longer lines of numbers.
    std::set<Text> ends; ///< The different nodes that the edges join.
    std::ptrdiff_t symbols = 0;
    std::ptrdiff_t slashes = 0;
    std::ptrdiff_t backslashes = 0;
};

LineCounts lineCountsOf(Source& source)
{
    LineCounts counts;
    for (const TextView whole : source.lines(mostTitleLines)) {
        const TextView line = trimmed(whole).substr(0, longestHeading);
        const auto words = wordsOf(line, U" \t,;:()[]");
        const bool numbers = std::ranges::all_of(words, [](TextView word) {
            return word.size() <= 8 && std::ranges::any_of(word, isDigit) &&
                   word.find_first_not_of(U"0123456789.-") == TextView::npos;
        });
        const bool joined = words.size() == 3 && (words[1] == U"->" || words[1] == U"--");
        const bool letters =
            words.size() == 2 && line.size() == 3 && isLetter(line[0]) && isLetter(line[2]);
        if (joined || letters || (numbers && words.size() >= 2 && words.size() <= 3)) {
            ++counts.edges;
            counts.ends.emplace(words[0]);
            counts.ends.emplace(words[joined ? 2 : 1]);
        } else if (numbers && words.size() > 3) {
            ++counts.tableRows;
        }
        counts.lines += line.empty() ? 0 : 1;
        counts.symbols += std::ssize(line) - countOf(line, U" ");
        counts.slashes += countOf(line, U"/╱");
        counts.backslashes += countOf(line, U"\\╲");
    }
    return counts;
}

/// Refuses an edge list or a maze of hexagons, which a reader could mistake for a square maze.
void refuseLookalikes(const LineCounts& counts, const Source& source)
{
    constexpr int fewest = 4; // Fewer edges, nodes or slashes may be a header or a comment.
    constexpr int symbolsForEachSlant = 8; // A hexagon is drawn with about six symbols.
    if (counts.edges >= fewest && isMostOf(counts.edges, counts.lines) &&
        std::ssize(counts.ends) >= fewest) {
        source.fail(
            "it seems to be a list of edges or of coordinates, not a maze on a square grid");
    }
    if (const auto slants = std::min(counts.slashes, counts.backslashes);
        slants >= fewest && symbolsForEachSlant * slants >= counts.symbols) {
        source.fail("it seems to be a maze of hexagons or slanted walls, not one on a square grid");
    }
}

const Format& detected(Source& source, const ReadOptions& options)
{
    const std::string_view head = source.peekBytes(512);
    if (head.starts_with("%PDF-")) {
        source.fail("it is a PDF, which Clew does not read; save the maze as a PNG picture");
    }
    if (head.starts_with("PK\3\4")) {
        source.fail("it is a zip archive or an office document; unpack it, or save it as CSV");
    }
    // The JSON error, if any. It must be found before the text is split into lines.
    std::string json;
    std::vector<const Format*> candidates;
    for (const Format& format : formats()) {
        if (format.detector.matches != nullptr) {
            candidates.push_back(&format);
        }
    }
    std::ranges::sort(candidates, {}, [](const Format* format) {
        return std::pair(format->detector.sign, format->name);
    });
    std::optional<LineCounts> counts;
    for (const Format* format : candidates) {
        // With a full legend the text is read as a block grid, unless a header names its format.
        const auto lastSignBeforeLegend =
            namesBrackets(options.legend) ? Detector::Sign::Bytes : Detector::Sign::Header;
        if (format->detector.sign > lastSignBeforeLegend && options.legend.isFull()) {
            return formatNamed("blocks");
        }
        if (format->detector.sign >= Detector::Sign::Symbols && !counts) {
            refuseLookalikes(counts.emplace(lineCountsOf(source)), source);
        }
        if (format->detector.matches(source, options)) {
            return *format;
        }
        json = format->detector.sign == Detector::Sign::Brackets ? brokenJsonIn(source) : json;
    }
    if (!json.empty()) {
        throw Error(json);
    }
    if (findTable(source, options)) {
        return formatNamed("blocks");
    }
    if (counts && counts->tableRows >= 2 && 2 * counts->tableRows > counts->lines) {
        source.fail(tableOfNumbers);
    }
    source.fail("there is no maze in it, in any format that 'clew list' names");
}

} // namespace

Reading readingOf(Source& source, const ReadOptions& options)
{
    if (source.peekBytes(1).empty()) {
        source.fail("it is empty");
    }
    try {
        const Format& format =
            options.format != nullptr ? *options.format : detected(source, options);
        return format.read(source, options);
    } catch (const std::bad_alloc&) {
        source.fail("there is not enough memory to read it");
    }
}

} // namespace clew
