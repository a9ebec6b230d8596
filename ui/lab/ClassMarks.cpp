#include "ui/lab/ClassMarks.h"

#include "check/class/SavedMarks.h"
#include "check/class/Work.h"
#include "formats/write/Output.h"
#include "ui/Recovery.h"
#include "ui/Strings.h"

#include <QUuid>

#include <map>
#include <mutex>

namespace clew::ui {
namespace {

QDateTime stampOfMarks(const QString& path)
{
    return QFileInfo(platform::PathAlias(path.toStdString()).name()).lastModified();
}

} // namespace

/// Each download is unpacked when it is first needed, and then kept.
struct ClassMarks::Downloads {
    std::mutex mutex;
    std::map<std::string, std::shared_ptr<const Roster>> rosters;
};

/// Rows that the marking thread has finished, and that the window has not collected yet.
struct ClassMarks::Inbox {
    std::mutex mutex;
    std::vector<std::pair<std::size_t, Grade>> rows;
};

ClassMarks::ClassMarks(std::vector<Grade> grades, const QString& path, const QDateTime& stamp)
    : m_grades(std::move(grades)), m_downloads(std::make_shared<Downloads>()),
      m_inbox(std::make_shared<Inbox>()), m_path(path),
      m_stamp(stamp.isValid() ? stamp : stampOfMarks(path)),
      m_copy(recoveryFolder() + '/' + QUuid::createUuid().toString(QUuid::Id128) + ".marks"),
      m_lock(m_copy + ".lock")
{
    constexpr int delayMilliseconds = 300;
    m_keepTimer.setInterval(delayMilliseconds);
    m_keepTimer.setSingleShot(true);
    connect(&m_keepTimer, &QTimer::timeout, this, &ClassMarks::keep);
    connect(&m_job, &JobSlot::changed, this, &ClassMarks::collect);
    connect(&m_job, &JobSlot::failed, this, &ClassMarks::failed);
}

ClassMarks::~ClassMarks()
{
    m_job.disconnect(this);
    blockSignals(true);
    if (m_keepTimer.isActive()) {
        keep();
    }
}

QString ClassMarks::recoveryFolder()
{
    return Recovery::home() + "-marks";
}

std::vector<Grade> ClassMarks::sortedGrades() const
{
    std::vector<Grade> grades = m_grades;
    std::ranges::stable_sort(grades, {}, [](const Grade& grade) { return grade.student.name; });
    return grades;
}

Grade ClassMarks::latest() const
{
    const auto found = std::ranges::find(m_grades, false, &Grade::isMissing);
    return found == m_grades.end() ? Grade() : *found;
}

void ClassMarks::mark(const std::string& download, const std::string& assignment)
{
    m_job.start(
        {},
        [download, assignment, own = m_path.toStdString()](const Progress& progress) {
            Exam exam = labExam({}, assignment);
            exam.drawsPictures = true;
            Roster roster = openClass(download, progress, exam.wanted);
            roster.leaveOut(own);
            return std::pair(std::make_shared<const Roster>(std::move(roster)), exam);
        },
        [this](const auto& opened) { markRoster(opened.first, opened.second); });
    collect();
}

void ClassMarks::markRoster(const std::shared_ptr<const Roster>& roster, const Exam& exam)
{
    m_downloads = std::make_shared<Downloads>();
    m_downloads->rosters[roster->path] = roster;
    m_inbox = std::make_shared<Inbox>();
    m_found = qstr(roster->summary()) + '.';
    const auto earlier = earlierPlaces(roster->students, m_grades);
    std::vector<std::size_t> rows;
    for (std::size_t place = 0; place < earlier.size(); ++place) {
        rows.push_back(earlier[place].value_or(m_grades.size()));
        if (!earlier[place]) {
            m_grades.push_back({.student = roster->students[place],
                                .review = "This has not been marked yet.",
                                .download = roster->path,
                                .assignment = exam.assignment});
        }
    }
    m_waiting = {rows.begin(), rows.end()};
    for (std::size_t row = 0; row < m_grades.size(); ++row) {
        m_grades[row].isMissing = !isWaiting(row);
        emit rowChanged(row);
    }
    m_job.start(
        {},
        [roster, exam, rows, inbox = m_inbox](const Progress& progress) {
            const auto finished = [&](std::size_t place, const Grade& grade) {
                const std::scoped_lock lock(inbox->mutex);
                inbox->rows.emplace_back(rows[place], grade);
            };
            return gradeClass(*roster, exam, {.finished = finished, .progress = progress}).size();
        },
        [this](std::size_t /*count*/) { collect(); });
}

void ClassMarks::collect()
{
    std::unique_lock lock(m_inbox->mutex);
    auto finished = std::exchange(m_inbox->rows, {});
    lock.unlock();
    for (auto& [row, grade] : finished) {
        keepChanges(grade, m_grades[row]);
        m_grades[row] = std::move(grade);
        m_waiting.erase(row);
        setModified(m_isModified || !m_path.isEmpty());
        emit rowChanged(row);
    }
    while (!isMarking() && !m_waiting.empty()) { // Stopped: these rows keep their old marks.
        emit rowChanged(m_waiting.extract(m_waiting.begin()).value());
    }
    emit statusChanged();
}

std::function<Gathered(const Progress&)> ClassMarks::fetcherOf(std::size_t row) const
{
    return [downloads = m_downloads, grade = m_grades[row]](const Progress& progress) {
        if (grade.download.empty()) {
            throw Error("these marks do not say where the class is; choose it under Mark Again");
        }
        const Wanted wanted = labExam({}, grade.assignment).wanted;
        const std::scoped_lock lock(downloads->mutex);
        auto& roster = downloads->rosters[grade.download];
        if (!roster) {
            roster = std::make_shared<const Roster>(openClass(grade.download, progress, wanted));
        }
        const auto places = earlierPlaces(roster->students, {&grade, 1});
        const auto found = std::ranges::find(places, 0U);
        if (found == places.end()) {
            throw Error(grade.label() + " is no longer in " + shownName(grade.download));
        }
        return gather(roster->students[static_cast<std::size_t>(found - places.begin())], wanted,
                      progress);
    };
}

void ClassMarks::change(std::size_t row, const Changes& changes)
{
    m_grades[row].changes = changes;
    m_grades[row].hasNewCode = false;
    setModified(true);
    emit rowChanged(row);
}

void ClassMarks::setModified(bool modified)
{
    m_isModified = modified;
    if (!modified) {
        m_keepTimer.stop();
        QFile::remove(m_copy);
    } else if (!m_keepTimer.isActive()) {
        m_keepTimer.start();
    }
    emit statusChanged();
}

bool ClassMarks::isChangedOnDisk() const
{
    return stampOfMarks(m_path) > m_stamp;
}

void ClassMarks::save(const QString& path)
{
    saveFile(path.toStdString(), [&](Output& file) { file.write(gradesAsJson(sortedGrades())); });
    m_path = path;
    m_stamp = stampOfMarks(path);
    setModified(false);
}

bool ClassMarks::keep()
{
    try {
        // Locks first, so that no other window treats the copy as left by a crash.
        if (QDir().mkpath(recoveryFolder()) && !m_lock.isLocked()) {
            m_lock.tryLock();
        }
        saveFile(m_copy.toStdString(), [&](Output& file) {
            file.write(QUrl::toPercentEncoding(m_path).toStdString() + '\n' +
                       gradesAsJson(sortedGrades()));
        });
        return true;
    } catch (const std::exception& error) {
        if (!std::exchange(m_hasWarned, true)) {
            emit failed(tr("No recovery copy can be kept, so save soon. ") + sentenceOf(error));
        }
        return false;
    }
}

} // namespace clew::ui
