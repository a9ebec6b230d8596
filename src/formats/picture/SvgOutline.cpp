#include "formats/picture/SvgOutline.h"

#include "maze/Words.h"

#include <QColor>
#include <QHash>
#include <QRegularExpression>
#include <QSizeF>
#include <QXmlStreamReader>
#include <QXmlStreamWriter>
#include <fmt/core.h>

#include <algorithm>

namespace clew {
namespace {

constexpr std::int64_t mostElements = 500'000;
constexpr std::size_t deepestElement = 64;
constexpr std::size_t mostLabels = 1000;
constexpr qsizetype longestLabelText = 100;
/// Qt tries every rule on every element.
constexpr std::int64_t mostRulesTried = 20'000'000;
constexpr qsizetype longestStyleSheets = 1 << 16;

bool isAmong(QStringView name, std::initializer_list<const char16_t*> names)
{
    return std::ranges::any_of(names, [&](const char16_t* one) { return name == one; });
}

/// The number that a length begins with, or 0.
double numberAt(QStringView length)
{
    static const QRegularExpression number(R"(^\s*[-+]?[\d.]+)");
    return number.match(length.left(32).toString()).captured().toDouble();
}

/// Parses a CSS colour, because Qt SVG knows only some of the forms. Invalid for an unknown form.
QColor cssColour(const QString& value)
{
    static const QRegularExpression call(R"(^(rgb|hsl)a?\(([-\d.\s,/%]|deg)*\)$)");
    static const QRegularExpression number(R"((-?[\d.]+)(%?))");
    if (value.startsWith('#') && (value.size() == 5 || value.size() == 9)) {
        const qsizetype digits = value.size() / 4;
        QColor colour(value.chopped(digits));
        colour.setAlpha(value.right(digits).repeated(3 - digits).toInt(nullptr, 16));
        return colour;
    }
    const bool hsl = value.startsWith("hsl");
    std::vector<float> parts; // From 0 to 1.
    for (auto all = number.globalMatch(call.match(value).captured()); all.hasNext();) {
        const QRegularExpressionMatch part = all.next();
        const float amount = part.captured(1).toFloat();
        const float whole = !part.captured(2).isEmpty() ? 100
                            : parts.size() == 3         ? 1
                            : hsl                       ? 100
                                                        : 255;
        parts.push_back(hsl && parts.empty() ? amount / 360 - std::floor(amount / 360)
                                             : std::clamp(amount / whole, 0.0F, 1.0F));
    }
    if (parts.size() < 3) {
        return {value};
    }
    parts.push_back(1);
    return hsl ? QColor::fromHslF(parts[0], parts[1], parts[2], parts[3])
               : QColor::fromRgbF(parts[0], parts[1], parts[2], parts[3]);
}

class OutlineCopier {
public:
    OutlineCopier(const QByteArray& svg, const Source& source)
        : m_source(source), m_reader(svg), m_writer(&m_outline.bytes)
    {
        m_reader.setNamespaceProcessing(false);
    }

    SvgOutline copy()
    {
        while (!m_reader.atEnd() && !m_ended) {
            if (m_reader.readNext() == QXmlStreamReader::StartElement) {
                begin();
            } else if (m_reader.isEndElement()) {
                end();
            }
            requireSmall(m_total);
        }
        if (m_reader.error() == QXmlStreamReader::PrematureEndOfDocumentError) {
            m_source.fail("the SVG drawing is cut short");
        }
        if (m_reader.hasError()) {
            fail("the SVG drawing is not well formed here; save it again, in UTF-8");
        }
        for (const QString& id : m_used) {
            const Extent used = m_extents.value(id);
            if (used.uses > 0) {
                m_source.fail("the SVG drawing repeats a part that itself repeats others; save it "
                              "as a PNG picture");
            }
            m_total.elements += used.elements;
            m_total.bytes += used.bytes;
        }
        requireSmall(m_total);
        if (!m_styles.isEmpty()) { // Qt applies a style sheet only to what follows it.
            m_outline.bytes.insert(m_outline.bytes.indexOf('>') + 1,
                                   "<style type='text/css'>" + m_styles.toHtmlEscaped().toUtf8() +
                                       "</style>");
        }
        return std::move(m_outline);
    }

private:
    /// The size of an element, with everything inside it.
    struct Extent {
        std::int64_t elements = 0;
        std::int64_t bytes = 0;
        std::int64_t uses = 0;
    };
    struct Open {
        QString id;
        Extent before;
        bool hidden = false; ///< It is drawn only through a <use> element.
    };

    [[noreturn]] void fail(std::string_view cause) const
    {
        m_source.failAt(static_cast<int>(m_reader.lineNumber()), cause);
    }

