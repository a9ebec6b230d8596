#include "ui/export/WorksheetDialog.h"

#include "maze/Error.h"
#include "maze/Words.h"
#include "render/Viewport.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QRegularExpressionValidator>
#include <QSpinBox>

#include <cmath>

namespace clew::ui {
namespace {

int percentOf(double share)
{
    return static_cast<int>(std::lround(100 * share));
}

/// Returns the exact original if the box shows it rounded, so that a seed keeps its maze.
double shareIn(const QSpinBox& box, double original)
{
    return box.value() == percentOf(original) ? original : box.value() / 100.0;
}

bool isAtLastItem(const QComboBox& box)
{
    return box.currentIndex() == box.count() - 1;
}

OnPaper printedIf(const QCheckBox& box)
{
    return box.isChecked() ? OnPaper::Yes : OnPaper::No;
}

} // namespace

WorksheetDialog::WorksheetDialog(const ScreenState& shown, Recipe recipe, const Order& order,
                                 QWidget* parent)
    : OptionsDialog(tr("Make Worksheets"), tr("&Save…"), parent,
                    {tr("Exer&cises"), tr("New ma&zes"), tr("Boo&k")}),
      m_shownMaze(shown.maze), m_recipe(std::move(recipe)), m_order(order)
{
    fillExerciseTab(shown);
    fillMazesTab();
    fillBookTab();
    connect(m_exercise, &QComboBox::currentIndexChanged, this, &WorksheetDialog::updateForExercise);
    connect(m_exam, &QCheckBox::toggled, this, [this] { m_answers->setCurrentIndex(1); });
    watchFields();
}

void WorksheetDialog::fillExerciseTab(const ScreenState& shown)
{
    m_exercise->addItem(tr("Find the route"));
    for (const Solver& solver : solvers()) {
        if (solver.byHand) {
            m_exercise->addItem(
                tr("Trace a search: %1").arg(QString::fromStdString(solver.narration.title)),
                QString::fromStdString(solver.name));
        }
    }
    m_source->addItems({tr("The maze on screen"), tr("New mazes")});
    m_source->setCurrentIndex(shown.recipe ? 1 : 0);
    m_count->setRange(1, mostWorksheetMazes);
    m_count->setValue(4);
    for (const int perPage : mazesPerPage) {
        m_perPage->addItem(QString::number(perPage));
    }
    for (const std::string& name : paperNames()) {
        m_paper->addItem(QString::fromStdString(capitalised(name)));
    }
    m_paper->addItem(tr("Another size"));
    m_paperSize->setText("6 x 9 in");
    const bool letter =
        locale().territory() == QLocale::UnitedStates || locale().territory() == QLocale::Canada;
    m_paper->setCurrentText(letter ? "Letter" : "A4");
    m_answers->addItems({tr("At the back"), tr("In a file of their own")});
}

void WorksheetDialog::fillMazesTab()
{
    const bool printable = std::max(m_recipe.size.rows, m_recipe.size.cols) <= longestWorksheetSide;
    const Size size = printable ? m_recipe.size : Recipe().size;
    updateForExercise();
    m_rows->setValue(size.rows);
    m_cols->setValue(size.cols);
    for (const Generator& generator : generators()) {
        m_generator->addItem(QString::fromStdString(generator.narration.title));
        if (generator.name == m_recipe.generator) {
            m_generator->setCurrentIndex(m_generator->count() - 1);
        }
    }

    for (const std::string& name : shapeNames()) {
        m_shapes.push_back(Shape::named(name));
    }
    if (std::ranges::count(m_shapes, m_recipe.shape) == 0) { // The user's own mask.
        m_shapes.push_back(m_recipe.shape);
    }
    for (const Shape& shape : m_shapes) {
        m_shape->addItem(QString::fromStdString(capitalised(shape.name())));
        if (shape == m_recipe.shape) {
            m_shape->setCurrentIndex(m_shape->count() - 1);
        }
    }
    m_shape->addItem(tr("Each in turn"));
    for (const GridKind* grid : gridKinds()) {
        m_grid->addItem(QString::fromUtf8(grid->title));
        if (grid->name == m_recipe.grid) {
            m_grid->setCurrentIndex(m_grid->count() - 1);
        }
    }
    m_grid->addItem(tr("Each in turn"));

    for (const auto& [box, share] :
         {std::pair(m_loops, m_recipe.braid), std::pair(m_mud, m_recipe.mud)}) {
        box->setRange(0, 100);
        box->setSingleStep(5);
        box->setSuffix(tr("%"));
        box->setValue(percentOf(share));
    }
    m_ends->addItems({tr("First and last cells"), tr("As far apart as possible")});
    m_deadEnds->setRange(0, mostDeadEnds);
    m_deadEnds->setSuffix(tr(" or more"));
    m_deadEnds->setSpecialValueText(tr("Any number"));
    m_seed->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{0,20}"), this));
    m_seed->setText(QString::number(m_recipe.seed));
}

void WorksheetDialog::fillBookTab()
{
    for (const auto& [box, first] :
         {std::pair(m_lastRows, m_rows), std::pair(m_lastCols, m_cols)}) {
        box->setRange(1, longestWorksheetSide);
        box->setValue(2 * first->value());
    }
    m_answersPerPage->setRange(0, mostAnswersPerPage);
    m_answersPerPage->setSpecialValueText(tr("Same as for mazes"));
    m_wallWidth->setRange(0, percentOf(widestWall));
    m_wallWidth->setSingleStep(5);
    m_wallWidth->setSuffix(tr("% of a cell"));
    m_wallWidth->setSpecialValueText(tr("Usual"));
    m_nameLine->setChecked(true);
    m_seeds->setChecked(true);
    m_gutter->setRange(0, 50);
    m_gutter->setSuffix(tr(" mm for the binding"));
    m_gutter->setSpecialValueText(tr("None"));
}

Exercise WorksheetDialog::exercise() const
{
    return m_exercise->currentIndex() == 0 ? Exercise::Mazes : Exercise::Tracing;
}

bool WorksheetDialog::usesShownMaze() const
{
    return m_source->currentIndex() == 0;
}

bool WorksheetDialog::separatesAnswers() const
{
    return m_answers->currentIndex() == 1;
}

Recipe WorksheetDialog::recipe() const
{
    const GridKind& grid =
        isAtLastItem(*m_grid) ? squareGrid : *gridKinds()[m_grid->currentIndex()];
    return {.size = {m_rows->value(), m_cols->value()},
            .generator = generators()[m_generator->currentIndex()].name,
            .seed = m_seed->text().toULongLong(),
            .braid = shareIn(*m_loops, m_recipe.braid),
            .mud = shareIn(*m_mud, m_recipe.mud),
            .shape = isAtLastItem(*m_shape) || !grid.takesShapes()
                         ? Shape()
                         : m_shapes[m_shape->currentIndex()],
            .grid = std::string(grid.name)};
}

Worksheet WorksheetDialog::worksheet() const
{
    Worksheet sheet{
        .exercise = exercise(),
        .paper = paperFrom(
            (isAtLastItem(*m_paper) ? m_paperSize->text() : m_paper->currentText()).toStdString()),
        .gutter = m_gutter->value() * pointsPerMillimetre,
        .title = m_title->text().toStdString(),
        .titlePage = printedIf(*m_titlePage),
        .author = m_author->text().toStdString(),
        .nameLine = printedIf(*m_nameLine),
        .seeds = printedIf(*m_seeds),
        .purpose = m_exam->isChecked() ? Purpose::Exam : Purpose::Study,
        .order = m_order,
        .colouring = m_blackAndWhite->isChecked() ? Colouring::BlackAndWhite : Colouring::Colour};
    if (m_wallWidth->value() > 0) {
        sheet.wallShare = m_wallWidth->value() / 100.0;
    }
    if (exercise() == Exercise::Tracing) {
        sheet.solver = &solverNamed(m_exercise->currentData().toString().toStdString());
    }
    if (usesShownMaze()) {
        sheet.maze = m_shownMaze;
        return sheet;
    }
    sheet.recipe = recipe();
    if (isAtLastItem(*m_shape) && gridNamed(sheet.recipe.grid).takesShapes()) {
        sheet.shapes = m_shapes;
    }
    if (isAtLastItem(*m_grid)) {
        sheet.grids = gridNames();
    }
    sheet.endpoints.farthest = sheet.endpoints.openEnds = m_ends->currentIndex() == 1;
    sheet.count = m_count->value();
    sheet.deadEnds = m_deadEnds->value();
    if (m_grows->isChecked()) {
        sheet.growTo = Size{m_lastRows->value(), m_lastCols->value()};
    }
    if (exercise() == Exercise::Mazes) {
        sheet.perPage = mazesPerPage[m_perPage->currentIndex()];
        sheet.answersPerPage =
            m_answersPerPage->value() > 0 ? m_answersPerPage->value() : sheet.perPage;
    }
    return sheet;
}

void WorksheetDialog::updateForExercise()
{
    const bool tracing = exercise() == Exercise::Tracing;
    Size size{m_rows->value(), m_cols->value()};
    if (std::exchange(m_sizedFor, exercise()) != exercise()) {
        std::swap(size, m_otherSize);
        const QSignalBlocker blocker(m_deadEnds);
        m_deadEnds->setValue(usualDeadEnds(exercise()));
    }
    for (const auto& [box, value] : {std::pair(m_rows, size.rows), std::pair(m_cols, size.cols)}) {
        const QSignalBlocker blocker(box);
        box->setRange(1, tracing ? longestTracingSide : longestWorksheetSide);
        box->setValue(value);
    }
    m_title->setPlaceholderText(QString::fromUtf8(usualTitle(exercise())));
}

void WorksheetDialog::enableFields()
{
    const bool generates = !usesShownMaze();
    for (QWidget* field :
         std::initializer_list<QWidget*>{m_count, m_rows, m_grid, m_generator, m_loops, m_mud,
                                         m_ends, m_deadEnds, m_seed, m_grows}) {
        allow(field, generates);
    }
    const bool hasColumns = generates && gridNamed(recipe().grid).takesShapes();
    allow(m_cols, hasColumns);
    allow(m_shape, hasColumns);
    allow(m_paperSize, isAtLastItem(*m_paper));
    allow(m_author, m_titlePage->isChecked());
    allow(m_perPage, generates && exercise() == Exercise::Mazes);
    allow(m_answersPerPage, m_perPage->isEnabled());
    allow(m_lastRows, generates && m_grows->isChecked());
    allow(m_lastCols, hasColumns && m_grows->isChecked());
    allow(m_answers, !m_exam->isChecked());
}

QString WorksheetDialog::outcomeOf(const Worksheet& sheet) const
{
    const QString second =
        separatesAnswers() ? tr(" in a second file, whose name ends in “-answers”") : QString();
    if (sheet.exercise == Exercise::Tracing) {
        return tr("An empty table for each maze, and the filled tables%1")
            .arg(separatesAnswers() ? second : tr(" at the back"));
    }
    const auto pagesAt = [&](int perPage) { return (sheet.count + perPage - 1) / perPage; };
    const int pages = pagesAt(sheet.perPage);
    const int answerPages = pagesAt(sheet.answersPerPage.value_or(sheet.perPage));
    const QString answers = answerPages == 1       ? tr("one")
                            : answerPages == pages ? tr("as many")
                                                   : QString::number(answerPages);
    return tr("%1 of mazes, and %2 of answers%3")
        .arg(pages == 1 ? tr("One page") : tr("%L1 pages").arg(pages), answers, second);
}

void WorksheetDialog::refresh()
{
    enableFields();
    const auto sheet = std::make_shared<Worksheet>();
    showOutcome(
        [&] {
            *sheet = worksheet();
            bool isSeed = false;
            m_seed->text().toULongLong(&isSeed);
            if (!isSeed && !usesShownMaze()) {
                throw Error(tr("a seed is a whole number from 0 to %1")
                                .arg(std::numeric_limits<Seed>::max())
                                .toStdString());
            }
            checkWorksheet(*sheet);
            return outcomeOf(*sheet);
        },
        [sheet](QSize room, const Progress& progress) {
            return worksheetPreview(*sheet, room, progress);
        });
}

} // namespace clew::ui
