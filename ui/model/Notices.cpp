#include "ui/model/Notices.h"

#include "ui/Strings.h"

namespace clew::ui {

Notices::Notices(Document& document, Editor& editor) : m_document(document), m_editor(editor)
{
    connect(&document, &Document::replaced, this, [this] {
        if (m_subject == Subject::Endpoints) {
            m_editor.setOn(false);
        }
        withdraw();
    });
    connect(&document, &Document::edited, this, [this] {
        if (isOfferingUndo()) {
            withdraw();
        }
    });
    connect(&editor, &Editor::gestureEnded, this, [this] {
        if (m_subject == Subject::Endpoints) {
            askForEndpoints();
        }
    });
    connect(&editor, &Editor::changed, this, [this] {
        if (m_subject == Subject::Endpoints && !m_editor.isOn()) {
            withdraw();
            m_editor.setTool(Editor::Tool::Walls);
        }
    });
}

void Notices::sayNotes(const MazeFile& file)
{
    if (file.maze.hasEndpoints() && !file.notes.empty()) {
        say(qstr(capitalised(listed(file.notes))) + '.');
    }
}

void Notices::offerUndo()
{
    m_subject = Subject::Undo;
    say(tr("The maze that you edited is not lost: Edit > Undo brings it back."));
}

void Notices::askForEndpoints()
{
    const auto maze = m_document.maze();
    m_subject = Subject::Endpoints;
    m_editor.setOn(!maze->hasEndpoints());
    if (!maze->hasEndpoints()) {
        m_editor.setTool(maze->hasStart() ? Editor::Tool::Goal : Editor::Tool::Start);
        say(maze->hasStart() ? tr("This maze has no goal yet. Click a cell to put one there.")
                             : tr("This maze has no start yet. Click a cell to put it there."));
    }
}

void Notices::withdraw()
{
    m_subject = Subject::Other;
    emit withdrawn();
}

} // namespace clew::ui
