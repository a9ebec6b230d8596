#pragma once

#include "algorithms/Lesson.h"

#include <QObject>
#include <QStringList>

namespace clew::ui {

class Files;
class Inspection;
class Workbench;

/// Applies the window state that a lesson file describes, undoes it when the maze is replaced, and
/// moves through a course of such files.
class Lessons : public QObject {
    Q_OBJECT

public:
    Lessons(QWidget& window, Inspection& inspection, Files& files);

    /// The paths of the course that comes with Clew.
    static QStringList examples();
    static QString titleOfExample(const QString& path);

    /// Opens one lesson of a course, and calls `then` once it is on screen.
    void follow(const QStringList& course, int place = 0, const std::function<void()>& then = {});
    /// Opens the lesson that is this many places later in the course, if there is one.
    void goBy(int places);
    /// For a presentation clicker: one step forward or back. At either end of the run, it opens the
    /// next or the previous lesson.
    void page(int direction);
    bool hasLessonAt(int places) const;

    /// Applies the lesson of the maze that has just been opened, if it has one.
    void apply();
    /// The window's state as a lesson, with the maze's saved title and caption.
    Lesson current() const;
    void saveAs();

    /// A lesson without a step plays as soon as it opens, unless it must wait for the lecturer.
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
    Course m_wanted;            ///< The next course, while the user is asked about unsaved edits.
    bool m_showsCourse = false; ///< Whether the maze on screen is the course's.
    bool m_waiting = false;
    std::optional<Shading> m_ownShading; ///< The user's overlay, while a lesson's replaces it.
};

} // namespace clew::ui
