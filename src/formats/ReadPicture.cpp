#include "formats/LinePicture.h"
#include "formats/Readers.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace clew {
namespace {

/// How many sides of a block maze's border are walls, perhaps with a few gaps.
int walledSides(const Maze& maze, int gapsInHundred)
{
    const auto walled = [&](Cell cell, Direction along, int length) {
        int open = 0;
        for (int i = 0; i < length; ++i, cell = neighbour(cell, along)) {
            open += maze.isSolid(cell) ? 0 : 1;
        }
        return open <= std::max(std::min(2, length / 3), length * gapsInHundred / 100) ? 1 : 0;
    };
    return walled({0, 0}, Direction::East, maze.cols()) +
           walled({0, 0}, Direction::South, maze.rows()) +
           walled({maze.rows() - 1, 0}, Direction::East, maze.cols()) +
           walled({0, maze.cols() - 1}, Direction::South, maze.rows());
}

/// A dithered photograph and a bar code have many specks of floor that lead nowhere.
bool isSpeckled(const Maze& maze)
{
    return 10 * std::ranges::count(maze.tiles(), Tile{}) > maze.floorCells() + 20;
}

class PictureReader {
public:
    PictureReader(Source& source, const ReadOptions& options)
        : m_source(source), m_options(options), m_picture(decodePicture(source)),
          m_colours(m_picture.colours()), m_inks(inksOf(m_picture))
    {
    }

    Reading read()
    {
        const std::string_view wanted = m_options.format != nullptr ? m_options.format->name : "";
        if (wanted == "pixels") {
            return readPixels(m_picture.box());
        }
        const bool twoTones = wanted.empty() && hasTwoTones();
        const RunLengths runs =
            twoTones ? runLengthsIn(m_picture, m_inks[0], m_picture.box()) : RunLengths{};
        // Thin light lines on a dark floor also have runs of one light pixel.
        const bool pixelWide = runs.commonestFloor == 1 && runs.wall < 2.5;
        std::optional<Reading> reading = pixelWide ? std::nullopt : readDrawn();
        const bool tiny = std::max(m_picture.width(), m_picture.height()) <= 64;
        if (!reading && twoTones && (pixelWide || (tiny && runs.commonestFloor <= 2))) {
            reading = readWalledPixels();
        }
        if (!reading) {
            m_source.fail(fmt::format(
                "this picture shows no maze with an outer wall and straight walls on a regular "
                "grid{}",
                twoTones ? "; if each pixel is a cell, pass --from pixels" : ""));
        }
        return std::move(*reading);
    }

private:
    /// Whether it is dark and light, and perhaps brightly marked, with little in between.
    bool hasTwoTones() const
    {
        if (m_inks.empty() || !m_inks[0].dark) {
            return false;
        }
        const Ink& ink = m_inks[0];
        std::int64_t between = 0;
        std::int64_t coloured = 0;
        for (std::size_t shade = 0; shade < m_colours.size(); ++shade) {
            const int percent = 100 * ink.distance[shade] / ink.contrast;
            if (percent > 25 && percent < 75) {
                (isMarking(shade) ? coloured : between) += m_picture.counts()[shade];
            }
        }
        const std::int64_t pixels = std::int64_t{m_picture.width()} * m_picture.height();
        return 50 * between <= pixels && 2 * coloured <= pixels;
    }

    /// A route or an endpoint may be drawn in a colour that is dark, but is not the walls'.
    bool isMarking(std::size_t shade) const
    {
        return m_colours[shade].chroma() > 100 && !m_inks.empty() &&
               m_inks[0].distance[shade] > 100;
    }

