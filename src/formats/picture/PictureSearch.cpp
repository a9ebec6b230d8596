#include "formats/picture/PictureSearch.h"

#include "formats/picture/BlockPicture.h"
#include "formats/picture/LinePicture.h"

#include <algorithm>
#include <cmath>

namespace clew {
namespace {

// Guesses are many, so their work is limited, in proportion to the file. A unit of effort is one
// look at a pixel.
constexpr std::int64_t freeEffort = 500'000'000;
constexpr std::int64_t effortPerByte = 4000;
constexpr std::int64_t effortPerCell = 100;
constexpr std::int64_t effortPerBlock = 20;

std::int64_t effortOfLattices(PixelBox frame)
{
    const std::int64_t side = std::max(frame.width(), frame.height());
    return side * side / 8;
}

class PictureSearch {
public:
    PictureSearch(const Bitmap& picture, const std::vector<Ink>& inks, const Source& source,
                  const ReadOptions& options)
        : m_picture(picture), m_inks(inks), m_source(source), m_options(options),
          m_effortLeft(freeEffort + effortPerByte * source.bytesSkipped())
    {
    }

    /// Tries each guess at the walls' colour, first on the whole picture and then inside whatever
    /// frames it, such as a page's border or a window.
    std::optional<PicturedMaze> find()
    {
        std::vector<PixelBox> boxes(m_inks.size(), m_picture.box());
        for (int depth = 0; depth < 3; ++depth) {
            for (std::size_t i = 0; i < m_inks.size(); ++i) {
                spend(4 * boxes[i].area());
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
                std::optional<PicturedMaze> found;
                if (even && ink.dark && ink.halfway && m_options.format == nullptr) {
                    found = findBlocks(ink, *frame, profiles, runs);
                }
                if (!found && runs.wall > 0 && runs.wall < 1.5 * runs.floor) {
                    found = findLines(ink, *frame, profiles, runs);
                }
                if (found) {
                    return found;
                }
            }
        }
        return std::nullopt;
    }

private:
    void spend(std::int64_t effort)
    {
        m_options.progress(1);
        m_effortLeft -= effort;
        if (m_effortLeft < 0) {
            m_source.fail("this picture shows no maze that Clew could find in good time; crop it "
                          "to the maze, or scale it down");
        }
    }

    std::optional<PicturedMaze> findLines(const Ink& ink, PixelBox frame,
                                          const InkProfiles& profiles, RunLengths runs)
    {
        const PixelBox inside = insideOf(frame, profiles);
        if (inside.width() < 2 || inside.height() < 2) {
            return std::nullopt;
        }
        spend(effortOfLattices(frame));
        // A route in the walls' colour may be thicker than they are, and outnumber them.
        std::vector<std::pair<Lattice, Lattice>> grids =
            gridsFor(profiles, frame, inside, runs.wall);
        if (const int outer = inside.top - frame.top;
            std::abs(outer - runs.wall) >= 1 && outer < runs.floor) {
            spend(effortOfLattices(frame));
            std::ranges::copy(gridsFor(profiles, frame, inside, outer), std::back_inserter(grids));
        }
        for (const auto& [across, down] : grids) {
            spend(frame.area() + effortPerCell * across.cells * down.cells);
            if (auto maze = mazeOnLines(m_picture, ink, across, down)) {
                return PicturedMaze{std::move(*maze), across, down, PicturedMaze::Walls::Lines};
            }
        }
        return std::nullopt;
    }

    std::optional<PicturedMaze> findBlocks(const Ink& ink, PixelBox frame,
                                           const InkProfiles& profiles, RunLengths runs)
    {
        const auto fitting = [&](const InkProfile& profile, int begin, int end) {
            std::vector<Lattice> lattices = latticesFor(profile, {begin, begin, end}, 0, 0.9);
            std::erase_if(lattices, [&](const Lattice& lattice) {
                return std::abs(2 * lattice.pitch / (runs.wall + runs.floor) - 1) > 0.2;
            });
            return lattices;
        };
        spend(effortOfLattices(frame));
        const std::vector<Lattice> downs = fitting(profiles.rows, frame.top, frame.bottom);
        for (const Lattice& across : fitting(profiles.columns, frame.left, frame.right)) {
            for (const Lattice& down : downs) {
                spend(effortPerBlock * across.cells * down.cells);
                auto maze = mazeOfBlocks(m_picture, ink, across, down);
                if (maze && isWalledBlockMaze(*maze)) {
                    return PicturedMaze{std::move(*maze), across, down,
                                        PicturedMaze::Walls::Blocks};
                }
            }
        }
        return std::nullopt;
    }

    const Bitmap& m_picture;
    const std::vector<Ink>& m_inks;
    const Source& m_source;
    const ReadOptions& m_options;
    std::int64_t m_effortLeft;
};

} // namespace

std::optional<PicturedMaze> searchPicture(const Bitmap& picture, const std::vector<Ink>& inks,
                                          const Source& source, const ReadOptions& options)
{
    return PictureSearch(picture, inks, source, options).find();
}

} // namespace clew
