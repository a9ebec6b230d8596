#include "formats/GuessedEnds.h"
#include "formats/Readers.h"
#include "formats/picture/Decoders.h"
#include "formats/picture/Finders.h"
#include "formats/picture/PictureColours.h"
#include "formats/picture/Spots.h"
#include "formats/write/Writers.h"

#include <fmt/core.h>

#include <algorithm>

namespace clew {
namespace {

constexpr int largestIcon = 64; ///< In pixels. A smaller picture has no room for thin walls.
/// The limit on the usual run of wall, if a pixel is a cell.
constexpr double widestPixelWall = 2.5;
constexpr int smallestClearCell = 8; ///< In pixels. In a smaller cell, a ring touches the walls.
constexpr int screenshotEdge = 3;    ///< The pixels of a window's edge in a screenshot.

/// A maze of blocks has about as many walls as floor cells. With far fewer, its walls are lines.
bool hasHardlyAnyBlocks(const Maze& maze)
{
    constexpr int cellsForEachBlock = 8;
    return cellsForEachBlock * (maze.size().cells() - maze.floorCells()) < maze.size().cells();
}

std::string_view wantedFormat(const ReadOptions& options)
{
    return options.format != nullptr && options.format->name != "svg" ? options.format->name : "";
}

class PictureReader {
public:
    PictureReader(LabelledBitmap picture, Source& source, const ReadOptions& options)
        : m_source(source), m_options(options), m_wanted(wantedFormat(options)),
          m_palette(options.legend, source), m_labelled(std::move(picture)),
          m_repainted(m_palette.withDarkWalls(m_labelled.bitmap)),
          m_picture(m_repainted ? *m_repainted : m_labelled.bitmap),
          m_colourGuesses(guessWallColours(m_picture))
    {
    }

    Reading read() const
    {
        if (m_wanted == "pixels") {
            return readingOf(pixelsIn(m_picture.box()));
        }
        const bool wallsNamed = m_palette.namesWalls();
        const bool twoTones = m_wanted.empty() && hasTwoTones();
        const RunLengths runs =
            twoTones ? runLengthsIn(m_picture, m_colourGuesses[0], m_picture.box()) : RunLengths{};
        // Thin light lines on a dark floor also have runs of one light pixel.
        const bool pixelWide = runs.commonestFloor == 1 && runs.wall < widestPixelWall;
        auto tiling = !m_wanted.empty() || pixelWide ? std::nullopt
                      : wallsNamed                   ? tilingOf(m_labelled.bitmap,
                                                                [&](Rgb colour) { return m_palette.isWall(colour); })
                                                     : tilingOf(m_picture);
        if (tiling && tiling->ruled) {
            return readingOfTiles(std::move(tiling->found));
        }

        std::optional<PicturedMaze> found = crispMaze();
        const bool crisp = found.has_value();
        if (!found && !pixelWide) {
            found = searched();
        }
        const int side = std::max(m_picture.width(), m_picture.height());
        const bool tiny = side <= largestIcon;
        const bool exact = m_labelled.bitmap.shadesUsed() <= mostExactShades;
        const bool mayBePixels = twoTones && (pixelWide || (tiny && runs.commonestFloor <= 2));
        if (!found && mayBePixels) {
            found = walledPixels();
        }
        const bool thinWalls = found && !found->maze.hasSolidCells();
        if (tiling && (wallsNamed ? !thinWalls : prefersTiles(tiling->found, found))) {
            return readingOfTiles(std::move(tiling->found));
        }
        if (!found && wallsNamed && (pixelWide || tiny || (exact && m_options.legend.isFull()))) {
            return readingOf(pixelsIn(m_picture.box()));
        }
        const bool pixelMaze =
            !found && mayBePixels && (tiny || isOneBlockWide(pixelsIn(m_picture.box()).maze));
        if (pixelMaze || (!found && twoTones && exact && side <= 2 * largestIcon)) {
            m_source.ask(0,
                         pixelMaze ? "this picture shows no maze with an outer wall"
                                   : whyNoMazeIn(m_picture),
                         {{"each pixel is a cell", {.format = &formatNamed("pixels")}}});
        }
        if (!found) {
            refuseOrAskForColours();
        }
        refuseOtherMazes(*found);
        // A ring can be told from the cell's walls only in a large, crisp cell.
        const bool blurred =
            found->walls == PicturedMaze::Walls::Lines && m_wanted.empty() &&
            (!crisp || (found->across.pitch < smallestClearCell && found->maze.hasSolidCells()));
        if (const auto cell = blurred ? loneWalledCell(found->maze) : std::nullopt) {
            m_source.ask(
                0,
                fmt::format("cannot tell whether {} is walled in or only marked", toString(*cell)),
                {{"it is walled in", {.format = &formatNamed("picture")}}});
        }
        return readingOf(std::move(*found), crisp);
    }

private:
    /// Refuses the picture or, if it is a grid of coloured squares, asks which colours are walls.
    [[noreturn]] void refuseOrAskForColours() const
    {
        constexpr std::size_t mostColours = 12;
        const auto squares = tilingOf(m_labelled.bitmap, [](Rgb) { return false; });
        Reading reading{squares ? squares->found.maze : Maze({1, 1})};
        if (squares) {
            m_palette.giveTo(reading, m_labelled.bitmap, squares->found);
        }
        std::vector<FoundSymbol>& colours = reading.symbols;
        // Black and white have been tried already.
        const bool coloured = std::ranges::any_of(colours, [](const FoundSymbol& colour) {
            return colourNamed(colour.name)->chroma() > faintDifference;
        });
        if (!coloured || colours.size() < 2 || colours.size() > mostColours) {
            m_source.fail(whyNoMazeIn(m_labelled.bitmap));
        }
        for (FoundSymbol& colour : colours) {
            colour.role = Role::Floor;
        }
        const bool darker =
            colourNamed(colours[1].name)->lightness() < colourNamed(colours[0].name)->lightness();
        colours[darker ? 1 : 0].role = Role::Wall;
        m_source.ask(
            0,
            fmt::format("this picture is a {} grid of squares, but nothing says which are walls",
                        toString(reading.maze.size())),
            {}, colours);
    }

