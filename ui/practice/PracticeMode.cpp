#include "ui/practice/PracticeMode.h"

#include "maze/Error.h"
#include "ui/Strings.h"
#include "ui/view/MazeInput.h"

#include <QAbstractSlider>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenuBar>

namespace clew::ui {
namespace {

/// A slider or a list keeps the focus after a click, but needs the keys only if Tab led to it.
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

PracticeMode::PracticeMode(Inspection& inspection, QWidget& window)
    : m_inspection(inspection), m_bench(inspection.bench()), m_window(window)
{
    // The workbench finishes what it is doing first, since a bare maze may be only on its way.
    connect(&m_bench, &Workbench::showingChanged, this, &PracticeMode::followBench,
            Qt::QueuedConnection);
    connect(&m_bench.editor(), &Editor::changed, this, &PracticeMode::followBench,
            Qt::QueuedConnection);
    connect(&m_bench.playback(), &Playback::moved, this, &PracticeMode::holdStep,
            Qt::QueuedConnection);
    connect(&inspection, &Inspection::moveMade, this,
            [this](Cell cell, std::optional<std::size_t> entry) {
                act([&](Practice& practice) {
                    // On a large maze the panel may still be showing the step before.
                    const bool inStep = m_bench.playback().step() == practice.step();
                    return entry && inStep ? practice.takeEntry(*entry) : practice.choose(cell);
                });
            });
}

void PracticeMode::setOn(bool on)
{
    if (std::exchange(m_on, on) == on) {
        return;
    }
    if (on) {
        QApplication::instance()->installEventFilter(this);
        if (m_bench.document().maze()->hasEndpoints()) {
            m_bench.editor().setOn(false);
        }
        if (SearchChoice search = m_bench.choices().search;
            search.solver.isMine() || !search.solver.builtIn().byHand) {
            search.solver = SolverChoice();
            m_bench.chooseSearch(search);
        }
        m_bench.clearSearch();
        begin();
        emit needsKeys();
    } else {
        QApplication::instance()->removeEventFilter(this);
        m_practice.reset();
        present();
        if (m_bench.showing() == Workbench::Showing::Practice) {
            m_bench.clearSearch();
        }
    }
    emit toggled(on);
}

void PracticeMode::begin()
{
    m_practice.reset();
    const SearchChoice& search = m_bench.choices().search;
    try {
        if (search.solver.isMine()) {
            throw Error(tr("choose one of Clew's own searches to practise").toStdString());
        }
        m_practice = std::make_unique<Practice>(m_bench.document().maze(), search.solver.builtIn(),
                                                search.order);
        m_reply = {.message = m_practice->sentence()};
        m_inspection.select(std::nullopt);
        m_bench.showPractice(m_practice->plan());
    } catch (const std::exception& error) {
        m_practice.reset();
        m_reply = {Practice::Reply::Kind::Wrong, sentenceOf(error).toStdString()};
    }
    present();
}

void PracticeMode::followBench()
{
    if (!m_on) {
        return;
    }
    if (m_bench.showing() == Workbench::Showing::Practice) {
        setOn(!m_bench.editor().isOn());
    } else if (!m_bench.isBare()) {
        setOn(false);
    } else {
        begin();
    }
}

/// Whatever asks to play or to seek, the run stays at the user's step.
void PracticeMode::holdStep()
{
    Playback& playback = m_bench.playback();
    if (m_practice && m_bench.showing() == Workbench::Showing::Practice &&
        playback.motion() != Playback::Motion::Seeking &&
        (playback.isPlaying() || playback.step() != m_practice->step())) {
        playback.seek(m_practice->step());
    }
}

void PracticeMode::act(const std::function<Practice::Reply(Practice&)>& move)
{
    if (!m_practice || m_bench.showing() != Workbench::Showing::Practice) {
        return;
    }
    const TieChoices ties = m_practice->ties();
    m_reply = move(*m_practice);
    emit needsKeys();
    if (m_practice->ties() != ties) {
        m_bench.showPractice(m_practice->plan());
    }
    present();
}

void PracticeMode::present()
{
    if (m_practice) {
        m_inspection.setPractising(Inspection::Practising{m_practice->current(), m_reply.cell});
        m_bench.playback().seek(m_practice->step());
    } else {
        m_inspection.setPractising(std::nullopt);
    }
    emit changed();
}

void PracticeMode::hint()
{
    act(&Practice::hint);
}

void PracticeMode::undo()
{
    act([](Practice& practice) {
        practice.undo();
        return Practice::Reply{.message = practice.sentence()};
    });
}

void PracticeMode::another()
{
    Recipe recipe = m_bench.choices().recipe;
    recipe.seed = freshSeed();
    m_bench.showRecipe(recipe);
    emit needsKeys();
}

std::function<void()> PracticeMode::actionFor(const QKeyEvent& event)
{
    // Just after an edited maze was replaced, Undo has been promised to bring that back.
    if (event.matches(QKeySequence::Undo) &&
        (m_practice->canUndo() || !m_bench.notices().isOfferingUndo())) {
        return [this] { undo(); };
    }
    if ((event.modifiers() & ~Qt::KeypadModifier) != Qt::NoModifier) {
        return {};
    }
    if (const auto side = arrowOf(event.key())) {
        return [this, side] { act([&](Practice& practice) { return practice.add(*side); }); };
    }
    if (event.key() == Qt::Key_Backspace) {
        return [this] { act(&Practice::takeNext); };
    }
    if (event.key() == Qt::Key_H) {
        return [this] { hint(); };
    }
    return {};
}

bool PracticeMode::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) {
        return false;
    }
    const auto* control = qobject_cast<QWidget*>(watched);
    const QWidget* focused = QApplication::focusWidget();
    if (!m_practice || control == nullptr || control->window() != &m_window ||
        (focused != nullptr && needsItsKeys(*focused))) {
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
