#include "ui/view/Banner.h"

#include "ui/theme/Icons.h"
#include "ui/theme/Labels.h"
#include "ui/theme/Theme.h"

#include <QEvent>
#include <QHBoxLayout>
#include <QPainter>
#include <QToolButton>

namespace clew::ui {

Banner::Banner(QWidget& words, QWidget* parent)
    : QWidget(parent), m_words(words), m_label(plainLabel())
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
    words.installEventFilter(this);
}

void Banner::announce(const QString& text)
{
    m_label->setText(text);
    m_label->setToolTip(plainToolTip(text));
    show();
    place();
}

void Banner::place()
{
    const QRect row = m_words.geometry();
    const int half = row.width() / 2;
    const int width = heightForWidth(half) <= row.height() ? half : row.width();
    const int height = std::min(std::max(heightForWidth(width), row.height()), row.bottom());
    setGeometry(row.right() + 1 - width, row.bottom() + 1 - height, width, height);
    raise();
    m_words.setContentsMargins(0, 0, isHidden() ? 0 : half + 12, 0);
}

bool Banner::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::Move) {
        place();
    }
    return false;
}

void Banner::hideEvent(QHideEvent* /*event*/)
{
    place();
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
