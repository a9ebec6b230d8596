#pragma once

#include "algorithms/Lesson.h"

#include <QObject>
#include <QStringList>

namespace clew::ui {

class Files;
class Inspection;
class Workbench;

/// Puts the window in the state that a lesson's file describes, takes that state down again, and
/// goes through a course of such files.
class Lessons : public QObject {
    Q_OBJECT

public:
    Lessons(QWidget& window, Inspection& inspection, Files& files);

    /// The paths of the course that comes with Clew.
    static QStringList examples();
    static QString titleOfExample(const QString& path);

    /// Opens one lesson of a course, and calls `then` once it is on screen.
    void follow(const QStringList& course, int place = 0, const std::function<void()>& then = {});
    /// The lesson that is this many places on, if there is one.
    void goBy(int places);
    /// A clicker's keys: one step on or back, and past either end of the run, the next lesson.
    void page(int direction);
    bool hasLessonAt(int places) const;

    /// Applies the lesson of the maze that has just been opened, if it has one.
    void apply();
    /// What is on screen now, with the title and the caption that the maze has so far.
    Lesson current() const;
    /// Asks for a caption and a file.
    void saveAs();

    /// A lesson that names no step plays when it is opened, unless a lecturer is to start it.
    void setWaiting(bool waiting) { m_waiting = waiting; }

signals:
    /// The texts above the maze, any of which may be empty. `place` is such as "2 of 9".
    void captionChanged(const QString& title, const QString& caption, const QString& place);

private:
    struct Course {
        QStringList paths;
        int place = 0;
    };

    Lesson stored() const;
    void leave();
    void announce();

    QWidget& m_window;
    Inspection& m_inspection;
    Workbench& m_bench;
    Files& m_files;
    Course m_course;
    Course m_wanted;            ///< While the user is being asked about their edits.
    bool m_showsCourse = false; ///< Whether the maze on screen is the course's.
    bool m_waiting = false;
    std::optional<Shading> m_ownShading; ///< While a lesson's is shown.
};

} // namespace clew::ui
