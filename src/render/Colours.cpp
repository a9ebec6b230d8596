#include "render/Colours.h"

namespace clew {
namespace {

// In the order of Mark: none, uncarved, visited, dead end, visited from the goal, queued, queued
// from the goal, carving, path, fault.
constexpr Colours inColour{
    .wall = 0xFF22272E,
    .start = 0xFF14532D,
    .goal = 0xFFDC3B3B,
    .startPixel = 0xFF2FC45A,
    .goalPixel = 0xFFDC3B3B,
    .mud = 0xFFC99A5B,
    .mudStroke = 0xFF7A5220,
    .current = 0xFFF08C00,
    .fills = {0xFFFFFFFF, 0xFF9AA5B4, 0xFFCFD1D4, 0xFFC4C6C9, 0xFFDAD3E3, 0xFF86BBF5, 0xFFC3A1F0,
              0xFFFFDE8A, 0xFF7FD695, 0xFFFF8FD2},
    .strokes = {0xFF22272E, 0xFF22272E, 0xFF8A8F96, 0xFF80858C, 0xFF8F83A3, 0xFF1D5FB0, 0xFF6236A8,
                0xFFB7791F, 0xFF1B7F3B, 0xFF8A0F55},
};

constexpr Colours inBlackAndWhite{
    .wall = 0xFF000000,
    .start = 0xFF000000,
    .goal = 0xFF505050,
    .startPixel = 0xFFC8C8C8,
    .goalPixel = 0xFFC8C8C8,
    .mud = 0xFFC0C0C0,
    .mudStroke = 0xFF404040,
    .current = 0xFF000000,
    .fills = {0xFFFFFFFF, 0xFFB0B0B0, 0xFFFFFFFF, 0xFFFFFFFF, 0xFFFFFFFF, 0xFFFFFFFF, 0xFFFFFFFF,
              0xFFFFFFFF, 0xFFE0E0E0, 0xFFB0B0B0},
    .strokes = {0xFF000000, 0xFF000000, 0xFF606060, 0xFF606060, 0xFF606060, 0xFF000000, 0xFF000000,
                0xFF000000, 0xFF000000, 0xFF000000},
};

/// Yellow through orange to violet: it gets darker all the way, and stays clear of the path's
/// green.
QRgb heat(double share)
{
    constexpr QRgb middle = 0xFFFDB985;
    return share < 0.5 ? blend(0xFFFFF8D0, middle, 2 * share)
                       : blend(middle, 0xFFB092DD, 2 * share - 1);
}

} // namespace

const Colours& Colours::of(Colouring colouring)
{
    return colouring == Colouring::Colour ? inColour : inBlackAndWhite;
}

QRgb Colours::tinyFill(Mark mark) const
{
    if (mark >= Mark::Queued) {
        return blend(fill(mark), stroke(mark), 0.45);
    }
    // In black and white only symbols tell these marks apart. They do not fit, so grey is used.
    return mark != Mark::None && fill(mark) == paper() ? blend(paper(), stroke(mark), 0.25)
                                                       : fill(mark);
}

QRgb Colours::muddied(QRgb plain, Mark mark) const
{
    // More mud colour would turn the frontier's blue to grey.
    return blend(plain, mud, mark == Mark::None ? 0.8 : mark < Mark::Queued ? 0.4 : 0.22);
}

QRgb blend(QRgb from, QRgb to, double share)
{
    const auto mix = [share](int a, int b) { return a + static_cast<int>((b - a) * share); };
    return qRgb(mix(qRed(from), qRed(to)), mix(qGreen(from), qGreen(to)),
                mix(qBlue(from), qBlue(to)));
}

QRgb paintColour(std::uint32_t rgb)
{
    return blend(rgb, inColour.paper(), 0.4);
}

QRgb setColour(std::uint32_t set)
{
    const std::uint32_t hash = (set + 1) * 2654435761U;
    const auto pastel = [](std::uint32_t bits) { return static_cast<int>(160 + (bits & 7U) * 13); };
    return qRgb(pastel(hash >> 29U), pastel(hash >> 23U), pastel(hash >> 17U));
}

CellFills::CellFills(const Scene& scene, const Colours& colours, const Overlay& overlay,
                     Detail detail)
    : m_maze(scene.maze()), m_looks(scene.looks()), m_overlay(overlay), m_detail(detail),
      m_colours(colours), m_underWay(scene.counts().visited > 0 && scene.counts().size > 0)
{
    for (std::size_t place = 0; place < m_plain.size(); ++place) {
        const auto mark = static_cast<Mark>(place);
        m_plain[place] = detail == Detail::Tiny ? colours.tinyFill(mark) : colours.fill(mark);
    }
}

std::uint32_t CellFills::numberAt(Index cell) const
{
    if (m_overlay.kind != Overlay::Kind::Heat) {
        return noNumber;
    }
    const std::uint32_t number = m_overlay.numbers[slot(cell)];
    return number <= m_overlay.highest ? number : noNumber;
}

QRgb CellFills::of(Index cell) const
{
    if (m_maze.cost(cell) == plainCost) {
        return clean(cell);
    }
    return m_detail == Detail::Full ? m_colours.mudFill()
                                    : m_colours.muddied(clean(cell), markOf(m_looks[slot(cell)]));
}

QRgb CellFills::clean(Index cell) const
{
    if (m_maze.isSolid(cell)) {
        return m_maze.hasBlocks() ? m_colours.wall : m_colours.paper();
    }
    const Mark mark = markOf(m_looks[slot(cell)]);
    if (m_overlay.kind == Overlay::Kind::Sets && mark == Mark::None) {
        return setColour(m_overlay.numbers[slot(cell)]);
    }
    if (m_overlay.kind == Overlay::Kind::Paints && mark != Mark::Uncarved) {
        // The student's colour may be the mistake, so the fault's fill is used only on white cells.
        if (const QRgb colour = paintColour(m_overlay.numbers[slot(cell)]);
            mark != Mark::Fault || colour != inColour.paper()) {
            return colour;
        }
    }
    // The frontier hides the overlay. So does the path, if there is no room for its line.
    const bool covered = mark < Mark::Queued || (mark == Mark::Path && m_detail == Detail::Full);
    if (const auto number = numberAt(cell); number != noNumber && covered) {
        const QRgb shade = heat(number / std::max(1.0, static_cast<double>(m_overlay.highest)));
        return mark == Mark::None && m_underWay ? blend(shade, m_colours.paper(), 0.7) : shade;
    }
    return m_plain[static_cast<std::size_t>(mark)];
}

} // namespace clew
