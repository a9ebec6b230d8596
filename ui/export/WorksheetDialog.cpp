#include "ui/export/WorksheetDialog.h"

#include "maze/Error.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QRegularExpressionValidator>
#include <QSpinBox>

namespace clew::ui {

WorksheetDialog::WorksheetDialog(Recipe recipe, QWidget* parent)
    : OptionsDialog(tr("Make Worksheets"), tr("&Save…"), parent), m_recipe(std::move(recipe)),
      m_exercise(add<QComboBox>(tr("&Exercise:"))), m_title(add<QLineEdit>(tr("&Title:"))),
      m_count(add<QSpinBox>(tr("&Mazes:"))), m_perPage(add<QComboBox>(tr("To &a page:"))),
      m_paper(add<QComboBox>(tr("&Paper:"))), m_rows(add<QSpinBox>(tr("&Rows:"))),
      m_cols(add<QSpinBox>(tr("C&olumns:"))), m_generator(add<QComboBox>(tr("&Generator:"))),
      m_seed(add<QLineEdit>(tr("&First seed:"))),
      m_blackAndWhite(add<QCheckBox>(tr("&Black and white")))
{
    m_exercise->addItem(tr("Find the route"));
    m_exercise->addItem(tr("Trace the stack (depth-first)"), "dfs");
    m_exercise->addItem(tr("Trace the queue (breadth-first)"), "bfs");
    m_count->setRange(1, mostWorksheetMazes);
    m_count->setValue(4);
    for (const int perPage : mazesPerPage) {
        m_perPage->addItem(QString::number(perPage));
    }
    m_paper->addItems({tr("A4"), tr("Letter")});
    const bool letter =
        locale().territory() == QLocale::UnitedStates || locale().territory() == QLocale::Canada;
    m_paper->setCurrentIndex(static_cast<int>(letter ? Paper::Letter : Paper::A4));
    for (const Generator& generator : generators()) {
        m_generator->addItem(QString::fromStdString(generator.narration.title));
        if (generator.name == m_recipe.generator) {
            m_generator->setCurrentIndex(m_generator->count() - 1);
        }
    }
    m_seed->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{0,20}"), this));
    m_seed->setText(QString::number(m_recipe.seed));

    const bool printable = std::max(m_recipe.size.rows, m_recipe.size.cols) <= longestWorksheetSide;
    const Size size = printable ? m_recipe.size : Recipe().size;
    suitExercise();
    m_rows->setValue(size.rows);
    m_cols->setValue(size.cols);
    connect(m_exercise, &QComboBox::currentIndexChanged, this, &WorksheetDialog::suitExercise);
    watchFields();
}

Exercise WorksheetDialog::exercise() const
{
    return m_exercise->currentIndex() == 0 ? Exercise::Mazes : Exercise::Tracing;
}

Worksheet WorksheetDialog::worksheet() const
{
    const bool tracing = exercise() == Exercise::Tracing;
    return {.exercise = exercise(),
            .recipe = {.size = {m_rows->value(), m_cols->value()},
                       .generator = generators()[m_generator->currentIndex()].name,
                       .seed = m_seed->text().toULongLong(),
                       .braid = m_recipe.braid,
                       .mud = tracing ? 0 : m_recipe.mud},
            .count = m_count->value(),
            .perPage = tracing ? 1 : mazesPerPage[m_perPage->currentIndex()],
            .paper = static_cast<Paper>(m_paper->currentIndex()),
            .title = m_title->text().toStdString(),
            .solver = tracing ? &solverNamed(m_exercise->currentData().toString().toStdString())
                              : nullptr,
            .colouring =
                m_blackAndWhite->isChecked() ? Colouring::BlackAndWhite : Colouring::Colour};
}

void WorksheetDialog::suitExercise()
{
    const bool tracing = exercise() == Exercise::Tracing;
    Size size{m_rows->value(), m_cols->value()};
    if (std::exchange(m_sizedFor, exercise()) != exercise()) {
        std::swap(size, m_otherSize);
    }
    for (const auto& [box, value] : {std::pair(m_rows, size.rows), std::pair(m_cols, size.cols)}) {
        const QSignalBlocker blocker(box);
        box->setRange(1, tracing ? longestTracingSide : longestWorksheetSide);
        box->setValue(value);
    }
    m_perPage->setEnabled(!tracing);
    m_title->setPlaceholderText(QString::fromUtf8(usualTitle(exercise())));
}

void WorksheetDialog::refresh()
{
    const Worksheet sheet = worksheet();
    showOutcome(
        [&] {
            bool isSeed = false;
            m_seed->text().toULongLong(&isSeed);
            if (!isSeed) {
                throw Error(tr("a seed is a whole number from 0 to %1")
                                .arg(std::numeric_limits<Seed>::max())
                                .toStdString());
            }
            checkWorksheet(sheet);
            if (sheet.exercise == Exercise::Tracing) {
                return tr("An empty table for each maze, and the filled tables at the back");
            }
            const int pages = (sheet.count + sheet.perPage - 1) / sheet.perPage;
            return pages == 1 ? tr("One page of mazes, and one of answers")
                              : tr("%L1 pages of mazes, and as many of answers").arg(pages);
        },
        [sheet](QSize room, const Progress& progress) {
            return worksheetPreview(sheet, room, progress);
        });
}

} // namespace clew::ui
