#pragma once

#include "check/class/Grade.h"
#include "ui/jobs/JobSlot.h"

#include <QDateTime>
#include <QLockFile>

#include <set>

namespace clew::ui {

/// A class's marks while the lecturer works on them. A row's index never changes. Unsaved changes
/// are kept in a locked recovery copy.
class ClassMarks : public QObject {
    Q_OBJECT

public:
    /// `path` is the file that the grades belong to, if any. A recovered copy gives its own time as
    /// `stamp`, since the file may be newer.
    explicit ClassMarks(std::vector<Grade> grades = {}, const QString& path = {},
                        const QDateTime& stamp = {});
    ~ClassMarks() override;

    /// Where the recovery copies are. Each has the marks' path on one line, and then their JSON.
    static QString recoveryFolder();

    const std::vector<Grade>& grades() const { return m_grades; }
    /// Sorted by name, as in the saved file.
    std::vector<Grade> sortedGrades() const;
    const QString& path() const { return m_path; }
    /// Which site the last download came from, and how many students it had.
    const QString& found() const { return m_found; }
    /// A grade from the latest marking. It names the class's download and assignment.
    Grade latest() const;

    /// Marks a download in the background. The lecturer's changes are kept, and so are the rows of
    /// students who are not in this download.
    void mark(const std::string& download, const std::string& assignment);
    void stop() { m_job.cancel(); }
    bool isMarking() const { return m_job.isBusy(); }
    bool isWaiting(std::size_t row) const { return m_waiting.contains(row); }
    double share() const { return m_job.share(); }
    /// Returns a function that gets a row's files. Any thread may call it.
    std::function<Gathered(const Progress&)> fetcherOf(std::size_t row) const;

    void change(std::size_t row, const Changes& changes);
    bool isModified() const { return m_isModified; }
    void setModified(bool modified);
    /// Whether another program has written the file since it was opened or saved.
    bool isChangedOnDisk() const;
    /// Throws Error.
    void save(const QString& path);
    /// Writes the recovery copy now. Returns whether that worked.
    bool keep();

signals:
    void rowChanged(std::size_t row);
    void statusChanged();
    void failed(const QString& message);

private:
    struct Downloads;
    struct Inbox;

    void markRoster(const std::shared_ptr<const Roster>& roster, const Exam& exam);
    void collect();

    std::vector<Grade> m_grades;
    std::set<std::size_t> m_waiting;
    std::shared_ptr<Downloads> m_downloads;
    std::shared_ptr<Inbox> m_inbox;
    QString m_found;
    QString m_path;
    QDateTime m_stamp;
    bool m_isModified = false;
    bool m_hasWarned = false;
    QString m_copy;
    QLockFile m_lock;
    QTimer m_keepTimer;
    JobSlot m_job;
};

} // namespace clew::ui
