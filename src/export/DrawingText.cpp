#include "export/DrawingText.h"

#include <QPainter>

#include <charconv>
#include <cmath>

namespace clew {
namespace {

/// Whether the next five points form a rectangle, as from QPainterPath::addRect().
bool isBoxAt(const QPainterPath& path, int first)
{
    const int end = first + 5;
    if (end > path.elementCount() ||
        (end < path.elementCount() && !path.elementAt(end).isMoveTo())) {
        return false;
    }
    const QRectF box(path.elementAt(first), path.elementAt(first + 2));
    const std::array corners = {box.topRight(), box.bottomRight(), box.bottomLeft(), box.topLeft()};
    return std::ranges::all_of(corners, [&](QPointF corner) {
        const QPainterPath::Element element = path.elementAt(++first);
        return element.isLineTo() && QPointF(element) == corner;
    });
}

} // namespace

void paintDrawing(const Figure& figure, const Snapshot& snapshot, ShapeDevice::Listener listener,
                  const Progress& progress)
{
    ShapeDevice device(figure.size(), std::move(listener));
    QPainter painter(&device);
    figure.paint(painter, snapshot.scene(), snapshot.current(), [&](double share) {
        device.rethrow();
        progress(share);
    });
    device.rethrow();
}

void appendNumber(std::string& text, double number)
{
    const long long hundredths = std::llround(std::abs(number) * 100);
    if (number < 0 && hundredths > 0) {
        text += '-';
    }
    std::array<char, 24> digits{};
    text.append(digits.data(),
                std::to_chars(digits.data(), digits.data() + digits.size(), hundredths / 100).ptr);
    if (const auto part = static_cast<int>(hundredths % 100); part > 0) {
        text += '.';
        text += static_cast<char>('0' + part / 10);
        text.append(part % 10 > 0 ? 1 : 0, static_cast<char>('0' + part % 10));
    }
}

void appendPoint(std::string& text, QPointF point)
{
    appendNumber(text, point.x());
    text += ' ';
    appendNumber(text, point.y());
}

void forEachStep(const QPainterPath& path, const std::function<void(const PathStep&)>& visit)
{
    using Kind = PathStep::Kind;
    QPointF first;
    PathStep step;
    for (int place = 0; place < path.elementCount(); ++place) {
        const QPainterPath::Element element = path.elementAt(place);
        if (element.isMoveTo() && isBoxAt(path, place)) {
            step = {Kind::Box, element, path.elementAt(place + 2)};
            place += 4;
        } else if (element.isCurveTo()) {
            step = {Kind::Curve,
                    step.to,
                    path.elementAt(place + 2),
                    {element, path.elementAt(place + 1)}};
            place += 2;
        } else {
            step = {element.isMoveTo() ? Kind::Move : Kind::Line, step.to, element};
        }
        visit(step);
        const bool last = place + 1 == path.elementCount() || path.elementAt(place + 1).isMoveTo();
        if (step.kind == Kind::Move) {
            first = step.to;
        } else if (step.kind != Kind::Box && last && step.to == first) {
            visit({Kind::Close});
        }
    }
}

} // namespace clew
