#pragma once

#include "formats/Source.h"

#include <QByteArray>
#include <QString>

namespace clew {

inline constexpr int mostSvgMegabytes = 32;

/// An SVG with only its shapes and their styles. It has no picture, style sheet or font that Qt SVG
/// would load, no script and no animation. It has no text either, because drawing text needs fonts.
/// Its page is the unit square, so that its shapes keep their own coordinates.
struct SvgOutline {
    QByteArray bytes;
    /// The removed texts. An invisible element with the id from labelId() marks each one's place.
    std::vector<Text> labels;
    bool hadPicture = false;
    std::string unpainted; ///< Something that Qt would leave out or get wrong: "a mask".
};

QString labelId(std::size_t place);

/// Throws Error if the bytes are not well formed, or are past the limits in docs/formats.md.
SvgOutline outlineOf(const QByteArray& svg, const Source& source);

} // namespace clew
