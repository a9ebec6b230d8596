#include "export/Palette.h"
#include "export/PictureWriters.h"
#include "formats/picture/CarriedMaze.h"
#include "render/Raster.h"

#include <QImage>
#include <png.h>

#include <csetjmp>

namespace clew {
namespace {

/// The picture is painted a strip at a time, so its size hardly affects the memory needed.
constexpr int pixelsPerStrip = 1 << 19;
/// Above this many pixels, the best compression would take minutes and save little.
constexpr std::int64_t quickAbove = 16'000'000;
/// A picture too small to show walls carries its maze only up to this many cells. A larger maze
/// would be most of the file.
constexpr std::int64_t alwaysCarried = std::int64_t{1} << 20;

/// Encodes rows of pixels in the fewest bits that hold the figure's colours.
class PngEncoder {
public:
    PngEncoder(Output& output, const Figure& figure, const Snapshot& snapshot)
        : m_sink(output), m_size(figure.size()), m_colouring(figure.colouring()),
          m_row(static_cast<std::size_t>(m_size.width()) * 3)
    {
        if (figure.isFlat()) {
            m_palette = Palette::ofFlat(figure, snapshot);
        }
        m_png = png_create_write_struct(
            PNG_LIBPNG_VER_STRING, nullptr,
            [](png_structp png, png_const_charp) { png_longjmp(png, 1); }, nullptr);
        m_info = png_create_info_struct(m_png);
    }
    ~PngEncoder() { png_destroy_write_struct(&m_png, &m_info); }
    PngEncoder(const PngEncoder&) = delete;
    PngEncoder& operator=(const PngEncoder&) = delete;

    void begin()
    {
        std::vector<png_color> table;
        for (const QRgb colour : m_palette ? m_palette->colours() : std::vector<QRgb>()) {
            table.push_back({byte(qRed(colour)), byte(qGreen(colour)), byte(qBlue(colour))});
        }
        const int depth = !m_palette || table.size() > 16 ? 8 : table.size() > 4 ? 4 : 2;
        const int type = m_palette                          ? PNG_COLOR_TYPE_PALETTE
                         : m_colouring == Colouring::Colour ? PNG_COLOR_TYPE_RGB
                                                            : PNG_COLOR_TYPE_GRAY;
        const bool large = std::int64_t{m_size.width()} * m_size.height() > quickAbove;
        call([&] {
            png_set_write_fn(m_png, &m_sink, toSink, [](png_structp) {});
            png_set_IHDR(m_png, m_info, m_size.width(), m_size.height(), depth, type,
                         PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
            if (m_palette) {
                png_set_PLTE(m_png, m_info, table.data(), static_cast<int>(table.size()));
            }
            png_set_filter(m_png, 0, m_palette ? PNG_FILTER_NONE : PNG_FILTER_UP);
            png_set_compression_level(m_png, large ? 2 : 6);
            png_write_info(m_png, m_info);
            png_set_packing(m_png);
        });
        m_seal.add(m_size.width());
    }

    void addChunk(std::string_view name, std::string_view data)
    {
        const auto bytesOf = [](std::string_view text) {
            return reinterpret_cast<png_const_bytep>(text.data());
        };
        call([&] { png_write_chunk(m_png, bytesOf(name), bytesOf(data), data.size()); });
    }

    void addRow(std::span<const QRgb> pixels)
    {
        png_byte* next = m_row.data();
        if (m_palette) {
            m_palette->match(pixels, next);
            const std::vector<QRgb>& colours = m_palette->colours();
            for (const png_byte number : std::span(next, pixels.size())) {
                m_seal.add(colours[number]);
            }
        } else if (m_colouring == Colouring::BlackAndWhite) {
            for (const QRgb pixel : pixels) {
                *next++ = byte(qGreen(pixel));
                m_seal.add(qRgb(qGreen(pixel), qGreen(pixel), qGreen(pixel)));
            }
        } else {
            for (const QRgb pixel : pixels) {
                *next++ = byte(qRed(pixel));
                *next++ = byte(qGreen(pixel));
                *next++ = byte(qBlue(pixel));
                m_seal.add(pixel);
            }
        }
        call([&] { png_write_row(m_png, m_row.data()); });
    }

    void end()
    {
        addChunk(sealChunk, m_seal.text());
        call([&] { png_write_end(m_png, nullptr); });
    }

private:
    static png_byte byte(int value) { return static_cast<png_byte>(value); }

    static void toSink(png_structp png, png_bytep bytes, std::size_t count)
    {
        static_cast<Sink*>(png_get_io_ptr(png))->write(bytes, count);
    }

    /// libpng reports errors with longjmp, so `work` must not own objects with destructors. The
    /// size is already checked and the sink stores failed writes, so an error can only mean a lack
    /// of memory.
    template <typename Work>
    void call(Work work)
    {
        if (m_info == nullptr) {
            throw std::bad_alloc();
        }
        if (setjmp(png_jmpbuf(m_png)) != 0) {
            throw std::bad_alloc();
        }
        work();
        m_sink.rethrow();
    }

    Sink m_sink;
    QSize m_size;
    Colouring m_colouring;
    std::vector<png_byte> m_row;
    std::optional<Palette> m_palette;
    Seal m_seal;
    png_structp m_png = nullptr;
    png_infop m_info = nullptr;
};

} // namespace

void writePng(FileOutput& output, const Figure& figure, const Snapshot& snapshot,
              const Progress& progress)
{
    const QSize size = figure.size();
    QImage strip = blankImage({size.width(), std::clamp(pixelsPerStrip / size.width(), 2, 1024)});
    PngEncoder encoder(output, figure, snapshot);
    encoder.begin();
    if (const Maze& maze = snapshot.scene().maze();
        figure.view().wall() > 0 || maze.size().cells() <= alwaysCarried) {
        packMaze(
            maze, [&](std::string_view part) { encoder.addChunk(partChunk, part); },
            partOf(progress, 0, 0.15));
    }
    for (int top = 0; top < size.height(); top += strip.height()) {
        progress(0.15 + 0.85 * top / size.height());
        figure.paintInto(strip, {0, top}, snapshot.scene(), snapshot.current());
        for (int y = 0; y < std::min(strip.height(), size.height() - top); ++y) {
            encoder.addRow({reinterpret_cast<const QRgb*>(strip.constScanLine(y)),
                            static_cast<std::size_t>(size.width())});
        }
    }
    encoder.end();
}

} // namespace clew
