#include "formats/Formats.h"

#include "formats/Readers.h"
#include "formats/write/Writers.h"
#include "maze/Error.h"
#include "maze/Words.h"
#include "text/Text.h"

#include <algorithm>

namespace clew {

std::span<const Format> formats()
{
    using Sign = Detector::Sign;
    constexpr Capabilities withCosts{.endpoints = true, .solidCells = true, .costs = true};
    constexpr Capabilities everything{
        .endpoints = true, .solidCells = true, .costs = true, .anyGrid = true};
    constexpr Capabilities graph{
        .endpoints = true, .solidCells = true, .costs = true, .gaps = false, .anyGrid = true};
    constexpr Capabilities lines{.endpoints = true, .stars = true};
    constexpr Capabilities blocks{.endpoints = true, .solidCells = true, .stars = true};
    constexpr Capabilities solid{.solidCells = true};
    constexpr Capabilities contest{.endpoints = true, .stars = true, .gaps = false};
    const std::vector<std::string_view> pictures = {".png", ".jpg", ".jpeg", ".gif",
                                                    ".bmp", ".pbm", ".pgm",  ".ppm"};
    // Of the formats that share an extension, the first is the one that is written.
    // clang-format off
    static const std::vector<Format> table = {
        {"clew", "Clew maze", "Clew's own text file, which holds everything",
         {".clew"}, everything, readClew, writeClew, {looksLikeClew, Sign::Header}},
        {"lab", "Lab printout", "the terminal lab's drawing, with |---| walls",
         {".txt"}, lines, readDrawing, writeLab, {looksLikeDrawing, Sign::Lines}},
        {"plus", "Plus drawing", "a drawing with +---+ walls",
         {".txt"}, lines, readDrawing, writePlus},
        {"unicode", "Unicode drawing", "a drawing in box-drawing characters",
         {".txt"}, lines, readDrawing, writeUnicode},
        {"underscore", "Underscore drawing", "a drawing with _ and | walls",
         {".txt"}, lines, readDrawing},
        {"micromouse", "Micromouse drawing", "a contest maze with o---o walls",
         {".txt", ".map"}, contest, readDrawing, writeMicromouse},
        {"blocks", "Block grid", "one symbol for each cell, such as # for a wall",
         {".txt", ".lay", ".maze", ".csv"}, blocks, readBlockGrid, writeBlocks, {looksLikeBlockGrid, Sign::Symbols}},
        {"array", "JSON array", "a block grid as JSON rows, with 1 for a wall",
         {".json"}, solid, readJson, writeArray},
        {"csv", "CSV grid", "a block grid as CSV, with 1 for a wall",
         {".csv"}, solid, readBlockGrid, writeCsv},
        {"graph", "JSON graph", "lists of the cells, passages and walls, on any grid",
         {".json"}, graph, readGraph, writeGraph, {looksLikeGraph, Sign::Header}},
        {"json", "JSON maze", "rows of numbers or strings, or four walls for each cell",
         {".json"}, withCosts, readJson, nullptr, {looksLikeJson, Sign::Brackets}},
        {"costs", "Grid of costs", "a digit for each cell: its cost, or 0 if it is solid",
         {".txt", ".csv"}, withCosts, readCosts},
        {"pyamaze", "pyamaze CSV", "a line of \"(row, col)\",E,W,N,S for each cell",
         {".csv"}, {}, readPyamaze, nullptr, {looksLikePyamaze, Sign::Header}},
        {"hex", "Hex walls", "a hex digit of walls for each cell, then the entry and the exit",
         {".txt"}, {.endpoints = true}, readHexWalls, nullptr, {looksLikeHexWalls, Sign::Numbers}},
        {"school21", "School 21 maze", "a size, a matrix of right walls and one of bottom walls",
         {".txt"}, {}, readSchool21, nullptr, {looksLikeSchool21, Sign::Header}},
        {"num", "mms wall list", "a line of x y N E S W for each cell",
         {".num"}, {.gaps = false}, readNum, writeNum, {looksLikeNum, Sign::Numbers}},
        {"movingai", "Moving AI map", "a pathfinding benchmark, with its height and width on top",
         {".map"}, solid, readMovingAi, nullptr, {looksLikeMovingAi, Sign::Header}},
        {"maz", "Micromouse binary", "a contest maze with a byte for each cell",
         {".maz"}, {}, readMaz, nullptr, {looksLikeMaz, Sign::Bytes}},
        {"pixels", "Pixel picture", "a picture with one pixel for each wall or corridor",
         pictures, solid, readPicture, nullptr, {looksLikePicture, Sign::Bytes}},
        {"picture", "Line picture", "a picture with thin walls on a regular grid",
         pictures, solid, readPicture},
        {"svg", "SVG drawing", "a drawing whose walls are lines, paths or squares",
         {".svg"}, solid, readPicture},
    };
    // clang-format on
    return table;
}

const Format& formatNamed(std::string_view name)
{
    std::vector<std::string> names;
    for (const Format& format : formats()) {
        if (format.name == name) {
            return format;
        }
        names.emplace_back(format.name);
    }
    throw Error(unknownName("format", name, names));
}

const Format* formatToWrite(std::string_view path)
{
    const std::string extension = extensionOf(path);
    const auto table = formats();
    const auto found = std::ranges::find_if(table, [&](const Format& format) {
        return format.canWrite() && format.extensions.front() == extension;
    });
    return found == table.end() ? nullptr : &*found;
}

std::string extensionOf(std::string_view path)
{
    const std::size_t dot = path.find_last_of("./\\");
    if (dot == std::string_view::npos || path[dot] != '.') {
        return {};
    }
    return lowered(std::string(path.substr(dot)));
}

} // namespace clew
