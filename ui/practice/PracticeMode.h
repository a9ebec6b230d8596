#pragma once

#include "check/practice/Practice.h"
#include "ui/practice/HandsOnMode.h"

namespace clew::ui {

/// Turns keys and clicks into moves in a Practice. A new solver or order restarts the practice.
class PracticeMode : public HandsOnMode {
    Q_OBJECT

public:
    PracticeMode(Inspection& inspection, QWidget& window);

    /// Null while there is no maze to practise on.
    const Practice* practice() const { return m_practice.get(); }
    /// The reply to the latest move, or the reason why there is no practice.
    const Practice::Reply& reply() const { return m_reply; }
    const Order& order() const { return bench().choices().search.order; }

    void hint();
    void undo();

private:
    void prepare() override;
    void begin() override;
    void forget() override;
    std::optional<Step> userStep() const override;
    std::function<void()> actionFor(const QKeyEvent& event) override;
    /// Makes a move, and shows the reply.
    void act(const std::function<Practice::Reply(Practice&)>& move);
    void present();

    std::unique_ptr<Practice> m_practice;
    Practice::Reply m_reply;
};

} // namespace clew::ui
