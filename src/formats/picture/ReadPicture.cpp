#include "formats/Readers.h"
#include "formats/picture/BlockPicture.h"
#include "formats/picture/ColourHints.h"
#include "formats/picture/CrispPicture.h"
#include "formats/picture/Decoders.h"
#include "formats/picture/PictureSearch.h"
#include "formats/write/Writers.h"

#include <fmt/core.h>

#include <algorithm>

namespace clew {
namespace {

class PictureReader {
public:
    PictureReader(Bitmap picture, Source& source, const ReadOptions& options)
        : m_source(source), m_options(options), m_picture(std::move(picture)),
          m_inks(inksOf(m_picture))
    {
    }

    Reading read() const
    {
        const std::string_view wanted = m_options.format != nullptr ? m_options.format->name : "";
        if (wanted == "pixels") {
            return readingOf(pixelsIn(m_picture.box()));
        }
        if (auto crisp = crispMazeIn(m_picture);
            crisp && (wanted.empty() || crisp->walls == PicturedMaze::Walls::Lines)) {
            const std::vector<Hint> symbols = loneSymbols(m_picture, *crisp);
            Reading reading = readingOf(std::move(*crisp));
            reading.hints.insert(reading.hints.end(), symbols.begin(), symbols.end());
            return reading;
        }
        const bool twoTones = wanted.empty() && hasTwoTones();
        const RunLengths runs =
            twoTones ? runLengthsIn(m_picture, m_inks[0], m_picture.box()) : RunLengths{};
        // Thin light lines on a dark floor also have runs of one light pixel.
        const bool pixelWide = runs.commonestFloor == 1 && runs.wall < 2.5;
        auto found =
            pixelWide ? std::nullopt : searchPicture(m_picture, m_inks, m_source, m_options);
        const bool tiny = std::max(m_picture.width(), m_picture.height()) <= 64;
        if (!found && twoTones && (pixelWide || (tiny && runs.commonestFloor <= 2))) {
            found = walledPixels();
        }
        constexpr std::string_view noMaze =
            "this picture shows no maze with an outer wall and straight walls on a regular grid";
        if (!found && twoTones) {
            m_source.ask(0, noMaze, {{"each pixel is a cell", {.format = &formatNamed("pixels")}}});
        }
        if (!found) {
            m_source.fail(noMaze);
        }
        return readingOf(std::move(*found));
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
        for (std::size_t shade = 0; shade < ink.distance.size(); ++shade) {
            const int percent = 100 * ink.distance[shade] / ink.contrast;
            if (percent > 25 && percent < 75) {
                (ink.isMarking[shade] ? coloured : between) += m_picture.counts()[shade];
            }
        }
        const std::int64_t pixels = m_picture.box().area();
        return 50 * between <= pixels && 2 * coloured <= pixels;
    }

    PicturedMaze pixelsIn(PixelBox box) const
    {
        const ByShade<Rgb> colours = m_picture.colours();
        ByShade<bool> isWall{};
        for (std::size_t shade = 0; shade < isWall.size(); ++shade) {
            isWall[shade] = m_inks.empty() ? colours[shade].lightness() < 128
                                           : m_inks[0].isWall[shade] && !m_inks[0].isMarking[shade];
        }
        return mazeOfPixels(m_picture, isWall, box);
    }

    std::optional<PicturedMaze> walledPixels() const
    {
        if (PicturedMaze whole = pixelsIn(m_picture.box()); walledSides(whole.maze, 25) >= 2) {
            return isSpeckled(whole.maze) ? std::nullopt : std::optional(std::move(whole));
        }
        const auto frame = frameIn(m_picture, m_inks[0], m_picture.box());
        if (!frame) {
            return std::nullopt;
        }
        PicturedMaze framed = pixelsIn(*frame);
        const bool closed = walledSides(framed.maze, 2) == 4 && !isSpeckled(framed.maze);
        return closed ? std::optional(std::move(framed)) : std::nullopt;
    }

    Reading readingOf(PicturedMaze found) const
    {
        const bool blocks = found.walls == PicturedMaze::Walls::Blocks;
        const bool plain = found.across.pitch == 1 && m_picture.shadesUsed() <= 2;
        std::vector<Hint> hints = plain ? std::vector<Hint>() : spotsOfColour(m_picture, found);
        Reading reading{.maze = std::move(found.maze),
                        .format = blocks ? "pixels" : "picture",
                        .hints = std::move(hints),
                        .blocks = blocks};
        if (blocks && found.across.pitch > 1) {
            reading.notes.push_back(
                fmt::format("each block of {:.3g} pixels was taken for a cell; for the cells "
                            "between the walls, pass --from picture",
                            found.across.pitch));
        } else if (blocks && (found.across.origin > 0 || found.down.origin > 0)) {
            reading.notes.emplace_back(
                "rows and columns count from the outer wall, inside the margin");
        }
        return reading;
    }

    Source& m_source;
    const ReadOptions& m_options;
    Bitmap m_picture;
    std::vector<Ink> m_inks;
};

} // namespace

bool looksLikePicture(Source& source, const ReadOptions& /*options*/)
{
    return !pictureKindOf(source).empty();
}

Reading readPicture(Source& source, const ReadOptions& options)
{
    const Decoded decoded = decodeFile(source);
    const bool wantsPixels = options.format != nullptr && options.format->name == "pixels";
    if (auto carried = wantsPixels ? std::nullopt : decoded.carried.read(options.progress)) {
        carried->format = isBlockGrid(carried->maze) ? "pixels" : "picture";
        return std::move(*carried);
    }
    return PictureReader(decoded.takePixels().bitmap, source, options).read();
}

} // namespace clew
