#include "formats/picture/Decoders.h"
#include "maze/Limits.h"
#include "maze/Words.h"

#include <QImage>
#include <QLoggingCategory>
#include <fmt/core.h>

#include <atomic>
#include <mutex>

namespace clew {

void silenceDecoders()
{
    static std::atomic<QLoggingCategory::CategoryFilter> previous;
    static std::once_flag installed;
    std::call_once(installed, [] {
        previous = QLoggingCategory::installFilter([](QLoggingCategory* category) {
            if (const auto filter = previous.load()) {
                filter(category);
            }
            if (const std::string_view name = category->categoryName();
                name.starts_with("qt.gui.imageio") || name.starts_with("qt.svg")) {
                category->setEnabled(QtWarningMsg, false);
            }
        });
    });
}

bool fitsBitmap(std::int64_t width, std::int64_t height)
{
    return width >= 1 && height >= 1 && width <= maxSide && height <= maxSide &&
           width * height <= maxCells;
}

Size pictureSize(const Source& source, std::int64_t width, std::int64_t height)
{
    if (!fitsBitmap(width, height)) {
        source.fail(fmt::format("the picture claims {} x {} pixels, but the limit is {} a side and "
                                "{} in all",
                                width, height, grouped(maxSide), grouped(maxCells)));
    }
    return {static_cast<int>(height), static_cast<int>(width)};
}

Bitmap bitmapOf(const QImage& image)
{
    Bitmap picture({image.height(), image.width()});
    for (int y = 0; y < image.height(); ++y) {
        const QImage row =
            image.copy(0, y, image.width(), 1).convertToFormat(QImage::Format_RGBA8888);
        if (row.isNull()) {
            throw std::bad_alloc();
        }
        picture.setPixels(y, row.constBits());
    }
    return picture;
}

std::string_view pictureKindOf(Source& source)
{
    using namespace std::string_view_literals;
    const std::string_view head = source.peekBytes(12);
    const auto has = [&](std::size_t at, std::string_view sign) {
        return head.size() >= at && head.substr(at).starts_with(sign);
    };
    const bool netpbm = head.size() > 3 && head[0] == 'P' && head[1] >= '1' && head[1] <= '6' &&
                        isOneOf(head[2], U" \r\n");
    return has(0, "\x89PNG")                        ? "PNG"
           : has(0, "\xFF\xD8\xFF")                 ? "JPEG"
           : has(0, "GIF87a") || has(0, "GIF89a")   ? "GIF"
           : has(0, "BM") && has(6, "\0\0\0\0"sv)   ? "BMP"
           : has(0, "RIFF") && has(8, "WEBP")       ? "WebP"
           : has(0, "II*\0"sv) || has(0, "MM\0*"sv) ? "TIFF"
           : netpbm                                 ? "Netpbm"
           : beginsSvg(source)                      ? "SVG"
                                                    : "";
}

Decoded decodeFile(Source& source)
{
    const std::string_view kind = pictureKindOf(source);
    if (kind.empty()) {
        source.fail("this is not a kind of picture that Clew knows");
    }
    if (kind == "PNG" || kind == "SVG") {
        return kind == "PNG" ? decodePng(source) : decodeSvg(source);
    }
    return {[&source, kind] { return LabelledBitmap{decodedByQt(source, kind)}; }};
}

Bitmap decodePicture(Source& source)
{
    return decodeFile(source).takePixels().bitmap;
}

} // namespace clew
