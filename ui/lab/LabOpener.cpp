#include "ui/lab/LabOpener.h"

#include "check/class/Roster.h"
#include "ui/Strings.h"
#include "ui/lab/ClassTable.h"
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
}

LabOpener::~LabOpener()
{
    delete m_class;
}

void LabOpener::open(const QString& path)
{
    m_lastPath = absolutePathOf(path);
    m_bench.cancel();
    m_bench.job().start(
        tr("Opening"),
        [name = m_lastPath.toStdString()](const Progress& progress) -> std::optional<Roster> {
            if (!isClass(name, progress)) {
                return std::nullopt;
            }
            requireJdk();
            return openClass(name, progress);
        },
        [this, whole = m_lastPath](std::optional<Roster> roster) {
            if (!roster) {
                m_session.open(labAt(whole));
                return;
            }
            delete m_class;
            auto* table = new ClassTable(QDir(whole).dirName(), std::move(*roster), &m_window);
            connect(table, &ClassTable::chosen, this, [this](const LabSource& source) {
                m_session.open(source);
                m_window.raise();
                m_window.activateWindow();
            });
            m_class = table;
            // After the main window, if that is only now being shown.
            QMetaObject::invokeMethod(table, &QWidget::show, Qt::QueuedConnection);
        });
}

void LabOpener::chooseFile()
{
    const QString path = QFileDialog::getOpenFileName(
        &m_window, tr("Open My Lab: Choose MazeGridPanel.java, MyMaze.java or a Zip"), m_lastPath,
        tr("Java files and zips (*.java *.zip)"));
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
