#include "export/Pages.h"
#include "export/PictureWriters.h"

#include <QBuffer>
#include <QPainter>
#include <QSvgGenerator>
#include <fmt/core.h>

namespace clew {
namespace {

constexpr int pixelsPerInch = 96;
/// In points: PDF readers refuse a page outside these sizes.
constexpr double shortestPageSide = 3;
constexpr double longestPageSide = 14'400;

} // namespace

void writeSvg(FileOutput& output, const Figure& figure, const Snapshot& snapshot,
              const Progress& progress)
{
    QBuffer drawn;
    QSvgGenerator generator;
    generator.setOutputDevice(&drawn);
    generator.setSize(figure.size());
    generator.setResolution(pixelsPerInch);
    QPainter painter(&generator);
    figure.paint(painter, snapshot.scene(), snapshot.current(), progress);
    painter.end();

    // Qt's own heading gives the size in millimetres, and only some versions escape the title.
    output.write(fmt::format(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{}\" height=\"{}\" "
        "viewBox=\"0 0 {} {}\">\n<title>{}</title>\n",
        figure.shownSize().width(), figure.shownSize().height(), figure.size().width(),
        figure.size().height(),
        figure.title().isEmpty() ? "Maze" : figure.title().toHtmlEscaped().toStdString()));
    // Browsers fall back on a serif font when they lack the one that is named.
    drawn.buffer().replace("\" font-size=", ", sans-serif\" font-size=");
    const std::string_view text(drawn.data().constData(), static_cast<std::size_t>(drawn.size()));
    output.write(text.substr(text.find("<g ")));
}

void writePdf(FileOutput& output, const Figure& figure, const Snapshot& snapshot,
              const Progress& progress)
{
    QSizeF points = QSizeF(figure.shownSize()) * 72 / pixelsPerInch;
    points *= std::min(1.0, longestPageSide / std::max(points.width(), points.height()));
    const QPageSize page(points.expandedTo({shortestPageSide, shortestPageSide}), QPageSize::Point,
                         {}, QPageSize::ExactMatch);
    const auto pdf = pdfWriter(output.device(), {page, QPageLayout::Portrait, {}}, figure.title());
    QPainter painter(pdf.get());
    const double scale = std::min(pdf->width() / static_cast<double>(figure.size().width()),
                                  pdf->height() / static_cast<double>(figure.size().height()));
    painter.scale(scale, scale);
    figure.paint(painter, snapshot.scene(), snapshot.current(), progress);
}

} // namespace clew
