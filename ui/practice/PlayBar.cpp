#include "ui/practice/PlayBar.h"

#include "render/Colours.h"
#include "ui/Strings.h"
#include "ui/panels/Controls.h"
#include "ui/practice/PlayMode.h"
#include "ui/practice/ReplyLabel.h"
#include "ui/theme/Theme.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPushButton>

namespace clew::ui {

QWidget* newPlayBar(PlayMode& mode)
{
    auto* bar = new QWidget;
    auto* moves = new QLabel;
    moves->setObjectName("walkMoves");
    moves->setFont(boldFont());
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(6, 0, 0, 0);
    row->setSpacing(6);
    row->addWidget(moves, 1);
    QPushButton* race = addButton(*row, "walkRace", PlayMode::tr("Race a Solver"),
                                  PlayMode::tr("Replay your walk beside a solver's search"));
    race->setMenu(new QMenu(race));
    race->setMinimumWidth(race->sizeHint().width() + 20); // Room for the menu's arrow.
    for (const Solver& solver : solvers()) {
        race->menu()
            ->addAction(qstr(solver.narration.title), &mode,
                        [&mode, &solver] { mode.race(solver); })
            ->setObjectName("race-" + qstr(solver.name));
    }
    QPushButton* again = addButton(*row, "walkAgain", PlayMode::tr("Start Again"),
                                   PlayMode::tr("Walk this maze again"));
    QObject::connect(again, &QPushButton::clicked, &mode, [&mode] {
        mode.begin();
        emit mode.needsKeys();
    });
    QObject::connect(addButton(*row, "walkAnother", PlayMode::tr("Another Maze"),
                               PlayMode::tr("Walk a new maze of this size")),
                     &QPushButton::clicked, &mode, &PlayMode::another);
    QObject::connect(
        addButton(*row, "walkStop", PlayMode::tr("Stop"), PlayMode::tr("Stop playing")),
        &QPushButton::clicked, &mode, [&mode] { mode.setOn(false); });
    QObject::connect(&mode, &PlayMode::changed, bar, [=, &mode] {
        const Walk* walk = mode.walk();
        moves->setText(walk != nullptr ? qstr(counted(walk->moves(), "move")) : QString());
        race->setEnabled(walk != nullptr && walk->isAtExit());
        again->setEnabled(walk != nullptr && walk->moves() > 0);
    });
    return bar;
}

QWidget* newPlayWords(PlayMode& mode)
{
    auto* label = new ReplyLabel("walkWords");
    QObject::connect(&mode, &PlayMode::changed, label, [label, &mode] {
        const bool out = mode.walk() != nullptr && mode.walk()->isAtExit();
        label->say(mode.words() +
                       (out ? PlayMode::tr(" Now race your walk against a solver.") : QString()),
                   out ? std::optional(Colours::of().startPixel) : std::nullopt);
    });
    return label;
}

} // namespace clew::ui
