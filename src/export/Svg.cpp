#include "export/DrawingText.h"
#include "export/PictureWriters.h"
#include "formats/picture/CarriedMaze.h"

#include <QPaintEngine>
#include <fmt/core.h>

namespace clew {
namespace {

std::string svgColour(const QColor& colour)
{
    return colour.isValid() ? colour.name().toStdString() : "none";
}

void appendSvgStep(std::string& text, const PathStep& step)
{
    const auto add = [&](char command, double number) { appendNumber(text += command, number); };
    switch (step.kind) {
    case PathStep::Kind::Move:
        appendPoint(text += 'M', step.to);
        break;
    case PathStep::Kind::Line:
        if (step.from.y() == step.to.y()) {
            add('H', step.to.x());
        } else if (step.from.x() == step.to.x()) {
            add('V', step.to.y());
        } else {
            appendPoint(text += 'L', step.to);
        }
        break;
    case PathStep::Kind::Curve:
        appendPoint(text += 'C', step.controls[0]);
        appendPoint(text += ' ', step.controls[1]);
        appendPoint(text += ' ', step.to);
        break;
    case PathStep::Kind::Box:
        appendPoint(text += 'M', step.from);
        add('h', step.to.x() - step.from.x());
        add('v', step.to.y() - step.from.y());
        add('h', step.from.x() - step.to.x());
        [[fallthrough]];
    case PathStep::Kind::Close:
        text += 'Z';
    }
}

std::string svgPath(const PaintedShape& shape)
{
    std::string text = fmt::format("<path fill=\"{}\"", svgColour(shape.fill));
    if (const QPen& pen = shape.pen; pen.style() != Qt::NoPen) {
        text += fmt::format(
            R"( stroke="{}" stroke-width="{:g}" stroke-linecap="{}" stroke-linejoin="{}")",
            svgColour(pen.color()), pen.widthF(),
            pen.capStyle() == Qt::RoundCap    ? "round"
            : pen.capStyle() == Qt::SquareCap ? "square"
                                              : "butt",
            pen.joinStyle() == Qt::RoundJoin   ? "round"
            : pen.joinStyle() == Qt::BevelJoin ? "bevel"
                                               : "miter");
    }
    text += shape.path.fillRule() == Qt::OddEvenFill ? R"( fill-rule="evenodd" d=")" : " d=\"";
    forEachStep(shape.path, [&](const PathStep& step) { appendSvgStep(text, step); });
    return text += "\"/>\n";
}

std::string svgText(const QTextItem& item, QPointF baseline, const PaintedShape& outline)
{
    // Without "sans-serif", a browser that lacks the named font would use a serif font.
    const QFont font = item.font();
    return fmt::format("<text x=\"{:.2f}\" y=\"{:.2f}\" fill=\"{}\" font-family=\"{}, sans-serif\" "
                       "font-size=\"{}\" font-weight=\"{}\" xml:space=\"preserve\">{}</text>\n",
                       baseline.x(), baseline.y(), svgColour(outline.fill),
                       font.family().toHtmlEscaped().toStdString(), font.pixelSize(),
                       static_cast<int>(font.weight()), item.text().toHtmlEscaped().toStdString());
}

} // namespace

void writeSvg(FileOutput& output, const Figure& figure, const Snapshot& snapshot,
              const Progress& progress)
{
    Seal seal;
    const auto write = [&](std::string_view text) {
        seal.addText(text);
        output.write(text);
    };
    write(fmt::format("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                      "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{}\" height=\"{}\" "
                      "viewBox=\"0 0 {} {}\">\n{}\n",
                      figure.shownSize().width(), figure.shownSize().height(),
                      figure.size().width(), figure.size().height(), partsOpening));
    const auto writePart = [&](std::string_view part) {
        const QByteArray bytes(part.data(), static_cast<qsizetype>(part.size()));
        write(fmt::format("{}{}</clew:part>\n", partOpening, bytes.toBase64().constData()));
    };
    packMaze(snapshot.scene().maze(), writePart, partOf(progress, 0, 0.05));
    write(fmt::format("</metadata>\n<title>{}</title>\n",
                      figure.title().isEmpty() ? "Maze"
                                               : figure.title().toHtmlEscaped().toStdString()));
    paintDrawing(figure, snapshot,
                 {[&](const PaintedShape& shape) { write(svgPath(shape)); },
                  [&](const QTextItem& item, QPointF baseline, const PaintedShape& outline) {
                      write(svgText(item, baseline, outline));
                  }},
                 partOf(progress, 0.05, 1));
    write(partsOpening);
    output.write(fmt::format("{}{}{}\n", sealOpening, seal.text(), sealEnding));
}

} // namespace clew
