#pragma once

#include "formats/Samples.h"

#include <QBuffer>
#include <QImage>
#include <QPainter>

#include <cmath>

namespace clew {

struct Styling {
    const char* name = "";
    double pitch = 16;
    double thickness = 2;
    int margin = 0;
    QColor wall = Qt::black;
    QColor floor = Qt::white;
    const char* file = "PNG";
    /// Paints beneath the walls, in units of cells.
    std::function<void(QPainter&)> decorate;
};

inline Maze picturedMaze()
{
    Random random(9);
    return perfectMaze(random, {7, 11});
}

inline QImage painted(const Maze& maze, const Styling& look)
{
    const auto extent = [&](int cells) {
        return static_cast<int>(std::ceil(cells * look.pitch + look.thickness)) + 2 * look.margin;
    };
    QImage image(extent(maze.cols()), extent(maze.rows()), QImage::Format_ARGB32);
    image.fill(look.floor);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(look.margin + look.thickness / 2, look.margin + look.thickness / 2);
    painter.scale(look.pitch, look.pitch);
    if (look.decorate != nullptr) {
        look.decorate(painter);
    }
    painter.setPen(QPen(look.wall, look.thickness / look.pitch, Qt::SolidLine, Qt::SquareCap));
    for (int row = 0; row < maze.rows(); ++row) {
        for (int col = 0; col < maze.cols(); ++col) {
            const QRectF box(col, row, 1, 1);
            const std::array<QLineF, 4> sides = {
                QLineF(box.topLeft(), box.topRight()), QLineF(box.bottomLeft(), box.bottomRight()),
                QLineF(box.topRight(), box.bottomRight()), QLineF(box.topLeft(), box.bottomLeft())};
            for (const Direction side : Sides::all().without(maze.openSides({row, col}))) {
                painter.drawLine(sides[ordinal(side)]);
            }
        }
    }
    return image;
}

inline std::string saved(const QImage& image, const char* format = "PNG")
{
    QBuffer buffer;
    image.save(&buffer, format);
    return buffer.data().toStdString();
}

} // namespace clew
