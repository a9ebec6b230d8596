#include "ui/model/Document.h"

#include "platform/FileNames.h"
#include "ui/model/MazePatch.h"

namespace clew::ui {
namespace {

/// Returns an empty stamp if there is no such file.
Document::Stamp stampOf(const QString& path)
{
    const auto file = platform::nativePath(path.toStdString());
    std::error_code failure;
    const auto size = static_cast<qint64>(std::filesystem::file_size(file, failure));
    if (failure) {
        return {};
    }
    const auto time = std::filesystem::last_write_time(file, failure).time_since_epoch();
    return {std::chrono::duration_cast<std::chrono::microseconds>(time).count(), size};
}

} // namespace

/// The undo step for a gesture, which has already been applied to the maze.
class Document::EditCommand : public QUndoCommand {
public:
    EditCommand(Document& document, const MazeFile& before)
        : QUndoCommand(document.m_gestureName), m_document(document),
          m_before{MazePatch(document.file().maze, before.maze), before.recipe,
                   document.m_sheet->revision},
          m_after{MazePatch(before.maze, document.file().maze), std::nullopt,
                  ++document.m_sheet->lastRevision}
    {
        document.m_sheet->revision = m_after.revision;
    }

    void undo() override { restore(m_before); }
    void redo() override { restore(m_after); }

private:
    struct State {
        MazePatch patch;
        std::optional<Recipe> recipe;
        int revision = 0;
    };

    void restore(const State& state)
    {
        if (m_document.m_sheet->revision == state.revision) {
            return;
        }
        auto file = std::make_shared<MazeFile>(m_document.file());
        state.patch.apply(file->maze);
        file->recipe = state.recipe;
        m_document.m_file = std::move(file);
        m_document.m_sheet->revision = state.revision;
        emit m_document.edited();
    }

    Document& m_document;
    State m_before;
    State m_after;
};

/// The undo step for a new maze. It swaps the document's maze with the one that it holds.
class Document::ReplaceCommand : public QUndoCommand {
public:
    ReplaceCommand(Document& document, MazeFile file, Sheet sheet)
        : QUndoCommand(Document::tr("new maze")), m_document(document),
          m_file(std::make_shared<const MazeFile>(std::move(file))),
          m_sheet(std::make_shared<Sheet>(std::move(sheet)))
    {
    }

    bool holdsEdits() const { return m_sheet->isModified(); }
    Unsaved held() const
    {
        return {m_sheet->id, {m_file, &m_file->maze}, m_sheet->origin, m_sheet->lesson};
    }
    /// True for unsaved edits, and for a maze that has no recipe and is not very large.
    bool isWorthUndoing() const
    {
        constexpr std::int64_t mostKeptCells = 1 << 22;
        return holdsEdits() || (!m_file->recipe && m_file->maze.size().cells() <= mostKeptCells);
    }

    void undo() override { redo(); }
    void redo() override
    {
        std::swap(m_document.m_file, m_file);
        std::swap(m_document.m_sheet, m_sheet);
    }

    // A slider makes dozens of mazes, which are merged into one undo step.
    int id() const override { return 1; }
    bool mergeWith(const QUndoCommand* later) override
    {
        return !static_cast<const ReplaceCommand*>(later)->isWorthUndoing();
    }

private:
    Document& m_document;
    std::shared_ptr<const MazeFile> m_file;
    std::shared_ptr<Sheet> m_sheet;
};

Document::Document(MazeFile file) : m_file(std::make_shared<const MazeFile>(std::move(file))) {}

Document::~Document() = default;

void Document::replace(MazeFile file, const QString& path, Edits edits)
{
    endGesture();
    if (edits == Edits::Discard) {
        m_sheet->savedRevision = m_sheet->revision;
    }
    Sheet sheet{.origin = {path, file.format, stampOf(path)}};
    replaceSheet(std::move(file), std::move(sheet));
}

void Document::recover(MazeFile file, const Origin& origin)
{
    endGesture();
    replaceSheet(std::move(file), {.origin = origin, .revision = 1, .lastRevision = 1});
    if (!hasEditsInUndo()) {
        m_undoStack.clear(); // After an Undo, closing would not ask about these edits.
        emit statusChanged();
    }
}

void Document::replaceSheet(MazeFile file, Sheet sheet)
{
    sheet.id = ++m_lastSheetId;
    sheet.lesson = std::exchange(file.lesson, {});
    m_undoStack.push(new ReplaceCommand(*this, std::move(file), std::move(sheet)));
    const auto* latest =
        static_cast<const ReplaceCommand*>(m_undoStack.command(m_undoStack.index() - 1));
    if (!latest->isWorthUndoing() && !hasEditsInUndo()) {
        m_undoStack.clear();
    }
    emit replaced();
    emit statusChanged();
}

void Document::edit(const QString& name, const std::function<void(Maze&)>& change)
{
    auto file = std::make_shared<MazeFile>(*m_file);
    change(file->maze);
    if (file->maze == m_file->maze) {
        return;
    }
    file->recipe.reset();
    if (!m_beforeGesture) {
        m_beforeGesture = m_file;
        m_gestureName = name;
    }
    m_file = std::move(file);
    emit edited();
    emit statusChanged();
}

void Document::endGesture()
{
    const auto before = std::exchange(m_beforeGesture, nullptr);
    if (!before) {
        return;
    }
    if (before->maze == m_file->maze) {
        m_file = before;
        emit edited();
    } else {
        m_undoStack.push(new EditCommand(*this, *before));
    }
    emit statusChanged();
}

void Document::undo()
{
    endGesture();
    moveInHistory(m_undoStack.index() - 1);
}

void Document::redo()
{
    endGesture();
    moveInHistory(m_undoStack.index() + 1);
}

void Document::moveInHistory(int index)
{
    const auto sheet = m_sheet;
    m_undoStack.setIndex(index);
    if (m_sheet != sheet) {
        emit replaced();
    }
    emit statusChanged();
}

void Document::markSaved(const QString& path, const Format& format, LessonLines lesson)
{
    endGesture();
    m_sheet->origin = {path, &format, stampOf(path)};
    m_sheet->lesson = std::move(lesson);
    m_sheet->savedRevision = m_sheet->revision;
    emit statusChanged();
}

bool Document::isChangedOnDisk() const
{
    const Stamp now = stampOf(path());
    return now != Stamp() && now != m_sheet->origin.stamp;
}

std::vector<Document::Unsaved> Document::unsaved() const
{
    std::vector<Unsaved> sheets;
    for (int index = 0; index < m_undoStack.index(); ++index) {
        const auto* command = dynamic_cast<const ReplaceCommand*>(m_undoStack.command(index));
        if (command != nullptr && command->holdsEdits()) {
            sheets.push_back(command->held());
        }
    }
    if (isModified()) {
        sheets.push_back({m_sheet->id, maze(), m_sheet->origin, m_sheet->lesson});
    }
    return sheets;
}

std::optional<int> Document::editsInUndo() const
{
    for (int index = m_undoStack.index() - 1; index >= 0; --index) {
        const auto* command = dynamic_cast<const ReplaceCommand*>(m_undoStack.command(index));
        if (command != nullptr && command->holdsEdits()) {
            return index;
        }
    }
    return std::nullopt;
}

void Document::undoBackToEdits()
{
    endGesture();
    // One step at a time, so that replaced() is emitted for each maze before edited() is.
    for (const int index = editsInUndo().value_or(m_undoStack.index());
         m_undoStack.index() > index;) {
        undo();
    }
}

} // namespace clew::ui
