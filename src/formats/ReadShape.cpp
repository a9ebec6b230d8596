#include "formats/ReadShape.h"

#include "formats/Read.h"
#include "formats/picture/Bitmap.h"
#include "maze/Words.h"

#include <fmt/core.h>

#include <algorithm>

namespace clew {
namespace {

/// A mask with more runs of cells than this is noise, and would use too much memory.
constexpr std::size_t mostSpans = std::size_t{1} << 20;

void requireFewSpans(const Source& source, const Mask& mask)
{
    if (mask.spans().size() > mostSpans) {
        source.fail(
            fmt::format("its rows are in more than {} pieces, which is too many for a shape",
                        grouped(mostSpans)));
    }
}

Shape shapeInText(Source& source)
{
    Size size;
    Mask rows(size);
    int blankLine = 0;
    for (; source.line() != nullptr; source.skipLines()) {
        const TextView line = trimmed(*source.line());
        const int number = source.lineNumber();
        if (line.empty()) {
            blankLine = size.rows > 0 && blankLine == 0 ? number : blankLine;
            continue;
        }
        if (blankLine != 0) {
            source.failAt(blankLine, "a mask has no blank lines; fill an empty row with X");
        }
        if (const auto odd = line.find_first_not_of(U".Xx#"); odd != TextView::npos) {
            source.failAt(number, fmt::format("{} is not part of a mask, in which '.' is a cell "
                                              "and 'X' or '#' is left out",
                                              quotation(line[odd])));
        }
        if (size.rows > 0 && std::ssize(line) != size.cols) {
            source.failAt(number, fmt::format("this row has {}, but the rows above have {}",
                                              counted(std::ssize(line), "cell"), size.cols));
        }
        size = source.claimedSize(size.rows + 1, std::ssize(line), number);
        rows.resize(size);
        rows.addRow(size.rows - 1, [&](int col) { return line[col] == U'.'; });
        requireFewSpans(source, rows);
    }
    const std::vector<Mask> pieces = rows.pieces();
    if (pieces.empty()) {
        source.fail("the mask is empty; mark its cells with '.'");
    }
    if (pieces.size() > 1) {
        source.fail(fmt::format("the mask is in {} pieces: the cell {} is cut off from {}; join "
                                "them side to side, or leave one out",
                                grouped(std::ssize(pieces)), toString(pieces[1].first()),
                                toString(pieces[0].first())));
    }
    return Shape::ofCells(std::move(rows));
}

/// The shade of the corner that is most like the other three, as the shape may cover one corner.
Shade backgroundOf(const Bitmap& bitmap, const ByShade<Rgb>& colours)
{
    const int right = bitmap.width() - 1;
    const int bottom = bitmap.height() - 1;
    const std::array corners = {bitmap.at(0, 0), bitmap.at(right, 0), bitmap.at(0, bottom),
                                bitmap.at(right, bottom)};
    return std::ranges::min(corners, {}, [&](Shade corner) {
        int total = 0;
        for (const Shade other : corners) {
            total += distanceBetween(colours[corner], colours[other]);
        }
        return total;
    });
}

/// Which shades belong to the shape. The threshold is half the shape's average distance from the
/// background colour, which puts the edge in the middle of any blur. A clearly different colour
/// always belongs to the shape.
ByShade<bool> shadesOfShape(const Bitmap& bitmap)
{
    constexpr int faintest = 20;
    constexpr std::int64_t clearlyDifferent = 110;
    const ByShade<Rgb> colours = bitmap.colours();
    const Shade ground = backgroundOf(bitmap, colours);
    ByShade<bool> isIn{};
    if (ground == transparentShade) { // Then even white is part of the shape.
        isIn.fill(true);
        isIn[ground] = false;
        return isIn;
    }
    const Rgb background = colours[ground];
    std::int64_t pixels = 1;
    std::int64_t total = 0;
    for (std::size_t shade = 0; shade < colours.size(); ++shade) {
        if (const int distance = distanceBetween(colours[shade], background); distance > faintest) {
            pixels += bitmap.counts()[shade];
            total += bitmap.counts()[shade] * distance;
        }
    }
    const auto least = std::clamp<std::int64_t>(total / pixels / 2, faintest, clearlyDifferent);
    return bitmap.byColour([&](Rgb colour) { return distanceBetween(colour, background) > least; });
}

/// Fills the tiny holes in a shape.
Mask withoutPinholes(const Mask& shape)
{
    constexpr int pinholesInShape = 2000;
    std::vector<Mask::Span> spans = shape.spans();
    for (const Mask& hole : shape.inverted().pieces()) {
        if (pinholesInShape * hole.cells() < shape.cells()) {
            spans.insert(spans.end(), hole.spans().begin(), hole.spans().end());
        }
    }
    std::ranges::sort(spans);
    Mask filled(shape.size());
    for (const Mask::Span span : spans) {
        filled.add(span);
    }
    return filled;
}

Shape shapeInPicture(Source& source)
{
    const Bitmap bitmap = decodePicture(source);
    const ByShade<bool> isIn = shadesOfShape(bitmap);
    Mask pixels({bitmap.height(), bitmap.width()});
    for (int y = 0; y < bitmap.height(); ++y) {
        pixels.addRow(y, [&, shades = bitmap.row(y)](int x) { return isIn[shades[x]]; });
        requireFewSpans(source, pixels);
    }
    const std::vector<Mask> pieces = pixels.pieces();
    if (pieces.empty()) {
        source.fail("the mask is empty: nothing in the picture differs from its corners");
    }
    constexpr int specksInShape = 25;
    const auto large = std::ranges::count_if(pieces, [&](const Mask& piece) {
        return specksInShape * piece.cells() > pieces[0].cells();
    });
    if (large > 1) {
        const Cell one = pieces[0].middle();
        const Cell other = pieces[1].middle();
        source.fail(fmt::format("the shape is in {} pieces: the one at x {}, y {} is cut off from "
                                "the one at x {}, y {}; join them, or erase one",
                                grouped(large), other.col, other.row, one.col, one.row));
    }
    return Shape::ofSilhouette(withoutPinholes(pieces[0]));
}

} // namespace

Shape readShapeFile(const std::string& path)
{
    Shape shape;
    withSourceOf(path, ignoreProgress, [&](Source& source) {
        shape = pictureKindOf(source).empty() ? shapeInText(source) : shapeInPicture(source);
    });
    return shape;
}

} // namespace clew
