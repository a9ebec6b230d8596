#pragma once

#include "export/Figure.h"

namespace clew {

/// At most 255 colours. A GIF needs the 256th to mean "the same as in the previous frame".
class Palette {
public:
    /// Only the colours that a flat figure of this scene uses.
    static Palette ofFlat(const Figure& figure, const Snapshot& snapshot);
    /// The colours that any step may have, and shades between them for smooth edges.
    static Palette ofAnimation(const Figure& figure);

    const std::vector<QRgb>& colours() const { return m_colours; }

    /// Writes the number of the nearest colour for each pixel.
    void match(std::span<const QRgb> pixels, std::uint8_t* numbers);

private:
    struct Match {
        QRgb colour = 0; ///< 0 matches no opaque pixel.
        std::uint8_t number = 0;
    };

    void add(QRgb colour);
    void addRamp(QRgb from, QRgb to, int steps);
    std::uint8_t nearest(QRgb colour) const;

    std::vector<QRgb> m_colours;
    /// Indexed by a colour's hash.
    std::vector<Match> m_matches = std::vector<Match>(std::size_t{1} << 16);
};

} // namespace clew
