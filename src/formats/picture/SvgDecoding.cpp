#include "formats/picture/Decoders.h"
#include "formats/picture/ShapeDevice.h"
#include "formats/picture/SvgOutline.h"
#include "maze/Limits.h"

#include <QImage>
#include <QPainter>
#include <QStringDecoder>
#include <QSvgRenderer>
#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace clew {
namespace {

constexpr std::size_t svgPiece = std::size_t{1} << 17;
constexpr std::int64_t mostSvgBytes = std::int64_t{mostSvgMegabytes} << 20;
/// Clew's own drawings are only checked, not drawn, so they may be longer.
constexpr std::int64_t mostOwnSvgBytes = std::int64_t{1} << 31;

constexpr double fewestSvgPixels = 500'000;
constexpr double mostSvgPixels = 1 << 24;
constexpr double longestSvgSide = 30'000;
constexpr double pixelsPerPoint = 200;
constexpr std::int64_t mostPoints = 2'000'000;
/// The limit on painting work: 1 for each pixel covered, and 100 for each pixel along an edge.
constexpr double mostPainting = 4e9;

[[noreturn]] void refuseLongSvg(const Source& source)
{
    source.fail(
        fmt::format("an SVG drawing may have up to {} MB; save a larger one as a PNG picture",
                    mostSvgMegabytes));
}

/// Reads to the end of an SVG, and keeps its bytes if it is small enough to draw.
class SvgScanner {
public:
    explicit SvgScanner(Source& source) : m_source(source) {}

    Decoded scan()
    {
        readParts();
        // The seal is at the end, so always leave the last bytes unread.
        constexpr std::size_t held = 4096;
        while (m_source.peekBytes(svgPiece + held).size() == svgPiece + held) {
            take(svgPiece);
        }
        const std::string_view last = m_source.peekBytes(svgPiece + held);
        const std::size_t sealAt = std::min(last.rfind(sealOpening), last.size());
        std::string ending(last.substr(std::min(sealAt + sealOpening.size(), last.size())));
        std::erase_if(ending, [](char letter) { return letter >= 0 && letter <= ' '; });
        const std::size_t rest = last.size() - sealAt;
        take(sealAt);
        if (ending.ends_with(sealEnding)) {
            m_carried.check(ending.substr(0, ending.size() - sealEnding.size()), m_seal);
        }
        take(rest);
        return {{}, std::move(m_carried)};
    }

    const QByteArray& bytes() const { return m_bytes; }

private:
    void readParts()
    {
        for (;;) {
            const std::string_view ahead = m_source.peekBytes(svgPiece);
            const std::size_t at = ahead.substr(0, 1024).find(partOpening);
            const std::size_t begin = at + partOpening.size();
            const std::size_t end = ahead.find('<', begin);
            if (at == std::string_view::npos || end == std::string_view::npos) {
                return;
            }
            const QByteArray digits(ahead.data() + begin, static_cast<qsizetype>(end - begin));
            m_carried.addPart(QByteArray::fromBase64(digits).toStdString(), m_source);
            take(end);
        }
    }

    void take(std::size_t count)
    {
        const std::string_view piece = m_source.peekBytes(count);
        m_seal.addText(piece);
        if (m_source.bytesSkipped() <= mostSvgBytes) {
            m_bytes.append(QByteArrayView(piece));
        }
        m_source.skipBytes(piece.size());
        if (m_source.bytesSkipped() > (m_carried.isPresent() ? mostOwnSvgBytes : mostSvgBytes)) {
            refuseLongSvg(m_source);
        }
    }

    Source& m_source;
    QByteArray m_bytes;
    CarriedMaze m_carried;
    Seal m_seal;
};

/// Whether a dashed line shows no gap. An animation may draw a line as one long dash.
bool looksSolid(const PaintedShape& shape)
{
    const QList<qreal> pattern = shape.pen.dashPattern();
    bool gaps = false;
    for (qsizetype place = 1; place < pattern.size(); place += 2) {
        gaps = gaps || pattern[place] > 0;
    }
    return !gaps || pattern[0] * shape.pen.widthF() >= shape.path.length();
}

/// Collects the shapes of a drawing, so that they can be measured before anything is painted.
class SvgShapes {
public:
    explicit SvgShapes(const Source& source) : m_source(source) {}

    void add(PaintedShape shape)
    {
        // A dashed line is a guide or a route, and is slow to draw.
        if (shape.pen.style() > Qt::SolidLine) {
            const bool solid = looksSolid(shape);
            shape.pen.setStyle(solid ? Qt::SolidLine : Qt::NoPen);
            m_hadDashes = m_hadDashes || !solid;
        }
        const bool stroked = shape.pen.style() == Qt::SolidLine;
        const double half = stroked ? shape.pen.widthF() / 2 : 0;
        const QRectF box = shape.path.controlPointRect().adjusted(-half, -half, half, half);
        if (!(stroked || shape.fill.isValid()) || box.isEmpty() ||
            !std::isfinite(box.width() * box.height())) {
            return;
        }
        m_points += shape.path.elementCount();
        if (m_points > mostPoints) {
            refuse();
        }
        m_bounds |= box;
        m_widths.push_back(stroked ? 2 * half : std::min(box.width(), box.height()));
        m_shapes.push_back({shape.path, shape.fill, stroked ? shape.pen : QPen(Qt::NoPen)});
    }

