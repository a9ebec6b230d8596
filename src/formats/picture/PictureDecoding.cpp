#include "formats/picture/Bitmap.h"
#include "maze/Limits.h"
#include "maze/Words.h"

#include <QBuffer>
#include <QImage>
#include <QImageReader>
#include <QLoggingCategory>
#include <QtEndian>
#include <fmt/core.h>
#include <png.h>

#include <atomic>
#include <csetjmp>
#include <cstdio>
#include <exception>
#include <mutex>

namespace clew {
namespace {

/// Beyond these, a PNG must have bytes in proportion to its pixels, as any but the plainest maze
/// does, so that a tiny file cannot take long.
constexpr std::int64_t freePixels = std::int64_t{1} << 27;
constexpr std::int64_t mostPixelsPerByte = 500;

Size pictureSize(const Source& source, std::int64_t width, std::int64_t height)
{
    if (width < 1 || height < 1 || width > maxSide || height > maxSide ||
        width * height > maxCells) {
        source.fail(fmt::format("the picture claims {} x {} pixels, but the limit is {} a side and "
                                "{} in all",
                                width, height, grouped(maxSide), grouped(maxCells)));
    }
    return {static_cast<int>(height), static_cast<int>(width)};
}

/// Reads a PNG a row at a time. Qt would hold four bytes for each pixel, and refuses large ones.
class PngDecoder {
public:
    explicit PngDecoder(Source& source)
        : m_source(source),
          m_png(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, onError, onWarning)),
          m_info(png_create_info_struct(m_png))
    {
    }
    ~PngDecoder() { png_destroy_read_struct(&m_png, &m_info, nullptr); }
    PngDecoder(const PngDecoder&) = delete;
    PngDecoder& operator=(const PngDecoder&) = delete;

