#pragma once

#include "formats/picture/Bitmap.h"
#include "formats/picture/CarriedMaze.h"

class QImage;

namespace clew {

/// A word that is written in a drawing, and the pixel at which it stands.
struct Label {
    double x = 0;
    double y = 0;
    Text text;
};

/// A picture, and the words in it if its file keeps them apart.
struct LabelledBitmap {
    Bitmap bitmap;
    std::vector<Label> labels;
    std::string unpainted;  ///< Something in a drawing that the bitmap lacks: "a mask".
    bool hadDashes = false; ///< Dashed lines are left out too.
    bool exact = false;     ///< Clew painted it, so nothing is blurred or lost.
};

/// What a picture's file holds.
struct Decoded {
    /// Call it once. It throws Error for a picture that is past the limits, which need not be asked
    /// of one that carries its maze.
    std::function<LabelledBitmap()> takePixels;
    CarriedMaze carried;
};

/// These throw Error.
Decoded decodeFile(Source& source);
Decoded decodePng(Source& source);
Decoded decodeSvg(Source& source);
Bitmap decodedByQt(Source& source, std::string_view kind);

bool beginsSvg(Source& source);

/// The decoders' own complaints would stand beside our one message. A filter leaves the program's
/// other logging rules alone.
void silenceDecoders();

bool fitsBitmap(std::int64_t width, std::int64_t height);
/// Throws Error unless it fits.
Size pictureSize(const Source& source, std::int64_t width, std::int64_t height);
Bitmap bitmapOf(const QImage& image);

} // namespace clew
