#pragma once

#include "ui/model/Inspection.h"

class QKeyEvent;

namespace clew::ui {

/// A mode in which the user takes each step of the run on screen, with the keys and the mouse. It
/// starts again whenever the search is cleared or the maze changes, and ends when another run is
/// shown.
class HandsOnMode : public QObject {
    Q_OBJECT

public:
    /// It listens to the keys of `window`.
    HandsOnMode(Inspection& inspection, QWidget& window);

    bool isOn() const { return m_on; }
    void setOn(bool on);
    /// Generates a new maze with the same recipe.
    void another();

signals:
    /// Any other HandsOnMode must end now.
    void starting();
    void toggled(bool on);
    void changed();
    /// The user is about to take a step, so no field should keep the arrow keys.
    void needsKeys();

protected:
    Inspection& inspection() const { return m_inspection; }
    Workbench& bench() const { return m_inspection.bench(); }
    /// Whether the run on screen is this mode's.
    bool isShown() const { return userStep() && bench().showing() == Workbench::Showing::Practice; }
    bool isInWindow(const QObject& watched) const;
    bool eventFilter(QObject* watched, QEvent* event) override;

    /// Called once, when the mode is turned on.
    virtual void prepare() {}
    /// Starts on the document's maze, or says why it cannot.
    virtual void begin() = 0;
    virtual void forget() = 0;
    /// The step that the user has reached, if they have begun.
    virtual std::optional<Step> userStep() const = 0;
    /// The action for a key. Empty if the window should handle the key.
    virtual std::function<void()> actionFor(const QKeyEvent& event) = 0;

private:
    void followBench();
    void holdStep();

    Inspection& m_inspection;
    QWidget& m_window;
    bool m_on = false;
};

} // namespace clew::ui
