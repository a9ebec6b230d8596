#include "export/DrawingText.h"
#include "export/PictureWriters.h"

#include <QPaintEngine>
#include <fmt/core.h>

namespace clew {
namespace {

constexpr double pointsPerPixel = 72.0 / 96;
/// In points: PDF readers refuse a page outside these sizes.
constexpr double shortestPageSide = 3;
constexpr double longestPageSide = 14'400;
constexpr std::size_t bytesPerStream = std::size_t{1} << 19;

/// Any text as a PDF string: UTF-16 in hex digits.
std::string pdfString(const QString& text)
{
    std::string digits = "<FEFF";
    for (const QChar unit : text) {
        digits += fmt::format("{:04X}", static_cast<unsigned>(unit.unicode()));
    }
    return digits + '>';
}

std::string pdfColour(const QColor& colour)
{
    return fmt::format("{:.4f} {:.4f} {:.4f}", colour.redF(), colour.greenF(), colour.blueF());
}

void appendPdfStep(std::string& text, const PathStep& step)
{
    const auto add = [&](std::initializer_list<QPointF> points, const char* command) {
        for (const QPointF point : points) {
            appendPoint(text, point);
            text += ' ';
        }
        text += command;
    };
    switch (step.kind) {
    case PathStep::Kind::Move:
        return add({step.to}, "m\n");
    case PathStep::Kind::Line:
        return add({step.to}, "l\n");
    case PathStep::Kind::Curve:
        return add({step.controls[0], step.controls[1], step.to}, "c\n");
    case PathStep::Kind::Box:
        return add({step.from, step.to - step.from}, "re\n");
    case PathStep::Kind::Close:
        return add({}, "h\n");
    }
}

/// A one-page PDF, written one stream at a time. QPdfWriter would keep the whole page in memory.
class PdfPage {
public:
    /// `scale` is in points for each unit of the drawing, whose origin is the top-left corner.
    PdfPage(Output& output, QSizeF points, double scale)
        : m_output(output), m_points(points),
          m_content(fmt::format("{0:.8f} 0 0 -{0:.8f} 0 {1:.3f} cm\n", scale, points.height()))
    {
        write("%PDF-1.5\n%\xC3\xA9\xC3\xA9\n");
    }

    void addShape(const PaintedShape& shape)
    {
        const QPen& pen = shape.pen;
        const bool filled = shape.fill.isValid();
        const bool stroked = pen.style() != Qt::NoPen;
        if (shape.path.isEmpty() || (!filled && !stroked)) {
            return;
        }
        m_content += filled ? pdfColour(shape.fill) + " rg\n" : "";
        if (stroked) {
            m_content +=
                fmt::format("{} RG {:.2f} w {} J {} j\n", pdfColour(pen.color()), pen.widthF(),
                            pen.capStyle() == Qt::RoundCap    ? 1
                            : pen.capStyle() == Qt::SquareCap ? 2
                                                              : 0,
                            pen.joinStyle() == Qt::RoundJoin   ? 1
                            : pen.joinStyle() == Qt::BevelJoin ? 2
                                                               : 0);
        }
        forEachStep(shape.path, [&](const PathStep& step) { appendPdfStep(m_content, step); });
        m_content += !filled ? "S" : stroked ? "B" : "f";
        m_content += filled && shape.path.fillRule() == Qt::OddEvenFill ? "*\n" : "\n";
        if (m_content.size() > bytesPerStream) {
            flush();
        }
    }

    /// Letters are drawn as outlines, so that no font has to be embedded. One invisible glyph of
    /// the same width carries the text for searching and copying.
    void addText(const QTextItem& item, QPointF baseline, const PaintedShape& outline)
    {
        m_content += fmt::format(
            "/Span <</ActualText {}>> BDC BT /Blank 1 Tf {:.2f} 0 0 {:.2f} {:.2f} {:.2f} Tm (x) Tj "
            "ET EMC\n",
            pdfString(item.text()), item.width(), -item.ascent(), baseline.x(), baseline.y());
        addShape(outline);
    }

    void end(const QString& title)
    {
        flush();
        const std::string glyph = addStream("1000 0 d0\n");
        const std::string font = addObject(
            "<</Type /Font /Subtype /Type3 /FontBBox [0 0 1000 1000] /FontMatrix [0.001 0 0 0.001 "
            "0 0] /FirstChar 120 /LastChar 120 /Widths [1000] /Encoding <</Differences [120 /x]>> "
            "/CharProcs <</x " +
            glyph + ">>>>");
        const std::string pages = fmt::format("{} 0 R", m_offsets.size() + 2);
        const std::string page = addObject(
            fmt::format("<</Type /Page\n/Parent {} /MediaBox [0 0 {:.3f} {:.3f}] /Resources "
                        "<</Font <</Blank {}>>>> /Contents [\n{}]>>",
                        pages, m_points.width(), m_points.height(), font, m_streams));
        addObject("<</Type /Pages /Count 1 /Kids [" + page + "]>>");
        const std::string root = addObject("<</Type /Catalog /Pages " + pages + ">>");
        const std::string info = addObject("<</Creator (Clew) /Title " + pdfString(title) + ">>");

        const std::size_t table = m_written;
        write(fmt::format("xref\n0 {}\n0000000000 65535 f \n", m_offsets.size() + 1));
        for (const std::size_t offset : m_offsets) {
            write(fmt::format("{:010} 00000 n \n", offset));
        }
        write(fmt::format("trailer\n<</Size {} /Root {} /Info {}>>\nstartxref\n{}\n%%EOF\n",
                          m_offsets.size() + 1, root, info, table));
    }

private:
    void write(std::string_view bytes)
    {
        m_output.write(bytes);
        m_written += bytes.size();
    }

    /// Returns the reference to the new object, such as "3 0 R".
    std::string addObject(const std::string& body)
    {
        m_offsets.push_back(m_written);
        write(fmt::format("{} 0 obj\n{}\nendobj\n", m_offsets.size(), body));
        return fmt::format("{} 0 R", m_offsets.size());
    }

    std::string addStream(const std::string& text)
    {
        // Qt puts the length in four bytes before zlib's own stream.
        const QByteArray packed = qCompress(QByteArray::fromStdString(text), 4).mid(4);
        if (packed.isEmpty()) {
            throw std::bad_alloc();
        }
        return addObject(fmt::format("<</Length {} /Filter /FlateDecode>>\nstream\n{}\nendstream",
                                     packed.size(), packed.toStdString()));
    }

    void flush()
    {
        m_streams += m_content.empty() ? "" : addStream(m_content) + '\n';
        m_content.clear();
    }

    Output& m_output;
    QSizeF m_points;
    std::string m_content;
    std::string m_streams;
    std::vector<std::size_t> m_offsets;
    std::size_t m_written = 0;
};

} // namespace

void writePdf(FileOutput& output, const Figure& figure, const Snapshot& snapshot,
              const Progress& progress)
{
    QSizeF points = QSizeF(figure.shownSize()) * pointsPerPixel;
    points *= std::min(1.0, longestPageSide / std::max(points.width(), points.height()));
    points = points.expandedTo({shortestPageSide, shortestPageSide});
    PdfPage page(
        output, points,
        std::min(points.width() / figure.size().width(), points.height() / figure.size().height()));
    paintDrawing(figure, snapshot,
                 {[&](const PaintedShape& shape) { page.addShape(shape); },
                  [&](const QTextItem& item, QPointF baseline, const PaintedShape& outline) {
                      page.addText(item, baseline, outline);
                  }},
                 progress);
    page.end(figure.title().isEmpty() ? "Maze" : figure.title());
}

} // namespace clew
