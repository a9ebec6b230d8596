#include "ui/lab/LabOpener.h"

#include "check/class/SavedMarks.h"
#include "ui/Strings.h"
#include "ui/lab/ClassPanel.h"
#include "ui/lab/LabSession.h"
#include "ui/theme/Labels.h"

#include <QFileDialog>
#include <QMainWindow>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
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

} // namespace

LabOpener::LabOpener(QMainWindow& window, Workbench& bench, LabSession& session)
    : m_window(window), m_bench(bench), m_session(session)
{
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

void LabOpener::open(const QString& path)
{
    m_lastPath = absolutePathOf(path);
    m_bench.cancel();
    const std::string name = m_lastPath.toStdString();
    if (isMarksFile(name)) {
        // The open class goes first, since the user may save it to this very file.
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
        tr("Opening"), [name](const Progress& progress) { return isClass(name, progress); },
        [this, name](bool hasStudents) {
            if (!hasStudents) {
                m_session.open(labAt(qstr(name)));
            } else if (showClass(std::make_unique<ClassMarks>())) {
                m_class->mark(name, "");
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
        m_session.open({qstr(all.grades()[*row].student.name), all.fetcherOf(*row)});
    });
    return true;
}

void LabOpener::chooseFile()
{
    const QString path = QFileDialog::getOpenFileName(
        &m_window, tr("Open My Lab: Choose MazeGridPanel.java, MyMaze.java or a Zip"), m_lastPath,
        tr("Java files, zips and saved marks (*.java *.zip *.json)"));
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

/// Each click gives a new copy, which has the bug however the last one was fixed.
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
    example.path.clear(); // It will be gone by the next start.
    example.owner = tr("An example with one bug");
    m_session.open(example);
}

bool LabOpener::mayBeLab(const QString& path)
{
    return isJavaFile(path) || path.endsWith(".zip", Qt::CaseInsensitive) ||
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
    QMessageBox box(
        QMessageBox::Question, tr("Run This Code?"),
        tr("Compile and run the Java code in “%1”?\n\nTo check a lab, Clew must run it, "
           "and it can then do whatever you can on this computer.")
            .arg(QDir(path).dirName()),
        QMessageBox::Yes | QMessageBox::Cancel, &m_window);
    box.setTextFormat(Qt::PlainText);
    box.button(QMessageBox::Yes)->setText(tr("&Run and Check"));
    box.setDefaultButton(QMessageBox::Cancel);
    if (box.exec() == QMessageBox::Yes) {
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
