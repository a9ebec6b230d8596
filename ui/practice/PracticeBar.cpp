#include "ui/practice/PracticeBar.h"

#include "render/Colours.h"
#include "ui/Strings.h"
#include "ui/panels/Controls.h"
#include "ui/practice/PracticeMode.h"
#include "ui/theme/Labels.h"
#include "ui/theme/Theme.h"

#include <QBoxLayout>
#include <QPushButton>

namespace clew::ui {

PracticeBar::PracticeBar(PracticeMode& mode)
    : m_mode(mode), m_order(headingLabel()), m_score(new QLabel)
{
    m_order->setObjectName("practiceOrder");
    m_score->setObjectName("practiceScore");

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(6, 0, 0, 0);
    row->setSpacing(6);
    row->addWidget(m_order, 1);
    row->addWidget(m_score);
    row->addSpacing(6);
    const auto add = [&](const char* name, const QString& text, const QString& tip,
                         const std::function<void()>& work) {
        QPushButton* button = addButton(*row, name, text, tip);
        connect(button, &QPushButton::clicked, &mode, work);
        return button;
    };
    const QString undoKey = QKeySequence(QKeySequence::Undo).toString(QKeySequence::NativeText);
    m_hint = add("practiceHint", tr("Hint"), tr("Show the next step. You get no point for it (H)"),
                 [&mode] { mode.hint(); });
    m_undo = add("practiceUndo", tr("Undo"), tr("Take the last step back (%1)").arg(undoKey),
                 [&mode] { mode.undo(); });
    add("practiceAnother", tr("Another Maze"), tr("Practise on a new maze of this size"),
        [&mode] { mode.another(); });
    add("practiceStop", tr("Stop"), tr("Stop practising"), [&mode] { mode.setOn(false); });
    connect(&mode, &PracticeMode::changed, this, &PracticeBar::refresh);
}

void PracticeBar::refresh()
{
    const std::array<QString, 4> arrows = {"↑", "↓", "→", "←"};
    QStringList sides;
    for (const Direction side : m_mode.order()) {
        sides << qstr(nameOf(side)) + ' ' + arrows[ordinal(side)];
    }
    m_order->setText(tr("Order: %1").arg(sides.join("  ")));

    const Practice* practice = m_mode.practice();
    const Practice::Score score = practice != nullptr ? practice->score() : Practice::Score();
    m_score->setText(
        score.moves == 0
            ? QString()
            : tr("%1 of %2 right").arg(numberText(score.right), numberText(score.moves)));
    m_hint->setEnabled(practice != nullptr && !practice->isFinished());
    m_undo->setEnabled(score.moves > 0);
}

PracticeReply::PracticeReply(PracticeMode& mode) : ReplyLabel("practiceReply"), m_mode(mode)
{
    connect(&mode, &PracticeMode::changed, this, [this] { say(words(), accent()); });
}

QString PracticeReply::words() const
{
    const Practice* practice = m_mode.practice();
    const Practice::Reply& reply = m_mode.reply();
    QString message = qstr(reply.message);
    if (practice == nullptr || reply.kind == Practice::Reply::Kind::Wrong) {
        return message;
    }
    if (reply.kind == Practice::Reply::Kind::Hint) {
        return tr("Hint: %1").arg(message);
    }
    if (practice->isFinished()) {
        return tr("%1 You took %2 of %3 right at the first try.")
            .arg(message, numberText(practice->score().right),
                 qstr(counted(practice->score().moves, "step")));
    }
    if (practice->canUndo()) {
        return message;
    }
    const Terms& terms = practice->terms();
    const bool keyed = !practice->plan().narration.keyTitle.empty();
    return tr("The start is in the %1. Press an arrow key to %2 a neighbour and Backspace to %3 "
              "the next cell, or click a cell or an entry.%4")
        .arg(qstr(terms.container), qstr(terms.push), qstr(terms.pop),
             keyed ? tr(" When keys are equal, any of those cells is right.") : QString());
}

std::optional<QRgb> PracticeReply::accent() const
{
    if (m_mode.reply().kind == Practice::Reply::Kind::Wrong) {
        return Colours::of().goal;
    }
    if (m_mode.reply().kind == Practice::Reply::Kind::Hint) {
        return pointerColour;
    }
    const bool finished = m_mode.practice() != nullptr && m_mode.practice()->isFinished();
    return finished ? std::optional(Colours::of().startPixel) : std::nullopt;
}

} // namespace clew::ui
