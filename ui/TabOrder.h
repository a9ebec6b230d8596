#pragma once

#include <QList>

class QWidget;

namespace clew::ui {

/// Makes Tab go through `parts` in turn, and through each in the order of its layouts.
void tabInReadingOrder(const QList<QWidget*>& parts);

} // namespace clew::ui
