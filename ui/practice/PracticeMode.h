#pragma once

#include "check/practice/Practice.h"
#include "ui/model/Inspection.h"

class QKeyEvent;

namespace clew::ui {

/// While it is on, the keys and the clicks are moves in a Practice, and the window shows that at
/// its step. It begins afresh with each maze, solver or order, and ends when another run is shown.
class PracticeMode : public QObject {
    Q_OBJECT

public:
    /// It listens to the keys of `window`.
    PracticeMode(Inspection& inspection, QWidget& window);

    bool isOn() const { return m_on; }
    void setOn(bool on);
    /// Null while there is no maze to practise on.
    const Practice* practice() const { return m_practice.get(); }
    /// The latest, or why there is no practice.
    const Practice::Reply& reply() const { return m_reply; }
    const Order& order() const { return m_bench.choices().search.order; }

    void hint();
    void undo();
    /// A new maze of the same recipe.
    void another();

signals:
    void toggled(bool on);
    void changed();
    /// The user is about to take a step, so no field should keep the arrow keys.
    void needsKeys();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void begin();
    void followBench();
    void holdStep();
    /// Makes a move, and shows what came of it.
    void act(const std::function<Practice::Reply(Practice&)>& move);
    void present();
    /// What the key does here, or nothing if it is left to the window.
    std::function<void()> actionFor(const QKeyEvent& event);

    Inspection& m_inspection;
    Workbench& m_bench;
    QWidget& m_window;
    bool m_on = false;
    std::unique_ptr<Practice> m_practice;
    Practice::Reply m_reply;
};

} // namespace clew::ui
