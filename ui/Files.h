#pragma once

#include "formats/Question.h"
#include "ui/model/Workbench.h"
#include "ui/reading/RememberedLegends.h"

#include <future>

class QMimeData;

namespace clew::ui {

/// New, Open, Save and similar commands: their dialogs, and the questions about unsaved edits.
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
    /// For a dropped or pasted file, picture or text. It is opened after the current event.
    static bool canOpen(const QMimeData* data);
    void open(const QMimeData& data);

    /// Records that the current maze was read from this file before the window existed.
    void adopt(const QString& path, const ReadOptions& options);
    /// Whether the current maze was read from a file or pasted, and so can be read in another way.
    bool canReadAgain() const { return m_shown.has_value(); }
    void changeReading();
    void swapEnds();

    // These four return whether the maze was saved.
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
    /// A suggested name for files made from this maze, without an extension.
    QString baseName() const;

signals:
    /// The user has chosen a maze to replace the current one.
    void opening();
    void opened();

private:
    /// How to read a maze, and what to do afterwards.
    struct Origin {
        QString path;
        MazeReader read;
        ReadOptions options;
        std::function<void()> then;
        bool confirmed = false; ///< The user has already seen the maze that these options give.
    };

    void attempt(const Origin& origin, Document::Edits edits);
    std::optional<Question> takeQuestion();
    /// `edits` is what the user chose for their unsaved edits, if they have been asked.
    void askHowToRead(Origin origin, const std::optional<Question>& question,
                      std::optional<Document::Edits> edits);
    /// Empty if the user cancels.
    std::optional<Document::Edits> askAboutEdits();
    bool write(const QString& path, const Format& format, const LessonLines& lesson);

    QString folder() const;

    QWidget& m_window;
    Workbench& m_bench;
    QStringList m_recent;
    /// The question from the last attempt to read a file, and the function that asks the user.
    std::shared_ptr<std::promise<Question>> m_question;
    std::function<void(const Question&)> m_ask;
    std::optional<Origin> m_shown;
};

} // namespace clew::ui
