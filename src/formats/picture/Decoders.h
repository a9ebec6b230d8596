#pragma once

#include "formats/picture/Bitmap.h"
#include "formats/picture/CarriedMaze.h"

class QImage;

namespace clew {

/// A word that is written in a drawing, and its position in pixels.
struct Label {
    double x = 0;
    double y = 0;
    Text text;
};

/// A picture, and its words if the file stores them as text.
struct LabelledBitmap {
    Bitmap bitmap;
    std::vector<Label> labels;
    std::string unpainted;  ///< Something in a drawing that the bitmap lacks: "a mask".
    bool hadDashes = false; ///< The drawing had dashed lines, which are left out too.
    bool exact = false;     ///< Clew painted the bitmap, so nothing is blurred or lost.
};

/// What a picture's file holds.
struct Decoded {
    /// Call it once. It throws Error for a picture that is past the size limits. A picture that
    /// carries its maze does not need this call, so it may be larger.
    std::function<LabelledBitmap()> takePixels;
    CarriedMaze carried;
};

/// These throw Error.
Decoded decodeFile(Source& source);
Decoded decodePng(Source& source);
Decoded decodeSvg(Source& source);
Bitmap decodedByQt(Source& source, std::string_view kind);

bool beginsSvg(Source& source);

/// Turns off the warnings of Qt's decoders, which would appear beside Clew's own message. It uses a
/// filter, so the program's other logging rules do not change.
void silenceDecoders();

bool fitsBitmap(std::int64_t width, std::int64_t height);
/// Throws Error unless fitsBitmap() is true.
Size pictureSize(const Source& source, std::int64_t width, std::int64_t height);
Bitmap bitmapOf(const QImage& image);

} // namespace clew
