#pragma once

#include "formats/Question.h"
#include "ui/model/Workbench.h"

#include <future>

class QMimeData;

namespace clew::ui {

/// New, Open, Save and their kin: the dialogs, and the questions that keep edits from being lost.
class Files : public QObject {
    Q_OBJECT

public:
    using Reader = std::function<MazeFile(const ReadOptions&)>;

    Files(QWidget& window, Workbench& bench);

    void newMaze();
    void open();
    void open(const QString& path, const ReadOptions& options = {},
              const std::function<void()>& then = {});
    /// Asks about unsaved edits, replaces the maze with what `read` returns, and calls `then`.
    void load(const QString& path, const Reader& read, const ReadOptions& options = {},
              const std::function<void()>& then = {});
    /// What is dropped or pasted: a file, a picture or text. It is opened after the current event.
    static bool canOpen(const QMimeData* data);
    void open(const QMimeData& data);

    // These say whether the maze was saved.
    bool save();
    bool saveAs();
    bool saveAsLesson(const LessonLines& lesson);
    bool saveTo(const QString& path, const Format& format);
    void copyText();

    /// Asks about every maze with unsaved edits, even those that only Undo would bring back.
    bool mayClose();
    /// Shows why something failed. If a file can be read in several ways, it asks which is right.
    void explain(const QString& message);

    /// The latest first.
    const QStringList& recent() const { return m_recent; }
    void setRecent(QStringList paths) { m_recent = std::move(paths); }
    void remember(const QString& path);
    /// A name to offer for files made from this maze, without an extension.
    QString baseName() const;

signals:
    /// Something has been chosen to replace the maze.
    void opening();

private:
    /// Nothing if the user cancels.
    std::optional<Document::Edits> askAboutEdits();
    bool write(const QString& path, const Format& format, const LessonLines& lesson);
    void askAboutEndpoints();
    QString folder() const;

    QWidget& m_window;
    Workbench& m_bench;
    QStringList m_recent;
    /// What the last attempt to read a file asked, and how to try again.
    std::shared_ptr<std::promise<Question>> m_question;
    std::function<void(const Choice&)> m_retry;
};

} // namespace clew::ui