    bool isEmpty() const { return m_shapes.empty(); }
    bool hadDashes() const { return m_hadDashes; }

    /// The transform to enough pixels for the detail. Its scale is a whole number if possible.
    QTransform placing()
    {
        const auto usual = m_widths.begin() + std::ssize(m_widths) / 2;
        std::ranges::nth_element(m_widths, usual);
        const auto scaleFor = [&](double pixels) {
            return std::sqrt(pixels / m_bounds.width() / m_bounds.height());
        };
        const double most =
            std::min(scaleFor(mostSvgPixels),
                     longestSvgSide / std::max(m_bounds.width(), m_bounds.height()));
        const double wanted =
            std::max(scaleFor(std::max(fewestSvgPixels, pixelsPerPoint * m_points)), 2 / *usual);
        const double scale =
            std::min(wanted > 1 ? std::ceil(wanted) : wanted, most > 2 ? std::floor(most) : most);
        return QTransform::fromScale(scale, scale).translate(-m_bounds.x(), -m_bounds.y());
    }

    QImage painted(const QTransform& placing) const
    {
        const QSizeF size = placing.mapRect(m_bounds).size();
        const bool fits = size.width() <= maxSide && size.height() <= maxSide;
        if (!fits || !isQuick(placing.m11())) {
            refuse();
        }
        QImage image(size.toSize().expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
        if (image.isNull()) {
            throw std::bad_alloc();
        }
        image.fill(Qt::transparent);
        QPainter painter(&image);
        for (auto [path, fill, pen] : m_shapes) {
            path = placing.map(path);
            if (fill.isValid()) {
                painter.fillPath(path, fill);
            }
            if (pen.style() != Qt::NoPen) {
                pen.setWidthF(std::max(1.0, std::round(pen.widthF() * placing.m11())));
                painter.setPen(pen);
                // One long path takes far longer than its pieces do.
                for (const QPolygonF& piece : path.toSubpathPolygons()) {
                    piece.isClosed() ? painter.drawPolygon(piece) : painter.drawPolyline(piece);
                }
            }
        }
        return image;
    }

private:
    [[noreturn]] void refuse() const
    {
        m_source.fail("the SVG drawing has far more to draw than a maze needs; save it as a PNG "
                      "picture");
    }

    bool isQuick(double scale) const
    {
        double effort = 0;
        for (const auto& [path, fill, pen] : m_shapes) {
            const QRectF box = path.controlPointRect();
            effort += fill.isValid() ? box.width() * box.height() * scale * scale : 0;
            const double width = pen.style() == Qt::NoPen ? 0 : pen.widthF() * scale;
            for (int place = 1; place < path.elementCount(); ++place) {
                const QPointF step = QPointF(path.elementAt(place)) - path.elementAt(place - 1);
                const double length = step.manhattanLength() * scale + width;
                effort += path.elementAt(place).isMoveTo() ? 0 : length * (100 + width);
            }
        }
        return effort <= mostPainting;
    }

    const Source& m_source;
    std::vector<PaintedShape> m_shapes;
    std::vector<double> m_widths;
    QRectF m_bounds;
    std::int64_t m_points = 0;
    bool m_hadDashes = false;
};

LabelledBitmap drawnSvg(const QByteArray& bytes, const Source& source)
{
    if (source.bytesSkipped() > mostSvgBytes) {
        refuseLongSvg(source);
    }
    SvgOutline outline = outlineOf(bytes, source);
    silenceDecoders();
    QSvgRenderer renderer(outline.bytes);
    if (!renderer.isValid()) {
        source.fail("the SVG drawing is damaged; save it again, or as a PNG picture");
    }
    SvgShapes shapes(source);
    ShapeDevice device({1, 1}, {[&](const PaintedShape& shape) { shapes.add(shape); }});
    QPainter painter(&device);
    renderer.render(&painter, {0, 0, 1, 1});
    device.rethrow();
    if (shapes.isEmpty() || outline.hadPicture) {
        source.fail(outline.hadPicture
                        ? "this SVG drawing holds a picture or refers to one, which Clew does not "
                          "load; open that picture, or save the whole as a PNG"
                        : "this SVG drawing has no lines or shapes in it");
    }
    const QTransform placing = shapes.placing();
    LabelledBitmap drawn{
        bitmapOf(shapes.painted(placing)), {}, outline.unpainted, shapes.hadDashes(), true};
    for (std::size_t place = 0; place < outline.labels.size(); ++place) {
        const QString id = labelId(place);
        const QPointF at =
            (renderer.transformForElement(id) * placing).map(renderer.boundsOnElement(id).center());
        drawn.labels.push_back({at.x(), at.y(), std::move(outline.labels[place])});
    }
    return drawn;
}

} // namespace

bool beginsSvg(Source& source)
{
    const QString text = QString::fromStdString(source.peekText(4096)).trimmed();
    return text.startsWith('<') && (text.contains("<svg") || text.contains(":svg"));
}

Decoded decodeSvg(Source& source)
{
    SvgScanner scanner(source);
    Decoded decoded = scanner.scan();
    decoded.takePixels = [&source, bytes = scanner.bytes()] { return drawnSvg(bytes, source); };
    return decoded;
}

} // namespace clew
