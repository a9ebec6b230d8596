#include "ui/view/Camera.h"

#include <algorithm>

namespace clew::ui {
namespace {

// In logical pixels.
constexpr double largestFittedCell = 110;
constexpr double largestZoomedCell = 220;

Viewport fitted(const Camera::Frame& frame)
{
    return Viewport::fitting(frame.layout, frame.area, largestFittedCell * frame.scale);
}

QPointF middleOf(const Camera::Frame& frame)
{
    return QRectF(frame.area).center();
}

} // namespace

Viewport Camera::viewOf(const Frame& frame) const
{
    if (isFitting()) {
        return fitted(frame);
    }
    const Viewport plain = Viewport(*m_cellSize).of(frame.layout);
    const QPointF corner = middleOf(frame) - m_centre * plain.cellSize();
    return Viewport(*m_cellSize, (corner - plain.pixelOf({})).toPoint()).of(frame.layout);
}

void Camera::fit()
{
    m_cellSize.reset();
    emit changed();
}

void Camera::zoom(const Frame& frame, double factor, QPointF anchor)
{
    const Viewport before = viewOf(frame);
    const double wanted =
        std::min(m_cellSize.value_or(before.cellSize()) * factor, largestZoomedCell * frame.scale);
    if (wanted <= fitted(frame).cellSize()) {
        fit();
        return;
    }
    m_cellSize = wanted;
    lookAt(frame,
           before.gridPoint(anchor) + (middleOf(frame) - anchor) / Viewport(wanted).cellSize());
}

void Camera::pan(const Frame& frame, QPointF pixels)
{
    if (!isFitting()) {
        m_following = false;
        lookAt(frame, m_centre - pixels / viewOf(frame).cellSize());
    }
}

void Camera::reveal(const Frame& frame, Cell cell)
{
    if (isFitting()) {
        return;
    }
    constexpr double freeShare = 0.3; // Of the frame, on each side of its middle.
    const QSizeF slack = QSizeF(frame.area.size()) * freeShare / viewOf(frame).cellSize();
    const auto [x, y] = frame.layout.centreOf(cell);
    const QPointF at(x, y);
    lookAt(frame, {std::clamp(m_centre.x(), at.x() - slack.width(), at.x() + slack.width()),
                   std::clamp(m_centre.y(), at.y() - slack.height(), at.y() + slack.height())});
}

void Camera::setFollowing(bool following)
{
    m_following = following;
    emit changed();
}

void Camera::lookAt(const Frame& frame, QPointF centre)
{
    m_centre = {std::clamp<double>(centre.x(), 0, frame.layout.extent().x),
                std::clamp<double>(centre.y(), 0, frame.layout.extent().y)};
    emit changed();
}

} // namespace clew::ui
