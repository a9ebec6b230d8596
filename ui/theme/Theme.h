#pragma once

#include "ui/model/Settings.h"

#include <QFont>
#include <QPalette>

class QPainter;
class QWidget;

namespace clew::ui {

/// For what the user points at or has selected.
inline constexpr QRgb pointerColour = 0xFF2F6FEB;

void applyAppearance(Appearance appearance);

/// The window colour, mixed with the fraction `share` of another. It suits light and dark themes.
QColor tinted(const QPalette& palette, QRgb colour, double share);
/// Faint colours, for less important text and for dividing lines.
QColor quietColour(const QPalette& palette);
QColor ruleColour(const QPalette& palette);
QFont boldFont();
QFont scaledFont(QFont font, double factor);
/// A fixed-width font of the same size as `beside`.
QFont codeFont(const QFont& beside);

/// Draws a focus outline, but only if the user has been moving the focus with Tab.
void paintKeyboardFocus(QPainter& painter, const QWidget& widget, const QRect& box);
} // namespace clew::ui
