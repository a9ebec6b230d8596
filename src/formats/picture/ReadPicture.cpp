#include "formats/Readers.h"
#include "formats/picture/BlockPicture.h"
#include "formats/picture/CrispPicture.h"
#include "formats/picture/Decoders.h"
#include "formats/picture/Likeness.h"
#include "formats/picture/LinePicture.h"
#include "formats/picture/PictureSearch.h"
#include "formats/picture/Spots.h"
#include "formats/picture/Tiles.h"
#include "formats/write/Writers.h"

#include <fmt/core.h>

#include <algorithm>

namespace clew {
namespace {

std::string_view wantedFormat(const ReadOptions& options)
{
    return options.format != nullptr && options.format->name != "svg" ? options.format->name : "";
}

LabelledBitmap withDarkWalls(LabelledBitmap picture, const ReadOptions& options)
{
    if (options.wallSymbols == "light") {
        picture.bitmap.swapLightAndDark();
    }
    return picture;
}

class PictureReader {
public:
    PictureReader(LabelledBitmap picture, Source& source, const ReadOptions& options)
        : m_source(source), m_options(options), m_wanted(wantedFormat(options)),
          m_labelled(withDarkWalls(std::move(picture), options)), m_picture(m_labelled.bitmap),
          m_inks(inksOf(m_picture))
    {
    }

    Reading read() const
    {
        if (m_wanted == "pixels") {
            return readingOf(pixelsIn(m_picture.box()));
        }
        const bool twoTones = m_wanted.empty() && hasTwoTones();
        const RunLengths runs =
            twoTones ? runLengthsIn(m_picture, m_inks[0], m_picture.box()) : RunLengths{};
        // Thin light lines on a dark floor also have runs of one light pixel.
        const bool pixelWide = runs.commonestFloor == 1 && runs.wall < 2.5;
        auto tiling = m_wanted.empty() && !pixelWide ? tilingOf(m_picture) : std::nullopt;
        if (tiling && tiling->ruled) {
            return readingOfTiles(std::move(tiling->found));
        }

        std::optional<PicturedMaze> found = crispMaze();
        const bool crisp = found.has_value();
        if (!found && !pixelWide) {
            found = searched();
        }
        const bool tiny = std::max(m_picture.width(), m_picture.height()) <= 64;
        const bool mayBePixels = twoTones && (pixelWide || (tiny && runs.commonestFloor <= 2));
        if (!found && mayBePixels) {
            found = walledPixels();
        }
        if (tiling && prefersTiles(tiling->found, found)) {
            return readingOfTiles(std::move(tiling->found));
        }
        if (!found && mayBePixels && (tiny || isOneBlockWide(pixelsIn(m_picture.box()).maze))) {
            m_source.ask(0, "this picture shows no maze with an outer wall",
                         {{"each pixel is a cell", {.format = &formatNamed("pixels")}}});
        }
        if (!found) {
            m_source.fail(whyNoMazeIn(m_picture));
        }
        refuseOtherMazes(*found);
        // Only a large and exact cell shows a ring apart from its walls.
        const bool blurred = found->walls == PicturedMaze::Walls::Lines && m_wanted.empty() &&
                             (!crisp || (found->across.pitch < 8 && found->maze.hasSolidCells()));
        if (const auto cell = blurred ? loneWalledCell(found->maze) : std::nullopt) {
            m_source.ask(
                0,
                fmt::format("cannot tell whether {} is walled in or only marked", toString(*cell)),
                {{"it is walled in", {.format = &formatNamed("picture")}}});
        }
        return readingOf(std::move(*found), crisp);
    }

private:
    std::optional<PicturedMaze> crispMaze() const
    {
        auto crisp = crispMazeIn(m_picture);
        const bool suits =
            crisp && (m_wanted.empty() || crisp->walls == PicturedMaze::Walls::Lines);
        return suits && explainsEnough(*crisp, true) ? std::move(crisp) : std::nullopt;
    }

    /// A screenshot may have a line along its very edge, which is no part of what it shows.
    std::optional<PicturedMaze> searched() const
    {
        PictureSearch search(m_picture, m_source, m_options);
        const PixelBox all = m_picture.box();
        const PixelBox inner{3, 3, all.right - 3, all.bottom - 3};
        auto found = search.find(m_inks, all);
        const int side = std::min(inner.width(), inner.height());
        const bool edged =
            !found && side > 16 && detailIn(m_picture, all) - detailIn(m_picture, inner) > side / 2;
        return edged ? search.find(m_inks, inner) : std::move(found);
    }

    /// Any corner of a picture may pass for a very small maze.
    bool explainsEnough(const PicturedMaze& found, bool crisp) const
    {
        const int percent = std::min(found.maze.rows(), found.maze.cols()) >= 4 ? 8
                            : crisp                                             ? 33
                                                                                : 75;
        return 100 * detailIn(m_picture, found.boxIn(m_picture)) >=
               percent * detailIn(m_picture, m_picture.box());
    }