    Reading readPixels(PixelBox box) const
    {
        ByShade<Ground> grounds{};
        for (std::size_t shade = 0; shade < grounds.size(); ++shade) {
            const bool wall =
                m_inks.empty() ? m_colours[shade].lightness() < 128 : m_inks[0].isWall[shade];
            grounds[shade] = wall && !isMarking(shade) ? Ground::Solid : Ground::Floor;
        }
        const auto fillRow = [&](int row, std::span<Ground> cells) {
            const Shade* shades = m_picture.row(box.top + row) + box.left;
            std::transform(shades, shades + box.width(), cells.begin(),
                           [&](Shade shade) { return grounds[shade]; });
        };
        Reading reading{.maze = Maze::fromBlocks({box.height(), box.width()}, fillRow),
                        .format = "pixels",
                        .blocks = true};
        if (std::ranges::count_if(m_picture.counts(), [](auto count) { return count > 0; }) > 2) {
            hintAtColours(reading, {static_cast<double>(box.left), 1, 0, box.width()},
                          {static_cast<double>(box.top), 1, 0, box.height()});
        }
        return reading;
    }

    std::optional<Reading> readWalledPixels() const
    {
        if (Reading whole = readPixels(m_picture.box()); walledSides(whole.maze, 25) >= 2) {
            return isSpeckled(whole.maze) ? std::nullopt : std::optional(std::move(whole));
        }
        const auto frame = frameIn(m_picture, m_inks[0], m_picture.box());
        if (!frame) {
            return std::nullopt;
        }
        Reading framed = readPixels(*frame);
        framed.notes.emplace_back("rows and columns count from the outer wall, inside the margin");
        const bool closed = walledSides(framed.maze, 2) == 4 && !isSpeckled(framed.maze);
        return closed ? std::optional(std::move(framed)) : std::nullopt;
    }

    /// Tries each guess at the walls' colour, first on the whole picture and then inside whatever
    /// frames it, such as a page's border or a window.
    std::optional<Reading> readDrawn() const
    {
        std::vector<PixelBox> boxes(m_inks.size(), m_picture.box());
        for (int depth = 0; depth < 3; ++depth) {
            for (std::size_t i = 0; i < m_inks.size(); ++i) {
                m_options.progress(1);
                const Ink& ink = m_inks[i];
                const bool roomy = boxes[i].width() > 2 && boxes[i].height() > 2;
                const auto frame = roomy ? frameIn(m_picture, ink, boxes[i]) : std::nullopt;
                boxes[i] = {};
                if (!frame) {
                    continue;
                }
                const InkProfiles profiles = profilesOf(m_picture, ink, *frame);
                const RunLengths runs = runLengthsIn(m_picture, ink, *frame);
                boxes[i] = insideOf(*frame, profiles);
                const bool even = runs.floor < 1.25 * runs.wall && runs.wall < 1.25 * runs.floor;
                std::optional<Reading> reading;
                if (even && ink.dark && ink.halfway && m_options.format == nullptr) {
                    reading = readBlocks(ink, *frame, profiles, runs);
                }
                if (!reading && runs.wall > 0 && runs.wall < 1.5 * runs.floor) {
                    reading = readLines(ink, *frame, profiles, runs);
                }
                if (reading) {
                    return reading;
                }
            }
        }
        return std::nullopt;
    }

    std::optional<Reading> readLines(const Ink& ink, PixelBox frame, const InkProfiles& profiles,
                                     RunLengths runs) const
    {
        const PixelBox inside = insideOf(frame, profiles);
        if (inside.width() < 2 || inside.height() < 2) {
            return std::nullopt;
        }
        // A route in the walls' colour may be thicker than they are, and outnumber them.
        std::vector<std::pair<Lattice, Lattice>> grids =
            gridsFor(profiles, frame, inside, runs.wall);
        if (const int outer = inside.top - frame.top;
            std::abs(outer - runs.wall) >= 1 && outer < runs.floor) {
            std::ranges::copy(gridsFor(profiles, frame, inside, outer), std::back_inserter(grids));
        }
        for (const auto& [across, down] : grids) {
            if (auto maze = mazeOnLines(m_picture, ink, across, down)) {
                Reading reading{.maze = std::move(*maze), .format = "picture"};
                hintAtColours(reading, across, down);
                return reading;
            }
        }
        return std::nullopt;
    }

