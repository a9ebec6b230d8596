#pragma once

#include "ui/jobs/JobSlot.h"

#include <QElapsedTimer>
#include <QFrame>
#include <QImage>
#include <QTimer>

namespace clew::ui {

/// Shows a picture that is painted on another thread. A new request replaces the previous one.
class Preview : public QFrame {
public:
    /// Paints a picture that fits in `room` device pixels. It must own all the data that it uses.
    using Painting = std::function<QImage(QSize room, const Progress&)>;

    explicit Preview(QWidget* parent = nullptr);

    /// An empty painting clears the picture.
    void request(Painting painting);

    bool isUpToDate() const { return !m_pending.isActive() && !m_job.isBusy(); }
    const QImage& image() const { return m_image; }

    QSize sizeHint() const override { return {420, 420}; }
    QSize minimumSizeHint() const override { return {240, 240}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QRect room() const;
    void restart();
    void begin();
    void showResult(QImage image, const QString& message);

    Painting m_painting;
    QImage m_image;
    QString m_message;
    QTimer m_pending; ///< A delay, so that quick changes are painted only once.
    QElapsedTimer m_sinceRequest;
    JobSlot m_job;
};

} // namespace clew::ui