    std::optional<PicturedMaze> crispMaze() const
    {
        auto crisp = crispMazeIn(m_picture);
        const bool suits =
            crisp && (m_wanted.empty() || crisp->walls == PicturedMaze::Walls::Lines);
        return suits && explainsEnough(*crisp, true) ? std::move(crisp) : std::nullopt;
    }

    /// Searches the whole picture. A screenshot may have a line along its edge, so if there is one,
    /// this also searches inside it.
    std::optional<PicturedMaze> searched() const
    {
        const PixelBox all = m_picture.box();
        const PixelBox inner{screenshotEdge, screenshotEdge, all.right - screenshotEdge,
                             all.bottom - screenshotEdge};
        const int side = std::min(inner.width(), inner.height());
        const bool edged = side > 2 * smallestClearCell &&
                           detailIn(m_picture, all) - detailIn(m_picture, inner) > side / 2;
        return searchPicture(m_picture, m_colourGuesses,
                             edged ? std::vector{all, inner} : std::vector{all}, m_source,
                             m_options);
    }

    /// Whether the maze covers enough of the picture's detail. Any corner of a picture may look
    /// like a very small maze.
    bool explainsEnough(const PicturedMaze& found, bool crisp) const
    {
        // Percentages of the picture's detail. A page may have much text beside a real maze.
        constexpr int ofLargeMaze = 8;
        constexpr int ofSmallExactMaze = 33;
        constexpr int ofSmallMaze = 75;
        const int side = std::min(found.maze.rows(), found.maze.cols());
        const int percent = side * side >= fewestCellsOfAMaze ? ofLargeMaze
                            : crisp                           ? ofSmallExactMaze
                                                              : ofSmallMaze;
        return 100 * detailIn(m_picture, found.boxIn(m_picture)) >=
               percent * detailIn(m_picture, m_picture.box());
    }

    /// Fails if the picture shows a second maze. A puzzle beside its solution is one maze.
    void refuseOtherMazes(const PicturedMaze& found) const
    {
        constexpr std::size_t mostGuesses = 6;
        const PixelBox own = found.boxIn(m_picture);
        const PixelBox all = m_picture.box();
        for (const PixelBox beside :
             {PixelBox{0, 0, all.right, own.top}, PixelBox{0, own.bottom, all.right, all.bottom},
              PixelBox{0, own.top, own.left, own.bottom},
              PixelBox{own.right, own.top, all.right, own.bottom}}) {
            if (ignoredAreaRatio * std::min(beside.width(), beside.height()) <
                    std::min(own.width(), own.height()) ||
                (ignoredAreaRatio + 1) * detailIn(m_picture, beside) < detailIn(m_picture, own)) {
                continue;
            }
            const auto likeliest =
                std::span(m_colourGuesses)
                    .first(std::min<std::size_t>(m_colourGuesses.size(), mostGuesses));
            const auto other = searchPicture(m_picture, likeliest, {beside}, m_source, m_options);
            if (other && other->maze.size().cells() >= fewestCellsOfAMaze &&
                other->maze != found.maze) {
                m_source.fail("this picture shows more than one maze; crop it to one of them");
            }
        }
    }

