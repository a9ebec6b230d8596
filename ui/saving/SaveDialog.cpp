#include "ui/saving/SaveDialog.h"

#include "platform/FileNames.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QMessageBox>

#include <algorithm>

namespace clew::ui {
namespace {

struct SaveDialog {
    Q_DECLARE_TR_FUNCTIONS(SaveDialog)
};

SaveTarget targetOf(const QString& typed, const QList<FileKind>& kinds, int chosen)
{
    const auto fits = [&](const FileKind& kind) {
        return std::ranges::any_of(kind.suffixes, [&](const QString& suffix) {
            return typed.endsWith(suffix, Qt::CaseInsensitive);
        });
    };
    if (fits(kinds[chosen])) {
        return {typed, chosen};
    }
    if (const auto other = std::ranges::find_if(kinds, fits); other != kinds.end()) {
        return {typed, static_cast<int>(other - kinds.begin())};
    }
    return {typed.chopped(typed.endsWith('.') ? 1 : 0) + kinds[chosen].suffixes[0], chosen};
}

} // namespace

std::optional<SaveTarget> askWhereToSave(QWidget* parent, const QString& title, const QString& stem,
                                         const QList<FileKind>& kinds, int kind)
{
    QStringList filters;
    for (const FileKind& each : kinds) {
        filters << QStringLiteral("%1 (*%2)").arg(each.title, each.suffixes.join(" *"));
    }
    SaveTarget target{stem + kinds[kind].suffixes[0], kind};
    do {
        const QFileInfo offered(target.path);
        const platform::PathAlias folder(offered.absolutePath().toStdString());
        QFileDialog dialog(parent, title, folder.name());
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        // Qt would ask about the typed name, before the suffix is added.
        dialog.setOption(QFileDialog::DontConfirmOverwrite);
        dialog.setNameFilters(filters);
        dialog.selectNameFilter(filters[target.kind]);
        dialog.selectFile(offered.fileName());
        if (dialog.exec() != QDialog::Accepted) {
            return std::nullopt;
        }
        const auto chosen = std::max<qsizetype>(0, filters.indexOf(dialog.selectedNameFilter()));
        QString typed = dialog.selectedFiles().value(0);
        if (typed.startsWith(folder.name() + '/')) {
            typed.replace(0, folder.name().size(), offered.absolutePath());
        }
        target = targetOf(typed, kinds, static_cast<int>(chosen));
    } while (!mayReplace(parent, target.path));
    return target;
}

bool mayReplace(QWidget* parent, const QString& path)
{
    const QFileInfo file(path);
    if (!QFileInfo(platform::PathAlias(path.toStdString()).name()).isFile()) {
        return true;
    }
    QMessageBox box(QMessageBox::Warning, SaveDialog::tr("Replace the File?"),
                    SaveDialog::tr("“%1” already exists. Replace it?").arg(file.fileName()),
                    QMessageBox::Yes | QMessageBox::No, parent);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::No);
    return box.exec() == QMessageBox::Yes;
}

} // namespace clew::ui
