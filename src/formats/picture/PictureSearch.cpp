#include "formats/picture/Finders.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace clew {
namespace {

// There are many guesses to try, so the work is limited in proportion to the file's size. One unit
// of effort is reading one pixel.
constexpr std::int64_t freeEffort = 500'000'000;
constexpr std::int64_t effortPerByte = 4000;
constexpr std::int64_t effortPerCell = 100;
constexpr std::int64_t effortPerBlock = 20;

std::int64_t effortOfLattices(PixelBox frame)
{
    const std::int64_t side = std::max(frame.width(), frame.height());
    return side * side / 8;
}

/// Whether nothing suggests a missed wall, or a mark or a page's edge that was read as a wall.
bool looksWellRead(const PicturedMaze& found)
{
    return found.walls == PicturedMaze::Walls::Blocks ||
           (found.maze.gaps().size() <= usualGaps && !loneWalledCell(found.maze));
}

bool isHalfWall(const Lattice& lattice)
{
    constexpr double tolerance = 0.1;
    return isNear(2 * lattice.thickness, lattice.pitch, tolerance);
}

class PictureSearch {
public:
    PictureSearch(const Bitmap& picture, const Source& source, const ReadOptions& options)
        : m_picture(picture), m_source(source), m_options(options)
    {
    }

    std::optional<PicturedMaze> find(std::span<const WallColours> colourGuesses, PixelBox box)
    {
        std::vector<PixelBox> boxes(colourGuesses.size(), box);
        std::optional<PicturedMaze> first;
        constexpr int mostFrames = 3; // A window, a page's border, and the maze's own wall.
        constexpr int smallPartPercent = 40;
        for (int depth = 0; depth < mostFrames; ++depth) {
            for (std::size_t i = 0; i < colourGuesses.size(); ++i) {
                if (first && m_effortLeft < freeEffort / 2) {
                    return first;
                }
                const PixelBox within = std::exchange(boxes[i], {});
                std::optional<PixelBox> tried;
                for (const Pieces pieces : {Pieces::Alike, Pieces::Largest}) {
                    spend(3 * within.area());
                    const bool roomy = std::min(within.width(), within.height()) >= smallestFrame;
                    const auto frame =
                        roomy ? frameIn(m_picture, colourGuesses[i], within, pieces) : std::nullopt;
                    if (!frame || std::exchange(tried, frame) == frame) {
                        break;
                    }
                    const WallProfiles profiles = profilesOf(m_picture, colourGuesses[i], *frame);
                    boxes[i] = pieces == Pieces::Alike ? insideOf(*frame, profiles) : boxes[i];
                    auto found = findIn(colourGuesses[i], *frame, profiles);
                    // A small part of the first maze is not a better reading.
                    if (found && looksWellRead(*found) &&
                        (!first || 100 * found->maze.size().cells() >
                                       smallPartPercent * first->maze.size().cells())) {
                        return found;
                    }
                    if (!first) {
                        first = std::move(found);
                    }
                }
            }
        }
        return first;
    }

private:
    std::optional<PicturedMaze> findIn(const WallColours& wallColours, PixelBox frame,
                                       const WallProfiles& profiles)
    {
        const RunLengths runs = runLengthsIn(m_picture, wallColours, frame);
        constexpr double blurredWidths =
            1.25; // Blur can make equally wide walls and corridors differ by this factor.
        constexpr double thickestLine = 1.5; // Of a corridor's width.
        const bool even =
            runs.floor < blurredWidths * runs.wall && runs.wall < blurredWidths * runs.floor;
        const bool wantsLines = m_options.format != nullptr && m_options.format->name == "picture";
        std::optional<PicturedMaze> found;
        const bool mayBeBlocks =
            even && wallColours.dark && wallColours.midThreshold && !wantsLines;
        if (mayBeBlocks) {
            found = findBlocks(wallColours, frame, profiles, runs);
        }
        if (!found && runs.wall > 0 && runs.wall < thickestLine * runs.floor) {
            found = findLines(wallColours, frame, profiles, runs);
            // Reading lines tolerates noise that spoils a block or two, so convert the result.
            if (found && mayBeBlocks && isHalfWall(found->across) && isHalfWall(found->down)) {
                found = asBlocks(*found);
            }
        }
        return found;
    }

