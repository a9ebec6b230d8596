#include "ui/assignment/AnyLab.h"

#include "check/assignment/WorkingCopy.h"
#include "ui/Strings.h"
#include "ui/assignment/AssignmentDialog.h"
#include "ui/assignment/RunPermission.h"
#include "ui/lab/LabPlans.h"

#include <QFileInfo>

#include <algorithm>

namespace clew::ui {
namespace {

/// For a source file this is its folder, because the program may need the files beside it.
QString workFolderOf(const QString& path)
{
    return isProgramSourceName(path.toStdString()) && QFileInfo(path).isFile()
               ? QFileInfo(path).path()
               : path;
}

void openUnder(QWidget& window, LabSession& session, LabSource source, Assignment assignment)
{
    const QString folder = workFolderOf(source.path);
    if (!assignment.lab) {
        source.fetch = [name = folder.toStdString()](const Progress& progress) {
            return gather(name, isProgramSourceName, progress);
        };
    }
    if (mayRunCommands(window, assignment, folder)) {
        source.assignment = std::make_shared<const Assignment>(std::move(assignment));
        session.open(source);
    }
}

void offerDraft(QWidget& window, LabSession& session, const DraftRequest& suggested,
                const QString& reason)
{
    AssignmentDialog dialog(suggested, reason, &window);
    if (dialog.exec() == QDialog::Accepted) {
        openUnder(window, session, {.path = qstr(suggested.folder)}, dialog.assignment());
    }
}

/// The kind of work in a folder. If both are empty, the folder is checked as a built-in lab.
struct FolderContents {
    std::optional<Assignment> assignment;
    std::optional<DraftRequest> otherProgram;
};

FolderContents inspectFolder(const LabSource& source, const Progress& progress)
{
    const std::string folder = workFolderOf(source.path).toStdString();
    if (source.assignment) {
        return {*source.assignment};
    }
    if (const auto own = assignmentFileIn(folder)) {
        return {loadAssignment(*own)};
    }
    if (!QFileInfo(qstr(folder)).isDir() || labIn(source.fetch(progress).folder) ||
        std::ranges::none_of(listFolder(folder, 3), isProgramSourceName)) {
        return {};
    }
    return {.otherProgram = suggestedRequest(folder)};
}

} // namespace

void openAnyLab(QWidget& window, Workbench& bench, LabSession& session, LabSource source)
{
    const auto use = [&window, &session, source](const FolderContents& contents) {
        if (contents.assignment) {
            openUnder(window, session, source, *contents.assignment);
        } else {
            offerDraft(window, session, *contents.otherProgram,
                       AssignmentDialog::tr("Clew can check your program as it is. First it must "
                                            "learn how your course writes a maze and an answer."));
        }
    };
    bench.job().start(
        AssignmentDialog::tr("Opening"),
        [source = std::move(source)](const Progress& progress) {
            return std::pair(source, inspectFolder(source, progress));
        },
        [&session, use](const std::pair<LabSource, FolderContents>& found) {
            const FolderContents& contents = found.second;
            if (contents.assignment ||
                contents.otherProgram) { // Queued, so that the window is shown first.
                QMetaObject::invokeMethod(
                    &session, [use, contents] { use(contents); }, Qt::QueuedConnection);
            } else {
                session.open(found.first);
            }
        });
}

void offerAssignments(QWidget& window, Workbench& bench, LabSession& session)
{
    const auto offer = [&window, &bench, &session,
                        offered = std::weak_ptr<const StudentRun>()]() mutable {
        const auto run = runOf(bench.playback().authoredTrack().plan());
        if (!run || !run->ignoresMaze || std::exchange(offered, run).lock() == run) {
            return;
        }
        const MySolver& solver = bench.choices().mySolver;
        DraftRequest suggested = suggestedRequest(
            absolutePathOf(qstr(solver.folder.empty() ? "." : solver.folder)).toStdString());
        suggested.build = solver.build;
        suggested.command = splitCommand(solver.command);
        offerDraft(
            window, session, suggested,
            AssignmentDialog::tr("Your program ignored the maze that Clew sent, and seems to "
                                 "read a file of its own. Clew can check it as it is, once "
                                 "it knows how that file is written."));
    };
    QObject::connect(&bench.playback(), &Playback::runChanged, &session, offer,
                     Qt::QueuedConnection);
}

} // namespace clew::ui
