#include "ui/export/SlidesDialog.h"

#include "algorithms/Solve.h"
#include "export/sheets/SlidePage.h"
#include "maze/Error.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>

namespace clew::ui {

SlidesDialog::SlidesDialog(const ScreenState& shown, const Order& order, QWidget* parent)
    : OptionsDialog(tr("Make Slides"), tr("&Save…"), parent), m_layout(shown.maze->layout()),
      m_lesson(shown.lesson)
{
    const bool running = shown.lastStep > 0;
    if (running && !shown.race.empty()) {
        m_plans.push_back(shown.race);
        m_run->addItem(tr("The race on screen"));
    }
    if (running) {
        m_plans.push_back({shown.plan});
        m_run->addItem(
            tr("%1, as on screen").arg(QString::fromStdString(shown.plan.narration.title)));
    }
    for (const Solver& solver : shown.maze->hasEndpoints() ? solvers() : solvers().first(0)) {
        m_plans.push_back({solvingPlan(shown.maze, solver, order)});
        m_run->addItem(QString::fromStdString(solver.narration.title));
        if (!running && solver.name == shown.plan.narration.id) {
            m_run->setCurrentIndex(m_run->count() - 1);
        }
    }
    m_title->setText(QString::fromStdString(m_lesson.title));
    updateForRun();
    connect(m_run, &QComboBox::currentIndexChanged, this, &SlidesDialog::updateForRun);
    watchFields();
}

Slides SlidesDialog::slides() const
{
    const auto plans = m_plans.empty() ? std::vector<RunPlan>(1) : m_plans[m_run->currentIndex()];
    return {.layout = m_layout,
            .plan = plans[0],
            .steps = StepRange{m_first->value(), m_last->value()},
            .title = m_title->text().toStdString(),
            .colouring =
                m_blackAndWhite->isChecked() ? Colouring::BlackAndWhite : Colouring::Colour,
            .rival = plans.size() > 1 ? std::optional(plans[1]) : std::nullopt,
            .caption = m_lesson.caption,
            .shading = m_lesson.shading};
}

void SlidesDialog::updateForRun()
{
    Slides chosen = slides();
    const bool countable = !m_plans.empty() && longerSideOf(m_layout) <= longestSlideSide;
    const Step length = countable ? lengthOf(chosen) : 0;
    for (const auto& [box, step] : {std::pair(m_first, Step{1}), std::pair(m_last, mostSlides)}) {
        const QSignalBlocker blocker(box);
        box->setRange(0, static_cast<int>(length));
        box->setValue(static_cast<int>(step));
    }
    chosen.title.clear();
    m_title->setPlaceholderText(titleOf(chosen));
}

void SlidesDialog::refresh()
{
    const Slides chosen = slides();
    showOutcome(
        [&] {
            if (m_plans.empty()) {
                throw Error(tr("a search needs a start and a goal").toStdString());
            }
            const Step pages = checkedSteps(chosen).count();
            return pages == 1 ? tr("One page")
                              : tr("%L1 pages, one for each step; the limit is %L2")
                                    .arg(pages)
                                    .arg(mostSlides);
        },
        [chosen](QSize room, const Progress& progress) {
            return slidesPreview(chosen, room, progress);
        });
}

} // namespace clew::ui
