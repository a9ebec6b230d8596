#include "formats/picture/Decoders.h"
#include "maze/Words.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QImage>
#include <QImageReader>
#include <QtEndian>
#include <fmt/core.h>

#include <mutex>

namespace clew {
namespace {

/// Loads Qt's picture plug-ins. Qt finds those beside the program only while an application object
/// exists, but then keeps them.
void findPlugins()
{
    static std::once_flag found;
    std::call_once(found, [] {
        int count = 1;
        char name[] = "clew";
        char* arguments[] = {name, nullptr};
        std::optional<QCoreApplication> application;
        if (QCoreApplication::instance() == nullptr) {
            application.emplace(count, arguments);
        }
        QImageReader::supportedImageFormats();
    });
}

int byteAt(const QByteArray& bytes, qsizetype at)
{
    return at < bytes.size() ? static_cast<unsigned char>(bytes[at]) : 0;
}

/// The number of a JPEG's scans, if it reaches its end marker. Any data may follow that.
std::optional<std::int64_t> scansOfJpeg(const QByteArray& bytes)
{
    constexpr int endOfImage = 0xD9;
    constexpr int startOfScan = 0xDA;
    std::int64_t scans = 0;
    for (qsizetype at = 2; (at = bytes.indexOf('\xFF', at) + 1) > 0;) {
        const int marker = byteAt(bytes, at);
        if (marker == endOfImage) {
            return scans;
        }
        scans += marker == startOfScan ? 1 : 0;
        // The others are padding, restarts, and the byte 0xFF within a scan.
        if (marker >= 0xC0 && marker != 0xFF && (marker < 0xD0 || marker > 0xD8)) {
            at += 1 + 256 * byteAt(bytes, at + 1) + byteAt(bytes, at + 2);
        }
    }
    return std::nullopt;
}

bool hasWholeFirstFrame(const QByteArray& gif)
{
    const auto paletteAfter = [&](qsizetype flags) {
        return (byteAt(gif, flags) & 0x80) != 0 ? 6 << (byteAt(gif, flags) & 7) : 0;
    };
    for (qsizetype at = 13 + paletteAfter(10); at < gif.size(); ++at) {
        const bool frame = gif[at] == ',';
        at += frame ? 11 + paletteAfter(at + 9) : 2;
        while (byteAt(gif, at) > 0) {
            at += 1 + byteAt(gif, at);
        }
        if (frame) {
            return at < gif.size();
        }
    }
    return false;
}

/// Qt silently invents the missing part of a JPEG, GIF or BMP, so Clew checks for itself.
bool isCutShort(const QByteArray& bytes, std::string_view kind)
{
    if (kind == "JPEG") {
        return !scansOfJpeg(bytes);
    }
    if (kind == "GIF") {
        return !hasWholeFirstFrame(bytes);
    }
    // The byte offsets of the fields in a BMP header.
    enum { Pixels = 10, HeaderSize = 14, Width = 18, Height = 22, Depth = 28, Compression = 30 };
    if (kind != "BMP" || bytes.size() < Compression + 4) {
        return false;
    }
    const auto field = [&](int at) -> std::int64_t {
        return qFromLittleEndian<qint32>(bytes.constData() + at);
    };
    // Older headers are shorter than 40 bytes. Compressions 1 and 2 are run-length codes.
    const bool plainRows =
        field(HeaderSize) >= 40 && field(Compression) != 1 && field(Compression) != 2;
    const std::int64_t depth = qFromLittleEndian<quint16>(bytes.constData() + Depth);
    const std::int64_t rowBytes = (std::abs(field(Width)) * depth + 31) / 32 * 4;
    return plainRows && rowBytes > 0 &&
           (bytes.size() - std::max<std::int64_t>(field(Pixels), 0)) / rowBytes <
               std::abs(field(Height));
}

/// The size that Qt will decode. Qt reports the size of a GIF's first frame if that is far smaller
/// than the GIF's screen, but then decodes the whole screen.
QSize claimedSize(const QImageReader& reader, const QByteArray& bytes, std::string_view kind)
{
    if (kind != "GIF" || bytes.size() < 10 || !reader.size().isValid()) {
        return reader.size();
    }
    return reader.size().expandedTo({qFromLittleEndian<quint16>(bytes.constData() + 6),
                                     qFromLittleEndian<quint16>(bytes.constData() + 8)});
}

/// Whether this many bytes can hold this many pixels. If not, Qt would invent the rest. A JPEG
/// needs at least one bit for each 8 x 8 block. A GIF's longest code gives 4,096 pixels for 12
/// bits, and a BMP's runs are shorter than that.
bool canHold(std::string_view kind, std::int64_t bytes, Size size)
{
    if (kind == "JPEG") {
        return size.cells() <= bytes * 8 * 64;
    }
    return (kind != "GIF" && kind != "BMP") || size.cells() <= bytes * 8 * 4096 / 12;
}

} // namespace

Bitmap decodedByQt(Source& source, std::string_view kind)
{
    constexpr int mostMegabytes = 128;
    constexpr std::int64_t mostPixels = (std::int64_t{mostMegabytes} << 20) / 4;
    constexpr int mostScans = 32; // Of the largest picture.
    QByteArray bytes;
    for (std::string_view piece; !(piece = source.peekBytes(1U << 16U)).empty();) {
        bytes.append(QByteArrayView(piece));
        source.skipBytes(piece.size());
        if (bytes.size() > qsizetype{mostMegabytes} << 20) {
            source.fail(fmt::format("a {} picture may have up to {} MB; save a larger one as PNG",
                                    kind, mostMegabytes));
        }
    }
    silenceDecoders();
    findPlugins();
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    if (const QSize claimed = claimedSize(reader, bytes, kind); claimed.isValid()) {
        const Size size = pictureSize(source, claimed.width(), claimed.height());
        if (size.cells() > mostPixels) {
            source.fail(fmt::format("the picture claims {} x {} pixels, which is too many for {}; "
                                    "save it as PNG",
                                    size.cols, size.rows, kind));
        }
        if (!canHold(kind, bytes.size(), size)) {
            source.fail(fmt::format("the picture claims {} x {} pixels, but has only {} bytes; it "
                                    "is damaged or cut short",
                                    size.cols, size.rows, grouped(bytes.size())));
        }
        // Each scan of a progressive JPEG takes few bytes, but a pass over all the pixels.
        if (kind == "JPEG" &&
            scansOfJpeg(bytes).value_or(0) * size.cells() > mostScans * mostPixels) {
            source.fail("the JPEG picture has far more scans than it needs; save it as PNG");
        }
    }
    if (isCutShort(bytes, kind)) {
        source.fail("the picture is cut short");
    }
    const QImage image = reader.read();
    if (image.isNull()) {
        source.fail(reader.error() == QImageReader::UnsupportedFormatError
                        ? fmt::format("this {} picture cannot be decoded; save it as PNG", kind)
                        : fmt::format("the {} picture is damaged or cut short", kind));
    }
    pictureSize(source, image.width(), image.height());
    return bitmapOf(image);
}

} // namespace clew
