#pragma once

#include <QList>

class QWidget;

namespace clew::ui {

/// Makes Tab visit `parts` in order, and the widgets of each part in the order of its layouts.
void tabInReadingOrder(const QList<QWidget*>& parts);

} // namespace clew::ui
