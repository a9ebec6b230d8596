#include "ui/export/Exporting.h"

#include "export/Pages.h"
#include "formats/Formats.h"
#include "formats/write/Output.h"
#include "ui/export/PictureDialog.h"
#include "ui/export/WorksheetDialog.h"
#include "ui/jobs/JobDialog.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QPrintDialog>
#include <QPrinter>

namespace clew::ui {
namespace {

struct Exporting {
    Q_DECLARE_TR_FUNCTIONS(Exporting)
};

constexpr QSize largestCopy(2400, 2400);

QString nameOf(const Shown& shown)
{
    return shown.baseName.isEmpty() ? Exporting::tr("maze") : shown.baseName;
}

/// Empty if the user thinks better of it.
std::string askForPath(QWidget* parent, const QString& title, const QString& baseName,
                       const PictureKind& kind)
{
    const QString extension = QString::fromUtf8(kind.extension);
    QFileDialog dialog(parent, title);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilter(QString("%1 (*%2)").arg(QString::fromUtf8(kind.title), extension));
    dialog.setDefaultSuffix(extension);
    dialog.selectFile(baseName + extension);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0).toStdString()
                                              : std::string();
}

void print(QPrinter& printer, const Subject& subject, const Progress& progress)
{
    const Colouring colouring =
        printer.colorMode() == QPrinter::GrayScale ? Colouring::BlackAndWhite : Colouring::Colour;
    if (printer.outputFileName().isEmpty()) {
        printSubject(printer, subject, colouring, progress);
        return;
    }
    // QPrinter would write over the old file at once, and say nothing of a full disk.
    saveFile(printer.outputFileName().toStdString(), [&](FileOutput& output) {
        printSubject(*pdfWriter(output.device(), printer.pageLayout(), printer.docName()), subject,
                     colouring, progress);
    });
}

} // namespace

void exportPicture(QWidget* parent, const Shown& shown)
{
    // The window goes on running behind the dialogs, so nothing may refer to its state.
    const QString name = nameOf(shown);
    PictureDialog dialog(shown, parent);
    // Until the file is saved, every way back leads to the dialog, with its choices as they were.
    while (dialog.exec() == QDialog::Accepted) {
        const std::string path = askForPath(parent, dialog.windowTitle(), name, dialog.kind());
        PictureOptions options = dialog.options();
        for (const PictureKind& kind : pictureKinds()) {
            options.format = kind.extension == extensionOf(path) ? kind.format : options.format;
        }
        const auto save = [&, subject = dialog.subject()](const Progress& progress) {
            savePicture(path, subject, options, progress);
        };
        if (!path.empty() && runJob(parent, Exporting::tr("Exporting the picture…"),
                                    Exporting::tr("The picture was not exported."), save)) {
            return;
        }
    }
}

void copyPicture(QWidget* parent, const Shown& shown)
{
    QImage image;
    const auto paint = [&, subject = currentSubject(shown)](const Progress& progress) {
        image = pictureImage(subject, {}, largestCopy, progress);
    };
    if (runJob(parent, Exporting::tr("Copying the picture…"),
               Exporting::tr("The picture was not copied."), paint)) {
        QGuiApplication::clipboard()->setImage(image);
    }
}

void printMaze(QWidget* parent, const Shown& shown)
{
    const Subject subject = currentSubject(shown);
    QPrinter printer(QPrinter::HighResolution);
    printer.setDocName(nameOf(shown));
    printer.setPageOrientation(subject.size.cols > subject.size.rows ? QPageLayout::Landscape
                                                                     : QPageLayout::Portrait);
    QPrintDialog dialog(&printer, parent);
    dialog.setOption(QAbstractPrintDialog::PrintPageRange, false);
    if (dialog.exec() == QDialog::Accepted) {
        runJob(parent, Exporting::tr("Printing the maze…"),
               Exporting::tr("The maze was not printed."),
               [&](const Progress& progress) { print(printer, subject, progress); });
    }
}

void makeWorksheets(QWidget* parent, const Recipe& recipe)
{
    const PictureKind& pdf =
        *std::ranges::find(pictureKinds(), PictureFormat::Pdf, &PictureKind::format);
    WorksheetDialog dialog(recipe, parent);
    while (dialog.exec() == QDialog::Accepted) {
        const std::string path =
            askForPath(parent, dialog.windowTitle(), Exporting::tr("worksheets"), pdf);
        const auto save = [&, sheet = dialog.worksheet()](const Progress& progress) {
            saveWorksheet(path, sheet, progress);
        };
        if (!path.empty() && runJob(parent, Exporting::tr("Making the worksheets…"),
                                    Exporting::tr("The worksheets were not saved."), save)) {
            return;
        }
    }
}

} // namespace clew::ui