    void requireSmall(Extent extent) const
    {
        if (extent.elements > mostElements || extent.bytes > std::int64_t{mostSvgMegabytes} << 20) {
            m_source.fail(fmt::format("an SVG drawing may have up to {} elements and {} MB, with "
                                      "all that it repeats; save a larger one as a PNG picture",
                                      grouped(mostElements), mostSvgMegabytes));
        }
        if (m_styleBytes > longestStyleSheets || m_rules * extent.elements > mostRulesTried) {
            m_source.fail("the SVG drawing has too many style rules; save it as a PNG picture");
        }
    }

    void begin()
    {
        const QStringView tag = m_reader.qualifiedName();
        const QString name = tag.mid(tag.indexOf(':') + 1).toString();
        if (m_open.empty() && name != u"svg") {
            fail(
                "this is a page or a document, and not an SVG drawing; save the drawing by itself");
        }
        if (m_open.size() == deepestElement) {
            fail(fmt::format("an SVG drawing's elements may be nested {} deep", deepestElement));
        }
        if (name == u"text") {
            copyText();
        } else if (name == u"style") {
            copyStyleSheet();
        } else if (isAmong(name, {u"svg", u"g", u"a", u"switch", u"defs", u"symbol", u"use",
                                  u"path", u"line", u"polyline", u"polygon", u"rect", u"circle",
                                  u"ellipse", u"linearGradient", u"radialGradient", u"stop"})) {
            copyElement(name);
        } else {
            m_outline.hadPicture = m_outline.hadPicture || name == u"image";
            if (isAmong(name, {u"mask", u"pattern", u"foreignObject"})) {
                m_outline.unpainted = "a " + name.toStdString();
            }
            m_reader.skipCurrentElement();
        }
    }

    void copyElement(const QString& name)
    {
        const QXmlStreamAttributes attributes = m_reader.attributes();
        const bool root = m_open.empty();
        // Qt supports neither <symbol> nor a nested <svg>.
        const bool inner = name == u"svg" && !root;
        m_open.push_back({attributes.value("id").toString(), m_total, name == u"symbol"});
        ++m_total.elements;
        if (m_open.back().hidden) {
            m_writer.writeStartElement("defs");
        }
        m_writer.writeStartElement(inner || isAmong(name, {u"a", u"symbol"}) ? "g" : name);
        if (root) {
            notePage(attributes);
            m_writer.writeAttribute("viewBox", "0 0 1 1");
        } else if (inner) {
            m_writer.writeAttribute("transform", QString("translate(%1 %2)")
                                                     .arg(numberAt(attributes.value("x")))
                                                     .arg(numberAt(attributes.value("y"))));
        }
        const QStringView link =
            attributes.value(attributes.hasAttribute("xlink:href") ? "xlink:href" : "href");
        if (name == u"use" && link.startsWith('#')) {
            m_used.push_back(link.mid(1).toString());
            ++m_total.uses;
            m_writer.writeAttribute("href", link.toString());
        }
        for (const QXmlStreamAttribute& attribute : attributes) {
            const QString key = attribute.qualifiedName().toString();
            if (key.contains(':') || isAmong(key, {u"href", u"xmlns", u"viewBox"}) ||
                (root && isAmong(key, {u"width", u"height"})) || (inner && key == u"transform")) {
                continue;
            }
            m_total.bytes += attribute.value().size();
            if (!isAmong(key, {u"fill", u"stroke", u"color", u"stop-color"})) {
                m_writer.writeAttribute(key, key == u"style"
                                                 ? paintableStyle(attribute.value().toString())
                                                 : resolved(key, attribute.value()));
                continue;
            }
            const auto [paint, opacity] = paintable(attribute.value().toString());
            m_writer.writeAttribute(key, paint);
            if (opacity < 1 && !attributes.hasAttribute(key + "-opacity")) {
                m_writer.writeAttribute(key + "-opacity", QString::number(opacity));
            }
        }
    }

    /// The paint as Qt can read it, and its opacity.
    std::pair<QString, double> paintable(const QString& value)
    {
        const QString plain = value.section('!', 0, 0).trimmed().toLower();
        if (const QColor colour = cssColour(plain); colour.isValid()) {
            return colour.alpha() == 0 ? std::pair<QString, double>("none", 1)
                                       : std::pair<QString, double>(colour.name(), colour.alphaF());
        }
        if (!plain.startsWith("url(") &&
            !isAmong(plain, {u"", u"none", u"inherit", u"currentcolor"})) {
            m_outline.unpainted = "the colour " + quotation(plain.toStdU32String());
        }
        return {value, 1};
    }

