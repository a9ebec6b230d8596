#pragma once

#include <QFont>
#include <QRectF>
#include <QRgb>

class QPainter;

namespace clew {

enum class Weight { Regular, Bold };

struct Lettering {
    double size = 12; ///< In the painter's units.
    Weight weight = Weight::Regular;
    Qt::Alignment align = Qt::AlignLeft;
    QRgb colour = 0xFF000000;

    QFont font() const;
};

/// UTF-8 text without its line breaks and control characters, which XML cannot hold.
QString oneLine(const std::string& text);

/// Plain text on one line, centred vertically in the box. Long text is shrunk, and then cut short.
void writeLine(QPainter& painter, const QRectF& box, const QString& text, Lettering lettering);

/// Plain text, wrapped at spaces. `align` also sets its vertical position.
void writeParagraph(QPainter& painter, const QRectF& box, const QString& text,
                    const Lettering& lettering);
/// Like writeParagraph(), but shrinks the font until the text fits the box.
void writeToFit(QPainter& painter, const QRectF& box, const QString& text, Lettering lettering);
double paragraphHeight(QPainter& painter, double width, const QString& text,
                       const Lettering& lettering);

} // namespace clew
