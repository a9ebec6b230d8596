#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace clew {

class Maze;
class Output;
class Source;
struct Reading;
struct ReadOptions;
struct WriteOptions;

/// What a format can hold besides the walls.
struct Capabilities {
    bool endpoints = false;
    bool solidCells = false;
    bool costs = false;
    /// The stars that show a route.
    bool stars = false;
    bool gaps = true;     ///< In the outer wall.
    bool anyGrid = false; ///< Not only squares.
};

/// How a format is recognised by its content.
struct Detector {
    /// The kinds of evidence, in the order in which they are tried: the most reliable first.
    enum class Sign { Bytes, Brackets, Header, Numbers, Symbols, Lines };

    bool (*matches)(Source&, const ReadOptions&) = nullptr;
    Sign sign = Sign::Bytes;
};

/// One kind of maze file. Detection, the file dialogs, --format, --from and `clew list` all use the
/// table that formats() returns.
struct Format {
    std::string_view name;  ///< As typed after --format and --from.
    std::string_view title; ///< "Lab printout"
    std::string_view description;
    std::vector<std::string_view> extensions; ///< ".txt"; the first is the one that Clew writes.
    Capabilities holds;
    Reading (*read)(Source&, const ReadOptions&) = nullptr;
    void (*write)(const Maze&, Output&, const WriteOptions&) = nullptr;
    Detector detector; ///< If formats share a reader, only one of them has a detector.

    bool canWrite() const { return write != nullptr; }
};

std::span<const Format> formats();

/// Throws Error, with a suggestion, for an unknown name.
const Format& formatNamed(std::string_view name);

/// The format that a path's extension asks for when writing, or null.
const Format* formatToWrite(std::string_view path);

/// ".txt" for "Maze.TXT"; empty if there is none.
std::string extensionOf(std::string_view path);

} // namespace clew
