#include "ui/practice/PracticeMode.h"

#include "maze/Error.h"
#include "ui/Strings.h"
#include "ui/view/MazeInput.h"

#include <QKeyEvent>

namespace clew::ui {

PracticeMode::PracticeMode(Inspection& inspection, QWidget& window)
    : HandsOnMode(inspection, window)
{
    connect(&inspection, &Inspection::moveMade, this,
            [this](Cell cell, std::optional<std::size_t> entry) {
                act([&](Practice& practice) {
                    // On a large maze the panel may still be showing the step before.
                    const bool inStep = bench().playback().step() == practice.step();
                    return entry && inStep ? practice.takeEntry(*entry) : practice.choose(cell);
                });
            });
}

void PracticeMode::prepare()
{
    if (SearchChoice search = bench().choices().search;
        search.solver.isMine() || !search.solver.builtIn().byHand) {
        search.solver = SolverChoice();
        bench().chooseSearch(search);
    }
}

void PracticeMode::forget()
{
    m_practice.reset();
    present();
}

std::optional<Step> PracticeMode::userStep() const
{
    return m_practice ? std::optional(m_practice->step()) : std::nullopt;
}

void PracticeMode::begin()
{
    m_practice.reset();
    const SearchChoice& search = bench().choices().search;
    try {
        if (search.solver.isMine()) {
            throw Error(tr("choose one of Clew's own searches to practise").toStdString());
        }
        m_practice = std::make_unique<Practice>(bench().document().maze(), search.solver.builtIn(),
                                                search.order);
        m_reply = {.message = m_practice->sentence()};
        inspection().select(std::nullopt);
        bench().showPractice(m_practice->plan());
    } catch (const std::exception& error) {
        m_practice.reset();
        m_reply = {Practice::Reply::Kind::Wrong, sentenceOf(error).toStdString()};
    }
    present();
}

void PracticeMode::act(const std::function<Practice::Reply(Practice&)>& move)
{
    if (!isShown()) {
        return;
    }
    const TieChoices ties = m_practice->ties();
    m_reply = move(*m_practice);
    emit needsKeys();
    if (m_practice->ties() != ties) {
        bench().showPractice(m_practice->plan());
    }
    present();
}

void PracticeMode::present()
{
    if (m_practice) {
        inspection().setPractising(Inspection::Practising{m_practice->current(), m_reply.cell});
        bench().playback().seek(m_practice->step());
    } else {
        inspection().setPractising(std::nullopt);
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

std::function<void()> PracticeMode::actionFor(const QKeyEvent& event)
{
    // Just after an edited maze was replaced, a notice has said that Undo brings the maze back.
    if (event.matches(QKeySequence::Undo) &&
        (m_practice->canUndo() || !bench().notices().isOfferingUndo())) {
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

} // namespace clew::ui