    /// Whether the picture is dark and light, with few shades in between except bright marks.
    bool hasTwoTones() const
    {
        if (m_colourGuesses.empty() || !m_colourGuesses[0].dark) {
            return false;
        }
        const WallColours& wallColours = m_colourGuesses[0];
        constexpr int midTonePercent = 25; // On each side of half the contrast.
        std::int64_t between = 0;
        std::int64_t coloured = 0;
        for (std::size_t shade = 0; shade < wallColours.distance.size(); ++shade) {
            const int percent = 100 * wallColours.distance[shade] / wallColours.contrast;
            if (std::abs(percent - 50) < midTonePercent) {
                (wallColours.isMarking[shade] ? coloured : between) += m_picture.counts()[shade];
            }
        }
        constexpr int pixelsForEachGrey = 50; // Blur makes far more.
        const std::int64_t pixels = m_picture.box().area();
        return pixelsForEachGrey * between <= pixels && 2 * coloured <= pixels;
    }

    PicturedMaze pixelsIn(PixelBox box) const
    {
        const ByShade<Rgb> colours = m_picture.colours();
        ByShade<bool> isWall{};
        for (std::size_t shade = 0; shade < isWall.size(); ++shade) {
            isWall[shade] = m_colourGuesses.empty() ? colours[shade].lightness() < midGrey
                                                    : m_colourGuesses[0].isWall[shade] &&
                                                          !m_colourGuesses[0].isMarking[shade];
        }
        return mazeOfPixels(m_picture, isWall, box);
    }

    std::optional<PicturedMaze> walledPixels() const
    {
        if (PicturedMaze whole = pixelsIn(m_picture.box());
            walledSides(whole.maze, mostGapPercent) >= 2) {
            return isSpeckled(whole.maze) ? std::nullopt : std::optional(std::move(whole));
        }
        const auto frame = frameIn(m_picture, m_colourGuesses[0], m_picture.box());
        if (!frame) {
            return std::nullopt;
        }
        PicturedMaze framed = pixelsIn(*frame);
        const bool closed =
            walledSides(framed.maze, usualGapPercent) == 4 && !isSpeckled(framed.maze);
        return closed && explainsEnough(framed, false) ? std::optional(std::move(framed))
                                                       : std::nullopt;
    }

    /// Whether to read the picture as tiles instead of as `other`. Part of a grid without an outer
    /// wall may look like a walled maze, and thick walls are really tiles of a finer grid.
    bool prefersTiles(const PicturedMaze& tiles, const std::optional<PicturedMaze>& other) const
    {
        if (other && hasHardlyAnyBlocks(other->maze)) {
            constexpr double thickWall = 0.4; // Of a cell: nearly as wide as the corridor.
            return other->across.thickness > thickWall * other->across.pitch &&
                   walledSides(tiles.maze, usualGapPercent) == 4 && isOneBlockWide(tiles.maze);
        }
        if (spotsIn(m_labelled, tiles).start) {
            return !other || hasOpenBorder(*other) || !spotsIn(m_labelled, *other).start;
        }
        return (!other || hasOpenBorder(*other)) && isOneBlockWide(tiles.maze) &&
               !isSpeckled(tiles.maze);
    }

