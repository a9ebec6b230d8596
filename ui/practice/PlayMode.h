#pragma once

#include "ui/practice/HandsOnMode.h"
#include "ui/practice/Walk.h"

namespace clew::ui {

/// The user walks the maze, with the keys or by dragging.
class PlayMode : public HandsOnMode {
    Q_OBJECT

public:
    using HandsOnMode::HandsOnMode;

    /// Null while there is no maze to walk.
    const Walk* walk() const { return m_walk ? &*m_walk : nullptr; }
    /// The instructions, or why the last move failed, or the verdict at the exit.
    const QString& words() const { return m_words; }

    /// Walks the same maze again.
    void begin() override;
    /// Ends the mode, and plays the walk beside the solver's search.
    void race(const Solver& solver);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void forget() override;
    std::optional<Step> userStep() const override;
    std::function<void()> actionFor(const QKeyEvent& event) override;
    QString instructions() const;
    void goToward(Point heading);
    /// Shows the walk if it has moved, and otherwise says `whyNot`, if there is one.
    void report(bool moved, const QString& whyNot = {});

    std::optional<Walk> m_walk;
    QString m_words;
    bool m_dragging = false;
};

} // namespace clew::ui
