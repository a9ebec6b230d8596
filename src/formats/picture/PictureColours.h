#pragma once

#include "formats/Readers.h"
#include "formats/picture/Lattice.h"

namespace clew {

/// A legend whose symbols are colours. They need not be exact: "green" is any green, and each
/// colour of a picture is matched to the nearest similar colour of the legend.
class PictureColours {
public:
    /// Throws Error for a word that is not a colour. A start or a goal may also be a label's text.
    PictureColours(const Legend& legend, const Source& source);

    bool namesWalls() const;
    Role roleOf(Rgb colour) const;
    bool isWall(Rgb colour) const { return roleOf(colour) == Role::Wall; }
    /// A copy of the picture with dark walls and a light floor. Nothing if it needs no change.
    std::optional<Bitmap> withDarkWalls(const Bitmap& picture) const;
    /// Makes a cell solid if it has a wall's colour both in its middle and beside any text there.
    Maze blocksIn(const Bitmap& picture, const PicturedMaze& found) const;

    /// Adds the cells' colours to the reading, with the endpoints and the costs that they mark.
    void giveTo(Reading& reading, const Bitmap& picture, const PicturedMaze& found) const;

private:
    struct Entry {
        Rgb colour;
        Role role = Role::None;
        int cost = plainCost;
    };
    const Entry* entryFor(Rgb colour) const;

    std::vector<Entry> m_entries;
    bool m_lightWalls;
};

/// "red" or "#00ab1c"
std::optional<Rgb> colourNamed(std::string_view name);

} // namespace clew
