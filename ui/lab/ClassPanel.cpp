#include "ui/lab/ClassPanel.h"

#include "check/class/SavedMarks.h"
#include "ui/Recovery.h"
#include "ui/Strings.h"
#include "ui/lab/ClassTable.h"
#include "ui/lab/HandingBack.h"
#include "ui/lab/StudentForm.h"
#include "ui/panels/Controls.h"
#include "ui/saving/SaveDialog.h"
#include "ui/theme/Labels.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QKeyEvent>
#include <QMainWindow>
#include <QMenu>
#include <QMessageBox>
#include <QProgressBar>
#include <QPushButton>
#include <QSplitter>

namespace clew::ui {

ClassPanel::ClassPanel(QMainWindow& window, std::unique_ptr<ClassMarks> marks)
    : QDockWidget(&window), m_marks(std::move(marks)), m_table(new ClassTable(*m_marks)),
      m_form(new StudentForm(*m_marks)), m_status(new LineLabel(Qt::AlignLeft | Qt::AlignVCenter)),
      m_progress(new QProgressBar), m_stop(new QPushButton(tr("Stop")))
{
    setObjectName("class");
    setAttribute(Qt::WA_DeleteOnClose);
    setAllowedAreas(Qt::TopDockWidgetArea);
    m_status->setObjectName("classStatus");
    auto* halves = new QSplitter;
    halves->addWidget(m_table);
    halves->addWidget(m_form);
    halves->setChildrenCollapsible(false);
    halves->setHandleWidth(fontMetrics().height() / 2);
    halves->setSizes({2000, 1000});
    auto* column = new QVBoxLayout(new QWidget(this));
    column->setContentsMargins(12, 4, 12, 6);
    column->addWidget(halves, 1);
    column->addWidget(makeFooter());
    setWidget(column->parentWidget());

    connect(m_table, &QTreeWidget::currentItemChanged, this,
            [this] { m_form->showRow(m_table->currentRow()); });
    connect(m_table, &QTreeWidget::itemActivated, this, &ClassPanel::play);
    connect(m_form, &StudentForm::finished, this, &ClassPanel::goToNext);
    connect(m_marks.get(), &ClassMarks::statusChanged, this, &ClassPanel::refresh,
            Qt::QueuedConnection);
    connect(m_marks.get(), &ClassMarks::failed, this, [this](const QString& why) {
        showProblem(parentWidget(), why);
        if (m_marks->grades().empty()) {
            deleteLater();
        }
    });
    connect(m_marks.get(), &ClassMarks::rowChanged, this,
            [this] { m_isDiscarded = m_isDiscarded && m_marks->isMarking(); });
    connect(this, &ClassPanel::chosen, this,
            [this] { m_bottom = isFloating() ? 0 : y() + height(); });
    window.installEventFilter(this);
    window.addDockWidget(Qt::TopDockWidgetArea, this);
    QTimer::singleShot(0, this, [this, &window] {
        window.resizeDocks({this}, {window.height() * 3 / 8}, Qt::Vertical);
    });
    refresh();
}

ClassPanel::~ClassPanel()
{
    m_table->disconnect(this);
    if (m_isDiscarded) {
        m_marks->setModified(false);
    }
    delete widget(); // Its children refer to m_marks.
}

QWidget* ClassPanel::makeFooter()
{
    auto* row = new QHBoxLayout(new QWidget(this));
    row->setContentsMargins({});
    m_progress->setTextVisible(false);
    m_progress->setMaximumWidth(fontMetrics().horizontalAdvance('0') * 20);
    connect(m_stop, &QPushButton::clicked, m_marks.get(), &ClassMarks::stop);
    row->addWidget(m_status, 1);
    row->addWidget(m_progress);
    row->addWidget(m_stop);
    const auto addMenu = [&](const char* name, const QString& text) {
        QPushButton* button = addButton(*row, name, text);
        button->setMenu(new QMenu(button));
        m_afterMarking << button;
        return button->menu();
    };
    const auto addItem = [this](QMenu* menu, const char* name, const QString& text, auto work) {
        menu->addAction(text, this,
                        [this, work] {
                            try {
                                work();
                            } catch (const std::exception& error) {
                                showProblem(this, sentenceOf(error));
                            }
                        })
            ->setObjectName(name);
    };

    QPushButton* next =
        addButton(*row, "nextStudent", tr("Next Student"),
                  tr("Go to the next failure, review or missing mark (Enter in a points field)"));
    connect(next, &QPushButton::clicked, this, &ClassPanel::goToNext);

    QMenu* again = addMenu("markAgain", tr("Mark Again"));
    const auto markChosen = [this](const QString& download, const QString& assignment) {
        const Grade latest = m_marks->latest();
        m_trusted.insert({download.toStdString(), assignment.toStdString()});
        const std::string path = download.isEmpty() ? latest.download : download.toStdString();
        const std::string rules =
            assignment.isEmpty() ? latest.assignment : assignment.toStdString();
        if (path.empty()) {
            throw Error("these marks do not say where the class is; choose its zip or its folder");
        }
        if (mayRun(path, rules)) {
            mark(path, rules);
        }
    };
    addItem(again, "markSame", tr("The &Same Download"), [=] { markChosen({}, {}); });
    addItem(again, "markZip", tr("A Newer &Zip…"), [=, this] {
        const QString zip = QFileDialog::getOpenFileName(this, tr("Mark a Newer Download"),
                                                         folder(), tr("Zips (*.zip)"));
        zip.isEmpty() ? void() : markChosen(zip, {});
    });
    addItem(again, "markFolder", tr("A Newer &Folder…"), [=, this] {
        const QString path =
            QFileDialog::getExistingDirectory(this, tr("Mark a Newer Download"), folder());
        path.isEmpty() ? void() : markChosen(path, {});
    });
    addItem(again, "markAssignment", tr("With Another &Assignment or Rubric…"), [=, this] {
        const QString file = QFileDialog::getOpenFileName(this, tr("Choose an Assignment"),
                                                          folder(), tr("Assignments (*.toml)"));
        file.isEmpty() ? void() : markChosen({}, file);
    });

    QMenu* out = addMenu("handBack", tr("Hand Back"));
    const auto handing = [this](auto hand) {
        return [this, hand] { hand(*this, m_marks->sortedGrades(), folder()); };
    };
    addItem(out, "fillGradebook", tr("Fill the &Gradebook…"), handing(fillGradebookFor));
    addItem(out, "writeFeedback", tr("Write &Feedback Pages…"), handing(writeFeedbackFor));
    out->addSeparator();
    addItem(out, "marksAsCsv", tr("Export as &CSV…"), handing(saveCsvOf));
    addItem(out, "saveMarksAs", tr("Save the Marks &As…"), [this] { save(true); });

    connect(addButton(*row, "saveMarks", tr("Save Marks")), &QPushButton::clicked, this,
            [this] { save(false); });
    return row->parentWidget();
}

void ClassPanel::refresh()
{
    const std::vector<Grade>& grades = m_marks->grades();
    const bool isMarking = m_marks->isMarking();
    const QString name =
        m_marks->path().isEmpty() ? tr("Marks") : QFileInfo(m_marks->path()).fileName();
    setWindowTitle(QString(name + (m_marks->isModified() ? "*" : "") +
                           (m_marks->found().isEmpty() ? "" : " – " + m_marks->found()))
                       .replace('&', "&&"));
    m_progress->setValue(qRound(100 * m_marks->share()));
    m_progress->setVisible(isMarking);
    m_stop->setVisible(isMarking);
    for (QWidget* button : m_afterMarking) {
        button->setEnabled(!isMarking);
    }
    QStringList sentences = {tr("%1 of %2 passed.")
                                 .arg(std::ranges::count_if(grades, &Grade::passed))
                                 .arg(grades.size())};
    if (const auto open = std::ranges::count_if(grades, &Grade::needsReview); open > 0) {
        sentences << tr("%1 to review.").arg(open);
    }
    if (const auto fresh = std::ranges::count(grades, true, &Grade::hasNewCode); fresh > 0) {
        sentences << tr("%1 changed since you marked them.").arg(fresh);
    }
    const QString faults = qstr(commonFaults(grades));
    const QString text = (isMarking ? tr("Marking…") : sentences.join(' ')) + '\n' +
                         (faults.isEmpty() ? tr("Double-click a student to play their run.")
                                           : tr("Most common: %1").arg(faults));
    m_status->setText(text);
    m_status->setToolTip(plainToolTip(text));
}

QString ClassPanel::folder() const
{
    return QFileInfo(m_marks->path().isEmpty() ? qstr(m_marks->latest().download) : m_marks->path())
        .path();
}

void ClassPanel::mark(const std::string& download, const std::string& assignment)
{
    m_trusted.insert({download, assignment});
    m_marks->mark(download, assignment);
}

bool ClassPanel::isTrusted(const std::string& path) const
{
    return std::ranges::any_of(m_trusted, [&](const std::string& known) {
        return path == known || (liesIn(path, known) && liesIn(known, path));
    });
}

bool ClassPanel::mayRun(const std::string& download, const std::string& assignment)
{
    if (isTrusted(download) && isTrusted(assignment)) {
        return true;
    }
    const QString under =
        assignment.empty() ? "" : tr(", under the assignment “%1”").arg(qstr(assignment));
    if (askUser(*this, tr("Run This Code?"),
                tr("Run the students' code in “%1”%2?\n\nIt can then do whatever you can on "
                   "this computer.")
                    .arg(qstr(download), under),
                {{QMessageBox::Cancel, tr("Cancel")}, {QMessageBox::Yes, tr("&Run")}}) !=
        QMessageBox::Yes) {
        return false;
    }
    m_trusted.insert({download, assignment});
    return true;
}

void ClassPanel::play()
{
    const auto row = m_table->currentRow();
    if (row && mayRun(m_marks->grades()[*row].download, m_marks->grades()[*row].assignment)) {
        emit chosen(row);
    }
}

/// Plays the student's run only if the user has already agreed to run the code. So the user can go
/// through saved marks without being asked.
void ClassPanel::goToNext()
{
    if (!m_table->goToNext()) {
        m_status->setText(tr("No more students need your review."));
        return;
    }
    const Grade& grade = m_marks->grades()[*m_table->currentRow()];
    if (grade.isChecked() && isTrusted(grade.download) && isTrusted(grade.assignment)) {
        play();
    } else {
        emit chosen(std::nullopt);
    }
    // Queued, because closing the previous student's run changes the window's layout.
    QTimer::singleShot(0, m_form, &StudentForm::focusMark);
}

bool ClassPanel::save(bool asksWhere)
{
    QString path = m_marks->path();
    if (!asksWhere && !path.isEmpty() && m_marks->isChangedOnDisk()) {
        const int answer = askUser(*this, tr("Replace the Marks?"),
                                   tr("Another program has changed “%1” since you opened it.")
                                       .arg(QFileInfo(path).fileName()),
                                   {{QMessageBox::Save, tr("Save &As…")},
                                    {QMessageBox::Yes, tr("&Replace")},
                                    {QMessageBox::Cancel, tr("Cancel")}});
        if (answer == QMessageBox::Cancel) {
            return false;
        }
        asksWhere = answer == QMessageBox::Save;
    }
    if (asksWhere || path.isEmpty()) {
        const auto target = askWhereToSave(this, tr("Save the Marks"), folder() + "/marks",
                                           {{tr("Clew's marks"), {".json"}}});
        if (!target) {
            return false;
        }
        path = target->path;
    }
    try {
        m_marks->save(path);
    } catch (const std::exception& error) {
        showProblem(this, sentenceOf(error));
    }
    return !m_marks->isModified();
}

bool ClassPanel::mayClose()
{
    if (!m_marks->isModified()) {
        return true;
    }
    const int answer =
        askUser(*this, tr("Save the Marks?"), tr("The marks have changes that are not saved."),
                {{QMessageBox::Save, tr("&Save")},
                 {QMessageBox::Discard, tr("&Discard")},
                 {QMessageBox::Cancel, tr("Cancel")}});
    m_isDiscarded = answer == QMessageBox::Discard;
    return m_isDiscarded || (answer == QMessageBox::Save && save(false));
}

/// Opening a student's run adds a bar above the table. The table shrinks by the bar's height, so
/// that Next Student stays under the mouse.
void ClassPanel::moveEvent(QMoveEvent* /*event*/)
{
    if (m_bottom > 0 && !isFloating()) {
        QTimer::singleShot(0, this, [this] {
            static_cast<QMainWindow*>(parentWidget())
                ->resizeDocks({this}, {m_bottom - y()}, Qt::Vertical);
        });
    }
}

/// While this panel has the focus, the Save key saves the marks and not the maze.
bool ClassPanel::event(QEvent* event)
{
    const bool isKey =
        event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (isKey && static_cast<QKeyEvent*>(event)->matches(QKeySequence::Save)) {
        event->accept();
        if (event->type() == QEvent::KeyPress) {
            save(false);
        }
        return true;
    }
    return eventFilter(this, event) || QDockWidget::event(event);
}

bool ClassPanel::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const bool isRefused = event->type() == QEvent::Close && !mayClose();
    if (isRefused) {
        event->ignore();
    }
    return isRefused;
}

