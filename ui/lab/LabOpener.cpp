#include "ui/lab/LabOpener.h"

#include "check/assignment/CheckAssignment.h"
#include "check/assignment/WorkingCopy.h"
#include "check/class/SavedMarks.h"
#include "ui/Strings.h"
#include "ui/assignment/AnyLab.h"
#include "ui/assignment/RunPermission.h"
#include "ui/lab/ClassPanel.h"
#include "ui/lab/LabSession.h"
#include "ui/theme/Labels.h"

#include <QFileDialog>
#include <QMainWindow>
#include <QMessageBox>
#include <QMimeData>

#include <QTemporaryDir>

namespace clew::ui {
namespace {

bool isJavaFile(const QString& path)
{
    return path.endsWith(".java", Qt::CaseInsensitive);
}

LabSource labAt(const QString& path)
{
    return {.fetch =
                [name = path.toStdString(), single = isJavaFile(path)](const Progress& progress) {
                    return single ? Gathered{name} : gather(name, isLabSourceName, progress);
                },
            .path = path};
}

std::shared_ptr<const Assignment> assignmentNamed(const std::string& name)
{
    return name.empty() ? nullptr : std::make_shared<const Assignment>(loadAssignment(name));
}

} // namespace

LabOpener::LabOpener(QMainWindow& window, Workbench& bench, LabSession& session)
    : m_window(window), m_bench(bench), m_session(session)
{
    offerAssignments(window, bench, session);
    QTimer::singleShot(0, this, [this] {
        if (auto marks = ClassPanel::recover(m_window)) {
            showClass(std::move(marks));
        }
    });
}

LabOpener::~LabOpener()
{
    delete m_class;
}

void LabOpener::open(const QString& path, const std::string& assignment)
{
    m_lastPath = absolutePathOf(path);
    m_bench.cancel();
    const std::string name = m_lastPath.toStdString();
    if (isMarksFile(name)) {
        // The open class is closed first, because the user may save it to this same file.
        if (!m_class || m_class->close()) {
            delete m_class;
            m_bench.job().start(
                tr("Opening"), [name](const Progress& /*progress*/) { return loadMarks(name); },
                [this, name](std::vector<Grade> grades) {
                    showClass(std::make_unique<ClassMarks>(std::move(grades), qstr(name)));
                });
        }
        return;
    }
    m_bench.job().start(
        tr("Opening"),
        [name, assignment](const Progress& progress) {
            LabSource source = labAt(qstr(name));
            source.assignment = assignmentNamed(assignment);
            const Wanted wanted =
                source.assignment ? wantedFor(*source.assignment) : isLabSourceName;
            return std::pair(source, isClass(name, progress, wanted));
        },
        [this, name, assignment](const std::pair<LabSource, bool>& found) {
            const auto& [source, hasStudents] = found;
            if (!hasStudents) {
                openAnyLab(m_window, m_bench, m_session, source);
            } else if ((!source.assignment ||
                        mayRunCommands(m_window, *source.assignment, source.path)) &&
                       showClass(std::make_unique<ClassMarks>())) {
                m_class->mark(name, assignment);
            }
        });
}

bool LabOpener::showClass(std::unique_ptr<ClassMarks> marks)
{
    if (m_class && !m_class->close()) {
        return false;
    }
    m_class = new ClassPanel(m_window, std::move(marks));
    connect(m_class, &ClassPanel::chosen, this, [this](std::optional<std::size_t> row) {
        if (!row) {
            m_session.close();
            return;
        }
        const ClassMarks& all = m_class->marks();
        LabSource source{qstr(all.grades()[*row].student.name), all.fetcherOf(*row)};
        try {
            source.assignment = assignmentNamed(all.grades()[*row].assignment);
        } catch (const Error& error) {
            showProblem(&m_window, sentenceOf(error));
            return;
        }
        if (!source.assignment ||
            mayRunCommands(m_window, *source.assignment, qstr(all.grades()[*row].download))) {
            m_session.open(source);
        }
    });
    return true;
}

void LabOpener::chooseFile()
{
    const QString path = QFileDialog::getOpenFileName(
        &m_window, tr("Open My Lab: Choose Your Program's Source File, or a Zip"), m_lastPath,
        tr("Programs, zips and saved marks (*.java *.py *.c *.cpp *.cc *.cs *.js *.ts *.go *.rs "
           "*.rb *.kt *.zip *.json)"));
    if (!path.isEmpty()) {
        open(path);
    }
}

void LabOpener::chooseFolder()
{
    const QString path = QFileDialog::getExistingDirectory(
        &m_window, tr("Open the Folder of a Class, or of One Lab"), QFileInfo(m_lastPath).path());
    if (!path.isEmpty()) {
        open(path);
    }
}

/// Each click makes a new copy, so the bug is back even if the user fixed the last copy.
void LabOpener::openExample()
{
    if (!m_examples) {
        m_examples = std::make_unique<QTemporaryDir>(QDir::temp().filePath("clew-example-XXXXXX"));
    }
    const QString folder = m_examples->filePath(QString::number(++m_examplesOpened));
    QFile copy(folder + "/MazeGridPanel.java");
    if (!m_examples->isValid() || !QDir().mkpath(folder) ||
        !QFile::copy(":/examples/lab/MazeGridPanel.java", copy.fileName()) ||
        !copy.setPermissions(QFile::ReadOwner | QFile::WriteOwner)) {
        showProblem(&m_window, tr("The example could not be copied to a temporary folder."));
        return;
    }
    LabSource example = labAt(copy.fileName());
    example.path.clear(); // A temporary file does not belong in Open Recent.
    example.owner = tr("An example with one bug");
    m_session.open(example);
}

bool LabOpener::mayBeLab(const QString& path)
{
    return isProgramSourceName(path.toStdString()) || path.endsWith(".zip", Qt::CaseInsensitive) ||
           QFileInfo(platform::PathAlias(path.toStdString()).name()).isDir();
}

bool LabOpener::takeDrop(const QMimeData& data)
{
    if (!data.urls().value(0).isLocalFile()) {
        return false;
    }
    const QFileInfo first(localPathOf(data.urls().value(0)));
    if (!mayBeLab(first.filePath())) {
        return false;
    }
    const QString path =
        isJavaFile(first.filePath()) && data.urls().size() > 1 ? first.path() : first.filePath();
    // A question asked in the middle of a drop would freeze the program that the drag came from.
    QMetaObject::invokeMethod(this, [this, path] { askToRun(path); }, Qt::QueuedConnection);
    return true;
}

void LabOpener::askToRun(const QString& path)
{
    if (askUser(m_window, tr("Run This Code?"),
                tr("Compile and run the code in “%1”?\n\nTo check a lab, Clew must run it, "
                   "and it can then do whatever you can on this computer.")
                    .arg(QDir(path).dirName()),
                {{QMessageBox::Cancel, tr("Cancel")}, {QMessageBox::Yes, tr("&Run and Check")}}) ==
        QMessageBox::Yes) {
        open(path);
    }
}

void LabOpener::setPresenting(bool presenting)
{
    if (m_class && (presenting ? m_class->isVisible() : m_isClassHidden)) {
        m_class->setVisible(!presenting);
        m_isClassHidden = presenting;
    }
}

} // namespace clew::ui
