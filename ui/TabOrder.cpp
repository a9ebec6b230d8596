#include "ui/TabOrder.h"

#include <QLayout>
#include <QScrollArea>

namespace clew::ui {
namespace {

void collectTabStops(QWidget& widget, QList<QWidget*>& stops);

void collectTabStops(const QLayout& layout, QList<QWidget*>& stops)
{
    for (int index = 0; index < layout.count(); ++index) {
        if (QLayoutItem* item = layout.itemAt(index); item->widget() != nullptr) {
            collectTabStops(*item->widget(), stops);
        } else if (item->layout() != nullptr) {
            collectTabStops(*item->layout(), stops);
        }
    }
}

void collectTabStops(QWidget& widget, QList<QWidget*>& stops)
{
    if ((widget.focusPolicy() & Qt::TabFocus) != 0) {
        if (!stops.contains(&widget)) {
            stops << &widget;
        }
    } else if (const auto* area = qobject_cast<QScrollArea*>(&widget)) {
        collectTabStops(*area->widget(), stops);
    } else if (widget.layout() != nullptr) {
        collectTabStops(*widget.layout(), stops);
        // Then the children that are not in the layout.
        for (QWidget* child : widget.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
            collectTabStops(*child, stops);
        }
    }
}

} // namespace

void tabInReadingOrder(const QList<QWidget*>& parts)
{
    QList<QWidget*> stops;
    for (QWidget* part : parts) {
        if (part->window() == parts.front()->window()) { // A floating panel has its own order.
            collectTabStops(*part, stops);
        }
    }
    for (qsizetype next = 1; next < stops.size(); ++next) {
        QWidget::setTabOrder(stops[next - 1], stops[next]);
    }
}

} // namespace clew::ui
