#pragma once

#include "export/Picture.h"
#include "render/Render.h"

#include <QString>

namespace clew {

constexpr bool isDrawing(PictureFormat format)
{
    return format == PictureFormat::Svg || format == PictureFormat::Pdf;
}

/// The longer side of the maze's picture, in cells.
int longerSideOf(const Layout& layout);

/// A run, played as far as its subject's step.
class Snapshot {
public:
    Snapshot(const Subject& subject, const Progress& progress);

    const Scene& scene() const { return m_replay ? m_replay->scene() : *m_opening; }
    Step step() const { return m_replay ? m_replay->step() : 0; }
    std::optional<Cell> current() const { return m_current; }

private:
    std::optional<Scene> m_opening; ///< For step 0, which needs less memory than a Replay.
    std::optional<Replay> m_replay;
    std::optional<Cell> m_current;
};

/// The layout of an exported picture: white paper, the title, and the maze below it.
class Figure {
public:
    Figure(const Layout& maze, const PictureOptions& options);

    /// In the units that it is painted in.
    QSize size() const { return m_size; }
    /// In pixels. It is smaller than size() for a drawing whose cells are too small for shapes.
    QSize shownSize() const;
    const Viewport& view() const { return m_view; }
    const QString& title() const { return m_title; }
    Colouring colouring() const { return m_options.colouring; }
    /// Whether the picture has no antialiasing, and so only the colours of cells and walls.
    bool isFlat() const;

    /// Paints a whole vector drawing.
    void paint(QPainter& painter, const Scene& scene, std::optional<Cell> current,
               const Progress& progress) const;
    /// Fills an image with the part of the picture that begins at `corner`.
    void paintInto(QImage& image, QPoint corner, const Scene& scene,
                   std::optional<Cell> current) const;

private:
    void paintArea(QPainter& painter, const QRect& area, const Scene& scene,
                   const PaintOptions& options) const;

    PaintOptions m_options;
    QString m_title;
    QRect m_titleBox;
    Viewport m_view;
    QSize m_size;
    double m_scale = 1;
};

} // namespace clew
