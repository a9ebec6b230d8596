#include "ui/lab/HandingBack.h"

#include "check/class/Csv.h"
#include "check/class/Feedback.h"
#include "check/class/Gradebook.h"
#include "formats/write/Output.h"
#include "ui/Strings.h"
#include "ui/saving/SaveDialog.h"

#include <QFileDialog>
#include <QInputDialog>
#include <QMessageBox>
#include <QRegularExpression>

namespace clew::ui {
namespace {

/// A long list goes behind a button, so that the message fits the screen.
void sayHandedBack(QWidget& parent, const QString& text, const QStringList& remarks = {})
{
    constexpr int mostLines = 16;
    const bool isLong = remarks.size() > mostLines;
    const QStringList headings = remarks.filter(QRegularExpression("^[^ ]"));
    auto* box =
        new QMessageBox(QMessageBox::Information, QObject::tr("Clew"),
                        (text + "\n\n" + (isLong ? headings : remarks).join('\n')).trimmed(),
                        QMessageBox::Ok, &parent);
    box->setTextFormat(Qt::PlainText);
    box->setDetailedText(isLong ? remarks.join('\n') : "");
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace

void fillGradebookFor(QWidget& parent, const std::vector<Grade>& grades, const QString& folder)
{
    const QString path = QFileDialog::getOpenFileName(
        &parent, QObject::tr("Choose the Gradebook that Your Course Site Exported"), folder,
        QObject::tr("Gradebooks (*.csv *.tsv *.txt *.xls)"));
    if (path.isEmpty()) {
        return;
    }
    const std::string exported = loadGradebook(path.toStdString());
    QStringList titles;
    workingOn(path.toStdString(), [&] {
        for (const std::string& title : gradebookColumns(exported)) {
            titles << qstr(title);
        }
    });
    QInputDialog question(&parent);
    question.setWindowTitle(QObject::tr("Fill the Gradebook"));
    question.setLabelText(QObject::tr("Which column is for these marks?"));
    question.setOption(QInputDialog::UseListViewForComboBoxItems);
    question.setComboBoxItems(titles);
    if (question.exec() != QDialog::Accepted || question.textValue().isEmpty()) {
        return;
    }
    const FilledGradebook book =
        fillGradebook(exported, question.textValue().toStdString(), grades);
    const QFileInfo source(path);
    const auto target = askWhereToSave(&parent, QObject::tr("Save the Filled Gradebook"),
                                       source.dir().filePath(source.completeBaseName() + "-filled"),
                                       {{QObject::tr("Gradebook"), {'.' + source.suffix()}}});
    if (target) {
        saveFile(target->path.toStdString(), [&](Output& file) { file.write(book.bytes); });
        QStringList remarks;
        for (const std::string& remark : book.remarks) {
            remarks << qstr(remark);
        }
        sayHandedBack(
            parent,
            QObject::tr("%1 filled in. Import “%2” on your course site.")
                .arg(qstr(counted(book.filled, "mark")), QFileInfo(target->path).fileName()),
            remarks);
    }
}

void writeFeedbackFor(QWidget& parent, const std::vector<Grade>& grades, const QString& folder)
{
    const QString path = QFileDialog::getExistingDirectory(
        &parent, QObject::tr("Choose a Folder for the Feedback Pages"), folder);
    if (!path.isEmpty()) {
        writeFeedback(grades, path.toStdString());
        sayHandedBack(parent,
                      QObject::tr("%1 written in “%2”, one for each student.")
                          .arg(qstr(counted(std::ssize(grades), "page")), QDir(path).dirName()));
    }
}

void saveCsvOf(QWidget& parent, const std::vector<Grade>& grades, const QString& folder)
{
    if (const auto target = askWhereToSave(&parent, QObject::tr("Export the Marks"),
                                           folder + "/marks", {{QObject::tr("CSV"), {".csv"}}})) {
        saveFile(target->path.toStdString(),
                 [&](Output& file) { file.write(csvForSaving(gradesAsCsv(grades))); });
    }
}

} // namespace clew::ui