    void spend(std::int64_t effort)
    {
        m_options.progress(1);
        m_effortLeft -= effort;
        if (m_effortLeft < 0) {
            m_source.fail(whyNoMazeIn(m_picture,
                                      "this picture shows no maze that Clew could find quickly "
                                      "enough; crop it to the maze, or scale it down"));
        }
    }

    std::optional<PicturedMaze> findLines(const WallColours& wallColours, PixelBox frame,
                                          const WallProfiles& profiles, RunLengths runs)
    {
        const PixelBox inside = insideOf(frame, profiles);
        if (inside.width() < 2 || inside.height() < 2) {
            return std::nullopt;
        }
        spend(effortOfLattices(frame));
        // A route in the walls' colour may be thicker and more common than the walls. So also try
        // the thickness of the outer wall.
        std::vector<std::pair<Lattice, Lattice>> grids =
            gridsFor(profiles, frame, inside, runs.wall);
        if (const int outer = inside.top - frame.top;
            std::abs(outer - runs.wall) >= 1 && outer < runs.floor) {
            spend(effortOfLattices(frame));
            std::ranges::copy(gridsFor(profiles, frame, inside, outer), std::back_inserter(grids));
        }
        constexpr double thickestWall = 3; // Of a corridor's width.
        for (const auto& [across, down] : grids) {
            spend(frame.area() + effortPerCell * across.cells * down.cells);
            // Walls this thick mean that the floor and the walls have been swapped.
            if (across.thickness > thickestWall * (across.pitch - across.thickness)) {
                continue;
            }
            if (auto maze = mazeOnLines(m_picture, wallColours, across, down)) {
                return PicturedMaze{std::move(*maze), across, down, PicturedMaze::Walls::Lines};
            }
        }
        return std::nullopt;
    }

    std::optional<PicturedMaze> findBlocks(const WallColours& wallColours, PixelBox frame,
                                           const WallProfiles& profiles, RunLengths runs)
    {
        constexpr double leastFit = 0.9;
        constexpr double pitchTolerance = 0.2;
        const auto fitting = [&](const WallProfile& profile, int begin, int end) {
            std::vector<Lattice> lattices = latticesFor(profile, {begin, begin, end}, 0, leastFit);
            std::erase_if(lattices, [&](const Lattice& lattice) {
                return !isNear(2 * lattice.pitch, runs.wall + runs.floor, pitchTolerance);
            });
            return lattices;
        };
        spend(effortOfLattices(frame));
        const std::vector<Lattice> downs = fitting(profiles.rows, frame.top, frame.bottom);
        for (const Lattice& across : fitting(profiles.columns, frame.left, frame.right)) {
            for (const Lattice& down : downs) {
                spend(effortPerBlock * across.cells * down.cells);
                auto maze = mazeOfBlocks(m_picture, wallColours, across, down);
                if (maze && isWalledBlockMaze(*maze)) {
                    return PicturedMaze{std::move(*maze), across, down,
                                        PicturedMaze::Walls::Blocks};
                }
            }
        }
        return std::nullopt;
    }

    const Bitmap& m_picture;
    const Source& m_source;
    const ReadOptions& m_options;
    std::int64_t m_effortLeft = freeEffort + effortPerByte * m_source.bytesSkipped();
};

} // namespace

std::optional<PicturedMaze> searchPicture(const Bitmap& picture,
                                          std::span<const WallColours> colourGuesses,
                                          const std::vector<PixelBox>& boxes, const Source& source,
                                          const ReadOptions& options)
{
    PictureSearch search(picture, source, options);
    for (const PixelBox box : boxes) {
        if (auto found = search.find(colourGuesses, box)) {
            return found;
        }
    }
    return std::nullopt;
}

} // namespace clew
