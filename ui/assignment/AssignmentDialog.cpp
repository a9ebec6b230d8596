#include "ui/assignment/AssignmentDialog.h"

#include "formats/write/Output.h"
#include "text/PlainText.h"
#include "ui/Strings.h"
#include "ui/assignment/RunPermission.h"
#include "ui/jobs/JobDialog.h"
#include "ui/saving/SaveDialog.h"
#include "ui/theme/Labels.h"
#include "ui/theme/Theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace clew::ui {
namespace {

constexpr auto courseFromFile = "file";

} // namespace

AssignmentDialog::AssignmentDialog(const DraftRequest& suggested, const QString& reason,
                                   QWidget* parent)
    : QDialog(parent), m_folder(qstr(suggested.folder)), m_course(new QComboBox),
      m_fields(new QWidget), m_found(new QWidget), m_findings(plainLabel()),
      m_output(new QPlainTextEdit)
{
    setWindowTitle(tr("Describe Your Lab"));
    m_course->setObjectName("course");
    m_course->setAccessibleName(tr("Course"));
    m_course->addItem(tr("Let Clew find out, by running my program"));
    for (const BuiltInAssignment& one : builtInAssignments()) {
        if (!loadAssignment(std::string(one.name)).lab) {
            m_course->addItem(qstr(one.description), qstr(one.name));
        }
    }
    m_course->addItem(tr("My course gave me an assignment file"), courseFromFile);
    connect(m_course, &QComboBox::currentIndexChanged, this, &AssignmentDialog::refresh);

    auto* form = new QFormLayout(m_fields);
    form->setContentsMargins({});
    const auto field = [this](const char* name, const QString& text, const QString& hint) {
        auto* edit = new QLineEdit(text);
        edit->setObjectName(name);
        edit->setPlaceholderText(hint);
        connect(edit, &QLineEdit::textChanged, this, [this] {
            m_draft.reset();
            refresh();
        });
        return edit;
    };
    m_example = field(
        "example",
        suggested.example.empty() ? "" : QDir(m_folder).relativeFilePath(qstr(suggested.example)),
        tr("a maze file that your program solves"));
    m_command =
        field("command", qstr(commandText(suggested.command)), tr("such as python3 solver.py"));
    m_build = field("build", qstr(suggested.build), tr("if it must be compiled"));
    m_input = field("input", {}, tr("if it asks questions; \\n is Enter"));
    auto* browse = new QPushButton(tr("Ch&oose…"));
    browse->setAutoDefault(false);
    connect(browse, &QPushButton::clicked, this, &AssignmentDialog::chooseExample);
    auto* exampleRow = new QHBoxLayout;
    exampleRow->addWidget(m_example);
    exampleRow->addWidget(browse);
    auto* exampleLabel = new QLabel(tr("&Example maze:"));
    exampleLabel->setBuddy(m_example);
    form->addRow(exampleLabel, exampleRow);
    form->addRow(tr("&Build with:"), m_build);
    form->addRow(tr("&Run with:"), m_command);
    form->addRow(tr("Then t&ype:"), m_input);
    form->addRow(
        new QuietLabel(tr("It runs in a copy of your folder, as you: this is not a sandbox.")));

    auto* found = new QVBoxLayout(m_found);
    found->setContentsMargins({});
    m_findings->setObjectName("findings");
    m_output->setAccessibleName(tr("What your program printed"));
    m_output->setReadOnly(true);
    m_output->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_output->setFont(codeFont(font()));
    m_output->setFixedHeight(m_output->fontMetrics().lineSpacing() * 7);
    found->addWidget(m_output);
    found->addWidget(m_findings);
    found->addSpacing(4);
    found->addWidget(new QLabel(tr("What does your hand-out say?")));
    auto* boxes = new QGridLayout;
    found->addLayout(boxes);
    const auto box = [boxes](const char* name, const QString& text) {
        auto* check = new QCheckBox(text);
        check->setObjectName(name);
        boxes->addWidget(check, boxes->count() / 2, boxes->count() % 2);
        return check;
    };
    m_shortest = box("shortest", tr("The route must be the &shortest"));
    m_border = box("border", tr("There is always a &wall around the maze"));
    m_loops = box("loops", tr("A maze may have &loops"));
    m_square = box("square", tr("Every maze is a s&quare"));
    m_confirmed = box("confirmed", tr("Clew has &understood my lab"));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_next = buttons->addButton("", QDialogButtonBox::AcceptRole);
    m_next->setObjectName("next");
    connect(buttons, &QDialogButtonBox::accepted, this, &AssignmentDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* column = new QVBoxLayout(this);
    column->setSpacing(10);
    column->addWidget(plainLabel(reason));
    for (QWidget* part : std::initializer_list<QWidget*>{m_course, m_fields, m_found, buttons}) {
        column->addWidget(part);
    }
    column->addStrut(fontMetrics().horizontalAdvance('0') * 72);
    column->setSizeConstraint(QLayout::SetFixedSize);
    m_next->setDefault(true);
    refresh();
    m_next->setFocus();
}

void AssignmentDialog::refresh()
{
    const bool drafts = m_course->currentIndex() == 0;
    m_fields->setVisible(drafts);
    m_found->setVisible(drafts && m_draft);
    m_next->setText(m_course->currentData() == courseFromFile ? tr("Choose the &File…")
                    : !drafts                                 ? tr("Chec&k")
                    : m_draft                                 ? tr("Save and Chec&k")
                                                              : tr("&Try It"));
    m_next->setToolTip(drafts && m_draft ? tr("Saves this as clew.toml in your folder") : "");
    m_next->setEnabled(!drafts ||
                       (!m_example->text().isEmpty() && !m_command->text().trimmed().isEmpty()));
}

void AssignmentDialog::accept()
{
    try {
        if (m_course->currentIndex() == 0 && !m_draft) {
            tryProgram();
        } else if (m_course->currentIndex() == 0 ? saveDraft() : loadCourse()) {
            QDialog::accept();
        }
    } catch (const std::exception& error) {
        showProblem(this, sentenceOf(error));
    }
}

void AssignmentDialog::chooseExample()
{
    const QString path =
        QFileDialog::getOpenFileName(this, tr("A Maze That Your Program Solves"), m_folder);
    if (!path.isEmpty()) {
        m_example->setText(QDir(m_folder).relativeFilePath(path));
    }
}

void AssignmentDialog::tryProgram()
{
    const DraftRequest request{
        m_folder.toStdString(), QDir(m_folder).absoluteFilePath(m_example->text()).toStdString(),
        m_build->text().toStdString(), splitCommand(m_command->text().toStdString()),
        m_input->text().replace("\\n", "\n").toStdString()};
    const auto draft = std::make_shared<Draft>();
    if (!runJob(this, tr("Running your program"), tr("Your program could not be tried."),
                [=](const Progress& progress) { *draft = draftAssignment(request, progress); })) {
        return;
    }
    m_draft = *draft;
    const Assignment& found = draft->assignment;
    m_findings->setText(qstr(findingsOf(*draft)));
    m_output->setPlainText(
        qstr(plainText(draft->printed.output) + draft->printed.ending.errors).trimmed());
    m_shortest->setEnabled(found.answer.form != AnswerRules::Form::YesOrNo);
    m_shortest->setChecked(found.answer.shortest);
    m_border->setChecked(found.maze.border);
    m_loops->setChecked(found.maze.loops);
    m_square->setChecked(found.maze.square);
    m_confirmed->setChecked(found.isConfirmed);
    m_confirmed->setHidden(found.isConfirmed);
    const int before = height();
    refresh();
    layout()->activate();
    move(x(), std::max(0, y() - (height() - before) / 2)); // Keeps the dialog's centre in place.
    m_output->moveCursor(QTextCursor::End);
    m_output->moveCursor(QTextCursor::StartOfLine);
}

bool AssignmentDialog::saveDraft()
{
    Assignment& drafted = m_draft->assignment;
    drafted.answer.shortest = m_shortest->isChecked();
    drafted.maze.border = m_border->isChecked();
    drafted.maze.loops = m_loops->isChecked();
    drafted.maze.square = m_square->isChecked();
    drafted.isConfirmed = m_confirmed->isChecked();
    const std::string text = textOf(*m_draft);
    m_assignment = parseAssignment(text, "clew.toml");
    const QString path = QDir(m_folder).filePath("clew.toml");
    if (!mayReplace(this, path)) {
        return false;
    }
    saveFile(path.toStdString(), [&](FileOutput& file) { file.write(text); });
    rememberAgreement(m_assignment, m_folder); // The user has just run these commands.
    return true;
}

bool AssignmentDialog::loadCourse()
{
    QString name = m_course->currentData().toString();
    if (name == courseFromFile) {
        name = QFileDialog::getOpenFileName(this, tr("Your Course's Assignment"), m_folder,
                                            tr("Assignments (*.toml)"));
    }
    if (!name.isEmpty()) {
        m_assignment = loadAssignment(name.toStdString());
    }
    return !name.isEmpty();
}

} // namespace clew::ui
