#pragma once

#include "ui/theme/Theme.h"

#include <QLabel>
#include <QPainter>

#include <optional>

namespace clew::ui {

/// Two lines of plain text that replace the transport bar's sentence. They may have a colour.
class ReplyLabel : public QLabel {
public:
    explicit ReplyLabel(const char* name)
    {
        setObjectName(name);
        setTextFormat(Qt::PlainText);
        setWordWrap(true);
        setIndent(6);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

    void say(const QString& words, std::optional<QRgb> accent)
    {
        m_accent = accent;
        setText(words);
        update();
    }

    QSize sizeHint() const override { return {0, 2 * fontMetrics().lineSpacing()}; }
    QSize minimumSizeHint() const override { return sizeHint(); }
    bool hasHeightForWidth() const override { return false; }

protected:
    void paintEvent(QPaintEvent* event) override
    {
        if (m_accent) {
            QPainter painter(this);
            painter.fillRect(rect(), tinted(palette(), *m_accent, 0.18));
            painter.fillRect(0, 0, 3, height(), QColor(*m_accent));
        }
        QLabel::paintEvent(event);
    }

private:
    std::optional<QRgb> m_accent;
};

} // namespace clew::ui
