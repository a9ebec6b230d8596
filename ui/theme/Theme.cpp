#include "ui/theme/Theme.h"

#include "render/Colours.h"

#include <QApplication>
#include <QFontDatabase>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>
#include <QWidget>

namespace clew::ui {
namespace {

/// Removes Qt's old-fashioned icons from OK and Cancel, and makes check boxes visible in a dark
/// window. The handle between two panels shows only under the pointer.
class AdjustedStyle : public QProxyStyle {
public:
    using QProxyStyle::QProxyStyle;

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        if (element == PE_IndicatorDockWidgetResizeHandle &&
            !option->state.testFlag(State_MouseOver)) {
            return;
        }
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element == PE_IndicatorCheckBox && option->palette.window().color().lightness() < 128) {
            painter->save();
            painter->setPen(quietColour(option->palette));
            painter->setBrush(Qt::NoBrush);
            painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
            painter->restore();
        }
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override
    {
        return hint == SH_DialogButtonBox_ButtonsHaveIcons
                   ? 0
                   : QProxyStyle::styleHint(hint, option, widget, result);
    }
};

QPalette paletteOf(QColor window, QColor base, QColor button, QColor text)
{
    QPalette palette(button, window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, blend(window.rgb(), text.rgb(), 0.4));
    }
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::AlternateBase, blend(base.rgb(), text.rgb(), 0.04));
    palette.setColor(QPalette::PlaceholderText, blend(base.rgb(), text.rgb(), 0.5));
    palette.setColor(QPalette::ToolTipBase, base);
    palette.setColor(QPalette::ToolTipText, text);
    palette.setColor(QPalette::Highlight, pointerColour);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, blend(pointerColour, text.rgb(), 0.25));
    return palette;
}

} // namespace

void applyAppearance(Appearance appearance)
{
    // One style on every system, so that fields have the same size everywhere. Fusion is the only
    // style that uses the palette for everything.
    if (dynamic_cast<AdjustedStyle*>(QApplication::style()) == nullptr) {
        QApplication::setStyle(new AdjustedStyle(QStringLiteral("fusion")));
    }
    if (appearance == Appearance::System) {
        QApplication::setPalette(QPalette());
    } else if (appearance == Appearance::Light) {
        QApplication::setPalette(paletteOf(0xF1F2F4, 0xFFFFFF, 0xF1F2F4, 0x1C2128));
    } else {
        QApplication::setPalette(paletteOf(0x2B2F36, 0x1F2228, 0x3B414A, 0xE6E8EB));
    }
}

QColor tinted(const QPalette& palette, QRgb colour, double share)
{
    return blend(palette.color(QPalette::Window).rgb(), colour, share);
}

QColor quietColour(const QPalette& palette)
{
    return tinted(palette, palette.color(QPalette::Active, QPalette::WindowText).rgb(), 0.62);
}

QColor ruleColour(const QPalette& palette)
{
    return tinted(palette, palette.color(QPalette::Active, QPalette::WindowText).rgb(), 0.18);
}

QFont codeFont(const QFont& beside)
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPixelSize(QFontInfo(beside).pixelSize());
    return font;
}

QFont boldFont()
{
    QFont font;
    font.setBold(true);
    return font;
}

QFont scaledFont(QFont font, double factor)
{
    font.setPointSizeF(QFontInfo(font).pointSizeF() * factor);
    return font;
}

void paintKeyboardFocus(QPainter& painter, const QWidget& widget, const QRect& box)
{
    if (widget.hasFocus() && widget.window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        painter.save();
        painter.setPen(tinted(widget.palette(), pointerColour, 0.7));
        painter.drawRoundedRect(box.adjusted(1, 1, -2, -2), 3, 3);
        painter.restore();
    }
}

} // namespace clew::ui
