#pragma once

#include "ui/model/Inspection.h"

#include <QAbstractSlider>

namespace clew::ui {

/// A slider over the steps of a run, on a plot of the size of its stack or queue. Its value counts
/// from the earliest step that is still in the history.
class TimelineSlider : public QAbstractSlider {
    Q_OBJECT

public:
    explicit TimelineSlider(Inspection& inspection);

    QSize sizeHint() const override { return {240, 34}; }
    QSize minimumSizeHint() const override { return {80, 34}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void refresh();
    QRectF plotArea() const;
    double xOf(Step step) const;
    QPolygonF plotOf(const Track& track, std::int64_t highest) const;

    Inspection& m_inspection;
    Playback& m_playback;
};

} // namespace clew::ui