    QString paintableStyle(const QString& style)
    {
        static const QRegularExpression rule(
            R"((?<![\w-])(fill|stroke|color|stop-color|transform)\s*:([^;{}]*)(?=[;}]|$))");
        QString changed;
        qsizetype done = 0;
        for (auto all = rule.globalMatch(style); all.hasNext();) {
            const QRegularExpressionMatch found = all.next();
            const QString key = found.captured(1);
            if (key == u"transform") {
                m_outline.unpainted = "a transform in a style";
                continue;
            }
            const auto [paint, opacity] = paintable(found.captured(2));
            changed += style.mid(done, found.capturedStart(2) - done) + paint;
            changed += opacity < 1 ? QString(";%1-opacity:%2").arg(key).arg(opacity) : "";
            done = found.capturedEnd();
        }
        return changed + style.mid(done);
    }

    void notePage(const QXmlStreamAttributes& attributes)
    {
        const QStringList box =
            attributes.value("viewBox").toString().replace(',', ' ').simplified().split(' ');
        m_page = box.size() == 4 ? QSizeF(box[2].toDouble(), box[3].toDouble())
                                 : QSizeF(numberAt(attributes.value("width")),
                                          numberAt(attributes.value("height")));
    }

    /// Converts a percentage of the page to units, because Qt would read "100%" as 100 units.
    QString resolved(QStringView key, QStringView value) const
    {
        const bool across = isAmong(key, {u"x", u"x1", u"x2", u"cx", u"width"});
        if (!value.endsWith('%') ||
            !(across || isAmong(key, {u"y", u"y1", u"y2", u"cy", u"height"}))) {
            return value.toString();
        }
        return QString::number(numberAt(value) / 100 * (across ? m_page.width() : m_page.height()));
    }

    void copyStyleSheet()
    {
        const QString sheet = m_reader.readElementText(QXmlStreamReader::SkipChildElements);
        m_styleBytes += sheet.size();
        m_rules += 1 + sheet.count('{') + sheet.count(',');
        m_styles += m_styleBytes <= longestStyleSheets ? paintableStyle(sheet) : QString();
    }

    void copyText()
    {
        const QXmlStreamAttributes attributes = m_reader.attributes();
        const QString place[] = {QString::number(numberAt(resolved(u"x", attributes.value("x")))),
                                 QString::number(numberAt(resolved(u"y", attributes.value("y"))))};
        const QString transform = attributes.value("transform").toString();
        QString words;
        for (int depth = 1; depth > 0 && !m_reader.atEnd();) {
            m_reader.readNext();
            depth += m_reader.isStartElement() ? 1 : m_reader.isEndElement() ? -1 : 0;
            words += m_reader.isCharacters() && words.size() < longestLabelText ? m_reader.text()
                                                                                : QStringView();
        }
        if (m_outline.labels.size() == mostLabels || words.trimmed().isEmpty()) {
            return;
        }
        m_writer.writeEmptyElement("rect");
        m_writer.writeAttribute("id", labelId(m_outline.labels.size()));
        m_writer.writeAttribute("transform", transform);
        m_writer.writeAttribute("x", place[0]);
        m_writer.writeAttribute("y", place[1]);
        m_writer.writeAttribute("width", "0.001");
        m_writer.writeAttribute("height", "0.001");
        m_writer.writeAttribute("style", "fill:none;stroke:none");
        m_outline.labels.push_back(words.simplified().left(longestLabelText).toStdU32String());
    }

    void end()
    {
        const auto& [id, before, hidden] = m_open.back();
        if (!id.isEmpty()) {
            Extent& extent = m_extents[id];
            extent.elements += m_total.elements - before.elements;
            extent.bytes += m_total.bytes - before.bytes;
            extent.uses += m_total.uses - before.uses;
        }
        for (int count = hidden ? 2 : 1; count > 0; --count) {
            m_writer.writeEndElement();
        }
        m_open.pop_back();
        m_ended = m_open.empty();
    }

    const Source& m_source;
    SvgOutline m_outline;
    QXmlStreamReader m_reader;
    QXmlStreamWriter m_writer;
    std::vector<Open> m_open;
    bool m_ended = false;
    QSizeF m_page;
    Extent m_total;
    QHash<QString, Extent> m_extents; ///< By id.
    std::vector<QString> m_used;
    QString m_styles;
    qsizetype m_styleBytes = 0;
    std::int64_t m_rules = 0;
};

} // namespace

QString labelId(std::size_t place)
{
    return QString("clew-label-%1").arg(place);
}

SvgOutline outlineOf(const QByteArray& svg, const Source& source)
{
    return OutlineCopier(svg, source).copy();
}

} // namespace clew
