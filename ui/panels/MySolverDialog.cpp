#include "ui/panels/MySolverDialog.h"

#include "check/protocol/Starters.h"
#include "formats/write/Output.h"
#include "ui/Strings.h"
#include "ui/saving/SaveDialog.h"
#include "ui/theme/Labels.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>

namespace clew::ui {

MySolverDialog::MySolverDialog(const MySolver& solver, QWidget* parent)
    : QDialog(parent), m_command(new QLineEdit(qstr(solver.command))),
      m_build(new QLineEdit(qstr(solver.build))),
      m_folder(new QLineEdit(solver.folder.empty() ? QDir::currentPath() : qstr(solver.folder))),
      m_kind(new QComboBox)
{
    setWindowTitle(tr("My Solver"));
    m_command->setObjectName("command");
    m_command->setPlaceholderText(tr("such as python3 solver.py, or java Solver.java"));
    m_command->setMinimumWidth(fontMetrics().horizontalAdvance('0') * 50);
    m_build->setObjectName("build");
    m_build->setPlaceholderText(tr("if it needs one, such as g++ -o solver solver.cpp"));
    m_folder->setObjectName("folder");
    m_kind->setObjectName("kind");
    m_kind->addItems(
        {tr("Depth-first search, with a stack"), tr("Breadth-first search, with a queue")});
    m_kind->setCurrentIndex(static_cast<int>(solver.kind));

    auto* browse = new QPushButton(tr("Ch&oose…"));
    browse->setAutoDefault(false);
    connect(browse, &QPushButton::clicked, this, &MySolverDialog::chooseFolder);
    auto* folderRow = new QHBoxLayout;
    folderRow->addWidget(m_folder);
    folderRow->addWidget(browse);
    auto* folderLabel = new QLabel(tr("&Folder:"));
    folderLabel->setBuddy(m_folder);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* run = buttons->addButton(tr("&Run"), QDialogButtonBox::AcceptRole);
    const auto allowRun = [this, run] { run->setEnabled(!m_command->text().trimmed().isEmpty()); };
    connect(m_command, &QLineEdit::textChanged, this, allowRun);
    allowRun();
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* languages = new QMenu(this);
    for (const Starter& starter : starters()) {
        languages->addAction(qstr(starter.fileName), this,
                             [this, &starter] { writeStarter(starter); });
    }
    QPushButton* begin = buttons->addButton(tr("Save a &Starter"), QDialogButtonBox::ResetRole);
    begin->setToolTip(
        tr("Put a program in the folder that reads the maze and leaves the search to you"));
    begin->setMenu(languages);

    auto* form = new QFormLayout(this);
    form->addRow(
        plainLabel(tr("Your program reads the maze, and prints \"push R C\" or \"pop R C\" "
                      "whenever it changes its stack or queue. Clew plays that run, and "
                      "stops at its first wrong step. F5 runs it again.")));
    form->addRow(tr("&Command:"), m_command);
    form->addRow(tr("&Build first:"), m_build);
    form->addRow(folderLabel, folderRow);
    form->addRow(tr("&It should do:"), m_kind);
    form->addRow(
        new QuietLabel(tr("The program runs as you, with your files: this is not a sandbox.")));
    form->addRow(buttons);
    run->setDefault(true); // Works only after the button is in the dialog.
    form->setVerticalSpacing(10);
}

MySolver MySolverDialog::solver() const
{
    return {m_command->text().trimmed().toStdString(), m_build->text().trimmed().toStdString(),
            m_folder->text().toStdString(), static_cast<SearchKind>(m_kind->currentIndex())};
}

void MySolverDialog::chooseFolder()
{
    const QString folder =
        QFileDialog::getExistingDirectory(this, tr("Your Solver's Folder"), m_folder->text());
    if (!folder.isEmpty()) {
        m_folder->setText(QDir::toNativeSeparators(folder));
    }
}

void MySolverDialog::writeStarter(const Starter& starter)
{
    const QFileInfo usual(QDir(m_folder->text()), qstr(starter.fileName));
    const auto target =
        askWhereToSave(this, tr("Save a Starter"), usual.dir().filePath(usual.completeBaseName()),
                       {{tr("Source code"), {'.' + usual.suffix()}}});
    if (!target) {
        return;
    }
    const QString& path = target->path;
    try {
        saveFile(path.toStdString(), [&](FileOutput& file) { file.write(starter.text()); });
    } catch (const std::exception& error) {
        showProblem(this, sentenceOf(error));
        return;
    }
    const QFileInfo saved(path);
    const QString file =
        saved.fileName().contains(' ') ? '"' + saved.fileName() + '"' : saved.fileName();

    m_folder->setText(QDir::toNativeSeparators(saved.absolutePath()));
    m_build->setText(qstr(starter.build).replace("%1", file));
    m_command->setText(qstr(starter.run).replace("%1", file));
}

} // namespace clew::ui