    /// A pixel picture that has been enlarged.
    std::optional<Reading> readBlocks(const Ink& ink, PixelBox frame, const InkProfiles& profiles,
                                      RunLengths runs) const
    {
        const auto fitting = [&](const InkProfile& profile, int begin, int end) {
            std::vector<Lattice> lattices = latticesFor(profile, {begin, begin, end}, 0, 0.9);
            std::erase_if(lattices, [&](const Lattice& lattice) {
                return std::abs(2 * lattice.pitch / (runs.wall + runs.floor) - 1) > 0.2;
            });
            return lattices;
        };
        for (const Lattice& across : fitting(profiles.columns, frame.left, frame.right)) {
            for (const Lattice& down : fitting(profiles.rows, frame.top, frame.bottom)) {
                auto maze = mazeOfBlocks(ink, across, down);
                if (maze && walledSides(*maze, 25) >= 3 && !isSpeckled(*maze)) {
                    Reading reading{.maze = std::move(*maze), .format = "pixels", .blocks = true};
                    reading.notes.push_back(fmt::format(
                        "each block of {:.3g} pixels was taken for a cell; for the cells between "
                        "the walls, pass --from picture",
                        across.pitch));
                    hintAtColours(reading, across, down);
                    return reading;
                }
            }
        }
        return std::nullopt;
    }

    std::optional<Maze> mazeOfBlocks(const Ink& ink, const Lattice& across,
                                     const Lattice& down) const
    {
        const double nearby = across.pitch < 5 ? 0.5 : 0.25;
        bool plain = true;
        Maze maze =
            Maze::fromBlocks({down.cells, across.cells}, [&](int row, std::span<Ground> cells) {
                for (int col = 0; col < across.cells; ++col) {
                    int inked = 0;
                    for (const double y : {nearby, 1 - nearby}) {
                        for (const double x : {nearby, 1 - nearby}) {
                            const Shade shade =
                                m_picture.at(across.pixelIn(col, x), down.pixelIn(row, y));
                            inked += ink.isWall[shade] && !isMarking(shade) ? 1 : 0;
                        }
                    }
                    plain = plain && inked % 4 == 0;
                    cells[col] = inked > 0 ? Ground::Solid : Ground::Floor;
                }
            });
        return plain ? std::optional(std::move(maze)) : std::nullopt;
    }

    /// One or two cells of another colour than the rest may be the endpoints.
    void hintAtColours(Reading& reading, const Lattice& across, const Lattice& down) const
    {
        const Maze& maze = reading.maze;
        const auto forEachFloor = [&](const auto& visit) {
            for (int row = 0; row < maze.rows(); ++row) {
                const Shade* shades = m_picture.row(down.pixelIn(row, 0.5));
                for (int col = 0; col < maze.cols(); ++col) {
                    if (!maze.isSolid(Cell{row, col})) {
                        visit(Cell{row, col}, shades[across.pixelIn(col, 0.5)]);
                    }
                }
            }
        };
        ByShade<std::int64_t> counts{};
        forEachFloor([&](Cell, Shade shade) { ++counts[shade]; });
        const Rgb floor = m_colours[std::ranges::max_element(counts) - counts.begin()];
        ByShade<bool> odd{};
        std::int64_t oddCells = 0;
        for (std::size_t shade = 0; shade < odd.size(); ++shade) {
            odd[shade] = distanceBetween(m_colours[shade], floor) > 120;
            oddCells += odd[shade] ? counts[shade] : 0;
        }
        if (oddCells > 0 && oddCells <= static_cast<std::int64_t>(mostHints)) {
            forEachFloor([&](Cell cell, Shade shade) {
                if (odd[shade]) {
                    reading.hints.push_back(
                        {.cells = {cell},
                         .what = "there is a spot of colour at " + toString(cell)});
                }
            });
        }
    }

    Source& m_source;
    const ReadOptions& m_options;
    Picture m_picture;
    ByShade<Rgb> m_colours;
    std::vector<Ink> m_inks;
};

} // namespace

bool looksLikePicture(Source& source, const ReadOptions& /*options*/)
{
    return !pictureKindOf(source).empty();
}

Reading readPicture(Source& source, const ReadOptions& options)
{
    return PictureReader(source, options).read();
}

} // namespace clew