std::unique_ptr<ClassMarks> ClassPanel::recover(QWidget& window)
{
    for (const QFileInfo& copy :
         QDir(ClassMarks::recoveryFolder()).entryInfoList({"*.marks"}, QDir::Files, QDir::Time)) {
        QLockFile lock(copy.filePath() + ".lock");
        QFile file(copy.filePath());
        if (!lock.tryLock() || !file.open(QIODevice::ReadOnly)) {
            continue;
        }
        const QString path = QUrl::fromPercentEncoding(file.readLine().trimmed());
        const int answer = Recovery::askToRecover(window, tr("Recover Your Marks?"), path,
                                                  tr("a class's marks"), copy);
        if (answer == QMessageBox::Discard) {
            file.remove();
            continue;
        }
        if (answer != QMessageBox::Open) {
            break;
        }
        try {
            auto marks = std::make_unique<ClassMarks>(gradesFromJson(file.readAll().toStdString()),
                                                      path, copy.lastModified());
            marks->setModified(true);
            if (marks->keep()) { // The old copy is removed only after the new one exists.
                file.remove();
            }
            return marks;
        } catch (const std::exception& error) {
            showProblem(&window, copy.filePath() + ": " + qstr(error.what()));
        }
    }
    return nullptr;
}

} // namespace clew::ui
