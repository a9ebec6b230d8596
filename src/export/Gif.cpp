#include "export/Palette.h"
#include "export/PictureWriters.h"
#include "maze/Error.h"
#include "render/Raster.h"

#include <QImage>

#include <cmath>

#ifdef CLEW_HAS_GIF
#include <cgif.h>
#endif

namespace clew {

#ifdef CLEW_HAS_GIF

namespace {

/// A GIF counts time in hundredths of a second.
using Ticks = int;
constexpr Ticks shortestFrame = 5;
constexpr Ticks longestHold = 200;

/// Writes each frame as its difference from the one before.
class GifEncoder {
public:
    GifEncoder(Output& output, const Figure& figure)
        : m_sink(output), m_palette(Palette::ofAnimation(figure)),
          m_numbers(static_cast<std::size_t>(figure.size().width()) * figure.size().height())
    {
        for (const QRgb colour : m_palette.colours()) {
            for (const int channel : {qRed(colour), qGreen(colour), qBlue(colour)}) {
                m_table.push_back(static_cast<std::uint8_t>(channel));
            }
        }
        CGIF_Config config{};
        config.pGlobalPalette = m_table.data();
        config.numGlobalPaletteEntries = static_cast<std::uint16_t>(m_palette.colours().size());
        config.attrFlags = CGIF_ATTR_IS_ANIMATED;
        config.numLoops = CGIF_INFINITE_LOOP;
        config.width = static_cast<std::uint16_t>(figure.size().width());
        config.height = static_cast<std::uint16_t>(figure.size().height());
        config.pContext = &m_sink;
        // Always reports success, because cgif leaks memory after a failed write. The sink keeps
        // the failure for require().
        config.pWriteFn = [](void* sink, const std::uint8_t* bytes, std::size_t count) {
            static_cast<Sink*>(sink)->write(bytes, count);
            return 0;
        };
        m_gif.reset(cgif_newgif(&config));
        require(m_gif != nullptr);
    }

    void add(const QImage& image, Ticks delay)
    {
        m_palette.match({reinterpret_cast<const QRgb*>(image.constBits()), m_numbers.size()},
                        m_numbers.data());
        CGIF_FrameConfig frame{};
        frame.pImageData = m_numbers.data();
        frame.genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW;
        frame.delay = static_cast<std::uint16_t>(delay);
        require(cgif_addframe(m_gif.get(), &frame) == CGIF_OK);
    }

    void end() { require(cgif_close(m_gif.release()) == CGIF_OK); }

private:
    void require(bool succeeded) const
    {
        m_sink.rethrow();
        if (!succeeded) {
            throw std::bad_alloc();
        }
    }

    Sink m_sink;
    Palette m_palette;
    std::vector<std::uint8_t> m_table;
    std::vector<std::uint8_t> m_numbers;
    std::unique_ptr<CGIF, int (*)(CGIF*)> m_gif{nullptr, cgif_close};
};

Step stepsOf(const Subject& subject, const Progress& progress)
{
    return subject.step ? Snapshot(subject, progress).step() : countSteps(subject.plan, progress);
}

} // namespace

bool canWriteGif()
{
    return true;
}

Step writeGif(Output& output, const Figure& figure, const Subject& subject, double seconds,
              const Progress& progress)
{
    const Step steps = stepsOf(subject, partOf(progress, 0, 0.2));
    const auto length =
        static_cast<Ticks>(std::lround(std::clamp(seconds, shortestGif, longestGif) * 100));
    const Ticks moving = steps == 0 ? 0 : length - std::min(longestHold, length / 3);
    const auto frames = static_cast<int>(std::min<Step>(steps, moving / shortestFrame));

    GifEncoder encoder(output, figure);
    QImage image = blankImage(figure.size());
    Replay replay(subject.plan);
    for (int frame = 0; frame <= frames; ++frame) {
        const bool last = frame == frames;
        const auto report = [&](double) { progress(0.2 + 0.8 * frame / (frames + 1)); };
        report(0);
        replay.advanceTo(last ? steps : steps * frame / frames, report);
        const bool ended = last && steps != subject.step;
        figure.paintInto(image, {}, replay.scene(),
                         ended ? std::nullopt
                               : currentCell(replay.timeline(), subject.plan.narration));
        encoder.add(image, last ? length - moving
                                : moving * (frame + 1) / frames - moving * frame / frames);
    }
    encoder.end();
    return steps;
}

#else

bool canWriteGif()
{
    return false;
}

Step writeGif(Output& /*output*/, const Figure& /*figure*/, const Subject& /*subject*/,
              double /*seconds*/, const Progress& /*progress*/)
{
    throw Error("this Clew was built without cgif, which GIFs need");
}

#endif

} // namespace clew
