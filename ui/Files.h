#pragma once

#include "formats/Question.h"
#include "ui/model/Workbench.h"
#include "ui/reading/RememberedLegends.h"

#include <future>

class QMimeData;

namespace clew::ui {

/// New, Open, Save and their kin: the dialogs, and the questions that keep edits from being lost.
class Files : public QObject {
    Q_OBJECT

public:
    Files(QWidget& window, Workbench& bench);

    void newMaze();
    void open();
    void open(const QString& path, const ReadOptions& options = {},
              const std::function<void()>& then = {});
    /// Asks about unsaved edits, replaces the maze with what `read` returns, and calls `then`.
    void load(const QString& path, const MazeReader& read, const ReadOptions& options = {},
              const std::function<void()>& then = {});
    /// What is dropped or pasted: a file, a picture or text. It is opened after the current event.
    static bool canOpen(const QMimeData* data);
    void open(const QMimeData& data);

    /// Notes that the maze on show was read from this file, before there was a window.
    void adopt(const QString& path, const ReadOptions& options);
    /// Whether the maze on show came from something that can be read in another way.
    bool canReadAgain() const { return m_shown.has_value(); }
    void changeReading();
    void swapEnds();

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
    void opened();

private:
    /// How a maze is read, and what follows.
    struct Origin {
        QString path;
        MazeReader read;
        ReadOptions options;
        std::function<void()> then;
        bool confirmed = false; ///< The user has seen what these options give.
    };

    void attempt(const Origin& origin, Document::Edits edits);
    std::optional<Question> takeQuestion();
    /// `edits` is what the user chose for their unsaved edits, if they have been asked.
    void askHowToRead(Origin origin, const std::optional<Question>& question,
                      std::optional<Document::Edits> edits);
    /// Nothing if the user cancels.
    std::optional<Document::Edits> askAboutEdits();
    bool write(const QString& path, const Format& format, const LessonLines& lesson);

    QString folder() const;

    QWidget& m_window;
    Workbench& m_bench;
    QStringList m_recent;
    /// What the last attempt to read a file asked, and how to put that to the user.
    std::shared_ptr<std::promise<Question>> m_question;
    std::function<void(const Question&)> m_ask;
    std::optional<Origin> m_shown;
};

} // namespace clew::ui
