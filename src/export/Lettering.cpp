#include "export/Lettering.h"

#include <QFontMetricsF>
#include <QPainter>

namespace clew {

QFont Lettering::font() const
{
    QFont font;
    font.setPixelSize(std::max(1, static_cast<int>(size)));
    font.setBold(weight == Weight::Bold);
    // Hinting suits only one screen, and ligatures would break a search for text.
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(
        static_cast<QFont::StyleStrategy>(QFont::NoSubpixelAntialias | QFont::PreferNoShaping));
    return font;
}

QString oneLine(const std::string& text)
{
    return QString::fromStdString(text).simplified().removeIf([](QChar letter) {
        return letter.category() == QChar::Other_Control || letter.isNonCharacter();
    });
}

void writeLine(QPainter& painter, const QRectF& box, const QString& text, Lettering lettering)
{
    const auto metrics = [&] { return QFontMetricsF(lettering.font(), painter.device()); };
    if (const double width = metrics().horizontalAdvance(text); width > box.width()) {
        lettering.size *= std::max(0.5, 0.97 * box.width() / width);
    }
    painter.setFont(lettering.font());
    painter.setPen(QColor(lettering.colour));
    painter.drawText(box, static_cast<int>(lettering.align | Qt::AlignVCenter) | Qt::TextDontClip,
                     metrics().elidedText(text, Qt::ElideRight, box.width()));
}

void writeParagraph(QPainter& painter, const QRectF& box, const QString& text,
                    const Lettering& lettering)
{
    painter.setFont(lettering.font());
    painter.setPen(QColor(lettering.colour));
    painter.drawText(box, static_cast<int>(lettering.align) | Qt::TextWordWrap | Qt::TextDontClip,
                     text);
}

void writeToFit(QPainter& painter, const QRectF& box, const QString& text, Lettering lettering)
{
    const auto fits = [&] {
        painter.setFont(lettering.font());
        const QRectF needed = painter.boundingRect(box, Qt::TextWordWrap, text);
        return needed.width() <= box.width() && needed.height() <= box.height();
    };
    for (const double smallest = lettering.size / 4; lettering.size > smallest && !fits();) {
        lettering.size *= 0.95;
    }
    writeParagraph(painter, box, text, lettering);
}

double paragraphHeight(QPainter& painter, double width, const QString& text,
                       const Lettering& lettering)
{
    painter.setFont(lettering.font());
    return painter.boundingRect(QRectF(0, 0, width, 0), Qt::TextWordWrap, text).height();
}

} // namespace clew
