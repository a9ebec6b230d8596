#pragma once

#include "ui/practice/ReplyLabel.h"

#include <QCoreApplication>

class QPushButton;

namespace clew::ui {

class PracticeMode;

/// Replaces the transport bar's controls with the order of neighbours, the score and the buttons.
class PracticeBar : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(PracticeBar)

public:
    explicit PracticeBar(PracticeMode& mode);

private:
    void refresh();

    PracticeMode& m_mode;
    QLabel* m_order;
    QLabel* m_score;
    QPushButton* m_hint;
    QPushButton* m_undo;
};

/// Replaces the transport bar's sentence with the instructions, and then the reply to each move.
class PracticeReply : public ReplyLabel {
    Q_DECLARE_TR_FUNCTIONS(PracticeReply)

public:
    explicit PracticeReply(PracticeMode& mode);

private:
    QString words() const;
    std::optional<QRgb> accent() const;

    PracticeMode& m_mode;
};

} // namespace clew::ui
