#include "ui/practice/HandsOnMode.h"

#include <QAbstractSlider>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenuBar>

namespace clew::ui {
namespace {

/// A slider or a list keeps the focus after a click, but needs the keys only after Tab.
bool needsItsKeys(const QWidget& control)
{
    const bool chooses = qobject_cast<const QAbstractSlider*>(&control) != nullptr ||
                         qobject_cast<const QComboBox*>(&control) != nullptr;
    return (chooses && control.window()->testAttribute(Qt::WA_KeyboardFocusChange)) ||
           qobject_cast<const QLineEdit*>(&control) != nullptr ||
           qobject_cast<const QAbstractSpinBox*>(&control) != nullptr ||
           qobject_cast<const QMenuBar*>(&control) != nullptr;
}

} // namespace

HandsOnMode::HandsOnMode(Inspection& inspection, QWidget& window)
    : m_inspection(inspection), m_window(window)
{
    // Queued, because the workbench may show a maze briefly before it shows a run.
    connect(&bench(), &Workbench::showingChanged, this, &HandsOnMode::followBench,
            Qt::QueuedConnection);
    connect(&bench().editor(), &Editor::changed, this, &HandsOnMode::followBench,
            Qt::QueuedConnection);
    connect(&bench().playback(), &Playback::moved, this, &HandsOnMode::holdStep,
            Qt::QueuedConnection);
}

void HandsOnMode::setOn(bool on)
{
    if (std::exchange(m_on, on) == on) {
        return;
    }
    if (on) {
        emit starting();
        QApplication::instance()->installEventFilter(this);
        if (bench().document().maze()->hasEndpoints()) {
            bench().editor().setOn(false);
        }
        prepare();
        bench().clearSearch();
        begin();
        emit needsKeys();
    } else {
        QApplication::instance()->removeEventFilter(this);
        forget();
        if (bench().showing() == Workbench::Showing::Practice) {
            bench().clearSearch();
        }
    }
    emit toggled(on);
}

void HandsOnMode::followBench()
{
    if (!m_on) {
        return;
    }
    if (bench().showing() == Workbench::Showing::Practice) {
        setOn(!bench().editor().isOn());
    } else if (!bench().isBare()) {
        setOn(false);
    } else {
        begin();
    }
}

/// Keeps the run at the user's step, even if something else asks to play or to seek.
void HandsOnMode::holdStep()
{
    Playback& playback = bench().playback();
    if (isShown() && playback.motion() != Playback::Motion::Seeking &&
        (playback.isPlaying() || playback.step() != userStep())) {
        playback.seek(*userStep());
    }
}

void HandsOnMode::another()
{
    Recipe recipe = bench().choices().recipe;
    recipe.seed = freshSeed();
    bench().showRecipe(recipe);
    emit needsKeys();
}

bool HandsOnMode::isInWindow(const QObject& watched) const
{
    const auto* control = qobject_cast<const QWidget*>(&watched);
    return control != nullptr && control->window() == &m_window;
}

bool HandsOnMode::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) {
        return false;
    }
    const QWidget* focused = QApplication::focusWidget();
    if (!userStep() || !isInWindow(*watched) || (focused != nullptr && needsItsKeys(*focused))) {
        return false;
    }
    const auto action = actionFor(static_cast<QKeyEvent&>(*event));
    if (!action) {
        return false;
    }
    if (event->type() == QEvent::KeyPress) {
        action();
    }
    event->accept();
    return true;
}

} // namespace clew::ui
