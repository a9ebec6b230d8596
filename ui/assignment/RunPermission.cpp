#include "ui/assignment/RunPermission.h"

#include "check/assignment/Draft.h"
#include "text/PlainText.h"
#include "ui/Strings.h"
#include "ui/theme/Labels.h"

#include <QCryptographicHash>
#include <QDir>
#include <QSettings>

namespace clew::ui {
namespace {

constexpr auto agreedCommandsKey = "agreedCommands";

/// Every command that an assignment runs. It is never shortened, as that could hide a harmful part.
QString commandsOf(const Assignment& assignment)
{
    const auto shown = [](const std::string& text) {
        return qstr(plainLine(text, std::string::npos));
    };
    QString text;
    for (const std::string& command : assignment.build) {
        text += shown(command) + '\n';
    }
    text += shown(assignment.run);
    if (!assignment.input.empty()) {
        text += QObject::tr("\nand type: %1").arg(shown(assignment.input));
    }
    return text;
}

/// Includes the maze file, because its header can be any text, and the command may run that file.
QString digestOfCommands(const Assignment& assignment, const QString& folder)
{
    const MazeRules& maze = assignment.maze;
    const QStringList all = {folder,
                             qstr(commandText(assignment.build)),
                             qstr(assignment.run),
                             qstr(assignment.input),
                             qstr(maze.file),
                             qstr(maze.header),
                             qstr(maze.footer)};
    return QCryptographicHash::hash(all.join(QChar()).toUtf8(), QCryptographicHash::Sha256).toHex();
}

} // namespace

void rememberAgreement(const Assignment& assignment, const QString& folder)
{
    constexpr qsizetype mostKept = 200;
    QSettings store;
    QStringList agreed = store.value(agreedCommandsKey).toStringList();
    agreed.prepend(digestOfCommands(assignment, folder));
    store.setValue(agreedCommandsKey, agreed.mid(0, mostKept));
}

bool mayRunCommands(QWidget& parent, const Assignment& assignment, const QString& folder)
{
    const QStringList agreed = QSettings().value(agreedCommandsKey).toStringList();
    if (assignment.lab || agreed.contains(digestOfCommands(assignment, folder))) {
        return true;
    }
    const QString question =
        QObject::tr("To check “%1”, the assignment will run:\n\n%2\n\nThey run in a copy of the "
                    "folder, but can do whatever you can on this computer.")
            .arg(QDir(folder).dirName(), commandsOf(assignment));
    if (askUser(parent, QObject::tr("Run These Commands?"), question,
                {{QMessageBox::Cancel, QObject::tr("Cancel")},
                 {QMessageBox::Yes, QObject::tr("&Run and Check")}}) != QMessageBox::Yes) {
        return false;
    }
    rememberAgreement(assignment, folder);
    return true;
}

} // namespace clew::ui
