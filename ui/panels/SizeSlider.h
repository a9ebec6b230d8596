#pragma once

#include <QSlider>

namespace clew::ui {

/// A slider for the maze's rows or columns. The sizes up to 30, which a lecture needs exactly, have
/// most of its length. Only the handle's place is bent, so the keys still count by one.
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
    /// Where the handle's middle is at this share of the way along.
    int middleAt(double share) const;
    void dragTo(double x);

    double m_grip = 0; ///< From the handle's middle to where it is held.
};

} // namespace clew::ui
