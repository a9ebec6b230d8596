#pragma once

#include "formats/Read.h"
#include "formats/picture/Lattice.h"

namespace clew {

/// Finds a maze of lines or of enlarged pixels in a picture that may be smoothed, shaded or framed,
/// by trying each ink on the grids that fit it.
class PictureSearch {
public:
    /// `source` is the file that the picture came from.
    PictureSearch(const Bitmap& picture, const Source& source, const ReadOptions& options);

    /// Looks first at the whole box and then inside whatever frames it, such as a page's border or
    /// a window. Throws Error if that takes longer than a file of its size deserves.
    std::optional<PicturedMaze> find(std::span<const Ink> inks, PixelBox box);

private:
    void spend(std::int64_t effort);
    std::optional<PicturedMaze> findIn(const Ink& ink, PixelBox frame, const InkProfiles& profiles);
    std::optional<PicturedMaze> findLines(const Ink& ink, PixelBox frame,
                                          const InkProfiles& profiles, RunLengths runs);
    std::optional<PicturedMaze> findBlocks(const Ink& ink, PixelBox frame,
                                           const InkProfiles& profiles, RunLengths runs);

    const Bitmap& m_picture;
    const Source& m_source;
    const ReadOptions& m_options;
    std::int64_t m_effortLeft;
};

} // namespace clew