    /// A puzzle beside its answer is one maze.
    void refuseOtherMazes(const PicturedMaze& found) const
    {
        const PixelBox own = found.boxIn(m_picture);
        const PixelBox all = m_picture.box();
        for (const PixelBox beside :
             {PixelBox{0, 0, all.right, own.top}, PixelBox{0, own.bottom, all.right, all.bottom},
              PixelBox{0, own.top, own.left, own.bottom},
              PixelBox{own.right, own.top, all.right, own.bottom}}) {
            if (4 * std::min(beside.width(), beside.height()) <
                    std::min(own.width(), own.height()) ||
                5 * detailIn(m_picture, beside) < detailIn(m_picture, own)) {
                continue;
            }
            const auto likeliest = std::span(m_inks).first(std::min<std::size_t>(m_inks.size(), 6));
            const auto other =
                PictureSearch(m_picture, m_source, m_options).find(likeliest, beside);
            if (other && other->maze.size().cells() >= 16 && other->maze != found.maze) {
                m_source.fail("this picture shows more than one maze; crop it to one of them");
            }
        }
    }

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

    /// Part of a grid without an outer wall may look like a maze with one, and thick walls are
    /// tiles of a finer grid.
    bool prefersTiles(const PicturedMaze& tiles, const std::optional<PicturedMaze>& other) const
    {
        if (other && 8 * other->maze.floorCells() > 7 * other->maze.size().cells()) {
            return 5 * other->across.thickness > 2 * other->across.pitch &&
                   walledSides(tiles.maze, 2) == 4 && isOneBlockWide(tiles.maze);
        }
        if (spotsIn(m_labelled, tiles).start) {
            return !other || hasLeakyRim(*other) || !spotsIn(m_labelled, *other).start;
        }
        return (!other || hasLeakyRim(*other)) && isOneBlockWide(tiles.maze) &&
               !isSpeckled(tiles.maze);
    }

    /// A crossword is tiles too, so without an outer wall the corners are no more than a guess.
    Reading readingOfTiles(PicturedMaze tiles) const
    {
        Reading reading = readingOf(std::move(tiles));
        const bool placed =
            !reading.starts.empty() || (m_options.start && !m_options.goals.empty());
        if (!placed && !isWalledBlockMaze(reading.maze) && reading.hints.empty()) {
            reading.doubt = fmt::format(
                "this picture is a {} grid of tiles with no outer wall and no green and red spots; "
                "if the dark tiles are walls, pass --start R,C and --goal R,C",
                toString(reading.maze.size()));
        }
        return reading;
    }

    Reading readingOf(PicturedMaze found, bool crisp = false) const
    {
        const bool blocks = found.walls == PicturedMaze::Walls::Blocks;
        const bool inset = found.across.origin > 0 && found.down.origin > 0;
        // What passes for a margin may be a light outer wall.
        const bool leaky = hasLeakyRim(found);
        const bool blockWide = std::abs(found.across.origin / found.across.pitch - 1) < 0.2;
        const bool mayBeLight =
            blocks && inset && (leaky || blockWide) && m_options.wallSymbols.empty();
        Spots spots = spotsIn(m_labelled, found);
        if (crisp && !spots.start) {
            std::ranges::copy(loneSymbols(m_picture, found), std::back_inserter(spots.hints));
        }
        std::string doubt = explainsEnough(found, crisp) ? "" : whyNoMazeIn(m_picture);
        Reading reading{.maze = std::move(found.maze),
                        .format = blocks ? "pixels" : "picture",
                        .hints = std::move(spots.hints),
                        .blocks = blocks,
                        .doubt = std::move(doubt)};
        if (spots.start && spots.goal) {
            reading.starts = {*spots.start};
            reading.goals = {*spots.goal};
        }
        for (const Cell cell : spots.mud) {
            reading.maze.setCost(cell, mudCost);
        }
        if (mayBeLight) {
            reading.guesses.push_back(
                {.kind = Guess::Kind::Repair,
                 .cause = "cannot tell whether the walls are dark or light",
                 .choices = {{"the walls are dark", {.wallSymbols = "dark"}},
                             {"the walls are light", {.wallSymbols = "light"}}},
                 .usual = !leaky});
        }
        if (blocks && inset && found.across.pitch == 1) {
            reading.notes.emplace_back(
                "rows and columns count from the outer wall, inside the margin");
        }
        return reading;
    }

    Source& m_source;
    const ReadOptions& m_options;
    std::string_view m_wanted;
    LabelledBitmap m_labelled;
    const Bitmap& m_picture;
    std::vector<Ink> m_inks;
};

} // namespace

bool looksLikePicture(Source& source, const ReadOptions& /*options*/)
{
    return !pictureKindOf(source).empty();
}

Reading readPicture(Source& source, const ReadOptions& options)
{
    const bool svg = pictureKindOf(source) == "SVG";
    if (!svg && options.format != nullptr && options.format->name == "svg") {
        source.fail("this is no SVG drawing: it does not begin with an <svg> element");
    }
    const Decoded decoded = decodeFile(source);
    const bool wantsPixels = wantedFormat(options) == "pixels";
    std::optional<Reading> reading =
        wantsPixels ? std::nullopt : decoded.carried.read(options.progress);
    if (reading) {
        reading->format = isBlockGrid(reading->maze) ? "pixels" : "picture";
    } else {
        reading = PictureReader(decoded.takePixels(), source, options).read();
        if (decoded.carried.isPresent() && !wantsPixels) {
            reading->notes.emplace_back(
                "it was edited after Clew saved it, so it is read as it now looks");
        }
    }
    reading->format = svg ? "svg" : reading->format;
    return std::move(*reading);
}

} // namespace clew