    /// A crossword has tiles too, so with no outer wall the endpoints must be marked or given.
    Reading readingOfTiles(PicturedMaze tiles) const
    {
        Reading reading = readingOf(std::move(tiles));
        const bool placed = m_palette.namesWalls() || !reading.starts.empty() ||
                            (m_options.start && !m_options.goals.empty());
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
        if (blocks && m_palette.namesWalls()) {
            found.maze = m_palette.blocksIn(m_labelled.bitmap, found);
        }
        const bool inset = found.across.origin > 0 && found.down.origin > 0;
        // What looks like a margin may be a light outer wall.
        const bool openBorder = hasOpenBorder(found);
        constexpr double marginTolerance = 0.2;
        const bool blockWide = isNear(found.across.origin, found.across.pitch, marginTolerance);
        const bool open = blocks && m_options.legend.wall.empty();
        // A corridor all around the maze looks the same as a light outer wall in a dark margin.
        const bool corridorAround =
            open && hasFloorMargin(blocksWhere(
                        found.maze.size(), [&](Cell cell) { return !found.maze.isSolid(cell); }));
        const bool mayBeLight = corridorAround || (open && inset && (openBorder || blockWide));
        Spots spots = spotsIn(m_labelled, found, m_options.legend);
        // Green and red mark nothing if the legend says that they are floor.
        if (spots.start && spots.goal && spots.byColour &&
            (m_palette.roleOf({0, 255, 0}) == Role::Floor ||
             m_palette.roleOf({255, 0, 0}) == Role::Floor)) {
            spots = {.hints = {spotAt({*spots.start}), spotAt({*spots.goal})}};
        }
        std::optional<std::string> difference;
        const bool whole = explainsEnough(found, crisp);
        if (!whole) {
            difference = whyNoMazeIn(m_picture);
        } else if (!crisp && (blocks || !m_labelled.exact) && m_wanted.empty() &&
                   !m_palette.namesWalls()) {
            difference = differenceFrom(m_picture, found);
        }
        Reading reading{.maze = std::move(found.maze),
                        .format = blocks ? "pixels" : "picture",
                        .hints = std::move(spots.hints),
                        .blocks = blocks,
                        .symbols = std::move(spots.labels)};
        if (spots.start && spots.goal) {
            reading.starts = {*spots.start};
            reading.goals = {*spots.goal};
        }
        const Legend& legend = m_options.legend;
        for (const Cell cell : legend.costs.empty() ? spots.mud : std::vector<Cell>()) {
            reading.maze.setCost(cell, mudCost);
        }
        m_palette.giveTo(reading, m_labelled.bitmap, found);
        // In a crisp picture, a cell with a unique colour is a mark, even among other colours.
        for (const FoundSymbol& colour : reading.symbols) {
            if (crisp && !spots.start && colour.count == 1 && colour.role == Role::None &&
                colour.first) {
                reading.hints.push_back(spotAt({*colour.first}));
            }
        }
        if (!blocks && legend == Legend() && reading.hints.empty() && !spots.start) {
            reading.symbols.clear(); // A plain floor between lines needs no legend.
        }
        if (spots.start && spots.goal && spots.byColour && legend.start.empty() &&
            legend.goal.empty()) {
            const ReadOptions ends{.start = spots.start, .goals = {*spots.goal}};
            reading.assumed = {{"green marks the start", ends}, {"red marks the goal", ends}};
        }
        const Choice dark{"the walls are dark", {.legend = {"dark"}}};
        const Choice stated =
            blocks
                ? dark
                : Choice{fmt::format("the walls lie on a {} grid", toString(reading.maze.size())),
                         {.format = &formatNamed("picture")}};
        if (legend.wall.empty() && m_wanted.empty() && (blocks || (!crisp && !m_labelled.exact))) {
            reading.assumed.push_back(stated);
        }
        if (difference && !blocks && whole) {
            reading.askAbout(*difference, {stated});
        }
        reading.doubt = difference.value_or("");
        if (mayBeLight) {
            reading.guesses.push_back(
                {.kind = Guess::Kind::Repair,
                 .cause = "cannot tell whether the walls are dark or light",
                 .choices = {dark, {"the walls are light", {.legend = {"light"}}}},
                 .usual = !openBorder,
                 .mustAsk = corridorAround});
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
    PictureColours m_palette;
    LabelledBitmap m_labelled;
    std::optional<Bitmap> m_repainted;
    const Bitmap& m_picture; ///< With dark walls.
    std::vector<WallColours> m_colourGuesses;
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
        source.fail("this is not an SVG drawing: it does not begin with an <svg> element");
    }
    const Decoded decoded = decodeFile(source);
    const bool wantsPixels = wantedFormat(options) == "pixels";
    std::optional<Reading> reading =
        wantsPixels || !(options.legend.start + options.legend.goal).empty()
            ? std::nullopt
            : decoded.carried.read(options.progress);
    if (reading) {
        reading->format = isBlockGrid(reading->maze) ? "pixels" : "picture";
    } else {
        LabelledBitmap picture = decoded.takePixels();
        const std::string unpainted = options.format == nullptr ? picture.unpainted : "";
        const bool dashes = options.format == nullptr && picture.hadDashes;
        reading = PictureReader(std::move(picture), source, options).read();
        const ReadOptions asPainted{.format = &formatNamed("svg")};
        if (dashes) {
            reading->assumed.push_back({"dashed lines are not walls", asPainted});
        }
        if (!unpainted.empty()) {
            reading->guesses.clear();
            reading->askAbout("Clew cannot paint " + unpainted +
                                  " in an SVG drawing, so a wall may be missing",
                              {{"none is missing", asPainted}});
        }
        if (decoded.carried.isPresent() && !wantsPixels && options.legend == Legend()) {
            reading->notes.emplace_back(
                "it was edited after Clew saved it, so it is read as it now looks");
        }
    }
    reading->format = svg ? "svg" : reading->format;
    return std::move(*reading);
}

} // namespace clew
