#pragma once

#include "ui/jobs/Job.h"

#include <QFrame>
#include <QImage>
#include <QTimer>

namespace clew::ui {

/// Shows a picture that is painted on another thread. The latest request wins.
class Preview : public QFrame {
public:
    /// Paints for a room of this many device pixels. It owns all that it uses.
    using Painting = std::function<QImage(QSize room, const Progress&)>;

    explicit Preview(QWidget* parent = nullptr);

    /// An empty painting clears the picture.
    void request(Painting painting);

    bool isUpToDate() const { return !m_timer.isActive(); }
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
    void poll();

    Painting m_painting;
    bool m_outdated = false; ///< Whether the job under way, if any, is for an earlier request.
    QImage m_image;
    QString m_message;
    QTimer m_timer;
    int m_polls = 0;
    QImage m_painted; ///< The job's, until it has ended.
    std::optional<Job> m_job;
};

} // namespace clew::ui
