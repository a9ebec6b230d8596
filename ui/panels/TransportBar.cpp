#include "ui/panels/TransportBar.h"

#include "ui/Actions.h"
#include "ui/Strings.h"
#include "ui/panels/Controls.h"
#include "ui/panels/TimelineSlider.h"
#include "ui/theme/Labels.h"
#include "ui/theme/Theme.h"
#include "ui/view/Banner.h"
#include "ui/view/EditBar.h"

#include <QAction>
#include <QPainter>
#include <QSlider>
#include <QToolButton>

namespace clew::ui {

TransportBar::TransportBar(Inspection& inspection, const Actions& actions)
    : m_inspection(inspection), m_controls(new QWidget), m_position(new QLabel),
      m_speed(named(new QSlider(Qt::Horizontal), "speed", tr("Speed"),
                    tr("From one step a second to as fast as the machine goes"))),
      m_rate(new QLabel), m_sentence(plainLabel())
{
    auto* row = new QHBoxLayout(m_controls);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(2);
    for (QAction* action :
         {actions.toStart, actions.stepBack, actions.play, actions.stepForward, actions.toEnd}) {
        auto* button = new QToolButton;
        button->setObjectName(action->objectName() + "Button");
        button->setDefaultAction(action);
        button->setAutoRaise(true);
        button->setAutoRepeat(action == actions.stepBack || action == actions.stepForward);
        button->setIconSize({18, 18});
        button->setMinimumSize(30, 30);
        row->addWidget(button);
    }
    m_position->setObjectName("position");
    m_speed->setRange(0, Speed::fastest);
    m_speed->setFixedWidth(120);
    m_rate->setMinimumWidth(fontMetrics().horizontalAdvance("9,999 steps/s"));
    row->addSpacing(8);
    row->addWidget(new TimelineSlider(inspection), 1);
    row->addSpacing(8);
    row->addWidget(m_position);
    row->addSpacing(16);
    row->addWidget(new QLabel(tr("Speed")));
    row->addSpacing(6);
    row->addWidget(m_speed);
    row->addSpacing(6);
    row->addWidget(m_rate);

    m_sentence->setObjectName("sentence");
    m_sentence->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_sentence->setIndent(6);
    m_sentence->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* wordsRow = new QWidget;
    m_words = new QHBoxLayout(wordsRow);
    m_words->setContentsMargins(0, 0, 0, 0);
    m_words->addWidget(m_sentence, 1);
    wordsRow->setMinimumHeight(2 * fontMetrics().lineSpacing()); // Room for a notice.
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 6, 10, 4);
    layout->setSpacing(2);
    layout->addWidget(m_controls);
    layout->addWidget(wordsRow);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);

    Playback& playback = inspection.playback();
    connect(m_speed, &QSlider::valueChanged, this, [&playback](int position) {
        Speed speed = playback.speed();
        speed.setPosition(position);
        playback.setSpeed(speed);
    });
    connect(&inspection, &Inspection::stepChanged, this, &TransportBar::refresh);
    Workbench& bench = inspection.bench();
    connect(&bench.editor(), &Editor::changed, this, &TransportBar::refresh);
    auto* banner = new Banner(*wordsRow, this);
    connect(&bench.notices(), &Notices::said, banner, &Banner::announce);
    connect(&bench.notices(), &Notices::withdrawn, banner, &QWidget::hide);
    refresh();
}

void TransportBar::setPresenting(bool presenting)
{
    m_presenting = presenting;
    showModeWidgets(m_showsModeWidgets);
    refresh();
}

void TransportBar::setPlayable(bool playable)
{
    m_playable = playable;
    showModeWidgets(m_showsModeWidgets);
}

void TransportBar::addModeWidgets(QWidget* controls, QWidget* sentence)
{
    controls->setMinimumHeight(m_controls->sizeHint().height());
    static_cast<QBoxLayout*>(layout())->insertWidget(0, controls);
    m_words->insertWidget(0, sentence, 1);
    m_modeWidgets = {controls, sentence};
    showModeWidgets(false);
}

void TransportBar::showModeWidgets(bool shows)
{
    m_showsModeWidgets = shows;
    m_controls->setVisible(!shows && !m_presenting && m_playable);
    m_sentence->setVisible(!shows && m_playable);
    for (QWidget* widget : m_modeWidgets) {
        widget->setVisible(shows);
    }
}

bool TransportBar::showsBothSentences() const
{
    return m_controls->isHidden() && m_inspection.playback().trackCount() > 1;
}

void TransportBar::refresh()
{
    const Playback& playback = m_inspection.playback();
    const QString last = numberText(playback.countedSteps()) + (playback.isComplete() ? "" : "+");
    const QString pattern = tr("step %1 of %2");
    m_position->setText(playback.step() <= playback.countedSteps()
                            ? pattern.arg(numberText(playback.step()), last)
                        : playback.countedSteps() == 0 ? tr("no steps")
                                                       : tr("after step %1").arg(last));
    // The timeline must not change its length under the pointer as the number grows.
    const QString widest = last.size() < 3 ? QStringLiteral("000") : last;
    m_position->setFixedWidth(fontMetrics().horizontalAdvance(pattern.arg(widest, widest)) + 4);
    if (!m_speed->isSliderDown()) {
        const QSignalBlocker quiet(m_speed);
        m_speed->setValue(playback.speed().position());
    }
    m_rate->setText(playback.speed().text());
    m_sentence->setFixedHeight((showsBothSentences() ? 4 : 2) * fontMetrics().lineSpacing());
    m_sentence->setText(sentence());
}

QString TransportBar::sentenceOfTrack(const Track& track) const
{
    const Playback& playback = m_inspection.playback();
    const QString text = qstr(sentenceAt(track.timeline(), track.narration()));
    const bool named = !text.isEmpty() && (playback.trackCount() > 1 || playback.step() == 0);
    return named ? qstr(track.narration().title) + ": " + text : text;
}

QString TransportBar::sentence() const
{
    const Playback& playback = m_inspection.playback();
    if (const Editor& editor = m_inspection.bench().editor();
        editor.isOn() && (playback.step() == 0 || playback.isAtEnd())) {
        return EditBar::hintFor(editor.tool()) + '\n' +
               tr("Keys: arrows move, %1 wall, M mud, B block, S start, G goal.")
                   .arg(m_inspection.bench().document().maze()->isSquare() ? tr("Shift+arrow")
                                                                           : tr("1 to 6"));
    }
    QString text = showsBothSentences() ? sentenceOfTrack(playback.track(0)) + '\n' +
                                              sentenceOfTrack(playback.track(1))
                                        : sentenceOfTrack(m_inspection.track());
    if (playback.isAtBreakpoint()) {
        text.prepend(tr("Paused at a breakpoint. "));
    }
    if (playback.firstStep() > 0) {
        text += '\n' + tr("History is full: steps before %1 can no longer be rewound.")
                           .arg(numberText(playback.firstStep()));
    }
    return text;
}

void TransportBar::paintEvent(QPaintEvent* /*event*/)
{
    QPainter(this).fillRect(0, 0, width(), 1, ruleColour(palette()));
}

} // namespace clew::ui
