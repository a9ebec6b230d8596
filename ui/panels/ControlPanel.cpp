#include "ui/panels/ControlPanel.h"

#include "algorithms/Generate.h"
#include "maze/Error.h"
#include "ui/Actions.h"
#include "ui/Strings.h"
#include "ui/panels/Controls.h"
#include "ui/panels/ShapeBox.h"
#include "ui/panels/SizeSlider.h"
#include "ui/theme/Icons.h"
#include "ui/theme/Labels.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpressionValidator>
#include <QSlider>
#include <QSpinBox>
#include <QToolButton>

namespace clew::ui {
namespace {

constexpr int largestTypedSide = 10'000;
constexpr int percent = 100;

void addAlgorithm(QComboBox& box, const std::string& name, const Narration& narration)
{
    box.addItem(qstr(narration.title), qstr(name));
    box.setItemData(box.count() - 1, plainToolTip(qstr(narration.description)), Qt::ToolTipRole);
}

void showData(QComboBox& box, const std::string& data)
{
    box.setCurrentIndex(std::max(0, box.findData(qstr(data))));
}

std::string dataOf(const QComboBox& box)
{
    return box.currentData().toString().toStdString();
}

bool isPlain(const Recipe& recipe)
{
    return recipe.shape.isRectangle() && recipe.grid == squareGrid.name;
}

} // namespace

ControlPanel::ControlPanel(Inspection& inspection, const Actions& actions)
    : m_inspection(inspection), m_bench(inspection.bench())
{
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(12, 8, 12, 2);
    column->setSpacing(4);
    addMazeControls(*column, actions);
    column->addItem(new QSpacerItem(0, 18, QSizePolicy::Minimum, QSizePolicy::Maximum));
    addSearchControls(*column, actions);
    auto* lab = new QToolButton;
    lab->setObjectName("checkMyLab");
    lab->setText(tr("Check your own lab…"));
    lab->setToolTip(actions.openLab->toolTip());
    lab->setAutoRaise(true);
    lab->setIcon(icon("lab"));
    lab->setIconSize({12, 12});
    lab->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    connect(lab, &QToolButton::clicked, actions.openLab, &QAction::trigger);
    column->addWidget(lab);
    column->addStretch();
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    connect(&m_bench, &Workbench::choicesChanged, this, &ControlPanel::refresh);
    connect(&m_inspection, &Inspection::shadingChanged, this, &ControlPanel::refresh);
    connect(&m_bench, &Workbench::showingChanged, this,
            [this] { m_seedTyped = m_seedTyped && m_bench.showing() == Workbench::Showing::Maze; });
    refresh();
}

QSize ControlPanel::sizeHint() const
{
    const int comfortable = fontMetrics().horizontalAdvance('0') * 31;
    return {std::max(comfortable, widget()->minimumSizeHint().width()),
            widget()->sizeHint().height()};
}

void ControlPanel::addMazeControls(QBoxLayout& column, const Actions& actions)
{
    QGridLayout& grid = addGrid(column);
    m_rows = addDial(grid, new SizeSlider, "rows", tr("Ro&ws"),
                     tr("The maze's height. Type up to 10,000."),
                     [](Recipe& recipe, int value) { recipe.size.rows = value; });
    m_cols = addDial(grid, new SizeSlider, "cols", tr("&Columns"),
                     tr("The maze's width. Type up to 10,000."),
                     [](Recipe& recipe, int value) { recipe.size.cols = value; });
    for (const Dial& side : {m_rows, m_cols}) {
        const QSignalBlocker spin(side.spin);
        side.spin->setRange(1, largestTypedSide);
    }

    m_generator = addRow(grid, comboBox(), "generator", tr("&Generator"),
                         tr("The algorithm that makes the maze"));
    for (const Generator& generator : generators()) {
        addAlgorithm(*m_generator, generator.name, generator.narration);
    }
    connect(m_generator, &QComboBox::activated, this, [this] {
        changeRecipe([this](Recipe& recipe) { recipe.generator = dataOf(*m_generator); });
    });

    m_seed = addRow(grid, new QLineEdit, "seed", tr("See&d"),
                    tr("Type a seed and press Enter to bring its maze back"));
    m_seed->setValidator(new QRegularExpressionValidator(QRegularExpression(" *\\d* *"), m_seed));
    m_seed->setPlaceholderText(tr("none"));
    connect(m_seed, &QLineEdit::textEdited, this, [this] { m_seedTyped = true; });
    connect(m_seed, &QLineEdit::returnPressed, this, [this] { m_seedTyped = false; });
    connect(m_seed, &QLineEdit::editingFinished, this, &ControlPanel::useTypedSeed);

    // The folded options come after the button, so that opening them cannot push it out of sight.
    column.addWidget(mainButton(*actions.generate, 0xFF2F62C8));
    QGridLayout& more = addFold(column, "mazeOptions", tr("&Loops, mud and shape"));
    m_braid = addDial(more, new QSlider(Qt::Horizontal), "braid", tr("&Loops"),
                      tr("The fraction of dead ends opened into loops"),
                      [](Recipe& recipe, int value) { recipe.braid = 1.0 * value / percent; });
    m_mud = addDial(more, new QSlider(Qt::Horizontal), "mud", tr("&Mud"),
                    tr("The fraction of cells that cost 5 to enter, not 1"),
                    [](Recipe& recipe, int value) { recipe.mud = 1.0 * value / percent; });
    for (const Dial& share : {m_braid, m_mud}) {
        share.slider->setMaximum(percent);
        share.spin->setMaximum(percent);
        share.spin->setSuffix("%");
    }
    m_shape =
        addRow(more, new ShapeBox(m_bench), "shape", tr("Sha&pe"), tr("The outline of the maze"));
    m_grid = addRow(more, comboBox(), "grid", tr("Gr&id"), tr("The shape of each cell"));
    for (const GridKind* kind : gridKinds()) {
        m_grid->addItem(qstr(kind->title), qstr(kind->name));
    }
    connect(m_grid, &QComboBox::activated, this, &ControlPanel::chooseGrid);
}

void ControlPanel::chooseGrid()
{
    const GridKind& kind = gridNamed(dataOf(*m_grid));
    changeRecipe([&](Recipe& recipe) { recipe = recipe.movedTo(kind); });
}

void ControlPanel::addSearchControls(QBoxLayout& column, const Actions& actions)
{
    m_solver = addRow(addGrid(column), comboBox(), "solver", tr("&Solver"),
                      tr("The algorithm that solves the maze"));
    QPushButton* clear = buttonFor(*actions.clearSearch);
    clear->setText(tr("Clear"));
    clear->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    clear->setFixedWidth(fontMetrics().horizontalAdvance(clear->text()) + 24);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(mainButton(*actions.solve, 0xFF1B7F3B), 1);
    buttons->addWidget(clear);
    column.addLayout(buttons);
    QGridLayout& more = addFold(column, "searchOptions", tr("&Order, race and overlay"));
    m_order = addRow(more, comboBox(), "order", tr("&Order"),
                     tr("The order in which a cell's neighbours are tried"));
    m_rival = addRow(more, comboBox(), "rival", tr("R&ace"), tr("A second solver, side by side"));
    m_shading = addRow(more, comboBox(), "overlay", tr("Overla&y"), tr("A number for each cell"));

    m_rival->addItem(tr("Nobody"));
    for (const SolverChoice choice : SolverChoice::all()) {
        addAlgorithm(*m_solver, choice.name(), choice.narration());
        addAlgorithm(*m_rival, choice.name(), choice.narration());
    }
    Order order = compass;
    do {
        const QString letters = qstr(toString(order));
        m_order->addItem(letters.split("", Qt::SkipEmptyParts).join(", "), letters);
    } while (std::ranges::next_permutation(order).found);
    for (QComboBox* box : {m_solver, m_rival, m_order}) {
        connect(box, &QComboBox::activated, this, &ControlPanel::chooseSearch);
    }
    m_shading->addItems({tr("None"), tr("Visit order"), tr("Distance"), tr("Cost")});
    connect(m_shading, &QComboBox::activated, this,
            [this](int index) { m_inspection.setShading(static_cast<Shading>(index)); });
}

ControlPanel::Dial ControlPanel::addDial(QGridLayout& grid, QSlider* slider, const char* name,
                                         const QString& label, const QString& tip,
                                         const std::function<void(Recipe&, int)>& set)
{
    const Dial dial{slider, addRow(grid, new QSpinBox, name, label, tip)};
    dial.spin->setObjectName(QStringLiteral("%1Spin").arg(name));
    grid.addWidget(named(slider, QStringLiteral("%1Slider").arg(name), label, tip), grid.rowCount(),
                   0, 1, -1);
    dial.spin->setKeyboardTracking(false); // Or typing 10000 would apply 1, 10, 100 and 1000 first.
    dial.spin->setMinimumWidth(fontMetrics().horizontalAdvance("00000") + 28);
    const auto use = [this, set](int value) {
        changeRecipe([&](Recipe& recipe) { set(recipe, value); });
    };
    connect(dial.slider, &QSlider::valueChanged, this, use);
    connect(dial.spin, &QSpinBox::valueChanged, this, use);
    return dial;
}

void ControlPanel::Dial::show(int value) const
{
    const QSignalBlocker quietSlider(slider);
    const QSignalBlocker quietSpin(spin);
    slider->setValue(value);
    if (spin->value() != value) {
        spin->setValue(value);
    }
}

void ControlPanel::changeRecipe(const std::function<void(Recipe&)>& change)
{
    Recipe recipe = m_bench.choices().recipe;
    change(recipe);
    try {
        if (!isPlain(recipe)) {
            checkRecipe(recipe);
        }
    } catch (const Error& error) { // For example, the size may be too small for the shape.
        refresh();
        m_bench.notices().say(sentenceOf(error));
        return;
    }
    m_bench.showRecipe(recipe);
}

void ControlPanel::useTypedSeed()
{
    if (!m_seed->isModified()) {
        return;
    }
    m_seed->setModified(false);
    const QString typed = m_seed->text().trimmed();
    bool isSeed = false;
    const Seed seed = typed.toULongLong(&isSeed);
    if (isSeed) {
        changeRecipe([seed](Recipe& recipe) { recipe.seed = seed; });
        return;
    }
    m_seedTyped = false;
    refresh();
    if (!typed.isEmpty()) {
        m_bench.notices().say(
            tr("A seed is a whole number from 0 to %1.").arg(std::numeric_limits<Seed>::max()));
    }
}

Seed ControlPanel::takeSeed()
{
    useTypedSeed();
    return std::exchange(m_seedTyped, false) ? m_bench.choices().recipe.seed : freshSeed();
}

void ControlPanel::chooseSearch()
{
    m_bench.chooseSearch({*SolverChoice::named(dataOf(*m_solver)),
                          SolverChoice::named(dataOf(*m_rival)), *parseOrder(dataOf(*m_order))});
}

void ControlPanel::refresh()
{
    const auto& [recipe, search, mySolver] = m_bench.choices();
    for (const auto& [dial, side] :
         {std::pair(m_rows, recipe.size.rows), {m_cols, recipe.size.cols}}) {
        const QSignalBlocker quiet(dial.spin);
        if (const int most = std::max(largestTypedSide, side); dial.spin->maximum() != most) {
            dial.spin->setMaximum(most); // A file may hold a longer maze.
        }
        dial.show(side);
    }
    m_braid.show(qRound(recipe.braid * percent));
    m_mud.show(qRound(recipe.mud * percent));
    showData(*m_generator, recipe.generator);
    showData(*m_grid, recipe.grid);
    for (QWidget* control : std::initializer_list<QWidget*>{m_cols.slider, m_cols.spin, m_shape}) {
        control->setEnabled(gridNamed(recipe.grid).takesShapes());
    }
    if (!m_seed->isModified()) {
        m_seed->setText(m_bench.isRecipeShown() ? QString::number(recipe.seed) : QString());
    }
    showData(*m_solver, search.solver.name());
    showData(*m_rival, search.rival ? search.rival->name() : "");
    showData(*m_order, toString(search.order));
    m_shading->setCurrentIndex(static_cast<int>(m_inspection.shading()));

    // Opens the folded options if one of them is in use.
    if (recipe.braid > 0 || recipe.mud > 0 || !isPlain(recipe)) {
        unfoldOnce(*m_braid.spin);
    }
    if (search.rival || search.order != compass || m_shading->currentIndex() > 0) {
        unfoldOnce(*m_order);
    }
}

} // namespace clew::ui
