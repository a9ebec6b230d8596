#include "formats/Readers.h"
#include "formats/blocks/SymbolGrid.h"
#include "maze/Words.h"

#include <fmt/core.h>

namespace clew {
namespace {

struct MapHeader {
    std::optional<std::int64_t> height;
    std::optional<std::int64_t> width;
    bool typed = false;
    int sizeLine = 0;
    int length = 0; ///< In lines, up to "map"; 0 if there is no such line.
};

MapHeader mapHeaderOf(Source& source)
{
    MapHeader header;
    for (int ahead = 0; ahead < mostTitleLines && source.line(ahead) != nullptr; ++ahead) {
        const auto words = wordsOf(trimmed(*source.line(ahead)).substr(0, 64));
        const std::string key = words.empty() ? "" : lowered(encoded(words[0]));
        if (words.size() == 2 && (key == "height" || key == "width")) {
            (key == "height" ? header.height : header.width) = numberIn(words[1]);
            header.sizeLine = source.lineNumber() + ahead;
        } else if (words.size() == 2 && key == "type") {
            header.typed = true;
        } else if (words.size() == 1 && key == "map" && header.sizeLine > 0) {
            header.length = ahead + 1;
            break;
        }
    }
    return header;
}

} // namespace

bool looksLikeMovingAi(Source& source, const ReadOptions& options)
{
    const MapHeader header = mapHeaderOf(source);
    return !options.legend.isFull() && header.sizeLine > 0 && (header.typed || header.length > 0);
}

Reading readMovingAi(Source& source, const ReadOptions& options)
{
    const MapHeader header = mapHeaderOf(source);
    if (!header.height || !header.width) {
        source.failAt(header.sizeLine, "a Moving AI map needs lines such as 'height 20' and "
                                       "'width 30', with whole numbers");
    }
    const Size size = source.claimedSize(*header.height, *header.width, header.sizeLine);
    if (header.length == 0) {
        source.failAt(header.sizeLine, "no 'map' line follows the size");
    }
    source.skipLines(header.length);

    constexpr TextView terrain = U".GS@OTW";
    const Text walls = options.legend.wall.empty() ? U"@OTW" : decoded(options.legend.wall);
    SymbolGrid grid;
    for (int row = 0; row < size.rows; ++row, source.skipLines()) {
        const TextView cells = source.filledLine();
        const int line = source.lineNumber();
        if (cells.empty()) {
            source.failAt(line - 1, fmt::format("the map is cut short: it has {}, but its height "
                                                "is {}",
                                                counted(row, "row"), size.rows));
        }
        if (std::ssize(cells) != size.cols) {
            source.failAt(line, fmt::format("this row has {}, but the width is {}",
                                            counted(std::ssize(cells), "cell"), size.cols));
        }
        grid.addRow(cells, line, source);
        for (const char32_t symbol : options.legend.wall.empty() ? grid.ranking() : Text()) {
            if (!isOneOf(symbol, terrain) && symbol != U'*') {
                source.ask(line, quotation(symbol) + " is not a terrain of a Moving AI map",
                           {{"it is open", {.legend = {encoded(walls)}}},
                            {"it is blocked", {.legend = {encoded(walls + symbol)}}}});
            }
        }
    }
    if (const TextView more = source.filledLine();
        std::ssize(more) == size.cols && more.find_first_not_of(terrain) == TextView::npos) {
        source.failAt(source.lineNumber(),
                      fmt::format("there are more rows than the height, which is {}", size.rows));
    }
    return {.maze = blocksWhere(size, [&](Cell cell) { return isOneOf(grid.at(cell), walls); }),
            .format = "movingai",
            .blocks = true};
}

} // namespace clew
