#pragma once

#include "ui/model/Editor.h"

namespace clew::ui {

/// Sets the line of advice under the maze, and removes it when it is out of date.
class Notices : public QObject {
    Q_OBJECT

public:
    Notices(Document& document, Editor& editor);

    void say(const QString& text) { emit said(text); }
    void sayNotes(const MazeFile& file);
    /// Says that Undo brings back the edited maze which was just replaced.
    void offerUndo();
    bool isOfferingUndo() const { return m_subject == Subject::Undo; }
    /// Turns on the editor's tool for the missing endpoint. Stops editing if none is missing.
    void askForEndpoints();
    void withdraw();

signals:
    void said(const QString& text);
    void withdrawn();

private:
    enum class Subject { Other, Undo, Endpoints };

    Document& m_document;
    Editor& m_editor;
    Subject m_subject = Subject::Other;
};

} // namespace clew::ui
