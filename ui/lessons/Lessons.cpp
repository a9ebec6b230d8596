#include "ui/lessons/Lessons.h"

#include "ui/Files.h"
#include "ui/Strings.h"
#include "ui/lessons/LessonDialog.h"
#include "ui/model/Inspection.h"

#include <QDir>

namespace clew::ui {
namespace {

MazeFile readExample(const QString& path)
{
    QFile file(path);
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    return readMaze(bytes.toStdString(), path.toStdString());
}

} // namespace

Lessons::Lessons(QWidget& window, Inspection& inspection, Files& files)
    : QObject(&window), m_window(window), m_inspection(inspection), m_bench(inspection.bench()),
      m_files(files)
{
    connect(&files, &Files::opening, this, [this] { m_course = std::exchange(m_wanted, {}); });
    connect(&m_bench.document(), &Document::replaced, this, &Lessons::leave);
    connect(&m_bench, &Workbench::loaded, this, &Lessons::apply);
}

QStringList Lessons::examples()
{
    QStringList paths;
    for (const QFileInfo& file : QDir(":/examples").entryInfoList(QDir::Files, QDir::Name)) {
        paths << file.filePath();
    }
    return paths;
}

QString Lessons::titleOfExample(const QString& path)
{
    const MazeFile file = readExample(path);
    return qstr(lessonIn(file.lesson, file.maze.size()).title);
}

void Lessons::follow(const QStringList& course, int place, const std::function<void()>& then)
{
    m_wanted = {course, place};
    const QString path = course.value(place);
    if (examples().contains(path)) { // An example has no file that Save could write to.
        m_files.load({}, [path](const ReadOptions&) { return readExample(path); }, {}, then);
    } else {
        m_files.open(path, {}, then);
    }
    m_wanted = {};
}

bool Lessons::hasLessonAt(int places) const
{
    return m_course.place + places >= 0 && m_course.place + places < m_course.paths.size();
}

void Lessons::goBy(int places)
{
    if (hasLessonAt(places)) {
        follow(m_course.paths, m_course.place + places);
    }
}

void Lessons::page(int direction)
{
    Playback& playback = m_bench.playback();
    const bool onward = direction > 0;
    if (m_bench.job().isBusy()) {
        return;
    }
    const bool carved = m_bench.showing() == Workbench::Showing::Carving && playback.isAtEnd();
    if (onward && (m_bench.isBare() || carved) && m_bench.document().maze()->hasEndpoints()) {
        m_bench.solve(Playback::Opening::Pause, 1);
    } else if (onward ? playback.isAtEnd() : playback.step() == 0) {
        goBy(direction);
    } else {
        playback.stepBy(direction);
    }
}

Lesson Lessons::stored() const
{
    const Document& document = m_bench.document();
    return lessonIn(document.lesson(), document.maze()->size());
}

void Lessons::leave()
{
    if (const auto own = std::exchange(m_ownShading, std::nullopt)) {
        m_inspection.setShading(*own);
        m_bench.playback().clearBreakpoints();
    }
    m_showsCourse = false;
    announce();
}

void Lessons::apply()
{
    m_showsCourse = !m_course.paths.isEmpty();
    announce();
    if (m_bench.document().lesson().empty()) {
        return;
    }
    const Lesson lesson = stored();
    m_ownShading = m_inspection.shading();
    m_bench.editor().setOn(false);
    m_inspection.setTrackIndex(0);
    m_inspection.setShading(lesson.shading);
    m_bench.borrowSearch(
        {*lesson.solver,
         lesson.rival != nullptr ? std::optional<SolverChoice>(*lesson.rival) : std::nullopt,
         lesson.order});
    m_bench.playback().setBreakpoints(m_bench.document().maze()->size(), lesson.breakCells,
                                      lesson.breakLines);
    m_bench.solve(lesson.step || m_waiting ? Playback::Opening::Pause : Playback::Opening::Play,
                  lesson.step.value_or(0));
    if (!lesson.problems.empty()) {
        QStringList problems;
        for (const std::string& problem : lesson.problems) {
            problems << qstr(problem);
        }
        m_bench.notices().say(tr("Ignored in this lesson: %1").arg(problems.join(" · ")));
    }
}

void Lessons::announce()
{
    const Lesson lesson = stored();
    const QString place = tr("%1 of %2").arg(m_course.place + 1).arg(m_course.paths.size());
    emit captionChanged(qstr(lesson.title), qstr(lesson.caption),
                        m_showsCourse ? place : QString());
}

Lesson Lessons::current() const
{
    const Playback& playback = m_bench.playback();
    const SearchChoice& search = m_bench.choices().search;
    const Lesson before = stored();
    Lesson lesson{.title = before.title,
                  .caption = before.caption,
                  .order = search.order,
                  .step = m_bench.showing() == Workbench::Showing::Search ? playback.step() : 0,
                  .shading = m_inspection.shading()};
    // A lesson never names a program to run.
    std::vector<SolverChoice> runners = search.runners();
    std::erase(runners, SolverChoice::mine());
    lesson.solver = runners.empty() ? lesson.solver : &runners[0].builtIn();
    lesson.rival = runners.size() < 2 ? nullptr : &runners[1].builtIn();
    for (const Solver* solver : {lesson.solver, lesson.rival}) {
        if (solver != nullptr) {
            const Breakpoints breakpoints = playback.breakpointsFor(solver->narration);
            lesson.breakCells = breakpoints.cells;
            lesson.breakLines[solver->name] = breakpoints.lines;
        }
    }
    return lesson;
}

void Lessons::saveAs()
{
    m_bench.cancel(); // Stops the run, so that the step on screen is the one saved.
    LessonDialog dialog(current(), &m_window);
    while (dialog.exec() == QDialog::Accepted) {
        if (m_files.saveAsLesson(linesOf(dialog.lesson()))) {
            announce();
            return;
        }
    }
}

} // namespace clew::ui
