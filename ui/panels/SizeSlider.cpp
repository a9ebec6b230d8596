#include "ui/panels/SizeSlider.h"

#include <QMouseEvent>
#include <QStyleOptionSlider>

#include <algorithm>
#include <cmath>

namespace clew::ui {
namespace {

constexpr double largestEvenSize = 30;
constexpr double largestSlidSize = 200;
/// The fraction of the length that is linear. The rest is exponential.
constexpr double evenShare = 0.7;
constexpr int sliderPlaces = 10'000;

double shareOfSize(int size)
{
    if (size <= largestEvenSize) {
        return evenShare * (size - 1) / (largestEvenSize - 1);
    }
    return evenShare + (1 - evenShare) * std::log(size / largestEvenSize) /
                           std::log(largestSlidSize / largestEvenSize);
}

int sizeAtShare(double share)
{
    if (share <= evenShare) {
        return qRound(1 + (largestEvenSize - 1) * share / evenShare);
    }
    return qRound(largestEvenSize * std::pow(largestSlidSize / largestEvenSize,
                                             (share - evenShare) / (1 - evenShare)));
}

} // namespace

SizeSlider::SizeSlider() : QSlider(Qt::Horizontal)
{
    setRange(1, static_cast<int>(largestSlidSize));
}

void SizeSlider::initStyleOption(QStyleOptionSlider* option) const
{
    QSlider::initStyleOption(option);
    option->minimum = 0;
    option->maximum = sliderPlaces;
    option->sliderPosition = option->sliderValue = qRound(shareOfSize(value()) * sliderPlaces);
}

int SizeSlider::middleAt(double share) const
{
    QStyleOptionSlider option;
    initStyleOption(&option);
    option.sliderPosition = qRound(share * sliderPlaces);
    return style()
        ->subControlRect(QStyle::CC_Slider, &option, QStyle::SC_SliderHandle, this)
        .center()
        .x();
}

void SizeSlider::dragTo(double x)
{
    const double share = (x - m_grip - middleAt(0)) / (middleAt(1) - middleAt(0));
    setValue(sizeAtShare(std::clamp(share, 0.0, 1.0)));
}

void SizeSlider::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton) {
        return;
    }
    // Pressing on the handle must not replace the maze. A click elsewhere moves the handle there.
    const double offset = event->position().x() - middleAt(shareOfSize(value()));
    const int handle = style()->pixelMetric(QStyle::PM_SliderLength, nullptr, this);
    m_grip = 2 * std::abs(offset) <= handle ? offset : 0;
    setSliderDown(true);
    if (m_grip != offset) {
        dragTo(event->position().x());
    }
}

void SizeSlider::mouseMoveEvent(QMouseEvent* event)
{
    if (isSliderDown()) {
        dragTo(event->position().x());
    }
}

void SizeSlider::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    setSliderDown(false);
}

} // namespace clew::ui
