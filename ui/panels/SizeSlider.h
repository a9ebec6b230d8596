#pragma once

#include <QSlider>

namespace clew::ui {

/// A slider for the maze's rows or columns. Most of its length is for sizes up to 30, which a
/// lecturer needs to set exactly. Only the handle's position is non-linear: the keys still step by
/// one.
class SizeSlider : public QSlider {
    Q_OBJECT

public:
    SizeSlider();

protected:
    void initStyleOption(QStyleOptionSlider* option) const override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    /// The x of the handle's middle at this fraction of the slider's length.
    int middleAt(double share) const;
    void dragTo(double x);

    double m_grip = 0; ///< From the handle's middle to where it is held.
};

} // namespace clew::ui
