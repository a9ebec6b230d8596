#pragma once

#include "formats/Read.h"

#include <QObject>
#include <QUndoStack>

namespace clew::ui {

/// The window's maze, with its file and its undo stack.
class Document : public QObject {
    Q_OBJECT

public:
    /// What becomes of unsaved edits when the maze is replaced.
    enum class Edits { KeepForUndo, Discard };

    /// A file's time and size, which show whether it has been written again.
    struct Stamp {
        qint64 modified = 0;
        qint64 size = 0;

        bool operator==(const Stamp&) const = default;
    };
    /// The file that a maze was last opened from or saved to.
    struct Origin {
        QString path;
        const Format* format = nullptr;
        Stamp stamp;
    };
    struct Unsaved {
        int id = 0; ///< Editing the maze does not change its id.
        std::shared_ptr<const Maze> maze;
        Origin origin;
        LessonLines lesson;
    };

    explicit Document(MazeFile file);
    ~Document() override;

    /// This Maze object never changes, so other threads may read it. An edit makes a new one.
    std::shared_ptr<const Maze> maze() const { return {m_file, &m_file->maze}; }
    /// The maze and where it came from. An edited maze has no recipe.
    const MazeFile& file() const { return *m_file; }
    /// Empty if the maze has not been opened or saved.
    const QString& path() const { return m_sheet->origin.path; }
    /// The format in which it was last saved or opened.
    const Format* savedFormat() const { return m_sheet->origin.format; }
    /// The lesson with which it was last saved or opened.
    const LessonLines& lesson() const { return m_sheet->lesson; }
    /// Whether another program has written the file since it was saved or opened.
    bool isChangedOnDisk() const;

    void replace(MazeFile file, const QString& path = {}, Edits edits = Edits::KeepForUndo);
    /// Like replace(), for a maze whose edits were never saved.
    void recover(MazeFile file, const Origin& origin);
    /// Changes the maze. All the changes up to endGesture() are one undo step.
    void edit(const QString& name, const std::function<void(Maze&)>& change);
    void endGesture();

    const QUndoStack& undoStack() const { return m_undoStack; }
    void undo();
    void redo();

    bool isModified() const { return m_sheet->isModified() || m_beforeGesture != nullptr; }
    void markSaved(const QString& path, const Format& format, LessonLines lesson);
    /// Every maze with unsaved edits: first those in the undo stack, then the current one.
    std::vector<Unsaved> unsaved() const;
    /// Whether undoing would bring back a maze whose edits were never saved.
    bool hasEditsInUndo() const { return editsInUndo().has_value(); }
    /// Undoes until the latest maze with unsaved edits is back.
    void undoBackToEdits();

signals:
    void edited();
    void replaced();
    /// The path or isModified() may have changed.
    void statusChanged();

private:
    /// The state that belongs to one maze and lasts through its edits.
    struct Sheet {
        int id = 0;
        Origin origin;
        LessonLines lesson;
        int revision = 0;
        int savedRevision = 0;
        int lastRevision = 0;

        bool isModified() const { return revision != savedRevision; }
    };
    class EditCommand;
    class ReplaceCommand;

    void replaceSheet(MazeFile file, Sheet sheet);
    void moveInHistory(int index);
    std::optional<int> editsInUndo() const;

    std::shared_ptr<const MazeFile> m_file;
    std::shared_ptr<Sheet> m_sheet = std::make_shared<Sheet>();
    std::shared_ptr<const MazeFile> m_beforeGesture;
    QString m_gestureName;
    int m_lastSheetId = 0;
    QUndoStack m_undoStack;
};

} // namespace clew::ui
