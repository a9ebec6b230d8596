#include "formats/picture/Decoders.h"

#include <QRgb>
#include <fmt/core.h>
#include <png.h>

#include <csetjmp>
#include <exception>
#include <memory>

namespace clew {
namespace {

/// A PNG with more than `freePixels` must have bytes in proportion to its pixels, so that a tiny
/// file cannot take long to decode. All but the simplest mazes do.
constexpr std::int64_t freePixels = std::int64_t{1} << 27;
constexpr std::int64_t mostPixelsPerByte = 500;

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

    Decoded decode()
    {
        if (m_info == nullptr) {
            throw std::bad_alloc();
        }
        // Check the size in the header first, because a false header may be the whole file.
        if (const std::string_view head = m_source.peekBytes(1024);
            head.size() >= 24 && head.substr(12, 4) == "IHDR" &&
            head.find(partChunk) == std::string_view::npos) {
            const auto* bytes = reinterpret_cast<png_const_bytep>(head.data());
            pictureSize(m_source, png_get_uint_32(bytes + 16), png_get_uint_32(bytes + 20));
        }
        guarded([this] {
            png_set_read_fn(m_png, this, onRead);
            png_set_keep_unknown_chunks(m_png, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
            png_set_read_user_chunk_fn(m_png, this, onChunk);
            png_read_info(m_png, m_info);
        });
        m_size = {static_cast<int>(png_get_image_height(m_png, m_info)),
                  static_cast<int>(png_get_image_width(m_png, m_info))};
        if (!m_carried.isPresent() || fitsBitmap(m_size.cols, m_size.rows)) {
            m_picture = std::make_shared<Bitmap>(pictureSize(m_source, m_size.cols, m_size.rows));
        }
        readPixels();
        if (m_carried.isPresent()) {
            guarded([this] { png_read_end(m_png, m_info); });
        }
        return {[&source = m_source, size = m_size, picture = m_picture] {
                    pictureSize(source, size.cols, size.rows);
                    return LabelledBitmap{std::move(*picture)};
                },
                std::move(m_carried)};
    }

private:
    void readPixels()
    {
        guarded([this] {
            png_set_expand(m_png);
            png_set_strip_16(m_png);
            png_set_gray_to_rgb(m_png);
            png_set_add_alpha(m_png, 0xFF, PNG_FILLER_AFTER);
            png_read_update_info(m_png, m_info);
        });
        m_seal.add(m_size.cols);
        if (png_get_interlace_type(m_png, m_info) == PNG_INTERLACE_NONE) {
            readPass({0, 0}, {1, 1});
            return;
        }
        for (int pass = 0; pass < PNG_INTERLACE_ADAM7_PASSES; ++pass) {
            readPass({PNG_PASS_START_ROW(pass), PNG_PASS_START_COL(pass)},
                     {PNG_PASS_ROW_OFFSET(pass), PNG_PASS_COL_OFFSET(pass)});
        }
    }

    void readPass(Cell first, Size step)
    {
        std::vector<unsigned char> rgba(png_get_rowbytes(m_png, m_info));
        for (int y = first.row; y < m_size.rows && first.col < m_size.cols; y += step.rows) {
            m_allowance += 3 * std::ssize(rgba);
            guarded([&] { png_read_row(m_png, rgba.data(), nullptr); });
            if (m_picture) {
                m_picture->setPixels(y, rgba.data(), first.col, step.cols);
            }
            for (std::size_t at = m_carried.isPresent() ? 0 : rgba.size(); at < rgba.size();
                 at += 4) {
                m_seal.add(qRgba(rgba[at], rgba[at + 1], rgba[at + 2], rgba[at + 3]));
            }
            m_pixels += m_size.cols / step.cols;
            if (m_pixels > freePixels + mostPixelsPerByte * m_source.bytesSkipped()) {
                m_source.fail(fmt::format(
                    "the picture has {} x {} pixels, but hardly any detail; scale it down",
                    m_size.cols, m_size.rows));
            }
        }
    }

    void take(const png_unknown_chunk& chunk) noexcept
    {
        const std::string_view name(reinterpret_cast<const char*>(chunk.name), 4);
        const std::string_view data(reinterpret_cast<const char*>(chunk.data), chunk.size);
        try {
            if (name == partChunk) {
                m_carried.addPart(data, m_source);
                m_allowance += std::ssize(data);
            } else if (name == sealChunk) {
                m_carried.check(data, m_seal);
            }
        } catch (...) {
            m_thrown = std::current_exception();
        }
    }

    /// libpng reports an error with longjmp, so `calls` must not have objects with destructors.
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

    static int onChunk(png_structp png, png_unknown_chunkp chunk)
    {
        auto* self = static_cast<PngDecoder*>(png_get_user_chunk_ptr(png));
        self->take(*chunk);
        return self->m_thrown ? -1 : 1;
    }

    static void onError(png_structp png, png_const_charp message)
    {
        auto& text = static_cast<PngDecoder*>(png_get_error_ptr(png))->m_message;
        std::string_view(message).copy(text.data(), text.size() - 1);
        png_longjmp(png, 1);
    }

    static void onWarning(png_structp /*png*/, png_const_charp /*message*/) {}

    Source& m_source;
    Size m_size;
    std::shared_ptr<Bitmap> m_picture; ///< Null if it is too large to keep.
    CarriedMaze m_carried;
    Seal m_seal;
    std::array<char, 128> m_message{};
    std::exception_ptr m_thrown;
    /// Bytes left to read. It stops an endless stream.
    std::int64_t m_allowance = std::int64_t{16} << 20;
    std::int64_t m_pixels = 0;
    png_structp m_png;
    png_infop m_info;
};

} // namespace

Decoded decodePng(Source& source)
{
    return PngDecoder(source).decode();
}

} // namespace clew
