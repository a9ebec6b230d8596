#pragma once

#include "ui/model/Inspection.h"

#include <QWidget>

class QLabel;
class QSlider;

namespace clew::ui {

struct Actions;

/// Under the maze: the buttons, the timeline and the speed, and the sentence for the step.
class TransportBar : public QWidget {
    Q_OBJECT

public:
    TransportBar(Inspection& inspection, const Actions& actions);

    /// A presentation keeps the sentence alone.
    void setControlsVisible(bool visible) { m_controls->setVisible(visible); }

protected:
    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();
    QString sentence() const;

    Inspection& m_inspection;
    QWidget* m_controls;
    QLabel* m_position;
    QSlider* m_speed;
    QLabel* m_rate;
    QLabel* m_sentence;
};

} // namespace clew::ui
