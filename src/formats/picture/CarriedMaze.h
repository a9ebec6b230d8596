#pragma once

// Pixels cannot show everything, so a PNG or SVG from Clew carries its maze: the text of a .clew
// file, in separately compressed parts. A checksum, the seal, shows whether the picture has been
// edited since it was saved.

#include "maze/Maze.h"
#include "maze/Progress.h"

#include <string>

namespace clew {

class Source;
struct Reading;

/// The names of the private PNG chunks. The parts follow the header; the seal follows the pixels.
inline constexpr std::string_view partChunk = "clEw";
inline constexpr std::string_view sealChunk = "clSl";

/// In an SVG, each part is an element in base 64, and the seal is the last element.
inline constexpr std::string_view partsOpening = "<metadata xmlns:clew=\"urn:clew:maze\">";
inline constexpr std::string_view partOpening = "<clew:part>";
inline constexpr std::string_view sealOpening = "<clew:seal>";
inline constexpr std::string_view sealEnding = "</clew:seal></metadata></svg>";

/// A checksum of a picture. It detects an ordinary edit, but is not secure against forgery.
class Seal {
public:
    /// Adds a pixel as 0xAARRGGBB, or the length of one of the picture's sides.
    void add(std::uint32_t value)
    {
        m_state = (m_state ^ value) * 0x9E3779B97F4A7C15U;
        m_state ^= m_state >> 32U;
    }
    /// Only visible ASCII counts, so that line ends and indentation may change.
    void addText(std::string_view text);

    std::string text() const;

private:
    std::uint64_t m_state = 1;
};

/// Compresses the maze, and passes each part to `take`. A part is at most about 64 kB.
void packMaze(const Maze& maze, const std::function<void(std::string_view part)>& take,
              const Progress& progress);

/// The maze that is stored in a picture's file.
class CarriedMaze {
public:
    /// Throws Error, naming the source, if the parts are larger than any maze needs.
    void addPart(std::string_view part, const Source& source);
    void check(std::string_view stated, const Seal& found) { m_sealed = stated == found.text(); }

    bool isPresent() const { return !m_parts.empty(); }
    /// Nothing if the picture has been edited, or the parts are damaged.
    std::optional<Reading> read(const Progress& progress) const;

private:
    std::vector<std::string> m_parts;
    std::size_t m_bytes = 0;
    bool m_sealed = false;
};

} // namespace clew
