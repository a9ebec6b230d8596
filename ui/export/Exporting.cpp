#include "ui/export/Exporting.h"

#include "export/Pages.h"
#include "formats/Formats.h"
#include "formats/write/Output.h"
#include "maze/Words.h"
#include "ui/export/PictureDialog.h"
#include "ui/export/SlidesDialog.h"
#include "ui/export/WorksheetDialog.h"
#include "ui/jobs/JobDialog.h"
#include "ui/saving/SaveDialog.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMessageBox>
#include <QPrintDialog>
#include <QPrinter>

namespace clew::ui {
namespace {

struct Exporting {
    Q_DECLARE_TR_FUNCTIONS(Exporting)
};

constexpr QSize largestCopy(2400, 2400);

QString nameOf(const ScreenState& shown)
{
    return shown.baseName.isEmpty() ? Exporting::tr("maze") : shown.baseName;
}

FileKind fileKindOf(const PictureKind& kind)
{
    return {QString::fromUtf8(kind.title), {QString::fromUtf8(kind.extension)}};
}

void print(QPrinter& printer, const QString& file, const Subject& subject, const Progress& progress)
{
    const Colouring colouring =
        printer.colorMode() == QPrinter::GrayScale ? Colouring::BlackAndWhite : Colouring::Colour;
    if (file.isEmpty()) {
        printSubject(printer, subject, colouring, progress);
        return;
    }
    // QPrinter would overwrite the old file at once, and would not report a full disk.
    saveFile(file.toStdString(), [&](FileOutput& output) {
        printSubject(*pdfWriter(output.device(), printer.pageLayout(), printer.docName()), subject,
                     colouring, progress);
    });
}

std::optional<QString> askForPdf(QWidget* parent, const QString& title, const QString& stem)
{
    const PictureKind& pdf =
        *std::ranges::find(pictureKinds(), PictureFormat::Pdf, &PictureKind::format);
    const auto target = askWhereToSave(parent, title, stem, {fileKindOf(pdf)});
    return target ? std::optional(target->path) : std::nullopt;
}

void showNotes(QWidget* parent, const QString& title, const std::vector<std::string>& notes)
{
    constexpr std::size_t mostShown = 6;
    QStringList lines;
    for (const std::string& note : std::span(notes).first(std::min(notes.size(), mostShown))) {
        lines << QString::fromStdString(capitalised(note)) + '.';
    }
    if (notes.size() > mostShown) {
        lines << Exporting::tr("There are %1 more such notes.").arg(notes.size() - mostShown);
    }
    if (!lines.isEmpty()) {
        QMessageBox::information(parent, title,
                                 Exporting::tr("The file is saved.\n\n") + lines.join('\n'));
    }
}

} // namespace

void exportPicture(QWidget* parent, const ScreenState& shown)
{
    // A copy, because the window keeps running behind the dialogs and its state may change.
    const QString name = nameOf(shown);
    PictureDialog dialog(shown, parent);
    // After a cancel or a failure, the dialog opens again with the same choices.
    while (dialog.exec() == QDialog::Accepted) {
        QList<FileKind> kinds;
        std::ranges::transform(pictureKinds(), std::back_inserter(kinds), fileKindOf);
        const auto chosen =
            std::ranges::find(pictureKinds(), dialog.kind().format, &PictureKind::format);
        const auto target = askWhereToSave(parent, dialog.windowTitle(), name, kinds,
                                           static_cast<int>(chosen - pictureKinds().begin()));
        if (!target) {
            continue;
        }
        PictureOptions options = dialog.options();
        options.format = pictureKinds()[target->kind].format;
        const auto save = [&, subject = dialog.subject()](const Progress& progress) {
            savePicture(target->path.toStdString(), subject, options, progress);
        };
        if (runJob(parent, Exporting::tr("Exporting the picture…"),
                   Exporting::tr("The picture was not exported."), save)) {
            return;
        }
    }
}

void copyPicture(QWidget* parent, const ScreenState& shown)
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

QString fileToPrintTo(const QString& outputName)
{
    // "FILE:" is a Windows printer port, which asks for a file name when the printing starts.
    if (outputName.isEmpty() || outputName == "FILE:") {
        return {};
    }
    return outputName.endsWith(".pdf", Qt::CaseInsensitive) ? outputName : outputName + ".pdf";
}

void printMaze(QWidget* parent, const ScreenState& shown)
{
    const Subject subject = currentSubject(shown);
    QPrinter printer(QPrinter::HighResolution);
    printer.setDocName(nameOf(shown));
    const Point extent = subject.layout.extent();
    printer.setPageOrientation(extent.x > extent.y ? QPageLayout::Landscape
                                                   : QPageLayout::Portrait);
    QPrintDialog dialog(&printer, parent);
    dialog.setOption(QAbstractPrintDialog::PrintPageRange, false);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const QString file = fileToPrintTo(printer.outputFileName());
    if (file == printer.outputFileName() || mayReplace(parent, file)) {
        runJob(parent, Exporting::tr("Printing the maze…"),
               Exporting::tr("The maze was not printed."),
               [&](const Progress& progress) { print(printer, file, subject, progress); });
    }
}

void makeWorksheets(QWidget* parent, const ScreenState& shown, const Recipe& recipe,
                    const Order& order)
{
    WorksheetDialog dialog(shown, recipe, order, parent);
    while (dialog.exec() == QDialog::Accepted) {
        const auto target = askForPdf(parent, dialog.windowTitle(), Exporting::tr("worksheets"));
        if (!target) {
            continue;
        }
        Worksheet sheet = dialog.worksheet();
        if (dialog.separatesAnswers()) {
            const QString answers =
                QString(*target).insert(target->lastIndexOf('.'), Exporting::tr("-answers"));
            if (!mayReplace(parent, answers)) {
                continue;
            }
            sheet.answersPath = answers.toStdString();
        }
        std::vector<std::string> notes;
        const auto save = [&](const Progress& progress) {
            notes = saveWorksheet(target->toStdString(), sheet, progress);
        };
        if (runJob(parent, Exporting::tr("Making the worksheets…"),
                   Exporting::tr("The worksheets were not saved."), save)) {
            showNotes(parent, dialog.windowTitle(), notes);
            return;
        }
    }
}

void makeSlides(QWidget* parent, const ScreenState& shown, const Order& order)
{
    const QString name = Exporting::tr("%1-slides").arg(nameOf(shown));
    SlidesDialog dialog(shown, order, parent);
    while (dialog.exec() == QDialog::Accepted) {
        const auto target = askForPdf(parent, dialog.windowTitle(), name);
        const auto save = [&, slides = dialog.slides()](const Progress& progress) {
            saveSlides(target->toStdString(), {slides}, progress);
        };
        if (target && runJob(parent, Exporting::tr("Making the slides…"),
                             Exporting::tr("The slides were not saved."), save)) {
            return;
        }
    }
}

} // namespace clew::ui
