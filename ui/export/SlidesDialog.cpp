#include "ui/export/SlidesDialog.h"

#include "algorithms/Solve.h"
#include "maze/Error.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>

namespace clew::ui {

SlidesDialog::SlidesDialog(const Shown& shown, const Order& order, QWidget* parent)
    : OptionsDialog(tr("Make Slides"), tr("&Save…"), parent), m_size(shown.maze->size())
{
    const bool running = shown.lastStep > 0;
    if (running) {
        m_plans.push_back(shown.plan);
        m_run->addItem(
            tr("%1, as on screen").arg(QString::fromStdString(shown.plan.narration.title)));
    }
    for (const Solver& solver : shown.maze->hasEndpoints() ? solvers() : solvers().first(0)) {
        m_plans.push_back(solvingPlan(shown.maze, solver, order));
        m_run->addItem(QString::fromStdString(solver.narration.title));
        if (!running && solver.name == shown.plan.narration.id) {
            m_run->setCurrentIndex(m_run->count() - 1);
        }
    }
    suitRun();
    connect(m_run, &QComboBox::currentIndexChanged, this, &SlidesDialog::suitRun);
    watchFields();
}

Slides SlidesDialog::slides() const
{
    return {.size = m_size,
            .plan = m_plans.empty() ? RunPlan() : m_plans[m_run->currentIndex()],
            .steps = StepRange{m_first->value(), m_last->value()},
            .title = m_title->text().toStdString(),
            .colouring =
                m_blackAndWhite->isChecked() ? Colouring::BlackAndWhite : Colouring::Colour};
}

void SlidesDialog::suitRun()
{
    const RunPlan plan = slides().plan;
    const bool countable =
        !m_plans.empty() && std::max(m_size.rows, m_size.cols) <= longestSlideSide;
    const Step length = countable ? countSteps(plan) : 0;
    for (const auto& [box, step] : {std::pair(m_first, Step{1}), std::pair(m_last, mostSlides)}) {
        const QSignalBlocker blocker(box);
        box->setRange(0, static_cast<int>(length));
        box->setValue(static_cast<int>(step));
    }
    m_title->setPlaceholderText(QString::fromStdString(plan.narration.title));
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
                              : tr("%L1 pages, one for each step; the most is %L2")
                                    .arg(pages)
                                    .arg(mostSlides);
        },
        [chosen](QSize room, const Progress& progress) {
            return slidesPreview(chosen, room, progress);
        });
}

} // namespace clew::ui
