#include "ui/view/Banner.h"

#include "ui/theme/Icons.h"
#include "ui/theme/Labels.h"
#include "ui/theme/Theme.h"

#include <QHBoxLayout>
#include <QPainter>
#include <QToolButton>

namespace clew::ui {

Banner::Banner() : m_label(plainLabel())
{
    m_label->setObjectName("banner");
    auto* close = new QToolButton;
    close->setIcon(icon("close"));
    close->setAutoRaise(true);
    close->setToolTip(tr("Dismiss"));
    close->setAccessibleName(tr("Dismiss"));
    connect(close, &QToolButton::clicked, this, &QWidget::hide);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 0, 4, 0);
    layout->addWidget(m_label, 1);
    layout->addWidget(close, 0, Qt::AlignVCenter);
    hide();
}

void Banner::announce(const QString& text)
{
    m_label->setText(text);
    show();
}

void Banner::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(tinted(palette(), pointerColour, 0.45));
    painter.setBrush(tinted(palette(), pointerColour, 0.18));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
}

} // namespace clew::ui