    Bitmap decode()
    {
        if (m_info == nullptr) {
            throw std::bad_alloc();
        }
        // The size is checked from the header's own bytes, since a forged one may be all there is.
        if (const std::string_view head = m_source.peekBytes(24);
            head.size() == 24 && head.substr(12, 4) == "IHDR") {
            const auto* bytes = reinterpret_cast<png_const_bytep>(head.data());
            pictureSize(m_source, png_get_uint_32(bytes + 16), png_get_uint_32(bytes + 20));
        }
        guarded([this] {
            png_set_read_fn(m_png, this, onRead);
            png_set_keep_unknown_chunks(m_png, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
            png_read_info(m_png, m_info);
        });
        const Size size = pictureSize(m_source, png_get_image_width(m_png, m_info),
                                      png_get_image_height(m_png, m_info));
        guarded([this] {
            png_set_expand(m_png);
            png_set_strip_16(m_png);
            png_set_gray_to_rgb(m_png);
            png_set_add_alpha(m_png, 0xFF, PNG_FILLER_AFTER);
            png_read_update_info(m_png, m_info);
        });
        Bitmap picture(size);
        if (png_get_interlace_type(m_png, m_info) == PNG_INTERLACE_NONE) {
            readPass(picture, {0, 0}, {1, 1});
            return picture;
        }
        for (int pass = 0; pass < PNG_INTERLACE_ADAM7_PASSES; ++pass) {
            readPass(picture, {PNG_PASS_START_ROW(pass), PNG_PASS_START_COL(pass)},
                     {PNG_PASS_ROW_OFFSET(pass), PNG_PASS_COL_OFFSET(pass)});
        }
        return picture;
    }

private:
    void readPass(Bitmap& picture, Cell first, Size step)
    {
        std::vector<unsigned char> rgba(png_get_rowbytes(m_png, m_info));
        for (int y = first.row; y < picture.height() && first.col < picture.width();
             y += step.rows) {
            m_allowance += 3 * std::ssize(rgba);
            guarded([&] { png_read_row(m_png, rgba.data(), nullptr); });
            picture.setPixels(y, rgba.data(), first.col, step.cols);
            m_pixels += picture.width() / step.cols;
            if (m_pixels > freePixels + mostPixelsPerByte * m_source.bytesSkipped()) {
                m_source.fail(fmt::format(
                    "the picture has {} x {} pixels, but hardly any detail; scale it down",
                    picture.width(), picture.height()));
            }
        }
    }

    /// libpng reports an error by a long jump, so `calls` must hold nothing that needs destroying.
    template <typename Calls>
    void guarded(const Calls& calls)
    {
        if (setjmp(png_jmpbuf(m_png)) == 0) {
            calls();
            return;
        }
        if (m_thrown) {
            std::rethrow_exception(m_thrown);
        }
        m_source.fail(fmt::format("the PNG picture is damaged: {}", m_message.data()));
    }

    void supply(png_bytep into, std::size_t count) noexcept
    {
        try {
            m_allowance -= static_cast<std::int64_t>(count);
            if (m_allowance < 0) {
                m_source.fail("there is far more data than a picture of this size needs");
            }
            if (m_source.peekBytes(count).copy(reinterpret_cast<char*>(into), count) < count) {
                m_source.fail("the picture is cut short");
            }
            m_source.skipBytes(count);
        } catch (...) {
            m_thrown = std::current_exception();
        }
    }

    static void onRead(png_structp png, png_bytep into, std::size_t count)
    {
        auto* self = static_cast<PngDecoder*>(png_get_io_ptr(png));
        self->supply(into, count);
        if (self->m_thrown) {
            png_longjmp(png, 1);
        }
    }

    static void onError(png_structp png, png_const_charp message)
    {
        auto& text = static_cast<PngDecoder*>(png_get_error_ptr(png))->m_message;
        std::string_view(message).copy(text.data(), text.size() - 1);
        png_longjmp(png, 1);
    }

    static void onWarning(png_structp /*png*/, png_const_charp /*message*/) {}

    Source& m_source;
    std::array<char, 128> m_message{};
    std::exception_ptr m_thrown;
    std::int64_t m_allowance = std::int64_t{16} << 20; ///< Bytes; it ends an endless stream.
    std::int64_t m_pixels = 0;
    png_structp m_png;
    png_infop m_info;
};

/// Their own complaints would stand beside our one message. A filter leaves the program's other
/// logging rules alone.
void silenceDecoders()
{
    static std::atomic<QLoggingCategory::CategoryFilter> previous;
    static std::once_flag installed;
    std::call_once(installed, [] {
        previous = QLoggingCategory::installFilter([](QLoggingCategory* category) {
            if (const auto filter = previous.load()) {
                filter(category);
            }
            if (std::string_view(category->categoryName()).starts_with("qt.gui.imageio")) {
                category->setEnabled(QtWarningMsg, false);
            }
        });
    });
}

/// Qt makes up the missing part of these kinds of picture without a word.
bool isCutShort(const QByteArray& bytes, std::string_view kind)
{
    if (kind == "JPEG") {
        return bytes.lastIndexOf("\xFF\xD9") < bytes.lastIndexOf("\xFF\xDA");
    }
    if (kind == "GIF") {
        return !bytes.right(64).contains(QByteArrayView("\0;", 2));
    }
    if (kind != "BMP" || bytes.size() < 34) {
        return false;
    }
    const auto field = [&](int at) -> std::int64_t {
        return qFromLittleEndian<qint32>(bytes.constData() + at);
    };
    const bool plainRows = field(14) >= 40 && field(30) != 1 && field(30) != 2;
    const std::int64_t depth = qFromLittleEndian<quint16>(bytes.constData() + 28);
    const std::int64_t rowBytes = (std::abs(field(18)) * depth + 31) / 32 * 4;
    return plainRows && rowBytes > 0 &&
           (bytes.size() - std::max<std::int64_t>(field(10), 0)) / rowBytes < std::abs(field(22));
}

/// Qt gives the size of a GIF's first frame if that is far smaller than its screen, but then
/// decodes the whole screen.
QSize claimedSize(const QImageReader& reader, const QByteArray& bytes, std::string_view kind)
{
    if (kind != "GIF" || bytes.size() < 10 || !reader.size().isValid()) {
        return reader.size();
    }
    return reader.size().expandedTo({qFromLittleEndian<quint16>(bytes.constData() + 6),
                                     qFromLittleEndian<quint16>(bytes.constData() + 8)});
}

/// Whether so few bytes can describe so many pixels, where Qt would make up the rest. A JPEG spends
/// at least a bit on each 8 x 8 block. A GIF's longest code gives 4,096 pixels for 12 bits, and a
/// BMP's runs are shorter than that.
bool canHold(std::string_view kind, std::int64_t bytes, Size size)
{
    if (kind == "JPEG") {
        return size.cells() <= bytes * 8 * 64;
    }
    return (kind != "GIF" && kind != "BMP") || size.cells() <= bytes * 8 * 4096 / 12;
}

Bitmap decodedByQt(Source& source, std::string_view kind)
{
    constexpr int mostMegabytes = 128;
    constexpr std::int64_t mostPixels = (std::int64_t{mostMegabytes} << 20) / 4;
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
        // Each scan of a progressive JPEG takes a few bytes, and a pass over the whole picture.
        if (kind == "JPEG" && bytes.count("\xFF\xDA") * size.cells() > 32 * mostPixels) {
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
    Bitmap picture(pictureSize(source, image.width(), image.height()));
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

} // namespace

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
                                                    : "";
}

Bitmap decodePicture(Source& source)
{
    const std::string_view kind = pictureKindOf(source);
    if (kind.empty()) {
        source.fail("this is no kind of picture that Clew knows");
    }
    return kind == "PNG" ? PngDecoder(source).decode() : decodedByQt(source, kind);
}

} // namespace clew
