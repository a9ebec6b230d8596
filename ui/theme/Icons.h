#pragma once

#include <QIcon>

class QPainter;

namespace clew::ui {

/// One of resources/icons, in the colour of the text around it.
QIcon icon(const char* name);
QIcon programIcon();
void paintBreakpoint(QPainter& painter, const QRectF& box);

} // namespace clew::ui
