#include "export/Palette.h"

namespace clew {

Palette Palette::ofFlat(const Figure& figure, const Snapshot& snapshot)
{
    const Colours& colours = Colours::of(figure.colouring());
    const double cellSize = figure.view().cellSize();
    std::array<bool, 16> present{};
    for (const Look look : snapshot.scene().looks()) {
        present[static_cast<std::size_t>(markOf(look))] = true;
    }
    Palette palette;
    for (const QRgb colour :
         {colours.paper(), colours.wall, colours.tinyGoal(cellSize), colours.tinyStart(cellSize)}) {
        palette.add(colour);
    }
    if (snapshot.current()) {
        palette.add(colours.current);
    }
    for (int place = 0; place < markCount; ++place) {
        const auto mark = static_cast<Mark>(place);
        if (present[place]) {
            palette.add(colours.tinyFill(mark));
        }
        if (present[place] && snapshot.scene().maze().hasCosts()) {
            palette.add(colours.muddied(colours.tinyFill(mark), mark));
        }
    }
    return palette;
}

Palette Palette::ofAnimation(const Figure& figure)
{
    const Colours& colours = Colours::of(figure.colouring());
    Palette palette;
    palette.addRamp(colours.paper(), colours.wall, allWall);
    for (const QRgb landmark : {colours.start, colours.goal, colours.current}) {
        palette.addRamp(colours.paper(), landmark, 6);
    }
    for (int place = 0; place < markCount; ++place) {
        const auto mark = static_cast<Mark>(place);
        if (figure.view().cellSize() < smallestShape) {
            palette.addRamp(colours.tinyFill(mark), colours.wall, allWall);
            palette.addRamp(colours.muddied(colours.tinyFill(mark), mark), colours.wall, 5);
        } else {
            palette.addRamp(colours.fill(mark), colours.stroke(mark), 5);
            palette.addRamp(colours.fill(mark), colours.current, 4);
            palette.addRamp(colours.fill(mark), colours.paper(), 3);
            palette.addRamp(colours.muddied(colours.fill(mark), mark), colours.mudStroke, 5);
        }
    }
    return palette;
}

void Palette::add(QRgb colour)
{
    if (m_colours.size() < 255 && std::ranges::count(m_colours, colour) == 0) {
        m_colours.push_back(colour);
    }
}

void Palette::addRamp(QRgb from, QRgb to, int steps)
{
    for (int step = 0; step <= steps; ++step) {
        add(blend(from, to, step / static_cast<double>(steps)));
    }
}

std::uint8_t Palette::nearest(QRgb colour) const
{
    const auto distance = [colour](QRgb other) {
        const int red = qRed(colour) - qRed(other);
        const int green = qGreen(colour) - qGreen(other);
        const int blue = qBlue(colour) - qBlue(other);
        return red * red + green * green + blue * blue;
    };
    return static_cast<std::uint8_t>(std::ranges::min_element(m_colours, {}, distance) -
                                     m_colours.begin());
}

void Palette::match(std::span<const QRgb> pixels, std::uint8_t* numbers)
{
    Match* const matches = m_matches.data();
    for (const QRgb pixel : pixels) {
        Match& known = matches[pixel * 2654435761U >> 16U];
        if (known.colour != pixel) [[unlikely]] {
            known = {pixel, nearest(pixel)};
        }
        *numbers++ = known.number;
    }
}

} // namespace clew
