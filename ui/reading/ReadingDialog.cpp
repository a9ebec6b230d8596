#include "ui/reading/ReadingDialog.h"

#include "export/Picture.h"
#include "formats/EndpointChoices.h"
#include "ui/Strings.h"
#include "ui/export/Preview.h"
#include "ui/reading/SymbolTable.h"
#include "ui/theme/Labels.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QRadioButton>
#include <QRegularExpression>

namespace clew::ui {
namespace {

/// The reason for a question, with the folder removed from the file's name.
QString causeOfQuestion(const Question& question)
{
    static const QRegularExpression folder(R"(^(\w:)?[^:']*[/\\](?=[^/\\:]+:))");
    return sentenceOf(Error(question.cause())).remove(folder);
}

QString outcomeOfReading(const Maze& maze)
{
    const auto moves = fewestMoves(maze);
    return (!maze.hasEndpoints()
                ? ReadingDialog::tr(
                      "%1 cells. You can click the start and the goal once it is open.")
            : moves ? ReadingDialog::tr("%2 cells, with a route of %1.")
                          .arg(qstr(counted(*moves, "move")))
                    : ReadingDialog::tr("%1 cells, with no route."))
        .arg(qstr(maze.size()));
}

} // namespace

ReadingDialog::ReadingDialog(QWidget* parent, MazeReader read, ReadOptions options,
                             const std::optional<Question>& question)
    : QDialog(parent), m_read(std::move(read)), m_options(std::move(options)),
      m_choices(question ? question->choices() : std::vector<Choice>()),
      m_choiceButtons(new QButtonGroup(this)), m_table(new SymbolTable), m_format(new QComboBox),
      m_preview(new Preview), m_outcome(plainLabel())
{
    setObjectName("reading");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("How to Read It"));
    m_outcome->setObjectName("readingOutcome");
    m_outcome->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
    m_outcome->setMinimumHeight(2 * fontMetrics().lineSpacing());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    m_open = buttons->button(QDialogButtonBox::Open);
    m_open->setObjectName("openReading");
    connect(buttons, &QDialogButtonBox::accepted, this, &ReadingDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* layout = new QGridLayout(this);
    layout->setSpacing(10);
    layout->addWidget(
        plainLabel(question ? causeOfQuestion(*question)
                            : tr("Change the options until the picture shows the right maze.")),
        0, 0, 1, 2);
    layout->addWidget(addControls(), 1, 0, 2, 1);
    layout->addWidget(m_preview, 1, 1);
    layout->addWidget(m_outcome, 2, 1);
    layout->addWidget(buttons, 3, 0, 1, 2);
    layout->setColumnStretch(1, 1);
    layout->setRowStretch(1, 1);

    // If the question has no choices, the most likely legend is tried.
    m_legendIsEdited = question && m_choices.empty();
    m_table->setSymbols(question ? question->symbols() : std::vector<FoundSymbol>());
    connect(&m_job, &JobSlot::failed, this,
            [this](const QString& message) { showTrial({.outcome = message}); });
    resize(820, 520);
    tryAgain();
}

QWidget* ReadingDialog::addControls()
{
    auto* controls = new QWidget;
    controls->setMinimumWidth(44 * fontMetrics().averageCharWidth());
    auto* column = new QVBoxLayout(controls);
    column->setContentsMargins(0, 0, 0, 0);
    for (int place = 0; place < std::ssize(m_choices); ++place) {
        auto* button = new QRadioButton(qstr(capitalised(m_choices[place].meaning))
                                            .replace('&', "&&")
                                            .replace(" and ", "\nand "));
        button->setChecked(place == 0);
        m_choiceButtons->addButton(button, place);
        column->addWidget(button);
    }
    m_format->setObjectName("readAs");
    m_format->addItem(tr("Detect the format"));
    for (const Format& format : formats()) {
        m_format->addItem(qstr(format.title));
        if (&format == m_options.format) {
            m_format->setCurrentIndex(m_format->count() - 1);
        }
    }
    auto* form = new QFormLayout;
    form->addRow(tr("&Read as:"), m_format);
    column->addWidget(m_table, 1);
    column->addLayout(form);
    column->addStretch();

    const auto after = [this](bool legendIsEdited) {
        return [this, legendIsEdited] {
            m_legendIsEdited = legendIsEdited;
            tryAgain();
        };
    };
    connect(m_choiceButtons, &QButtonGroup::idClicked, this, after(false));
    connect(m_format, &QComboBox::activated, this, after(false));
    connect(m_table, &SymbolTable::edited, this, after(true));
    return controls;
}

ReadOptions ReadingDialog::options() const
{
    ReadOptions options = m_options;
    options.format =
        m_format->currentIndex() > 0 ? &formats()[m_format->currentIndex() - 1] : nullptr;
    if (const int chosen = m_choiceButtons->checkedId(); chosen >= 0) {
        options = withChoice(options, m_choices[chosen]);
    }
    if (m_legendIsEdited) {
        // Endpoints that were chosen under another legend may be walls under this one.
        options.legend = legendOf(m_table->symbols());
        options.start = options.legend.start.empty() ? m_options.start : std::nullopt;
        options.goals = options.legend.goal.empty() ? m_options.goals : std::vector<Cell>();
        options.swapEnds = options.swapEnds && options.legend.start.empty();
    }
    return options;
}

void ReadingDialog::accept()
{
    const int chosen = m_choiceButtons->checkedId();
    const ReadOptions said = chosen >= 0 ? m_choices[chosen].options : ReadOptions();
    const bool marksEnds = said.start && !legendOf(m_table->symbols()).start.empty();
    if (m_legendIsEdited || said.legend != clew::Legend() || marksEnds) {
        rememberLegend(m_table->symbols());
    }
    QDialog::accept();
}

void ReadingDialog::tryAgain()
{
    m_open->setEnabled(false);
    m_outcome->setText(tr("Reading…"));
    const auto attempt = [read = m_read, said = options()](const Progress& progress) {
        ReadOptions options = said;
        options.progress = progress;
        try {
            const auto file = std::make_shared<const MazeFile>(read(options));
            return Trial{file, file->symbols, outcomeOfReading(file->maze)};
        } catch (const Question& question) {
            return Trial{nullptr, question.symbols(), causeOfQuestion(question)};
        }
    };
    m_job.start({}, attempt, [this](Trial trial) { showTrial(std::move(trial)); });
}

void ReadingDialog::showTrial(Trial trial)
{
    if (!m_legendIsEdited) {
        m_table->setSymbols(std::move(trial.symbols));
    }
    m_table->setVisible(!m_table->symbols().empty());
    m_outcome->setText(trial.outcome);
    m_open->setEnabled(trial.file != nullptr);
    m_open->setDefault(true);
    const auto painting = [file = trial.file](QSize room, const Progress& progress) {
        constexpr double largestCell = 48;
        return pictureImage(bareMaze({file, &file->maze}), {.cellSize = largestCell}, room,
                            progress);
    };
    m_preview->request(trial.file ? Preview::Painting(painting) : nullptr);
}

} // namespace clew::ui
