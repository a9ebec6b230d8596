#include "export/Picture.h"

#include "export/PictureWriters.h"
#include "formats/Formats.h"
#include "maze/Error.h"
#include "maze/Words.h"
#include "render/Raster.h"

#include <QImage>
#include <QPainter>
#include <fmt/core.h>

#include <cmath>

namespace clew {
namespace {

/// libpng, and so most viewers, refuse a longer side.
constexpr int longestPngSide = 1'000'000;
constexpr std::int64_t mostPngPixels = std::int64_t{1} << 32;
constexpr int longestGifSide = 4096;

constexpr std::array<PictureKind, 4> allKinds = {{
    {PictureFormat::Png, ".png", "PNG picture"},
    {PictureFormat::Svg, ".svg", "SVG drawing"},
    {PictureFormat::Pdf, ".pdf", "PDF document"},
    {PictureFormat::Gif, ".gif", "Animated GIF"},
}};

[[noreturn]] void refuseSize(QSize pixels, const std::string& limit)
{
    throw Error(
        fmt::format("the picture would be {} x {} pixels, but {}; choose a smaller cell size",
                    grouped(pixels.width()), grouped(pixels.height()), limit));
}

} // namespace

std::span<const PictureKind> pictureKinds()
{
    return std::span(allKinds).first(canWriteGif() ? 4 : 3);
}

PictureFormat pictureFormatOf(const std::string& path)
{
    const std::string extension = extensionOf(path);
    std::vector<std::string> known;
    for (const PictureKind& kind : pictureKinds()) {
        if (kind.extension == extension) {
            return kind.format;
        }
        known.emplace_back(kind.extension);
    }
    throw Error(fmt::format("{}: {}; end the name with {}", path,
                            extension == ".gif"
                                ? "this Clew was built without cgif, which GIFs need"
                                : "cannot tell what kind of picture to write",
                            listed(known, "or")));
}

Subject bareMaze(const std::shared_ptr<const Maze>& maze)
{
    return {maze->layout(), stillPlan(maze), 0};
}

double defaultCellSize(const Layout& layout, PictureFormat format)
{
    const int side = longerSideOf(layout);
    if (format == PictureFormat::Gif) {
        const double fitting = std::min(40.0, 640.0 / side);
        return fitting >= 1 ? std::floor(fitting)
                            : std::max(smallestCellSize, std::floor(fitting * 100) / 100);
    }
    if (format != PictureFormat::Png || side <= 500) {
        return std::clamp(1200 / side, smallestShape, 40);
    }
    // Slanted walls need more pixels than horizontal and vertical ones.
    return (layout.isSquare() ? 1 : 2) * (layout.cells() <= std::int64_t{2500} * 2500 ? 4 : 2);
}

QSize checkedPictureSize(const Layout& layout, const PictureOptions& options)
{
    const QSize pixels = Figure(layout, options).shownSize();
    const int side = std::max(pixels.width(), pixels.height());
    if (options.format == PictureFormat::Gif && side > longestGifSide) {
        refuseSize(pixels, fmt::format("a GIF's side is at most {}", grouped(longestGifSide)));
    }
    if (options.format == PictureFormat::Png && side > longestPngSide) {
        refuseSize(pixels, fmt::format("a PNG's side is at most {}", grouped(longestPngSide)));
    }
    if (options.format == PictureFormat::Png &&
        std::int64_t{pixels.width()} * pixels.height() > mostPngPixels) {
        refuseSize(pixels, fmt::format("a PNG has at most {}", grouped(mostPngPixels)));
    }
    if (isDrawing(options.format) && layout.cells() > mostDrawnCells) {
        throw Error(fmt::format("a {} maze has {} cells, but an SVG or PDF file shows at most {}; "
                                "export a PNG instead",
                                toString(layout), grouped(layout.cells()),
                                grouped(mostDrawnCells)));
    }
    return pixels;
}

Step savePicture(const std::string& path, const Subject& subject, const PictureOptions& options,
                 const Progress& progress)
{
    checkedPictureSize(subject.layout, options);
    const Figure figure(subject.layout, options);
    Step reached = 0;
    // The file is opened first, so that a bad path is reported before a long run and not after.
    saveFile(path, [&](FileOutput& output) {
        if (options.format == PictureFormat::Gif) {
            reached = writeGif(output, figure, subject, options.seconds, progress);
            return;
        }
        const double running = subject.step == 0 ? 0 : 0.4;
        const Snapshot snapshot(subject, partOf(progress, 0, running));
        reached = snapshot.step();
        const auto write = options.format == PictureFormat::Png   ? writePng
                           : options.format == PictureFormat::Svg ? writeSvg
                                                                  : writePdf;
        write(output, figure, snapshot, partOf(progress, running, 1));
    });
    return reached;
}

QImage pictureImage(const Subject& subject, PictureOptions options, QSize room,
                    const Progress& progress)
{
    double cell = options.cellSize.value_or(defaultCellSize(subject.layout, options.format));
    options.format = options.format == PictureFormat::Gif ? options.format : PictureFormat::Png;
    for (options.cellSize = cell; cell > smallestCellSize / 10; options.cellSize = cell) {
        if (const QSize size = Figure(subject.layout, options).size();
            size.boundedTo(room) == size) {
            break;
        }
        cell = cell > 2 ? std::ceil(cell) - 1 : cell * 0.98;
    }
    const Figure figure(subject.layout, options);
    const Snapshot snapshot(subject, progress);
    QImage image = blankImage(figure.size());
    figure.paintInto(image, {}, snapshot.scene(), snapshot.current());
    return image;
}

} // namespace clew
